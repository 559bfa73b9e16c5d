import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from sinkdrop.contract.errors import Unavailable
from sinkdrop.storage import database as opening
from sinkdrop.storage import drivers
from sinkdrop.storage.database import open_database
from sinkdrop.storage.schema import REVISION, VERSION_TABLE, metadata
from sinkdrop.threaded_referee import open_referee
from tests.matches.seating import ANN
from tests.serving import free_port


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "games.db"
    open_database(str(path)).dispose()
    return path


def execute(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def check_refused_and_untouched(path, cause):
    before = path.read_bytes()
    with pytest.raises(Unavailable, match=cause):
        open_database(f"sqlite:///{path}")
    assert path.read_bytes() == before


def test_the_migrations_build_exactly_the_schema(database):
    engine = open_database(database)
    with engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        assert compare_metadata(context, metadata) == []
        assert context.get_current_revision() == REVISION
    engine.dispose()


def test_several_processes_may_start_on_an_empty_database(database):
    code = f"from {opening.__name__} import open_database; open_database({database!r})"
    starts = [subprocess.Popen([sys.executable, "-c", code]) for _ in range(2)]
    assert [start.wait() for start in starts] == [0, 0]


def test_sqlite_syncs_every_commit(file):
    engine = open_database(str(file))
    with engine.connect() as connection:
        assert connection.scalar(text("PRAGMA synchronous")) == 2
    engine.dispose()


def test_a_newer_database_is_refused(file):
    execute(file, f"UPDATE {VERSION_TABLE} SET version_num = '9999'")
    check_refused_and_untouched(file, "newer Sinkdrop")


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"my diary\n" * 999,
        lambda data: data[:9000],
        lambda data: data[:8192] + b"\xff" * 4096 + data[12288:],
    ],
    ids=["not a database", "cut short", "overwritten"],
)
def test_a_damaged_database_is_refused(file, damage):
    file.write_bytes(damage(file.read_bytes()))
    check_refused_and_untouched(file, "damaged")


def test_another_programs_database_is_refused(tmp_path):
    execute(tmp_path / "other.db", "CREATE TABLE recipes (name)")
    check_refused_and_untouched(tmp_path / "other.db", "another program")


def test_a_locked_database_is_refused(file, monkeypatch):
    monkeypatch.setattr(drivers, "TIMEOUT_SECONDS", 0.1)
    with closing(sqlite3.connect(file)) as other:
        other.execute("BEGIN EXCLUSIVE")
        check_refused_and_untouched(file, "locked by another program")


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("mysql://127.0.0.1/games", "not mysql"),
        ("://", "cannot be read"),
        ("postgres://ann:hunter2@127.0.0.1:{port}/games", "not answering"),
        ("{folder}", "cannot be opened"),
        ("{folder}/games.db/games.db", "cannot be made"),
    ],
)
def test_a_bad_address_gets_a_plain_message_without_its_password(file, address, cause):
    with pytest.raises(Unavailable, match=cause) as refusal:
        open_database(address.format(port=free_port(), folder=file.parent))
    assert "hunter2" not in str(refusal.value)


@pytest.mark.anyio
async def test_secrets_are_stored_hashed(file):
    async with open_referee(str(file)).on_duty() as referee:
        seating = await referee.create({"game": "connect4", "opponent": "friend"}, ANN)
    stored = file.read_bytes()
    assert seating["id"].encode() in stored
    assert seating["token"].encode() not in stored
    assert ANN.encode() not in stored
