"""The 10×10 grid. A square is 10 × row + column, and a set of squares is an int of such bits."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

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
    """Every way a ship of this length can lie."""
    squares = range(SIZE * SIZE)
    across = {run(at, length, down=False) for at in squares if at % SIZE + length <= SIZE}
    down = {run(at, length, down=True) for at in squares if at // SIZE + length <= SIZE}
    return tuple(sorted(across | down))


@cache
def placements_through(square: int, length: int) -> tuple[int, ...]:
    return tuple(hull for hull in placements(length) if hull >> square & 1)
