"""Whole games against a still fleet, inside one kernel call."""

import numpy as np

from sinkdrop.engines.battleship.counter import scramble
from sinkdrop.engines.battleship.networks import trained
from sinkdrop.engines.battleship.placements import ACROSS, PLACEMENTS, SQUARES_OF, has, stride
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
from sinkdrop.engines.bits import popcount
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
    """The same for the usual baseline: count each ship's placements, favouring those on hits."""
    shots, fired = np.empty(100, np.int64), 0
    while not finished(position):
        density = np.array([scramble(seed, 100 * fired + square) for square in range(100)])
        for ship in range(position.ships):
            length = position.lengths[ship]
            for placement in range(0 if position.sunk >> ship & 1 else PLACEMENTS):
                if has(position.options[ship], placement):
                    hull = SQUARES_OF[length, placement]
                    hits = popcount(hull[0] & position.hits[0])
                    hits += popcount(hull[1] & position.hits[1])
                    for along in range(length):
                        density[placement % ACROSS + along * stride(placement)] += 100.0**hits
        for square in range(100):
            if has(position.fired, square):
                density[square] = -1
        shots[fired] = square = density.argmax()
        answer, owner = answer_to(position, owners, square)
        observe(position, square, answer, owner)
        fired += 1
    return shots[:fired]


def hard_shots(hulls, seed, workspace, rules=CLASSIC):
    """`hard`'s shots at a fleet, by the prior in `workspace`."""
    position = position_after(rules, [])
    return sink(position, workspace, trained(position), owners_of(hulls), seed)


def density_shots(hulls, seed, rules=CLASSIC):
    return sink_by_density(position_after(rules, []), owners_of(hulls), seed)
