"""The two ways to start a server: plain `sinkdrop` at home, and `sinkdrop serve` for hosting."""

import re
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import fields
from typing import TYPE_CHECKING

import click

from sinkdrop.bots import Bot
from sinkdrop.cli.options import database_option, language_option, port_option, say
from sinkdrop.games.text import tidy
from sinkdrop.words import msg, one_of

if TYPE_CHECKING:
    from sinkdrop.server.limits import Limits

_PUBLIC_URL = re.compile(
    r"(https?://(?:[a-z0-9.-]+|\[[0-9a-f:]+\])(?::[0-9]+)?)((?:/[\w~-][\w.~-]*)*)/?",
    re.ASCII | re.IGNORECASE,
)
_OWN_PATHS = ("api", "static", "healthz", "openapi.json")
_SHORTEST_PASSCODE = 6


bot_option = click.option(
    "--bot",
    "bots",
    multiple=True,
    metavar="BOT",
    help="Offer a bot that you trust as an opponent, such as my_bot.py:Name, or a folder of them.",
)


@click.command("serve")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@port_option
@database_option
@click.option(
    "--public-url",
    metavar="URL",
    help="The address that players use, such as https://school.example/games.",
)
@click.option(
    "--limit",
    "limits",
    multiple=True,
    metavar="NAME=N",
    help="Change a limit, such as sockets=500.",
)
@click.option(
    "--passcode",
    envvar="SINKDROP_PASSCODE",
    show_envvar=True,
    help="Let in only those who know this.",
)
@click.option(
    "--keep-days",
    type=click.IntRange(1, 36_500),
    metavar="N",
    help="Erase games, rooms and players that go unused for this long.",
)
@click.option(
    "--metrics-port",
    type=click.IntRange(1, 65535),
    metavar="PORT",
    help="Answer Prometheus on this port.",
)
@bot_option
def serve(
    host: str,
    port: int,
    db: str | None,
    public_url: str | None,
    limits: tuple[str, ...],
    passcode: str | None,
    keep_days: int | None,
    metrics_port: int | None,
    bots: tuple[str, ...],
) -> None:
    """Run the server alone, for hosting. Every visitor is a stranger."""
    from sinkdrop.server import startup
    from sinkdrop.server.site import Site
    from sinkdrop.threaded_referee import open_referee

    site = Site(
        public_url=_public_url(public_url),
        names=frozenset({host.lower()}),
        limits=_read(limits),
        passcode=_passcode(passcode),
        keep_days=keep_days,
    )
    with guests_of(bots) as guests, startup.listen(host, port) as listener:
        referee = open_referee(db, guests)
        if metrics_port:
            startup.expose_metrics(referee, host, metrics_port)
        click.echo(f"Sinkdrop is at {startup.url_of(host, listener.getsockname()[1])}")
        startup.serve(listener, referee, site)


def _public_url(url: str | None) -> str | None:
    if url is None:
        return None
    found = _PUBLIC_URL.fullmatch(url.strip())
    if not found:
        fault = "give it as in https://games.example or https://school.example/games"
    elif f"{found[2]}/".split("/")[1] in _OWN_PATHS:
        fault = f"its path cannot begin with one of the server's own: {', '.join(_OWN_PATHS)}"
    else:
        return found[1].lower() + found[2]
    raise click.BadParameter(fault, param_hint="--public-url")


def _passcode(text: str | None) -> str | None:
    if text is not None and len(tidy(text)) < _SHORTEST_PASSCODE:
        fault = f"give at least {_SHORTEST_PASSCODE} characters"
        raise click.BadParameter(fault, param_hint="--passcode")
    return text


def _read(limits: tuple[str, ...]) -> "Limits":
    from sinkdrop.server.limits import Limits

    names = [field.name.replace("_", "-") for field in fields(Limits)]
    chosen = {}
    for limit in limits:
        found = re.fullmatch(r"([a-z-]+)=([1-9][0-9]{0,11})", limit)
        if not found or found[1] not in names:
            raise click.BadParameter(
                f"give NAME=N, with one of {', '.join(names)}", param_hint="--limit"
            )
        chosen[found[1].replace("-", "_")] = int(found[2])
    return Limits(**chosen)


@click.command()
@click.option("--lan", is_flag=True, help="Share the game with phones on your home network.")
@port_option
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@bot_option
@language_option
@database_option
@click.version_option(package_name="sinkdrop")
@click.pass_context
def launch(
    ctx: click.Context,
    lan: bool,
    port: int,
    no_browser: bool,
    bots: tuple[str, ...],
    db: str | None,
) -> None:
    """Battleship and Connect 4. With no command, starts the game in your browser."""
    if ctx.invoked_subcommand is not None:
        _refuse_misplaced_options(ctx)
        return
    from sinkdrop.server import startup
    from sinkdrop.server.site import Site

    with ExitStack() as stack:
        guests = stack.enter_context(guests_of(bots))
        listener = stack.enter_context(startup.listen("0.0.0.0" if lan else "127.0.0.1", port))
        port = listener.getsockname()[1]
        referee = open_referee(db, guests)
        url = startup.url_of("127.0.0.1", port)
        shared = (
            [startup.url_of(address, port) for address in startup.lan_addresses()] if lan else []
        )
        say(msg("Sinkdrop is at {url}  (Ctrl-C stops it; your games are saved)", url=url))
        if lan:
            _show_to_phones(shared)
        if not no_browser:
            threading.Thread(target=_open, args=[url], daemon=True).start()
        site = Site(at_home=True, public_url=next(iter(shared), None), names=startup.own_names())
        startup.serve(listener, referee, site)


def _refuse_misplaced_options(ctx: click.Context) -> None:
    """Silently ignoring `sinkdrop --db URL serve` would put games in the wrong place."""
    for option in ctx.command.params:
        if ctx.get_parameter_source(option.name or "") is click.core.ParameterSource.COMMANDLINE:
            raise click.UsageError(
                f"{option.opts[0]} comes before '{ctx.invoked_subcommand}'. "
                "A command's options go after its name."
            )


def _open(url: str) -> None:
    from sinkdrop.server.startup import open_browser

    if not open_browser(url):
        say(msg("No browser could be opened. Open that address yourself, or try: sinkdrop play"))


def _show_to_phones(urls: list[str]) -> None:
    import segno

    if not urls:
        say(msg("This computer is on no network, so only it can open the game."))
        return
    say(msg("Phones in the house can open {urls}, or scan this:", urls=one_of(urls)))
    try:
        segno.make_qr(urls[0]).terminal(compact=True, border=2)
    except UnicodeEncodeError:
        segno.make_qr(urls[0]).terminal(border=2)
    say()


@contextmanager
def guests_of(specs: Sequence[str]) -> Iterator[dict[str, Bot]]:
    """By name, those that can start. Their processes end with the block."""
    if not specs:
        yield {}
        return
    from sinkdrop.arena.entries import roster
    from sinkdrop.bots.guests import Guest

    entered = roster(specs, fewest=1)
    for notice in entered.left_out:
        click.echo(f"Leaving out {notice.name}: {notice.cause}", err=True)
    for notice in entered.warnings:
        click.echo(f"{notice.name}: {notice.message}", err=True)
    with ExitStack() as stack:
        guests: dict[str, Bot] = {}
        for name, player in entered.entrants:
            if isinstance(player, str):
                raise click.BadParameter(f"{name} is always on offer.", param_hint="--bot")
            guests[name] = stack.enter_context(closing(Guest(player)))
        yield guests
