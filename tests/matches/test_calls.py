"""Games in which shots are called aloud."""

from random import Random

import pytest

import sinkdrop
from sinkdrop.adapters import batch, gymnasium, pettingzoo
from sinkdrop.api import Local
from sinkdrop.contract.errors import Conflict, refusal
from sinkdrop.games.battleship.answers import spell_answer
from sinkdrop.games.errors import ImpossibleAnswer
from tests.matches.seating import ANN, BEN, alone, get, stars_of, take_turns, until

pytestmark = pytest.mark.anyio

SMALL = {"rows": 5, "columns": 5, "fleet": "3,2"}
SHIPS = "fleet A1-A3 C1-C2"


async def by_calls(referee, *moves, **options):
    seat = await alone(referee, "battleship", "calls", options=SMALL | options)
    return seat, await take_turns([seat], [SHIPS, *moves])


async def test_one_seat_enters_both_sides_and_is_told_what_to_say(referee):
    seat, shown = await by_calls(referee, "B2")
    assert shown["status"] == "Call out B2, and pick the answer."
    assert (shown["view"]["called"], shown["view"]["can_move"]) == ("B2", True)
    shown = await take_turns([seat], ["hit"])
    assert (shown["seat"], shown["status"]) == (0, "Pick the square that they call.")
    assert shown["view"]["choices"][0]["ocean"] == 0
    shown = await take_turns([seat], ["C1", "E5", "miss", "C2"])
    assert shown["calls"]["say"] == [{"square": "C2", "words": "sunk (Destroyer)"}]
    assert [each["words"] for each in shown["calls"]["given"]] == ["hit", "miss"]
    assert shown["practice"]


async def test_a_salvo_is_answered_and_told_shot_by_shot(referee):
    seat, shown = await by_calls(referee, "B2", "B3", shots="salvo")
    assert shown["status"] == "Call out B2 and B3. Then pick each answer."
    shown = await take_turns([seat], ["miss"])
    assert (shown["view"]["called"], shown["status"]) == ("B3", "Pick the answer for B3.")
    shown = await take_turns([seat], ["miss"])
    assert shown["status"] == "Pick the 2 squares that they call."
    shown = await take_turns([seat], ["A1", "lift A1", "A2", "E5"])
    assert [each["words"] for each in shown["calls"]["say"]] == ["hit", "miss"]


async def test_their_call_is_never_warned_of_and_a_repeat_is_answered_again(referee):
    _, shown = await by_calls(referee, "C1", "C2", first=1, shots="streak", touching=False)
    targets = {each["move"]: each for each in shown["view"]["choices"][0]["targets"]}
    assert targets["D1"] == {"move": "D1"}
    assert targets["C1"]["refusal"] == (
        "They have called C1 before: hit. "
        "Ask for another, or undo if you picked a wrong square earlier."
    )


async def test_a_mis_tap_is_undone_even_when_it_ended_the_game(referee):
    seat, shown = await by_calls(referee, "E1", "miss", "A1", "E2", "miss", "A2", fleet="3,2")
    shown = await take_turns([seat], ["E3", "miss", "A3", "E4", "miss", "C1", "E5", "miss", "C2"])
    assert shown["view"]["outcome"]["winner"] == 1
    shown = await seat.undo(shown["version"])
    assert (shown["stage"], shown["view"]["turn"]) == ("playing", 1)
    [listed] = (await get(referee, "/home"))["games"]
    assert (listed["over"], listed["against"]) == (False, "Against Friend")


async def test_the_fleet_is_never_undone_and_only_the_player_resigns(referee):
    seat, shown = await by_calls(referee, first=1)
    with pytest.raises(Conflict):
        await seat.undo(shown["version"])
    assert (await take_turns([seat], ["resign"]))["view"]["outcome"]["winner"] == 1
    rematch = referee.seat((await seat.rematch())["next"], ANN)
    shown = await rematch.look()
    assert (shown["practice"], shown["calls"]["ocean"], shown["stage"]) == (True, 1, "placing")


async def test_the_player_records_that_the_other_side_gave_up(referee):
    seat, shown = await by_calls(referee, "B2")
    assert "claim" in shown["can"]
    shown = await seat.claim()
    assert (shown["status"], "claim" in shown["can"]) == ("You won. Friend resigned.", False)
    assert (await seat.claim())["version"] == shown["version"]
    assert sinkdrop.loads(await seat.record()).outcome == (0, "resigned")


async def test_a_refusal_carries_the_squares_that_clash(referee):
    seat, _ = await by_calls(referee, "A2", "miss", "E5", "B1", "miss", "E4", "A1")
    with pytest.raises(ImpossibleAnswer) as refused:
        await take_turns([seat], ["hit"])
    assert refusal(refused.value)["squares"] == ["A2", "B1", "A1"]
    shown = await take_turns([seat], ["correct B1 hit", "sunk 2"])
    assert shown["view"]["oceans"][1]["ships"][1]["squares"] == ["A1", "B1"]


async def test_ships_that_look_alike_share_a_button(referee):
    seat = await alone(referee, "battleship", "calls", options={"fleet": "russian"})
    answers = [each["answer"] for each in (await seat.look())["calls"]["answers"]]
    assert answers == ["miss", "hit", "sunk Battleship", "sunk 3", "sunk 2", "sunk 1"]


async def test_a_sinking_is_said_as_the_other_tablet_offers_it(referee):
    seat = await alone(referee, "battleship", "calls", options={"fleet": "1,1", "first": 1})
    shown = (await take_turns([seat], ["fleet A1 C1", "C1"]))["calls"]
    assert shown["say"][0]["words"] == shown["answers"][-1]["words"] == "sunk (Patrol boat)"


async def test_a_corrected_game_goes_on_from_a_backup_on_another_device(referee):
    await by_calls(referee, "B2", "miss", "E5", "B3", "correct B2 hit")
    file = await get(referee, "/backup")
    await Local(referee).request("POST", "/backup", file.encode(), BEN)
    [listed] = (await get(referee, "/home", BEN))["games"]
    shown = await take_turns([referee.seat(listed["id"], BEN)], ["sunk 2"])
    assert (shown["view"]["scores"], shown["practice"]) == ([1, 0], True)


async def test_a_replay_has_what_was_known_before_each_move_and_not_what_was_corrected_later(
    referee,
):
    seat, _ = await by_calls(referee, "B2", "miss", "E5", "B4", "correct B2 hit", "miss", "resign")
    replay = await Local(referee).request("POST", "/replay?seat=0", await seat.record())
    known = [frame["known"] for frame in replay["frames"]]
    assert known[:7] == [None, None, [], [], [], ["B2 miss"], ["B2 miss"]]
    assert known[7] == ["B2 hit"]


@pytest.mark.parametrize("opponent", sinkdrop.OPPONENTS)
async def test_every_opponent_plays_a_fleet_on_the_table(referee, opponent):
    table = sinkdrop.new_game("battleship", first=1, **SMALL).play(SHIPS).play(SHIPS).state
    seat = await alone(referee, "battleship", opponent, options=SMALL | {"unseen": 0})
    rules, rng = sinkdrop.new_game("battleship", **SMALL).rules, Random(1)
    while True:
        shown = await until(seat, lambda it: it["view"]["can_move"] or it["view"]["outcome"])
        if shown["view"]["outcome"]:
            break
        move = rng.choice(shown["view"]["legal_moves"])
        if called := shown["view"]["called"]:
            assert "hint" not in shown["can"]
            [fired] = shown["calls"]["fired"]
            assert fired["square"] == shown["view"]["oceans"][1]["last_shot"]
            square = rules.sea.squares[rules.sea.names.index(called)]
            table, [answer] = rules.fire(table, 1, square)
            move = spell_answer(answer)
        assert "undo" not in shown["can"]
        await seat.move(move, shown["version"])
    assert shown["practice"]
    assert (await get(referee, "/habits"))["games"] == await stars_of(referee, ANN) == 0
    review = await Local(referee).request("POST", "/review?seat=0", await seat.record())
    fired = [len(ocean["pegs"]) for ocean in reversed(shown["view"]["oceans"])]
    assert [each["shots"] for each in review["shooting"]] == fired


@pytest.mark.parametrize(
    ("game", "opponent", "unseen"),
    [
        ("battleship", "friend", 0),
        ("battleship", "same-device", 1),
        ("battleship", "easy", 1),
        ("battleship", "calls", "both"),
        ("connect4", "calls", None),
    ],
)
async def test_a_fleet_is_unseen_only_where_its_owner_is_trusted(referee, game, opponent, unseen):
    with pytest.raises(sinkdrop.InvalidOption):
        await alone(referee, game, opponent, options={} if unseen is None else {"unseen": unseen})


@pytest.mark.parametrize("adapter", [batch, gymnasium, pettingzoo])
def test_no_environment_has_an_unseen_fleet(adapter):
    with pytest.raises(sinkdrop.InvalidOption, match="neither can be unseen"):
        adapter.env("battleship", unseen=0, **({"size": 1} if adapter is batch else {}))
