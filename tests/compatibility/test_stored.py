"""What each release stored still opens. Add samples for a new format; never change these."""

import json
import shutil
from pathlib import Path

import pytest
from sqlalchemy import MetaData, create_engine

import sinkdrop
from sinkdrop.api import Local
from sinkdrop.backups.file import FORMAT as BACKUP_FORMAT
from sinkdrop.games.record import FORMAT as RECORD_FORMAT
from sinkdrop.referee.erasing import erase_by_key, erase_by_name
from tests.matches.seating import get
from sinkdrop.puzzles.progress import Progress
from sinkdrop.referee.referee import Referee
from sinkdrop.storage import values
from sinkdrop.storage.database import REVISION, VERSION_TABLE, migrate
from sinkdrop.storage.memory import MemoryStore
from sinkdrop.storage.sql import SqlStore
from sinkdrop.storage.tables import TABLES, ProgressRow
from sinkdrop.storage.upgrade import upgraded
from sinkdrop.terminal import files, keyring
from sinkdrop.terminal.preferences import Preferences
from tests.matches.fakes import FakeClock, InlineJobs

SAMPLES = Path(__file__).parent
FAMILY = SAMPLES / "database-0003-family"


def expected_in(folder):
    return json.loads((folder / "expected.json").read_bytes())


def as_far_as(expected, found):
    """What was found, less any fields that have been added since the sample was made."""
    if isinstance(expected, dict) and isinstance(found, dict):
        return {key: as_far_as(expected[key], found[key]) for key in expected if key in found}
    if isinstance(expected, list) and len(expected) == len(found):
        return list(map(as_far_as, expected, found))
    return found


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
        migrate(new, sample.name.split("-")[1])
        tables.reflect(old, only=lambda name, _: name != VERSION_TABLE)
        for table in tables.sorted_tables:
            new.execute(table.delete())  # a migration may have put a first row there
            if rows := old.execute(table.select()).mappings().all():
                new.execute(table.insert(), rows)
    source.dispose()
    target.dispose()
    return database


def opened(sample, database, tmp_path):
    store = SqlStore(restore(sample, database, tmp_path))
    return Referee(store, InlineJobs(), FakeClock(expected_in(sample)["now"])).on_duty()


async def check_answers(referee, answers, keys=None):
    """`keys` gives secrets to send in place of those that the sample was made with."""
    found = {}
    for request, answer in answers.items():
        path, secret = request.split()
        found[request] = await get(referee, path, (keys or {}).get(secret, secret))
        if path == "/players":  # a device may be told new keys, so long as the old ones work
            for player in answer["players"]:
                player.pop("key", None)
    for request, answer in answers.items():
        assert {request: as_far_as(answer, found[request])} == {request: answer}


async def play_on(seat):
    now = await seat.look()
    for move in now["view"]["legal_moves"][:1]:
        assert (await seat.move(move, now["version"]))["version"] == now["version"] + 1


@pytest.mark.anyio
@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("database-*")), ids=lambda path: path.name)
async def test_a_database_opens_whole_and_plays_on(sample, database, tmp_path):
    expected = expected_in(sample)
    answers = {f"/games {key}": games for key, games in expected.get("visitors", {}).items()}
    answers |= {f"/games/{way_in}": then for way_in, then in expected.get("seats", {}).items()}
    answers |= expected.get("answers", {})
    async with opened(sample, database, tmp_path) as referee:
        await check_answers(referee, answers)
        for request in answers:
            if request.startswith("/games/"):
                await play_on(referee.seat(*request.removeprefix("/games/").split()))


@pytest.mark.anyio
async def test_a_players_old_key_and_their_new_one_open_the_same_games(database, tmp_path):
    expected = expected_in(FAMILY)
    async with opened(FAMILY, database, tmp_path) as referee:
        [(device, old_keys)] = expected["players"].items()
        keys = [player["key"] for player in (await get(referee, "/players", device))["players"]]
        await check_answers(referee, expected["answers"])
        await check_answers(referee, expected["answers"], dict(zip(old_keys[1:], keys[1:], strict=True)))
        assert await get(referee, "/games", keys[0]) == await get(referee, "/games", old_keys[0])


@pytest.mark.anyio
@pytest.mark.parametrize("by", ["the device", "the owner, by key", "the owner, by name"])
@pytest.mark.parametrize(("at", "name"), [(0, "Mia"), (1, "Zoë"), (2, "Tom")])
async def test_a_player_of_an_old_database_is_erased_whole_and_alone(at, name, by, tmp_path):
    expected = expected_in(FAMILY)
    [(device, keys)], answers = expected["players"].items(), expected["answers"]
    if (at, by) == (0, "the owner, by key"):
        keys = None  # the key that 147d41d gave Mia is the device's own
    async with opened(FAMILY, "sqlite", tmp_path) as referee:
        if by == "the device":
            await referee.device(device).erase(answers[f"/players {device}"]["players"][at]["id"])
        elif by == "the owner, by key":
            key = keys[at] if keys else (await get(referee, "/players", device))["players"][0]["key"]
            await erase_by_key(referee.services, key)
        else:
            games = answers[f"/games {keys[at]}"]["games"]
            await erase_by_name(referee.services, games[0]["id"], name)
        stored = b"".join(file.read_bytes() for file in tmp_path.glob("games.db*"))
        assert (name.encode() in stored, json.dumps(name).encode() in stored) == (False, False)
        left = (await get(referee, "/players", device))["players"]
        assert [player["name"] for player in left] == [n for n in ("Mia", "Zoë", "Tom") if n != name]


def test_the_current_formats_have_samples():
    for name in (f"record-{RECORD_FORMAT}", f"backup-{BACKUP_FORMAT}", f"database-{REVISION}"):
        assert (SAMPLES / name / "expected.json").is_file()


@pytest.mark.anyio
async def test_games_from_before_there_were_players_go_to_the_first(tmp_path):
    sample = SAMPLES / "database-0001"
    async with opened(sample, "sqlite", tmp_path) as referee:
        for key, listing in expected_in(sample)["visitors"].items():
            found = []
            for name in ("Mia", "Zoë"):
                player = await Local(referee).request("POST", "/players", {"name": name}, key)
                found.append(await referee.player(player["key"]).games())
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
        found = [player | await referee.player(player["key"]).games() for player in players]
    assert as_far_as(expected, found) == expected


def store_with_notes(notes, now):
    kinds = {table.name: kind for kind, table in TABLES.items()}
    rows = upgraded([], [(*note, now) for note in notes], now)
    return MemoryStore(kinds[table](**fields) for table, fields in rows)


def test_progress_with_puzzles_opens():
    text = (SAMPLES / "puzzles-1" / "progress.json").read_text()
    [row] = store_with_notes([("a digest", "puzzles", text)], 0).tables.find(ProgressRow)
    progress = values.loads(row.puzzles, Progress)
    assert (progress.rating("connect4").shown, len(progress.results)) == (812, 2)
    assert [each.solution for each in progress.own_puzzles] == [("4",)]


@pytest.mark.anyio
async def test_a_room_is_still_listed_and_shown():
    sample = json.loads((SAMPLES / "rooms-1" / "notes.json").read_bytes())
    store = store_with_notes(sample["notes"], sample["now"])
    async with Referee(store, InlineJobs(), FakeClock(sample["now"])).on_duty() as referee:
        await check_answers(referee, sample["answers"])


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
