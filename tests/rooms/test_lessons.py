"""Rooms with a time limit."""

import pytest

from sinkdrop.contract.errors import InvalidField
from sinkdrop.rooms.proposal import proposed
from tests.matches.seating import take_turns, until, wait
from tests.playing import FLEET
from tests.rooms.classroom import Classroom
from tests.rooms.party import Party

pytestmark = pytest.mark.anyio


def later(referee, seconds):
    referee.services.clock.time += seconds


def proposal(game, minutes, players=25, **more):
    return proposed(
        {"game": game, "format": "swiss", "minutes": minutes, "players": players, **more}
    )


async def two_at_a_game(referee, moves="", **asked):
    """The first of two rounds of five minutes, which has one other game."""
    party = await Party().open(referee, "ABCD", **{"minutes": 10, "rounds": 2, **asked})
    await party.host.start_round(party.id)
    seats, others = await party.seats()
    for seat in (*seats, *others):
        await seat.look()
    if moves:
        await take_turns(seats, moves)
    return party, seats


async def test_a_class_finishes_on_time_and_spends_most_of_it_playing():
    report = await Classroom(seed=0).lesson("connect4", minutes=10)
    assert report.seconds <= 600
    assert report.median_share >= 0.7
    assert report.proposal["text"].startswith(f"{report.rounds} rounds")


def test_the_sea_is_the_full_one_only_if_there_is_time_to_find_a_winner():
    quick, full = proposal("battleship", 30), proposal("battleship", 60, players=8)
    assert (quick["sea"], quick["room"]["options"]["rows"]) == ("quick", 6)
    assert (full["sea"], full["room"]["options"]) == ("full", {})
    assert quick["text"] == "5 rounds of about 6 min, over in 30 min. A game takes about 3 min."
    chosen = proposal("battleship", 30, options={"rows": 10})
    assert chosen["room"]["options"] == {"rows": 10}
    assert chosen["text"].endswith("Several players may finish level at the top.")


def test_a_proposal_says_what_does_not_fit():
    assert "A Swiss is fairer" in proposal("connect4", 30, format="round-robin")["text"]
    assert "cut short" in proposal("power-chips", 15, rounds=7)["text"]
    assert proposal("connect4", 60, players=4)["text"].startswith(
        "3 rounds of about 10 min, over in 30"
    )
    for fault in ({"minutes": 0}, {"minutes": 601}, {"minutes": 30, "players": 65}):
        with pytest.raises(InvalidField):
            proposal("connect4", **fault)


async def test_the_time_starts_with_the_first_game_and_a_pause_holds_it(referee):
    party = await Party().open(referee, "ABCD", minutes=15)
    later(referee, 3600)
    shown = await party.host.look(party.id)
    assert (shown["time"], shown["forecast"][:23]) == (None, "3 rounds of about 5 min")
    assert "is a draw" in (await party.host.preview(party.code))["time_rules"][1]
    start = referee.services.clock.time
    time = (await party.host.start_round(party.id))["time"]
    assert time == {"ends_at": start + 900, "text": "5 min left in this round"}
    later(referee, 60)
    assert (await party.host.switch(party.id, {"paused": True}))["time"]["ends_at"] is None
    later(referee, 1000)
    shown = await party.host.switch(party.id, {"paused": False})
    assert (shown["time"]["ends_at"], len(shown["games"])) == (start + 1900, 2)
    assert (await party.host.switch(party.id, {"minutes": 20}))["time"]["ends_at"] == start + 2200
    with pytest.raises(InvalidField, match="after the start"):
        await party.host.switch(party.id, {"minutes": None})


async def test_a_quick_pair_play_again_for_one_point(referee):
    party, seats = await two_at_a_game(referee)
    names = [each["name"] for each in (await seats[0].look())["players"]]
    for loser in (1, 0, 0):  # the sides swap, so the first wins, wins again, and then loses
        later(referee, 80)
        await seats[loser].resign()
        assert sum((await party.points()).values()) == 0 or len(await party.seats()) == 1
        seats = (await party.seats())[-1]
        for seat in seats:
            await seat.look()
    shown = await party.look("ABCD".index(names[0]))
    assert shown["status"] == "You won this round, 2–1. 1 game is being played."
    first = shown["standings"][0]
    assert (first["name"], first["points"], first["won"], first["lost"]) == (names[0], 1, 2, 1)
    rows = (await party.host.spreadsheet(party.id)).sheets[1].rows
    won, lost = (f"{name} won" for name in names)
    told = [[won], [won], [lost], [f"{won} the round", 1, 0]]
    assert [row[3:] for row in rows if names[0] in row] == told


@pytest.mark.parametrize(("resting", "points"), [(0, [0.5, 0.5]), (1, [1, 0])])
async def test_a_break_does_not_keep_a_lead_safe(referee, resting, points):
    party, seats = await two_at_a_game(referee)
    names = [each["name"] for each in (await seats[0].look())["players"]]
    await party.access("ABCD".index(names[resting])).take_a_break(party.id, True)
    later(referee, 80)
    await seats[1].resign()
    assert [(await party.points())[name] for name in names] == points
    assert len(await party.seats()) == 1
    assert (await party.host.look(party.id))["results"][0]["unplayed"] == (resting == 0)
    assert (await party.host.spreadsheet(party.id)).sheets[1].rows


async def test_the_bell_ends_a_game_unasked_and_the_next_round_starts_by_itself(referee):
    party, seats = await two_at_a_game(referee, "44")
    later(referee, 250)
    assert (await seats[0].look())["status"] == "Your turn. Last minute!"
    later(referee, 50)
    told = await until(
        referee.seat((await seats[0].look())["id"], None), lambda s: s["stage"] == "over"
    )
    assert told["status"] == "Time is up, so it is a draw."
    assert sorted((await party.points()).values()) == [0, 0, 0.5, 0.5]  # the others never moved
    assert (await party.look(0))["round"] == 2
    later(referee, 300)
    assert (await party.look(0))["over"]


@pytest.mark.parametrize(
    ("shots", "status"),
    [
        (["E1", "J1", "E2"], "Time is up, so it is a draw."),
        (["E1", "J1", "E2", "J2"], "Time is up. {0} was ahead, and won."),
        (["J1", "E1", "J2", "E2", "J3"], "Time is up. {1} was ahead, and won."),
    ],
)
async def test_at_the_bell_ships_sunk_count_after_equal_turns(referee, shots, status):
    _, seats = await two_at_a_game(referee, [FLEET, FLEET, *shots], game="battleship")
    later(referee, 300)
    told = await seats[0].look()
    assert told["status"] == status.format(*(each["name"] for each in told["players"]))


async def test_someone_who_does_not_come_loses_once_and_is_then_on_a_break(referee):
    party = await Party().open(referee, "ABCD", minutes=30)
    game, _ = (await party.host.start_round(party.id))["games"]
    [(_, waiting), _] = await party.seats()
    later(referee, 119)
    assert (await waiting.look())["stage"] == "playing"
    later(referee, 1)
    name = game["names"][1]
    assert (await waiting.look())["status"] == f"{name} won, as the other player was not there."
    shown = await party.host.look(party.id)
    rows = [(row["points"], row["attendance"]) for row in shown["standings"]]
    assert (rows, shown["over"]) == ([(1, "here"), *[(0, "on-break")] * 3], False)
    assert (await party.access(game["players"][0]).take_a_break(party.id, False))["game"]


async def test_a_pupil_who_tires_of_waiting_for_the_hosts_first_move_does_not_lose(referee):
    party = await Party().open(referee, [], "host", minutes=10, clock=60)
    await party.join("Teacher", key="host")
    await party.join("Pupil")
    await party.host.start_round(party.id)
    [(_, pupil)] = await party.seats()
    assert (await pupil.look())["status"] == "Teacher's turn."
    later(referee, 600)
    shown = await party.look(1)
    assert (await party.points(), shown["attendance"]) == ({"Teacher": 0, "Pupil": 0}, "here")


@pytest.mark.parametrize("game", ["battleship", "power-attacks"])
async def test_ships_are_placed_for_someone_who_dithers(referee, game):
    await wait(referee, 5)
    _, seats = await two_at_a_game(referee, game=game, clock=60)
    later(referee, 115)
    for seat in seats:
        assert (await seat.look())["stage"] == "placing"
    later(referee, 5)
    told = await seats[0].look()
    assert (told["stage"], told["clock"]["remaining"]) == ("playing", 60)


async def test_open_play_with_a_limit_stops_pairing_and_finishes(referee):
    party = await Party().open(referee, "AB", format="open", minutes=2)
    [(first, _)] = await party.seats()
    later(referee, 90)
    await first.resign()
    shown = await party.look(0)
    assert (shown["over"], shown["status"]) == (True, "B won!")
