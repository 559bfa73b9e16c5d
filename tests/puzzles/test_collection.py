import subprocess
import sys
from collections import Counter
from datetime import date, timedelta
from importlib.resources import files
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

import sinkdrop
from sinkdrop.cli import main
from sinkdrop.games.battleship.grid import INDEX
from sinkdrop.puzzles import notation
from sinkdrop.puzzles.collection import PUZZLE_GAMES, daily, nearest, with_id
from sinkdrop.puzzles.lessons import lessons
from sinkdrop.puzzles.making import from_mistakes
from sinkdrop.puzzles.progress import Progress
from tests.playing import connect4
from tests.puzzles.proofs import PROOFS

DATA = files("sinkdrop.puzzles") / "data"


@pytest.mark.parametrize(
    ("game", "every"), [("connect4", 40), ("battleship", 10), ("power-chips", 50)]
)
def test_another_method_confirms_a_sample(game, every):
    for puzzle in sinkdrop.puzzles(game)[::every]:
        PROOFS[game](puzzle)


def reflections(puzzle):
    view = puzzle.game.view(puzzle.seat)
    if puzzle.goal != "hit":
        return {view.board, view.board[::-1]}
    pegs = [divmod(INDEX[shot.square], 10) for shot in view.target.shots]
    return {
        frozenset((abs(flip - peg[axis]), abs(flop - peg[1 - axis])) for peg in pegs)
        for axis in (0, 1)
        for flip in (0, 9)
        for flop in (0, 9)
    }


@pytest.mark.parametrize(
    ("game", "least"), [("connect4", 1000), ("battleship", 200), ("power-chips", 200)]
)
def test_there_are_enough_and_no_two_are_alike(game, least):
    puzzles = sinkdrop.puzzles(game)
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= least
    assert {puzzle.difficulty for puzzle in puzzles} == {1, 2, 3, 4, 5}
    assert max(Counter(each for puzzle in puzzles for each in reflections(puzzle)).values()) == 1
    assert with_id(puzzles[7].id) is puzzles[7]


def test_the_data_is_small_and_is_written_as_it_is_read():
    texts = [file.read_text() for file in DATA.iterdir()]
    assert sum(map(len, texts)) < 300_000
    assert all(notation.dumps(notation.loads(text)) == text for text in texts)


def test_format_1_still_opens_and_a_newer_one_is_refused():
    text = (Path(__file__).parents[1] / "compatibility/puzzles-1/puzzles.txt").read_text()
    for puzzle in notation.loads(text):
        PROOFS[puzzle.game.name](puzzle)
    with pytest.raises(sinkdrop.InvalidRecord, match="newer"):
        notation.loads(text.replace("puzzles 1", "puzzles 2"))


def test_a_game_without_puzzles_says_which_have_them():
    with pytest.raises(sinkdrop.InvalidOption, match="connect4, battleship"):
        sinkdrop.puzzles("Power Attacks")


def test_setting_and_judging_puzzles_needs_no_engine():
    script = """
import sys
from sinkdrop.puzzles.answers import answer, hints
from sinkdrop.puzzles.collection import PUZZLE_GAMES, puzzles
for game in PUZZLE_GAMES:
    puzzle = puzzles(game)[-1]
    hints(puzzle), [answer(puzzle, move) for move in puzzle.game.legal_moves()]
assert not {"numba", "numpy"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize("game", PUZZLE_GAMES)
def test_each_theme_has_a_lesson_with_puzzles(game):
    assert {each.theme for each in lessons(game)} == {p.theme for p in sinkdrop.puzzles(game)}
    assert all(len(lesson.puzzles) in (2, 3) for lesson in lessons(game))


def test_the_daily_puzzle_follows_the_week_and_does_not_repeat_soon():
    days = [daily(date(2027, 1, 4) + timedelta(n)) for n in range(7 * 50)]
    assert [each.difficulty for each in days[:7]] == [1, 2, 2, 2, 3, 3, 4]
    assert len({each.id for each in days}) == len(days)


@pytest.mark.parametrize("skill", [500, 1000, 1600])
def test_a_rating_finds_a_players_level_and_sets_puzzles_that_they_mostly_solve(skill):
    rng, progress = Random(skill), Progress()
    for _ in range(60):
        puzzle = nearest(
            sinkdrop.puzzles("connect4"), progress.suited("connect4"), progress.results
        )
        progress = progress.tried(puzzle, solved=rng.gauss(skill, 280) > puzzle.rating)
    rating, results = progress.rating("connect4"), progress.results
    assert len(results) == 60
    assert abs(rating.shown - skill) < 200
    assert 30 < sum(results.values()) < 55


@pytest.mark.parametrize("game", PUZZLE_GAMES)
def test_the_command_makes_true_puzzles(game, tmp_path):
    done = CliRunner().invoke(main, ["make-puzzles", game, str(tmp_path / "p"), "--each", "1"])
    made = notation.loads((tmp_path / "p").read_text())
    assert [each.difficulty for each in made] == [1, 2, 3, 4, 5], done.output
    for puzzle in made[:3]:
        PROOFS[game](puzzle)


def test_a_missed_block_becomes_its_players_puzzle():
    game = connect4("4142434")
    [puzzle] = from_mistakes(game.view(1))
    assert (puzzle.moves, puzzle.solution, puzzle.theme) == (tuple("41424"), ("4",), "block")
    assert from_mistakes(game.view(0)) == []


def test_so_does_a_missed_win_even_if_the_game_was_still_won():
    [puzzle] = from_mistakes(connect4("414243747").play("resign").view(0))[:1]
    assert (puzzle.task, puzzle.solution) == ("Win in 1 move.", ("4",))


@pytest.mark.parametrize("game", ["battleship", "power-chips"])
def test_a_wrong_answer_in_a_game_becomes_a_puzzle(game):
    puzzle = sinkdrop.puzzles(game)[0]
    wrong = next(move for move in puzzle.game.legal_moves() if move not in puzzle.solution)
    played = puzzle.game.play(wrong)
    played = played if played.outcome else played.play("resign")
    assert puzzle.solution in [each.solution for each in from_mistakes(played.view(puzzle.seat))]


def test_the_function_keeps_its_name_when_the_package_is_imported_first():
    script = "import sinkdrop.puzzles.answers; from sinkdrop import puzzles; puzzles('connect4')"
    subprocess.run([sys.executable, "-c", script], check=True)
