"""What `master` learns of an opponent in Battleship, and how that decides where it hides.

`placing` says where the opponent tends to put their ships, and `shooting` says in what order they
fire. Both read the finished games that `bots.history` keeps. Each sea is learned apart, since
a place that is on the edge of one is in the middle of another. Importing this loads NumPy.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import lgamma
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sinkdrop.bots.history import Habits, History, PastGame, past_games
from sinkdrop.engines.battleship.placements import ACROSS, COVERS, PLACEMENTS, SIDE, SQUARES
from sinkdrop.engines.structs import Doubles, Floats, Ints
from sinkdrop.games.battleship.fleets import FLEETS
from sinkdrop.games.battleship.grid import FULL_SEA, Sea, halo, names_in, squares_in
from sinkdrop.games.battleship.rules import Battleship
from sinkdrop.words import msg

FADING = 0.95  # what a game counts for beside the one after it
DOUBT = 30  # the odds against any one habit, before there is evidence
CLEAR = 1.4  # how many times too often something must happen to be worth a note

_UNDER = COVERS[..., :SQUARES]
_ROW, _COLUMN = np.divmod(np.arange(SQUARES), SIDE)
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


class _Habit(NamedTuple):
    """A way to sort placements into kinds, some of which a player may favour."""

    kinds: NDArray[np.int64]
    """[length, placement]"""
    steadiness: float
    """The lower, the further the habit may stray from chance."""
    notes: Sequence[str]
    """What to say of a player who favours each kind."""


def _water(sea: Sea) -> NDArray[np.bool_]:
    return np.isin(np.arange(SQUARES), list(squares_in(sea.water)))


def _depth(sea: Sea) -> Ints:
    """[square]: how far it is from the sea's edge."""
    margins = (_ROW, _COLUMN, sea.rows - 1 - _ROW, sea.columns - 1 - _COLUMN)
    return np.asarray(np.min(margins, axis=0).clip(0))


@lru_cache(maxsize=16)
def _fits(sea: Sea) -> NDArray[np.bool_]:
    """[length, placement]: whether it lies wholly in the water."""
    return np.asarray(_UNDER.any(axis=2) & ~(_UNDER & ~_water(sea)).any(axis=2))


@lru_cache(maxsize=16)
def _kinds_of_habit(sea: Sea) -> list[_Habit]:
    depth = _depth(sea)
    nearest = np.where(_UNDER, depth, SIDE).min(axis=2)
    edge = np.where((_UNDER * depth).any(axis=2), np.minimum(nearest + 1, 3), 0)
    rows = (sea.rows - 1) / 2 * _LENGTH < _UNDER @ _ROW
    columns = (sea.columns - 1) / 2 * _LENGTH < _UNDER @ _COLUMN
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


def _games_on(sea: Sea, history: History) -> list[PastGame]:
    return [game for game in past_games(history) if game.sea == sea]


class Placing(NamedTuple):
    weights: Floats
    """[length, placement]: how many times likelier than by chance."""
    notes: list[str]


def placing(history: History, sea: Sea) -> Placing:
    """Where the opponent tends to hide. Without evidence, every placement weighs the same."""
    games, fits = _games_on(sea, history), _fits(sea)
    seen = np.zeros(fits.shape)
    for game, weight in zip(games, recency(len(games)).tolist(), strict=True):
        for hull in game.hulls:
            start = (hull & -hull).bit_length() - 1
            seen[hull.bit_count(), start + ACROSS * (hull >> start + 1 & 1)] += weight
    weights, notes = np.ones(fits.shape), []
    for habit in _kinds_of_habit(sea):  # each explains what those before it left unexplained
        shares = weights * fits
        expected = shares * (seen.sum(axis=1) / np.maximum(shares.sum(axis=1), 1e-9))[:, None]
        kinds = habit.kinds.ravel()
        favour = _favour(
            np.bincount(kinds, seen.ravel()), np.bincount(kinds, expected.ravel()), habit.steadiness
        )
        weights *= favour[habit.kinds]
        if favour.max() > CLEAR and (note := habit.notes[int(favour.argmax())]):
            notes.append(note)
    return Placing(np.clip(weights, 1e-3, 1e3).astype(np.float32), notes)


def shooting(history: History, sea: Sea) -> Doubles:
    """[game, square]: the opponent's shots before they fired there, or a few more than all."""
    games = _games_on(sea, history)
    waits = np.empty((len(games), SQUARES))
    for wait, game in zip(waits, games, strict=True):
        fired = list(game.shots)
        wait[:] = len(fired) + (sea.water.bit_count() - len(fired)) / 4
        wait[fired] = range(len(fired))
    return waits


def recency(games: int) -> Doubles:
    """What each of the games remembered counts for, oldest first."""
    return FADING ** np.arange(games, dtype=np.float64)[::-1]


def summary(history: History) -> Habits:
    """What has been learned, for the player to see."""
    sea, ships = _most_played(past_games(history))
    learned, waits = placing(history, sea), shooting(history, sea)
    shares, squares = learned.weights * _fits(sea), list(sea.squares)
    chances = sum(shares[length] @ _UNDER[length] / shares[length].sum() for length in ships)
    early = np.zeros(SQUARES)
    if len(waits):
        early = np.average(1 - waits / waits.max(axis=1, keepdims=True), 0, recency(len(waits)))
    return {
        "rows": sea.rows,
        "columns": sea.columns,
        "islands": list(names_in(sea.islands)),
        "games": len(waits),
        "placing": np.minimum(chances, 1)[squares].astype(float).round(3).tolist(),
        "shooting": early[squares].round(3).tolist(),
        "notes": learned.notes + (_shooting_notes(early, sea) if len(waits) >= 3 else []),
    }


def _most_played(games: Sequence[PastGame]) -> tuple[Sea, Sequence[int]]:
    """A sea and the lengths of a fleet. In a tie, the latest."""
    times = Counter((game.sea, tuple(map(int.bit_count, game.hulls))) for game in reversed(games))
    usual = FULL_SEA, tuple(ship.length for ship in FLEETS["classic"])
    return max(times, key=times.__getitem__, default=usual)


def _favour(seen: NDArray[Any], expected: NDArray[Any], steadiness: float) -> Doubles:
    """How many times too often each kind turns up, so far as that is more than coincidence.

    Counts are Poisson, and a habit multiplies each kind's rate by a gamma variable of mean 1.
    """
    shape, rate = steadiness + seen, steadiness + expected
    evidence = sum(lgamma(value) - lgamma(steadiness) for value in shape[seen > 0].tolist())
    evidence += (steadiness * np.log(steadiness) - shape * np.log(rate) + expected).sum()
    belief = 1 / (1 + DOUBT * np.exp(-evidence))
    return np.asarray(1 + belief * (shape / rate - 1))


def _shooting_notes(early: Doubles, sea: Sea) -> list[str]:
    water, inside = _water(sea), _depth(sea) > 0
    top, left = sea.rows / 2 > _ROW, sea.columns / 2 > _COLUMN
    parts = {
        msg("You fire at the middle before the edge."): inside,
        msg("You fire at the edge before the middle."): ~inside,
        msg("You fire at the top half first."): top,
        msg("You fire at the bottom half first."): ~top,
        msg("You fire at the left half first."): left,
        msg("You fire at the right half first."): ~left,
    }

    def comes_first(part: NDArray[np.bool_]) -> bool:
        these, others = early[water & part], early[water & ~part]
        return bool(these.size and others.size and these.mean() > CLEAR * others.mean())

    return [note for note, part in parts.items() if comes_first(part)]


# Hiding a fleet.

EVENING_ROUNDS = 3  # more would crowd the edges, which a shooter could learn
CAUTION = 2.0  # games' worth of doubt about an opponent's order of fire
SHARPNESS = 0.35  # for each shot of delay, the log of how much likelier a placement becomes
ATTEMPTS = 50  # on a crowded sea, the first ships may leave no room for the last


def hide(rules: Battleship, rng: Random, history: History) -> tuple[int, ...]:
    """Where `master` puts each ship.

    It starts from a mixed strategy under which no square is much likelier than another, so that a
    shooter gains little even by knowing it. It then leans toward the placements that this opponent
    has been slow to reach.
    """
    sea, waits = rules.sea, shooting(history, rules.sea)
    weights = {
        length: even_weights(sea, length) * _safety(_squares(sea, length), waits)
        for length in {ship.length for ship in rules.ships}
    }
    for _ in range(ATTEMPTS):
        hulls, taken = [], 0
        for ship in rules.ships:
            ways = sea.placements(ship.length)
            free = weights[ship.length] * [not hull & taken for hull in ways]
            if not free.any():
                break
            hulls += rng.choices(ways, free.tolist())
            taken |= hulls[-1] if rules.touching else halo(hulls[-1])
        else:
            return tuple(hulls)
    return rules.random_fleet(rng)


@lru_cache(maxsize=64)
def _squares(sea: Sea, length: int) -> Ints:
    return np.array([list(squares_in(hull)) for hull in sea.placements(length)])


@lru_cache(maxsize=64)
def even_weights(sea: Sea, length: int) -> Doubles:
    """A weight for each placement of a length, scaled toward covering every square alike."""
    squares = _squares(sea, length)
    weights = np.ones(len(squares))
    for _ in range(EVENING_ROUNDS):
        cover = np.bincount(squares.ravel(), weights.repeat(length), SQUARES)
        weights /= cover[squares].mean(axis=1)
    return weights


def _safety(squares: Ints, waits: Doubles) -> Doubles:
    weights = recency(len(waits))
    found_at = waits[:, squares].min(axis=2)
    delay = weights @ found_at / (weights.sum() + CAUTION)
    return np.asarray(np.exp(SHARPNESS * (delay - delay.max())))
