"""The state of a game of Connect 4 or Power Chips. Nothing in it is secret."""

from typing import NamedTuple

from sinkdrop.games.connect4.frame import Chips

HAND = 2
"""How many of their unplayed chips a Power Chips player may choose from."""


class Board(NamedTuple):
    chips: Chips
    turn: int
    scores: tuple[int, int] = (0, 0)
    line: int = 0
    """The chips that won."""
    seen: tuple[tuple[Chips, int], ...] = ()
    """PopOut: every position so far, with the seat to move."""
    unplayed: tuple[tuple[str, ...], tuple[str, ...]] = ((), ())
    """Power Chips: what is left of each seat's deal."""
    locked: int | None = None
    """Power Chips: the column that the seat to move may not use."""
    ahead_first: int | None = None
    """Power Chips: the seat whose last points came on an earlier move than the other's."""

    @property
    def filled(self) -> int:
        return self.chips[0] | self.chips[1]
