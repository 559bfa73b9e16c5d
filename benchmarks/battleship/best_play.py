"""The best play that we can compute on a sea small enough to list every layout.

A strategy is a tree of shots and answers, so its mean over all the layouts is exact. Level 0 fires
at the likeliest square. Each level above tries the likeliest few, plays each out at the level below
on every layout that still fits, and takes the best. It shares no code with the engine's shooter.
"""

from itertools import product

import numpy as np

from sinkdrop.engines.bits import ctz
from sinkdrop.engines.jit import inlined, kernel

WIDTHS = (1, 12, 6)
"""How many squares each level tries."""
REMEMBERED = 2**24


def every_layout(rules):
    """Of ships that may touch, on a sea of up to six rows, whose squares fit in one word."""
    fleets = product(*(rules.sea.placements(ship.length) for ship in rules.ships))
    covered = sum(ship.length for ship in rules.ships)
    return [hulls for hulls in fleets if sum(hulls).bit_count() == covered]


def mean_shots(layouts, level):
    rows = np.array([(sum(hulls), *hulls) for hulls in layouts])
    known = np.zeros((REMEMBERED, 2), np.int64)
    return sum(layouts[0]).bit_count() + _misses(rows, 0, level, known) / len(rows)


@kernel
def _misses(layouts, fired, level, known):
    """The total over the layouts. Each is a row: the whole fleet's squares, then each ship's."""
    key = _fingerprint(layouts, fired) + level
    slot = key >> 32 & REMEMBERED - 1 ^ level
    if known[slot, 0] == key:
        return known[slot, 1]
    counts, squares = np.zeros(64, np.int64), 0
    for fleet in layouts[:, 0]:
        squares |= fleet
        unhit = fleet & ~fired
        while unhit:
            counts[ctz(unhit)] += 1
            unhit &= unhit - 1
    if squares == layouts[0, 0]:  # nothing is left in doubt
        return 0
    best, fewest = counts.argmax(), np.inf
    if level and counts[best] < len(layouts):
        for _ in range(WIDTHS[level]):
            square = counts.argmax()
            if not counts[square]:
                break
            misses, counts[square] = len(layouts) - counts[square], 0
            for group in _by_answer(layouts, fired, square):
                misses += _misses(group, fired | 1 << square, level - 1, known)
            if misses < fewest:
                best, fewest = square, misses
    misses = np.count_nonzero(layouts[:, 0] >> best & 1 == 0)
    for group in _by_answer(layouts, fired, best):
        misses += _misses(group, fired | 1 << best, level, known)
    known[slot, 0], known[slot, 1] = key, misses
    return misses


@inlined
def _fingerprint(layouts, fired):
    """The same for two positions that leave the same squares of the same ships to be hit."""
    total = 0
    for at in range(len(layouts)):
        mixed = 1
        for ship in range(1, layouts.shape[1]):
            mixed = (mixed + (layouts[at, ship] & ~fired)) * 0x5851F42D4C957F2D
            mixed = (mixed ^ mixed >> 31) * 0x369DEA0F31A53F85
            mixed ^= mixed >> 29
        total += mixed
    return total


@inlined
def _by_answer(layouts, fired, square):
    """The layouts in groups that answer a shot alike, leaving out any that is alone."""
    ships = layouts.shape[1] - 1
    answers, ends = np.empty(len(layouts), np.int64), np.zeros(ships + 3, np.int64)
    for at in range(len(layouts)):
        answers[at] = layouts[at, 0] >> square & 1
        for ship in range(1, ships + 1):
            if layouts[at, ship] & ~fired == 1 << square:
                answers[at] = 1 + ship
        ends[answers[at] + 1] += 1
    starts, grouped = np.cumsum(ends), np.empty_like(layouts)
    ends = starts.copy()
    for at in range(len(layouts)):
        for column in range(ships + 1):
            grouped[ends[answers[at]], column] = layouts[at, column]
        ends[answers[at]] += 1
    return [grouped[starts[k] : ends[k]] for k in range(ships + 2) if ends[k] - starts[k] > 1]
