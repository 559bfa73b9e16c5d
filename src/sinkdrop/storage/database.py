"""Opening a database: reading its address, connecting, migrating, and saying what is wrong."""

import os
import re
import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.pool import StaticPool

from sinkdrop.contract.errors import Unavailable
from sinkdrop.storage.files import data_folder
from sinkdrop.words import laid_out, msg, sentences

REVISION = "0004"
"""The newest migration. Knowing it saves loading Alembic at every start."""
VERSION_TABLE = "sinkdrop_version"
TIMEOUT_SECONDS = 3

_MIGRATION_LOCK = 0x51_4B_D0  # any number that all servers agree on


def open_database(address: str | None) -> Engine:
    """An engine on an up-to-date database. Raises Unavailable, having overwritten nothing."""
    url = read_address(address)
    try:
        engine = _sqlite_engine(url) if url.drivername == "sqlite" else postgresql_engine(url)
    except (OSError, ArgumentError) as error:
        cause = getattr(error, "strerror", None) or str(error).splitlines()[0]
        raise Unavailable(
            msg("The database {where} cannot be made: {cause}.", where=shown(url), cause=cause)
        ) from error
    try:
        with engine.begin() as connection:
            problem = _prepare(connection)
    except DBAPIError as error:
        problem = trouble(error.orig)
        if engine.name != "sqlite":
            problem = sentences(
                problem, laid_out("({cause})", cause=str(error.orig).splitlines()[0])
            )
    if problem:
        engine.dispose()
        unusable = msg("Cannot use {where}.", where=shown(url))
        raise Unavailable(sentences(unusable, problem, msg("Nothing in it was changed.")))
    return engine


def _prepare(connection: Connection) -> str | None:
    """Migrate if need be. Gives the reason if the database cannot be used."""
    sqlite = connection.dialect.name == "sqlite"
    if sqlite and connection.scalar(text("PRAGMA quick_check(1)")) != "ok":
        return DAMAGED
    if _revision(connection) == REVISION:
        return None
    import_module("alembic.command")  # slow, so do it before taking the lock, for which others wait
    # Of several processes starting together, one migrates and the others then find it done.
    lock = "BEGIN IMMEDIATE" if sqlite else f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"
    connection.exec_driver_sql(lock)
    revision = _revision(connection)
    if revision is not None and revision > REVISION:
        return msg("The database is from a newer Sinkdrop. Upgrade to open it.")
    if sqlite and revision is None and inspect(connection).get_table_names():
        return msg("The database belongs to another program. Choose another file.")
    migrate(connection, REVISION)
    return None


def _revision(connection: Connection) -> str | None:
    if VERSION_TABLE not in inspect(connection).get_table_names():
        return None
    revision: str | None = connection.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}"))
    return revision


_KEYWORDS = re.compile(r"(^|\s)(host|dbname|user|password|service)\s*=")
"""PostgreSQL's other way to write an address, which must not be taken for a file's name."""


def read_address(address: str | None) -> URL:
    """From a SQLAlchemy URL or a file's path. No refusal quotes it, as it may hold a password."""
    if not address or not ("://" in address or _KEYWORDS.search(address)):
        path = Path(address).expanduser() if address else data_folder() / "games.db"
        return URL.create("sqlite", database=str(path))
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise Unavailable(
            msg(
                "The database URL cannot be read. Write sqlite:///games.db, or "
                "postgresql://user@host/games, or for several hosts "
                "postgresql://user@/games?host=one:5432&host=two:5432"
            )
        ) from None
    backend = url.get_backend_name()
    if backend == "sqlite":
        return url.set(drivername="sqlite")
    if backend not in ("postgresql", "postgres"):
        raise Unavailable(msg("Games are kept in SQLite or PostgreSQL, not {kind}.", kind=backend))
    # What follows a password's own @ would be taken for the host, and so be shown.
    if url.password is not None and "@" in address.split(":", 2)[2].partition("@")[2]:
        raise Unavailable(msg("The database URL has an @ too many. In a password, write %40."))
    return url.set(drivername="postgresql+psycopg")


def shown(url: URL) -> str:
    if url.drivername == "sqlite":
        return url.database or ""
    return url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)


def _sqlite_engine(url: URL) -> Engine:
    if url.database and url.database != ":memory:":
        _keep_private(Path(url.database))
    settings = {
        "timeout": TIMEOUT_SECONDS,
        "isolation_level": "IMMEDIATE",
        "check_same_thread": False,
    }
    engine = create_engine(url, connect_args=settings, poolclass=StaticPool, hide_parameters=True)
    event.listen(engine, "connect", _make_durable)
    return engine


def _keep_private(file: Path) -> None:
    """Only its owner may read the file. SQLite gives a new journal the same permissions."""
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with suppress(FileExistsError):
        file.touch(0o600, exist_ok=False)
    for each in (file, Path(f"{file}-journal")):
        with suppress(OSError):  # there is no journal, or the file is someone else's
            if each.is_file():
                each.chmod(each.stat().st_mode & 0o700)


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
    connection.execute("PRAGMA foreign_keys=ON")


DAMAGED = msg(
    "The database is damaged, or is not a database. Restore a backup, or move the file away."
)
_FULL = msg("The database is on a full disk. Free some space and try again.")
_PASSING = msg("The database is not answering. Try again in a moment.")

_BY_CODE: Mapping[object, str] = {
    sqlite3.SQLITE_BUSY: msg(
        "The database is locked by another program. Close that program and try again."
    ),
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: msg(
        "The database cannot be written: its disk may be full. Free some space and try again."
    ),
    sqlite3.SQLITE_READONLY: msg(
        "The database is read-only. Check the permissions of the file and its folder."
    ),
    sqlite3.SQLITE_CANTOPEN: msg("The database cannot be opened. Check its path and permissions."),
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
    "25006": msg("The database is read-only. Its address must name the primary server."),
    "3F000": msg("The database has no such schema. Create it, or correct the search path."),
    "42501": msg("The database does not let this user use its tables. Grant that right."),
    "42P01": msg("The database has lost its tables. Restore a backup."),
    "53100": _FULL,
}
"""By SQLite's result code, or PostgreSQL's SQLSTATE."""

_BY_WORDS = {
    r"authentication failed|no password supplied|role .* does not exist|pg_hba|not permitted": msg(
        "The database refuses this user or password. Correct them in its address."
    ),
    r"database .* does not exist": msg(
        "The database does not exist. Create it, or correct its name."
    ),
    r"invalid .*(option|value)|bad value|unrecognized configuration": msg(
        "The database's address has a wrong setting. Correct it."
    ),
}
"""PostgreSQL's client library gives no code for a failure to connect."""


def code_of(error: BaseException | None) -> object:
    """For a driver's error: SQLite's result code, or PostgreSQL's SQLSTATE."""
    return getattr(error, "sqlstate", None) or getattr(error, "sqlite_errorcode", 0) & 0xFF


def trouble(error: BaseException | None) -> str:
    """For a driver's error. Only a fault that can pass by itself is met with "try again"."""
    if code := code_of(error):
        return _BY_CODE.get(code, _PASSING)
    return next(
        (said for words, said in _BY_WORDS.items() if re.search(words, str(error))), _PASSING
    )


def migrate(connection: Connection, revision: str) -> None:
    from alembic import command, config

    settings = config.Config(attributes={"connection": connection})
    folder = str(Path(__file__).with_name("migrations"))
    settings.set_main_option("script_location", folder.replace("%", "%%"))
    command.upgrade(settings, revision)
