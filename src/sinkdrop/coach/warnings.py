"""A word before a move that plainly throws something away. It asks the rules, and no engine."""

from sinkdrop.engines.plain.battleship import beside, deduce, mask_named
from sinkdrop.games import Game, View
from sinkdrop.games.battleship.grid import names_in
from sinkdrop.games.battleship.view import BattleshipView
from sinkdrop.games.terms import Trait
from sinkdrop.words import msg

_MISSES_A_WIN = msg("Look again: you can win right now!")
_GIVES_A_WIN = msg("Careful! After that, they could win.")
_MISSES_POINTS = msg("Look again: you can score right now!")
_GIVES_POINTS = msg("Careful! After that, they could score.")
_LEAVES_A_SHIP = msg("A ship that you hit is still afloat. Try next to the hit!")


def warnings(view: View) -> dict[str, str]:
    """By move. There are none if every move is as bad."""
    if not view.legal_moves:
        return {}
    found = _at_sea(view) if isinstance(view, BattleshipView) else _at_the_frame(view)
    return found if len(found) < len(view.legal_moves) else {}


def _at_sea(view: BattleshipView) -> dict[str, str]:
    notes = deduce(view.rules, view.target)
    likely = beside(notes.wounds) & notes.possible
    # Unless wrecks are shown, a hit may be of a ship that has sunk.
    wrecks = [ship for ship in view.target.ships if ship.status == "sunk"]
    if not likely or not all(mask_named(ship.squares) for ship in wrecks):
        return {}
    return dict.fromkeys(names_in(notes.possible & ~likely & ~notes.spotted), _LEAVES_A_SHIP)


def _at_the_frame(view: View) -> dict[str, str]:
    game, scoring = Game.from_view(view), Trait.HANDS in view.rules.traits
    following = {move: game.play(move) for move in view.legal_moves}
    if any(_gains(game, after) for after in following.values()):
        missed = _MISSES_POINTS if scoring else _MISSES_A_WIN
        return {move: missed for move, after in following.items() if not _gains(game, after)}
    return {
        move: _GIVES_POINTS if scoring else _GIVES_A_WIN
        for move, after in following.items()
        if (after.outcome and after.outcome.winner not in (None, view.seat))
        or any(_gains(after, after.play(reply)) for reply in after.legal_moves())
    }


def _gains(before: Game, after: Game) -> bool:
    """Whether the move between them won, or scored more for its player than for the other."""
    seat = before.turn or 0
    if after.outcome:
        return after.outcome.winner == seat
    return (
        after.scores[seat] - before.scores[seat] > after.scores[1 - seat] - before.scores[1 - seat]
    )
