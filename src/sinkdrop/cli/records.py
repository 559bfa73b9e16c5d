"""Opening a recorded game or a position, and `sinkdrop show`, which tells it as a story."""

import io
import os
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any, BinaryIO

import click

from sinkdrop.cli.options import Refused, language_option, say
from sinkdrop.games import Game, InvalidRecord, replay
from sinkdrop.games.battleship.view import BattleshipView
from sinkdrop.games.connect4.view import MARKS
from sinkdrop.games.game import rewind
from sinkdrop.games.narration import SEAT_NAMES, Names, narrate_ply, status
from sinkdrop.games.positions import Reading, read_game
from sinkdrop.games.record import LARGEST_RECORD
from sinkdrop.games.report import battle_report
from sinkdrop.games.terms import Family, ShipStatus
from sinkdrop.words import laid_out, msg, sentences, series

_TYPED_POSITION = re.compile(
    r"[-0-9 ,;]{2,}|[0-9]|[a-h ]+|[xob ,]{42}.*|(1[.)] ?)?([a-h][0-9]|[0-9] )[-a-h0-9 ,.?!]*"
    r"|.*[?&#]pos=.*|\s*[\[{].*[]}]\s*|.*\n.*",
    re.IGNORECASE | re.DOTALL,
)


class FileOrPosition(click.File):
    """A file, or if none has that name a position. A mistyped name is still "No such file"."""

    def __init__(self) -> None:
        super().__init__("rb")

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        # Path.exists would raise on a name that is too long for the system.
        if _TYPED_POSITION.fullmatch(value) and not os.path.exists(value):  # noqa: PTH110
            return io.BytesIO(value.encode(errors="replace"))
        return super().convert(value, param, ctx)


record_argument = click.argument("file", type=FileOrPosition())
zero_based_option = click.option("--zero-based", is_flag=True, help="Columns count from 0.")
column_option = click.option(
    "--column", metavar="NAME", help="The heading or number of a table's column of positions."
)


def read_record(file: BinaryIO, zero_based: bool = False, column: str | None = None) -> Reading:
    """One byte past the limit is enough for a larger file to be refused."""
    try:
        return read_game(file.read(LARGEST_RECORD + 1), zero_based, column)
    except OSError as error:
        raise InvalidRecord(
            msg("The file cannot be read: {cause}.", cause=error.strerror)
        ) from error


def names_for(game: Game) -> Names:
    if game.rules.family is Family.CONNECT4:
        return [
            laid_out("{name} ({mark})", name=name, mark=mark)
            for name, mark in zip(SEAT_NAMES, MARKS, strict=True)
        ]
    return SEAT_NAMES


def heading(game: Game) -> str:
    """The game's title, and the house rules that differ from the usual."""
    rules = game.rules
    changed = [
        f"{option.name}: {option.spell(getattr(rules, option.name))}"
        for option in rules.offered
        if not option.recorded and getattr(rules, option.name) != getattr(type(rules), option.name)
    ]
    titled = laid_out("{title} ({rules})", title=rules.title, rules=", ".join(changed))
    return titled if changed else rules.title


@click.command("show")
@record_argument
@click.option("--move", type=click.IntRange(0), metavar="N", help="Stop after this many moves.")
@click.option("--boards", is_flag=True, help="Draw the board after every move.")
@click.option(
    "--seat",
    type=click.IntRange(0, 1),
    help="Show the game as this seat saw it.  [default: as a spectator]",
)
@zero_based_option
@column_option
@language_option
def show(
    file: BinaryIO,
    move: int | None,
    boards: bool,
    seat: int | None,
    zero_based: bool,
    column: str | None,
) -> None:
    """Print a recorded game, move by move. FILE may be its moves, or - for standard input."""
    game, _, notes, _ = read_record(file, zero_based, column)
    for note in notes:
        say(note)
    if move is not None:
        if move > len(game.history):
            beyond = msg("There is no move {move}: the last is {last}.")
            raise Refused(beyond.fill(move=move, last=len(game.history)))
        game = rewind(game, move)
    for line in _story(game, seat, boards):
        say(line)


def _story(game: Game, seat: int | None, boards: bool) -> Iterator[str]:
    names, view = names_for(game), game.view(seat)
    yield from (heading(game), "")
    positions = islice(replay(game.rules, game.history), 1, None)
    for number, ply in enumerate(view.history, 1):
        told = sentences(*narrate_ply(ply, names)) or msg("{name} forfeited.", name=names[ply.seat])
        yield laid_out("{number:>3}. {told}", number=number, told=told)
        if boards and number < len(view.history):
            yield from ("", str(next(positions).view(seat)), "")
    yield from ("", str(view), "")
    if isinstance(view, BattleshipView) and view.phase != "placing":
        yield from _shooting(view, names)
    yield status(game.view(None), names)


def _shooting(view: BattleshipView, names: Names) -> Iterator[str]:
    report = battle_report(view, names)
    for name, fleet, shooting in zip(names, report["fleets"], report["shooting"], strict=True):
        lost = [ship["name"] for ship in fleet if ship["status"] is ShipStatus.SUNK]
        yield sentences(
            msg(
                "{name}: shots {shots}, hits {hits}, accuracy {accuracy}%, best run {best_run}.",
                name=name,
                **shooting,
            ),
            msg("Lost: {ships}.", ships=series(lost)) if lost else msg("Lost: no ships."),
        )
