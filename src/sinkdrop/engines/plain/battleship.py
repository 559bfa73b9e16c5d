"""Battleship with no kernel: what follows from the answers so far, and where ships can still lie.

`rate_moves` favours the squares where the ships afloat have the most ways to lie. It picks only
from the view's legal moves, and has a move even if no fleet fits the answers, as might happen under
a rule or a commander that it has never met.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from sinkdrop.games.battleship.commanders import COMMANDERS
from sinkdrop.games.battleship.grid import (
    INDEX,
    NAMES,
    halo,
    mask_of,
    pattern,
    placements,
    squares_in,
)
from sinkdrop.games.battleship.rules import Battleship
from sinkdrop.games.battleship.view import BattleshipView, OceanView

_BESIDE = [pattern(square, ((0, 1), (1, 0), (0, -1), (-1, 0))) for square in INDEX.values()]
_BITS = {name: 1 << square for name, square in INDEX.items()}


_ON_A_HIT = 30
"""How many times likelier a placement is for each known piece of ship that it explains."""


class Deductions(NamedTuple):
    """What a careful player would mark on the grid that they fire at. Squares are bit masks."""

    untried: int
    possible: int
    """Untried squares that are not known to be water."""
    aimed: int
    """Salvo shots that await their answer."""
    wounds: int
    """Hits that may belong to a ship afloat."""
    spotted: int
    """Untried squares where radar saw a ship."""
    lengths: tuple[int, ...]
    """Of the ships afloat."""


def mask_named(names: Iterable[str]) -> int:
    return mask_of(map(INDEX.__getitem__, names))


def beside(squares: int) -> int:
    """The squares that share a side with any of these."""
    found = 0
    for square in squares_in(squares):
        found |= _BESIDE[square]
    return found


def deduce(rules: Battleship, ocean: OceanView) -> Deductions:
    answers = dict.fromkeys(("miss", "hit", "sunk"), 0)
    for shot in ocean.shots:
        if shot.square and shot.kind in answers:
            answers[shot.kind] |= _BITS[shot.square]
    aimed, detected = mask_named(ocean.aimed), mask_named(ocean.detected)
    struck = answers["hit"] | answers["sunk"]
    untried = rules.sea.water & ~(answers["miss"] | struck | aimed)
    water = mask_named(ocean.clear) | mask_named(ocean.scanned) & ~detected
    if not rules.touching:  # ships are straight, so one at a corner of a hit would be another
        for square in squares_in(struck | detected):
            water |= halo(1 << square) & ~_BESIDE[square] & ~(1 << square)
    sunk = [ship for ship in ocean.ships if ship.status == "sunk"]
    wounds = answers["hit"] & ~mask_named(square for ship in sunk for square in ship.squares)
    if struck.bit_count() == sum(ship.length for ship in sunk):
        wounds = 0
    lengths = tuple(ship.length for ship in ocean.ships if ship.status != "sunk")
    return Deductions(untried, untried & ~water, aimed, wounds, untried & detected, lengths)


@cache
def _hulls(length: int) -> list[tuple[int, tuple[int, ...]]]:
    return [(hull, tuple(squares_in(hull))) for hull in placements(length)]


def _density(known: Deductions) -> list[float]:
    """For each square, how promising a shot is, from 0 to 1. It ranks; it is not a chance."""
    ships_seen = known.wounds | known.spotted
    closed = ~(known.possible | known.aimed | ships_seen)
    ways = [0] * len(NAMES)
    for length, ships in Counter(known.lengths).items():
        for hull, squares in _hulls(length):
            if not hull & closed:
                weight = ships * _ON_A_HIT ** (hull & ships_seen).bit_count()
                for square in squares:
                    ways[square] += weight
    scores = [0.0] * len(NAMES)
    most = 2 + max((ways[square] for square in squares_in(known.possible)), default=0)
    for square in squares_in(known.possible):
        scores[square] = 1 if known.spotted >> square & 1 else (1 + ways[square]) / most
    return scores


def rate_moves(view: BattleshipView) -> dict[str, float]:
    """How promising each legal move is, best first. A power that is worth using leads."""
    scores = _density(deduce(view.rules, view.target))
    rated = {move: scores[INDEX[move]] if move in INDEX else 0 for move in view.legal_moves}
    if view.footprints:
        rated |= _rate_powers(view, scores)
    return dict(sorted(rated.items(), key=lambda item: -item[1]))


def _rate_powers(view: BattleshipView, scores: list[float]) -> dict[str, float]:
    commander = COMMANDERS[view.own.commander or ""]
    best_shot = max(scores)
    if commander.at_home:
        scores = _density(deduce(view.rules, view.own))

    def worth(squares: tuple[str, ...]) -> float:
        covered = sum(scores[at] for at in squares_in(mask_named(squares))) if squares else 1
        return covered if commander.ends_turn or not covered else best_shot + covered

    return {move: worth(squares) for move, squares in view.footprints.items()}
