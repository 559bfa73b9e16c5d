"""What each release stored still opens. Add samples for a new format; never change these."""

import json
import shutil
import sqlite3
from collections import defaultdict
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest
from sqlalchemy import MetaData, create_engine

import sinkdrop
from sinkdrop.api import Local
from sinkdrop.app.browser.store import BrowserStore
from sinkdrop.backups.file import FORMAT as BACKUP_FORMAT
from sinkdrop.bots.opponents import CAST
from sinkdrop.games.record import FORMAT as RECORD_FORMAT
from sinkdrop.matches.keys import derived_id, digest
from sinkdrop.puzzles.progress import Progress
from sinkdrop.referee.erasing import erase_by_name
from sinkdrop.referee.referee import Referee
from sinkdrop.storage import values
from sinkdrop.storage.database import REVISION, VERSION_TABLE, migrate
from sinkdrop.storage.memory import MemoryStore
from sinkdrop.storage.sql import SqlStore
from sinkdrop.storage.tables import TABLES, ProgressRow
from sinkdrop.storage.upgrade import upgraded
from tests.matches.fakes import FakeClock, IndexedDb, InlineJobs
from tests.matches.seating import get

SAMPLES = Path(__file__).parent
FAMILY = SAMPLES / "database-0003-family"
NOW_NAMED = [("Player 1", "Mia"), (None, "koala"), *(("Computer", c.name) for c in CAST.values())]
"""A seat that was given no name or picture now shows those of whoever sits in it."""


def expected_in(folder):
    return json.loads((folder / "expected.json").read_bytes())


def with_its_rating_as_a_number(level, **shelf):
    """The puzzles' menu used to say it in words."""
    return shelf | {"rating": int(level["progress"].split()[-1])}


def differences(expected, found, at=""):
    """Where the two differ, but for any field that has been added since the sample was made."""
    if isinstance(expected, dict) and "Puzzle rating" in str(expected.get("level")):
        expected = with_its_rating_as_a_number(**expected)
    if isinstance(expected, dict) and isinstance(found, dict):
        parts = [(key, each, found.get(key, "(missing)")) for key, each in expected.items()]
    elif isinstance(expected, list) and isinstance(found, list) and len(expected) == len(found):
        parts = zip(count(), expected, found)
    elif (expected, found) in NOW_NAMED:
        return []
    else:
        return [] if expected == found else [f"{at}: was {expected!r}, is {found!r}"]
    return [each for key, was, now in parts for each in differences(was, now, f"{at} {key}")]


def check_same(expected, found):
    assert not (listed := differences(expected, found)), "\n".join(listed)


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("record-*/*.txt")), ids=lambda path: path.stem)
def test_a_record_ends_as_it_did(path):
    expected = expected_in(path.parent)[path.stem]
    view = sinkdrop.loads(path.read_bytes()).view(None).to_dict()
    check_same(expected, view)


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
    check_same(answers, found)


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
        await check_answers(
            referee, expected["answers"], dict(zip(old_keys[1:], keys[1:], strict=True))
        )
        assert await get(referee, "/games", keys[0]) == await get(referee, "/games", old_keys[0])


@pytest.mark.anyio
@pytest.mark.parametrize("by", ["the device", "the owner"])
@pytest.mark.parametrize("name", ["Mia", "Zoë", "Tom"])
async def test_a_player_of_an_old_database_is_erased_whole_and_alone(name, by, tmp_path):
    expected = expected_in(FAMILY)
    [(device, keys)], answers = expected["players"].items(), expected["answers"]
    players = answers[f"/players {device}"]["players"]
    at = [player["name"] for player in players].index(name)
    own = [game["id"] for game in answers[f"/games {keys[at]}"]["games"] if name in game["names"]]
    async with opened(FAMILY, "sqlite", tmp_path) as referee:
        if by == "the device":
            await referee.device(device).erase(players[at]["id"])
        else:
            await erase_by_name(referee.services, own[0], name)
        # 147d41d kept no link from a deleted game to its player, so the owner has to name it.
        for game in answers["/games key-of-a-phone"]["games"]:
            if name in game["names"] and game["id"] not in own:
                await erase_by_name(referee.services, game["id"], name)
        del players[at]
        check_same(players, (await get(referee, "/players", device))["players"])
        stored = b"".join(file.read_bytes() for file in tmp_path.glob("games.db*"))
        assert (name.encode() in stored, json.dumps(name).encode() in stored) == (False, False)
        for key in set(keys) - {keys[at]}:
            before, after = answers[f"/games {key}"], await get(referee, "/games", key)
            assert {g["id"] for g in after["games"]} == {g["id"] for g in before["games"]}


@pytest.mark.anyio
async def test_the_apps_first_format_opens_whole_before_and_after_its_next_write():
    """It held the same rows as database 0003, each as a text."""
    expected, indexeddb = expected_in(FAMILY), IndexedDb()
    with closing(sqlite3.connect(f"{(FAMILY / 'games.db').as_uri()}?immutable=1", uri=True)) as old:
        old.row_factory = sqlite3.Row
        for row in map(dict, old.execute("SELECT * FROM matches")):
            flags = {name: bool(row[name]) for name in ("practice", "called_off", "finished")}
            indexeddb.texts[json.dumps(["game", row["id"]])] = json.dumps(row | flags)
        for owner, name, text, _ in old.execute("SELECT * FROM notes"):
            indexeddb.texts[json.dumps(["note", owner, name])] = text
    for _ in range(2):
        store = BrowserStore(indexeddb, pytest.fail)
        async with Referee(store, InlineJobs(), FakeClock(expected["now"])).on_duty() as referee:
            await check_answers(referee, expected["answers"])
        assert not {json.loads(key)[0] for key in indexeddb.texts} & {"game", "note"}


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
    check_same(expected, found)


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
async def test_stars_from_the_ladder_and_from_lessons_count_on_the_voyage(tmp_path):
    async with opened(FAMILY, "sqlite", tmp_path) as referee:
        assert (await get(referee, "/voyage/next", "key-of-a-tablet"))["stars"] == 1
    first_lesson = ["connect4-c315626d", "connect4-eea9075c", "connect4-c3cca527"]
    progress = {"format": 1, "ratings": {}, "results": dict.fromkeys(first_lesson, True)}
    store = store_with_notes([(digest("a key"), "puzzles", json.dumps(progress))], 0)
    async with Referee(store, InlineJobs(), FakeClock(0)).on_duty() as referee:
        voyage = await get(referee, "/voyage", "a key")
        assert (
            voyage["islands"][0]["missions"][0]["lesson"]["stars"] == voyage["next"]["stars"] == 3
        )


@pytest.mark.anyio
async def test_a_room_is_still_listed_and_shown():
    sample = json.loads((SAMPLES / "rooms-1" / "notes.json").read_bytes())
    store = store_with_notes(sample["notes"], sample["now"])
    async with Referee(store, InlineJobs(), FakeClock(sample["now"])).on_duty() as referee:
        await check_answers(referee, sample["answers"])


def test_an_old_game_takes_the_result_that_its_room_counted():
    sample = json.loads((SAMPLES / "rooms-1" / "notes.json").read_bytes())
    [room] = [json.loads(text) for _, name, text in sample["notes"] if name == "room"]
    at, points = next((at, bout[3]) for at, bout in enumerate(room["bouts"]) if bout[3])
    winner, details = points.index(1), json.dumps({"players": [{}, {}]})
    row = defaultdict(lambda: None, finished=True, winner=1 - winner, details=details)
    row["id"] = derived_id(f"room {room['id']} {room['host'][0]} {at}")
    rows = upgraded([row], [(*note, 0) for note in sample["notes"]], 0)
    [match] = [fields for table, fields in rows if table == "matches"]
    assert (match["winner"], json.loads(match["details"])["ruled_by"]) == (winner, "host")
