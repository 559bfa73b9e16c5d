"""One player's time in front of one match: what they are shown, and what they send."""

from __future__ import annotations

from collections import deque
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from sinkdrop.games import SinkdropError
from sinkdrop.matches.snapshot import Snapshot
from sinkdrop.terminal.follower import Follower
from sinkdrop.terminal.table import Json, Table, shares_secrets

if TYPE_CHECKING:
    from sinkdrop.terminal.screens.stage import Stage


class Sitting:
    def __init__(self, stage: Stage, table: Table, first: Snapshot) -> None:
        self.stage, self.table = stage, table
        self.guarded = shares_secrets(first)
        """Whether two players with secrets share the screen. Each turn is then its own sitting."""
        self.seat = table.seat(first["seat"] if self.guarded else None)
        self.follower = Follower(self.seat, first)
        self.snapshot = first
        """The newest, which moves answer."""
        self.shown = first
        """The one that is drawn. It is a step behind while a move is animated."""
        self.notes = deque[str](first["narration"], maxlen=40)
        self.hint: Json = {}
        self._answered: int | None = None

    @property
    def catalogue(self) -> Json:
        return self.stage.house.lobby.catalogue

    @property
    def view(self) -> Json:
        view: Json = self.shown["view"]
        return view

    def send(self, move: str) -> None:
        """Play a move, unless one is already on its way or it is not this player's turn."""
        version = self.snapshot["version"]
        if self.shown is not self.snapshot:
            self.stage.hurry()
        if self.snapshot["view"]["can_move"] and self._answered != version:
            self._answered = version
            self.request(lambda: self._move(move, version))

    def request(self, asking: Callable[[], Awaitable[Snapshot]]) -> None:
        async def ask() -> None:
            self.follower.offer(await asking())

        self.stage.attempt(ask)

    async def _move(self, move: str, version: int) -> Snapshot:
        try:
            return await self.seat.move(move, version)
        except SinkdropError:
            self._answered = None
            raise
