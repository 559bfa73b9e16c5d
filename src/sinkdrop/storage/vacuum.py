"""Rebuilding a SQLite file after an erase, so that no byte of the name is left in it.

`secure_delete` overwrites a row that is deleted. But when SQLite moves a row to another page, it
can leave a copy in the old page's unused space, and only VACUUM clears that. VACUUM cannot be part
of a transaction. So the erase marks the file, and the mark outlasts a crash between the two.
"""

import logging
from time import monotonic

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

log = logging.getLogger(__name__)

_SMALL_MB = 10
_RETRY_SECONDS = 60


def mark(connection: Connection) -> None:
    connection.exec_driver_sql("PRAGMA user_version=1")
    connection.info["marked"] = True


def vacuum_if_marked(connection: Connection) -> None:
    """Call it after a transaction. Moves wait for it, so a large file rests a second a MB."""
    info = connection.info
    if "marked" not in info:
        info["marked"] = bool(_pragma(connection, "user_version"))
    if not info["marked"] or monotonic() < info.get("rests_until", 0):
        return
    connection.commit()
    try:
        connection.exec_driver_sql("PRAGMA journal_size_limit=0")
        connection.exec_driver_sql("VACUUM")
        connection.exec_driver_sql("PRAGMA user_version=0")
        size = _pragma(connection, "page_count") * _pragma(connection, "page_size") / 2**20
        info.update(marked=False, rests_until=monotonic() + size if size > _SMALL_MB else 0)
    except DBAPIError as error:  # such as a full disk, which must not undo the erase
        log.warning("The database will be rebuilt later, to clear what was erased: %s", error.orig)
        info["rests_until"] = monotonic() + _RETRY_SECONDS
    finally:
        connection.exec_driver_sql("PRAGMA journal_size_limit=-1")


def _pragma(connection: Connection, name: str) -> int:
    return int(connection.exec_driver_sql(f"PRAGMA {name}").scalar_one())
