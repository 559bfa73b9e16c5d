"""Nobody loses, or is committed, while away."""

from contextlib import aclosing

import pytest

from sinkdrop import IllegalMove
from sinkdrop.contract.errors import Conflict, Unavailable
from sinkdrop.matches.play_time import GRACE_SECONDS
from sinkdrop.referee.referee import Referee
from tests.matches.fakes import InlineJobs, LockableStore, on_every_store
from tests.matches.seating import ANN, BEN, friends, take_turns, until, wait
from tests.playing import FLEET

pytestmark = pytest.mark.anyio


async def remaining(seat):
    return (await seat.look())["clock"]["remaining"]


async def timed(referee, game="connect4", clock=30, **setup):
    """Both are there, and any outage is long past."""
    await wait(referee, GRACE_SECONDS)
    ann, ben = await friends(referee, game, clock=clock, **setup)
    await ann.look()
    return ann, ben


@on_every_store
async def test_the_clock_ends_a_turn_by_itself(referee):
    ann, ben = await timed(referee, clock=5)
    await wait(referee, 4)
    assert (await ann.move("4", 0))["clock"] == {
        "seconds": 5,
        "per_turn": True,
        "remaining": 5,
        "totals": None,
        "turn_spent": 0,
    }
    await wait(referee, 5)
    with pytest.raises((IllegalMove, Conflict)):
        await ben.move("4", 1)
    shown = await until(ann, lambda shown: shown["view"]["outcome"])
    assert shown["status"] == "You won. Ben ran out of time."


async def test_the_clock_waits_for_a_host_who_has_closed_the_page(referee):
    ann, ben = await friends(referee, clock=30)
    async with aclosing(ben.watch()) as watch:
        await anext(watch)
        await wait(referee, 40)
        shown = await ben.look()
        assert (shown["stage"], shown["clock"]["remaining"]) == ("playing", None)
        assert "claim" not in shown["can"]
        assert await remaining(ann) == 30


async def test_a_game_that_has_not_begun_is_called_off_and_not_lost(referee):
    ann, ben = await timed(referee, "battleship")
    assert (await ben.move(FLEET, 0))["clock"]["remaining"] is None
    await wait(referee, 100)
    with pytest.raises(Conflict):
        await ben.claim()
    shown = await ben.call_off()
    assert (shown["stage"], shown["tally"]["wins"]) == ("called-off", [0, 0])
    assert (await ann.look())["status"] == "This game was called off. It counts for nobody."
    assert (await referee.player(ANN).games())["results"] == []


async def test_a_game_cannot_be_called_off_once_both_have_had_a_turn(referee):
    ann, ben = await friends(referee)
    assert "call-off" in (await ann.move("4", 0))["can"]
    await ben.move("4", 1)
    with pytest.raises(Conflict):
        await ann.call_off()


async def test_the_clock_starts_with_the_second_fleet(referee):
    ann, ben = await timed(referee, "battleship")
    assert (await ann.move(FLEET, 0))["clock"]["remaining"] is None
    assert (await ben.move(FLEET, 0))["clock"]["remaining"] == 30


async def test_a_rematch_waits_for_whoever_asked_and_left(referee):
    ann, ben = await timed(referee)
    await ann.resign()
    await ann.rematch()
    await wait(referee, 60)
    following = referee.seat((await ben.rematch())["next"], BEN)
    await following.move("4", 0)
    await wait(referee, 100)
    assert (await following.look())["stage"] == "playing"


@on_every_store
@pytest.mark.parametrize("jump", [3600, -3600])
async def test_a_jump_of_the_wall_clock_costs_no_time(referee, clock, jump):
    ann, _ = await timed(referee)
    await wait(referee, 3)
    clock.time += jump
    assert await remaining(ann) == 27
    await wait(referee, GRACE_SECONDS + 2)
    assert await remaining(ann) == 25


async def test_a_locked_store_costs_no_time(referee, store, clock):
    ann, _ = await timed(referee)
    store.locked = True
    for _ in range(100):
        clock.time += 1
        with pytest.raises(Unavailable):
            await ann.move("4", 0)
    store.locked = False
    assert await remaining(ann) == 30


async def test_a_stopped_server_costs_no_time(clock):
    store = LockableStore()
    async with Referee(store, InlineJobs(), clock).on_duty() as referee:
        ann, _ = await timed(referee)
        await wait(referee, 10)
        match_id = (await ann.look())["id"]
    clock.time += 3600
    async with Referee(store, InlineJobs(), clock).on_duty() as referee:
        assert await remaining(referee.seat(match_id, ANN)) == 20


async def test_lifting_an_aim_and_making_it_again_earns_no_time(referee):
    ann, ben = await timed(referee, "battleship", options={"shots": "salvo"})
    await take_turns([ann, ben], [FLEET, FLEET])
    await take_turns([ann], ["A1", "B2"])
    await wait(referee, 10)
    lifted = await take_turns([ann], ["lift A1"])
    assert lifted["view"]["oceans"][1]["aimed"] == ["B2"]
    assert lifted["narration"] == ["An aim was lifted."]
    assert (await take_turns([ann], ["A1"]))["clock"]["remaining"] == 20
    assert (await take_turns([ann], ["C3"]))["clock"]["remaining"] == 30


async def test_only_a_timed_game_that_the_friend_has_left_can_be_claimed(referee, clock):
    claimant, polling = await timed(referee, clock=180)
    untimed, _ = await friends(referee)
    await wait(referee, 20)
    with pytest.raises(Conflict, match="your friend's move"):
        await claimant.claim()
    await claimant.move("4", 0)
    await wait(referee, 19)
    with pytest.raises(Conflict):
        await claimant.claim()
    await polling.look()
    await wait(referee, 19)
    with pytest.raises(Conflict):
        await claimant.claim()
    await wait(referee, 1)
    assert (await claimant.claim())["view"]["outcome"] == {"winner": 0, "reason": "left"}
    clock.time += 30 * 24 * 3600
    with pytest.raises(Conflict):
        await untimed.claim()
    assert (await untimed.move("4", 0))["version"] == 1


async def test_a_clock_for_the_whole_game_counts_each_players_own_time_and_increments(referee):
    ann, ben = await timed(referee, clock=None, game_clock={"seconds": 20, "increment": 2})
    await wait(referee, 8)
    assert (await ann.move("4", 0))["clock"] == {
        "seconds": 20,
        "per_turn": False,
        "remaining": 20,
        "totals": [14, 20],
        "turn_spent": 0,
    }
    await wait(referee, 3)
    assert (await ben.move("4", 1))["clock"] == {
        "seconds": 20,
        "per_turn": False,
        "remaining": 14,
        "totals": [14, 19],
        "turn_spent": 0,
    }
    await wait(referee, 14)
    shown = await ben.look()
    assert (shown["status"], shown["clock"]["totals"]) == ("You won. Ann ran out of time.", [0, 19])
