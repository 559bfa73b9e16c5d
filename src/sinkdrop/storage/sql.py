"""The store on SQLite or PostgreSQL."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib import import_module
from itertools import chain, compress
from typing import Any, get_args, get_type_hints

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError

from sinkdrop.contract.errors import Unavailable
from sinkdrop.storage import vacuum
from sinkdrop.storage.database import TIMEOUT_SECONDS, code_of, open_database, trouble
from sinkdrop.storage.notices import Notice, Notices
from sinkdrop.storage.tables import TABLES, AtMost, MatchRow, Played, R, Row, SeatRow, T, Tables

_TYPES = {str: sa.Text, int: sa.Integer, float: sa.Double, bool: sa.Boolean}
_IN_ONE_QUERY = 10_000
_OVERTAKEN = ("40001", "40P01")
"""PostgreSQL's codes for a transaction that must run again, because another got in first."""
_IMPATIENT_SECONDS = 1
_PAUSE_A_ROW, _LONGEST_PAUSE = 0.002, 0.025
"""In seconds. A commit costs far more than a row does, so a busy server leaves rows to gather."""

metadata = sa.MetaData()


def _table(kind: type[Row]) -> sa.Table:
    """Only the columns. The migrations add the indexes, and the keys between tables."""
    name, key_length = TABLES[kind]
    columns: list[sa.Column[Any]] = [
        sa.Column(column, _TYPES[(get_args(hint) or [hint])[0]], primary_key=at < key_length)
        for at, (column, hint) in enumerate(get_type_hints(kind).items())
    ]
    return sa.Table(name, metadata, *columns)


_SQL: dict[type, sa.Table] = {kind: _table(kind) for kind in TABLES}
_matches, _seats = _SQL[MatchRow], _SQL[SeatRow]
_play_time = sa.Table("play_time", metadata, sa.Column("seconds", sa.Double))
_PLAY_TIME = sa.select(
    _play_time.c.seconds, sa.select(_matches.c.id).where(_matches.c.deadline >= 0).exists()
)
_UPDATES_FROM_VALUES = sqlite3.sqlite_version_info >= (3, 33)
_IN_ONE_UPDATE = 1000

_Update = tuple[MatchRow, MatchRow]
"""A row as it was read, and as it is to be."""


class SqlStore:
    """Follows `tables.Store`. It opens the database at once, or raises Unavailable."""

    def __init__(self, address: str | None) -> None:
        self._engine = open_database(address)
        self._postgres = self._engine.name == "postgresql"
        # SQLite has one connection, so this process never waits on its own lock.
        self._threads = ThreadPoolExecutor(4 if self._postgres else 1, "store")
        self._notices = Notices(self._engine)
        self._updates = _GroupCommit(self._commit_updates)
        self._data_version: object = None
        self._gave_up: float | None = None

    async def close(self) -> None:
        await asyncio.to_thread(self._threads.shutdown)
        self._engine.dispose()

    async def transaction(self, work: Callable[[Tables], T]) -> T:
        run = self._on_postgresql if self._postgres else _on_sqlite
        return await self._run(lambda connection: run(connection, work))

    async def update(self, before: MatchRow, after: MatchRow) -> bool:
        return await self._updates.write((before, after))

    async def advance_play_time(self, seconds: float) -> float:
        def advance(connection: sa.Connection) -> float:
            stored, running = connection.execute(_PLAY_TIME).one()
            if not running or stored >= seconds:
                return float(stored)
            behind = _play_time.c.seconds < seconds
            connection.execute(_play_time.update().where(behind).values(seconds=seconds))
            return seconds

        return await self._run(advance)

    async def may_have_changed(self) -> bool:
        if self._postgres:
            return self._notices.any_missed()
        version = await self._run(lambda c: c.exec_driver_sql("PRAGMA data_version").scalar())
        known, self._data_version = self._data_version, version
        return bool(version != known)

    async def revisions(self, match_ids: Sequence[str]) -> dict[str, int]:
        query = sa.select(_matches.c.id, _matches.c.revision).where(_matches.c.id.in_(match_ids))
        return await self._run(lambda c: dict(c.execute(query).all()))

    async def notices(self) -> AsyncIterator[Notice]:
        if self._postgres:
            async for notice in self._notices.listen():
                yield notice

    def _on_postgresql(self, connection: sa.Connection, work: Callable[[Tables], T]) -> T:
        connection.execution_options(isolation_level="SERIALIZABLE")
        while True:
            try:
                result = work(tables := _SqlTables(connection))
                self._notices.announce(connection, tables.changed)
                connection.commit()
                return result
            except DBAPIError as error:
                if code_of(error.orig) not in _OVERTAKEN:
                    raise
                connection.rollback()

    async def _commit_updates(self, updates: list[_Update]) -> list[bool]:
        def apply(connection: sa.Connection) -> list[bool]:
            applied = _update_all(connection, updates)
            if self._postgres:
                done = [(row.id, row.revision) for _, row in compress(updates, applied)]
                self._notices.announce(connection, done)
            return applied

        return await self._run(apply)

    async def _run(self, work: Callable[[sa.Connection], T]) -> T:
        def run() -> T:
            try:
                with self._engine.connect() as connection:
                    self._choose_patience(connection)
                    result = work(connection)
                    connection.commit()
                    return result
            except DBAPIError as error:
                if code_of(error.orig) == sqlite3.SQLITE_BUSY and self._gave_up is None:
                    self._gave_up = time.monotonic()
                raise Unavailable(trouble(error.orig)) from error

        return await asyncio.get_running_loop().run_in_executor(self._threads, run)

    def _choose_patience(self, connection: sa.Connection) -> None:
        """Once one query has waited out SQLite's lock, those queued behind it do not wait again."""
        if self._gave_up is not None:
            if time.monotonic() - self._gave_up > _IMPATIENT_SECONDS:
                self._gave_up = None
            seconds = TIMEOUT_SECONDS if self._gave_up is None else 0
            connection.exec_driver_sql(f"PRAGMA busy_timeout={seconds * 1000}")


def _on_sqlite(connection: sa.Connection, work: Callable[[Tables], T], begin: str = "BEGIN") -> T:
    tables = _SqlTables(connection)
    try:
        connection.exec_driver_sql(begin)
        result = work(tables)
    except DBAPIError as error:
        # One that began by reading cannot wait for the lock to write. It starts again with it.
        if code_of(error.orig) != sqlite3.SQLITE_BUSY or not tables.wrote or begin != "BEGIN":
            raise
        connection.rollback()
        return _on_sqlite(connection, work, "BEGIN IMMEDIATE")
    if tables.wrote:  # the journal holds pages as they were, erased names and all
        connection.exec_driver_sql("PRAGMA journal_size_limit=0")
        connection.commit()
        connection.exec_driver_sql("PRAGMA journal_size_limit=-1")
    vacuum.vacuum_if_marked(connection)
    return result


class _SqlTables:
    """Follows `tables.Tables`."""

    def __init__(self, connection: sa.Connection) -> None:
        self._connection = connection
        self.wrote = False
        self.changed: list[Notice] = []

    def find(self, kind: type[R], most: int | None = None, /, **wanted: object) -> list[R]:
        for name, value in wanted.items():
            if isinstance(value, list) and not 0 < len(value) <= _IN_ONE_QUERY:
                parts = (wanted | {name: some} for some in _in_parts(list(dict.fromkeys(value))))
                return [row for part in parts for row in self.find(kind, most, **part)][:most]
        sorts: list[Any] = [(name, type(value)) for name, value in wanted.items()]
        query = _select(_SQL[kind], most, *sorts)
        values = {at: v.limit if isinstance(v, AtMost) else v for at, v in wanted.items()}
        return [tuple.__new__(kind, row) for row in self._connection.execute(query, values).all()]

    def games_of(self, player_id: str, *, pending: bool = False) -> list[Played]:
        rows = self._connection.execute(_games_of(pending), {"player": player_id}).all()
        return list(map(Played._make, rows))

    def put(self, *rows: Row) -> None:
        self._write(rows, _upsert)
        self.changed += [(row.id, row.revision) for row in rows if isinstance(row, MatchRow)]

    def delete(self, *rows: Row) -> None:
        self._write(rows, _delete)
        self.changed += [(row.id, row.revision + 1) for row in rows if isinstance(row, MatchRow)]

    def scrub(self) -> None:
        if self._connection.dialect.name == "sqlite":
            self.wrote = True
            vacuum.mark(self._connection)

    def _write(self, rows: Sequence[Row], statement: Callable[..., sa.Executable]) -> None:
        for kind in dict.fromkeys(map(type, rows)):
            self.wrote, values = True, [row._asdict() for row in rows if type(row) is kind]
            self._connection.execute(statement(kind, self._connection.dialect.name), values)


def _in_parts(values: list[Any]) -> Iterator[list[Any]]:
    return (values[at : at + _IN_ONE_QUERY] for at in range(0, len(values), _IN_ONE_QUERY))


@cache
def _select(table: sa.Table, most: int | None, *wanted: tuple[str, type]) -> sa.Executable:
    query = sa.select(table).limit(most)
    for name, sort in wanted:
        column, value = (
            table.c[name],
            sa.BindParameter[Any](name, required=True, expanding=sort is list),
        )
        one = column <= value if sort is AtMost else column == value
        query = query.where(column.in_(value) if sort is list else one)
    return query


@cache
def _games_of(pending: bool) -> sa.Executable:
    match, own, rival = _matches.c, _seats.c, _seats.alias().c
    told = (match[name] for name in Played._fields[:-3])
    query = sa.select(*told, own.side, rival.player_id, rival.nickname).where(
        own.player_id == sa.bindparam("player"),
        ~own.left,
        match.id == own.match_id,
        rival.match_id == own.match_id,
        rival.side != own.side,
    )
    if pending:
        query = query.where(~match.finished | (match.news_for.bitwise_and(own.side + 1) != 0))
    return query.order_by(match.updated, match.id)


@cache
def _upsert(kind: type[Row], dialect: str) -> sa.Executable:
    insert = import_module(f"sqlalchemy.dialects.{dialect}").insert(_SQL[kind])
    key, rest = kind._fields[: TABLES[kind].key_length], kind._fields[TABLES[kind].key_length :]
    upsert: sa.Executable = insert.on_conflict_do_update(
        index_elements=key, set_={name: insert.excluded[name] for name in rest}
    )
    return upsert


@cache
def _delete(kind: type[Row], dialect: str) -> sa.Executable:
    table = _SQL[kind]
    return table.delete().where(*(each == sa.bindparam(each.name) for each in table.primary_key))


def _update_all(connection: sa.Connection, updates: list[_Update]) -> list[bool]:
    """Which of the updates applied. Nothing else may be in the transaction yet."""
    # Every server locks rows in the same order, so that two batches do not deadlock.
    ordered = sorted(updates, key=lambda update: update[0].id)
    if _UPDATES_FROM_VALUES or connection.dialect.name != "sqlite":
        if _update_together(connection, ordered) == len(updates):
            return [True] * len(updates)
        # A conflict is rare, and a count does not say whose it was, so go again one at a time.
        connection.rollback()
    applied = {id(each): _update_one(connection, *each) for each in ordered}
    return [applied[id(each)] for each in updates]


def _update_one(connection: sa.Connection, before: MatchRow, after: MatchRow) -> bool:
    stands = _matches.c.id == before.id, _matches.c.revision == before.revision
    return bool(connection.execute(_matches.update().where(*stands), after._asdict()).rowcount)


def _update_together(connection: sa.Connection, updates: list[_Update]) -> int:
    """In one statement, since after each this thread must wait for the busy event loop's GIL."""
    old, new = (list(zip(*rows, strict=True)) for rows in zip(*updates, strict=True))  # by column
    # Writing an indexed column rewrites its index, so only those that change are written.
    changed = {at: now for at, was, now in zip(_matches.c, old, new, strict=True) if was != now}
    dialect = connection.dialect
    rows = list(zip(*old[:2], *changed.values(), strict=True))
    blanks = ", ".join(["?" if dialect.name == "sqlite" else "%s"] * len(rows[0]))
    sets = (
        f"{column.name} = CAST(column{number} AS {column.type.compile(dialect)})"
        for number, column in enumerate(changed, 3)
    )
    statement = (
        f"UPDATE matches SET {', '.join(sets)}"
        f" FROM (VALUES {', '.join([f'({blanks})'] * len(rows))}) AS changed"
        " WHERE id = column1 AND revision = column2"
    )
    return connection.exec_driver_sql(statement, tuple(chain(*rows))).rowcount


class _GroupCommit:
    """Updates that arrive while one transaction is on its way to disk share the next."""

    def __init__(self, commit: Callable[[list[_Update]], Awaitable[list[bool]]]) -> None:
        self._commit = commit
        self._waiting: list[tuple[_Update, asyncio.Future[bool]]] = []
        self._flusher: asyncio.Task[None] | None = None

    async def write(self, update: _Update) -> bool:
        """Whether the update applied. This returns only once its transaction has committed."""
        answer: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((update, answer))
        if self._flusher is None or self._flusher.done():
            self._flusher = asyncio.create_task(self._flush())
        return await answer

    async def _flush(self) -> None:
        while batch := self._waiting[:_IN_ONE_UPDATE]:
            del self._waiting[:_IN_ONE_UPDATE]
            try:
                applied = await self._commit([update for update, _ in batch])
            except Exception as error:  # noqa: BLE001 - raised again in each writer
                for _, answer in batch:
                    if not answer.done():
                        answer.set_exception(error)
            else:
                for (_, answer), result in zip(batch, applied, strict=True):
                    if not answer.done():
                        answer.set_result(result)
            await asyncio.sleep(min(_PAUSE_A_ROW * len(batch), _LONGEST_PAUSE))
