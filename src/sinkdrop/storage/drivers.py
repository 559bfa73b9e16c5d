"""How each kind of database is connected to."""

import os
import sqlite3
import time
from pathlib import Path

from sqlalchemy import URL, Engine, create_engine, event
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.pool import StaticPool

from sinkdrop.contract.errors import Unavailable
from sinkdrop.words import msg

TIMEOUT_SECONDS = 3
_IMPATIENT_SECONDS = 1


def sqlite_engine(url: URL) -> Engine:
    if url.database:
        Path(url.database).parent.mkdir(parents=True, exist_ok=True)
    settings = {
        "timeout": TIMEOUT_SECONDS,
        "isolation_level": "IMMEDIATE",
        "check_same_thread": False,
    }
    engine = create_engine(url, connect_args=settings, poolclass=StaticPool, hide_parameters=True)
    patience = _Patience()
    event.listen(engine, "connect", _make_durable)
    event.listen(engine, "handle_error", patience.note)
    event.listen(engine, "checkout", patience.apply)
    return engine


def postgresql_engine(url: URL) -> Engine:
    """The timeouts are defaults: the address, and for one the environment, can set others."""
    defaults = {
        "connect_timeout": os.environ.get("PGCONNECT_TIMEOUT", str(TIMEOUT_SECONDS)),
        "tcp_user_timeout": "10000",
        "keepalives_idle": "30",
    }
    url = url.set(query={**defaults, **url.query})
    try:
        return create_engine(url, pool_pre_ping=True, hide_parameters=True)
    except ImportError:
        raise Unavailable(msg("PostgreSQL needs its driver: pip install '.[postgres]'")) from None


def _make_durable(connection: sqlite3.Connection, record: object) -> None:
    # Not WAL: before SQLite 3.51.3 it can lose a commit when two processes share the file,
    # as the terminal and the server do. Keeping the journal file, and committing in groups,
    # makes up the speed.
    connection.execute("PRAGMA journal_mode=PERSIST")
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA secure_delete=ON")


class _Patience:
    """Once one query has waited out a lock, those queued behind it try without waiting again."""

    def __init__(self) -> None:
        self._gave_up: float | None = None

    def note(self, context: ExceptionContext) -> None:
        code = getattr(context.original_exception, "sqlite_errorcode", None)
        if code == sqlite3.SQLITE_BUSY and self._gave_up is None:
            self._gave_up = time.monotonic()

    def apply(self, connection: sqlite3.Connection, *_: object) -> None:
        if self._gave_up is None:
            return
        if time.monotonic() - self._gave_up > _IMPATIENT_SECONDS:
            self._gave_up = None
        seconds = TIMEOUT_SECONDS if self._gave_up is None else 0
        connection.execute(f"PRAGMA busy_timeout={round(seconds * 1000)}")
