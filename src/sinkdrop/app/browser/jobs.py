"""Where the referee's jobs run: quick ones on the spot, and the engines' in another worker."""

import asyncio
import pickle
from collections.abc import Callable
from typing import Any, TypeVar

from pyodide.ffi import to_js

from sinkdrop.app.browser.bridge import Bridge
from sinkdrop.contract.errors import Unavailable
from sinkdrop.matches.jobs import Queue
from sinkdrop.words import msg

T = TypeVar("T")

_ON_THE_SPOT = (Queue.QUICK_TURN, Queue.REPLAY, Queue.LONG_GAME, Queue.BACKUP)


class Abandoned(Unavailable):
    """The screen that wanted this has been left."""


class BrowserJobs:
    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge
        self._running: dict[asyncio.Task[Any], Queue] = {}
        self._watched = asyncio.Event()

    async def run(self, queue: Queue, job: Callable[[], T]) -> T:
        if queue in _ON_THE_SPOT:
            return job()
        while (task := await self._attempt(queue, job)).cancelled():
            if queue is not Queue.STRONG_TURN:
                raise Abandoned
            await self._watched.wait()
        return task.result()

    def readiness(self) -> float:
        return 1.0

    def abandon(self) -> None:
        """Give up all the coach's work."""
        self._cancel(lambda queue: queue is not Queue.STRONG_TURN)

    def pause(self) -> None:
        """Put off the turns that are being thought about, until a game is on show again."""
        self._watched.clear()
        self._cancel(lambda queue: queue is Queue.STRONG_TURN)

    def resume(self) -> None:
        self._watched.set()

    def _cancel(self, chosen: Callable[[Queue], bool]) -> None:
        for task, queue in self._running.items():
            if chosen(queue):
                task.cancel()

    async def _attempt(self, queue: Queue, job: Callable[[], T]) -> asyncio.Task[T]:
        task = asyncio.create_task(self._think(job))
        self._running[task] = queue
        try:
            await asyncio.wait([task])
        finally:
            del self._running[task]
            task.cancel()
        return task

    async def _think(self, job: Callable[[], T]) -> T:
        thought = self._bridge.think(to_js(pickle.dumps(job)))
        try:
            outcome = await thought.result
        finally:
            thought.cancel()
        if not outcome:
            raise Unavailable(msg("The computer could not think. Close other apps and try again."))
        error, result = pickle.loads(outcome.to_bytes())
        if error:
            raise error
        return result  # type: ignore[no-any-return]
