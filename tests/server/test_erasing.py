import asyncio
import time
from pathlib import Path

import pytest
from click.testing import CliRunner
from sqlalchemy import func, select

from sinkdrop.cli import main
from sinkdrop.contract.errors import NotFound
from sinkdrop.matches.household.players import Household
from sinkdrop.matches.rooms.access import Rooms
from sinkdrop.server.erasing import Eraser
from sinkdrop.storage.schema import matches, notes
from sinkdrop.threaded_referee import open_referee
from tests.matches.seating import BEN, take_turns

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
    rows = await referee.services.store.run(
        lambda connection: [connection.execute(select(t)).all() for t in (matches, notes)]
    )
    return str([[tuple(row) for row in table] for table in rows])


async def counts(referee):
    return await referee.services.store.run(
        lambda c: [c.scalar(select(func.count()).select_from(t)) for t in (matches, notes)]
    )


async def a_family(referee):
    """Annabel plays Ben, and is in a room with him. Her brother Zebedee plays alone."""
    home = Household(referee.services, DEVICE)
    _, brother = [await home.add({"name": name}) for name in ("Annabel", "Zebedee")]
    alone = {"game": "connect4", "opponent": "same-device", "nickname": "Zebedee"}
    await referee.create(alone, brother["key"])
    hosted = await referee.create(alone | {"opponent": "friend", "nickname": "Annabel"}, DEVICE)
    await referee.join(hosted["id"], hosted["invite"], "Ben", BEN)
    await take_turns([referee.seat(hosted["id"], key) for key in (DEVICE, BEN)], "44")
    room = await Rooms(referee.services).create({"game": "connect4", "format": "swiss"})
    for key, name in ((DEVICE, "Annabel"), (BEN, "Ben")):
        joining = {"invite": room["invite"], "nickname": name}
        await Rooms(referee.services, key).join(room["id"], joining)
    await Rooms(referee.services, room["token"]).start_round(room["id"])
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
    standings = (await Rooms(referee.services).look(room["id"]))["standings"]
    assert (standings[0]["name"], standings[0]["points"]) == ("Ben", 1)
    assert "Nothing is stored" in (await erase(database, "visitor", DEVICE)).output


async def test_a_child_who_borrowed_the_device_goes_with_its_key_but_not_with_a_name(
    referee, database
):
    _, room = await a_family(referee)
    joining = {"invite": room["invite"], "nickname": "Cornelius"}
    await Rooms(referee.services, DEVICE).join(room["id"], joining)
    await erase(database, "visitor", "Annabel", "--in", room["invite"])
    assert "Cornelius" in await everything(referee)
    await erase(database, "visitor", DEVICE)
    assert "Cornelius" not in await everything(referee)


async def test_a_visitor_is_found_by_their_name_in_a_game(referee, database):
    game_id, _ = await a_family(referee)
    link = f"https://games.example/#/watch/{game_id}"
    mistaken = await erase(database, "visitor", "Bob", "--in", link)
    assert (mistaken.exit_code, "'Annabel' and 'Ben'" in mistaken.output) == (1, True)
    await erase(database, "visitor", "ben", "--in", link)
    left = await everything(referee)
    assert ('"Ben"' in left, "Annabel" in left) == (False, True)


@pytest.mark.parametrize("new_device", ["the-key-of-a-second-tablet", None])
async def test_a_pupil_is_erased_by_their_name_in_a_room(referee, database, new_device):
    def rooms(secret=None):
        return Rooms(referee.services, secret)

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
    assert await counts(referee) == [1, 3]  # Zebedee's game, the players, two lists of rooms
    assert "no such room" in (await erase(database, "room", room["id"])).output


async def test_a_mistyped_database_is_not_taken_for_an_empty_one(tmp_path):
    answer = await erase(str(tmp_path / "gmaes.db"), "room", "K7QM-2XPD")
    assert (answer.exit_code, "no database at" in answer.output) == (1, True)
    assert not (tmp_path / "gmaes.db").exists()


async def test_what_goes_unused_expires_and_what_is_used_stays(referee, monkeypatch):
    game_id, _ = await a_family(referee)
    began, eraser = time.time(), Eraser(referee)

    async def on_day(day):
        monkeypatch.setattr(time, "time", lambda: began + day * DAY)
        await eraser.expire(30)

    before = await counts(referee)
    await on_day(29)
    assert await counts(referee) == before
    await referee.seat(game_id, DEVICE).move("4", 2)
    await on_day(31)
    assert await counts(referee) == [1, 3]  # that game, and so its players' notes
    await on_day(58)
    await Household(referee.services, DEVICE).profiles()
    await on_day(60)
    with pytest.raises(NotFound):
        await referee.seat(game_id, DEVICE).look()
    assert await counts(referee) == [0, 1]
    await on_day(89)
    assert await counts(referee) == [0, 0]
