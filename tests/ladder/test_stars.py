import pytest

from sinkdrop import OPPONENTS, InvalidOption, bots
from sinkdrop.bots.opponents import CAST
from tests.matches.seating import ANN, BEN, alone, get, take_turns, until

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def computer_stacks_the_last_column(monkeypatch):
    monkeypatch.setattr(bots, "move_for", lambda *_: "7")


async def win(referee, opponent):
    seat = await alone(referee, opponent=opponent)
    for move in "1111":
        shown = await until(seat, lambda shown: shown["view"]["can_move"])
        shown = await seat.move(move, shown["version"])
    assert shown["view"]["outcome"]["winner"] == 0
    return shown


async def test_a_win_earns_a_star_and_a_step_up_for_that_player_and_game(referee):
    await win(referee, "bubbles")
    mine = await get(referee, "/ladders/connect4")
    assert [rung["stars"] for rung in mine["rungs"]] == [1] + [0] * 11
    assert (mine["suggested"], mine["next_step"]) == ("easy", "Play Pip")
    assert mine["summary"] == "Try Pip next."
    assert (await get(referee, "/ratings"))["lines"] == [f"Connect 4: {mine['rating']}"]
    for key, game in (BEN, "connect4"), (ANN, "power-chips"):
        other = await get(referee, f"/ladders/{game}", key)
        assert (other["rating"], other["suggested"]) == (None, "bubbles")


async def test_the_next_game_follows_the_last_one_against_the_ladder(referee):
    assert await get(referee, "/next-game") == {"suggestion": None}
    await win(referee, "bubbles")
    await take_turns([await alone(referee, "power-chips")], ["resign"])
    suggestion = {"game": "connect4", "opponent": "easy", "label": "Play Pip"}
    suggestion |= {"options": {}, "title": "Connect 4"}
    assert await get(referee, "/next-game") == {"suggestion": suggestion}


async def test_the_record_goes_up_the_ladder_and_names_the_others_at_the_device(referee):
    for opponent in ("hard", "shelly"):
        await win(referee, opponent)
    ann, ben = [(await referee.device(ANN).add({"name": name}))["key"] for name in ("Ann", "Ben")]
    for other in ({"guest_key": ben}, {"guest_nickname": "Gran"}, {}):
        await take_turns([await alone(referee, **other)], "1212121")
    anns, bens = [await referee.player(key).games() for key in (ann, ben)]
    against = [line["against"] for line in anns["record"]]
    assert against == ["Shelly", "Inky", "Two players", "Ben", "Gran"]
    assert [each["won"] for each in anns["results"] if each["opponent"] == "same-device"] == [3]
    assert [(line["against"], line["lost"]) for line in bens["record"]] == [("Ann", 1)]
    assert "your results" in bens["games"][0]["if_deleted"]


async def test_three_stars_is_the_most(referee):
    for _ in range(4):
        await win(referee, "normal")
    top = (await get(referee, "/ladders/connect4"))["rungs"][5]
    assert (top["stars"], top["record"]) == (3, "You have won 4 games.")


async def test_practice_is_not_rated(referee):
    seat = await alone(referee, opponent="shelly", moves=list("121212"))
    await seat.move("1", (await seat.look())["version"])
    assert (await get(referee, "/ladders/connect4"))["rating"] is None


async def test_an_opponent_is_chosen_by_name_and_has_a_word_at_the_end(referee):
    shown = await win(referee, "Pip")
    assert (shown["opponent"], shown["remark"]) == ("easy", CAST["easy"].remarks.lost)
    assert (shown["players"][1]["name"], shown["players"][1]["label"]) == ("Pip", "Pip")
    assert (await (await alone(referee)).look())["remark"] is None


async def test_all_are_listed_and_an_unknown_game_is_refused(referee):
    assert tuple(each["key"] for each in referee.catalogue()["opponents"]) == OPPONENTS
    with pytest.raises(InvalidOption, match="chess"):
        await get(referee, "/ladders/chess")


async def test_after_a_win_come_its_star_and_the_next_opponent_with_the_same_rules(referee):
    seat = await alone(referee, opponent="bubbles", options={"columns": 8})
    path = f"/games/{(await seat.look())['id']}/next-step"
    assert await get(referee, path) == {"reward": None, "opponent": None}
    for move in "1111":
        await seat.move(move, (await until(seat, lambda s: s["view"]["can_move"]))["version"])
    step = await get(referee, path)
    assert step["reward"] == {"stars": 1, "text": "You have won 1 game."}
    assert (step["opponent"]["label"], step["opponent"]["changed"]) == ("Play Pip", True)
    assert step["opponent"]["game"]["options"]["columns"] == 8
