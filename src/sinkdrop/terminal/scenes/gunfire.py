"""Plays the events of one Battleship move: a sight closes in, then a splash or a burst."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from sinkdrop.terminal.art.ocean import Ocean
from sinkdrop.terminal.art.palette import GREEN, ORANGE
from sinkdrop.terminal.table import Json

if TYPE_CHECKING:
    from sinkdrop.terminal.screens.stage import Stage

_SHOTS = ("miss", "hit", "sunk")


class Gunfire:
    def __init__(self, before: Json, after: Json) -> None:
        self._before, self._after = before, after
        self.target: int = 1 - after["events"][0]["seat"]
        self._pegs = dict(before["oceans"][self.target]["pegs"])
        self._effect: Callable[[Ocean, float], None] | None = None
        self._progress = 0.0

    def ocean(self, seat: int) -> Json:
        """The ocean as it stands at this point of the move."""
        ocean: Json = self._before["oceans"][seat]
        return ocean | {"pegs": self._pegs} if seat == self.target else ocean

    def draw(self, ocean: Ocean) -> None:
        if self._effect:
            self._effect(ocean, self._progress)

    async def play(self, stage: Stage) -> None:
        events = self._after["events"]
        alone = sum(event["kind"] in _SHOTS for event in events) == 1
        for event in events:
            kind, square = event["kind"], event.get("square", "")
            if kind == "power" and event["squares"]:
                await self._run(stage, 0.45, partial(_sweep, event))
            if kind in _SHOTS and alone:
                await self._run(stage, 0.2, partial(_blast, square, "aimed"))
            if kind in _SHOTS:
                self._pegs[square] = kind
            if kind in (*_SHOTS, "mine"):
                await self._run(stage, 0.35 if alone else 0.14, partial(_blast, square, kind))
        sunk = {event["ship"] for event in events if event["kind"] == "sunk"}
        for ship in self._after["oceans"][self.target]["ships"]:
            if ship["squares"] and ship["name"] in sunk:
                await self._run(stage, 0.7, partial(_sink, ship))

    async def _run(
        self, stage: Stage, seconds: float, effect: Callable[[Ocean, float], None]
    ) -> None:
        self._effect = effect
        async for progress in stage.frames(seconds):
            self._progress = progress


def _blast(square: str, kind: str, ocean: Ocean, progress: float) -> None:
    ocean.draw_blast(square, kind, progress)


def _sweep(power: Json, ocean: Ocean, progress: float) -> None:
    squares = power["squares"]
    colour = GREEN if power["commander"] == "scout" else ORANGE
    ocean.tint(squares[: 1 + int(progress * len(squares))], colour, 0.7)


def _sink(ship: Json, ocean: Ocean, progress: float) -> None:
    ocean.draw_ship(ship["hull"], ship["squares"], progress**2)
