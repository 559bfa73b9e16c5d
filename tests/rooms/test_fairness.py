"""Leavers, shared tablets, rulings and a host who plays."""

import asyncio
from functools import partial
from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest

import sinkdrop
from sinkdrop.api import Local
from sinkdrop.contract.errors import Conflict, Forbidden
from sinkdrop.server.answers import Excel
from tests.matches.fakes import on_every_store
from tests.matches.seating import get, take_turns, wait
from tests.rooms.party import Party

pytestmark = pytest.mark.anyio
TWENTY = "Maximiliana Johanson"


async def test_one_leaver_does_not_end_a_swiss_for_everyone(referee):
    party = await Party().open(referee, "ABCDE")
    for _ in range(2):
        await party.play_round()
    leader = (await party.look(0))["standings"][0]["player"]
    shown = await party.access(leader).leave(party.id)
    assert (shown["over"], shown["round"], shown["rounds"]) == (False, 2, 3)
    await party.play_round()
    assert (await party.look(0))["over"]


async def test_a_round_robin_with_nobody_left_to_pair_waits_for_its_host(referee):
    party = await Party().open(referee, "ABC", format="round-robin")
    for _ in range(2):
        await party.play_round()
    waiting = next(
        r["player"] for r in (await party.look(0))["standings"] if r["won"] + r["lost"] < 2
    )
    await party.access(waiting).leave(party.id)
    shown = await party.host.look(party.id)
    assert (shown["over"], shown["due"]) == (False, "finish")
    await party.access(waiting).take_a_break(party.id, False)
    await party.play_round()
    assert (await party.look(0))["over"]


async def test_two_who_are_left_meet_again_and_get_no_free_win(referee):
    party = await Party().open(referee, "ABCD")
    [staying, going] = [
        game["players"] for game in (await party.host.start_round(party.id))["games"]
    ]
    for _, second in await party.seats():
        await second.resign()
    for place in going:
        await party.access(place).leave(party.id)
    shown = await party.host.start_round(party.id)
    assert [game["players"] for game in shown["games"]] == [staying[::-1]]
    assert not any(row["byes"] for row in shown["standings"])


async def test_nobody_scores_for_a_game_that_both_are_removed_from(referee):
    party = await Party().open(referee, "ABCD")
    game, _ = (await party.host.start_round(party.id))["games"]
    [(_, second), _] = await party.seats()
    for place in game["players"]:
        await party.host.remove(party.id, place)
    assert set((await party.points()).values()) == {0}
    assert (await second.look())["status"] == "This game was called off. It counts for nobody."


async def test_someone_who_was_removed_is_last_and_not_on_the_podium(referee):
    party = await Party().open(referee, "AB")
    await party.play_round()
    shown = await party.host.remove(party.id, 0)
    assert [(row["name"], row["points"]) for row in shown["standings"]] == [("B", 0), ("A", 1)]
    assert [row["name"] for row in shown["podium"]] == ["B"]
    assert shown["status"] == "This room has finished."


@on_every_store
@pytest.mark.parametrize("way_back", ["key", "token", "button"])
async def test_a_leaver_comes_back_to_their_points_even_in_a_locked_room(referee, way_back):
    party = await Party().open(referee, [])
    await party.join("Ana", key="ana" if way_back == "key" else None)
    for name in "BCD":
        await party.join(name)
    await party.play_round()
    before = await party.points()
    await party.access(0).leave(party.id)
    await party.host.switch(party.id, {"locked": True})
    if way_back == "button":
        await party.access(0).take_a_break(party.id, False)
    else:
        secret = "ana" if way_back == "key" else party.tokens[0]
        assert (await party.with_secret(secret).preview(party.code))["returning_as"] == "Ana"
        await party.join("Ana", key=secret)
    assert (await party.points(), before["Ana"]) == (before, 1)
    assert (await party.look(0))["attendance"] == "here"


async def test_someone_who_was_removed_needs_the_code_and_an_open_door(referee):
    party = await Party().open(referee, [])
    await party.join("Rude", key="a key")
    await party.host.remove(party.id, 0)
    await party.access(0).leave(party.id)
    with pytest.raises(Forbidden, match="removed"):
        await party.access(0).take_a_break(party.id, False)
    await party.host.switch(party.id, {"locked": True})
    with pytest.raises(Conflict, match="locked"):
        await party.join("Ana", key="a key")
    await party.host.switch(party.id, {"locked": False})
    await party.join("Ana", key="a key")
    assert (await party.points(), (await party.look(1))["player"]) == ({"Ana": 0}, 0)


async def test_a_break_is_a_round_with_no_game_and_no_point(referee):
    party = await Party().open(referee, "ABCDE")
    shown = await party.access(4).take_a_break(party.id, True)
    assert shown["status"] == "You are taking a break. Your points are safe."
    await party.play_round()
    assert (sum((await party.points()).values()), (await party.points())["E"]) == (2, 0)
    await party.host.give_a_break(party.id, 4, False)
    await party.host.start_round(party.id)
    assert (await party.look(4))["game"]  # the bye is for someone who has played
    assert sum([(await party.look(place))["spare"] for place in range(5)]) == 1


@pytest.mark.parametrize(
    ("typed", "places"),
    [
        (["Ana", "Bo", "Bo", "ana", ""], [1, 2, 2, 1, 1]),
        ([TWENTY] * 3, [1, 1, 1]),
        (["Ana", *[TWENTY] * 3], [1, 2, 2, 2]),
        (["Sam (big)", "Sam (little)", "Sam (big)", "Sam (little)"], [1, 2, 1, 2]),
    ],
)
async def test_each_child_on_a_tablet_has_one_place(referee, typed, places):
    party = await Party().open(referee, [TWENTY])
    for name in typed:
        await party.join(name, key="tablet")
    assert [(await party.look(at + 1))["player"] for at in range(len(typed))] == places
    assert len((await get(referee, "/players", "tablet"))["players"]) <= max(places)


async def test_a_child_keeps_their_place_whatever_the_host_calls_them(referee):
    party = await Party().open(referee, [])
    await party.join("Silly", key="tablet")
    await party.host.rename(party.id, 0, "Ana")
    for name in ("Bo", "Silly", "Ana"):
        await party.join(name, key="tablet")
    cy = await referee.device("tablet").add({"name": "Cy"})
    await party.join("Bo", key=cy["key"])
    assert [(await party.look(at))["player"] for at in range(5)] == [0, 1, 0, 0, 1]


async def test_a_place_can_move_to_a_tablet_that_has_one_already(referee):
    party = await Party().open(referee, ["Bo"])
    await party.join("Ana", key="tablet")
    await party.join("", await party.host.transfer(party.id, 0), key="tablet")
    players = (await get(referee, "/players", "tablet"))["players"]
    shown = [await party.with_secret(each["key"]).look(party.id) for each in players]
    assert {p["name"]: s["player"] for p, s in zip(players, shown, strict=True)} == {
        "Ana": 1,
        "Bo": 0,
    }


@on_every_store
@pytest.mark.parametrize("played_out", [False, True])
async def test_a_result_is_the_same_on_every_screen_and_in_a_backup(referee, played_out):
    party = await Party().open(referee, [])
    for name in ("Ana", "Bo"):
        await party.join(name, key=name)
    [game] = (await party.host.start_round(party.id))["games"]
    [seats] = await party.seats()
    await take_turns(seats, "1212121" if played_out else "12")
    watching = seats[1].watch()
    await anext(watching)
    await (party.host.correct if played_out else party.host.settle)(party.id, game["id"], 1)

    told = await asyncio.wait_for(anext(watching), 20)
    await watching.aclose()
    assert (told["status"], told["stage"]) == ("The host settled this game: Bo won.", "over")
    assert told["view"]["outcome"] == {"winner": 1, "reason": "ruled"}
    assert told["notices"][-1]["lines"] == ["You win!"]
    assert await party.points() == {"Bo": 1, "Ana": 0}
    [_, games] = (await party.host.spreadsheet(party.id)).sheets
    assert games.rows == [[1, "Ana", "Bo", "Bo won", 0, 1]]
    backup = await get(referee, "/backup", "Bo")
    await Local(referee).request("POST", "/backup", backup.encode(), "another device")
    for key in ("Bo", "another device"):
        listing = await get(referee, "/games", key)
        assert [each["standing"] for each in listing["games"]] == ["You won"]
        assert [(each["won"], each["lost"]) for each in listing["results"]] == [(1, 0)]
    record = await referee.seat(listing["games"][0]["id"], key).record()
    assert len(sinkdrop.loads(record).moves) == (7 if played_out else 2)


async def test_a_host_who_plays_gets_past_the_lock_and_cannot_lose_on_time(referee):
    party = await Party().open(referee, [], "host", clock=30, locked=True)
    assert await party.with_secret("host").preview(party.code)
    await party.join("Teacher", key="host")
    await party.host.switch(party.id, {"locked": False})
    await party.join("Pupil")
    await party.host.start_round(party.id)
    [(teacher, pupil)] = await party.seats()
    await pupil.look()
    await take_turns([teacher, pupil], "44")
    await wait(referee, 90)
    shown = await pupil.look()
    assert (shown["stage"], "claim" in shown["can"]) == ("playing", False)
    assert (await teacher.move("4", 2))["clock"]["remaining"] == 30


async def test_a_pause_does_not_refill_the_clock_of_a_turn(referee):
    await wait(referee, 5)
    party = await Party().open(referee, "AB", clock=30)
    await party.host.start_round(party.id)
    [(first, second)] = await party.seats()
    for left in (30, 25, 20):
        await party.host.switch(party.id, {"paused": False})
        await second.look()
        assert (await first.look())["clock"]["remaining"] == left
        await wait(referee, 5)
        await party.host.switch(party.id, {"paused": True})
        await wait(referee, 20)
    assert (await first.look())["clock"]["turn_spent"] == 15
    await party.host.switch(party.id, {"paused": False})
    await second.look()
    assert (await first.move("4", 0))["clock"]["remaining"] == 30


async def test_in_open_play_one_of_two_can_stop_from_within_their_game(referee):
    party = await Party().open(referee, "AB", format="open")
    [(first, _)] = await party.seats()
    assert (await party.access(0).take_a_break(party.id, True))["game"]
    await first.resign()
    assert [(await party.look(place))["game"] for place in (0, 1, 0)] == [None] * 3


async def test_the_spreadsheet_is_in_the_readers_language_and_runs_no_name(referee):
    party = await Party().open(referee, ["=1+1", "{=2}", "Zoë"], rounds=1)
    [game] = (await party.host.start_round(party.id))["games"]
    await party.host.settle(party.id, game["id"], None)
    await party.access(0).leave(party.id)
    book = await get(referee, f"/rooms/{party.id}/spreadsheet?language=de", None)
    with ZipFile(BytesIO(Excel(book).body)) as file:
        texts = set(ElementTree.fromstring(file.read("xl/sharedStrings.xml")).itertext())
        pages = b"".join(file.read(f"xl/worksheets/sheet{n}.xml") for n in (1, 2))
    assert {"=1+1", "{=2}", "Zoë", "Punkte der Gegner", "Unentschieden", "gegangen"} <= texts
    assert not {"opponents_points", "False", "Points", "Round"} & texts
    assert (b"<v>0.5</v>" in pages, b"<f" in pages) == (True, False)
    heading = "rank,name,points,won,drawn,lost,byes,opponents_points,beaten_points,left\r\n"
    csv = await get(referee, f"/rooms/{party.id}/results?language=de", None)
    assert csv.startswith(f"\ufeff{heading}")


async def test_a_result_that_the_host_settled_stands_when_both_players_leave(referee):
    party = await Party().open(referee, "CD")
    for name in "AB":
        await party.join(name, key=name)
    [game] = [g for g in (await party.host.start_round(party.id))["games"] if "A" in g["names"]]
    await party.host.settle(party.id, game["id"], game["names"].index("A"))
    for place in game["players"]:
        await party.access(place).leave(party.id)
    assert (await party.points())["A"] == 1
    [listed] = (await get(referee, "/games", "A"))["games"]
    assert listed["standing"] == "You won"


async def with_a_player_to_erase(referee):
    """Gives the room, and Ana's game. She has place 3."""
    home, party = referee.device("a tablet"), await Party().open(referee, "BCD")
    ana = await home.add({"name": "Ana"})
    await party.join("Ana", key=ana["key"])
    [game] = [g for g in (await party.host.start_round(party.id))["games"] if 3 in g["players"]]
    return party, game, partial(home.erase, ana["id"])


async def test_erasing_someone_who_was_removed_does_not_put_them_on_the_podium(referee):
    party, game, erase = await with_a_player_to_erase(referee)
    await party.host.settle(party.id, game["id"], game["players"].index(3))
    await party.host.remove(party.id, 3)
    await erase()
    shown = await party.host.finish(party.id)
    assert 3 not in [row["player"] for row in shown["podium"]]
    assert shown["standings"][-1]["attendance"] == "removed"


async def test_someone_who_is_erased_keeps_no_point_for_a_game_that_nobody_played(referee):
    party, game, erase = await with_a_player_to_erase(referee)
    await party.host.remove(party.id, min(game["players"]))
    assert (await party.points())["Ana"] == 1
    await erase()
    assert (await party.host.finish(party.id))["podium"] == []
    assert (await referee.seat(game["id"], None).look())["stage"] == "called-off"
