"""What a search of a Connect 4 game says of a move, whichever engine made it."""

from typing import NamedTuple

POINT = 100
"""The worth of one point in Power Chips, and about that of a strong threat elsewhere."""
WIN = 1_000_000
"""A win is worth this, plus POINT for each point of its margin, less 1 for each move to it."""
UNBOUNDED = 2 * WIN
"""Beyond any worth."""
ALWAYS_FINISHED = 2
"""A search finishes its passes to this depth, whatever its budget."""


class Estimate(NamedTuple):
    """One move's worth to the seat that would play it."""

    worth: int
    proven: bool
    """Whether best play is known to win, draw or lose, as the sign of `worth` says."""

    @property
    def plies(self) -> int:
        """For a proven win or loss by a line: how many moves of both seats it takes at most."""
        return WIN - abs(self.worth)


def decisive(worth: int) -> bool:
    """Whether a worth comes from a win or a loss, and not from a guess."""
    return abs(worth) > WIN // 2
