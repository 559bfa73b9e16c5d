"""The gentler opponents, which hunt as people do and need no kernels."""

from collections import Counter
from enum import IntEnum
from random import Random

from sinkdrop.bots.opponents import Leaning
from sinkdrop.engines.plain.notes import Notes, beside, mask_named, take_notes
from sinkdrop.games.battleship.commanders import COMMANDERS
from sinkdrop.games.battleship.grid import (
    EVERYWHERE,
    NAMES,
    SIZE,
    halo,
    mask_of,
    placements,
    placements_through,
    squares_in,
)
from sinkdrop.games.battleship.view import BattleshipView, OceanView
from sinkdrop.games.terms import EventKind

_DARK = mask_of(square for square in range(len(NAMES)) if sum(divmod(square, SIZE)) % 2)
_MIDDLE = mask_of(SIZE * row + column for row in range(2, 8) for column in range(2, 8))
_LEANS = 0.6
"""How often it hunts where it likes to."""
_CARELESS_POWER_CHOICES = 3


class Stage(IntEnum):
    FORGETFUL = 0
    """Tries beside a hit, but wanders off after a miss."""
    FOLLOWS_UP = 1
    """Tries each side of a hit."""
    METHODICAL = 2
    """Follows a line of hits, and hunts on one colour of the checkerboard where a ship fits."""
    COUNTS = 3
    """Fires where the ships have the most ways to lie."""
    HARD = 4
    HIDES_WELL = 5
    MASTER = 6


def choose(view: BattleshipView, stage: int, leaning: Leaning, rng: Random) -> str:
    notes = take_notes(view.rules, view.target)
    hits = mask_named(s.square for s in view.target.shots if s.square and s.kind != EventKind.MISS)
    last_hit_needed = hits.bit_count() == sum(ship.length for ship in view.target.ships) - 1
    careful = stage == Stage.METHODICAL or last_hit_needed
    if stage == Stage.FORGETFUL and not careful:
        notes = notes._replace(wounds=notes.wounds & _last_shot(view.target))
    wanted = _wanted(notes, careful=careful) or notes.possible or notes.untried
    sure_win = last_hit_needed and wanted.bit_count() == 1
    if view.footprints and not sure_win and (power := _power(view, notes, rng, careful=careful)):
        return power
    if not (notes.wounds or notes.spotted) and rng.random() < _LEANS:
        wanted = wanted & _liked(view, leaning) or wanted
    return NAMES[rng.choice(list(squares_in(wanted)))]


def _last_shot(ocean: OceanView) -> int:
    return mask_named(shot.square for shot in ocean.shots[-1:] if shot.square)


def _liked(view: BattleshipView, leaning: Leaning) -> int:
    ocean = view.own if leaning == Leaning.COPYING else view.target
    near = halo(_last_shot(ocean))
    match leaning:
        case Leaning.MIDDLE:
            return _MIDDLE
        case Leaning.EDGES:
            return EVERYWHERE & ~_MIDDLE
        case Leaning.ROAMING:
            return EVERYWHERE & ~halo(near)
        case Leaning.STAYING | Leaning.COPYING:
            return near


def _wanted(notes: Notes, *, careful: bool) -> int:
    """The squares that this player would choose among."""
    if careful:
        return notes.spotted or _in_line(notes) or _hunting_ground(notes)
    return notes.spotted or beside(notes.wounds) & notes.possible or notes.possible


def _in_line(notes: Notes) -> int:
    """The squares next to a wound that would best continue a ship through it."""
    votes: Counter[int] = Counter()
    for wound in squares_in(notes.wounds):
        for length in set(notes.lengths):
            for hull in placements_through(wound, length):
                if not hull & ~(notes.possible | notes.wounds):
                    for square in squares_in(hull & notes.possible & beside(1 << wound)):
                        votes[square] = max(votes[square], (hull & notes.wounds).bit_count())
    most = max(votes.values(), default=0)
    return mask_of(square for square, count in votes.items() if count == most)


def _hunting_ground(notes: Notes) -> int:
    fits, shortest = 0, min(notes.lengths)
    for hull in placements(shortest):
        if not hull & ~notes.possible:
            fits |= hull
    if shortest == 1:
        return fits
    return min(fits & _DARK, fits & ~_DARK, key=int.bit_count)


def _power(view: BattleshipView, notes: Notes, rng: Random, *, careful: bool) -> str | None:
    """The power move that covers most of the squares wanted. The careless weigh only a few."""
    commander = COMMANDERS[view.own.commander or ""]
    if commander.at_home:
        notes = take_notes(view.rules, view.own)
    elif not commander.ends_turn:  # a look at squares already known would tell nothing
        notes = notes._replace(possible=notes.possible & ~notes.spotted, spotted=0)
    wanted = _wanted(notes, careful=careful)

    def worth(move: str) -> int:
        covered = mask_named(view.footprints[move])
        return (covered & notes.possible).bit_count() + (covered & wanted).bit_count()

    moves = rng.sample(list(view.footprints), len(view.footprints))
    best = max(moves if careful else moves[:_CARELESS_POWER_CHOICES], key=worth)
    return best if worth(best) or not view.footprints[best] else None
