"""A plain count of fleets, which shares nothing with the engine but the meaning of an answer."""

import numpy as np

from sinkdrop.engines.battleship.position import (
    HIT,
    MISS,
    SEEN_SHIP,
    SEEN_WATER,
    SUNK,
    UNNAMED,
    Position,
    begin,
    replay,
)
from sinkdrop.engines.structs import blank
from sinkdrop.games.battleship.grid import halo, mask_of, placements, squares_in


def answers_from(hulls, probes, named):
    """What a fleet answers to a list of (square, whether it is a shot rather than radar)."""
    fired = 0
    for square, shot in probes:
        ship = next((at for at, hull in enumerate(hulls) if hull >> square & 1), None)
        fired |= shot << square
        if not shot:
            yield square, SEEN_WATER if ship is None else SEEN_SHIP, UNNAMED
        elif ship is None:
            yield square, MISS, UNNAMED
        elif hulls[ship] & ~fired:
            yield square, HIT, ship if named else UNNAMED
        else:
            yield square, SUNK, ship


def layouts(lengths, water, touching, placed=()):
    if not lengths:
        yield placed
        return
    for hull in placements(lengths[0]):
        if not hull & water:
            taken = hull if touching else halo(hull)
            yield from layouts(lengths[1:], water | taken, touching, (*placed, hull))


def fleets_that_fit(lengths, answers, touching=True, named=False):
    water = mask_of(square for square, kind, _ in answers if kind in (MISS, SEEN_WATER))
    rest = [answer for answer in answers if not water >> answer[0] & 1]
    probes, known = [(s, kind != SEEN_SHIP) for s, kind, _ in rest], mask_of(a[0] for a in rest)
    return [
        hulls
        for hulls in layouts(lengths, water, touching)
        if not known & ~sum(hulls) and list(answers_from(hulls, probes, named)) == rest
    ]


def chances_among(fleets):
    squares = [square for hulls in fleets for square in squares_in(sum(hulls))]
    return np.bincount(squares, minlength=100) / len(fleets)


def position_of(lengths, answers, touching=True, named=False):
    position = blank(Position)
    begin(position, np.array(lengths, np.int64), np.zeros(0, np.int64), touching, named)
    replay(position, np.array(answers, np.int64).reshape(-1, 3))
    return position


def water_outside(squares):
    return [(square, MISS, UNNAMED) for square in range(100) if square not in squares]
