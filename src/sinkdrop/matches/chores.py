"""Work that goes on in the background, which nobody waits for."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable

from sinkdrop.contract.errors import Damaged, NotFound, TooMany, Unavailable

log = logging.getLogger(__name__)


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
