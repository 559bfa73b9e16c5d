"""`sinkdrop erase`: take a visitor, a room or a game out of a server's database."""

import re
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from sinkdrop.cli.options import database_option

if TYPE_CHECKING:
    from sinkdrop.referee.referee import Referee
    from sinkdrop.server.erasing import Eraser

T = TypeVar("T")

_sure = click.confirmation_option("--yes", prompt="This cannot be undone. Go on?")


@click.group("erase")
def command() -> None:
    """Erase a visitor, a room or a game for good. Servers may keep running."""


# A key may begin with a dash, and hold an h.
@command.command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@click.argument("who")
@click.option(
    "--in", "place", metavar="WHERE", help="A game's link or id, or a room's code, link or id."
)
@database_option
@_sure
def visitor(who: str, place: str | None, db: str | None) -> None:
    """Erase someone's names, games and progress.

    WHO is a device's visitor key, or with --in a player's name in that game or room.
    """
    games = _erase(
        db, lambda eraser: eraser.player(_id_in(place), who) if place else eraser.device(who)
    )
    click.echo(f"Erased the visitor. Games that they were in: {games}.")


@command.command()
@click.argument("room")
@database_option
@_sure
def room(room: str, db: str | None) -> None:
    """Erase a room and its games. ROOM is its code, link or id."""
    _erase(db, lambda eraser: eraser.room(_id_in(room)))
    click.echo("Erased the room and its games.")


@command.command()
@click.argument("game")
@database_option
@_sure
def game(game: str, db: str | None) -> None:
    """Erase one game, for both its players. GAME is its link or id."""
    _erase(db, lambda eraser: eraser.game(_id_in(game)))
    click.echo("Erased the game.")


def _id_in(link: str) -> str:
    found = re.search(r"\b[0-9a-f]{24}\b", link.lower())
    return found[0] if found else link


def _erase(db: str | None, work: "Callable[[Eraser], Awaitable[T]]") -> T:
    from sinkdrop.server.erasing import Eraser
    from sinkdrop.storage.address import read_address, shown
    from sinkdrop.threaded_referee import run_off_duty

    # Opening it would make an empty one, and the host would believe that nothing is stored.
    url = read_address(db)
    if url.drivername == "sqlite" and not Path(shown(url)).exists():
        raise click.ClickException(f"There is no database at {shown(url)}. Give the server's --db.")

    async def run(referee: "Referee") -> T:
        eraser = Eraser(referee)
        done = await work(eraser)
        await eraser.leave_no_trace()
        return done

    return run_off_duty(db, run)
