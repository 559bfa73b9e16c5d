"""A player's puzzle rating. Each puzzle is an opponent whose own rating never moves."""

from typing import NamedTuple

from openskill.models import ThurstoneMostellerFull

_LOWEST = 100
_EASIER = 150
"""A player is set puzzles this far below their rating, and so solves about seven in ten."""
_MODEL = ThurstoneMostellerFull(beta=200, tau=25, gamma=lambda *_: 1.0)


class Rating(NamedTuple):
    """A newcomer starts with the easiest puzzles, and climbs fast while the doubt is large."""

    skill: float = 550
    doubt: float = 450

    @property
    def shown(self) -> int:
        return max(round(self.skill), _LOWEST)

    @property
    def suited(self) -> float:
        """The rating of the puzzle to set next."""
        return self.skill - _EASIER

    def after(self, puzzle_rating: int, *, solved: bool) -> "Rating":
        """After a first try at a puzzle."""
        sides = [[_MODEL.rating(self.skill, self.doubt)], [_MODEL.rating(puzzle_rating, 1)]]
        [[player], _] = _MODEL.rate(sides, ranks=[0, 1] if solved else [1, 0])
        return Rating(max(player.mu, _LOWEST), player.sigma)
