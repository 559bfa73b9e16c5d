"""`sinkdrop` with no subcommand: start the game and open the browser."""

import threading
from contextlib import ExitStack

import click

from sinkdrop.cli.guests import bot_option, guests_of
from sinkdrop.cli.language import language_option, say
from sinkdrop.cli.options import database_option, port_option
from sinkdrop.words import msg, one_of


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
    from sinkdrop.server import network, running
    from sinkdrop.server.site import Site
    from sinkdrop.threaded_referee import open_referee

    with ExitStack() as stack:
        guests = stack.enter_context(guests_of(bots))
        listener = stack.enter_context(running.listen("0.0.0.0" if lan else "127.0.0.1", port))
        port = listener.getsockname()[1]
        referee = open_referee(db, guests)
        url = running.url_of("127.0.0.1", port)
        shared = (
            [running.url_of(address, port) for address in network.lan_addresses()] if lan else []
        )
        say(msg("Sinkdrop is at {url}  (Ctrl-C stops it; your games are saved)", url=url))
        if lan:
            _show_to_phones(shared)
        if not no_browser:
            threading.Thread(target=_open, args=[url], daemon=True).start()
        site = Site(at_home=True, public_url=next(iter(shared), None), names=network.own_names())
        running.serve(listener, referee, site)


def _refuse_misplaced_options(ctx: click.Context) -> None:
    """Silently ignoring `sinkdrop --db URL serve` would put games in the wrong place."""
    for option in ctx.command.params:
        if ctx.get_parameter_source(option.name or "") is click.core.ParameterSource.COMMANDLINE:
            raise click.UsageError(
                f"{option.opts[0]} comes before '{ctx.invoked_subcommand}'. "
                "A command's options go after its name."
            )


def _open(url: str) -> None:
    from sinkdrop.server.browser import open_browser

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
