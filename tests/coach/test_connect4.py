import pytest

from sinkdrop import coach
from tests.engines.connect4_positions import game_after, random_positions, true_scores


def hint_after(moves, **options):
    game = game_after(moves, **options)
    return coach.hint(game.view(game.turn))


@pytest.mark.parametrize(
    ("moves", "move", "words"),
    [("172737", "4", "wins the game"), ("2242434", "4", "stops them"), ("4455", "3", "two ways")],
)
def test_a_hint_gives_a_plain_reason(moves, move, words):
    hint = hint_after(moves)
    assert hint.move == move
    assert words in hint.reason
    assert hint.exact


@pytest.mark.parametrize("first", [0, 1])
def test_labels_count_the_winners_moves(first):
    labels = [value.label for value in hint_after("", first=first).values.values()]
    assert labels[:4] == ["loses in 20", "loses in 21", "draws", "wins in 21"]
    assert hint_after("172737", first=first).values["4"].label == "wins now"
    assert hint_after("4455", first=first).values["3"].label == "wins in 2"
    assert hint_after("2242434", first=first).values["1"].label == "loses in 1"


def test_values_are_exact_and_leave_out_full_columns():
    for moves in random_positions(20, range(22, 38)):
        values = hint_after(moves).values
        assert {move: value.score for move, value in values.items()} == true_scores(moves)


@pytest.mark.parametrize("first", [0, 1])
def test_a_review_marks_the_move_that_lost(first):
    review = coach.review(game_after("1122334", first=first).view(0))
    [lost_it] = [grade for grade in review.grades if grade.lost_it]
    scores = true_scores("1122334"[: lost_it.ply])
    assert lost_it.seat == 1 - first
    assert scores[lost_it.move] < 0 <= scores[lost_it.best]
    assert review.grades[-1].standing == (-1 if first else 1)
    assert review.exact


def test_a_resigned_game_is_reviewed_up_to_the_resignation():
    review = coach.review(game_after(["4", "4", "1", "resign"]).view(None))
    assert [grade.verdict for grade in review.grades] == ["best", "best", "blunder"]
