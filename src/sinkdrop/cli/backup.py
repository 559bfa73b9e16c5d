"""`sinkdrop backup`: all of this computer's players and games, in one file."""

from typing import BinaryIO, cast

import click

from sinkdrop.cli.options import database_option, language_option, say
from sinkdrop.contract.players import Restored


@click.group("backup")
def command() -> None:
    """Save your players and games to a file, or add those of one."""


@command.command()
@click.argument("file", type=click.File("wb", lazy=True, atomic=True))
@language_option
@database_option
def save(file: BinaryIO, db: str | None) -> None:
    """Write a backup to FILE, which the page and the offline app can open too."""
    text = cast(str, _ask(db, "GET"))
    file.write(text.encode())


@command.command("open")
@click.argument("file", type=click.File("rb"))
@language_option
@database_option
def restore(file: BinaryIO, db: str | None) -> None:
    """Add the players and games in FILE. Nothing that is here is lost."""
    from sinkdrop.matches.household.backup_file import LARGEST_BACKUP

    say(cast(Restored, _ask(db, "POST", file.read(LARGEST_BACKUP + 1)))["text"])


def _ask(db: str | None, method: str, body: bytes | None = None) -> object:
    from sinkdrop.api import Local
    from sinkdrop.matches.keys import HOST
    from sinkdrop.threaded_referee import run_off_duty

    return run_off_duty(db, lambda referee: Local(referee).request(method, "/backup", body, HOST))
