import pytest

from tests.playing import FLEET_SQUARES, SHIPS
from tests.terminal.player import playing, square_at

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("known_fleets")]
HULLS = set("▆▜▛█")
"""What ships are made of on the small grid."""


async def start(player, *keys):
    await player.press(*keys)
    await player.place()


def on_the_keypad(start, end):
    """The presses that lead from one square to another."""
    down, across = ord(end[0]) - ord(start[0]), int(end[1:]) - int(start[1:])
    return "8" * down + "2" * -down + "6" * across + "4" * -across


async def test_battleship_to_the_end_on_the_keypad():
    async with playing("battleship", "easy", rules={"shots": "streak"}, keys="keypad") as player:
        await start(player)
        await player.sees("Your turn.")
        for here, there in zip(["E5", *FLEET_SQUARES], FLEET_SQUARES, strict=False):
            await player.move(*on_the_keypad(here, there), "5")
        await player.sees("You won by sinking the whole fleet!")
        await player.press("*")
        for page in ("sunk", "Best run: 17", "sank the Destroyer!", "Hits so far"):
            await player.sees(page)
            await player.press("/")
        await player.press("*", "6", "5")
        await player.sees("Place your fleet.")


async def test_power_attacks_to_the_end_with_a_cover_only_for_placing():
    async with playing("power-attacks", rules={"rates": "bomber=100 submariner=100"}) as player:
        for keys in (["enter"], ["right", "right", "enter"]):
            await player.pass_the_keyboard()
            await player.sees("choose your commander")
            await start(player, *keys)
        for turn, keys in enumerate(("0b2", "0j1", "0d2", "i900")):
            await player.has_the_turn(turn % 2)
            assert not HULLS & set(player.text)
            await player.move(*keys, "enter")
        await player.has_the_turn(0)
        await player.press("/", "/")
        await player.sees("This is your ocean.")
        await player.move("/", "0", "b", "5", "enter")
        await player.sees("Player 1 won by sinking the whole fleet!")
        aims = [move.removeprefix("power ") for move in player.snapshot["view"]["moves"][2:]]
        assert aims == ["B2", "J", "D2", "9", "B5"]


async def test_the_cover_keeps_a_mine_secret():
    async with playing("power-attacks", rules={"rates": "minelayer=100"}) as player:
        for _ in range(2):
            await player.pass_the_keyboard()
            await start(player, "left", "enter")
        await player.pass_the_keyboard()
        await player.move("0", "h", "8", "enter")
        await player.sees("used Mine!")
        assert "H8" not in player.text
        await player.move("j", "1", "enter")
        await player.sees("No peeking")
        assert "H8" not in player.text
        await player.pass_the_keyboard()
        await player.press("*")
        await player.sees("Battle report")
        await player.press("/", "/")
        await player.sees("used Mine!")
        assert "H8" not in player.text


async def test_typing_a_square_aims_at_it():
    async with playing("battleship", "easy") as player:
        await start(player)
        await player.sees("Your turn.")
        for keys, square in (("a10", "A10"), ("B07", "B7"), ("3c", "C3"), ("d1", "D1")):
            await player.press("up", *keys)
            await player.sees(f"Enter fires at {square}.")
        assert HULLS & set(player.text)


async def test_placing_by_keys_and_mouse():
    async with playing("battleship", "easy") as player:
        await player.has_a_fleet()
        await player.press("e", "1", "enter", "up")
        await player.sees("overlap")
        await player.press("enter", "/")
        await player.sees("overlap")
        await player.press("enter", "j", "1", "0", "r", "enter")
        await player.pilot.mouse_down(offset=square_at("A2"))
        await player.pilot.hover(offset=square_at("G3"))
        await player.pilot.click(offset=square_at("G3"))
        await player.pilot.click(offset=square_at("B4"))
        await player.click("Play  ")
        await player.sees("Your turn.")
        assert player.snapshot["view"]["moves"][0] == "fleet G2-G6 A4-D4 C1-C3 D1-D3 I10-J10"


async def test_shuffling_with_a_ship_in_hand_keeps_the_fleet_whole():
    async with playing("battleship", "easy") as player:
        await player.has_a_fleet()
        await player.press("a", "1", "enter", "h", "s")
        await player.sees("Enter picks up a ship.")
        await player.pilot.click(offset=square_at("J9"))
        await player.move("/")
        assert player.snapshot["view"]["moves"][0] == f"fleet {SHIPS}"


async def test_a_click_fires_and_the_shot_plays_out():
    async with playing("battleship", "easy", rules={"shots": "streak"}, pace="fast") as player:
        await start(player)
        await player.sees("Your turn.")
        await player.click_at(*square_at("E1"))
        await player.sees("You fired at E1: hit!")
        await player.move("right", "enter")
        await player.sees("××")


async def test_a_typed_square_is_fired_at_or_refused_and_never_guessed():
    async with playing("battleship", "easy", rules={"shots": "streak"}) as player:
        await start(player)
        await player.sees("Your turn.")
        for typed in ("a11", "k1", "a0"):
            await player.press(*typed, "enter")
            await player.sees("A square is a letter")
        for keys, square in [("b01", "B1"), (["c", "space", "2"], "C2"), ("a10", "A10")]:
            await player.move(*keys, "enter")
            assert square in player.snapshot["view"]["moves"]
