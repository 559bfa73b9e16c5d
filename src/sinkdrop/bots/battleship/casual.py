"""`easy` and `normal`, which think as people do and need no kernels.

Easy feels all round a hit, and otherwise tends to fire next to its last shot. Normal hunts on one
colour of the checkerboard, where a ship still fits, and follows a line of hits.
"""

from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from sinkdrop.games.battleship.commanders import COMMANDERS
from sinkdrop.games.battleship.grid import (
    EVERYWHERE,
    INDEX,
    NAMES,
    SIZE,
    halo,
    mask_of,
    pattern,
    placements,
    placements_through,
    squares_in,
)
from sinkdrop.games.battleship.view import BattleshipView, OceanView

_BESIDE = [pattern(square, ((0, 1), (1, 0), (0, -1), (-1, 0))) for square in range(len(NAMES))]
_DARK = mask_of(square for square in range(len(NAMES)) if sum(divmod(square, SIZE)) % 2)
EASY_DAWDLING = 0.85
EASY_POWER_CHOICES = 3


class _Notes(NamedTuple):
    """What a player would mark on the target grid."""

    untried: int
    possible: int
    """Untried squares that may hold a ship."""
    wounds: int
    """Hits that may belong to a ship afloat."""
    spotted: int
    """Untried squares where radar saw a ship."""
    lengths: set[int]
    """Of the ships afloat."""


def choose(view: BattleshipView, rng: Random, *, careful: bool) -> str:
    notes = _take_notes(view.target)
    if view.footprints and (power := _power(view, notes, rng, careful=careful)):
        return power
    wanted = _wanted(notes, careful=careful) or notes.possible or notes.untried
    if not careful and rng.random() < EASY_DAWDLING:
        wanted = wanted & halo(_mask(shot.square for shot in view.target.shots[-1:])) or wanted
    return NAMES[rng.choice(list(squares_in(wanted)))]


def _mask(names: Iterable[str | None]) -> int:
    return mask_of(INDEX[name] for name in names if name)


def _take_notes(ocean: OceanView) -> _Notes:
    untried = EVERYWHERE & ~_mask(shot.square for shot in ocean.shots) & ~_mask(ocean.aimed)
    water = _mask(ocean.clear) | _mask(ocean.scanned) & ~_mask(ocean.detected)
    sunk = [ship for ship in ocean.ships if ship.status == "sunk"]
    wounds = _mask(shot.square for shot in ocean.shots if shot.kind == "hit")
    if wounds.bit_count() == sum(ship.length - 1 for ship in sunk):
        wounds = 0
    wounds &= ~_mask(square for ship in sunk for square in ship.squares)
    lengths = {ship.length for ship in ocean.ships if ship.status != "sunk"}
    return _Notes(untried, untried & ~water, wounds, untried & _mask(ocean.detected), lengths)


def _wanted(notes: _Notes, *, careful: bool) -> int:
    """The squares that this player would choose among."""
    if careful:
        return notes.spotted or _in_line(notes) or _hunting_ground(notes)
    beside = 0
    for wound in squares_in(notes.wounds):
        beside |= _BESIDE[wound]
    return notes.spotted or beside & notes.possible or notes.possible


def _in_line(notes: _Notes) -> int:
    """The squares next to a wound that would best continue a ship through it."""
    votes: Counter[int] = Counter()
    for wound in squares_in(notes.wounds):
        for length in notes.lengths:
            for hull in placements_through(wound, length):
                if not hull & ~(notes.possible | notes.wounds):
                    for square in squares_in(hull & notes.possible & _BESIDE[wound]):
                        votes[square] = max(votes[square], (hull & notes.wounds).bit_count())
    most = max(votes.values(), default=0)
    return mask_of(square for square, count in votes.items() if count == most)


def _hunting_ground(notes: _Notes) -> int:
    fits, shortest = 0, min(notes.lengths)
    for hull in placements(shortest):
        if not hull & ~notes.possible:
            fits |= hull
    if shortest == 1:
        return fits
    return min(fits & _DARK, fits & ~_DARK, key=int.bit_count)


def _power(view: BattleshipView, notes: _Notes, rng: Random, *, careful: bool) -> str | None:
    """The power move that covers most of the squares wanted. Easy weighs only a few."""
    commander = COMMANDERS[view.own.commander or ""]
    if commander.at_home:
        notes = _take_notes(view.own)
    elif not commander.ends_turn:  # a look at squares already known would tell nothing
        notes = notes._replace(possible=notes.possible & ~notes.spotted, spotted=0)
    wanted = _wanted(notes, careful=careful)

    def worth(move: str) -> int:
        covered = _mask(view.footprints[move])
        return (covered & notes.possible).bit_count() + (covered & wanted).bit_count()

    moves = rng.sample(list(view.footprints), len(view.footprints))
    best = max(moves if careful else moves[:EASY_POWER_CHOICES], key=worth)
    return best if worth(best) or not view.footprints[best] else None
