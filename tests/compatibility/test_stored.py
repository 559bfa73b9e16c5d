"""What each release stored still opens. Add samples for a new format; never change these."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import MetaData, create_engine

import sinkdrop
from sinkdrop.api import Local
from sinkdrop.games.record import FORMAT
from sinkdrop.matches.household import backup_file, roster
from sinkdrop.matches.memory import MemoryStore
from sinkdrop.matches.rooms import room
from sinkdrop.puzzles import progress
from sinkdrop.referee.referee import Referee
from sinkdrop.storage.migrating import migrate
from sinkdrop.storage.schema import REVISION, VERSION_TABLE
from sinkdrop.storage.store import SqlStore
from sinkdrop.terminal import files, keyring
from sinkdrop.terminal.preferences import Preferences
from tests.matches.fakes import FakeClock, InlineJobs

SAMPLES = Path(__file__).parent


def expected_in(folder):
    return json.loads((folder / "expected.json").read_bytes())


def as_far_as(expected, found):
    """What was found, less any fields that have been added since the sample was made."""
    if isinstance(expected, dict) and isinstance(found, dict):
        return {key: as_far_as(expected[key], found[key]) for key in expected if key in found}
    if isinstance(expected, list) and len(expected) == len(found):
        return list(map(as_far_as, expected, found))
    return found


def test_the_current_formats_have_samples(tmp_path):
    assert (SAMPLES / f"record-{FORMAT}").is_dir()
    assert (SAMPLES / f"backup-{backup_file.FORMAT}").is_dir()
    copy = shutil.copy(SAMPLES / f"database-{REVISION}" / "games.db", tmp_path)
    with closing(sqlite3.connect(copy)) as database:
        notes = {name: text for _, name, text, *_ in database.execute("SELECT * FROM notes")}
    assert json.loads(notes["players"])["format"] == roster.FORMAT
    assert json.loads(notes["puzzles"])["format"] == progress.FORMAT
    assert json.loads(notes["room"])["version"] == room.FORMAT


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("record-*/*.txt")), ids=lambda path: path.stem)
def test_a_record_ends_as_it_did(path):
    expected = expected_in(path.parent)[path.stem]
    view = sinkdrop.loads(path.read_bytes()).view(None).to_dict()
    assert as_far_as(expected, view) == expected


def restore(sample, database, tmp_path):
    """Make the database as the sample's release left it. The sample itself is never opened."""
    copy = shutil.copy(sample / "games.db", tmp_path / "games.db")
    if database.startswith("sqlite"):
        return f"sqlite:///{copy}"
    source, tables = create_engine(f"sqlite:///{copy}"), MetaData()
    target = create_engine(database.replace("postgresql", "postgresql+psycopg", 1))
    with source.connect() as old, target.begin() as new:
        migrate(new, sample.name.removeprefix("database-"))
        tables.reflect(old, only=lambda name, _: name != VERSION_TABLE)
        for table in tables.sorted_tables:
            new.execute(table.delete())  # a migration may have put a first row there
            new.execute(table.insert(), old.execute(table.select()).mappings().all())
    source.dispose()
    target.dispose()
    return database


@pytest.mark.anyio
@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("database-*")), ids=lambda path: path.name)
async def test_a_database_opens_whole_and_plays_on(sample, database, tmp_path):
    expected = expected_in(sample)
    store = SqlStore(restore(sample, database, tmp_path))
    referee = Referee(store, InlineJobs(), FakeClock(expected["now"]))
    async with referee.on_duty():
        for key, listing in expected["visitors"].items():
            assert as_far_as(listing, await referee.visitor(key).games()) == listing
        for request, answer in expected.get("answers", {}).items():
            path, secret = request.split()
            assert (
                as_far_as(answer, await Local(referee).request("GET", path, None, secret)) == answer
            )
        seats = [
            (referee.seat(*way_in.split()), then) for way_in, then in expected["seats"].items()
        ]
        for seat, then in seats:
            now = await seat.look()
            assert as_far_as(then, now) == then
            for move in now["view"]["legal_moves"][:1]:
                assert (await seat.move(move, now["version"]))["version"] == now["version"] + 1


@pytest.mark.anyio
async def test_games_from_before_there_were_players_go_to_the_first(tmp_path):
    sample = SAMPLES / "database-0001"
    expected, store = expected_in(sample), SqlStore(restore(sample, "sqlite", tmp_path))
    async with Referee(store, InlineJobs(), FakeClock(expected["now"])).on_duty() as referee:
        for key, listing in expected["visitors"].items():
            found = []
            for name in ("Mia", "Zoë"):
                player = await Local(referee).request("POST", "/players", {"name": name}, key)
                found.append(await referee.visitor(player["key"]).games())
            first, second = found
            assert [(g["id"], g["moves"]) for g in first["games"]] == [
                (g["id"], g["moves"]) for g in listing["games"]
            ]
            assert (first["results"], second["games"]) == (listing["results"], [])


@pytest.mark.anyio
@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("backup-*")), ids=lambda path: path.name)
async def test_a_backup_opens_whole(sample):
    async with Referee(MemoryStore(), InlineJobs(), FakeClock()).on_duty() as referee:
        local, expected = Local(referee), expected_in(sample)
        await local.request("POST", "/backup", (sample / "backup.json").read_bytes(), "a key")
        players = (await local.request("GET", "/players", secret="a key"))["players"]
        found = [player | await referee.visitor(player["key"]).games() for player in players]
    assert as_far_as(expected, found) == expected


@pytest.mark.anyio
async def test_a_room_is_still_listed_and_shown():
    sample, store = json.loads((SAMPLES / "rooms-1" / "notes.json").read_bytes()), MemoryStore()
    for owner, name, text in sample["notes"]:
        await store.keep_note(owner, name, None, text)
    async with Referee(store, InlineJobs(), FakeClock(sample["now"])).on_duty() as referee:
        for request, answer in sample["answers"].items():
            path, key = request.split()
            assert as_far_as(answer, await Local(referee).request("GET", path, None, key)) == answer


def test_the_terminals_files_open(monkeypatch):
    monkeypatch.setattr(files, "data_folder", lambda: SAMPLES / "terminal-1")
    server = "https://games.example"
    assert Preferences.load() == Preferences("keypad", "fast", "Zoë", server)
    assert keyring.visitor_key(server) == "a-visitor-key"
    assert keyring.ticket(server, "K7QM-2XPD") == ("a-game-id", "a-seat-token")


def test_the_terminals_files_keep_players_a_language_and_a_room(monkeypatch):
    monkeypatch.setattr(files, "data_folder", lambda: SAMPLES / "terminal-2")
    assert Preferences.load() == Preferences(
        pace="off", player="a-player-id", pictures="off", language="de"
    )
    assert keyring.visitor_key("https://games.example", "a-player-id") == "a-players-key"
    assert keyring.room("https://games.example") == ("a-room-id", "a-room-token")
