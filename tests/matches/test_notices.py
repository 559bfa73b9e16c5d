import pytest

from tests.matches.seating import alone, friends, take_turns

pytestmark = pytest.mark.anyio


def news(before, after):
    told = {notice["id"] for notice in before["notices"]}
    return [(each["kind"], *each["lines"]) for each in after["notices"] if each["id"] not in told]


def on_opening(shown):
    return [notice["kind"] for notice in shown["notices"] if notice["on_opening"]]


async def test_a_move_is_news_once(referee):
    ann, ben = await friends(referee)
    before = await ben.look()
    await ann.move("4", 0)
    after = await ben.look()
    assert news(before, after) == [("move", *after["narration"])]
    assert news(after, await ben.look()) == []


async def test_the_same_reaction_again_is_news_but_not_to_a_latecomer(referee):
    ann, _ = await friends(referee)
    key = referee.catalogue()["reactions"][0]["key"]
    first, second = await ann.react(key), await ann.react(key)
    assert [kind for kind, _ in news(first, second)] == ["reaction"]
    assert on_opening(second) == []


async def test_each_reader_gets_their_own_ending(referee):
    ann, ben = await friends(referee)
    before = await ann.look()
    await ben.resign()
    assert news(before, await ann.look())[-1] == ("won", "You win!")
    assert news(before, await ben.look())[-1] == ("lost", "Good try!")
    assert on_opening(await ann.look()) == ["move"]


async def test_on_one_device_the_winner_is_named(referee):
    seat = await alone(referee, opponent="same-device")
    before = await seat.look()
    await take_turns([seat], ["resign"])
    assert news(before, await seat.look())[-1] == ("won", "Player 2 wins!")
