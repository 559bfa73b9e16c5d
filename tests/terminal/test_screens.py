import os

import pytest
from rich.cells import cell_len
from rich.color import Color, ColorSystem

from sinkdrop.games import GAMES
from sinkdrop.matches.keys import HOST
from sinkdrop.terminal.art.canvas import Canvas, segments_of
from sinkdrop.terminal.art.ocean import Ocean
from sinkdrop.terminal.art.palette import FAR_WATER, HOME_WATER
from sinkdrop.terminal.files import Preferences
from sinkdrop.terminal.wording import shown
from sinkdrop.threaded_referee import open_referee
from tests.terminal.player import playing

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("game", GAMES)
async def test_resizing(game):
    async with playing(game, "easy") as player:
        if game in ("battleship", "power-attacks"):
            await player.press(*["enter"] * (game == "power-attacks"))
            await player.place()
        for size, text in (((20, 5), "Make this"), ((150, 50), "Your turn"), ((80, 23), "Your")):
            await player.pilot.resize_terminal(*size)
            await player.until(lambda wide=size[0]: set(map(cell_len, player.lines)) == {wide})
            await player.sees(text)
        await player.press("?")
        await player.sees(f"How to play {GAMES[game].title}")


async def test_house_rules_and_names():
    async with playing() as player:
        await player.press("enter")
        await player.click("House rules")
        await player.click("Usual rules")
        await player.until(lambda: "← →" not in player.text)
        await player.press("down", "enter")
        await player.sees("Again after a hit")
        await player.press(*["down"] * 5, "right", *["down"] * 4, "enter")
        await player.sees("Enter Done")
        await player.press(*"You", "enter")
        await player.sees("Pick another nickname.")
        await player.press("ctrl+u", *"[b]Al", "enter")
        await player.sees("[b]Al")
        await player.press("escape")
        await player.click("Two players")
        await player.sees("Pass the keyboard to [b]Al.")
        await player.pass_the_keyboard()
        options = player.snapshot["view"]["options"]
        assert (options["fleet"], options["touching"], options["first"]) == ("russian", False, 1)
    assert Preferences.load().nickname == "[b]Al"


async def test_a_game_is_shared_with_the_page_while_both_are_open(on_disk):
    async with playing("connect4") as player:
        await player.move("4")
        await player.press("escape")
        await player.click("another game")
        await player.click("Connect 4 · ")
        await player.sees("Player 2's turn.")
        async with open_referee(os.environ["SINKDROP_DB"]).on_duty() as page:
            (listed,) = (await page.player(HOST).games())["games"]
            await page.seat(listed["id"], HOST).move("5", 1)
        await player.sees("Player 1's turn.")
        assert player.snapshot["view"]["moves"] == ["4", "5"]


async def test_the_key_scheme_is_remembered():
    async with playing() as player:
        await player.press("k")
    async with playing() as player:
        await player.sees("Keys: Phone keypad")


async def test_without_colour_the_chips_differ_in_shape(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with playing("connect4") as player:
        for column in "137":
            await player.move(column)
        first, empty, second = ([row[x : x + 5] for row in player.lines[19:22]] for x in (2, 8, 14))
        assert len({tuple(first), tuple(empty), tuple(second)}) == 3
        styles = {segment.style for row in player.segments for segment in row if segment.style}
        colours = {colour for style in styles for colour in (style.color, style.bgcolor) if colour}
        assert all(colour.is_default for colour in colours)


async def test_without_colour_the_chosen_line_of_a_list_shows(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with playing() as player:
        await player.press("down")
        await player.until(
            lambda: any(
                s.style.underline and "Join" in s.text
                for row in player.segments
                for s in row
                if s.style
            )
        )


@pytest.mark.parametrize(
    ("text", "safe"),
    [
        ("\x1b[2JAl\x07", "[2JAl"),
        ("\x9b31m\u202eAl", "31mAl"),
        ("Al\r\nYou won", "Al  You won"),
        ("Zoë 小明 [red]", "Zoë 小明 [red]"),
    ],
)
def test_anyones_text_is_only_text(text, safe):
    canvas = Canvas(20, 1)
    canvas.text(0, 0, text)
    assert shown(text) == safe
    assert "".join(each.text for each in segments_of(canvas, 0, colour=True)).strip() == safe


@pytest.mark.parametrize("x", range(4))
def test_drawing_over_half_a_wide_character_keeps_the_row_in_line(x):
    canvas = Canvas(5, 1)
    canvas.text(0, 0, "小明小")
    canvas.text(x, 0, "a")
    assert sum(each.cell_length for each in segments_of(canvas, 0, colour=True)) == 5


@pytest.mark.parametrize("water", [FAR_WATER, HOME_WATER])
def test_the_grid_shows_in_256_colours(water):
    ocean = Ocean(Canvas(41, 21), 0, 0, 4, water)
    ocean.draw_water()
    line, light, dark = (
        Color.from_rgb(*ocean.canvas.pixels[1][x]).downgrade(ColorSystem.EIGHT_BIT).number
        for x in (0, 1, 5)
    )
    assert line not in (light, dark)
