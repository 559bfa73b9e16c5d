"""A game stays with the player who played it, and an erased name is left nowhere."""

import asyncio
from itertools import count

import pytest
from sqlalchemy import Engine, event

from sinkdrop.contract.errors import Unauthorized
from sinkdrop.referee.erasing import expire
from sinkdrop.referee.referee import Referee
from sinkdrop.rooms.access import RoomAccess
from sinkdrop.storage.sql import SqlStore
from tests.matches.fakes import InlineJobs, all_rows, on_every_store
from tests.matches.seating import ANN, BEN, alone, earn_a_star, friends, get, stars_of, take_turns

pytestmark = pytest.mark.anyio

DAY = 24 * 3600
on_sqlite = pytest.mark.parametrize("store", ["sqlite"], indirect=True)


async def siblings(referee):
    return [await referee.device(ANN).add({"name": name}) for name in ("Annabel", "Zebedee")]


def on_disk(folder):
    return b"".join(file.read_bytes() for file in folder.glob("games.db*"))


async def test_a_player_cannot_move_in_the_game_of_another_on_their_device(referee):
    annabel, zebedee = await siblings(referee)
    for own, other in ((annabel, zebedee), (zebedee, annabel)):
        game = await referee.create({"game": "connect4", "opponent": "easy"}, own["key"])
        with pytest.raises(Unauthorized):
            await referee.seat(game["id"], other["key"]).resign()


async def test_the_key_of_an_erased_player_starts_no_game_that_is_in_nobodys_list(referee):
    _, zebedee = await siblings(referee)
    await referee.device(ANN).erase(zebedee["id"])
    with pytest.raises(Unauthorized, match="may have been erased"):
        await referee.create({"game": "connect4", "opponent": "easy"}, zebedee["key"])


async def test_each_player_has_their_own_settings(referee):
    annabel, _ = await siblings(referee)
    await referee.device(ANN).change(annabel["id"], {"settings": {"connect": 3}})
    players = (await referee.device(ANN).players())["players"]
    assert [player["settings"] for player in players] == [{"connect": 3}, {}]


async def test_the_rematch_of_a_shared_game_reaches_a_player_who_deleted_the_first(referee):
    _, zebedee = await siblings(referee)
    seat = await alone(referee, guest_key=zebedee["key"])
    await referee.seat((await take_turns([seat], "12"))["id"], zebedee["key"]).delete()
    await take_turns([seat], "12121")
    following = (await seat.rematch())["next"]
    [listed] = (await get(referee, "/games", zebedee["key"]))["games"]
    assert (listed["id"], listed["names"]) == (following, ["Annabel", "Zebedee"])


async def test_two_renames_at_once_on_two_servers_leave_one_name_everywhere(database, clock):
    one, two = (Referee(SqlStore(database), InlineJobs(), clock) for _ in range(2))
    async with one.on_duty(), two.on_duty():
        annabel, _ = await siblings(one)
        await take_turns([await alone(one)], "1212121")
        await take_turns([await alone(two)], "4")
        await asyncio.gather(
            one.device(ANN).change(annabel["id"], {"name": "Anna"}),
            two.device(ANN).change(annabel["id"], {"name": "Bella"}),
        )
        name = (await one.device(ANN).players())["players"][0]["name"]
        games = [game for server in (one, two) for game in (await get(server, "/games"))["games"]]
    assert name in ("Anna", "Bella")
    assert [game["names"][0] for game in games] == [name] * 4


@on_every_store
async def test_an_active_players_stars_outlive_their_expired_games(referee, clock):
    await earn_a_star(referee, ANN)
    before = await get(referee, "/games")
    clock.time += 91 * DAY
    await referee.device(ANN).players()
    assert (await expire(referee.services, 90))["game"] == len(before["games"])
    assert await get(referee, "/games") == before | {"games": []}
    assert await stars_of(referee, ANN) == 1


@on_every_store
async def test_an_erased_name_is_not_at_the_link_of_a_game_that_its_player_deleted(referee):
    ann, ben = await friends(referee)
    game_id = (await take_turns([ann, ben], "1212121"))["id"]
    await ann.delete()
    await referee.device(ANN).erase((await referee.device(ANN).players())["unnamed"]["id"])
    for secret in (None, BEN):
        shown = await referee.seat(game_id, secret).look()
        assert [player["name"] for player in shown["players"]] == ["Player 1", "Ben"]


@on_sqlite
async def test_an_erased_player_or_room_leaves_no_name_in_the_file_or_its_journal(
    referee, tmp_path
):
    _, zebedee = await siblings(referee)
    room = await RoomAccess(referee.services).create({"game": "connect4", "format": "open"})
    for key, name in ((zebedee["key"], ""), (None, "Cornelius")):
        joining = {"invite": room["invite"], "nickname": name}
        await RoomAccess(referee.services, key).join(room["id"], joining)
    await take_turns([await alone(referee, guest_key=zebedee["key"])], "1212121")
    assert all(name in on_disk(tmp_path) for name in (b"Zebedee", b"Cornelius"))
    await referee.device(ANN).erase(zebedee["id"])
    assert b"Zebedee" not in on_disk(tmp_path)
    await RoomAccess(referee.services, room["token"]).delete(room["id"])
    assert b"Cornelius" not in on_disk(tmp_path)


@on_sqlite
async def test_an_erase_that_dies_at_any_write_has_changed_nothing(store, clock):
    referee = Referee(store, InlineJobs(), clock)  # off duty, so that nothing else writes
    annabel, zebedee = await siblings(referee)
    await alone(referee)
    await alone(referee, guest_key=zebedee["key"])
    await take_turns(await friends(referee), "44")
    before = await store.transaction(all_rows)

    def die_in_time(connection, cursor, statement, *rest):
        if statement.startswith(("INSERT", "DELETE")) and next(writes) == deaths:
            raise InterruptedError

    event.listen(Engine, "after_cursor_execute", die_in_time)
    try:
        for deaths in count():  # noqa: B007 - die_in_time reads it
            writes = count()
            try:
                await referee.device(ANN).erase(annabel["id"])
                break
            except InterruptedError:
                assert await store.transaction(all_rows) == before
    finally:
        event.remove(Engine, "after_cursor_execute", die_in_time)
    assert deaths > 5
    assert "Ann" not in str(await store.transaction(all_rows))
    await store.close()


async def test_animals_only_hides_the_names_in_a_rooms_finished_games_too(referee):
    room = await RoomAccess(referee.services).create({"game": "connect4", "format": "swiss"})
    for key, name in ((ANN, "Annabel"), (BEN, "Ben")):
        joining = {"invite": room["invite"], "nickname": name}
        await RoomAccess(referee.services, key).join(room["id"], joining)
    host = RoomAccess(referee.services, room["token"])
    [game] = (await host.start_round(room["id"]))["games"]
    assert "Annabel" in str(await referee.seat(game["id"], BEN).resign())
    await host.switch(room["id"], {"generated_names": True})
    shown = await referee.seat(game["id"], None).look()
    assert sorted(player["name"] for player in shown["players"]) == ["Lion 1", "Panda 1"]
    assert "Annabel" not in str(shown)
