"""What a shooter knows, kept as the placements still open to each ship.

Every answer, and the order of answers, limits each ship separately. Only two conditions tie the
ships together: they keep apart, and between them they cover every square known to hold a ship.

Land, which is the islands and the grid beyond a small sea's edge, counts as fired at and missed.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated

import numpy as np

from sinkdrop.engines.battleship.placements import (
    BLOCKED,
    EVERY,
    MOST_SHIPS,
    SQUARES_OF,
    WORDS,
    add,
    through,
)
from sinkdrop.engines.bits import ctz, popcount
from sinkdrop.engines.jit import inlined, kernel
from sinkdrop.engines.structs import Ints, blank, layout
from sinkdrop.games import Event
from sinkdrop.games.battleship.grid import INDEX, squares_in
from sinkdrop.games.battleship.rules import Battleship
from sinkdrop.games.battleship.view import OceanView

MISS, HIT, SUNK, SEEN_WATER, SEEN_SHIP = range(5)
"""The kinds of answer: three to a shot, two to radar."""
UNNAMED = -1


Answer = tuple[int, int, int]
"""A square, what was learned of it, and the ship named."""

_KINDS = {"miss": MISS, "hit": HIT, "sunk": SUNK}


class Position:
    ships: int
    touching: int
    named: int  # every hit names its ship
    land: int  # how many of the squares fired at are land
    sunk: int  # a bit for each ship
    settled: int  # a bit for each ship with one placement left, which the others then avoid
    lengths: Annotated[Ints, MOST_SHIPS]
    options: Annotated[Ints, MOST_SHIPS, WORDS]
    fired: Annotated[Ints, 2]
    hits: Annotated[Ints, 2]
    occupied: Annotated[Ints, 2]  # hit, or seen by radar
    explained: Annotated[Ints, 2]  # under a settled ship


POSITION = layout(Position)


def answers_to(rules: Battleship, shots: Iterable[Event]) -> list[Answer]:
    """The answers among some events."""
    ships: dict[str | None, int] = {ship.name: at for at, ship in enumerate(rules.ships)}
    return [
        (INDEX[shot.square], _KINDS[shot.kind], ships.get(shot.ship, UNNAMED))
        for shot in shots
        if shot.square and shot.kind in _KINDS
    ]


def findings(scanned: Iterable[str], detected: tuple[str, ...]) -> list[Answer]:
    """What a radar sweep tells."""
    return [(INDEX[s], SEEN_SHIP if s in detected else SEEN_WATER, UNNAMED) for s in scanned]


def known_of(rules: Battleship, ocean: OceanView) -> list[Answer]:
    """All that the seat firing at an ocean has learned of it."""
    return answers_to(rules, ocean.shots) + findings(ocean.scanned, ocean.detected)


def position_after(rules: Battleship, answers: list[Answer]) -> Position:
    position = blank(Position)
    lengths = np.array([ship.length for ship in rules.ships], np.int64)
    begin(position, lengths, _squares_of(rules.sea.land), rules.touching, rules.announce == "hit")
    replay(position, np.array(answers, np.int64).reshape(-1, 3))
    return position


@lru_cache(maxsize=256)
def _squares_of(land: int) -> Ints:
    return np.fromiter(squares_in(land), np.int64)


@kernel
def begin(position: Position, lengths: Ints, land: Ints, touching: bool, named: bool) -> None:
    """Set a position to an empty sea, which is the grid without the squares in `land`."""
    position.ships = len(lengths)
    position.touching = touching
    position.named = named
    position.land = len(land)
    position.sunk = position.settled = 0
    for half in range(2):
        position.fired[half] = position.hits[half] = 0
        position.occupied[half] = position.explained[half] = 0
    for ship in range(len(lengths)):
        position.lengths[ship] = lengths[ship]
        for word in range(WORDS):
            position.options[ship, word] = EVERY[lengths[ship], word]
            for square in land:
                position.options[ship, word] &= ~through(lengths[ship], square, word)
    for square in land:
        add(position.fired, square)
    _settle(position)


@kernel
def observe(position: Position, square: int, answer: int, owner: int) -> None:
    """Take in one answer. `owner` is the ship that it names, or UNNAMED."""
    water = answer in (MISS, SEEN_WATER)
    if answer <= SUNK:
        add(position.fired, square)
    if not water:
        add(position.occupied, square)
    if answer in (HIT, SUNK):
        add(position.hits, square)
    if answer == SUNK:
        position.sunk |= 1 << owner
    for ship in range(position.ships):
        length = position.lengths[ship]
        for word in range(WORDS):
            on = through(length, square, word)
            if water:
                position.options[ship, word] &= ~on
                continue
            elsewhere = ~BLOCKED[position.touching, length, square, word]
            on &= position.options[ship, word]
            if answer != SEEN_SHIP:
                whole = _wholly_hit(position, length, word, on)
                on = whole if answer == SUNK else on & ~whole
            position.options[ship, word] &= (
                on | elsewhere if owner == UNNAMED else on if owner == ship else elsewhere
            )
    _settle(position)


@kernel
def replay(position: Position, answers: Ints) -> None:
    """Take in rows of (square, answer, owner), in the order they were learned."""
    for row in range(len(answers)):
        observe(position, answers[row, 0], answers[row, 1], answers[row, 2])


@kernel
def mark_fired(position: Position, square: int) -> None:
    """Take in a shot of a salvo, whose answer is still to come."""
    add(position.fired, square)


@inlined
def shots_fired(position: Position) -> int:
    return popcount(position.fired[0]) + popcount(position.fired[1]) - position.land


@inlined
def _wholly_hit(position: Position, length: int, word: int, bits: int) -> int:
    whole = 0
    while bits:
        placement = 64 * word + ctz(bits)
        low = SQUARES_OF[length, placement, 0] & ~position.hits[0]
        if not low | SQUARES_OF[length, placement, 1] & ~position.hits[1]:
            whole |= bits & -bits
        bits &= bits - 1
    return whole


@inlined
def _settle(position: Position) -> None:
    ship = 0
    while ship < position.ships:
        count = placement = 0
        for word in range(WORDS):
            if position.options[ship, word]:
                count += popcount(position.options[ship, word])
                placement = 64 * word + ctz(position.options[ship, word])
        if count != 1 or position.settled >> ship & 1:
            ship += 1
            continue
        position.settled |= 1 << ship
        low = SQUARES_OF[position.lengths[ship], placement, 0]
        high = SQUARES_OF[position.lengths[ship], placement, 1]
        position.explained[0] |= low
        position.explained[1] |= high
        for other in range(position.ships):
            if other != ship:
                left = avoiding(position, other, low, high)
                for word in range(WORDS):
                    position.options[other, word] = left[word]
        ship = 0


@kernel
def avoiding(position: Position, ship: int, low: int, high: int) -> tuple[int, int, int, int]:
    """A ship's options once other ships lie on a set of squares."""
    blocked = BLOCKED[position.touching, position.lengths[ship]]
    a, b = position.options[ship, 0], position.options[ship, 1]
    c, d = position.options[ship, 2], position.options[ship, 3]
    while low | high:
        if low:
            square = ctz(low)
            low &= low - 1
        else:
            square = 64 + ctz(high)
            high &= high - 1
        a, b = a & ~blocked[square, 0], b & ~blocked[square, 1]
        c, d = c & ~blocked[square, 2], d & ~blocked[square, 3]
    return a, b, c, d


@inlined
def size(options: tuple[int, int, int, int]) -> int:
    """How many placements a set holds."""
    return popcount(options[0]) + popcount(options[1]) + popcount(options[2]) + popcount(options[3])
