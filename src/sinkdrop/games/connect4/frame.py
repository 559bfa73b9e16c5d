"""The upright frame, and the state of a game in it.

A set of slots is an int with a bit for each, column by column.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from sinkdrop.games.events import Slot

Chips = tuple[int, int]
"""The slots that each seat's chips are in."""


class Frame:
    """The geometry of one size of board.

    Each column has a spare bit on top that is always empty, so no line can wrap around.
    """

    def __init__(self, columns: int, rows: int, connect: int) -> None:
        self.columns, self.rows, self.connect = columns, rows, connect
        self.stride = rows + 1
        self.bottoms = tuple(1 << column * self.stride for column in range(columns))
        self.shafts = tuple(bottom * ((1 << rows) - 1) for bottom in self.bottoms)
        self.tops = tuple(bottom << rows - 1 for bottom in self.bottoms)
        self.everywhere, self.top_row = sum(self.shafts), sum(self.tops)
        self._floor = sum(self.bottoms)
        steps = (1, self.stride - 1, self.stride, self.stride + 1)
        self._shifts = tuple(tuple(step * n for n in range(1, connect)) for step in steps)

    def bit(self, column: int, row: int) -> int:
        return 1 << column * self.stride + row

    def slots(self, mask: int) -> tuple[Slot, ...]:
        found = []
        while mask:
            lowest = mask & -mask
            found.append(divmod(lowest.bit_length() - 1, self.stride))
            mask ^= lowest
        return tuple(found)

    def landing(self, filled: int, column: int) -> int:
        """The slot where a chip dropped in this column comes to rest, or 0 if it is full."""
        return (filled + self.bottoms[column]) & self.shafts[column]

    def around(self, slot: int) -> int:
        """A slot and the eight around it."""
        tall = (slot | slot << 1 | slot >> 1) & self.everywhere
        return (tall | tall << self.stride | tall >> self.stride) & self.everywhere

    def lined_up(self, chips: int) -> int:
        """Those of one seat's chips that are in a line."""
        lined = 0
        for shifts in self._shifts:
            starts = chips
            for shift in shifts:
                starts &= chips >> shift
                if not starts:
                    break
            else:
                lined |= starts
                for shift in shifts:
                    lined |= starts << shift
        return lined

    def settle(self, chips: Chips) -> tuple[Chips, dict[Slot, Slot]]:
        """Let every chip fall. Also gives where each one that moved came to rest."""
        filled = chips[0] | chips[1]
        if not filled & (filled + self._floor):  # no column has a gap, as is usual
            return chips, {}
        settled, heights, falls = [0, 0], [0] * self.columns, {}
        for column, row in self.slots(filled):
            seat = 0 if chips[0] & self.bit(column, row) else 1
            settled[seat] |= self.bit(column, heights[column])
            if heights[column] != row:
                falls[column, row] = (column, heights[column])
            heights[column] += 1
        return (settled[0], settled[1]), falls

    def stacks(self, chips: Chips) -> tuple[tuple[int, ...], ...]:
        """For each column, whose chips are in it, from the bottom up."""
        filled = chips[0] | chips[1]
        return tuple(
            _stack(
                chips[1] >> at * self.stride & (1 << self.rows) - 1, (filled & shaft).bit_count()
            )
            for at, shaft in enumerate(self.shafts)
        )


@cache
def _stack(second_seat: int, height: int) -> tuple[int, ...]:
    return tuple(second_seat >> row & 1 for row in range(height))


@cache
def frame_of(columns: int, rows: int, connect: int) -> Frame:
    return Frame(columns, rows, connect)


def given(chips: Chips, seat: int, slots: int) -> Chips:
    """The chips, with these slots now holding the seat's."""
    if seat:
        return chips[0] & ~slots, chips[1] | slots
    return chips[0] | slots, chips[1] & ~slots


def without(chips: Chips, slots: int) -> Chips:
    return chips[0] & ~slots, chips[1] & ~slots


HAND = 2
"""How many of their unplayed chips a Power Chips player may choose from."""


Position = tuple[Chips, int]
"""The chips, and the seat to move."""


_WAYS = 47


@dataclass(frozen=True, slots=True)
class Seen:
    """A game's positions so far, as an immutable hash table with two levels.

    A move copies one shelf and one bucket, so it costs no more late in a long game than early.
    """

    shelves: tuple[tuple[tuple[Position, ...], ...], ...] = (((),) * _WAYS,) * _WAYS
    total: int = 0

    def __hash__(self) -> int:
        return self.total  # states are often keys, and hashing every bucket would be slow

    def __iter__(self) -> Iterator[Position]:
        return (position for shelf in self.shelves for bucket in shelf for position in bucket)

    def count(self, position: Position) -> int:
        shelf, bucket = divmod(hash(position) % _WAYS**2, _WAYS)
        return self.shelves[shelf][bucket].count(position)

    def including(self, position: Position) -> "Seen":
        shelf, bucket = divmod(hash(position) % _WAYS**2, _WAYS)
        shelves, buckets = list(self.shelves), list(self.shelves[shelf])
        buckets[bucket] += (position,)
        shelves[shelf] = tuple(buckets)
        return Seen(tuple(shelves), self.total + 1)


class Connect4State(NamedTuple):
    """The state of a game of Connect 4 or Power Chips. Nothing in it is secret."""

    chips: Chips
    turn: int
    scores: tuple[int, int] = (0, 0)
    line: int = 0
    """The chips that won."""
    seen: Seen = Seen()
    """PopOut: every position so far."""
    unplayed: tuple[tuple[str, ...], tuple[str, ...]] = ((), ())
    """Power Chips: what is left of each seat's deal."""
    locked: int | None = None
    """Power Chips: the column that the seat to move may not use."""
    ahead_first: int | None = None
    """Power Chips: the seat whose last points came on an earlier move than the other's."""

    @property
    def filled(self) -> int:
        return self.chips[0] | self.chips[1]
