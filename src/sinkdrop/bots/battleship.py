"""How the built-in opponents play Battleship and Power Attacks.

Each move is made at one `Stage`, which the opponent's strength picks. The strong stages import the
engine when they first need it, so that a game against a gentle opponent never loads Numba.
"""

from collections import Counter
from enum import IntEnum
from functools import lru_cache
from random import Random
from typing import Any

from sinkdrop.bots.history import History
from sinkdrop.bots.opponents import Leaning
from sinkdrop.bots.strength import Strength
from sinkdrop.engines.plain.battleship import Deductions, beside, deduce, mask_named, rate_moves
from sinkdrop.engines.support import Engine, engine_of
from sinkdrop.games.battleship.commanders import COMMANDERS
from sinkdrop.games.battleship.grid import (
    EVERYWHERE,
    INDEX,
    NAMES,
    SIZE,
    Sea,
    halo,
    mask_of,
    placements,
    placements_through,
    spell_fleet,
    squares_in,
)
from sinkdrop.games.battleship.rules import Battleship
from sinkdrop.games.battleship.view import BattleshipView, OceanView
from sinkdrop.games.rules import Rules
from sinkdrop.games.terms import EventKind, Phase, Trait

_DARK = mask_of(square for square in range(len(NAMES)) if sum(divmod(square, SIZE)) % 2)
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


def choose(view: BattleshipView, strength: Strength, rng: Random, history: History = ()) -> str:
    """A move for the view's seat. Only `master` learns from `history`."""
    stage = strength.stage(rng)
    if view.phase == Phase.PLACING:
        return _place(view, stage, rng, history if stage == Stage.MASTER else ())
    if stage < Stage.COUNTS:
        move = _hunt(view, stage, strength.leaning, rng)
    elif stage >= Stage.HARD and engine_of(view) == Engine.BATTLESHIP:
        move = _aimed_by_kernel(view, stage, rng, history)
    else:
        return _by_density(view, rng)
    return move if _sensible(view, move) else _by_density(view, rng)


def random_fleet_move(rules: Rules[Any], rng: Random) -> str:
    """A move for a player that does not choose its own fleet: any layout, and any commander."""
    assert isinstance(rules, Battleship)
    commander = rng.choice(list(COMMANDERS)) if Trait.COMMANDERS in rules.traits else None
    return spell_fleet(rules.random_fleet(rng), commander)


def _place(view: BattleshipView, stage: int, rng: Random, history: History) -> str:
    if stage >= Stage.HIDES_WELL and engine_of(view) == Engine.BATTLESHIP:
        from sinkdrop.bots import habits

        hulls = habits.hide(view.rules, rng, history)
    else:
        hulls = view.rules.random_fleet(rng)
    commander = rng.choice(list(COMMANDERS)) if Trait.COMMANDERS in view.rules.traits else None
    return spell_fleet(hulls, commander)


def _aimed_by_kernel(view: BattleshipView, stage: int, rng: Random, history: History) -> str:
    from sinkdrop.engines.battleship import shooter, tactics

    if stage < Stage.MASTER:
        return tactics.best_move(view, shooter.choose, rng.getrandbits(60))
    from sinkdrop.bots import habits

    prior = habits.placing(history, view.rules.sea).weights
    return tactics.best_move(view, shooter.search, rng.getrandbits(60), prior)


def _sensible(view: BattleshipView, move: str) -> bool:
    """Legal, and not at known water, where a salvo's spare shots would otherwise stray."""
    if move not in view.legal_moves:
        return False
    return not view.target.aimed or bool(
        deduce(view.rules, view.target).possible >> INDEX[move] & 1
    )


def _by_density(view: BattleshipView, rng: Random) -> str:
    rated = rate_moves(view)
    best = max(rated.values())
    return rng.choice([move for move in rated if rated[move] == best])


def _hunt(view: BattleshipView, stage: int, leaning: Leaning, rng: Random) -> str:
    """A move of the gentler stages, which hunt as people do and need no kernel."""
    known = deduce(view.rules, view.target)
    hits = mask_named(s.square for s in view.target.shots if s.square and s.kind != EventKind.MISS)
    last_hit_needed = hits.bit_count() == sum(ship.length for ship in view.target.ships) - 1
    careful = stage == Stage.METHODICAL or last_hit_needed
    if stage == Stage.FORGETFUL and not careful:
        known = known._replace(wounds=known.wounds & _last_shot(view.target))
    wanted = _wanted(known, careful=careful) or known.possible or known.untried
    sure_win = last_hit_needed and wanted.bit_count() == 1
    if view.footprints and not sure_win and (power := _power(view, known, rng, careful=careful)):
        return power
    if not (known.wounds or known.spotted) and rng.random() < _LEANS:
        wanted = wanted & _liked(view, leaning) or wanted
    return NAMES[rng.choice(list(squares_in(wanted)))]


def _last_shot(ocean: OceanView) -> int:
    return mask_named(shot.square for shot in ocean.shots[-1:] if shot.square)


def _liked(view: BattleshipView, leaning: Leaning) -> int:
    ocean = view.own if leaning == Leaning.COPYING else view.target
    near = halo(_last_shot(ocean))
    match leaning:
        case Leaning.MIDDLE:
            return _middle(ocean.sea)
        case Leaning.EDGES:
            return EVERYWHERE & ~_middle(ocean.sea)
        case Leaning.ROAMING:
            return EVERYWHERE & ~halo(near)
        case Leaning.STAYING | Leaning.COPYING:
            return near


@lru_cache(maxsize=256)
def _middle(sea: Sea) -> int:
    """The sea without about a fifth of it on each side."""
    rows, columns = (range(round(n / 5), n - round(n / 5)) for n in (sea.rows, sea.columns))
    return mask_of(SIZE * row + column for row in rows for column in columns)


def _wanted(known: Deductions, *, careful: bool) -> int:
    """The squares that this player would choose among."""
    if careful:
        return known.spotted or _in_line(known) or _hunting_ground(known)
    return known.spotted or beside(known.wounds) & known.possible or known.possible


def _in_line(known: Deductions) -> int:
    """The squares next to a wound that would best continue a ship through it."""
    votes: Counter[int] = Counter()
    for wound in squares_in(known.wounds):
        for length in set(known.lengths):
            for hull in placements_through(wound, length):
                if not hull & ~(known.possible | known.wounds):
                    for square in squares_in(hull & known.possible & beside(1 << wound)):
                        votes[square] = max(votes[square], (hull & known.wounds).bit_count())
    most = max(votes.values(), default=0)
    return mask_of(square for square, count in votes.items() if count == most)


def _hunting_ground(known: Deductions) -> int:
    fits, shortest = 0, min(known.lengths)
    for hull in placements(shortest):
        if not hull & ~known.possible:
            fits |= hull
    if shortest == 1:
        return fits
    return min(fits & _DARK, fits & ~_DARK, key=int.bit_count)


def _power(view: BattleshipView, known: Deductions, rng: Random, *, careful: bool) -> str | None:
    """The power move that covers most of the squares wanted. The careless weigh only a few."""
    commander = COMMANDERS[view.own.commander or ""]
    if commander.at_home:
        known = deduce(view.rules, view.own)
    elif not commander.ends_turn:  # a look at squares already known would tell nothing
        known = known._replace(possible=known.possible & ~known.spotted, spotted=0)
    wanted = _wanted(known, careful=careful)

    def worth(move: str) -> int:
        covered = mask_named(view.footprints[move])
        return (covered & known.possible).bit_count() + (covered & wanted).bit_count()

    moves = rng.sample(list(view.footprints), len(view.footprints))
    best = max(moves if careful else moves[:_CARELESS_POWER_CHOICES], key=worth)
    return best if worth(best) or not view.footprints[best] else None
