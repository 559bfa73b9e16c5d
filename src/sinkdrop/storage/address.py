"""Reading a database's address, and showing it without its password."""

import re
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from sinkdrop.contract.errors import Unavailable
from sinkdrop.storage.folder import data_folder
from sinkdrop.words import msg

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
