"""Placements as numbers, sets of them as bits, and how much they overlap.

A square is 10 * row + column. A ship lying down is numbered by its top square, and one lying
across by ACROSS + its left square. A set of placements is four words; a set of squares is two.

Overlap is found by sums over the grid, which vectorise. Two ships that overlap share one more
square than they share joints between squares. So the weight of everything that overlaps a placement
is the weight on its squares less that on its joints.

A plane holds a weight for each placement, from index PAD. A field holds the weight on each
square, then on the joint below it (from BELOW), then on the joint to its right (from RIGHT).
Both are padded with zeros, so that no loop tests for the edge of the grid.
"""

import numpy as np
from numpy.typing import NDArray

from sinkdrop.engines.jit import float_kernel, inlined
from sinkdrop.engines.structs import Floats, Ints

SIDE = 10
SQUARES = 100
ACROSS = 128
PLACEMENTS = 256
WORDS = 4
LONGEST = 5
MOST_SHIPS = 10


SPAN = 104  # the squares, rounded up to whole vectors
PAD = 40
PLANE = PAD + 256
BELOW = 144
RIGHT = 288
FIELD = 400
_BITS = 1 << np.arange(64)


def _coverage() -> NDArray[np.bool_]:
    covers = np.zeros((LONGEST + 1, PLACEMENTS, 128), np.bool_)
    for length in range(1, LONGEST + 1):
        for square in range(SQUARES):
            if square // SIDE + length <= SIDE:
                covers[length, square, square : square + SIDE * length : SIDE] = True
            if square % SIDE + length <= SIDE and length > 1:
                covers[length, ACROSS + square, square : square + length] = True
    return covers


def _pack(flags: NDArray[np.bool_]) -> Ints:
    packed = np.packbits(flags, axis=-1, bitorder="little")
    return np.ascontiguousarray(packed).view("<i8").astype(np.int64)


def _blocking(through: Ints) -> Ints:
    rows, columns = np.divmod(np.arange(SQUARES), SIDE)
    beside = (abs(rows[:, None] - rows) <= 1) & (abs(columns[:, None] - columns) <= 1)
    near = np.bitwise_or.reduce(through[:, None] * beside[..., None], axis=2)
    return np.stack([near, through])


COVERS = _coverage()
"""[length, placement, square]: whether the placement lies on the square."""
EVERY = _pack(np.asarray(COVERS.any(axis=2)))
"""[length]: the placements that fit on the grid."""
SQUARES_OF = _pack(COVERS)
"""[length, placement]: the squares it lies on."""
BLOCKED = _blocking(_pack(COVERS.transpose(0, 2, 1)[:, :SQUARES]))
"""[touching, length, square]: the placements that another ship on the square rules out."""


@inlined
def through(length: int, square: int, word: int) -> int:
    """One word of the placements that lie on a square."""
    bits: int = BLOCKED[1, length, square, word]
    return bits


@inlined
def stride(placement: int) -> int:
    """The step from one square of a placement to the next."""
    return 1 if placement >= ACROSS else SIDE


@inlined
def has(bits: Ints, member: int) -> bool:
    """Whether a set of squares or placements holds a member."""
    return bool(bits[member >> 6] >> (member & 63) & 1)


@inlined
def add(bits: Ints, member: int) -> None:
    """Put a member into a set of squares or placements."""
    bits[member >> 6] |= 1 << (member & 63)


@inlined
def _taps(length: int) -> tuple[np.float32, np.float32, np.float32, np.float32]:
    return (
        np.float32(length > 1),
        np.float32(length > 2),
        np.float32(length > 3),
        np.float32(length > 4),
    )


@float_kernel
def fill(plane: Floats, options: tuple[int, int, int, int]) -> None:
    """Give weight 1 to a set of placements and 0 to the rest."""
    for word, bits in enumerate(options):
        for bit in range(64):
            plane[PAD + 64 * word + bit] = np.float32(1) if bits & _BITS[bit] else np.float32(0)


@float_kernel
def spread(plane: Floats, length: int, field: Floats) -> None:
    """Set a field to the weight that a plane puts on each square and joint."""
    a, b, c, d = _taps(length)
    for square in range(SPAN):
        i, j = PAD + square, PAD + ACROSS + square
        v0, v1, v2, v3, v4 = plane[i], plane[i - 10], plane[i - 20], plane[i - 30], plane[i - 40]
        h0, h1, h2, h3, h4 = plane[j], plane[j - 1], plane[j - 2], plane[j - 3], plane[j - 4]
        field[square] = v0 + h0 + a * (v1 + h1) + b * (v2 + h2) + c * (v3 + h3) + d * (v4 + h4)
        field[BELOW + square] = a * v0 + b * v1 + c * v2 + d * v3
        field[RIGHT + square] = a * h0 + b * h1 + c * h2 + d * h3


@float_kernel
def overlap(field: Floats, length: int, plane: Floats) -> None:
    """Set a plane to the weight in a field that overlaps each placement of a length."""
    a, b, c, d = _taps(length)
    for s in range(SPAN):
        down = a * (field[s + 10] - field[BELOW + s]) + b * (field[s + 20] - field[BELOW + s + 10])
        down += c * (field[s + 30] - field[BELOW + s + 20])
        down += d * (field[s + 40] - field[BELOW + s + 30])
        along = a * (field[s + 1] - field[RIGHT + s]) + b * (field[s + 2] - field[RIGHT + s + 1])
        along += c * (field[s + 3] - field[RIGHT + s + 2])
        along += d * (field[s + 4] - field[RIGHT + s + 3])
        plane[PAD + s] = field[s] + down
        plane[PAD + ACROSS + s] = field[s] + along
