import json
import re
from dataclasses import asdict, replace
from random import Random

import pytest

import sinkdrop
from sinkdrop import coach
from sinkdrop.coach.connect4.judges import judge_for
from sinkdrop.coach.connect4.reasons import judgement, reason_for
from tests.playing import connect4, play


def chips(deal, *moves):
    return play(sinkdrop.new_game("power-chips", deal=deal), *moves)


def hint(game):
    return coach.hint(game.view(game.turn))


@pytest.mark.parametrize(
    ("game", "moves", "reason"),
    [
        (connect4("172737", columns=8), {"4"}, "This wins the game!"),
        (connect4("2242434", columns=8), {"4"}, "This stops them from lining up four."),
        (connect4("4455", columns=8), {"3", "6"}, "two ways to win"),
        (chips("plain " * 5, *"172736"), {"4"}, "scores 4 points and then vanishes."),
        (chips("plain " * 4, *"17273"), {"4"}, "This stops them from scoring 4 points."),
    ],
)
def test_a_hint_gives_the_plain_reason(game, moves, reason):
    found = hint(game)
    assert found.move in moves
    assert reason in found.reason
    assert list(found.values) == game.legal_moves()


def test_an_opening_hint_is_an_estimate():
    found = hint(sinkdrop.new_game("power-chips", seed=1))
    assert not found.exact
    assert {value.verdict for value in found.values.values()} <= {"good", "fair", "poor"}
    assert found.values[found.move].verdict == "good"


def test_a_hint_is_exact_once_every_move_is_proven():
    found = hint(chips("plain " * 4, *"172736"))
    assert found.exact
    assert {move: value.verdict for move, value in found.values.items()} == {
        move: "win" if move == "4" else "draw" for move in "1234567"
    }


def test_labels_count_the_winners_moves():
    assert hint(connect4("172737", columns=8)).values["4"].label == "wins now"
    assert hint(connect4("4455", columns=8)).values["3"].label == "wins in 2"
    assert hint(connect4("2242434", columns=8)).values["1"].label == "loses in 1"


def test_a_review_finds_the_move_that_lost():
    review = coach.review(connect4("4455362", columns=8).view(None))
    (lost,) = [grade for grade in review.grades if grade.lost_it]
    assert (lost.ply, lost.seat, lost.verdict, lost.standing) == (3, 1, "blunder", 1)
    assert [grade.verdict for grade in review.grades[4:]] == ["best"] * 3
    assert review.summaries[1].endswith("Move 4 lost the game.")
    assert not review.exact
    assert json.dumps(asdict(review))


def test_a_review_of_a_short_deal_is_exact_and_names_a_missed_win():
    review = coach.review(chips("plain " * 4, *"17273655").view(0))
    assert review.exact
    assert (review.grades[6].verdict, review.grades[6].best) == ("blunder", "4")


@pytest.mark.parametrize("moves", [[], ["4"]])
def test_a_resignation_is_not_graded(moves):
    review = coach.review(connect4([*moves, "resign"], popout=True).view(0))
    assert [grade.move for grade in review.grades] == moves
    assert review.summaries[1] == "Made no moves."


def test_a_heavy_loss_on_points_shows_its_costliest_moves_with_chips_in_words():
    game, bots = sinkdrop.new_game("power-chips", seed=3), [sinkdrop.bot("hard", 1), Random(1)]
    while len(game.moves) < 40:
        view = game.view(game.turn)
        game = game.play(bots[1].choice(view.legal_moves) if game.turn else bots[0].choose(view))
    review = coach.review(game.play("resign", 1).view(1))
    assert game.scores[0] > game.scores[1] + 4
    assert sum(moment.kind != "good-move" for moment in review.moments) == 2
    for grade in review.grades:
        assert " chip in column " in grade.heading
        bare = r"(?<!chip in )(?<!line up )(?<!diagonal from )column \d|anvil \d"
        assert not re.search(bare, grade.comment, re.IGNORECASE)


def test_a_power_chip_that_does_nothing_is_named():
    game = chips("anvil" + " plain" * 19, "4", "4")
    why = judgement(game, "anvil 1", judge_for(game.rules)).why
    assert why.sentence == "This wastes an anvil chip: it hits none of their chips."


def test_a_small_slip_on_an_estimate_is_not_said_to_have_lost_the_game():
    game = play(sinkdrop.new_game("power-chips", seed=3), "paint 2", "lock 4", "resign")
    first, _ = coach.review(game.view(0)).grades
    assert (first.verdict, first.lost_it) == ("weak", False)


def test_on_a_wide_board_the_comparison_tells_the_columns_apart():
    found = hint(connect4("", columns=10, rows=10))
    assert found.comparison
    assert found.values[found.move].label == "looks strong"
    assert found.values["1"].label == found.values["10"].label == "looks fine"


def test_a_sound_move_in_power_chips_is_not_said_to_waste_its_chip_and_gets_no_filler():
    game = chips("paint" + " plain" * 19, "4")
    judge = judge_for(game.rules, nodes=3_000)
    idle = [judgement(game, f"paint {column}", judge) for column in "123567"]
    assert all(("wastes" in each.why.sentence) != each.verdict.sound for each in idle)
    assert any("wastes" in each.why.sentence for each in idle)
    assert not any("for later" in each.why.sentence for each in idle)


BOTTOM_FOUR = (0, 0), (1, 0), (2, 0), (3, 0)


def test_a_review_shows_where_a_line_vanished():
    game = chips("plain " * 4, *"172736")
    mark, tick = judgement(game, "4", judge_for(game.rules)).why.marks
    assert (mark.kind, mark.slots, tick.slots) == ("area", BOTTOM_FOUR, ((3, 0),))


def test_a_score_that_waits_for_a_lock_says_so():
    game = chips("plain plain plain lock" + " plain" * 9, *"47474", "lock 3")
    game = replace(game, state=game.state._replace(locked=3))
    assert reason_for(game, ["1"]).sentence == (
        "Next turn the lock is gone, and a plain chip in column 4 could score 4 points."
    )


def test_a_block_with_a_power_says_and_shows_what_it_strikes():
    game = chips("plain plain bomb" + " plain" * 9, *"1727", "3")
    why = reason_for(game, ["bomb 1"])
    assert why.sentence.startswith("This blows up the chips around it, and stops them")
    line, area = why.marks[:2]
    assert (line.slots, area.kind) == (BOTTOM_FOUR, "area")
    assert {(0, 0), (1, 0)} < set(area.slots)


def test_a_line_that_a_power_gets_ready_is_shaded_where_it_will_be():
    game = chips("plain plain paint" + " plain" * 9, *"1327")
    marks = reason_for(game, ["paint 3"]).marks
    assert (marks[0].kind, marks[0].slots) == ("area", BOTTOM_FOUR)
