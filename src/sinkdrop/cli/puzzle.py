"""`sinkdrop puzzle`: puzzles in this terminal."""

import click

from sinkdrop.cli.options import database_option, language_option, pictures_option, plain_option
from sinkdrop.games.text import as_key


@click.command("puzzle")
@click.argument("course", default="")
@plain_option
@pictures_option
@language_option
@database_option
def command(course: str, plain: bool, pictures: bool | None, db: str | None) -> None:
    """Solve puzzles in this terminal.

    COURSE is daily, connect4, battleship, power-chips or mistakes. Leave it out for the menu,
    which has the lessons too.
    """
    from sinkdrop.terminal.launch import launch
    from sinkdrop.terminal.setup import Setup

    launch(Setup(course=as_key(course)), db, {}, plain=plain, pictures=pictures)
