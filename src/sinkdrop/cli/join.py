"""`sinkdrop join`: take an online seat, join a room, or watch, in this terminal."""

import click

from sinkdrop.cli.options import database_option, language_option, pictures_option, plain_option


@click.command("join")
@click.argument("link")
@click.option("--nickname", default="", help="Your name in the game.")
@click.option("--server", default="", metavar="URL", help="The server, if LINK is only a code.")
@plain_option
@pictures_option
@language_option
@database_option
def command(
    link: str, nickname: str, server: str, plain: bool, pictures: bool | None, db: str | None
) -> None:
    """Join a friend's game, or a room, in this terminal.

    LINK is an invite, or a link for watching. Give the same invite again to return to your seat.
    """
    from sinkdrop.terminal.launch import launch
    from sinkdrop.terminal.links import read_link
    from sinkdrop.terminal.setup import Setup

    read_link(link, server)  # refuses a bad one before the screen opens
    launch(
        Setup(link=link, nickname=nickname, server=server), db, {}, plain=plain, pictures=pictures
    )
