import asyncio
from contextlib import aclosing

import pytest

from sinkdrop.contract.errors import Conflict, Damaged, NotFound, TooMany, Unauthorized
from sinkdrop.referee import referee as refereeing
from sinkdrop.storage.tables import MatchRow
from tests.matches.fakes import on_every_store
from tests.matches.seating import ANN, BEN, alone, friends, get, take_turns, until
from tests.playing import FLEET

pytestmark = [pytest.mark.anyio, on_every_store]


async def test_a_player_lists_only_their_own_games_and_results(referee):
    ann, ben = await friends(referee)
    await take_turns([ann, ben], "1212121")
    unfinished = await (await alone(referee)).look()
    anns, bens = await referee.player(ANN).games(), await referee.player(BEN).games()
    assert [(game["over"], game["your_turn"]) for game in anns["games"]] == [
        (False, True),
        (True, False),
    ]
    assert [(game["seat"], game["names"], game["moves"]) for game in bens["games"]] == [
        (1, ["Ann", "Ben"], 7)
    ]
    assert bens["results"] == [
        {"game": "connect4", "opponent": "friend", "won": 0, "lost": 1, "drawn": 0}
    ]
    with pytest.raises(Unauthorized):
        await referee.seat(unfinished["id"], BEN).delete()


async def test_deleting_leaves_the_friend_their_copy(referee):
    ann, ben = await friends(referee)
    with pytest.raises(Conflict, match="Resign first"):
        await ann.delete()
    await ann.move("resign", 0)
    await ann.delete()
    assert (await referee.player(ANN).games())["games"] == []
    assert (await ben.look())["view"]["outcome"]["winner"] == 1
    await ben.delete()
    with pytest.raises(NotFound):
        await ben.look()


async def test_unfinished_games_are_limited(referee, monkeypatch):
    monkeypatch.setattr(refereeing, "OPEN_GAMES", 2)
    seat, _ = await alone(referee), await alone(referee)
    with pytest.raises(TooMany, match="Finish or delete"):
        await alone(referee)
    await seat.delete()
    assert (await (await alone(referee)).look())["version"] == 0


async def test_games_that_are_started_at_once_keep_to_the_limit(referee, monkeypatch):
    monkeypatch.setattr(refereeing, "OPEN_GAMES", 5)
    tries = await asyncio.gather(*(alone(referee) for _ in range(13)), return_exceptions=True)
    assert sum(isinstance(each, TooMany) for each in tries) == 8
    assert len((await referee.player(ANN).games())["games"]) == 5


async def test_habits_are_learned_for_one_player_and_can_be_forgotten(referee, clock):
    seat = await alone(referee, "battleship", "easy")
    await seat.move(FLEET, 0)
    await until(seat, lambda shown: shown["view"]["phase"] == "battle")
    await seat.move("resign", 2)
    assert (await referee.player(ANN).habits())["games"] == 1
    assert (await referee.player(BEN).habits())["games"] == 0
    clock.time += 1
    await referee.player(ANN).forget_habits()
    assert (await referee.player(ANN).habits())["games"] == 0
    assert len((await referee.player(ANN).games())["games"]) == 1


async def test_home_puts_first_what_needs_you(referee, clock):
    async def later(seats):
        clock.time += 1
        return await seats

    _, ben = await friends(referee)
    await ben.resign()
    await later(friends(referee))
    _, asking = await later(friends(referee, options={"first": 1}))
    await asking.move("4", 0)
    await asking.undo(1)
    await later(alone(referee, "battleship", "easy"))
    await later(referee.create({"game": "connect4", "opponent": "friend"}, ANN))
    games = (await get(referee, "/home"))["games"]
    assert [(game["standing"], game["progress"]) for game in games] == [
        ("Take back?", "1 move"),
        ("Your turn", "No moves yet"),
        ("You won", "0 moves"),
        ("Your turn", "Placing ships"),
        ("Invite sent", "No moves yet"),
    ]
    await referee.seat(games[2]["id"], ANN).look()
    assert len((await get(referee, "/home"))["games"]) == 4


async def test_a_result_is_news_until_the_watcher_pings(referee):
    ann, ben = await friends(referee)
    async with aclosing(ann.watch()) as watch:
        await anext(watch)
        await ben.resign()
        shown = await anext(watch)
        assert len((await get(referee, "/home"))["games"]) == 1
        assert await ann.catch_up(shown["revision"]) is None
    assert (await get(referee, "/home"))["games"] == []


async def test_practice_is_kept_and_is_not_in_the_record(referee):
    await take_turns([await alone(referee, moves=list("121212"))], "1")
    listing = await referee.player(ANN).games()
    assert (listing["games"][0]["winner"], listing["results"]) == (0, [])


@pytest.mark.parametrize("damage", [{"moves": "0 99\n"}, {"details": "{"}, {"details": "[]"}])
async def test_a_damaged_game_is_listed_and_deleted_and_spoils_no_other(referee, store, damage):
    spoiled, whole = await alone(referee, "battleship", "easy"), await alone(referee)
    match_id = (await spoiled.resign())["id"]
    [row] = await store.transaction(lambda tables: tables.find(MatchRow, id=match_id))
    await store.update(row, row._replace(revision=9, **damage))
    with pytest.raises(Damaged):
        await spoiled.look()
    assert (await whole.move("4", 0))["version"] == 1
    player = referee.player(ANN)
    assert [game["damaged"] for game in (await player.games())["games"]] == [False, True]
    assert (await player.habits())["games"] == 0
    with pytest.raises(Unauthorized):
        await referee.seat(row.id, BEN).delete()
    await referee.seat(row.id, ANN).delete()
    assert len((await player.games())["games"]) == 1


async def test_a_game_that_was_resigned_during_placing_is_not_listed_as_placing(referee):
    await (await alone(referee, "battleship", "easy")).resign()
    [game] = (await get(referee, "/games"))["games"]
    assert (game["standing"], game["progress"]) == ("You lost", "0 moves")
