"""Counting the fleets that fit a position.

Partial layouts are grown one ship at a time. Ships are placed on the lowest known ship square that
is still bare, so each layout is reached once. When a generation outgrows its room it is thinned at
random, and the survivors carry the weight of the rest: counts stay unbiased, and are exact if
nothing was ever thinned. The last three ships are counted by sums over the grid.
"""

from typing import Annotated, NamedTuple

import numpy as np

from sinkdrop.engines.battleship.placements import (
    COVERS,
    FIELD,
    MOST_SHIPS,
    PAD,
    PLACEMENTS,
    PLANE,
    SQUARES,
    SQUARES_OF,
    WORDS,
    fill,
    overlap,
    spread,
    through,
)
from sinkdrop.engines.battleship.position import Position, avoiding, size
from sinkdrop.engines.bits import ctz, popcount
from sinkdrop.engines.jit import float_kernel, inlined
from sinkdrop.engines.structs import Doubles, Floats, Ints, Records, layout

ROOM = 30_000
"""The most partial layouts held at once, which bounds the time that a count takes."""
MOST_ROOM = 500_000
PROMISE_PER_SQUARE = 5.0  # about how much rarer a layout gets for each square it must cover


class Count(NamedTuple):
    layouts: float
    """How many fleets fit. Ships of one length are told apart."""
    exact: bool
    """False if the figures are estimates from a sample."""
    placements: Doubles
    """[ship, placement]: the chance that the ship lies there."""
    chances: Doubles
    """[square]: the chance that a ship lies on it."""


def count(position: Position, room: int = ROOM, seed: int = 0) -> Count:
    """Count the fleets that fit a position, and how often each square holds a ship."""
    tallies = np.zeros((position.ships, PLACEMENTS))
    layouts, exact = _tally(position, room, seed, tallies)
    if not layouts and not exact and room < MOST_ROOM:  # the whole sample ran into dead ends
        return count(position, 4 * room, seed + 1)
    tallies /= layouts or 1
    under = COVERS[position.lengths[: position.ships], :, :SQUARES]
    chances = np.einsum("sp,spq->q", tallies, under)
    return Count(layouts, exact, tallies, np.minimum(chances, 1))


@float_kernel
def _tally(position: Position, room: int, seed: int, tallies: Doubles) -> tuple[float, bool]:
    """Add up the layouts for each placement of each ship. Returns them all, and if it is exact."""
    partials, exact = grow(position, 3 if position.touching else 1, room, seed)
    planes, fields = np.zeros((14, PLANE), np.float32), np.zeros((5, FIELD), np.float32)
    ships, lengths = np.zeros(3, np.int64), np.ones(3, np.int64)
    sizes = np.ones(3, np.float32)
    total = 0.0
    for index in range(len(partials)):
        partial = partials[index]
        free, waiting = popcount(partial.free), partial.free
        for slot in range(3 if free > 1 else 1):
            # A missing ship stands in as one with a single placement that overlaps nothing.
            options = (0, 0, 0, 0)
            sizes[slot] = 1
            if waiting:
                ships[slot] = ctz(waiting)
                waiting &= waiting - 1
                lengths[slot] = position.lengths[ships[slot]]
                options = avoiding(position, ships[slot], partial.low, partial.high)
                sizes[slot] = size(options)
            fill(planes[slot], options)
        if free > 1:
            _count_trio(planes, fields, lengths, sizes)
        ways = 1.0
        for slot in range(free):
            ways = 0.0
            for placement in range(PLACEMENTS):
                ways += planes[slot, PAD + placement]
                tallies[ships[slot], placement] += partial.weight * planes[slot, PAD + placement]
        for ship in range(position.ships):
            if not (partial.free | position.settled) >> ship & 1:
                tallies[ship, partial.places[ship]] += partial.weight * ways
        total += partial.weight * ways
    for ship in range(position.ships):
        for word in range(WORDS):
            if position.settled >> ship & 1 and position.options[ship, word]:
                tallies[ship, 64 * word + ctz(position.options[ship, word])] = total
    return total, exact


@inlined
def _count_trio(planes: Floats, fields: Floats, lengths: Records, sizes: Floats) -> None:
    """Weight each placement in planes 0 to 2 by the ways to fit the other two ships around it.

    This is inclusion and exclusion over the three pairs. Three ships that overlap in pairs all
    share a square, so even the last term is a sum over the grid. Every figure is a whole number
    far below 2**24, so single precision is exact.
    """
    for a in range(3):
        spread(planes[a], lengths[a], fields[a])
    for a in range(3):  # planes[3 + 3 * a + b]: how many placements of b overlap each one of a
        for b in range(3):
            if a != b:
                overlap(fields[b], lengths[a], planes[3 + 3 * a + b])
    for a in range(3):
        b, c = (a + 1) % 3, (a + 2) % 3
        clashes = np.float32(0)
        for side in range(2):
            near, far = (c, b) if side else (b, c)
            clashes = np.float32(0)
            for p in range(PAD, PLANE):
                planes[12, p] = planes[near, p] * planes[3 + 3 * near + far, p]
                clashes += planes[12, p]
            spread(planes[12], lengths[near], fields[3 + side])
        for f in range(FIELD):
            fields[3, f] += fields[4, f] - fields[b, f] * fields[c, f]
        overlap(fields[3], lengths[a], planes[13])
        size_b, size_c = sizes[b], sizes[c]
        for p in range(PAD, PLANE):
            apart = (size_b - planes[3 + 3 * a + b, p]) * (size_c - planes[3 + 3 * a + c, p])
            planes[3 + 4 * a, p] = apart - clashes + planes[13, p]
    for a in range(3):
        for p in range(PAD, PLANE):
            planes[a, p] *= planes[3 + 4 * a, p]


# Growing the partial layouts.


class Partial:
    weight: float
    promise: float  # a guess at the layouts that it leads to, which guides thinning
    free: int  # a bit for each ship not yet placed
    low: int  # the squares under the ships placed here, in two words
    high: int
    places: Annotated[Ints, MOST_SHIPS]


PARTIAL = layout(Partial)


@inlined
def scramble(seed: int, salt: int) -> float:
    """A repeatable number that is uniform strictly between 0 and 1."""
    mixed = (seed + salt * 0x2545F4914F6CDD1D) * 0x5851F42D4C957F2D
    mixed = (mixed ^ mixed >> 31) * 0x369DEA0F31A53F85
    mixed = (mixed ^ mixed >> 29) * 0x2545F4914F6CDD1D
    return ((mixed >> 24 & 0xFFFFFFFFFF) + 0.5) / 2.0**40


@float_kernel
def grow(position: Position, leave: int, room: int, seed: int) -> tuple[Records, bool]:
    """The partials that cover every known ship square and leave at most `leave` ships free.

    The flag is true if they are all there are, and false if they are a weighted sample.
    """
    parents, children = np.empty(room + 2, PARTIAL), np.empty(room + 2, PARTIAL)
    choices = np.empty(MOST_SHIPS)
    root = parents[0]
    root.weight, root.promise, root.low, root.high = 1.0, 1.0, 0, 0
    root.free = (1 << position.ships) - 1 & ~position.settled
    count = 1
    for ship in range(position.ships):
        choices[ship] = size(avoiding(position, ship, root.low, root.high))
        if choices[ship] == 0:
            count = 0
    exact = True
    for generation in range(position.ships):
        unfinished = False
        for index in range(count):
            unfinished |= not _finished(position, parents[index], leave)
        if not unfinished:
            break
        # The first pass keeps everything. If that overflows, the second keeps a share.
        quota = 0.0
        for _ in range(2):
            credit = scramble(seed, generation)
            born, promise = _breed(
                position, parents[:count], children, choices, leave, quota, credit
            )
            if born <= room or quota > 0:
                break
            quota, exact = promise / room, False
        parents, children, count = children, parents, min(born, room + 2)
    return parents[:count], exact


@inlined
def _bare(position: Position, partial: Partial) -> tuple[int, int]:
    low = position.occupied[0] & ~position.explained[0] & ~partial.low
    return low, position.occupied[1] & ~position.explained[1] & ~partial.high


@inlined
def _finished(position: Position, partial: Partial, leave: int) -> bool:
    low, high = _bare(position, partial)
    return not low | high and popcount(partial.free) <= leave


@inlined
def _thin(promise: float, quota: float, credit: float) -> tuple[float, float]:
    """Systematic resampling: the factor on a child's weight (0 to drop it), and the new credit."""
    if promise >= quota:
        return 1.0, credit
    credit += promise / quota
    return (quota / promise, credit - 1) if credit >= 1 else (0.0, credit)


@inlined
def _breed(
    position: Position,
    parents: Records,
    children: Records,
    choices: Records,
    leave: int,
    quota: float,
    credit: float,
) -> tuple[int, float]:
    """Write the next generation, as far as it fits. Returns its size and total promise."""
    born, total = 0, 0.0
    for index in range(len(parents)):
        parent = parents[index]
        if _finished(position, parent, leave):
            total += parent.promise
            factor, credit = _thin(parent.promise, quota, credit)
            if factor and born < len(children):
                children[born] = parent
                children[born].weight *= factor
                children[born].promise *= factor
            born += factor > 0
            continue
        low, high = _bare(position, parent)
        square = ctz(low) if low else 64 + ctz(high)
        reach = 0
        for ship in range(position.ships):
            reach += position.lengths[ship] * (parent.free >> ship & 1)
        ships = parent.free if low | high else parent.free & -parent.free
        while ships:
            ship = ctz(ships)
            ships &= ships - 1
            length = position.lengths[ship]
            options = avoiding(position, ship, parent.low, parent.high)
            for word in range(WORDS):
                bits = options[word] & (through(length, square, word) if low | high else -1)
                while bits:
                    placement = 64 * word + ctz(bits)
                    bits &= bits - 1
                    under = SQUARES_OF[length, placement]
                    if popcount(low & ~under[0]) + popcount(high & ~under[1]) > reach - length:
                        continue
                    covered = popcount(low & under[0]) + popcount(high & under[1])
                    promise = parent.promise / choices[ship] * PROMISE_PER_SQUARE**covered
                    total += promise
                    factor, credit = _thin(promise, quota, credit)
                    if factor and born < len(children):
                        children[born] = parent
                        child = children[born]
                        child.weight, child.promise = parent.weight * factor, promise * factor
                        child.free &= ~(1 << ship)
                        child.low |= under[0]
                        child.high |= under[1]
                        child.places[ship] = placement
                    born += factor > 0
    return born, total
