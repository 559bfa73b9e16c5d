"""Opening the database: finding it, checking it, and bringing it up to date."""

from sqlalchemy import Connection, Engine, inspect, text
from sqlalchemy.exc import ArgumentError, DBAPIError

from sinkdrop.contract.errors import Unavailable
from sinkdrop.storage.address import read_address, shown
from sinkdrop.storage.drivers import postgresql_engine, sqlite_engine
from sinkdrop.storage.schema import REVISION, VERSION_TABLE
from sinkdrop.storage.troubles import DAMAGED, trouble
from sinkdrop.words import laid_out, msg, sentences

_MIGRATION_LOCK = 0x51_4B_D0  # any number that all servers agree on


def open_database(address: str | None) -> Engine:
    """An engine on an up-to-date database. Raises Unavailable, having overwritten nothing."""
    url = read_address(address)
    try:
        engine = sqlite_engine(url) if url.drivername == "sqlite" else postgresql_engine(url)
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
    from sinkdrop.storage.migrating import migrate  # before the lock, for which others wait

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
