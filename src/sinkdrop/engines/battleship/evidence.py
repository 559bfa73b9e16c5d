"""From what a view shows of an ocean to a position."""

from collections.abc import Iterable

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
from sinkdrop.engines.battleship.structs import blank
from sinkdrop.games import Event
from sinkdrop.games.battleship.grid import INDEX
from sinkdrop.games.battleship.rules import Battleship
from sinkdrop.games.battleship.view import OceanView

Answer = tuple[int, int, int]
"""A square, what was learned of it, and the ship named."""

_KINDS = {"miss": MISS, "hit": HIT, "sunk": SUNK}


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


def position_after(rules: Battleship, answers: list[Answer]) -> Position:
    position = blank(Position)
    lengths = np.array([ship.length for ship in rules.ships], np.int64)
    begin(position, lengths, rules.touching, rules.announce == "hit")
    replay(position, np.array(answers, np.int64).reshape(-1, 3))
    return position


def known_of(rules: Battleship, ocean: OceanView) -> list[Answer]:
    """All that the seat firing at an ocean has learned of it."""
    return answers_to(rules, ocean.shots) + findings(ocean.scanned, ocean.detected)
