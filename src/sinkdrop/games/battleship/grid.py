"""The grid, and how its squares and ships are written.

A square is 10 × row + column, and a set of squares is an int of such bits. A smaller `Sea` is the
top left corner of the same grid, so a square has one number and one name on every sea.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from sinkdrop.games.errors import IllegalMove, InvalidMove
from sinkdrop.games.text import quote, tidy
from sinkdrop.words import msg, sentences

SIZE = 10
ROWS = "ABCDEFGHIJ"
NAMES = tuple(f"{row}{column}" for row in ROWS for column in range(1, SIZE + 1))
INDEX = {name: square for square, name in enumerate(NAMES)}
EVERYWHERE = (1 << SIZE * SIZE) - 1

_LEFT_EDGE = sum(1 << SIZE * row for row in range(SIZE))
_RIGHT_EDGE = _LEFT_EDGE << SIZE - 1


def mask_of(squares: Iterable[int]) -> int:
    mask = 0
    for square in squares:
        mask |= 1 << square
    return mask


def squares_in(mask: int) -> Iterator[int]:
    """In reading order."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


@lru_cache(maxsize=4096)
def names_in(mask: int) -> tuple[str, ...]:
    return tuple(NAMES[square] for square in squares_in(mask))


def halo(mask: int) -> int:
    """The squares of `mask` and all that meet them, even at a corner."""
    wide = mask | (mask & ~_RIGHT_EDGE) << 1 | (mask & ~_LEFT_EDGE) >> 1
    return (wide | wide << SIZE | wide >> SIZE) & EVERYWHERE


def run(start: int, length: int, *, down: bool) -> int:
    """The squares of a straight run that is known to fit on the grid."""
    step = SIZE if down else 1
    return mask_of(range(start, start + length * step, step))


def pattern(centre: int, offsets: Iterable[tuple[int, int]]) -> int:
    """The squares at (rows down, columns right) from a centre, clipped at the edge."""
    row, column = divmod(centre, SIZE)
    return mask_of(
        (row + down) * SIZE + column + right
        for down, right in offsets
        if 0 <= row + down < SIZE and 0 <= column + right < SIZE
    )


@cache
def placements(length: int) -> tuple[int, ...]:
    """Every way a ship of this length can lie on the whole grid."""
    squares = range(SIZE * SIZE)
    across = {run(at, length, down=False) for at in squares if at % SIZE + length <= SIZE}
    down = {run(at, length, down=True) for at in squares if at // SIZE + length <= SIZE}
    return tuple(sorted(across | down))


@cache
def placements_through(square: int, length: int) -> tuple[int, ...]:
    return tuple(hull for hull in placements(length) if hull >> square & 1)


@dataclass(frozen=True)
class Sea:
    """The part of the grid that a game is played on. Both players' oceans have this shape."""

    rows: int = SIZE
    columns: int = SIZE
    islands: int = 0

    @cached_property
    def squares(self) -> tuple[int, ...]:
        """In reading order, islands included."""
        return tuple(row * SIZE + at for row in range(self.rows) for at in range(self.columns))

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(NAMES[square] for square in self.squares)

    @cached_property
    def area(self) -> int:
        return mask_of(self.squares)

    @cached_property
    def water(self) -> int:
        """Where a ship may lie, and a shot may land."""
        return self.area & ~self.islands

    @cached_property
    def land(self) -> int:
        """The islands, and the rest of the grid beyond the sea's edge."""
        return EVERYWHERE & ~self.water

    @property
    def what_a_square_is(self) -> str:
        return msg(
            "A square is a letter from A to {row} and a number from 1 to {column}, such as {name}.",
            row=ROWS[self.rows - 1],
            column=self.columns,
            name=NAMES[SIZE + min(6, self.columns - 1)],
        )

    def placements(self, length: int) -> tuple[int, ...]:
        """Every way a ship of this length can lie here."""
        return _placements_clear_of(self.land, length)


@lru_cache(maxsize=1024)
def _placements_clear_of(land: int, length: int) -> tuple[int, ...]:
    return tuple(hull for hull in placements(length) if not hull & land)


FULL_SEA = Sea()

_SQUARE = re.compile(r"([a-j])[ ,.-]*0?([1-9]|10)|0?([1-9]|10)[ ,.-]*([a-j])")


def parse_square(text: str, sea: Sea = FULL_SEA) -> int:
    if found := _SQUARE.fullmatch(tidy(text)):
        square = INDEX[(found[1] or found[4]).upper() + (found[2] or found[3])]
        if sea.area >> square & 1:
            return square
    wrong = msg("{text} is not a square.", text=quote(text))
    raise InvalidMove(sentences(wrong, sea.what_a_square_is))


def parse_ships(text: str) -> list[int]:
    """The reverse of `spell_ship`, for a list such as `A1-A5 B1-B4`. See also `typed_fleets`."""
    return [between(*map(parse_square, ship.split("-"))) for ship in text.split()]


def between(one_end: int, other_end: int) -> int:
    bow, stern = sorted((one_end, other_end))
    if bow // SIZE == stern // SIZE:
        return run(bow, stern - bow + 1, down=False)
    if bow % SIZE == stern % SIZE:
        return run(bow, (stern - bow) // SIZE + 1, down=True)
    ship = f"{NAMES[bow]}-{NAMES[stern]}"
    raise IllegalMove(msg("{ship} is slanted. A ship lies across or down.", ship=ship))


def spell_ship(hull: int) -> str:
    return f"{NAMES[(hull & -hull).bit_length() - 1]}-{NAMES[hull.bit_length() - 1]}"


def spell_fleet(hulls: Iterable[int], commander: str | None = None) -> str:
    """The move that places these ships."""
    return " ".join(["fleet", *([commander] if commander else []), *map(spell_ship, hulls)])


@cache
def on_an_island(square: str) -> str:
    return msg("{square} is an island. Pick a square of water.", square=square)
