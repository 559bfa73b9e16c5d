"""A quick estimate of where each ship lies, for the shooter.

Ships on known squares are enumerated. The rest, the hidden ships, are corrected for overlap a
pair at a time. With two ships unsettled, and touching allowed, the result is exact.
"""

from typing import Annotated

import numpy as np

from sinkdrop.engines.battleship.counter import grow
from sinkdrop.engines.battleship.placements import (
    ACROSS,
    BELOW,
    FIELD,
    LONGEST,
    MOST_SHIPS,
    PAD,
    PLACEMENTS,
    PLANE,
    RIGHT,
    SIDE,
    SPAN,
    SQUARES_OF,
    WORDS,
    fill,
    has,
    overlap,
    spread,
    stride,
)
from sinkdrop.engines.battleship.position import Position, avoiding, size
from sinkdrop.engines.bits import ctz, popcount
from sinkdrop.engines.jit import float_kernel, inlined
from sinkdrop.engines.structs import Doubles, Floats, Records

FLOOR = np.float32(1e-3)  # an estimate never rules a placement out altogether
ROOMS = (96, 4_000, 300_000)  # partial layouts; a larger sample if all were dead ends


class Belief:
    prior: Annotated[Floats, LONGEST + 1, PLACEMENTS]  # the one input: relative weights
    found: Annotated[Floats, SPAN]  # the chance of a ship that lies on a known square
    lies: Annotated[Floats, MOST_SHIPS, SPAN]  # each ship's chance on each square
    sinks: Annotated[Floats, MOST_SHIPS, SPAN]  # the chance that a shot there sinks it
    unfound: Annotated[Doubles, MOST_SHIPS]  # the chance that it lies on no known square
    hidden: Annotated[Floats, LONGEST + 1, PLANE]  # by length, where the unfound ships lie
    # Working space:
    planes: Annotated[Floats, MOST_SHIPS + 1, PLANE]
    fields: Annotated[Floats, MOST_SHIPS + 1, FIELD]
    rivals: Annotated[Floats, MOST_SHIPS, FIELD]  # the found ships, given that this one is hidden
    typical: Annotated[Doubles, MOST_SHIPS]
    apart: Annotated[Doubles, MOST_SHIPS, MOST_SHIPS]
    together: Annotated[Doubles, MOST_SHIPS, MOST_SHIPS]


@float_kernel
def believe(position: Position, belief: Belief) -> bool:
    """Fill in a belief. False if no fleet fits the position."""
    roaming = _roam(position, belief)
    for room in ROOMS:
        partials, exact = grow(position, position.ships, room, position.fired[0] + room)
        total = _weigh(position, belief, partials)
        if total > 0:
            _clear(position, belief, roaming)
            _place_found(position, belief, partials, total)
            _place_hidden(position, belief, roaming)
            return True
        if exact:
            break
    return False


@inlined
def _roam(position: Position, belief: Belief) -> int:
    """Spread each ship over its placements clear of known squares. Returns those that have any."""
    low = position.occupied[0] & ~position.explained[0]
    high = position.occupied[1] & ~position.explained[1]
    roaming = 0
    for ship in range(position.ships):
        if position.settled >> ship & 1:
            continue
        options = avoiding(position, ship, low, high)
        if not size(options):
            continue
        length, plane = position.lengths[ship], belief.planes[ship]
        fill(plane, options)
        mass = np.float32(0)
        for p in range(PLACEMENTS):
            plane[PAD + p] *= belief.prior[length, p]
            mass += plane[PAD + p]
        for p in range(PAD, PLANE):
            plane[p] /= mass
        belief.typical[ship] = mass / size(options)
        spread(plane, length, belief.fields[ship])
        for other in range(ship):
            if roaming >> other & 1:
                clash = _clash(belief.fields[ship], belief.fields[other])
                belief.apart[ship, other] = max(1 - clash, FLOOR)
        roaming |= 1 << ship
    return roaming


@inlined
def _clash(a: Floats, b: Floats) -> np.float32:
    total = np.float32(0)
    for s in range(SPAN):
        total += a[s] * b[s] - a[BELOW + s] * b[BELOW + s] - a[RIGHT + s] * b[RIGHT + s]
    return total


@inlined
def _weigh(position: Position, belief: Belief, partials: Records) -> float:
    """Weight each partial by its prior and the room that it leaves the hidden ships."""
    total = 0.0
    for index in range(len(partials)):
        partial = partials[index]
        for ship in range(position.ships):
            if partial.free >> ship & 1:
                ways = size(avoiding(position, ship, partial.low, partial.high))
                partial.weight *= ways * belief.typical[ship]
                for other in range(ship):
                    if partial.free >> other & 1:
                        partial.weight *= belief.apart[ship, other]
            elif not position.settled >> ship & 1:
                partial.weight *= belief.prior[position.lengths[ship], partial.places[ship]]
        total += partial.weight
    return total


@inlined
def _clear(position: Position, belief: Belief, roaming: int) -> None:
    for s in range(SPAN):
        belief.found[s] = 0
    for ship in range(position.ships):
        belief.unfound[ship] = 0
        for s in range(SPAN):
            belief.lies[ship, s] = belief.sinks[ship, s] = 0
        for other in range(position.ships):
            belief.together[ship, other] = 0
        if roaming >> ship & 1:
            for f in range(FIELD):
                belief.rivals[ship, f] = 0


@inlined
def _place_found(position: Position, belief: Belief, partials: Records, total: float) -> None:
    for index in range(len(partials)):
        partial = partials[index]
        weight = partial.weight / total
        for ship in range(position.ships):
            if partial.free >> ship & 1:
                belief.unfound[ship] += weight
                for other in range(position.ships):
                    belief.together[ship, other] += weight * (partial.free >> other & 1)
            elif not position.settled >> ship & 1:
                _lay(position, belief, ship, partial.places[ship], weight, partial.free)
            elif not position.sunk >> ship & 1:
                for word in range(WORDS):
                    if position.options[ship, word]:
                        placement = 64 * word + ctz(position.options[ship, word])
                        _lay(position, belief, ship, placement, weight, partial.free)


@float_kernel
def _lay(
    position: Position, belief: Belief, ship: int, placement: int, weight: float, free: int
) -> None:
    length, step = position.lengths[ship], stride(placement)
    unhit = popcount(SQUARES_OF[length, placement, 0] & ~position.hits[0])
    unhit += popcount(SQUARES_OF[length, placement, 1] & ~position.hits[1])
    joints = BELOW if step == SIDE else RIGHT
    for along in range(length):
        square = placement % ACROSS + along * step
        if not has(position.hits, square):
            belief.found[square] += weight
            belief.lies[ship, square] += weight
            belief.sinks[ship, square] += weight * (unhit == 1)
        others = free
        while others:
            belief.rivals[ctz(others), square] += weight
            belief.rivals[ctz(others), joints + square] += weight * (along < length - 1)
            others &= others - 1


@inlined
def _place_hidden(position: Position, belief: Belief, roaming: int) -> None:
    for length in range(LONGEST + 1):
        for p in range(PAD, PLANE):
            belief.hidden[length, p] = 0
    clash, field = belief.planes[MOST_SHIPS], belief.fields[MOST_SHIPS]
    for ship in range(position.ships):
        if not roaming >> ship & 1 or belief.unfound[ship] < 1e-9:
            belief.unfound[ship] = 0
            continue
        length, plane = position.lengths[ship], belief.planes[ship]
        for other in range(position.ships):
            if roaming >> other & 1:
                itself = other == ship  # its own turn stands for the found ships
                overlap(belief.rivals[ship] if itself else belief.fields[other], length, clash)
                share = np.float32(
                    (1.0 if itself else belief.together[ship, other]) / belief.unfound[ship]
                )
                for p in range(PAD, PLANE):
                    plane[p] *= max(np.float32(1) - share * clash[p], FLOOR)
        mass = np.float32(0)
        for p in range(PAD, PLANE):
            mass += plane[p]
        scale = np.float32(belief.unfound[ship] / mass)
        for p in range(PAD, PLANE):
            plane[p] *= scale
            belief.hidden[length, p] += plane[p]
        spread(plane, length, field)
        alone = np.float32(length == 1)
        for s in range(SPAN):
            belief.lies[ship, s] += field[s]
            belief.sinks[ship, s] += alone * field[s]
