import asyncio
import time
from pathlib import Path

import pytest
from click.testing import CliRunner

from sinkdrop.cli import main
from sinkdrop.contract.errors import NotFound
from sinkdrop.referee.erasing import expire
from sinkdrop.rooms.access import RoomAccess
from sinkdrop.storage.tables import DeviceRow, MatchRow, RoomRow
from sinkdrop.threaded_referee import open_referee
from tests.matches.fakes import all_rows
from tests.matches.seating import BEN, earn_a_star, stars_of, take_turns

pytestmark = pytest.mark.anyio

DEVICE = "-a-key-that-begins-with-a-dash"
DAY = 24 * 3600


@pytest.fixture
async def referee(database):
    async with open_referee(database).on_duty() as on_duty:
        yield on_duty


async def erase(database, *arguments):
    arguments = ["erase", *arguments, "--yes", "--db", database]
    return await asyncio.to_thread(CliRunner().invoke, main, arguments, catch_exceptions=False)


async def everything(referee):
    return str(await referee.services.store.transaction(all_rows))


async def counts(referee):
    """Of games, rooms and devices."""
    return await referee.services.store.transaction(
        lambda tables: [len(tables.find(kind)) for kind in (MatchRow, RoomRow, DeviceRow)]
    )


async def a_family(referee):
    """Annabel plays Ben, and is in a room with him. Her brother Zebedee plays alone."""
    home = referee.device(DEVICE)
    _, brother = [await home.add({"name": name}) for name in ("Annabel", "Zebedee")]
    alone = {"game": "connect4", "opponent": "same-device", "nickname": "Zebedee"}
    await referee.create(alone, brother["key"])
    hosted = await referee.create(alone | {"opponent": "friend", "nickname": "Annabel"}, DEVICE)
    await referee.join(hosted["id"], {"invite": hosted["invite"], "nickname": "Ben"}, BEN)
    await take_turns([referee.seat(hosted["id"], key) for key in (DEVICE, BEN)], "44")
    room = await RoomAccess(referee.services).create({"game": "connect4", "format": "swiss"})
    for key, name in ((DEVICE, "Annabel"), (BEN, "Ben")):
        joining = {"invite": room["invite"], "nickname": name}
        await RoomAccess(referee.services, key).join(room["id"], joining)
    await RoomAccess(referee.services, room["token"]).start_round(room["id"])
    return hosted["id"], room


async def test_a_device_is_erased_and_a_friend_keeps_their_games(referee, database):
    game_id, room = await a_family(referee)
    assert "were in: 3" in (await erase(database, "visitor", DEVICE)).output
    left = await everything(referee)
    if database.startswith("sqlite"):
        file = Path(database.removeprefix("sqlite:///"))
        left += str([each.read_bytes() for each in file.parent.glob("games.db*")])
    assert ("Annabel" in left, "Zebedee" in left, "Ben" in left) == (False, False, True)
    assert (await referee.seat(game_id, BEN).look())["view"]["outcome"]["winner"] == 1
    standings = (await RoomAccess(referee.services).look(room["id"]))["standings"]
    assert (standings[0]["name"], standings[0]["points"]) == ("Ben", 1)
    assert "Nothing is stored" in (await erase(database, "visitor", DEVICE)).output


async def test_a_child_who_borrowed_the_device_goes_with_its_key_but_not_with_a_name(
    referee, database
):
    _, room = await a_family(referee)
    joining = {"invite": room["invite"], "nickname": "Cornelius"}
    await RoomAccess(referee.services, DEVICE).join(room["id"], joining)
    await erase(database, "visitor", "Annabel", "--in", room["invite"])
    assert "Cornelius" in await everything(referee)
    await erase(database, "visitor", DEVICE)
    assert "Cornelius" not in await everything(referee)


async def test_a_player_is_found_by_their_name_in_a_game(referee, database):
    game_id, _ = await a_family(referee)
    link = f"https://games.example/#/watch/{game_id}"
    mistaken = await erase(database, "visitor", "Bob", "--in", link)
    assert (mistaken.exit_code, "'Annabel' and 'Ben'" in mistaken.output) == (1, True)
    await erase(database, "visitor", "ben", "--in", link)
    left = await everything(referee)
    assert ("'Ben'" in left, "Annabel" in left) == (False, True)


async def test_erasing_one_child_by_name_leaves_their_sibling_and_the_siblings_stars(
    referee, database
):
    game_id, _ = await a_family(referee)
    _, brother = (await referee.device(DEVICE).players())["players"]
    await earn_a_star(referee, brother["key"])
    await erase(database, "visitor", "Annabel", "--in", game_id)
    assert (await referee.device(DEVICE).players())["players"] == [brother]
    assert await stars_of(referee, brother["key"]) == 1
    assert "Annabel" not in await everything(referee)


async def test_a_name_with_no_player_behind_it_is_taken_out_of_its_game(referee, database):
    asked = {"game": "connect4", "opponent": "same-device", "guest_nickname": "Granny"}
    game_id = (await referee.create(asked, DEVICE))["id"]
    assert "were in: 1" in (await erase(database, "visitor", "Granny", "--in", game_id)).output
    assert (await referee.seat(game_id, DEVICE).look())["players"][1]["name"] == "Player 2"


@pytest.mark.parametrize("new_device", ["the-key-of-a-second-tablet", None])
async def test_a_pupil_is_erased_by_their_name_in_a_room(referee, database, new_device):
    def rooms(secret=None):
        return RoomAccess(referee.services, secret)

    room = await rooms().create({"game": "connect4", "format": "round-robin"})
    host, room_id, code = rooms(room["token"]), room["id"], room["invite"]
    for key, name in ((DEVICE, "Annabel"), (BEN, "Ben")):
        await rooms(key).join(room_id, {"invite": code, "nickname": name})
    [game] = (await host.start_round(room_id))["games"]
    await rooms().join(room_id, {"invite": code, "nickname": "Cy"})
    await host.settle(room_id, game["id"], 0)
    await rooms(new_device).join(room_id, {"invite": await host.transfer(room_id, 0)})

    mistaken = await erase(database, "visitor", "Bob", "--in", code)
    assert (mistaken.exit_code, "'Annabel', 'Ben', 'Cy'" in mistaken.output) == (1, True)
    await erase(database, "visitor", "annabel", "--in", code)
    left = await everything(referee)
    assert ("Annabel" in left, "Ben" in left) == (False, True)
    assert [row["points"] for row in (await host.look(room_id))["standings"]] == [1, 0, 0]


async def test_a_room_is_erased_by_its_code_and_a_game_by_its_id(referee, database):
    game_id, room = await a_family(referee)
    await erase(database, "room", room["invite"].lower())
    await erase(database, "game", game_id)
    assert await counts(referee) == [1, 0, 2]  # the game is Zebedee's
    assert "no such room" in (await erase(database, "room", room["id"])).output


async def test_a_mistyped_database_is_not_taken_for_an_empty_one(tmp_path):
    answer = await erase(str(tmp_path / "gmaes.db"), "room", "K7QM-2XPD")
    assert (answer.exit_code, "no database at" in answer.output) == (1, True)
    assert not (tmp_path / "gmaes.db").exists()


async def test_what_goes_unused_expires_and_what_is_used_stays(referee, monkeypatch):
    game_id, _ = await a_family(referee)
    began = time.time()

    async def on_day(day):
        monkeypatch.setattr(time, "time", lambda: began + day * DAY)
        await expire(referee.services, 30)

    before = await counts(referee)
    await on_day(29)
    assert await counts(referee) == before
    await referee.seat(game_id, DEVICE).move("4", 2)
    await on_day(31)
    assert await counts(referee) == [1, 0, 2]  # that game, and so its players' devices
    await on_day(58)
    await referee.device(DEVICE).players()
    await on_day(60)
    with pytest.raises(NotFound):
        await referee.seat(game_id, DEVICE).look()
    assert await counts(referee) == [0, 0, 1]
    await on_day(89)
    assert await everything(referee) == "[]"
