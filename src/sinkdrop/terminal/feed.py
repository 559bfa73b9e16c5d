"""Following a game and sending its moves, through lost messages and restarts."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterator
from contextlib import asynccontextmanager, suppress
from itertools import chain, repeat

from sinkdrop.contract.errors import Forbidden, TooMany, Unavailable
from sinkdrop.contract.play import LiveAnswer, Snapshot
from sinkdrop.contract.requests import Ping
from sinkdrop.games import SinkdropError
from sinkdrop.terminal.client import PATIENCE_SECONDS, Client, Live, Seat
from sinkdrop.terminal.files import Tell
from sinkdrop.terminal.keyring import Keyring, UnsentMove
from sinkdrop.words import msg, sentences

PAUSES = (0.2, 0.5, 1.0, 2.0, 3.0)
"""Seconds between tries. The last is repeated for as long as it takes."""
PING_SECONDS = 4.0


class Feed:
    def __init__(self, seat: Seat, first: Snapshot) -> None:
        self.seat, self.newest = seat, first
        self.offline = False
        self._news: asyncio.Queue[Snapshot | SinkdropError] = asyncio.Queue()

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
        live, worked = self.seat.live(), False
        pinging = asyncio.create_task(self._ping(live))
        try:
            with suppress(Unavailable, TooMany):
                async for answer in live.answers():
                    worked |= self._hear(answer)
            return worked
        finally:
            pinging.cancel()

    async def _ping(self, live: Live) -> None:
        """A ping brings a snapshot that was lost, or one that only time has changed."""
        while True:
            await asyncio.sleep(PING_SECONDS)
            if answer := await live.receive(Ping(ping=True, revision=self.newest["revision"])):
                self._hear(answer)

    def _hear(self, answer: LiveAnswer) -> bool:
        """Says whether it was a snapshot."""
        if "code" in answer or "pong" in answer:
            return False
        self.take(self.seat.client.checked(Snapshot, answer))
        self._set_offline(False)
        return True

    def _set_offline(self, offline: bool) -> None:
        if offline != self.offline:
            self.offline = offline
            self._news.put_nowait(self.newest)


def _pauses() -> Iterator[float]:
    return chain(PAUSES, repeat(PAUSES[-1]))


async def _deliver(client: Client, unsent: UnsentMove) -> Snapshot:
    """Try until the referee answers. A move names its version, so it is never played twice."""
    seat, pauses = Seat(client, unsent.game, unsent.side), _pauses()
    while True:
        with suppress(Unavailable, TooMany):
            return await seat.move({"move": unsent.move, "version": unsent.version})
        await asyncio.sleep(next(pauses))


class Outbox:
    """Moves on their way. Each outlasts its screen, and if need be this run of the program."""

    def __init__(self, keyring: Keyring, tell: Tell) -> None:
        self._keyring, self._tell = keyring, tell
        self._sending: dict[asyncio.Task[None], UnsentMove] = {}
        self._stored: set[UnsentMove] = set()

    @property
    def unsent(self) -> dict[str, str]:
        """By game."""
        return {each.game: each.move for each in self._sending.values()}

    def send(self, feed: Feed, move: str, shown: Snapshot) -> asyncio.Task[None]:
        seat, client = feed.seat, feed.seat.client
        unsent = UnsentMove(
            client.server, client.secret, seat.id, seat.side, move, shown["version"]
        )

        async def deliver() -> None:
            feed.take(await _deliver(client, unsent))

        task = self._start(unsent, deliver())
        # It is stored as soon as it has to wait, in case the window is simply closed.
        timer = asyncio.get_running_loop().call_later(PATIENCE_SECONDS, self._store, unsent)
        task.add_done_callback(lambda _: timer.cancel())
        return task

    def resend(self, connect: Callable[[str, str | None], Awaitable[Client]]) -> None:
        """Send what an earlier run left."""

        async def deliver(unsent: UnsentMove) -> None:
            try:
                await _deliver(await connect(unsent.server, unsent.key), unsent)
            except SinkdropError as refusal:
                self._tell(
                    sentences(msg("The move that was waiting is not played."), refusal.message)
                )
                if isinstance(refusal, Forbidden | Unavailable):  # for want of a passcode, say
                    self._stored.remove(unsent)  # which leaves it in the file for another run

        with suppress(Unavailable):  # whatever needs the keyring next will say so
            self._stored = set(self._keyring.read().unsent)
        for unsent in self._stored:
            self._start(unsent, deliver(unsent))

    async def flush(self) -> None:
        """Give the moves a moment to arrive."""
        if self._sending:
            await asyncio.wait(list(self._sending), timeout=PATIENCE_SECONDS)

    async def aclose(self) -> None:
        await self.flush()
        for task, unsent in self._sending.items():
            self._store(unsent)
            task.cancel()
        await asyncio.gather(*self._sending, return_exceptions=True)

    def _start(self, unsent: UnsentMove, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._sending[task] = unsent
        task.add_done_callback(self._finish)
        return task

    def _store(self, unsent: UnsentMove) -> None:
        if unsent not in self._stored:
            self._stored.add(unsent)
            try:
                with self._keyring.changing() as contents:
                    contents.unsent.append(unsent)
            except Unavailable as refusal:
                self._tell(refusal.message)

    def _finish(self, task: asyncio.Task[None]) -> None:
        unsent = self._sending.pop(task)
        if task.cancelled():
            return
        task.exception()  # if nobody waits for it, the game itself shows how it went
        if unsent in self._stored:
            self._stored.remove(unsent)
            with suppress(Unavailable), self._keyring.changing() as contents:
                contents.unsent = [each for each in contents.unsent if each != unsent]
