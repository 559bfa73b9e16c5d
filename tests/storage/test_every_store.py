"""What `storage.tables.Store` promises, tried on each store."""

import asyncio

import pytest

from sinkdrop.app.browser.store import BrowserStore
from sinkdrop.contract.errors import Unavailable
from sinkdrop.storage.memory import MemoryStore
from sinkdrop.storage.sql import SqlStore
from sinkdrop.storage.tables import (
    TABLES,
    AtMost,
    DeviceRow,
    KeyRow,
    MatchRow,
    PlaceRow,
    Played,
    PlayerRow,
    ProgressRow,
    ResultRow,
    RoomRow,
    SeatRow,
    SettingRow,
)
from tests.matches.fakes import IndexedDb, all_rows

pytestmark = pytest.mark.anyio

AWKWARD = "Zoë 🏴 100% _ '\"; -- \\ \n"
TIME = 1_798_704_000.123456


def match(match_id="m", **changes):
    blank = dict.fromkeys(("invite", "room_id", "deadline", "winner", "due"))
    blank |= dict.fromkeys(("practice", "called_off", "finished"), False)
    blank |= {"created": TIME, "updated": TIME, "restored": 0.0, "news_for": 0}
    return MatchRow(match_id, 0, match_id, "connect4", "{}", "", "friend", "{}", **blank)._replace(
        **changes
    )


def game(match_id, left=False, **changes):
    """Between Ann, in seat 0, and Ben."""
    seats = SeatRow(match_id, 0, "ann", left=left), SeatRow(match_id, 1, "ben", nickname="B")
    return match(match_id, **changes), *seats


PEOPLE = (DeviceRow("d", TIME), PlayerRow("ann", "d", "a", 1.0), PlayerRow("ben", "d", "b", 2.0))
ONE_OF_EACH = (
    DeviceRow("d", TIME),
    PlayerRow("ann", "d", "a", TIME, AWKWARD, "koala", '{"theme":"dark"}'),
    KeyRow("k", "ann"),
    ProgressRow("ann", "{}", TIME),
    RoomRow("r", "K7QM-2XPD", "t", "ann", True, "{}", TIME, TIME),
    PlaceRow("r", 0, "ann", "t u", AWKWARD, None, "Al", True, True, False, True, TIME, None),
    match(room_id="r", moves="0 4\n" * 20_000, finished=True, winner=0, news_for=2),
    SeatRow("m", 1, "ann", place=0, left=True),
    ResultRow("ann", "o", TIME, "connect4", "easy", 0, None, None),
    SettingRow("salt", ""),
)


@pytest.fixture(params=["memory", "app", "sqlite", "postgresql"])
async def open_store(request, tmp_path):
    """Each call is like a restart. Memory alone cannot outlive one, so it stays the same store."""
    memory, indexeddb, address, opened = MemoryStore(), IndexedDb(), str(tmp_path / "games.db"), []
    if request.param == "postgresql":
        address = request.getfixturevalue("postgres").new_database()
    openers = {"memory": lambda: memory, "app": lambda: BrowserStore(indexeddb, pytest.fail)}

    def open_store():
        opened.append(openers.get(request.param, lambda: SqlStore(address))())
        return opened[-1]

    yield open_store
    for store in opened:
        await store.close()


@pytest.fixture
def store(open_store):
    return open_store()


async def put(store, *rows):
    await store.transaction(lambda tables: tables.put(*rows))


async def ids(store, most=None, **wanted):
    return sorted(
        row.id for row in await store.transaction(lambda t: t.find(MatchRow, most, **wanted))
    )


async def test_each_kind_of_row_comes_back_as_it_was_put_until_it_is_deleted(open_store):
    assert list(map(type, ONE_OF_EACH)) == list(TABLES)
    await put(open_store(), *reversed(ONE_OF_EACH))  # before the rows that they refer to
    store = open_store()
    assert repr(await store.transaction(all_rows)) == repr(list(ONE_OF_EACH))
    await store.transaction(lambda tables: tables.delete(*ONE_OF_EACH))
    assert await open_store().transaction(all_rows) == []


async def test_a_row_takes_the_place_of_the_one_with_its_whole_key(store):
    await put(store, *PEOPLE, *game("m"))
    assert len(await store.transaction(lambda tables: tables.find(SeatRow, player_id="ben"))) == 1
    await put(store, SeatRow("m", 1, nickname="first"), SeatRow("m", 1, "ann", nickname="last"))
    await store.transaction(lambda tables: tables.delete(SeatRow("m", 0), SeatRow("unknown", 0)))
    found = await store.transaction(
        lambda t: [t.find(SeatRow, player_id=p) for p in ("ann", "ben")]
    )
    assert found == [[SeatRow("m", 1, "ann", nickname="last")], []]


async def test_find_takes_values_lists_and_limits(store):
    await put(
        store, match("a", due=1.0), match("b", due=2.0, invite=AWKWARD), match("c", practice=True)
    )
    for wanted, found in (
        ({}, "abc"),
        ({"id": "a"}, "a"),
        ({"id": "A"}, ""),
        ({"id": "%"}, ""),
        ({"id": ["c", "a", "a", "z"]}, "ac"),
        ({"id": []}, ""),
        ({"id": [*map(str, range(70_000)), "b"]}, "b"),
        ({"invite": AWKWARD}, "b"),
        ({"invite": None}, ""),
        ({"invite": [None, AWKWARD]}, "b"),
        ({"practice": False}, "ab"),
        ({"due": AtMost(1)}, "a"),
        ({"due": AtMost(float("inf"))}, "ab"),
        ({"id": ["b", "c"], "due": AtMost(2)}, "b"),
    ):
        assert await ids(store, **wanted) == list(found), str(wanted)[:80]
    assert len(await ids(store, 2, game="connect4")) == 2


async def test_a_players_games_come_oldest_first_without_those_that_they_left(store):
    await put(
        store,
        *PEOPLE,
        *game("unfinished", updated=3.0),
        *game("news for ann", updated=2.0, finished=True, news_for=1, winner=1),
        *game("news for ben", updated=2.0, finished=True, news_for=2),
        *game("left by ann", updated=1.0, left=True),
    )

    async def games(player, **options):
        return await store.transaction(lambda tables: tables.games_of(player, **options))

    first, *others = await games("ann")
    outline = "news for ann", "news for ann", "connect4", "friend"
    assert first == Played(*outline, True, False, False, 1, 2.0, 0, "ben", "B")
    assert [each.id for each in others] == ["news for ben", "unfinished"]
    assert [each.id for each in await games("ann", pending=True)] == ["news for ann", "unfinished"]
    pending = [each.id for each in await games("ben", pending=True)]
    assert pending == ["left by ann", "news for ben", "unfinished"]
    assert await games("nobody") == []


async def test_a_transaction_sees_its_own_writes_and_keeps_none_if_it_raises(store, open_store):
    await put(store, match("a"), match("b"))

    def work(tables):
        tables.put(match("a", due=1.0), match("c", due=1.0))
        tables.delete(match("b"))
        raise LookupError(sorted(row.id for row in tables.find(MatchRow, due=1.0)))

    with pytest.raises(LookupError, match=r"\['a', 'c'\]"):
        await store.transaction(work)
    for each in (store, open_store()):
        assert (await ids(each), await ids(each, due=1.0)) == (["a", "b"], [])


async def test_transactions_at_once_lose_no_write(store):
    def add_one(tables):
        count = sum(int(row.value) for row in tables.find(SettingRow, name="count")) + 1
        tables.put(SettingRow("count", str(count)))
        return count

    counts = await asyncio.gather(*(store.transaction(add_one) for _ in range(12)))
    assert sorted(counts) == list(range(1, 13))


async def test_of_updates_from_one_revision_just_one_is_kept(store, open_store):
    await put(store, before := match(), other := match("other"))
    tries = [before._replace(revision=1, moves=f"0 {column}\n", due=1.0) for column in "123"]
    *kept, bystander, unknown = await asyncio.gather(
        *(store.update(before, after) for after in tries),
        store.update(other, other._replace(revision=1)),
        store.update(match("unknown"), match("unknown", revision=1)),
    )
    assert (sum(kept), bystander, unknown) == (1, True, False)
    found = await open_store().transaction(lambda tables: tables.find(MatchRow, due=1.0))
    assert found == [tries[kept.index(True)]]
    assert await store.revisions(["m", "other", "unknown"]) == {"m": 1, "other": 1}


async def test_play_time_moves_only_forward_and_only_while_a_deadline_runs(store):
    assert await store.advance_play_time(5) == 0
    await put(store, match(deadline=30.0))
    assert [await store.advance_play_time(seconds) for seconds in (5, 3, 7.5)] == [5, 5, 7.5]


async def test_the_apps_store_changes_nothing_that_the_browser_refuses():
    indexeddb, warnings = IndexedDb(), []
    store = BrowserStore(indexeddb, warnings.append)
    await put(store, match("a"))
    indexeddb.error = "QuotaExceededError"
    with pytest.raises(Unavailable, match="device is full"):
        await put(store, match("b"))
    assert (await ids(store), len(warnings)) == (["a"], 1)
    indexeddb.error = ""
    await put(store, match("c"))
    assert await ids(BrowserStore(indexeddb, warnings.append)) == ["a", "c"]
