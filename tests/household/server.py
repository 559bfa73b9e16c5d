"""A referee on a real SQLite file, which can be made to crash before any write."""

import asyncio
import sqlite3
from contextlib import closing

import sqlalchemy as sa

from sinkdrop.api import Local
from sinkdrop.contract.errors import Unavailable
from sinkdrop.matches.jobs import Queue
from sinkdrop.referee.referee import Referee
from sinkdrop.storage.sql import SqlStore

_WRITES = ("INSERT", "UPDATE", "DELETE", "VACUUM")


class Crash(Unavailable):
    pass


class Clock:
    """It moves only when it is told to."""

    time = 1_000_000_000.0

    def now(self):
        return self.time

    async def sleep(self, seconds):
        pass


class LosingJobs:
    """The computer plays columns 7, 5 and 3, so three chips in column 1 always beat it."""

    async def run(self, queue, job):
        if queue is not Queue.QUICK_TURN:
            return job()
        [view] = job.args
        return "753"[sum(ply.seat == 1 for ply in view.history)]


class Server:
    def __init__(self, folder, clock):
        folder.mkdir()
        self._folder, self._clock, self.vacuums = folder, clock, 0
        self._store = SqlStore(str(folder / "games.db"))
        self._engine = self._store._engine
        sa.event.listen(self._engine, "before_cursor_execute", self._before_statement)
        sa.event.listen(self._engine, "commit", self._before_commit)
        self._start()

    def _start(self):
        self.writes_left = None
        """It crashes when this many more writes have been made."""
        self.wreck = None
        """The files as the crash left them."""
        self._uncommitted = False
        self.referee = Referee(self._store, LosingJobs(), self._clock)
        self.routes = Local(self.referee)

    def restart(self):
        """With nothing that was in memory, and nothing that was written after the crash."""
        self._engine.dispose()
        for path in self._folder.iterdir():
            path.unlink()
        for path, data in self.wreck.items():
            path.write_bytes(data)
        self._start()

    async def finish_chores(self):
        while running := self.referee.services.chores._running:
            await asyncio.gather(*running.values())

    async def close(self):
        await self._store.close()

    def files(self):
        """The database, and whatever SQLite keeps beside it."""
        return {path: path.read_bytes() for path in self._folder.iterdir()}

    def origin_of(self, game_id):
        """No route says which game a restored one is a copy of."""
        with closing(sqlite3.connect(self._folder / "games.db")) as database:
            return database.execute("SELECT origin FROM matches WHERE id=?", [game_id]).fetchone()[
                0
            ]

    def _before_commit(self, connection):
        if self._uncommitted:
            self._uncommitted = False
            self._before_write()

    def _before_statement(self, connection, cursor, statement, *_):
        if statement.startswith(_WRITES):
            self._uncommitted = statement != "VACUUM"
            self._before_write()
            self.vacuums += statement == "VACUUM"

    def _before_write(self):
        if self.writes_left == 0:
            self.wreck, self._uncommitted = self.wreck or self.files(), False
            raise Crash("The server has crashed.")
        if self.writes_left:
            self.writes_left -= 1
