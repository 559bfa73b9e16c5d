from datetime import date

import pytest
from rich.segment import Segment

from sinkdrop.puzzles import courses
from sinkdrop.puzzles.collection import daily, nearest, puzzles
from sinkdrop.puzzles.lessons import lessons
from sinkdrop.puzzles.progress import Progress
from tests.terminal.player import playing, typed


def board_of(player):
    return [Segment.adjust_line_length(row, 42) for row in player.segments[1:-1]]


def first_of(game):
    return nearest(puzzles(game), Progress().suited(game), ())


@pytest.mark.parametrize("game", ["connect4", "battleship", "power-chips"])
def test_a_wrong_try_a_hint_and_the_answer_in_words(game):
    puzzle = first_of(game)
    wrong = next(move for move in puzzle.game.legal_moves() if move not in puzzle.solution)
    moves = puzzle.solution[: 2 * puzzle.steps : 2]
    told = typed(
        f"puzzle {game}", "nonsense", wrong, "hint", *moves, "next", "answer", "menu"
    ).output
    assert told.index(puzzle.task) < told.index("'nonsense'") < told.index("Not quite.")
    assert told.count("Solved!") == 1
    assert told.count("At my level") == 2
    assert "1 solved" in told
    assert ("They would be at" in told, "Your ocean" in told) == (game == "battleship", False)


def test_the_days_puzzle_is_remembered_as_solved():
    puzzle = daily(date.today())
    typed("puzzle daily", *puzzle.solution[: 2 * puzzle.steps : 2])
    assert "1. Today's puzzle: Solved." in typed("play", "puzzles").output


def test_lessons_from_the_menu_and_a_course_that_is_not_there():
    assert lessons("connect4")[1].text in typed("puzzle", "99", "6", "2").output
    assert "For another language" in typed("puzzle", "6", "menu", "menu").output
    assert "For another language" not in typed("puzzle", "6", "menu").output
    assert "no such puzzles" in typed("puzzle chess").output


@pytest.mark.anyio
@pytest.mark.parametrize("game", ["connect4", "battleship"])
async def test_a_wrong_try_a_hint_and_the_answer_on_the_board(game):
    puzzle = first_of(game)
    wrong = next(move for move in puzzle.game.legal_moves() if move not in puzzle.solution)
    async with playing() as player:
        await player.click("Puzzles")
        await player.click(f"{puzzle.rules.title}: Start here")
        await player.sees(puzzle.task)
        await player.press("/")
        assert "Your ocean" not in player.text
        await player.play(wrong)
        await player.sees("Not quite.")
        await player.press(*["a"] * (game == "connect4"))
        unmarked = board_of(player)
        await player.press("t", "t")
        await player.sees("Look in")
        assert board_of(player) != unmarked
        await player.play(puzzle.solution[0])
        await player.sees("Solved!")
        await player.press("enter")
        await player.sees("S Answer")
        assert player.app.screen.board.view["moves"] != list(puzzle.game.moves)
        await player.press("escape")
        await player.sees(f"{puzzle.rules.title}: 1 solved")


@pytest.mark.anyio
async def test_a_puzzle_of_several_moves_and_a_course_with_none_on_the_full_screen(monkeypatch):
    puzzle = next(each for each in puzzles("connect4") if each.steps == 2)
    monkeypatch.setattr(courses, "daily", lambda day: puzzle)
    async with playing(course="daily") as player:
        await player.sees(puzzle.task)
        await player.play(puzzle.solution[0])
        await player.sees("Right! Keep going.")
        await player.press("s")
        await player.lacks("S Answer")
        await player.until(lambda: player.app.screen.board.view["outcome"])
        assert player.app.screen.board.view["moves"] == [*puzzle.game.moves, *puzzle.solution]
        await player.press("escape")
        await player.click("From my own games")
        await player.sees("Play a game")
        await player.press("escape")
        await player.sees("Join a friend")


def test_by_ear_a_puzzle_tells_the_chip_in_hand_and_the_points():
    told = typed("puzzle power-chips --no-pictures").output
    assert told.index("The other side has ") < told.index("You hold ") < told.index("Type a move")
