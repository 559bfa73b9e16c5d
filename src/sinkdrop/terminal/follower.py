"""One orderly stream of snapshots, out of those that are pushed and those that answer a request."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager

from sinkdrop.games import SinkdropError
from sinkdrop.matches.snapshot import Snapshot
from sinkdrop.terminal.table import Seat


class Follower:
    def __init__(self, seat: Seat, first: Snapshot) -> None:
        self._seat, self._newest = seat, first
        self._news: asyncio.Queue[Snapshot | SinkdropError] = asyncio.Queue()

    @property
    def behind(self) -> bool:
        """Whether there is news that `next` has yet to hand out."""
        return not self._news.empty()

    def offer(self, snapshot: Snapshot) -> None:
        if snapshot["revision"] >= self._newest["revision"] and snapshot != self._newest:
            self._newest = snapshot
            self._news.put_nowait(snapshot)

    async def next(self) -> Snapshot:
        """While the server is out of reach, the last snapshot comes again, marked `offline`.

        Raises the refusal that ended the watch, such as that the game was deleted.
        """
        news = await self._news.get()
        if isinstance(news, SinkdropError):
            raise news
        return news

    @asynccontextmanager
    async def watching(self) -> AsyncIterator[None]:
        watch = asyncio.create_task(self._watch())
        try:
            yield
        finally:
            watch.cancel()
            await asyncio.wait([watch])

    async def _watch(self) -> None:
        try:
            async with aclosing(self._seat.watch()) as snapshots:
                async for snapshot in snapshots:
                    self.offer(snapshot or self._newest | {"offline": True})
        except SinkdropError as refusal:
            self._news.put_nowait(refusal)
