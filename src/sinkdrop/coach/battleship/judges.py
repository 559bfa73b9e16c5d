"""What the moves open to a seat are worth, by what it knows."""

from typing import NamedTuple, Protocol, Self

from sinkdrop.engines.plain.density import rate_moves
from sinkdrop.games.battleship.grid import INDEX
from sinkdrop.games.battleship.view import BattleshipView

CERTAIN = 1 - 1e-9
AS_GOOD = 0.97
"""A move with this share of the best one's worth counts as best too."""


class Appraisal(NamedTuple):
    """Of a seat's shots, or of its power's aims."""

    best: str
    shares: dict[str, float]
    """Each move's worth, as a share of the best one's."""
    chances: dict[str, float]
    """Each open square's chance of holding a ship. Empty for powers, or if none can be counted."""
    exact: bool = False

    @classmethod
    def of(cls, worths: dict[str, float], best: str | None = None) -> Self:
        top = max(worths, key=worths.__getitem__)
        shares = {
            move: worth / worths[top] if worths[top] > 0 else 1 for move, worth in worths.items()
        }
        return cls(best or top, shares, {})


class PlainJudge:
    """For rules and commanders that no kernel knows. It ranks squares, and claims no chances."""

    def best_move(self, view: BattleshipView) -> str:
        return next(iter(rate_moves(view)))

    def shots(self, view: BattleshipView) -> Appraisal:
        return Appraisal.of(
            {move: rate for move, rate in rate_moves(view).items() if move in INDEX}
        )

    def powers(self, view: BattleshipView) -> Appraisal:
        rates = rate_moves(view)
        return Appraisal.of({move: rates[move] for move in view.footprints}, self.best_move(view))


class Judge(Protocol):
    def best_move(self, view: BattleshipView) -> str: ...
    def shots(self, view: BattleshipView) -> Appraisal: ...
    def powers(self, view: BattleshipView) -> Appraisal: ...
