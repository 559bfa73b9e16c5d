"""Seas other than the full one, in both modes."""

import pytest

from tests.terminal.player import in_both_modes, playing, typed

pytestmark = pytest.mark.anyio

LINK = "http://localhost:8420/#/new/battleship?rows=5&columns=7&fleet=3,2&islands=C3+D4"


@in_both_modes
async def test_a_square_is_one_of_this_seas(mode):
    async with mode("battleship", "easy", sea=LINK) as player:
        await player.place()
        await player.sees("Your turn.")
        for square, answer in (
            ("A8", "a letter from A to E and a number from 1 to 7"),
            ("D4", "D4 is an island"),
            ("F1", "a letter from A to E and a number from 1 to 7"),
            ("E7", "fired at E7"),
        ):
            await player.play(square)
            await player.sees(answer)


async def test_quick_is_one_key_away_and_is_remembered_in_both_modes():
    async with playing() as player:
        await player.press("enter")
        await player.sees("Start with")
        await player.sees("S Quick")
        await player.press("s")
        await player.sees("S Full game")
        await player.until(lambda: player.app.lobby.players.current["settings"].get("sea"))
        await player.click("Two players")
        await player.pass_the_keyboard()
        assert player.snapshot["view"]["options"]["fleet"] == "4,3,2"
    async with playing() as player:
        await player.press("2")
        await player.sees("S Full game")


def test_the_plain_menu_remembers_a_sea_and_a_named_game_takes_only_what_it_is_told():
    told = typed("play", "sea", "sea pond", "sea Lagoon").output
    assert "Strait: 5×10, 4 ships." in told
    assert "There is no sea 'pond'." in told
    assert "Battleship (Lagoon) against" in typed("play", "1").output
    assert "Connect 4 against" in typed("play", "3").output
    assert "Battleship against" in typed("play battleship").output
    told = typed("play battleship --sea quick -o columns=5", "ok", "column 6", "F6?").output
    assert "Battleship (6×5) against" in told
    assert "Rows go from A to F, and columns from 1 to 5." in told
    assert "'f6' is not a square." in told
    assert "with ships" in typed("play connect4 --sea quick").output
    assert "may cover only half" in typed("play battleship -o rows=5 -o columns=5").output
