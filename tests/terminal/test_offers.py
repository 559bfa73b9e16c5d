"""Nobody loses while away, and an offer can be seen, answered and taken back."""

import asyncio

import pytest
from textual.events import Click

from sinkdrop.contract.errors import Unavailable
from sinkdrop.contract.terms import Ability
from sinkdrop.terminal import feed
from tests.terminal.network import against_bo
from tests.terminal.player import in_both_modes, playing, typing

pytestmark = pytest.mark.anyio
WON = "1212121"


async def passes(clock, seconds):
    """With the referee awake: a jump of the clock counts against nobody."""
    for _ in range(seconds):
        clock.time += 1
        await asyncio.sleep(0.03)


@in_both_modes
async def test_the_clock_waits_for_a_host_who_is_away(mode, clock):
    async with against_bo(joined=False, clock=30) as (lobby, bo, _):
        clock.time += 600
        bo.seat = await bo.client.join(bo.invite, "Bo")
        assert (await bo.seat.look())["clock"]["remaining"] is None
        async with mode(lobby=lobby, resume=True) as player:
            await player.sees("Your turn. 30 seconds left.")


async def test_a_friend_who_has_left_a_timed_game_can_be_claimed_against(clock, monkeypatch):
    monkeypatch.setattr(feed, "PING_SECONDS", 0.1)
    async with (
        against_bo(moves="44", clock=180) as (lobby, _, _),
        typing(lobby=lobby, resume=True) as player,
    ):
        await player.play("4")
        await player.sees("Bo's turn.")
        await passes(clock, 35)
        await player.sees("type claim")
        await player.do("claim")
        await player.sees("You won")


@in_both_modes
@pytest.mark.parametrize("joined", [False, True])
async def test_a_game_not_yet_begun_is_called_off_and_not_lost(mode, joined):
    async with (
        against_bo("battleship", joined=joined, clock=30) as (lobby, _, _),
        mode(lobby=lobby, resume=True) as player,
    ):
        if mode is typing:
            await player.do("cancel")
        else:
            await player.press("escape" if joined else "x")
            await (player.click("Call the game off") if joined else player.sees("for nobody"))
            await player.click("Yes, call it off")
        await player.sees("called off")
        assert "won" not in player.text


@in_both_modes
async def test_a_takeback_shows_what_it_undoes_and_its_answer(mode):
    async with against_bo(moves="44") as (lobby, bo, _), mode(lobby=lobby, resume=True) as player:
        await player.do("undo")
        await player.sees("That undoes the last 2 moves.")
        await bo.use("decline")
        await player.sees("Bo said no.")
        await player.do("undo")
        await player.sees("ithdraw")
        await player.do("withdraw")
        await player.sees("You changed your mind.")
        await bo.use("undo")
        await player.sees("Bo asks to take a move back.")
        await player.do("yes")
        await player.sees("Bo's turn.")
        await player.do("undo")
        await player.sees("You asked")
        await bo.use("accept")
        await player.sees("Bo said yes.")


async def test_both_asking_for_a_takeback_has_one_outcome():
    async with against_bo(moves="44") as (lobby, bo, _), typing(lobby=lobby, resume=True) as player:
        await bo.use("undo")
        await player.sees("Type yes or no.")
        await player.do("undo")
        await player.sees("taken back")
        assert (await bo.seat.look())["offer"]["state"] == "accepted"


@in_both_modes
async def test_a_rematch_is_declined_withdrawn_lapses_and_is_left(mode, clock):
    async with (
        against_bo(moves=WON[:-1]) as (lobby, bo, _),
        mode(lobby=lobby, resume=True) as player,
    ):
        await player.play(WON[-1])
        await player.sees("You won")
        await bo.use("rematch")
        await player.sees("Bo asks for a rematch.")
        await player.do("no")
        await player.sees("No rematch for now.")
        await player.do("rematch")
        await player.sees("ithdraw")
        await player.do("withdraw")
        await player.sees("You changed your mind.")
        await player.do("rematch")
        await player.sees("ithdraw")
        clock.time += 601
        await player.sees("Bo did not answer.")
        await player.do("rematch")
        await player.sees("ithdraw")
        await bo.seat.delete()
        await player.sees("Bo has left.")
        assert "Rematch" not in player.text


async def test_a_deleted_rematch_is_not_offered():
    async with against_bo(moves=WON) as (lobby, bo, own):
        await bo.use("rematch")
        following = own.next((await own.use(Ability.REMATCH, await own.look()))["next"])
        assert (await lobby.enter(own))[0].id == following.id
        await following.use(Ability.CALL_OFF, await following.look())
        await following.delete()
        assert (await lobby.enter(own))[0].id == own.id


async def test_an_invite_whose_answer_is_lost_gives_the_same_seat_again(network):
    async with against_bo() as (lobby, bo, _):
        hosted = await bo.client.create(
            {"game": "connect4", "opponent": "friend", "nickname": "Bo"}
        )
        invite, client = (await hosted.look())["invite"], await lobby.client()
        network.loses_answers = True
        with pytest.raises(Unavailable):
            await client.join(invite, "Bo")
        shown = await (await client.join(invite, "Bo")).look()
        assert (shown["id"], shown["seat"]) == (hosted.id, 1)
        assert len({player["name"] for player in shown["players"]}) == 2
        assert (await (await bo.client.join(invite, "")).look())["seat"] == 0


async def test_a_double_click_does_not_take_back_the_offer_that_it_made():
    async with (
        against_bo(moves=WON[:-1]) as (lobby, bo, _),
        playing(lobby=lobby, resume=True) as player,
    ):
        await player.move(WON[-1])
        await player.click("Rematch")
        await player.sees("Withdraw")
        row, line = next(each for each in enumerate(player.lines) if "Withdraw" in each[1])
        at, screen = (line.index("Withdraw"), row), player.app.screen
        (button, _), style = screen.get_widget_at(*at), screen.get_style_at(*at)
        assert "command" in style.meta
        button.post_message(Click(button, 1, 0, 0, 0, 1, False, False, False, style=style, chain=2))
        await bo.seat.react("wow")
        await player.sees("Wow!")
        assert (await bo.seat.look())["offer"]["state"] == "open"
