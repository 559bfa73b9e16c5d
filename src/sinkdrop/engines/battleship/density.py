"""Density, the usual baseline for shooters. No opponent plays by it, but the arena measures it."""

import numpy as np

from sinkdrop.engines.battleship.counter import scramble
from sinkdrop.engines.battleship.placements import (
    ACROSS,
    PLACEMENTS,
    SQUARES,
    SQUARES_OF,
    has,
    stride,
)
from sinkdrop.engines.battleship.position import Position, shots_fired
from sinkdrop.engines.bits import popcount
from sinkdrop.engines.jit import float_kernel

_ON_A_HIT = 100.0


@float_kernel
def densest(position: Position, seed: int) -> int:
    """The square that the most placements of the ships afloat cover, favouring those on hits."""
    fired = shots_fired(position)
    density = np.array([scramble(seed, SQUARES * fired + square) for square in range(SQUARES)])
    for ship in range(position.ships):
        length = position.lengths[ship]
        for placement in range(0 if position.sunk >> ship & 1 else PLACEMENTS):
            if has(position.options[ship], placement):
                hull = SQUARES_OF[length, placement]
                hits = popcount(hull[0] & position.hits[0]) + popcount(hull[1] & position.hits[1])
                for along in range(length):
                    density[placement % ACROSS + along * stride(placement)] += _ON_A_HIT**hits
    for square in range(SQUARES):
        if has(position.fired, square):
            density[square] = -1
    return int(density.argmax())
