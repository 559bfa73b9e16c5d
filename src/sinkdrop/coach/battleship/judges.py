"""What the moves open to a seat are worth, by what it knows."""

from typing import NamedTuple, Self

from sinkdrop.coach.advice import Shooting
from sinkdrop.engines.plain.battleship import rate_moves
from sinkdrop.games import Ply
from sinkdrop.games.battleship.grid import INDEX
from sinkdrop.games.battleship.rules import Battleship
from sinkdrop.games.battleship.view import BattleshipView
from sinkdrop.games.terms import EventKind

_SHOTS_A_HIT = 2.5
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

    @property
    def worths(self) -> dict[str, float]:
        """The chances, or failing those the shares."""
        return self.chances or self.shares

    def is_likeliest(self, square: str) -> bool:
        """To the whole point, as chances are shown."""
        return round(100 * self.worths[square]) == round(100 * max(self.worths.values()))

    @classmethod
    def of(cls, worths: dict[str, float], best: str | None = None) -> Self:
        top = max(worths, key=worths.__getitem__)
        shares = {
            move: worth / worths[top] if worths[top] > 0 else 1 for move, worth in worths.items()
        }
        return cls(best or top, shares, {})


class Judge:
    """Appraises one seat's moves in one game.

    This one is for rules and commanders that no kernel knows. It ranks squares, claims no chances
    and says nothing of luck. `CountingJudge` does better for the rest.
    """

    exact = False

    def __init__(self, rules: Battleship) -> None:
        self.rules, self.unhit = rules, sum(ship.length for ship in rules.ships)

    def best_move(self, view: BattleshipView) -> str:
        return next(iter(rate_moves(view)))

    def shots(self, view: BattleshipView) -> Appraisal:
        return Appraisal.of(
            {move: rate for move, rate in rate_moves(view).items() if move in INDEX}
        )

    def powers(self, view: BattleshipView) -> Appraisal:
        rates = rate_moves(view)
        return Appraisal.of({move: rates[move] for move in view.footprints}, self.best_move(view))

    def enter(self, ply: Ply, chances: dict[str, float]) -> None:
        """Take in a move that the seat made, for a review.

        `chances` are as its player could know them, which in a salvo is before any answer.
        """
        self.unhit -= sum(event.kind in (EventKind.HIT, EventKind.SUNK) for event in ply.events)

    def shots_left(self) -> float:
        """About how many more the seat needs to sink the fleet."""
        return _SHOTS_A_HIT * self.unhit

    def shooting(self) -> Shooting | None:
        return None
