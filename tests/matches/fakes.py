"""What a referee is handed in a test."""

import asyncio
import json
import pickle

import pytest

from sinkdrop.contract.errors import Unavailable
from sinkdrop.storage.memory import MemoryStore
from sinkdrop.storage.tables import TABLES, AtMost, MatchRow

on_every_store = pytest.mark.parametrize("store", ["memory", "sqlite", "postgresql"], indirect=True)


def all_rows(tables):
    return [row for kind in TABLES for row in tables.find(kind)]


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
        if queue == "long-game":
            return job()
        return pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(job))()))

    def readiness(self):
        return 1.0


class LockableStore(MemoryStore):
    """While `locked` it can be read, and takes no writes."""

    locked = False

    async def save(self, changes):
        await asyncio.sleep(0)  # lets requests that were sent at once overlap
        self._check()

    async def advance_play_time(self, seconds):
        if seconds > self.play_time and self.tables.find(MatchRow, deadline=AtMost(float("inf"))):
            self._check()
        return await super().advance_play_time(seconds)

    def _check(self):
        if self.locked:
            raise Unavailable("The database is locked.")


class IndexedDb:
    """Stands for the `Bridge` that the app's worker hands to Python."""

    def __init__(self):
        self.texts, self.error = {}, ""

    @property
    def stored(self):
        return json.dumps(self.texts)

    async def save(self, changes):
        await asyncio.sleep(0)
        if not self.error:
            written = self.texts | json.loads(changes)
            self.texts = {key: text for key, text in written.items() if text is not None}
        return self.error
