"""The two ways to start a server: plain `sinkdrop` at home, and `sinkdrop serve` for hosting."""

import gc
import re
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import fields
from typing import TYPE_CHECKING, Any

import click

from sinkdrop.bots import Bot
from sinkdrop.cli.options import checked_by, database_option, language_option, say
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

_port_option = click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8420,
    metavar="PORT",
    help="The port; 0 takes any free one.  [default: 8420]",
)
_bot_option = click.option(
    "--bot",
    "bots",
    multiple=True,
    metavar="BOT",
    help="Offer a bot that you trust as an opponent, such as my_bot.py:Name, or a folder of them.",
)


@click.command()
@click.option("--lan", is_flag=True, help="Share the game with phones on your home network.")
@_port_option
@click.option("--no-browser", is_flag=True, help="Only print the link.")
@_bot_option
@language_option
@database_option
@click.version_option(package_name="sinkdrop")
def launch(lan: bool, port: int, no_browser: bool, bots: Sequence[str], db: str | None) -> None:
    """Battleship and Connect 4. With no command, starts the game in your browser."""
    if (context := click.get_current_context()).invoked_subcommand:
        _refuse_misplaced_options(context)
        return
    _pause_the_collector()
    from sinkdrop.server import startup
    from sinkdrop.server.auth import owner_secret
    from sinkdrop.server.site import Site
    from sinkdrop.threaded_referee import open_referee

    with _guests(bots) as guests, startup.listen("0.0.0.0" if lan else "127.0.0.1", port) as socket:
        referee, secret, port = open_referee(db, guests), owner_secret(), socket.getsockname()[1]
        link = startup.owners_link(port, secret)
        say(msg("Sinkdrop is at {url}  (Ctrl-C stops it; your games are saved)", url=link))
        say(msg("That link opens this computer's games, so keep it to yourself."))
        shared = [startup.url_of(each, port) for each in startup.lan_addresses()] if lan else []
        if lan:
            _show_to_phones(shared)
        if not no_browser:
            threading.Thread(target=_open, args=[link], daemon=True).start()
        site = Site(secret, public_url=next(iter(shared), None), names=startup.own_names())
        startup.serve(socket, referee, site)


def _pause_the_collector() -> None:
    """Until the server runs. Imports leave little garbage, and looking for it slows the start."""
    gc.disable()
    click.get_current_context().call_on_close(gc.enable)


def _refuse_misplaced_options(ctx: click.Context) -> None:
    """Silently ignoring `sinkdrop --db URL serve` would put games in the wrong place."""
    for option in ctx.command.params:
        if ctx.get_parameter_source(option.name or "") is click.core.ParameterSource.COMMANDLINE:
            raise click.UsageError(
                f"{option.opts[0]} comes before '{ctx.invoked_subcommand}'. "
                "A command's options go after its name."
            )


def _open(link: str) -> None:
    from sinkdrop.server.startup import open_browser

    if not open_browser(link):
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


def _public_url(url: str) -> str:
    if not (found := _PUBLIC_URL.fullmatch(url.strip())):
        raise ValueError("give it as in https://games.example or https://school.example/games")
    if f"{found[2]}/".split("/")[1] in _OWN_PATHS:
        own = ", ".join(_OWN_PATHS)
        raise ValueError(f"its path cannot begin with one of the server's own: {own}")
    return found[1].lower() + found[2]


def _passcode(text: str) -> str:
    if len(tidy(text)) < _SHORTEST_PASSCODE:
        raise ValueError(f"give at least {_SHORTEST_PASSCODE} characters")
    return text


def _limits(given: Sequence[str]) -> "Limits":
    from sinkdrop.server.limits import Limits

    names = {field.name.replace("_", "-"): field.name for field in fields(Limits)}
    pairs = [each.partition("=") for each in given]
    if not all(name in names and re.fullmatch("[1-9][0-9]{0,11}", n) for name, _, n in pairs):
        raise ValueError(f"give NAME=N, with one of {', '.join(names)}")
    return Limits(**{names[name]: int(n) for name, _, n in pairs})


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@_port_option
@database_option
@click.option(
    "--public-url",
    metavar="URL",
    callback=checked_by(_public_url),
    help="The address that players use, such as https://school.example/games.",
)
@click.option(
    "--limit",
    "limits",
    multiple=True,
    metavar="NAME=N",
    callback=checked_by(_limits),
    help="Change a limit, such as sockets=500.",
)
@click.option(
    "--passcode",
    envvar="SINKDROP_PASSCODE",
    show_envvar=True,
    callback=checked_by(_passcode),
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
@_bot_option
def serve(
    host: str, port: int, db: str | None, metrics_port: int | None, bots: Sequence[str], **site: Any
) -> None:
    """Run the server alone, for hosting. Nobody is its owner."""
    _pause_the_collector()
    from sinkdrop.server import metrics, startup
    from sinkdrop.server.site import Site
    from sinkdrop.threaded_referee import open_referee

    with _guests(bots) as guests, startup.listen(host, port) as socket:
        referee = open_referee(db, guests)
        if metrics_port:
            metrics.expose(referee, host, metrics_port)
        click.echo(f"Sinkdrop is at {startup.url_of(host, socket.getsockname()[1])}")
        startup.serve(socket, referee, Site(names=frozenset({host.lower()}), **site))


@contextmanager
def _guests(specs: Sequence[str]) -> Iterator[dict[str, Bot]]:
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
