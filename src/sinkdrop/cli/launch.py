"""`sinkdrop` with no subcommand: start the game and open the browser."""

import click

from sinkdrop.cli.options import database_option


@click.command()
@click.option("--lan", is_flag=True, help="Share the game with phones on your home network.")
@click.option("--port", type=click.IntRange(0, 65535), help="The port.  [default: 8420]")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option(
    "--bot",
    "bots",
    multiple=True,
    metavar="BOT",
    help="Offer your own bot as an opponent, such as my_bot.py:Name.",
)
@database_option
@click.version_option(package_name="sinkdrop")
@click.pass_context
def launch(
    ctx: click.Context,
    lan: bool,
    port: int | None,
    no_browser: bool,
    bots: tuple[str, ...],
    db: str | None,
) -> None:
    """Battleship and Connect 4. With no command, starts the game in your browser."""
    if ctx.invoked_subcommand is not None:
        return
