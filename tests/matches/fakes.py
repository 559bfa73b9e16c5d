"""What a referee is handed in a test."""

import asyncio
import pickle

from sinkdrop.contract.errors import Unavailable
from sinkdrop.matches.memory import MemoryStore


class FakeClock:
    def __init__(self, time=1_000_000.0):
        self.time = time

    def now(self):
        return self.time

    async def sleep(self, seconds):
        await asyncio.sleep(seconds / 20)


class InlineJobs:
    """Each job and its result go through pickle, as they do on their way to a browser's worker."""

    async def run(self, queue, job):
        return pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(job))()))

    def readiness(self):
        return 1.0


class LockableStore(MemoryStore):
    """While `locked` it can be read, and takes no writes."""

    locked = False

    async def save(self, key, value):
        await asyncio.sleep(0)  # lets requests that were sent at once overlap
        self._check()

    async def advance_play_time(self, seconds):
        if seconds > self.play_time and any(row.deadline for row in self.rows.values()):
            self._check()
        return await super().advance_play_time(seconds)

    def _check(self):
        if self.locked:
            raise Unavailable("The database is locked.")
