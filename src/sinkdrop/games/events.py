"""What a move leaves behind: its events, its line in the history, and perhaps an outcome."""

from __future__ import annotations

from typing import NamedTuple, cast

from sinkdrop.games.contract import EventData
from sinkdrop.games.terms import EventKind, Reason

Slot = tuple[int, int]
"""A place in the Connect 4 frame: column from the left, row from the bottom, both from 0."""
_NOT_PLAY = (EventKind.PLACED, EventKind.CORRECTED, EventKind.RESIGNED, EventKind.FORFEITED)


class Event(NamedTuple):
    """One thing that happened, for a front end to animate and narrate.

    `seat` is who made the move, or for an answer who fired the shot. docs/library.md lists the
    other fields of each kind.
    """

    kind: EventKind
    seat: int
    square: str | None = None
    ship: str | None = None
    commander: str | None = None
    squares: tuple[str, ...] | None = None
    chip: str | None = None
    slots: tuple[Slot, ...] | None = None
    landings: tuple[Slot, ...] | None = None
    points: tuple[int, int] | None = None

    def to_dict(self) -> EventData:
        data: dict[str, object] = {}
        for name, value in zip(self._fields, self, strict=True):
            if isinstance(value, tuple):
                data[name] = [list(item) if isinstance(item, tuple) else item for item in value]
            elif value is not None:
                data[name] = value
        return cast(EventData, data)


class Ply(NamedTuple):
    """One move in a game's history. If it holds a secret, others are told `public` instead."""

    seat: int
    move: str
    events: tuple[Event, ...]
    public: Ply | None = None

    @property
    def is_play(self) -> bool:
        """Whether it was made on the board, unlike placing a fleet or giving up."""
        return self.events[0].kind not in _NOT_PLAY

    def told_as(self, move: str) -> Ply:
        """With the move's own text kept from others."""
        return self._replace(public=self._replace(move=move))

    def screened(self) -> Ply:
        """With every event kept from others whose kind is not public."""
        shown = tuple([event for event in self.events if event.kind.public])
        if len(shown) == len(self.events):
            return self
        return self._replace(public=Ply(self.seat, (self.public or self).move, shown))


History = tuple[Ply, ...]


class Outcome(NamedTuple):
    """How a game ended. `winner` is None for a draw."""

    winner: int | None
    reason: Reason
