"""What `master` learns of an opponent in Battleship, and how that decides where it hides.

`placing` says where the opponent tends to put their ships, and `shooting` says in what order they
fire. Both read the finished games that `bots.history` keeps. Importing this loads NumPy.
"""

from collections.abc import Sequence
from functools import cache
from math import lgamma
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sinkdrop.bots.history import Habits, History, past_games
from sinkdrop.engines.battleship.placements import ACROSS, COVERS, PLACEMENTS, SIDE, SQUARES
from sinkdrop.engines.structs import Doubles, Floats, Ints
from sinkdrop.games.battleship.fleets import FLEETS
from sinkdrop.games.battleship.grid import NAMES, halo, placements, squares_in
from sinkdrop.games.battleship.rules import Battleship
from sinkdrop.words import msg

FADING = 0.95  # what a game counts for beside the one after it
DOUBT = 30  # the odds against any one habit, before there is evidence
CLEAR = 1.4  # how many times too often something must happen to be worth a note

_UNDER = COVERS[..., :SQUARES]
_FITS = np.asarray(_UNDER.any(axis=2))
_ROW, _COLUMN = np.divmod(np.arange(SQUARES), SIDE)
_DEPTH = np.minimum(np.minimum(_ROW, _COLUMN), SIDE - 1 - np.maximum(_ROW, _COLUMN))
_LENGTH = np.arange(len(COVERS))[:, None]

_EDGES = (
    msg("You like to hide ships along the edge."),
    msg("You like to hide ships with one end at the edge."),
    msg("You like to hide ships just in from the edge."),
    msg("You like to hide ships in the middle."),
)
_EDGES_BY_LENGTH = (
    msg("You often put a ship of {length} along the edge."),
    msg("You often put a ship of {length} with one end at the edge."),
    msg("You often put a ship of {length} just in from the edge."),
    msg("You often put a ship of {length} in the middle."),
)
_DIRECTIONS = (msg("Your ships mostly lie down."), msg("Your ships mostly lie across."), "")
_CORNERS = (
    msg("You like the top left."),
    msg("You like the top right."),
    msg("You like the bottom left."),
    msg("You like the bottom right."),
)
_FIRED_FIRST = {
    msg("You fire at the middle before the edge."): _DEPTH > 0,
    msg("You fire at the edge before the middle."): _DEPTH == 0,
    msg("You fire at the top half first."): _ROW < SIDE / 2,
    msg("You fire at the bottom half first."): _ROW >= SIDE / 2,
    msg("You fire at the left half first."): _COLUMN < SIDE / 2,
    msg("You fire at the right half first."): _COLUMN >= SIDE / 2,
}


class _Habit(NamedTuple):
    """A way to sort placements into kinds, some of which a player may favour."""

    kinds: NDArray[np.int64]
    """[length, placement]"""
    steadiness: float
    """The lower, the further the habit may stray from chance."""
    notes: Sequence[str]
    """What to say of a player who favours each kind."""


def _kinds_of_habit() -> list[_Habit]:
    nearest = np.where(_UNDER, _DEPTH, SIDE).min(axis=2)
    edge = np.where((_UNDER * _DEPTH).any(axis=2), np.minimum(nearest + 1, 3), 0)
    rows, columns = (_UNDER @ at > 4.5 * _LENGTH for at in (_ROW, _COLUMN))
    across = (np.arange(PLACEMENTS) >= ACROSS) + 2 * (_LENGTH == 1) * 1
    spots = _LENGTH * PLACEMENTS + np.arange(PLACEMENTS)
    by_length = [note.fill(length=n) for n in range(len(COVERS)) for note in _EDGES_BY_LENGTH]
    return [
        _Habit(edge, 1.0, _EDGES),
        _Habit(edge + 4 * _LENGTH, 1.5, by_length),
        _Habit(across, 2.0, _DIRECTIONS),
        _Habit(2 * rows + columns, 1.5, _CORNERS),
        _Habit(spots, 0.1, [msg("You hide ships in the very same places again.")] * spots.size),
    ]


_HABITS = _kinds_of_habit()


class Placing(NamedTuple):
    weights: Floats
    """[length, placement]: how many times likelier than by chance."""
    notes: list[str]


def placing(history: History) -> Placing:
    """Where the opponent tends to hide. Without evidence, every placement weighs the same."""
    games, seen = past_games(history), np.zeros(_FITS.shape)
    for game, weight in zip(games, recency(len(games)).tolist(), strict=True):
        for hull in game.hulls:
            start = (hull & -hull).bit_length() - 1
            seen[hull.bit_count(), start + ACROSS * (hull >> start + 1 & 1)] += weight
    weights, notes = np.ones(_FITS.shape), []
    for habit in _HABITS:  # each explains what those before it left unexplained
        shares = weights * _FITS
        expected = shares * (seen.sum(axis=1) / np.maximum(shares.sum(axis=1), 1e-9))[:, None]
        kinds = habit.kinds.ravel()
        favour = _favour(
            np.bincount(kinds, seen.ravel()), np.bincount(kinds, expected.ravel()), habit.steadiness
        )
        weights *= favour[habit.kinds]
        if favour.max() > CLEAR and (note := habit.notes[int(favour.argmax())]):
            notes.append(note)
    return Placing(np.clip(weights, 1e-3, 1e3).astype(np.float32), notes)


def shooting(history: History) -> Doubles:
    """[game, square]: the opponent's shots before they fired there, or a few more than all."""
    games = past_games(history)
    waits = np.empty((len(games), SQUARES))
    for wait, game in zip(waits, games, strict=True):
        fired = list(game.shots)
        wait[:] = len(fired) + (SQUARES - len(fired)) / 4
        wait[fired] = range(len(fired))
    return waits


def recency(games: int) -> Doubles:
    """What each of the games remembered counts for, oldest first."""
    return FADING ** np.arange(games, dtype=np.float64)[::-1]


def summary(history: History) -> Habits:
    """What has been learned, for the player to see."""
    learned, waits = placing(history), shooting(history)
    shares = learned.weights * _FITS
    ships = [ship.length for ship in FLEETS["classic"]]
    chances = sum(shares[length] @ _UNDER[length] / shares[length].sum() for length in ships)
    early = np.zeros(SQUARES)
    if len(waits):
        early = np.average(1 - waits / waits.max(axis=1, keepdims=True), 0, recency(len(waits)))
    return {
        "games": len(waits),
        "placing": np.minimum(chances, 1).astype(float).round(3).tolist(),
        "shooting": early.round(3).tolist(),
        "notes": learned.notes + (_shooting_notes(early) if len(waits) >= 3 else []),
    }


def _favour(seen: NDArray[Any], expected: NDArray[Any], steadiness: float) -> Doubles:
    """How many times too often each kind turns up, so far as that is more than coincidence.

    Counts are Poisson, and a habit multiplies each kind's rate by a gamma variable of mean 1.
    """
    shape, rate = steadiness + seen, steadiness + expected
    evidence = sum(lgamma(value) - lgamma(steadiness) for value in shape[seen > 0].tolist())
    evidence += (steadiness * np.log(steadiness) - shape * np.log(rate) + expected).sum()
    belief = 1 / (1 + DOUBT * np.exp(-evidence))
    return np.asarray(1 + belief * (shape / rate - 1))


def _shooting_notes(early: Doubles) -> list[str]:
    return [
        note
        for note, part in _FIRED_FIRST.items()
        if early[part].mean() > CLEAR * early[~part].mean()
    ]


# Hiding a fleet.

EVENING_ROUNDS = 3  # more would crowd the edges, which a shooter could learn
CAUTION = 2.0  # games' worth of doubt about an opponent's order of fire
SHARPNESS = 0.35  # for each shot of delay, the log of how much likelier a placement becomes


def hide(rules: Battleship, rng: Random, history: History) -> tuple[int, ...]:
    """Where `master` puts each ship.

    It starts from a mixed strategy under which no square is much likelier than another, so that a
    shooter gains little even by knowing it. It then leans toward the placements that this opponent
    has been slow to reach.
    """
    waits = shooting(history)
    weights = {
        length: even_weights(length) * _safety(length, waits)
        for length in {ship.length for ship in rules.ships}
    }
    while True:
        hulls, taken = [], 0
        for ship in rules.ships:
            ways = placements(ship.length)
            free = weights[ship.length] * [not hull & taken for hull in ways]
            if not free.any():
                break
            hulls += rng.choices(ways, free.tolist())
            taken |= hulls[-1] if rules.touching else halo(hulls[-1])
        else:
            return tuple(hulls)


@cache
def _squares(length: int) -> Ints:
    return np.array([list(squares_in(hull)) for hull in placements(length)])


@cache
def even_weights(length: int) -> Doubles:
    """A weight for each placement of a length, scaled toward covering every square alike."""
    squares = _squares(length)
    weights = np.ones(len(squares))
    for _ in range(EVENING_ROUNDS):
        cover = np.bincount(squares.ravel(), weights.repeat(length), len(NAMES))
        weights /= cover[squares].mean(axis=1)
    return weights


def _safety(length: int, waits: Doubles) -> Doubles:
    weights = recency(len(waits))
    found_at = waits[:, _squares(length)].min(axis=2)
    delay = weights @ found_at / (weights.sum() + CAUTION)
    return np.asarray(np.exp(SHARPNESS * (delay - delay.max())))
