import pytest

from tests.terminal.player import playing

pytestmark = pytest.mark.anyio
CHAIN = {"deal": "plain plain plain plain bomb anvil"}


async def test_connect4_from_the_menu_to_a_rematch():
    async with playing() as player:
        await player.click("Connect 4")
        await player.click("Two players")
        await player.sees("Player 1's turn.")
        for column in "112244553":
            await player.move(column)
        await player.sees("Player 1 won with 5 chips lined up!")
        await player.sees("1 win, 5 points")
        await player.press("right", "enter")
        await player.sees("Player 2's turn.")
        assert player.snapshot["view"]["moves"] == []


async def test_power_chips_to_the_end_on_the_keypad():
    async with playing("power-chips", rules=CHAIN, keys="keypad") as player:
        for keys in ("5", "8", "45", "5", "45", "5", "45", "6665", "45"):
            await player.move(*keys)
        await player.sees("Bomb: Blows up")
        await player.press("2")
        await player.sees("Anvil: Crushes")
        for keys in ("5", "5", "5"):
            await player.move(*keys)
        await player.sees("Player 1 won, 4 points to 0!")
        assert player.snapshot["view"]["moves"][-4:] == ["bomb 3", "anvil 3", "anvil 3", "bomb 3"]


async def test_a_chain_is_shown_step_by_step():
    async with playing("power-chips", rules=CHAIN) as player:
        for column in "112233":
            await player.move(column)
        player.app.preferences.pace, player.app.animation_level = "normal", "full"
        await player.press("4")
        await player.sees("4 points +4")
        assert len(player.snapshot["view"]["moves"]) == 6
        await player.sees("Player 1 lined up 4 chips!")


async def test_a_double_click_is_one_move():
    async with playing("connect4") as player:
        await player.click_at(10, 10, times=2)
        await player.sees("Player 2's turn.")
        await player.move("7")
        assert player.snapshot["view"]["moves"] == ["2", "7"]


async def test_a_refusal_is_shown_and_costs_nothing():
    async with playing("connect4", rules={"rows": 4, "popout": True}) as player:
        for column in "1111":
            await player.move(column)
        await player.press("enter")
        await player.sees("Column 1 is full.")
        await player.move("up", "down")
        assert player.snapshot["view"]["moves"][-1] == "pop 1"


async def test_hint_undo_resign_and_review_against_the_computer():
    async with playing("connect4", "easy", rules={"rows": 4, "columns": 4}) as player:
        await player.move("2")
        await player.sees("Pip dropped")
        await player.press("u")
        await player.sees("Give up the star?")
        await player.press("down", "enter")
        await player.sees("The move was taken back.")
        await player.press("t")
        await player.sees("T says more.")
        await player.press("t")
        await player.sees("Look in columns")
        await player.press("t")
        await player.until(lambda: player.app.screen.board.hint)
        hinted = player.app.screen.board.hint["move"]
        await player.move("enter")
        assert player.snapshot["view"]["moves"][0] == hinted
        await player.press("escape")
        await player.click("Resign")
        await player.click("Yes, resign")
        await player.sees("Pip won. You resigned.")
        await player.click("Review")
        await player.until(lambda: "Pip: " in player.text or "All moves" in player.text)


async def test_setting_up_a_board_says_who_wins_it():
    async with playing() as player:
        await player.click("Connect 4")
        await player.click("House rules")
        await player.sees("With perfect play, whoever goes first wins.")
        await player.press("down", "left")
        await player.sees("With perfect play, it is a draw.")
        await player.press("down", "left")
        await player.until(lambda: "perfect play" not in player.text)
