"""What holds of the coach in every game, even under rules that no kernel knows."""

import subprocess
import sys
from random import Random

import pytest
from pydantic import TypeAdapter

import sinkdrop
from sinkdrop import coach
from sinkdrop.coach.contract import HintData, ReviewData
from sinkdrop.games.game import GAMES, begin
from sinkdrop.words import Message
from tests.engines.test_support import EdgeAgain, Misere, NoRepeatedRow
from tests.playing import play, random_move

SMALL = {"columns": 4, "rows": 4}
STARTS = [
    *(sinkdrop.new_game(name, seed=1) for name in GAMES),
    *map(begin, (Misere(**SMALL), EdgeAgain(**SMALL), NoRepeatedRow())),
]
SPOKEN = {"reason", "label", "text", "comment", "heading", "title", "task", "sentence", "summaries"}


def spoken(data, said=False):
    if isinstance(data, dict):
        return [text for key, item in data.items() for text in spoken(item, key in SPOKEN)]
    if isinstance(data, list):
        return [text for item in data for text in spoken(item, said)]
    return [data] if said else []


@pytest.mark.parametrize("game", STARTS, ids=lambda game: type(game.rules).__name__)
def test_advice_fits_the_contract_and_is_all_messages(game):
    rng = Random(2)
    for _ in range(3):
        game = game.play(random_move(game, rng))
    hint = coach.hint(game.view(game.turn))
    assert hint.line[0] == hint.move
    assert len(hint.steps) == 3
    play(game, *hint.line)
    while not game.outcome and len(game.history) < 12:
        game = game.play(random_move(game, rng))
    review = coach.review((game if game.outcome else game.play("resign")).view(None))
    assert review.moments
    for data, kind in ((hint.to_json(), HintData), (review.to_json(), ReviewData)):
        assert TypeAdapter(kind).validate_python(data, strict=True) == data
        assert all(isinstance(text, Message) and "{" not in text for text in spoken(data) if text)


def test_where_a_line_loses_the_coach_avoids_it_and_names_no_tactic():
    game = play(begin(Misere(**SMALL)), *"112233")
    hint = coach.hint(game.view(0))
    assert hint.move != "4"
    assert (hint.values["4"].verdict, hint.theme) == ("loss", None)
    assert (
        coach.review(game.play("4").view(0))
        .grades[-1]
        .comment.endswith("This loses the game at once.")
    )


def test_importing_the_coach_loads_no_kernel():
    code = "import sys, sinkdrop.coach.battleship.reviews, sinkdrop.coach.connect4.reviews\n"
    code += "assert not {'numba', 'numpy'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
