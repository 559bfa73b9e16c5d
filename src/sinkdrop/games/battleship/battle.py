"""The whole truth of a battle, secrets included. Only the rules read it."""

from __future__ import annotations

from typing import Any, NamedTuple

from sinkdrop.games.battleship.chart import Chart


class Side(NamedTuple):
    """One seat's ocean and crew."""

    hulls: tuple[int, ...] = ()
    """The squares of each ship, in the fleet's order; empty until placed."""
    chart: Chart = Chart()
    commander: str | None = None
    gauge: int = 0
    extra_shots: int = 0
    mines: int = 0
    scanned: int = 0
    """The squares of this ocean that the other seat's radar has swept."""

    @property
    def occupied(self) -> int:
        return sum(self.hulls)

    @property
    def afloat(self) -> int:
        return len(self.hulls) - len(self.chart.sunk)


class Battle(NamedTuple):
    sides: tuple[Side, Side] = (Side(), Side())
    turn: int = 0
    aimed: tuple[int, ...] = ()
    """The salvo so far, waiting for its answers."""
    acted: bool = False
    """Whether the seat to move has already fired or used its power this turn."""

    @property
    def placing(self) -> bool:
        return not (self.sides[0].hulls and self.sides[1].hulls)

    @property
    def scores(self) -> tuple[int, int]:
        return len(self.sides[1].chart.sunk), len(self.sides[0].chart.sunk)

    def with_side(self, seat: int, **changes: Any) -> Battle:
        side = self.sides[seat]._replace(**changes)
        sides = (self.sides[0], side) if seat else (side, self.sides[1])
        return Battle(sides, self.turn, self.aimed, self.acted)
