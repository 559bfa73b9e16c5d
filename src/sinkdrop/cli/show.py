"""`sinkdrop show`: a record as a story and a board."""

from collections.abc import Iterator
from typing import BinaryIO

import click

from sinkdrop.cli.language import Refused, language_option, say
from sinkdrop.cli.records import heading, names_for, read_record, record_argument, zero_based_option
from sinkdrop.games import Game, replay
from sinkdrop.games.battleship.view import BattleshipView
from sinkdrop.games.game import rewind
from sinkdrop.games.narration import Names, narrate_ply, status
from sinkdrop.games.positions import ORDER_UNKNOWN
from sinkdrop.games.report import battle_report
from sinkdrop.games.terms import ShipStatus
from sinkdrop.words import laid_out, msg, sentences, series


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
@language_option
def command(
    file: BinaryIO, move: int | None, boards: bool, seat: int | None, zero_based: bool
) -> None:
    """Print a recorded game, move by move. FILE may be its moves, or - for standard input."""
    game, ordered = read_record(file, zero_based)
    if not ordered:
        say(ORDER_UNKNOWN)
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
    _, *positions = replay(game.rules, game.history)
    for number, (ply, after) in enumerate(zip(view.history, positions, strict=True), 1):
        told = sentences(*narrate_ply(ply, names)) or msg("{name} forfeited.", name=names[ply.seat])
        yield laid_out("{number:>3}. {told}", number=number, told=told)
        if boards and number < len(positions):
            yield from ("", str(after.view(seat)), "")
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
