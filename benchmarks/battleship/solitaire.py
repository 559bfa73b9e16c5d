"""Whole games against a still fleet, inside one kernel call."""

import numpy as np

from sinkdrop.engines.battleship.position import HIT, MISS, SUNK, UNNAMED, observe
from sinkdrop.engines.battleship.shooter import choose, consider, finished
from sinkdrop.engines.battleship.vectors import float_kernel
from sinkdrop.engines.bits import popcount
from sinkdrop.engines.jit import inlined
from sinkdrop.games.battleship.grid import squares_in


def owners_of(hulls):
    """For each square, the ship on it or UNNAMED."""
    owners = np.full(100, UNNAMED)
    for ship, hull in enumerate(hulls):
        owners[list(squares_in(hull))] = ship
    return owners


@inlined
def answer_to(position, owners, square):
    """The answer to a shot, and the ship that it names."""
    ship = owners[square]
    if ship == UNNAMED:
        return MISS, UNNAMED
    unhit = 0
    for other in range(100):
        unhit += owners[other] == ship and not position.hits[other >> 6] >> (other & 63) & 1
    if unhit == 1:
        return SUNK, ship
    return HIT, ship if position.named else UNNAMED


@float_kernel
def sink(position, mind, weights, owners, seed):
    """The squares that `hard` fires at, in order."""
    shots = np.empty(100, np.int64)
    while not finished(position):
        consider(position, mind)
        square = choose(position, mind, weights, seed)
        shots[popcount(position.fired[0]) + popcount(position.fired[1])] = square
        answer, owner = answer_to(position, owners, square)
        observe(position, square, answer, owner)
    return shots[: popcount(position.fired[0]) + popcount(position.fired[1])]
