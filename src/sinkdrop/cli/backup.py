"""`sinkdrop backup`: all of this computer's players and games, in one file."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, TypeVar

import click

from sinkdrop.cli.options import database_option, language_option, say
from sinkdrop.contract.players import Question
from sinkdrop.games import SinkdropError
from sinkdrop.storage.files import write_whole
from sinkdrop.words import laid_out, msg

if TYPE_CHECKING:
    from sinkdrop.players.device import Device
    from sinkdrop.referee.referee import Referee

T = TypeVar("T")


@click.group("backup")
def command() -> None:
    """Save your players and games to a file, or add those of one."""


@command.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True))
@language_option
@database_option
def save(file: str, db: str | None) -> None:
    """Write a backup to FILE, which the page and the offline app can open too."""
    from sinkdrop.backups.saving import save_backup

    saved = _with_progress(db, save_backup)
    try:
        if file == "-":
            click.echo(saved["file"])
        else:
            write_whole(Path(file), saved["file"].encode())
    except OSError as error:
        failed = msg("The backup could not be saved: {cause}. {file} is as it was.")
        raise SinkdropError(failed.fill(cause=error.strerror or "", file=file)) from None
    say(saved["text"], err=file == "-")


@command.command("open")
@click.argument("file", type=click.File("rb"))
@language_option
@database_option
def restore(file: BinaryIO, db: str | None) -> None:
    """Add the players and games in FILE. Nothing that is here is lost.

    If it is unclear whose some games are, it asks. With nobody to ask, they are a new player's.
    """
    from sinkdrop.backups.file import LARGEST_BACKUP
    from sinkdrop.backups.opening import open_backup

    data = file.read(LARGEST_BACKUP + 1)
    opened = _with_progress(db, lambda device: open_backup(device, data, ask=sys.stdin.isatty()))
    if whose := list(map(_answer, opened["questions"])):
        opened = _with_progress(db, lambda device: open_backup(device, data, whose))
    say(opened["text"])


def _answer(question: Question) -> str:
    choices = question["choices"]
    say(question["text"])
    for number, choice in enumerate(choices, 1):
        say(laid_out("  {number}. {label}", number=number, label=choice["label"]))
    number = click.prompt(
        "", len(choices), type=click.IntRange(1, len(choices)), prompt_suffix="> "
    )
    return choices[number - 1]["value"]


def _with_progress(db: str | None, work: "Callable[[Device], Awaitable[T]]") -> T:
    from sinkdrop.matches.keys import HOST
    from sinkdrop.threaded_referee import run_off_duty

    async def run(referee: "Referee") -> T:
        device = referee.device(HOST)
        task = asyncio.ensure_future(work(device))
        with click.progressbar(length=100, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
            while not (await asyncio.wait([task], timeout=0.1))[0]:
                if (progress := referee.services.backups.get(device.id)) and progress["total"]:
                    bar.update(100 * progress["done"] // progress["total"] - bar.pos)
            bar.update(100 - bar.pos)
        return task.result()

    return run_off_duty(db, run)
