"""Every query, run off the event loop."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import compress
from typing import Any, TypeVar

from sqlalchemy import ColumnElement, Connection, Executable, bindparam, case, select, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError

from sinkdrop.contract.errors import Unavailable
from sinkdrop.matches.match import Now
from sinkdrop.matches.ports import Finished
from sinkdrop.matches.rows import Row
from sinkdrop.storage.batching import Batcher
from sinkdrop.storage.database import open_database
from sinkdrop.storage.notices import Notice, Notices
from sinkdrop.storage.schema import matches, notes, play_time
from sinkdrop.storage.troubles import trouble
from sinkdrop.storage.updates import AS_EXPECTED, Update, changes, expecting, update_all

T = TypeVar("T")

_DUE_AT_ONCE = 200
_USE_NOTED_EVERY = 6 * 3600

_c = matches.c
_FETCH = select(matches).where(_c.id.in_(bindparam("ids", expanding=True)))
_NAMED = (notes.c.owner == bindparam("whose")) & (notes.c.name == bindparam("which"))
_NOTE, _USE_NOTE = select(notes.c.text, notes.c.used).where(_NAMED), notes.update().where(_NAMED)
_PLAY_TIME = select(play_time.c.seconds, select(_c.id).where(_c.deadline >= 0).exists())


class SqlStore:
    """Follows `matches.ports.Store`. It opens the database at once, or raises Unavailable."""

    def __init__(self, address: str | None) -> None:
        self._engine = open_database(address)
        self._postgres = self._engine.name == "postgresql"
        self._insert = postgresql.insert if self._postgres else sqlite.insert
        # SQLite has one connection, so this process never waits on its own lock.
        self._threads = ThreadPoolExecutor(4 if self._postgres else 1, "store")
        self._notices = Notices(self._engine)
        self._data_version: object = None
        self._updates: Batcher[Update] = Batcher(self._commit_updates)

    async def close(self) -> None:
        await asyncio.to_thread(self._threads.shutdown)
        self._engine.dispose()

    async def insert(self, row: Row) -> None:
        statement = self._insert(matches).on_conflict_do_nothing(index_elements=["id"])
        await self.run(lambda connection: connection.execute(statement, row._asdict()))

    async def update(self, before: Row, after: Row) -> bool:
        return await self._updates.write(changes(before, after))

    async def delete(self, match_id: str, revision: int) -> bool:
        def erase(connection: Connection) -> bool:
            statement, expected = matches.delete().where(AS_EXPECTED), expecting(match_id, revision)
            erased = connection.execute(statement, expected).rowcount == 1
            if erased and self._postgres:
                self._notices.announce(connection, [(match_id, revision + 1)])
            return erased

        return await self.run(erase)

    async def fetch(self, match_ids: Sequence[str]) -> list[Row]:
        return await self.run(lambda c: list(map(Row._make, c.execute(_FETCH, {"ids": match_ids}))))

    async def invited_to(self, invite: str) -> str | None:
        rows = await self._all(select(_c.id).where(_c.invite == invite))
        return rows[0].id if rows else None

    async def rows_of(self, visitor: str, offset: int, limit: int) -> list[Row]:
        query = select(matches).where(_kept_by(visitor))
        ordered = query.order_by(_c.finished, _c.updated.desc(), _c.id)
        return list(map(Row._make, await self._all(ordered.offset(offset).limit(limit))))

    async def pending_for(self, visitor: str) -> list[Row]:
        news = _c.news_for.bitwise_and(_seat_of(visitor) + 1) != 0
        query = select(matches).where(_kept_by(visitor), ~_c.finished | news)
        return list(map(Row._make, await self._all(query)))

    async def finished_by(self, visitor: str) -> list[Finished]:
        seat = _seat_of(visitor)
        query = select(_c.id, _c.game, _c.opponent, seat, _c.winner, _c.practice, _c.updated)
        played = query.where(_kept_by(visitor), _c.finished, ~_c.called_off)
        return list(map(Finished._make, await self._all(played.order_by(_c.updated, _c.id))))

    async def note(self, owner: str, name: str) -> str | None:
        named = {"whose": owner, "which": name}
        rows = await self.run(lambda connection: connection.execute(_NOTE, named).all())
        if rows and time.time() - rows[0].used > _USE_NOTED_EVERY:
            with suppress(Unavailable):  # a full disk must not stop anyone reading
                await self.run(lambda c: c.execute(_USE_NOTE, {**named, "used": time.time()}))
        return rows[0].text if rows else None

    async def keep_note(self, owner: str, name: str, before: str | None, after: str | None) -> bool:
        as_read = (notes.c.owner == owner) & (notes.c.name == name) & (notes.c.text == before)
        statement: Executable
        if before is None and after is None:
            return await self.note(owner, name) is None
        if before is None:
            new = self._insert(notes).values(owner=owner, name=name, text=after, used=time.time())
            statement = new.on_conflict_do_nothing().execution_options(preserve_rowcount=True)
        elif after is None:
            statement = notes.delete().where(as_read)
        else:
            statement = notes.update().where(as_read).values(text=after, used=time.time())
        return await self.run(lambda connection: connection.execute(statement).rowcount == 1)

    async def due(self, now: Now) -> list[str]:
        query = select(_c.id).where((_c.due <= now.wall) | (_c.deadline <= now.play))
        return [row.id for row in await self._all(query.limit(_DUE_AT_ONCE))]

    async def advance_play_time(self, seconds: float) -> float:
        def advance(connection: Connection) -> float:
            stored, running = connection.execute(_PLAY_TIME).one()
            if not running or stored >= seconds:
                return float(stored)
            behind = play_time.c.seconds < seconds
            connection.execute(play_time.update().where(behind).values(seconds=seconds))
            return seconds

        return await self.run(advance)

    async def may_have_changed(self) -> bool:
        if self._postgres:
            return self._notices.any_missed()
        [(version,)] = await self._all(text("PRAGMA data_version"))
        known, self._data_version = self._data_version, version
        return bool(version != known)

    async def revisions(self, match_ids: Sequence[str]) -> dict[str, int]:
        rows = await self._all(select(_c.id, _c.revision).where(_c.id.in_(match_ids)))
        return {row.id: row.revision for row in rows}

    async def notices(self) -> AsyncIterator[Notice]:
        if self._postgres:
            async for notice in self._notices.listen():
                yield notice

    async def _commit_updates(self, updates: list[Update]) -> list[bool]:
        def apply(connection: Connection) -> list[bool]:
            applied = update_all(connection, updates)
            if self._postgres:
                done = compress(updates, applied)
                self._notices.announce(
                    connection, [(each["match"], each["revision"]) for each in done]
                )
            return applied

        return await self.run(apply)

    async def _all(self, query: Executable) -> Sequence[Any]:
        return await self.run(lambda connection: connection.execute(query).all())

    async def run(self, work: Callable[[Connection], T]) -> T:
        """One transaction."""

        def transaction() -> T:
            try:
                with self._engine.connect() as connection:
                    result = work(connection)
                    connection.commit()
                    return result
            except DBAPIError as error:
                raise Unavailable(trouble(error.orig)) from error

        return await asyncio.get_running_loop().run_in_executor(self._threads, transaction)


def _kept_by(visitor: str) -> ColumnElement[bool]:
    return (_c.visitor_0 == visitor) | (_c.visitor_1 == visitor)


def _seat_of(visitor: str) -> ColumnElement[int]:
    return case((_c.visitor_0 == visitor, 0), else_=1)
