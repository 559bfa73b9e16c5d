"""What a move leaves behind: its events, its line in the history, and perhaps an outcome."""

from __future__ import annotations

from typing import Any, NamedTuple

Slot = tuple[int, int]
"""A place in the Connect 4 frame: column from the left, row from the bottom, both from 0."""


class Event(NamedTuple):
    """One thing that happened, for a front end to animate and narrate.

    `seat` is who made the move. The other fields depend on `kind`:

    placed                          a fleet was placed
    aimed      square               a salvo shot waits for its answer
    miss       square
    hit        square, ship         `ship` only if hits name their ship
    sunk       square, ship
    power      commander, squares   the squares it covers; none for a mine or a barrage
    detected   squares              the radar's findings, for its owner alone
    mine       square               the shot before set off a mine
    dropped    slots, chip
    popped, painted, knocked, locked, crushed, blown      slots
    fell       slots, landings      chips moved from each slot to its landing
    lined-up   slots, points        the points that each seat gained
    vanished   slots
    resigned, forfeited
    """

    kind: str
    seat: int
    square: str | None = None
    ship: str | None = None
    commander: str | None = None
    squares: tuple[str, ...] | None = None
    chip: str | None = None
    slots: tuple[Slot, ...] | None = None
    landings: tuple[Slot, ...] | None = None
    points: tuple[int, int] | None = None

    def to_dict(self) -> dict[str, Any]:
        return {
            field: _listed(value)
            for field, value in zip(self._fields, self, strict=True)
            if value is not None
        }


def _listed(value: object) -> object:
    return [_listed(item) for item in value] if isinstance(value, tuple) else value


class Ply(NamedTuple):
    """One move in a game's history. If it holds a secret, others are told `public` instead."""

    seat: int
    move: str
    events: tuple[Event, ...]
    public: Ply | None = None


class Outcome(NamedTuple):
    """How a game ended. `winner` is None for a draw."""

    winner: int | None
    reason: str
