import asyncio
import csv

import pytest

from sinkdrop.api import Local
from sinkdrop.contract.errors import Conflict, Forbidden, InvalidField, NotFound, Unauthorized
from tests.matches.fakes import all_rows, on_every_store
from tests.matches.seating import take_turns, wait
from tests.playing import FLEET
from tests.rooms.party import Party

pytestmark = pytest.mark.anyio
DAY = 24 * 3600


@on_every_store
async def test_a_round_robin_is_played_to_its_end(referee):
    party = await Party().open(referee, "ABC", format="round-robin")
    for _ in range(3):
        assert not (await party.look(0))["over"]
        await party.play_round()
    shown = await party.look(0)
    assert (shown["over"], shown["game"], shown["invite"]) == (True, None, None)
    assert await party.points() == {"A": 1, "B": 1, "C": 1}
    assert shown["status"] == "A, B and C share first place!"


@on_every_store
async def test_a_class_joins_at_once_and_a_double_press_starts_one_round(referee):
    party = await Party().open(referee, [])
    await asyncio.gather(*(party.join("Sam") for _ in range(9)))
    presses = (party.host.start_round(party.id) for _ in range(2))
    answers = await asyncio.gather(*presses, return_exceptions=True)
    assert sum(isinstance(answer, Conflict) for answer in answers) == 1
    points = await party.points()
    assert (len(points), sum(points.values()), len(await party.seats())) == (9, 1, 4)


async def test_open_play_pairs_whoever_comes_back(referee):
    party = await Party().open(referee, "ABCD", format="open")
    (first, _), (third, _) = await party.seats()
    await first.resign()
    assert [(await party.look(player))["game"] for player in (0, 1)] == [None, None]
    await third.resign()
    assert await party.seats() == []  # the first two wait for these to come back
    assert (await party.look(2))["game"]
    await party.host.finish(party.id)
    assert (sum((await party.points()).values()), await party.seats()) == (2, [])


async def test_a_big_screen_gets_its_owner_no_game(referee):
    party = await Party().open(referee, "AB", format="open", paused=True)
    await party.host.start_round(party.id)
    await party.look(0)
    shown = await party.with_secret(party.tokens[1]).look(party.id, boards=True)
    assert (shown["player"], shown["games"]) == (None, [])
    assert (await party.look(1))["game"]


async def test_only_the_host_hosts_and_each_player_has_only_their_own_seat(referee):
    party = await Party().open(referee, "ABCD")
    with pytest.raises(Forbidden):
        await party.with_secret(party.tokens[0]).start_round(party.id)
    with pytest.raises(Unauthorized):
        await party.with_secret(None).remove(party.id, 0)
    game = (await party.host.start_round(party.id))["games"][0]
    outsider = next(player for player in range(4) if player not in game["players"])
    with pytest.raises(Unauthorized):
        await referee.seat(game["id"], party.tokens[outsider]).move("4", 0)
    assert not {"call-off", "rematch"} & set((await (await party.seats())[0][0].resign())["can"])


async def test_a_wrong_code_and_a_locked_or_full_room_are_refused(referee):
    party = await Party().open(referee, map(str, range(63)))
    with pytest.raises(NotFound, match="mistyped"):
        await party.join("Ann", "AAAA-AAAA")
    await party.host.switch(party.id, {"locked": True})
    with pytest.raises(Conflict, match="locked"):
        await party.join("Ann")
    await party.host.switch(party.id, {"locked": False})
    for _ in range(2):
        await party.join("Ann", key="key-of-ann")
    assert (await party.look(-1))["player"] == (await party.look(-2))["player"] == 63
    with pytest.raises(Conflict, match="full"):
        await party.join("Ben")


async def test_a_pause_stops_moves_and_clocks(referee):
    await wait(referee, 5)
    party = await Party().open(referee, "AB", game_clock={"seconds": 30})
    await party.host.start_round(party.id)
    [(first, second)] = await party.seats()
    await asyncio.gather(first.look(), second.look())
    await wait(referee, 5)
    await party.host.switch(party.id, {"paused": True})
    await wait(referee, 60)
    with pytest.raises(Conflict, match="paused"):
        await first.move("4", 0)
    await party.host.switch(party.id, {"paused": False})
    await second.look()
    assert (await first.look())["clock"]["remaining"] == 25


async def test_the_host_renames_removes_settles_and_moves_players(referee):
    party = await Party().open(referee, ["=1+1", "B", "C", "D"])
    one, other = (await party.host.start_round(party.id))["games"]
    player, old = one["players"][0], party.tokens[one["players"][0]]
    await party.join("", await party.host.transfer(party.id, player))
    with pytest.raises(Unauthorized):
        await referee.seat(one["id"], old).look()
    moved = referee.seat(one["id"], party.tokens[-1])
    await party.host.switch(party.id, {"generated_names": True})
    await party.host.rename(party.id, one["players"][1], "Zoë")
    assert [each["name"] for each in (await moved.look())["players"]] == ["Panda 1", "Zoë"]
    await party.host.settle(party.id, one["id"], 1)
    assert (await moved.look())["status"] == "The host settled this game: Zoë won."
    shown = await party.host.remove(party.id, other["players"][0])
    assert (shown["games"], sum(row["points"] for row in shown["standings"])) == ([], 2)
    await party.host.switch(party.id, {"generated_names": False})
    rows = csv.DictReader((await party.host.results(party.id)).splitlines())
    assert "'=1+1" in [row["name"] for row in rows]


@on_every_store
async def test_a_room_calls_nobody_a_pig_or_a_monkey(referee):
    party = await Party().open(referee, [f"Pupil {n}" for n in range(20)])
    shown = await party.host.switch(party.id, {"generated_names": True})
    names = {row["name"] for row in shown["standings"]}
    assert len(names) == 20
    assert not names & {"Pig 1", "Monkey 1"}


async def test_a_result_survives_the_deleting_of_its_game(referee):
    party = await Party().open(referee, "AB")
    await party.host.start_round(party.id)
    [seats] = await party.seats()
    await seats[0].resign()
    for seat in seats:
        await seat.delete()
    assert await party.points() == {"B": 1, "A": 0}


async def test_a_set_opening_is_played_from_both_sides(referee):
    party = await Party().open(referee, "AB", openings=True)
    await party.host.start_round(party.id)
    starts = []
    while games := await party.seats():
        starts.append(await games[0][0].look())
        await games[0][1].resign()
    assert [shown["players"][0]["name"] for shown in starts] == ["A", "B"]
    assert starts[0]["view"]["moves"] == starts[1]["view"]["moves"] != []
    assert "undo" not in starts[0]["can"]
    with pytest.raises(InvalidField, match="Set openings"):
        await Party().open(referee, "", openings=True, options={"popout": True})


async def test_the_big_screen_shows_no_secret_and_erasing_leaves_nothing(referee, store):
    party = await Party().open(referee, "AB", game="battleship")
    await party.host.start_round(party.id)
    await take_turns((await party.seats())[0], [FLEET, FLEET, "J1"])
    [game] = (await party.host.look(party.id, boards=True))["games"]
    assert game["view"]["moves"] == ["fleet", "fleet", "J1"]
    assert "A1" not in str(game)
    await party.host.transfer(party.id, 0)
    await party.host.delete(party.id)
    assert all_rows(store.tables) == []


async def test_a_code_tells_its_terms_and_whose_place_it_leads_back_to(referee):
    party = await Party().open(referee, [], clock=30, game_clock={"seconds": 180, "increment": 2})
    await party.join("Ana", key="ana's key")
    known, new = [await party.with_secret(key).preview(party.code) for key in ("ana's key", None)]
    assert (known["returning_as"], new["returning_as"]) == ("Ana", None)
    assert (new["clock"], new["game_clock"]) == (30, {"seconds": 180, "increment": 2})


async def test_a_name_is_free_again_unless_its_owner_has_played(referee):
    party = await Party().open(referee, ["Ana", "Ben"], format="round-robin")
    await party.with_secret(party.tokens[0]).leave(party.id)
    await party.join("Ana")
    await party.join("Cy")
    await party.join("Di")
    await party.play_round()
    await party.with_secret(party.tokens[1]).leave(party.id)
    await party.join("Ben")
    assert set(await party.points()) == {"Ana", "Ben", "Cy", "Di", "Ben (2)"}


async def test_whoever_sits_the_last_round_out_is_promised_no_other(referee):
    party = await Party().open(referee, "AB", rounds=1)
    await party.host.start_round(party.id)
    await party.join("Late")
    assert (await party.look(2))["status"] == "You sit the last round out."


async def test_a_bye_is_told_of_its_win_and_a_late_arrival_of_none(referee):
    party = await Party().open(referee, "ABC")
    [game] = (await party.host.start_round(party.id))["games"]
    [bye] = {0, 1, 2} - set(game["players"])
    await party.join("Late")
    resting = f"1 game is being played. {'ABC'[bye]} sits this round out. Late starts next round."
    assert (await party.host.look(party.id))["status"] == resting
    assert [(await party.look(player))["status"] for player in (bye, 3)] == [
        "You sit this round out, and it counts as a win.",
        "You start next round.",
    ]


@pytest.mark.parametrize(("results", "points"), [(0, 3), (1, 5)])
async def test_a_round_cut_short_keeps_its_bye_only_if_it_has_a_result(referee, results, points):
    party = await Party().open(referee, "ABCDE")
    await party.play_round()
    for game in (await party.host.start_round(party.id))["games"][:results]:
        await party.host.settle(party.id, game["id"], 0)
    for _ in range(2):
        await party.host.finish(party.id)
        assert sum((await party.points()).values()) == points


async def test_a_crowd_in_first_place_is_counted_and_not_named(referee):
    party = await Party().open(referee, "ABCDEFGH", rounds=1)
    await party.play_round()
    assert (await party.look(0))["status"] == "4 players share first place!"


async def test_the_device_that_a_player_is_moved_from_hears_of_it_at_once(referee):
    party = await Party().open(referee, "AB")
    [game] = (await party.host.start_round(party.id))["games"]
    watching = referee.seat(game["id"], party.tokens[0]).watch()
    await anext(watching)
    await party.join("", code=await party.host.transfer(party.id, 0))
    with pytest.raises((Unauthorized, NotFound)):
        await asyncio.wait_for(anext(watching), 20)


async def test_the_host_is_told_the_one_thing_to_do_next(referee):
    party, steps = await Party().open(referee, "A", format="round-robin"), []

    async def look():
        steps.append((await party.host.look(party.id))["due"])

    await look()
    for name in "BC":
        await party.join(name)
    await look()
    await party.play_round()
    await look()
    await party.host.start_round(party.id)
    await look()
    await party.host.switch(party.id, {"paused": True})
    await look()
    await party.host.finish(party.id)
    await look()
    assert steps == [None, "start", "next-round", None, "resume", "results"]
    assert (await party.look(0))["due"] is None


async def test_a_wrong_result_is_corrected_even_once_the_room_is_over(referee):
    party = await Party().open(referee, "AB")
    [game] = (await party.host.start_round(party.id))["games"]
    with pytest.raises(NotFound, match="not a finished game"):
        await party.host.correct(party.id, game["id"], 0)
    assert (await party.host.settle(party.id, game["id"], 0))["status"] == "A won!"
    with pytest.raises(Forbidden):
        await party.with_secret(party.tokens[1]).correct(party.id, game["id"], 1)
    shown = await party.host.correct(party.id, game["id"], 1)
    [result] = shown["results"]
    assert result == {"id": game["id"], "names": ["A", "B"], "points": [0, 1], "unplayed": False}
    assert (shown["status"], (await party.look(0))["results"]) == ("B won!", [])
    told = await referee.seat(game["id"], party.tokens[0]).look()
    assert told["status"] == "The host settled this game: B won."


async def test_someone_who_is_removed_is_not_told_that_they_left(referee):
    party = await Party().open(referee, "ABCD")
    await party.host.start_round(party.id)
    [(removed, _), _] = await party.seats()
    await party.host.remove(party.id, 0)
    assert (await removed.look())["status"].startswith("The host settled this game:")
    assert (await party.look(0))["status"] == "The host has removed you from this room."


async def test_home_lists_a_room_for_as_long_as_it_is_wanted(referee):
    async def listed():
        homes = [
            await Local(referee).request("GET", "/home", None, key)
            for key in ("host's key", "ann", "ben")
        ]
        return [[room["is_host"] for room in home["rooms"]] for home in homes]

    party = await Party().open(referee, [], "host's key")
    for name in ("ann", "ben"):
        await party.join(name, key=name)
    referee.services.clock.time += 14 * DAY
    await party.with_secret("ben").leave(party.id)
    assert await listed() == [[True], [False], []]
    referee.services.clock.time += 14 * DAY
    assert await listed() == [[True], [False], []]
    await party.host.finish(party.id)
    assert await listed() == [[True], [], []]
    referee.services.clock.time += 2 * DAY
    assert await listed() == [[], [], []]


async def test_erasing_a_player_takes_their_name_out_of_their_rooms(referee, store):
    home, party = referee.device("a tablet"), await Party().open(referee, ["Ben"])
    player = await home.add({"name": "Annabel"})
    await party.join("Annabel", key=player["key"])
    await party.host.start_round(party.id)
    await home.erase(player["id"])
    assert await party.points() == {"Ben": 1, "Lion 1": 0}
    assert "Annabel" not in str(all_rows(store.tables))
