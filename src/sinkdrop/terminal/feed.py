"""Following a game and sending its moves, through lost messages and restarts."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, suppress
from itertools import chain, repeat
from typing import cast

from sinkdrop.contract.errors import TooMany, Unavailable
from sinkdrop.contract.play import LiveAnswer, Refusal, Snapshot
from sinkdrop.contract.requests import Move, Ping
from sinkdrop.contract.terms import Stage
from sinkdrop.games import SinkdropError
from sinkdrop.terminal.client import PATIENCE_SECONDS, Live, Seat, refused

PAUSES = (0.2, 0.5, 1.0, 2.0, 3.0)
"""Seconds between tries. The last is repeated for as long as it takes."""
PING_SECONDS = 4.0
SOCKET_SECONDS = 2.0
"""How long the socket has to answer a move, before the move is posted too."""


class Feed:
    def __init__(self, seat: Seat, first: Snapshot) -> None:
        self.seat, self.newest = seat, first
        self.offline = False
        self._news: asyncio.Queue[Snapshot | SinkdropError] = asyncio.Queue()
        self._live: Live | None = None
        self._sent: tuple[int, asyncio.Future[Refusal | None]] | None = None

    @property
    def behind(self) -> bool:
        """Whether there is news that `next` has yet to hand out."""
        return not self._news.empty()

    async def next(self) -> Snapshot:
        """When `offline` changes, the last snapshot comes again.

        Raises the refusal that ended the watch, such as that the game was deleted.
        """
        news = await self._news.get()
        if isinstance(news, SinkdropError):
            raise news
        return news

    def take(self, snapshot: Snapshot) -> None:
        """Put in line a snapshot that was pushed, or that answered a request."""
        if snapshot["revision"] >= self.newest["revision"] and snapshot != self.newest:
            self.newest = snapshot
            self._news.put_nowait(snapshot)
        if self._sent and snapshot["version"] > self._sent[0]:
            self._answer(None)

    async def play(self, move: str, shown: Snapshot) -> None:
        """Returns once the move is played. It is sent as often as that takes, and played once."""
        body: Move = {"move": move, "version": shown["version"]}
        # A higher version says nothing of a fleet: it may be the other player's.
        if shown["stage"] != Stage.PLACING and await self._played_on_socket(body):
            return
        for pause in _pauses():
            with suppress(Unavailable, TooMany):
                self.take(await self.seat.move(body))
                return
            await asyncio.sleep(pause)

    async def look(self) -> None:
        """At the end of a game, this also tells the referee that the result was seen."""
        with suppress(SinkdropError):
            self.take(await self.seat.look())

    @asynccontextmanager
    async def watching(self) -> AsyncIterator[None]:
        watch = asyncio.create_task(self._watch())
        try:
            yield
        finally:
            watch.cancel()
            await asyncio.wait([watch])

    async def _played_on_socket(self, body: Move) -> bool:
        if self._live is None or self.newest["version"] != body["version"]:
            return False
        answered = asyncio.get_running_loop().create_future()
        self._sent = body["version"], answered
        try:
            if answer := await self._live.receive(body):
                self._hear(answer)
            async with asyncio.timeout(SOCKET_SECONDS):
                refusal = await answered
            if refusal:
                raise refused(refusal)
        except (Unavailable, TooMany, TimeoutError):
            return False
        finally:
            self._sent = None
        return True

    async def _watch(self) -> None:
        pauses = _pauses()
        try:
            while True:
                if await self._listen():
                    pauses = _pauses()
                try:  # This tells a deleted game from a lost line, and works where sockets do not.
                    self.take(await self.seat.look())
                    self._set_offline(False)
                except (Unavailable, TooMany):
                    self._set_offline(True)
                await asyncio.sleep(next(pauses))
        except SinkdropError as refusal:
            self._news.put_nowait(refusal)

    async def _listen(self) -> bool:
        """Until the socket closes. Says whether it worked at all."""
        live = self.seat.live()
        pinging = asyncio.create_task(self._ping())
        try:
            with suppress(Unavailable, TooMany):
                async for answer in live.answers():
                    if self._hear(answer):
                        self._live = live
            return self._live is live
        finally:
            self._live = None
            pinging.cancel()

    async def _ping(self) -> None:
        """A ping brings a snapshot that was lost, or one that only time has changed."""
        while True:
            await asyncio.sleep(PING_SECONDS)
            ping = Ping(ping=True, revision=self.newest["revision"])
            if self._live and (answer := await self._live.receive(ping)):
                self._hear(answer)

    def _hear(self, answer: LiveAnswer) -> bool:
        """Says whether it was a snapshot."""
        if "code" in answer:
            self._answer(cast(Refusal, answer))
        elif "pong" not in answer:
            self.take(self.seat.client.checked(Snapshot, answer))
            self._set_offline(False)
            return True
        return False

    def _answer(self, refusal: Refusal | None) -> None:
        if self._sent and not self._sent[1].done():
            self._sent[1].set_result(refusal)

    def _set_offline(self, offline: bool) -> None:
        if offline != self.offline:
            self.offline = offline
            self._news.put_nowait(self.newest)


def _pauses() -> Iterator[float]:
    return chain(PAUSES, repeat(PAUSES[-1]))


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
