"""Battleship alone: the fleet that is shot at, the Density bot, and the count of a bot's shots."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, sqrt
from random import Random
from statistics import fmean, stdev
from typing import ClassVar, NamedTuple, Self

from sinkdrop.bots.battleship import random_fleet_move
from sinkdrop.games import Game, View
from sinkdrop.games.battleship.grid import INDEX, NAMES
from sinkdrop.games.battleship.state import Battle
from sinkdrop.games.battleship.view import BattleshipView

_MOST_BINS = 16


def targets_move(game: Game[Battle], seed: int) -> str:
    """Seat 1 hides a uniform fleet, and loses on purpose.

    It fires at water first, and leaves a square of each ship to the last. So under any house rule
    seat 0 has time to fire at every square, in an ordinary game with an ordinary record.
    """
    if game.placing:
        return random_fleet_move(game.rules, Random(seed))
    hulls = game.state.sides[0].hulls
    ships, last = sum(hulls), sum(hull & -hull for hull in hulls)
    return min(game.legal_moves(), key=lambda at: (last >> INDEX[at] & 1, ships >> INDEX[at] & 1))


class Density(NamedTuple):
    """A bot that knows what `hard` knows, and fires where the ships have the most ways to lie."""

    seed: int

    def choose(self, view: View) -> str:
        from sinkdrop.engines.battleship import density, shooter, tactics

        assert isinstance(view, BattleshipView)
        if not view.legal_moves:
            return random_fleet_move(view.rules, Random(self.seed))
        return NAMES[density.densest(tactics.take_stock(view, shooter.new_workspace()), self.seed)]


@dataclass(frozen=True)
class Shooting:
    """One bot's shots, in the games where it sank the fleet. Too few leave a figure None."""

    HEADINGS: ClassVar = ("Fleets sunk", "Mean shots", "Standard error", "95% within")

    name: str
    games: int
    sunk: int
    mean: float | None
    error: float | None
    """The standard error of the mean."""
    percentile_95: int | None
    histogram: dict[int, int]
    """How many fleets took each number of shots."""

    @classmethod
    def of(cls, name: str, games: int, shots: Sequence[int]) -> Self:
        sunk, ordered = len(shots), sorted(shots)
        return cls(
            name,
            games,
            sunk,
            mean=round(fmean(shots), 3) if shots else None,
            error=round(stdev(shots) / sqrt(sunk), 3) if sunk > 1 else None,
            percentile_95=ordered[ceil(0.95 * sunk) - 1] if shots else None,
            histogram=dict(Counter(ordered)),
        )

    @property
    def cells(self) -> list[str]:
        figures = ("-" if each is None else f"{each:.2f}" for each in (self.mean, self.error))
        return [f"{self.sunk} of {self.games}", *figures, f"{self.percentile_95 or '-'}"]


def binned(shooters: Sequence[Shooting]) -> dict[str, list[float]]:
    """For each range of shots, such as "41-45", the share of each shooter's fleets that took it."""
    seen = [shots for each in shooters for shots in each.histogram]
    if not seen:
        return {}
    least, most = min(seen), max(seen)
    width = next(width for width in (1, 2, 5, 10) if most - least < width * _MOST_BINS)
    return {
        f"{low}-{low + width - 1}" if width > 1 else f"{low}": [
            sum(each.histogram.get(low + more, 0) for more in range(width)) / (each.sunk or 1)
            for each in shooters
        ]
        for low in range(least - (least - 1) % width, most + 1, width)
    }
