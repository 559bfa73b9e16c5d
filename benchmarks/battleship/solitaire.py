"""The shots of the arena's `hard` and Density at a given fleet, in one kernel call for speed."""

import numpy as np

from sinkdrop.engines.battleship.density import densest
from sinkdrop.engines.battleship.networks import trained
from sinkdrop.engines.battleship.placements import has
from sinkdrop.engines.battleship.position import (
    HIT,
    MISS,
    SUNK,
    UNNAMED,
    observe,
    position_after,
    shots_fired,
)
from sinkdrop.engines.battleship.shooter import choose, consider, finished
from sinkdrop.engines.jit import float_kernel, inlined
from sinkdrop.games.battleship.grid import squares_in
from sinkdrop.games.battleship.rules import Battleship

CLASSIC = Battleship()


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
        unhit += owners[other] == ship and not has(position.hits, other)
    if unhit == 1:
        return SUNK, ship
    return HIT, ship if position.named else UNNAMED


@float_kernel
def sink(position, workspace, weights, owners, seed):
    """The squares that `hard` fires at, in order."""
    shots = np.empty(100, np.int64)
    while not finished(position):
        consider(position, workspace)
        square = choose(position, workspace, weights, seed)
        shots[shots_fired(position)] = square
        answer, owner = answer_to(position, owners, square)
        observe(position, square, answer, owner)
    return shots[: shots_fired(position)]


@float_kernel
def sink_by_density(position, owners, seed):
    """The same for Density."""
    shots = np.empty(100, np.int64)
    while not finished(position):
        shots[shots_fired(position)] = square = densest(position, seed)
        answer, owner = answer_to(position, owners, square)
        observe(position, square, answer, owner)
    return shots[: shots_fired(position)]


def hard_shots(hulls, seed, workspace, rules=CLASSIC):
    """`hard`'s shots at a fleet, by the prior in `workspace`."""
    position = position_after(rules, [])
    return sink(position, workspace, trained(position), owners_of(hulls), seed)


def density_shots(hulls, seed, rules=CLASSIC):
    return sink_by_density(position_after(rules, []), owners_of(hulls), seed)
