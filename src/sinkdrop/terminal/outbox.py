"""Moves on their way. Each keeps going even if its screen is left."""

import asyncio

from sinkdrop.contract.play import Snapshot
from sinkdrop.terminal.client import PATIENCE_SECONDS
from sinkdrop.terminal.feed import Feed


class Outbox:
    def __init__(self) -> None:
        self._sending: dict[asyncio.Task[None], tuple[str, str]] = {}

    def send(self, feed: Feed, move: str, shown: Snapshot) -> asyncio.Task[None]:
        task = asyncio.create_task(feed.play(move, shown))
        self._sending[task] = shown["id"], move
        task.add_done_callback(self._forget)
        return task

    @property
    def unsent(self) -> dict[str, str]:
        """By game."""
        return dict(self._sending.values())

    async def flush(self) -> None:
        """Before leaving, give them a moment to arrive."""
        if self._sending:
            await asyncio.wait(list(self._sending), timeout=PATIENCE_SECONDS)

    async def aclose(self) -> None:
        for task in self._sending:
            task.cancel()
        await asyncio.gather(*self._sending, return_exceptions=True)

    def _forget(self, task: asyncio.Task[None]) -> None:
        del self._sending[task]
        if not task.cancelled():
            task.exception()  # if nobody waits for it, the game itself shows how it went
