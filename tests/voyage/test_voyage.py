import asyncio

import pytest

from sinkdrop.api import Local
from sinkdrop.contract.errors import Conflict, NotFound
from sinkdrop.matches.turns import advanced, resigned
from sinkdrop.puzzles.lessons import lessons
from sinkdrop.referee.erasing import expire
from sinkdrop.referee.referee import Referee
from sinkdrop.voyage.missions import missions
from tests.matches.fakes import InlineJobs, LockableStore, all_rows, on_every_store
from tests.matches.seating import ANN, BEN, alone, earn_a_star, get, stars_of, until
from tests.playing import FLEET

pytestmark = pytest.mark.anyio

FIRST = "four-in-a-line"


async def post(referee, path, body=None, key=ANN):
    return await Local(referee).request("POST", path, body, key)


async def start(referee, mission=FIRST, key=ANN):
    return referee.seat((await post(referee, f"/missions/{mission}", key=key))["id"], key)


async def play(seat, move):
    await seat.move(move, (await seat.look())["version"])
    return await until(seat, lambda now: now["view"]["can_move"] or now["view"]["outcome"])


async def win_the_first(seat):
    """Three in a line with both ends open, and then an end that is still open."""
    columns = (await play(seat, "4"))["view"]["moves"]
    return (await play(seat, "5" if columns[-1] == "1" else "1"))["mission"]


async def stops(referee, key=ANN):
    islands = (await get(referee, "/voyage", key))["islands"]
    return {
        each["key"]: each["stars"]
        for island in islands
        for each in island["missions"]
        if each["stars"]
    }


async def next_stop(referee, key=ANN):
    found = await get(referee, "/voyage/next", key)
    return found["key"], found["stars"]


async def given_up(referee, mission):
    """The opponent resigns at once."""
    match, _ = await (await start(referee, mission)).seated()
    now = referee.services.time.now()
    await referee.services.ledger.amend(match.id, lambda match: resigned(match, 1, now))


@on_every_store
async def test_a_mission_earns_stars_for_its_player_alone_and_no_rating(referee):
    assert await next_stop(referee) == (FIRST, 0)
    seat = await start(referee)
    shown = await seat.look()
    assert (shown["headline"], shown["mission"]["text"]) == (["Four in a line"], "Win in 2 moves.")
    assert (await win_the_first(seat))["stars"] == 3
    assert await next_stop(referee) == ("follow-the-hit", 3)
    assert await next_stop(referee, BEN) == (FIRST, 0)
    assert await stars_of(referee, ANN) == 0
    assert (await get(referee, "/games"))["results"] == []


async def test_the_stars_in_reach_fall_as_each_mark_is_passed(referee):
    match, _ = await (await start(referee)).seated()
    seat, now, seen = referee.seat(match.id, ANN), referee.services.time.now(), []
    for own, reply in ("77", "77", "22", "33", "47", "1 "):

        def both(match, own=own, reply=reply):
            game = match.game.play(own)
            return advanced(match, game if game.outcome else game.play(reply), now)

        await referee.services.ledger.amend(match.id, both)
        seen.append((await seat.look())["mission"])
    assert [each["stars"] for each in seen] == [3, 2, 2, 1, 1, 1]
    assert seen[-1]["text"] == "For the next star: Win in 4 moves."
    assert await stops(referee) == {FIRST: 1}


@pytest.mark.parametrize("help_taken", ["hint", "undo"])
async def test_help_costs_the_third_star_and_the_best_try_stands(referee, help_taken):
    seat = await start(referee)
    assert "two stars at most" in (await seat.look())["help_warning"]["text"]
    if help_taken == "hint":
        await seat.hint()
    else:
        await seat.undo((await play(seat, "7"))["version"])
    assert (await seat.look())["help_warning"] is None
    assert (await win_the_first(seat))["stars"] == 2
    assert (await (await start(referee)).look())["help_warning"]
    await win_the_first(await start(referee))
    assert (await (await start(referee)).look())["help_warning"] is None  # nothing is left to lose
    lost = await (await start(referee)).resign()
    assert (lost["mission"]["stars"], await stops(referee)) == (0, {FIRST: 3})


async def test_the_set_up_cannot_be_undone_nor_stars_won_outside_the_mission(referee):
    seat = await start(referee)
    with pytest.raises(Conflict):
        await seat.undo((await seat.look())["version"])
    await win_the_first(
        await alone(referee, opponent="bubbles", moves=list(missions()[FIRST].moves))
    )
    assert await stops(referee) == {}
    with pytest.raises(NotFound):
        await start(referee, "nowhere")


async def test_starting_again_goes_back_to_the_unfinished_try(referee):
    await asyncio.gather(start(referee), start(referee))
    [game] = (await get(referee, "/home"))["games"]
    assert (game["against"], game["progress"]) == ("Four in a line", "No moves yet")


@pytest.mark.parametrize("mission", ["follow-the-hit", "hide-from-shelly", "radar"])
async def test_a_mission_at_sea_keeps_the_other_fleet_hidden(referee, mission):
    shown = await (await start(referee, mission)).look()
    assert shown["view"]["can_move"]
    assert shown["view"]["moves"][0] == "fleet"
    assert not any(ship["squares"] for ship in shown["view"]["oceans"][1]["ships"])


async def test_no_habits_are_learned_from_a_mission(referee):
    await given_up(referee, "follow-the-hit")
    assert (await referee.player(ANN).habits())["games"] == 0
    practice = await alone(referee, "battleship", "easy")
    await play(practice, FLEET)
    await practice.hint()
    await practice.resign()
    assert (await referee.player(ANN).habits())["games"] == 1


async def test_the_next_stop_goes_on_from_the_latest_win_and_takes_in_the_ladder(referee):
    await given_up(referee, "hide-and-seek")
    assert (await next_stop(referee))[0] == "bubbles"
    await earn_a_star(referee, ANN)
    assert await next_stop(referee) == ("block-them", 4)
    await given_up(referee, "the-lighthouse")
    assert (await next_stop(referee))[0] == "master"


async def test_a_lessons_puzzles_are_stars_on_the_map(referee):
    for puzzle in lessons("connect4")[0].puzzles[:2]:
        await post(referee, f"/puzzles/{puzzle.id}/moves", {"move": puzzle.solution[0], "step": 0})
    voyage = await get(referee, "/voyage")
    assert voyage["islands"][0]["missions"][0]["lesson"]["stars"] == voyage["next"]["stars"] == 2


async def test_stars_outlast_their_games_and_go_with_their_player(referee, clock):
    mia = await post(referee, "/players", {"name": "Mia"})
    await win_the_first(seat := await start(referee))
    await seat.delete()
    await given_up(referee, "hide-and-seek")
    clock.time += 40 * 24 * 3600
    await get(referee, "/voyage")  # a device that is in use
    assert (await expire(referee.services, 30))["game"] == 1
    assert await stops(referee) == {FIRST: 3, "hide-and-seek": 3}
    await Local(referee).request("DELETE", f"/players/{mia['id']}", None, ANN)
    assert FIRST not in str(await referee.services.store.transaction(all_rows))


async def test_a_backup_carries_stars_and_a_mission_under_way(referee, clock):
    await given_up(referee, "hide-and-seek")
    await (await start(referee)).hint()
    file = (await get(referee, "/backup")).encode()
    async with Referee(LockableStore(), InlineJobs(), clock).on_duty() as tablet:
        await post(tablet, "/backup", file)
        assert await stops(tablet) == {"hide-and-seek": 3}
        ended = await win_the_first(await start(tablet))
        assert (ended["stars"], ended["so_far"]) == (2, "Moves: 2")
        await (await start(referee)).resign()
        await win_the_first(await start(referee))
        await post(referee, "/backup", (await get(tablet, "/backup")).encode())
    assert await stops(referee) == {FIRST: 3, "hide-and-seek": 3}
