"""What the networks read: a survey of the whole position, and the traits of each likely square.

The networks were trained on these figures in this order, each scaled to about 1. Any change here
needs new weights.
"""

from typing import Annotated

import numpy as np

from sinkdrop.engines.battleship.belief import Belief
from sinkdrop.engines.battleship.placements import (
    BELOW,
    FIELD,
    LONGEST,
    PAD,
    PLANE,
    RIGHT,
    SIDE,
    SPAN,
    SQUARES,
    has,
    overlap,
    spread,
)
from sinkdrop.engines.battleship.position import Position
from sinkdrop.engines.bits import popcount
from sinkdrop.engines.jit import float_kernel, inlined
from sinkdrop.engines.structs import Floats, Ints

# Where each figure stands. The first five count the hidden ships of each length.
FOUND_SHIPS, BEST_FOUND, BEST_CHANCE, DOUBT, FOUND_SQUARES, OPEN_SQUARES = range(5, 11)
EARLINESS, APART, NAMED, SHORT_SHIP_HIDDEN, UNHIT = range(11, 16)
CONTEXT = 16  # the figures so far, which the choice of square also sees
SINGLES_FOUND, CERTAINTY, SINGLES_ROOM, BEST_DOUBT = range(CONTEXT, CONTEXT + 4)
LENGTH_FIGURES, FIGURES_EACH = CONTEXT + 4, 7  # then, for each length from 2:
FOUND_OF_LENGTH, PACKING, EXTENT, HUNT, FLAT_HUNT, CROWDING, PEAK = range(FIGURES_EACH)
FIGURES = LENGTH_FIGURES + FIGURES_EACH * (LONGEST - 1)
TINY = np.float32(1e-9)


def _lattices() -> Floats:
    """[length, slope, colour, square]: diagonals that meet every placement of a length once."""
    rows, columns = np.divmod(np.arange(SQUARES), SIDE)
    masks = np.zeros((LONGEST + 1, 2, LONGEST, SPAN), np.float32)
    for length in range(2, LONGEST + 1):
        for slope, diagonal in enumerate((rows + columns, rows - columns + 60)):
            masks[length, slope, diagonal % length, np.arange(SQUARES)] = 1
    return masks


LATTICES = _lattices()


class Survey:
    figures: Annotated[Floats, FIGURES]
    chance: Annotated[Floats, SPAN]
    # By length of hidden ship:
    expected: Annotated[Floats, LONGEST + 1]  # how many there are
    density: Annotated[Floats, LONGEST + 1, FIELD]  # one ship's chance on each square
    peak: Annotated[Floats, LONGEST + 1]
    roots: Annotated[Floats, LONGEST + 1, 2, SPAN]  # the square root and fourth root of density
    lonely: Annotated[Floats, LONGEST + 1, PLANE]  # placements that few others overlap weigh more
    # [length, root, slope, colour]: how long a hunt along each lattice would take, roughly.
    lattices: Annotated[Floats, LONGEST + 1, 2, 2, LONGEST]
    best_lattice: Annotated[Floats, LONGEST + 1, 2]


@float_kernel
def look(position: Position, belief: Belief, survey: Survey) -> None:
    """Fill in a survey."""
    figures = survey.figures
    for figure in range(FIGURES):
        figures[figure] = 0
    for length in range(LONGEST + 1):
        survey.expected[length] = 0
    for s in range(SPAN):
        survey.chance[s] = 0
    unhit = -popcount(position.hits[0]) - popcount(position.hits[1])
    for ship in range(position.ships):
        length = position.lengths[ship]
        unhit += length
        if not position.sunk >> ship & 1:
            survey.expected[length] += belief.unfound[ship]
            at = (
                LENGTH_FIGURES + (length - 2) * FIGURES_EACH + FOUND_OF_LENGTH
                if length > 1
                else SINGLES_FOUND
            )
            figures[at] += 1 - belief.unfound[ship]
            figures[FOUND_SHIPS] += 1 - belief.unfound[ship]
            for s in range(SPAN):
                survey.chance[s] += belief.lies[ship, s]
    for length in range(1, LONGEST + 1):
        figures[length - 1] = survey.expected[length] / (4 if length == 1 else 1)
        if survey.expected[length] > 0:
            _survey_length(belief, survey, length)
    _survey_chances(belief, survey)
    figures[EARLINESS] = 1 - (popcount(position.fired[0]) + popcount(position.fired[1])) / 50
    figures[APART], figures[NAMED] = 1 - position.touching, position.named
    figures[SHORT_SHIP_HIDDEN] = min(survey.expected[2] + survey.expected[1], 1)
    figures[UNHIT] = unhit / 10


@inlined
def _survey_chances(belief: Belief, survey: Survey) -> None:
    found = doubt = open_squares = squared = np.float32(0)
    for s in range(SPAN):
        found += belief.found[s]
        doubt += belief.found[s] * (np.float32(1) - belief.found[s])
        open_squares += np.float32(survey.chance[s] > 0)
        squared += belief.found[s] * belief.found[s]
    best = best_found = np.float32(0)
    for s in range(SQUARES):
        best, best_found = max(best, survey.chance[s]), max(best_found, belief.found[s])
    figures = survey.figures
    figures[BEST_FOUND], figures[BEST_CHANCE], figures[DOUBT] = best_found, best, doubt / 2
    figures[FOUND_SQUARES], figures[OPEN_SQUARES] = found / 3, open_squares / 50
    figures[CERTAINTY] = squared / 2
    figures[SINGLES_ROOM] = survey.expected[1] / (survey.expected[1] + 1) * open_squares / 30
    figures[BEST_DOUBT] = best * (1 - best)


@inlined
def _survey_length(belief: Belief, survey: Survey, length: int) -> None:
    expected, density, lonely = (
        survey.expected[length],
        survey.density[length],
        survey.lonely[length],
    )
    for p in range(PAD, PLANE):
        lonely[p] = belief.hidden[length, p] / expected
    spread(lonely, length, density)
    if length == 1:
        return
    overlap(density, length, lonely)
    packing = crowding = roots = peak = np.float32(0)
    for p in range(PAD, PLANE):
        share = belief.hidden[length, p] / expected
        crowding += share * lonely[p]
        lonely[p] = share / max(lonely[p], share + TINY)
        packing += lonely[p]
    for s in range(SPAN):
        survey.roots[length, 0, s] = np.sqrt(density[s])
        survey.roots[length, 1, s] = np.sqrt(survey.roots[length, 0, s])
        roots += survey.roots[length, 0, s]
    for s in range(SQUARES):
        peak = max(peak, density[s])
    survey.peak[length] = peak
    for root in range(2):
        best = np.float32(np.inf)
        for slope in range(2):
            for colour in range(length):
                cost = np.float32(0)
                for s in range(SPAN):
                    cost += LATTICES[length, slope, colour, s] * survey.roots[length, root, s]
                survey.lattices[length, root, slope, colour] = cost
                best = min(best, cost)
        survey.best_lattice[length, root] = best
    at, present, figures = (
        LENGTH_FIGURES + (length - 2) * FIGURES_EACH,
        min(expected, 1),
        survey.figures,
    )
    figures[at + PACKING] = present * packing / 10
    figures[at + EXTENT] = present * (roots / length) ** 2 / 20
    figures[at + HUNT] = expected * survey.best_lattice[length, 0] ** 2 / 20
    figures[at + FLAT_HUNT] = present * survey.best_lattice[length, 1] / 10
    figures[at + CROWDING] = present * np.sqrt(crowding) * 2
    figures[at + PEAK] = present * np.sqrt(peak) * 2


# The squares worth considering, and the traits by which the network rates each.

SHORTLIST = 0.4  # a square worth less than this share of the best is not considered
# By length, what finding a ship is worth: a short one is slow to turn up by itself.
URGENCY = np.array([0, 2.0, 2.0, 1.0, 0.62, 0.44], np.float32)
MARGIN = 4
WIDE = SIDE + 2 * MARGIN
# Offsets whose eight mirror images each make a ring round a square.
RINGS = np.array([(0, 1), (1, 1), (0, 2), (1, 2), (2, 2), (0, 3), (1, 3), (0, 4)])
NEAR_RINGS = 4

# Where each trait stands in a square's row. The network was trained on this order.
WORTH, FOUND, CHANCE, HUNTING, SINKS, SHORT_SHIP = range(6)
LENGTH_TRAITS, TRAITS_EACH = 6, 5  # then, for each length of hidden ship from 2:
DENSITY, LONELY, CUTS_STRETCH, OFF_LATTICE = range(4)  # the last of them for both roots
LOPSIDED = LENGTH_TRAITS + TRAITS_EACH * (LONGEST - 1)  # ships here would mostly lie one way
SHORTEST_AROUND = LOPSIDED + 1  # for each ring
HUNTING_AROUND = SHORTEST_AROUND + len(RINGS)  # for each near ring
FOUND_BESIDE = HUNTING_AROUND + NEAR_RINGS
TRAITS = FOUND_BESIDE + 1

SHORTEST_MAP, HUNTING_MAP, FOUND_MAP = range(3)


class Candidates:
    count: int
    squares: Annotated[Ints, SQUARES]
    traits: Annotated[Floats, SQUARES, TRAITS]
    ratings: Annotated[Floats, SQUARES]
    hunting: Annotated[Floats, SPAN]  # what a shot does toward finding the hidden ships
    worth: Annotated[Floats, SPAN]  # that, and its chance on the ships already found
    # Working space:
    lonely: Annotated[Floats, LONGEST + 1, FIELD]
    maps: Annotated[Floats, 3, WIDE * WIDE]  # padded by the margin
    runs: Annotated[Ints, 4, SQUARES]  # open squares in a row to the left, right, above, below


@float_kernel
def shortlist(position: Position, belief: Belief, survey: Survey, candidates: Candidates) -> None:
    """Fill in everything but the ratings."""
    shortest = int(np.int64(0))  # a literal would compile _draw_maps twice
    for s in range(SPAN):
        candidates.hunting[s] = 0
    for length in range(LONGEST, 0, -1):
        if survey.expected[length] > 0:
            urgency = URGENCY[length] * survey.expected[length]
            for s in range(SPAN):
                candidates.hunting[s] += urgency * survey.density[length, s]
            if length > 1:
                spread(survey.lonely[length], length, candidates.lonely[length])
                shortest = length if survey.expected[length] > 0.2 else shortest
    best = best_hunting = TINY
    for s in range(SQUARES):
        worth = belief.found[s] + candidates.hunting[s]
        candidates.worth[s] = -1 if has(position.fired, s) else worth
        best = max(best, candidates.worth[s])
        best_hunting = max(best_hunting, candidates.hunting[s])
    _draw_maps(belief, survey, candidates, shortest, best_hunting)
    candidates.count = 0
    for s in range(SQUARES):
        if candidates.worth[s] >= SHORTLIST * (best - TINY):
            traits = candidates.traits[candidates.count]
            candidates.squares[candidates.count] = s
            candidates.count += 1
            traits[WORTH], traits[FOUND] = candidates.worth[s] / best, belief.found[s]
            traits[CHANCE], traits[HUNTING] = survey.chance[s], candidates.hunting[s] / best_hunting
            traits[SINKS] = traits[SHORT_SHIP] = 0
            for ship in range(position.ships):
                traits[SINKS] += belief.sinks[ship, s]
                traits[SHORT_SHIP] += belief.lies[ship, s] * (position.lengths[ship] == 2)
            _describe_lengths(survey, candidates, s, traits)
            _describe_surroundings(candidates, s, traits)


@inlined
def _draw_maps(
    belief: Belief, survey: Survey, candidates: Candidates, shortest: int, best_hunting: np.float32
) -> None:
    key = np.float32(1 / np.sqrt(survey.peak[shortest]) if shortest else 0)
    runs, hunting = candidates.runs, candidates.hunting
    for line in range(SIDE):
        left = right = above = below = 0
        for along in range(SIDE):
            s, at = SIDE * line + along, WIDE * (line + MARGIN) + along + MARGIN
            candidates.maps[SHORTEST_MAP, at] = key * survey.roots[shortest, 0, s]
            candidates.maps[HUNTING_MAP, at] = hunting[s] / best_hunting
            candidates.maps[FOUND_MAP, at] = belief.found[s]
            t = SIDE * along + line
            runs[0, s], runs[1, 99 - s], runs[2, t], runs[3, 99 - t] = left, right, above, below
            left, right = (left + 1) * (hunting[s] > 0), (right + 1) * (hunting[99 - s] > 0)
            above, below = (above + 1) * (hunting[t] > 0), (below + 1) * (hunting[99 - t] > 0)


def _cuts() -> Floats:
    """[length, before, after]: whether a shot lowers the shots needed to clear its stretch."""
    length, before, after = np.ogrid[: LONGEST + 1, :SIDE, :SIDE]
    spare = before % np.maximum(length, 1) + after % np.maximum(length, 1)
    return np.asarray((spare + 1 >= length) / 2, np.float32)


CUTS = _cuts()
# [length - 1, square, slope]: the lattices that a square lies on.
COLOURS = np.array(
    [
        [((s // SIDE + s % SIDE) % n, (s // SIDE - s % SIDE + 60) % n) for s in range(SQUARES)]
        for n in range(1, LONGEST + 1)
    ],
    np.uint8,
)


@inlined
def _describe_lengths(survey: Survey, candidates: Candidates, s: int, traits: Floats) -> None:
    runs = candidates.runs
    traits[LOPSIDED] = 0
    for length in range(2, LONGEST + 1):
        at = LENGTH_TRAITS + TRAITS_EACH * (length - 2)
        present = min(survey.expected[length], np.float32(1))
        if present == 0:
            for trait in range(TRAITS_EACH):
                traits[at + trait] = 0
            continue
        density = survey.density[length]
        traits[at + DENSITY] = present * density[s] / survey.peak[length]
        traits[at + LONELY] = present * candidates.lonely[length, s]
        cuts = CUTS[length, runs[0, s], runs[1, s]] + CUTS[length, runs[2, s], runs[3, s]]
        traits[at + CUTS_STRETCH] = present * cuts
        for root in range(2):
            rising = survey.lattices[length, root, 0, COLOURS[length - 1, s, 0]]
            falling = survey.lattices[length, root, 1, COLOURS[length - 1, s, 1]]
            behind = min(rising, falling) - survey.best_lattice[length, root]
            scale = behind + np.float32(0.3 + 0.7 * root)
            traits[at + OFF_LATTICE + root] = present * behind / scale
        lean = abs(density[BELOW + s] - density[RIGHT + s])
        traits[LOPSIDED] += present * lean / survey.peak[length]


@inlined
def _ring(grid: Floats, at: int, ring: int) -> np.float32:
    a, b = RINGS[ring, 0], RINGS[ring, 1]
    total: np.float32 = np.float32(0)
    for offset in (WIDE * a + b, WIDE * a - b, WIDE * b + a, WIDE * b - a):
        total += grid[np.uint64(at + offset)] + grid[np.uint64(at - offset)]
    return total / np.float32(4)


@inlined
def _describe_surroundings(candidates: Candidates, s: int, traits: Floats) -> None:
    at = WIDE * (s // SIDE + MARGIN) + s % SIDE + MARGIN
    for ring in range(len(RINGS)):
        traits[SHORTEST_AROUND + ring] = _ring(candidates.maps[SHORTEST_MAP], at, ring)
    for ring in range(NEAR_RINGS):
        traits[HUNTING_AROUND + ring] = _ring(candidates.maps[HUNTING_MAP], at, ring)
    traits[FOUND_BESIDE] = _ring(candidates.maps[FOUND_MAP], at, 0)
