"""The coach in a terminal: hints in steps, and the moments of a review."""

import pytest

from sinkdrop.terminal.art.canvas import Canvas
from sinkdrop.terminal.art.frame import Frame
from tests.playing import SHIPS
from tests.terminal.player import playing, typed, typing

TWO = "--vs same-device --nickname Ada --nickname Bo"


@pytest.mark.anyio
async def test_each_hint_says_more_until_the_game_moves_on():
    steps = ["You can win right now.", "Look in columns", "Try column 4.", "Look at their chips."]
    async with typing("connect4", rules={"rows": 4}) as player:
        for line in (*"112233", *["hint"] * 4, "7", "hint"):
            await player.do(line)
        for step in ("counts for neither of you. Type it again", *steps):
            await player.sees(step)


def test_a_hint_says_when_it_is_an_estimate():
    for rows, estimated in ((4, False), (8, True)):
        told = typed(f"play connect4 {TWO} --rule columns=4 --rule rows={rows}", "answer").output
        assert ("(An estimate.)" in told) == estimated


def test_a_review_takes_tries_in_words():
    lines = [*"4455362", "review", "9", "7", "why", "hint", "answer", "3", "more", "more", "moves"]
    told = typed(f"play connect4 {TWO} --rule rows=8", *lines).output
    for part in [
        "Bo: Best moves:",
        "Some of these grades rest on estimates.",
        "The turning point (1 of 2: move 4, Bo)",
        "The move played was column 5.",
        "Choose a number from 1 to 7.",
        "Not quite. Now the other side can win, if it makes no mistake.",
        "This lets the other side play column 3",
        "Best play then goes: 3, 2, 6.",
        "That is the move that was played.",
        "Try column 6. This stops them",
        "Yes! This stops them",
        "type moves.",
        "Move 7, Ada. Best move: column 2. This wins the game!",
    ]:
        _, found, told = told.partition(part)
        assert found, part


@pytest.mark.anyio
async def test_the_full_screen_asks_on_the_board_and_plays_a_wrong_try_out():
    async with playing("connect4", rules={"rows": 8}) as player:
        for move in "4455362":
            await player.move(move)
        await player.click("Review")
        await player.sees("The turning point")
        board = lambda: player.app.screen.board.view  # noqa: E731
        await player.press("7")
        await player.sees("Not quite.")
        await player.press("w")
        await player.until(lambda: board()["outcome"])
        await player.press("a", "t", "3")
        await player.sees("Yes!")
        await player.press("n", "n")
        await player.sees("Move 1, Player 1.")
        await player.press("escape")
        await player.sees("Rematch")


def test_the_chips_that_would_follow_are_numbered_in_their_columns():
    frame = Frame(Canvas(40, 20), 0, 0, 5, 7, 6)
    frame.draw_advice([{"kind": "path", "seat": 1, "slots": [[3, 0], [3, 1], [5, 0]]}])
    drawn = {it.char: (x, y) for y, row in enumerate(frame.canvas.glyphs) for x, it in row.items()}
    assert drawn == {"1": (18, 14), "2": (18, 11), "3": (28, 14)}


WALLED_IN = "A9,B10,I1,J2"
"""Islands that leave no room for a ship at A10 or J1."""


def test_a_battle_is_reviewed_without_firing():
    lines = [f"fleet {SHIPS}", "A10", "J10", "resign", "review", "J1", "more", "J1"]
    told = typed(f"play battleship --vs easy --rule islands={WALLED_IN}", *lines).output
    assert "Not quite. The gap at J1 is too small" in told
    assert "You fired at J1:" not in told


@pytest.mark.anyio
async def test_the_full_screen_takes_one_square_after_another():
    async with playing("battleship", "easy", rules={"islands": WALLED_IN}) as player:
        await player.place()
        await player.sees("Enter fires")
        await player.move("j", "1", "enter")
        await player.press("escape")
        await player.click("Resign")
        await player.click("Yes, resign")
        await player.click("Review")
        await player.sees("The move played was J1.")
        await player.press("j", "1", "enter")
        await player.sees("That is the move that was played. The gap")
        await player.press("e", "5", "enter")
        await player.sees("Yes!")


@pytest.mark.anyio
async def test_a_hint_that_would_cost_a_star_must_be_typed_again():
    async with typing("connect4", "easy", rules={"rows": 4}) as player:
        await player.do("hint")
        await player.sees("a win earns no star. Type it again if you are sure.")
        assert "Type hint for more." not in player.text
        await player.do("hint")
        await player.sees("Type hint for more.")
