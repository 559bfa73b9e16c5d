"""The screen tells the present truth."""

import pytest

from sinkdrop.storage.tables import MatchRow
from sinkdrop.terminal import client
from sinkdrop.terminal.plain import game as plain_game
from sinkdrop.terminal.screens import match
from tests.playing import FLEET
from tests.terminal.network import against_bo
from tests.terminal.player import in_both_modes, playing, typed, typing

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def _little_patience(monkeypatch):
    for module in (client, plain_game, match):
        monkeypatch.setattr(module, "PATIENCE_SECONDS", 0.2)


@in_both_modes
async def test_the_first_screen_puts_what_needs_you_first_and_follows_a_friend(mode):
    async with against_bo(moves="4") as (lobby, bo, own):
        first = bo.seat
        hosted = await own.client.create({"game": "power-chips", "opponent": "friend"})
        bo.seat = await bo.client.join((await hosted.look())["invite"], "Cy")
        await hosted.move({"move": (await hosted.look())["view"]["legal_moves"][0], "version": 0})
        await bo.use("resign")
        placing = await own.client.create({"game": "battleship", "opponent": "same-device"})
        await placing.move({"move": FLEET, "version": 0})
        await own.client.create({"game": "connect4", "opponent": "friend"})
        async with mode(lobby=lobby) as player:
            await player.sees("Invite sent")
            told = [player.text.index(each) for each in ("You won", "Placing ships", "Invite sent")]
            assert told == sorted(told)
            await first.move({"move": "4", "version": 1})
            await player.sees("Your turn")


@in_both_modes
async def test_a_damaged_game_is_listed_and_can_be_deleted(mode, tables):
    async with against_bo() as (lobby, _, own):
        [row] = tables.find(MatchRow)
        tables.apply({(MatchRow, (own.id,)): row._replace(revision=9, details="{")})
        async with mode(lobby=lobby) as player:
            await player.sees("Damaged")
            if mode is typing:
                await player.do("5")
                await player.sees("damaged")
                await player.do("delete 5")
                await player.sees("deleted")
            else:
                await player.click("Damaged")
                await player.click("Yes, delete it")
                await player.until(lambda: not lobby.listed)
            assert (await own.client.home())["games"] == []


async def test_a_result_that_was_seen_is_no_longer_news():
    async with against_bo(moves="4") as (lobby, bo, _), playing(lobby=lobby, resume=True) as player:
        await bo.use("resign")
        await player.click("Games")
        await player.sees("Join a friend")
        await lobby.list_games()
        assert lobby.listed == []


async def test_a_move_whose_answer_is_lost_is_sent_again_and_played_once(network):
    async with against_bo() as (lobby, bo, _), typing(lobby=lobby, resume=True) as player:
        await bo.seat.react("hello")
        await player.sees("Hello!")
        await player.play("4")
        await player.sees("Bo's turn.")
        await bo.move("5")
        await player.sees("Your turn.")
        assert network.posted == ["4"]
        network.stalled = network.loses_answers = True
        await player.play("3")
        await player.sees("You dropped a chip in column 3.")
        assert network.posted == ["4", "3", "3"]
        assert (await bo.seat.look())["view"]["moves"] == ["4", "5", "3"]


async def test_a_waiting_move_shows_and_is_still_sent_after_going_home(network):
    async with against_bo() as (lobby, bo, _), playing(lobby=lobby) as player:
        await player.click("Your turn")
        await player.sees("Esc Menu")
        network.down = True
        await player.sees("The connection is lost.")
        await player.press("4", "5")
        await player.sees("Your move is waiting to be sent.")
        assert "when you next run" in player.app.farewell
        await player.press("escape")
        await player.click("another game")
        await player.sees("Sending your move")
        await player.sees("does not answer")
        network.down = False
        await player.sees("Their turn")
        await player.lacks("does not answer")
        assert (await bo.seat.look())["view"]["moves"] == ["4"]


async def test_a_waiting_line_is_sent_or_the_player_is_told_on_leaving(network):
    async with against_bo() as (lobby, bo, _), typing(lobby=lobby, resume=True) as player:
        network.down = True
        await player.play("4")
        await player.sees("Your move is waiting to be sent.")
        network.down = False
        await player.sees("Bo's turn.")
        await bo.move("4")
        await player.sees("Your turn.")
        network.down = True
        await player.play("4")
        await player.do("quit")
        await player.sees("when you next run")


async def test_an_error_stays_on_its_screen_and_a_deleted_game_says_so():
    async with playing("connect4", rules={"rows": 4}) as player:
        for _ in range(4):
            await player.move("1")
        await player.press("1")
        await player.sees("Column 1 is full.")
        await player.app.screen._seat.delete()
        await player.sees("deleted")
        await player.press("escape")
        await player.click("another game")
        await player.sees("Join a friend")
        assert "full" not in player.text
        assert "deleted" not in player.text


async def test_a_reaction_leaves_the_aim_and_the_chip_in_hand():
    async with (
        against_bo(moves="12", options={"popout": True}) as (lobby, bo, _),
        playing(lobby=lobby, resume=True) as player,
    ):
        await player.press("left", "left", "left", "up")
        await bo.seat.react("wow")
        await player.sees("Bo: Wow!")
        await player.move("enter")
        assert player.snapshot["view"]["moves"][-1] == "pop 1"


@pytest.mark.usefixtures("known_fleets")
async def test_everything_that_happens_in_a_turn_can_be_read():
    async with playing("power-attacks", "easy", rules={"rates": "bomber=100"}) as player:
        await player.press("enter")
        await player.place()
        await player.sees("Your turn.")
        await player.move("0", "b", "2", "enter")
        await player.press("l")
        await player.sees("What has happened")
        assert player.text.count("You fired at") >= 9


@in_both_modes
async def test_the_help_teaches_the_rules_in_play(mode):
    async with mode("connect4", rules={"connect": 5, "popout": True}) as player:
        await player.do("help")
        for text in ("pop one", "A line of 5", "House rules: "):
            await player.sees(text)


async def test_long_names_fit():
    names = {"nickname": "W" * 20, "guest_nickname": "小" * 20}
    async with playing("power-chips", **names) as player:
        await player.move("4")
        await player.sees("小" * 20 + "'s turn.")
        assert all(sum(each.cell_length for each in row) == 80 for row in player.segments)
        assert "Esc Menu" in player.lines[-1]


@in_both_modes
async def test_the_wait_for_the_compiler_shows_its_progress(mode, network):
    async with mode("connect4", helpers=("hints", None)) as player:
        network.readiness = 0.4
        await player.do("hint")
        await player.sees("just this once: 40%")
        network.readiness = 0.7
        await player.sees("just this once: 70%")
        network.down = True


def test_a_listed_battle_is_placing_until_the_first_shot():
    typed("play battleship --vs easy", "ok")
    assert "No moves yet" in typed("play").output


async def test_news_that_is_too_long_for_the_log_shows_its_first_lines():
    async with playing("connect4") as player:
        log = player.app.screen.history
        log.add(["Old news."] * 20)
        log.add(["A sinking!", *["A miss."] * 20])
        await player.sees("A sinking!")
        log.add(["The latest."])
        await player.sees("The latest.")
