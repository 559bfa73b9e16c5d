import json
import unicodedata

import pytest

from sinkdrop import InvalidRecord
from sinkdrop.api import Local
from sinkdrop.referee.referee import Referee
from tests.matches.fakes import InlineJobs, LockableStore
from tests.matches.seating import ANN, BEN, alone, friends, take_turns
from tests.playing import FLEET

pytestmark = pytest.mark.anyio
in_memory = pytest.mark.parametrize("store", ["memory"], indirect=True)


@pytest.fixture
async def tablet(clock):
    async with Referee(LockableStore(), InlineJobs(), clock).on_duty() as on_duty:
        yield on_duty


async def save(referee, key=ANN):
    return (await Local(referee).request("GET", "/backup", secret=key)).encode()


async def restore(referee, file, key=ANN):
    answer = await Local(referee).request("POST", "/backup", file, key)
    return answer["players"], answer["games"]


async def players(referee, key=ANN):
    return (await Local(referee).request("GET", "/players", secret=key))["players"]


async def games(referee, key=ANN):
    return (await referee.visitor(key).games())["games"]


async def family(referee):
    for name in ("Mia", "Zoë"):
        zoe = await Local(referee).request("POST", "/players", {"name": name}, ANN)
    await take_turns([await alone(referee, guest_key=zoe["key"], nickname="Mia")], "1212121")
    await take_turns([await alone(referee, "battleship")], [FLEET, FLEET, "A1"])
    await referee.visitor(zoe["key"]).forget_habits()


async def test_a_backup_moves_everything_and_twice_adds_nothing(tablet, referee):
    await family(tablet)
    file = await save(tablet)
    assert [await restore(referee, file, BEN) for _ in range(2)] == [(2, 2), (0, 0)]
    for there, here in zip(await players(tablet), await players(referee, BEN), strict=True):
        assert there | {"key": ""} == here | {"key": ""}
        lists = await games(tablet, there["key"]), await games(referee, here["key"])
        assert [[game | {"id": ""} for game in each] for each in lists[:1]] == [
            [game | {"id": ""} for game in lists[1]]
        ]
    assert await restore(tablet, await save(referee, BEN)) == (0, 0)


@in_memory
async def test_a_game_goes_on_where_it_is_further_and_one_that_forked_is_kept_twice(
    tablet, referee
):
    there = await alone(tablet)
    await take_turns([there], "44")
    await restore(referee, await save(tablet))
    here = referee.seat((await games(referee))[0]["id"], ANN)
    await take_turns([here], "5")
    assert await restore(tablet, await save(referee)) == (0, 1)
    assert (await take_turns([there], "1"))["view"]["moves"] == list("4451")
    await take_turns([here], "7")
    assert [await restore(tablet, await save(referee)) for _ in range(2)] == [(0, 1), (0, 0)]
    assert len(await games(tablet)) == 2


@pytest.mark.parametrize("erased", [0, 1])
async def test_an_erased_player_comes_back_with_the_games_that_they_shared(referee, erased):
    await family(referee)
    for player in await players(referee):
        path = f"/players/{player['id']}"
        await Local(referee).request("POST", path, {"name": player["name"]}, ANN)
    gone, file = (await players(referee))[erased], await save(referee)
    before = await referee.visitor(gone["key"]).games()
    await Local(referee).request("DELETE", f"/players/{gone['id']}", secret=ANN)
    assert [await restore(referee, file) for _ in range(2)] == [(1, len(before["games"])), (0, 0)]
    [back] = [player for player in await players(referee) if player["id"] == gone["id"]]
    after = await referee.visitor(back["key"]).games()
    assert after["results"] == before["results"]
    assert [game["against"] for game in after["games"]] == [g["against"] for g in before["games"]]


@in_memory
async def test_games_from_a_backup_take_the_name_that_their_player_has_now(tablet, referee):
    await family(tablet)
    mia = await Local(referee).request("POST", "/players", {"name": "MIA"}, ANN)
    await restore(referee, await save(tablet))
    assert all("MIA" in game["against"] for game in await games(referee, mia["key"]))


@in_memory
async def test_games_with_no_name_stay_in_reach_when_a_backup_brings_players(tablet, referee):
    await family(tablet)
    await take_turns([await alone(referee)], "4")
    [own], file = await games(referee), await save(tablet)
    assert [await restore(referee, file) for _ in range(2)] == [(3, 2), (0, 0)]
    first, *others = await players(referee)
    assert [player["name"] for player in (first, *others)] == ["Player 1", "Mia", "Zoë"]
    assert await games(referee, first["key"]) == [own]


@in_memory
async def test_a_backup_holds_no_secret_of_a_friends_and_reaches_no_strangers_game(referee):
    _, ben = await friends(referee, "battleship")
    await ben.move(FLEET, 0)
    own = await alone(referee)
    file = await save(referee)
    assert b"A1-A5" not in file
    assert await restore(referee, file, "key-of-a-stranger") == (0, 1)
    [copy] = await games(referee, "key-of-a-stranger")
    await take_turns([referee.seat(copy["id"], "key-of-a-stranger")], "4")
    await restore(referee, await save(referee, "key-of-a-stranger"), "key-of-a-stranger")
    assert (await own.look())["version"] == 0


@in_memory
@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda file: file[:-40], "damaged or cut short"),
        (lambda file: file.replace(b"Mia", b"Mja"), "edited or damaged"),
        (lambda file: file.replace(b'backup": 1', b'backup": 2'), "newer Sinkdrop"),
        (lambda file: b"sinkdrop 1\n", "not a Sinkdrop backup"),
        (lambda file: b"", "not a Sinkdrop backup"),
    ],
)
async def test_a_damaged_backup_changes_nothing(tablet, referee, store, damage, cause):
    await family(tablet)
    with pytest.raises(InvalidRecord, match=cause):
        await restore(referee, damage(await save(tablet)))
    assert (store.rows, store.notes) == ({}, {})


@in_memory
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
async def test_a_backup_may_be_saved_again_by_an_editor(tablet, referee, encoding):
    await family(tablet)
    text = (await save(tablet)).decode().replace("\n", "\r\n")
    assert await restore(referee, text.encode(encoding)) == (2, 2)


@in_memory
@pytest.mark.parametrize(
    "resave",
    [
        lambda text: unicodedata.normalize("NFD", json.dumps(json.loads(text), ensure_ascii=False)),
        lambda text: json.dumps(
            json.loads(text, object_pairs_hook=lambda pairs: dict(pairs[::-1]))
        ),
        lambda text: json.dumps(json.loads(text, parse_int=float)),
        lambda text: text.replace(".0,", ","),
    ],
    ids=["accents apart", "keys reversed", "1 as 1.0", "1.0 as 1"],
)
async def test_a_backup_may_be_saved_again_by_a_json_tool(tablet, referee, resave):
    await family(tablet)
    text = (await save(tablet)).decode()
    assert resave(text) != text
    assert await restore(referee, resave(text).encode()) == (2, 2)
    assert [player["name"] for player in await players(referee)] == ["Mia", "Zoë"]


@in_memory
async def test_games_that_come_back_under_a_name_are_not_added_again(tablet, referee):
    await take_turns([await alone(tablet)], "1212121")
    await restore(referee, await save(tablet))
    await Local(referee).request("POST", "/players", {"name": "Mia"}, ANN)
    assert (await restore(tablet, await save(referee)))[1] == 0
