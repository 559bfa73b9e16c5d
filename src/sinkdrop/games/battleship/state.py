"""The state of a battle: its secrets, and the chart of what everyone knows."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from sinkdrop.games.battleship.fleets import Ship
from sinkdrop.games.battleship.grid import INDEX, Sea, halo, placements_through
from sinkdrop.games.events import Event
from sinkdrop.games.terms import EventKind


class Chart(NamedTuple):
    """Built from answers alone, so nothing in it can give a fleet away."""

    shots: tuple[Event, ...] = ()
    """The miss, hit and sunk events, in order."""
    fired: int = 0
    hits: int = 0
    sunk: tuple[int, ...] = ()
    """Places in the fleet, in the order that they sank."""
    wrecks: tuple[int, ...] = ()
    """For each sunk ship its squares, or 0 while the answers leave them in doubt."""

    def marked(self, shot: Event, ships: Sequence[Ship], sea: Sea, *, touching: bool) -> Chart:
        bit = 1 << INDEX[shot.square or ""]
        hits = self.hits if shot.kind == EventKind.MISS else self.hits | bit
        sunk, wrecks = self.sunk, self.wrecks
        if shot.kind == EventKind.SUNK:
            sunk += ([ship.name for ship in ships].index(shot.ship or ""),)
            wrecks += (0,)
        chart = Chart((*self.shots, shot), self.fired | bit, hits, sunk, wrecks)
        if all(wrecks):
            return chart
        return chart._replace(wrecks=_wrecks(chart, ships, sea, touching))


def _wrecks(chart: Chart, ships: Sequence[Ship], sea: Sea, touching: bool) -> tuple[int, ...]:
    """A wreck is fixed when every reading of the answers puts it in the same place."""
    candidates = [
        [wreck] if wreck else _candidates(chart, ships[at], touching)
        for at, wreck in zip(chart.sunk, chart.wrecks, strict=True)
    ]
    readings = list(_apart(candidates, 0))
    if len(readings) > 1:
        afloat = [ship.length for at, ship in enumerate(ships) if at not in chart.sunk]
        misses = chart.fired & ~chart.hits | sea.land
        readings = [
            hulls for hulls in readings if _explains(afloat, chart.hits, misses | sum(hulls))
        ]
    fixed = (ways[0] if len(set(ways)) == 1 else 0 for ways in zip(*readings, strict=True))
    return tuple(fixed) or chart.wrecks  # answers that were taken on trust may have no reading


def _candidates(chart: Chart, ship: Ship, touching: bool) -> list[int]:
    """A ship sinks on the last of its squares to be hit, so it lay on hits made by then."""
    could_be_its = square = 0
    for shot in chart.shots:
        square = INDEX[shot.square or ""]
        if shot.ship == ship.name or (shot.kind == EventKind.HIT and shot.ship is None):
            could_be_its |= 1 << square
        if shot.kind == EventKind.SUNK and shot.ship == ship.name:
            break
    return [
        hull
        for hull in placements_through(square, ship.length)
        if not hull & ~could_be_its and (touching or halo(hull) & chart.hits == hull)
    ]


def _apart(candidates: Sequence[Sequence[int]], taken: int) -> Iterator[tuple[int, ...]]:
    if not candidates:
        yield ()
        return
    for hull in candidates[0]:
        if not hull & taken:
            yield from ((hull, *rest) for rest in _apart(candidates[1:], taken | hull))


def _explains(afloat: list[int], hits: int, taken: int) -> bool:
    """Whether ships of these lengths, none fully hit, can cover the hits that are not taken."""
    loose = hits & ~taken
    if not loose:
        return True
    if loose.bit_count() > sum(afloat) - len(afloat):
        return False
    for length in set(afloat):
        others = afloat.copy()
        others.remove(length)
        for hull in placements_through(loose.bit_length() - 1, length):
            if not hull & taken and hull & ~hits and _explains(others, hits, taken | hull):
                return True
    return False


class Side(NamedTuple):
    """One seat's ocean and crew."""

    hulls: tuple[int, ...] = ()
    """The squares of each ship, in the fleet's order. Empty until placed, and all 0 if unseen."""
    chart: Chart = Chart()
    commander: str | None = None
    gauge: int = 0
    extra_shots: int = 0
    mines: int = 0
    scanned: int = 0
    """The squares of this ocean that the other seat's radar has swept."""

    @property
    def unseen(self) -> bool:
        """Whether its owner keeps the fleet elsewhere, and answers each shot."""
        return 0 in self.hulls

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
    """The salvo so far, or the shots at an unseen fleet, waiting for their answers."""
    acted: bool = False
    """Whether the seat to move has already fired or used its power this turn."""
    answering: bool = False
    """Whether the seat to move must answer the first of `aimed`."""

    @property
    def placing(self) -> bool:
        return not (self.sides[0].hulls and self.sides[1].hulls)

    @property
    def scores(self) -> tuple[int, int]:
        return len(self.sides[1].chart.sunk), len(self.sides[0].chart.sunk)

    def with_side(self, seat: int, **changes: Any) -> Battle:
        side = self.sides[seat]._replace(**changes)
        sides = (self.sides[0], side) if seat else (side, self.sides[1])
        return Battle(sides, self.turn, self.aimed, self.acted, self.answering)
