"""The referee as a computer runs it: on a database, with threads, by the system's clock."""

import asyncio
import logging
import threading
import time
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import Future
from typing import NamedTuple, TypeVar

from sinkdrop.bots import Bot
from sinkdrop.bots.guests import BotFailure
from sinkdrop.contract.errors import TooMany
from sinkdrop.engines import compiling
from sinkdrop.games import View
from sinkdrop.games.terms import Reason
from sinkdrop.matches.jobs import Forfeit, Queue
from sinkdrop.referee.referee import Referee
from sinkdrop.storage.sql import SqlStore
from sinkdrop.words import msg

T = TypeVar("T")
log = logging.getLogger(__name__)

_THREADS_AND_WAITING = {
    Queue.QUICK_TURN: (1, 64),  # more turns than this wait in the store, until a sweep finds them
    Queue.STRONG_TURN: (2, 64),
    Queue.GUEST_TURN: (4, 64),
    Queue.HINT: (1, 64),
    Queue.REVIEW: (1, 40),
    Queue.REPLAY: (1, 64),
    Queue.LONG_GAME: (1, 64),
    Queue.BACKUP: (1, 64),
}


class ThreadJobs:
    def __init__(self) -> None:
        self._queues = {queue: WorkQueue(*size) for queue, size in _THREADS_AND_WAITING.items()}

    async def run(self, queue: Queue, job: Callable[[], T]) -> T:
        return await self._queues[queue].run(job)

    def readiness(self) -> float:
        return compiling.progress()


class WorkQueue:
    """Runs a few jobs at a time, queues a few more, and refuses the rest."""

    def __init__(self, threads: int, queue: int) -> None:
        self._free = asyncio.Semaphore(threads)
        self._room = threads + queue

    async def run(self, job: Callable[[], T]) -> T:
        if not self._room:
            raise TooMany(msg("The computer has a lot to think about. Try again in a moment."))
        self._room -= 1
        try:
            await self._free.acquire()
            # A job that has begun cannot be stopped, so it keeps its thread even if it is dropped.
            running = asyncio.wrap_future(_in_thread(job))
            running.add_done_callback(lambda _: self._free.release())
            return await asyncio.shield(running)
        finally:
            self._room += 1


def _in_thread(job: Callable[[], T]) -> Future[T]:
    """Unlike an executor's, a daemon thread does not make Ctrl-C wait for a compile or a search."""
    future: Future[T] = Future()
    future.set_running_or_notify_cancel()

    def work() -> None:
        try:
            future.set_result(job())
        except Exception as error:  # noqa: BLE001 - raised again where the future is awaited
            future.set_exception(error)

    threading.Thread(target=work, name="thinking", daemon=True).start()
    return future


def open_referee(database: str | None = None, guests: Mapping[str, Bot] | None = None) -> Referee:
    """Raises Unavailable if the database cannot be opened. `guests` are people's bots, by name."""
    players = {name: _Guest(bot) for name, bot in (guests or {}).items()}
    return Referee(SqlStore(database), ThreadJobs(), SystemClock(), players)


def run_off_duty(database: str | None, work: Callable[[Referee], Awaitable[T]]) -> T:
    """For a command that only reads or changes what is stored: no clock runs, and no bot moves."""

    async def run() -> T:
        referee = open_referee(database)
        try:
            return await work(referee)
        finally:
            await referee.services.store.close()

    return asyncio.run(run())


class SystemClock:
    def now(self) -> float:
        return time.time()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


class _Guest(NamedTuple):
    bot: Bot

    def choose(self, view: View) -> str:
        try:
            return self.bot.choose(view)
        except BotFailure as failure:
            log.warning("The bot forfeits: %s", failure)
            raise Forfeit(Reason(failure.reason)) from failure
