"""Work that must not hold up a move: thinking, chores in the background, and shared reads."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from typing import Any, Protocol, TypeVar

from sinkdrop.contract.errors import Damaged, NotFound, TooMany, Unavailable
from sinkdrop.games.terms import Reason, Term

T = TypeVar("T")
log = logging.getLogger(__name__)


class Queue(Term):
    """Kinds of work, which never wait for each other."""

    QUICK_TURN = "quick-turn"
    STRONG_TURN = "strong-turn"
    GUEST_TURN = "guest-turn"
    HINT = "hint"
    REVIEW = "review"
    REPLAY = "replay"
    LONG_GAME = "long-game"
    BACKUP = "backup"


class Jobs(Protocol):
    async def run(self, queue: Queue, job: Callable[[], T]) -> T:
        """Raises TooMany if the queue is full.

        A job can be pickled, unless it is a guest's move or a change to a long game.
        """

    def readiness(self) -> float:
        """From 0 to 1, as the engines are compiled."""


class Clock(Protocol):
    def now(self) -> float:
        """In Unix seconds. It may jump either way."""

    async def sleep(self, seconds: float) -> None: ...


class Forfeit(Exception):
    """What a guest bot raises when it cannot give a move."""

    def __init__(self, reason: Reason) -> None:
        self.reason = reason


class Chores:
    """A chore may fail or die with its process: the next sweep finds it undone and restarts it."""

    def __init__(self) -> None:
        self._running: dict[Hashable, asyncio.Task[None]] = {}

    def start(self, key: Hashable, chore: Callable[[], Awaitable[object]]) -> None:
        """Start a chore, unless one with this key is under way."""
        if key not in self._running:
            self._running[key] = asyncio.create_task(self._run(key, chore))

    async def stop(self) -> None:
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _run(self, key: Hashable, chore: Callable[[], Awaitable[object]]) -> None:
        try:
            await chore()
        except (Damaged, NotFound, TooMany, Unavailable) as refusal:
            log.debug("Put off %s: %s", key, refusal)
        except Exception:
            log.exception("Failed at %s", key)
        finally:
            del self._running[key]


class SharedReads:
    """One runs at a time. All who ask for a thing before its turn share it, so none is stale."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._waiting: dict[Hashable, asyncio.Task[Any]] = {}

    async def get(self, key: Hashable, read: Callable[[], Awaitable[T]]) -> T:
        if key not in self._waiting:
            self._waiting[key] = asyncio.create_task(self._in_turn(key, read))
        found: T = await asyncio.shield(self._waiting[key])
        return found

    async def _in_turn(self, key: Hashable, read: Callable[[], Awaitable[T]]) -> T:
        async with self._turn:
            del self._waiting[key]
            return await read()
