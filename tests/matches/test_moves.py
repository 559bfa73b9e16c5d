import asyncio

import pytest

from sinkdrop import IllegalMove, InvalidOption, loads
from sinkdrop.contract.errors import Conflict, Forbidden, Stale, Unauthorized
from sinkdrop.threaded_referee import open_referee
from tests.matches.seating import ANN, alone, friends, take_turns, until
from tests.playing import FLEET

pytestmark = pytest.mark.anyio


async def test_a_move_sent_again_is_played_once_and_another_is_stale(referee):
    ann, ben = await friends(referee)
    await take_turns([ann, ben], "45")
    again = await ann.move(" d ", 0)
    assert (again["version"], again["view"]["moves"]) == (2, ["4", "5"])
    for seat, move, version in ((ann, "3", 0), (ann, "5", 1), (ben, "4", 0), (ann, "4", 3)):
        with pytest.raises(Stale):
            await seat.move(move, version)


async def test_of_moves_sent_at_once_only_one_is_played(referee):
    seat = await alone(referee)
    answers = await asyncio.gather(*(seat.move(m, 0) for m in "4455"), return_exceptions=True)
    assert sum(isinstance(answer, Stale) for answer in answers) == 2
    assert len((await seat.look())["view"]["moves"]) == 1


async def test_a_refused_move_costs_nothing(referee):
    ann, ben = await friends(referee)
    before = await ann.look()
    with pytest.raises(IllegalMove, match="not your turn"):
        await ben.move("4", 0)
    for secret in (None, "someone-else"):
        with pytest.raises(Unauthorized):
            await referee.seat(before["id"], secret).move("4", 0)
    assert await ann.look() == before


async def test_each_commanders_charging_time_is_told_while_they_are_chosen(referee):
    seat = await alone(referee, "power-attacks", options={"rates": {"scout": 30, "bomber": 0}})
    charging = (await seat.look())["charging"]
    assert (charging["scout"], "bomber" in charging) == ("Ready in 4 turns", False)
    assert (await seat.resign())["charging"] == {}


async def test_a_fleet_is_never_stale_because_the_opponent_placed(referee):
    ann, ben = await friends(referee, "battleship")
    await asyncio.gather(ben.move(FLEET, 0), ann.move(FLEET, 0))
    for seat in (ann, ben):
        shown = await seat.move(FLEET, 0)
        assert (shown["version"], shown["view"]["phase"]) == (2, "battle")


async def test_resigning_works_out_of_turn_and_may_be_sent_again(referee):
    ann, ben = await friends(referee)
    await ann.move("4", 0)
    for _ in range(2):
        assert (await ann.move("resign", 0))["status"] == "Ben won. You resigned."
    assert (await ben.look())["version"] == 2


async def test_on_one_device_the_token_acts_for_the_seat_to_move(referee):
    seat = await alone(referee, "battleship", nickname="Ann", guest_nickname="Ben")
    shown = await seat.move(FLEET, 0)
    assert (shown["seat"], shown["view"]["moves"]) == (1, ["fleet"])
    waiting = await referee.seat(shown["id"], ANN, 0).look()
    assert (waiting["view"]["moves"], waiting["status"]) == ([FLEET], "Ben is placing ships.")


@pytest.mark.parametrize("game", ["battleship", "power-attacks", "connect4", "power-chips"])
async def test_the_computer_takes_its_turn(referee, game):
    seat = await alone(referee, game, "easy", options={"first": 1})
    if (await seat.look())["view"].get("phase"):
        await seat.move(FLEET.replace("fleet", "fleet scout" if "power" in game else "fleet"), 0)
    shown = await until(seat, lambda shown: shown["view"]["legal_moves"])
    assert shown["narration"][0].startswith("Pip")


async def test_undo_takes_back_the_reply_too_and_old_versions_stay_stale(referee):
    seat = await alone(referee, opponent="easy")
    await seat.move("4", 0)
    await until(seat, lambda shown: shown["version"] == 2)
    shown = await seat.undo(2)
    assert (shown["version"], shown["view"]["moves"]) == (3, [])
    with pytest.raises(Stale):
        await seat.move("4", 0)
    with pytest.raises(Conflict, match="no move"):
        await seat.undo(3)


async def test_a_shot_cannot_be_undone(referee):
    seat = await alone(referee, "battleship")
    await take_turns([seat], [FLEET, FLEET, "A1"])
    with pytest.raises(Forbidden):
        await seat.undo(3)


async def test_a_game_can_start_from_a_position(referee):
    shown = await (await alone(referee, moves=list("4453"))).look()
    assert (shown["version"], shown["view"]["moves"]) == (4, list("4453"))
    with pytest.raises(InvalidOption, match="already over"):
        await alone(referee, moves=list("1212121"))


async def test_a_downloaded_record_says_which_moves_were_set_up(referee):
    seat = await alone(referee, moves=list("121212"))
    await seat.move("1", 6)
    record = await seat.record()
    assert "6. seat 1: 2  # set-up move\n7. seat 0: 1\n" in record
    assert (await referee.study.replay(record))["opening"] == 6
    assert [grade["ply"] for grade in (await referee.study.review(record))["grades"]] == [6]


async def test_a_record_waits_until_it_can_show_no_secret(referee):
    ann, _ = await friends(referee, "battleship")
    await ann.move(FLEET, 0)
    with pytest.raises(Conflict, match="hidden"):
        await ann.record()
    await ann.move("resign", 1)
    assert loads(await ann.record()).moves == [FLEET, "resign"]


async def test_a_rematch_swaps_the_opener_and_keeps_the_tally(referee):
    seat = await alone(referee, options={"columns": 8})
    await take_turns([seat], "112244553")
    following = referee.seat((await seat.rematch())["next"], ANN)
    shown = await take_turns([following], "1212121")
    assert (shown["view"]["options"]["first"], shown["view"]["columns"]) == (1, 8)
    assert shown["tally"] == {"wins": [1, 1], "points": [5, 4], "draws": 0}
    assert (await seat.rematch())["next"] == shown["id"]


async def test_a_rematch_deals_anew(referee):
    seat = await alone(referee, "power-chips")
    deal = (await seat.move("resign", 0))["view"]["options"]["deal"]
    following = await referee.seat((await seat.rematch())["next"], ANN).look()
    assert following["view"]["options"]["deal"] != deal


class Cheat:
    def choose(self, view):
        return "99"


async def test_a_guest_bot_forfeits_by_an_illegal_move(database):
    async with open_referee(database, {"Cheat": Cheat()}).on_duty() as referee:
        seat = await alone(referee, opponent="bot:Cheat")
        await seat.move("4", 0)
        shown = await until(seat, lambda shown: shown["view"]["outcome"])
    assert shown["status"] == "You won. Cheat played an illegal move."
