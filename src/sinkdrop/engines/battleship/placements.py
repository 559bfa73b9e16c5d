"""Placements as numbers, and sets of them as bits.

A square is 10 * row + column. A ship lying down is numbered by its top square, and one lying
across by ACROSS + its left square. A set of placements is four words; a set of squares is two.
"""

import numpy as np
from numpy.typing import NDArray

from sinkdrop.engines.battleship.structs import Ints
from sinkdrop.engines.jit import inlined

SIDE = 10
SQUARES = 100
ACROSS = 128
PLACEMENTS = 256
WORDS = 4
LONGEST = 5
MOST_SHIPS = 10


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
