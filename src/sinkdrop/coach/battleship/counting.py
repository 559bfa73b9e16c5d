"""The judge that counts fleets, and sets luck apart from skill. It loads the kernels."""

from functools import cached_property
from math import inf

from sinkdrop.coach.advice import Shooting
from sinkdrop.coach.battleship.judges import Appraisal, Judge
from sinkdrop.engines.battleship import shooter, tactics
from sinkdrop.engines.battleship.counter import ROOM, Count, count
from sinkdrop.engines.battleship.networks import trained
from sinkdrop.engines.battleship.position import (
    MISS,
    Answer,
    answers_to,
    findings,
    known_of,
    position_after,
)
from sinkdrop.engines.battleship.shooter import WITHIN, luck_of
from sinkdrop.games import Ply
from sinkdrop.games.battleship.grid import INDEX, NAMES
from sinkdrop.games.battleship.rules import Battleship
from sinkdrop.games.battleship.view import BattleshipView
from sinkdrop.games.terms import EventKind

_SAMPLE = 4_000  # room for a count that cannot be exact anyway; a review takes a hundred of them
_PLAUSIBLE = 0.8
"""In a salvo the shooter allows for the shots already aimed, which the chances do not. Its square
is recommended if it has this share of the best chance."""


class CountingJudge(Judge):
    """It keeps its latest count, which a salvo's shots share."""

    exact = True

    def __init__(self, rules: Battleship) -> None:
        super().__init__(rules)
        self._latest: tuple[frozenset[Answer], Count] | None = None
        self._known: list[Answer] = []
        self._aims: dict[int, tuple[float, float]] = {}
        self._shots = self._hits = 0
        self._expected = self._possible = self._luck = 0.0

    @cached_property
    def _workspace(self) -> shooter.Workspace:
        return shooter.new_workspace()

    def count(self, known: list[Answer]) -> Count:
        if not self._latest or self._latest[0] != frozenset(known):
            position = position_after(self.rules, known)
            self._latest = frozenset(known), count(position, ROOM if self.exact else _SAMPLE)
            self.exact &= self._latest[1].exact
        return self._latest[1]

    def best_move(self, view: BattleshipView) -> str:
        return tactics.best_move(view, shooter.choose, seed=0)

    def shots(self, view: BattleshipView) -> Appraisal:
        """A shot is as good as its chance of a hit, or as good as the shooter rates it."""
        counted = self.count(known_of(self.rules, view.target))
        chances = {at: float(counted.chances[INDEX[at]]) for at in view.legal_moves if at in INDEX}
        workspace = shooter.new_workspace()
        position = tactics.take_stock(view, workspace)
        chosen = shooter.choose(position, workspace, trained(position), 0)
        listed, likeliest = workspace.candidates, max(chances, key=chances.__getitem__)
        ratings = dict(zip(listed.squares[: listed.count], listed.ratings, strict=False))
        hunting = (listed.hunting / max(listed.hunting.max(), 1e-9)).tolist()
        # To the whole point, as chances are shown.
        top = [at for at in chances if round(100 * chances[at]) == round(100 * chances[likeliest])]
        rated_well = ratings.get(chosen, inf) - WITHIN / 2

        def share(square: str) -> float:
            if not chances[square]:
                return 0 if chances[likeliest] else 1
            if square in top or ratings.get(INDEX[square], -inf) > rated_well:
                return 1
            # A sound hunting shot is not wasted, even while a wounded ship waits.
            return max(chances[square] / chances[likeliest], float(hunting[INDEX[square]]) / 2)

        shares = {square: share(square) for square in chances}
        found = Appraisal(likeliest, shares, chances, counted.exact)
        if view.target.aimed and chances.get(NAMES[chosen], -1) >= _PLAUSIBLE * chances[likeliest]:
            return found._replace(best=NAMES[chosen])
        # A player sees the chances, so the shooter only chooses among the likeliest squares.
        return found._replace(
            best=max(top, key=lambda at: (ratings.get(INDEX[at], -inf), chances[at]))
        )

    def powers(self, view: BattleshipView) -> Appraisal:
        return Appraisal.of(tactics.power_gains(view, seed=0), self.best_move(view))

    def enter(self, ply: Ply, chances: dict[str, float]) -> None:
        super().enter(ply, chances)
        if ply.move in chances:
            self._aims[INDEX[ply.move]] = chances[ply.move], max(chances.values())
        for answer in answers_to(self.rules, ply.events):
            counted = self.count(self._known)
            chance = float(counted.chances[answer[0]])
            expected, possible = self._aims.get(answer[0], (chance, chance))
            self._shots += 1
            self._hits += answer[1] != MISS
            self._expected += expected
            self._possible += possible
            position = position_after(self.rules, self._known)
            self._luck += luck_of(position, counted, answer, self._workspace)
            self._known.append(answer)
        if ply.events[-1].kind == EventKind.DETECTED:
            swept, seen = ply.events[0].squares, ply.events[-1].squares
            self._known += findings(swept or (), seen or ())

    def shots_left(self) -> float:
        position = position_after(self.rules, self._known)
        return self.unhit + shooter.misses_left(position, self._workspace, trained(position))

    def shooting(self) -> Shooting:
        hits, expected = self._hits, self._expected
        return Shooting(
            hits, expected, self._possible, hits - expected, self._shots, round(self._luck)
        )
