import pytest

from sinkdrop import coach
from sinkdrop.coach.connect4.judges import judge_for
from sinkdrop.coach.connect4.reasons import judgement
from sinkdrop.games import InvalidOption
from sinkdrop.puzzles.making import from_mistakes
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


@pytest.mark.parametrize(
    ("moves", "wrong", "theme", "line"),
    [
        ("17273", "6", "block", "4"),
        ("445", "5", "open-three", "326"),
    ],
)
def test_a_mistake_gets_its_reason_and_the_line_that_punishes_it(moves, wrong, theme, line):
    game = game_after(moves)
    why = judgement(game, wrong, judge_for(game.rules)).why
    assert (why.theme, "".join(why.line)) == (theme, line)


def test_with_two_threats_against_it_a_hint_blocks_one():
    hint = hint_after("33445")
    assert hint.move in ("2", "6")
    assert "blocks one" in hint.reason


def test_a_hint_gives_the_move_away_only_at_its_last_step():
    hint = hint_after("2242434")
    what, where, move = hint.steps
    assert not what.marks
    assert [mark.kind for mark in where.marks] == ["area", "clue"]
    assert len({column for column, _ in where.marks[0].slots} & {1, 2, 3, 4, 5}) == 3
    assert where.marks[1].slots == ((3, 0), (3, 1), (3, 2))
    assert (move.text, move.marks) == (f"Try column 4. {hint.reason}", hint.marks)


def test_a_review_has_the_viewers_moments_and_ends_on_a_good_move():
    for moves, seat in (("1474447575", 0), ("4141441155", 1)):
        game = game_after(moves).play("resign", 0)
        moments = coach.review(game.view(seat)).moments
        assert {moment.seat for moment in moments} == {seat}
        assert 2 <= len(moments) <= 3
        assert moments[-1].kind == "good-move"
        for moment in moments:
            assert (game.moves[moment.ply] in moment.answers) == (moment.kind == "good-move")
            assert list(moment.replies) == list("1234567")
            wrong = [why for move, why in moment.replies.items() if move not in moment.answers]
            assert not any("Playing" in why.sentence for why in wrong)
            assert not any(mark.kind == "move" for why in wrong for mark in why.marks)


def test_a_review_opens_on_a_mistake_that_a_child_could_find():
    """The opening in column 1 loses, but only a solver knows why."""
    moments = coach.review(game_after("14147464").view(0)).moments
    assert [(each.place, each.kind) for each in moments] == [
        ("move 7", "hold-out"),
        ("move 1", "turning-point"),
    ]


def test_a_game_that_was_lost_from_the_start_says_so_and_where_to_hold_out():
    game = game_after("4141414")
    review = coach.review(game.view(1))
    held = [moment for moment in review.moments if moment.kind == "hold-out"]
    assert not any(grade.lost_it for grade in review.grades)
    assert "lost from the start" in review.summaries[1]
    assert "lost from the start" not in review.summaries[0]
    assert "hold out was at move 6." in review.summaries[1]
    assert "lost from the start" in held[0].task
    assert (held[0].ply, held[0].answers) == (5, ["4"])


@pytest.mark.parametrize(("moves", "blamed"), [("44551", []), ("44553", [3])])
def test_a_mistake_that_went_unpunished_did_not_lose_a_game_that_was_resigned(moves, blamed):
    review = coach.review(game_after(moves).play("resign").view(1))
    assert [grade.ply for grade in review.grades if grade.lost_it] == blamed


def reviewed(moves, **asked):
    game = game_after(moves)
    return coach.review((game if game.outcome else game.play("resign")).view(0), **asked)


def test_a_move_that_loses_at_once_is_not_praised_even_in_a_lost_game():
    grade = reviewed("54356355535422").grades[12]
    assert (grade.verdict, grade.theme) == ("weak", "block")
    assert grade.comment.startswith("The other side could win already, but now it is quicker.")


def test_a_win_turned_into_a_draw_is_a_big_mistake_and_a_good_move_is_not_blamed():
    review = reviewed("444446666642222226755513331133317775557711")
    tenth, eleventh = review.grades[9:11]
    assert eleventh.verdict == "blunder"
    assert eleventh.comment.startswith("A perfect player could have won in 14 moves, but now")
    assert "No big mistakes" not in review.summaries[0]
    assert tenth.verdict.sound != ("trap" in tenth.comment or "quicker" in tenth.comment)


def test_a_win_on_move_41_is_no_trap():
    hint = hint_after("444444")
    assert len(hint.line) == 35
    assert hint.theme != "trap"
    assert "trap" not in hint.reason


@pytest.mark.parametrize("moves", ["", "4", "44", "41", "1", "4453", "32"])
def test_a_first_move_gets_an_idea_on_the_board(moves):
    hint = hint_after(moves)
    assert hint.theme
    assert len(hint.marks) > 1


@pytest.mark.parametrize(
    ("moves", "wrong", "theme", "words"),
    [
        ("645645444", "4", "winning-line", "column 5 and later finish the line along row 3"),
        ("54254363", "6", "winning-line", "first would have won later, with the diagonal"),
        ("444643443323", "6", "blocked-line", "from column 2 to 5 could have won the game. Now"),
        ("443244446563333366", "5", "wasted-threat", "simply block in column 5"),
        ("444244462515", "5", "lower-threat", "the lower one comes first"),
        ("476555", "5", "odd-even", "column 4. Then the other side wins right on top, on row 4."),
        ("", "1", "centre", "A chip in column 4 would have had more room"),
    ],
)
def test_a_mistake_that_is_punished_much_later_has_a_reason(moves, wrong, theme, words):
    game = game_after(moves)
    said = judgement(game, wrong, judge_for(game.rules))
    assert (said.verdict, said.why.theme) == ("blunder", theme)
    assert words in said.why.sentence


def test_a_chip_with_less_room_is_shown_the_room_that_it_passed_up():
    game = game_after("")
    room, tick = judgement(game, "5", judge_for(game.rules)).why.marks
    assert (room.kind, tick.slots) == ("area", ((3, 0),))
    assert {(column, 0) for column in range(7)} < set(room.slots)


def test_the_moves_of_a_set_up_position_are_nobodys():
    pasted = "4141472457"
    game = game_after(pasted)
    game = game.play(coach.hint(game.view(0)).move)
    assert game.outcome.winner == 0
    assert any(not grade.verdict.sound for grade in coach.review(game.view(0)).grades)
    review = coach.review(game.view(0), opening=len(pasted))
    assert [(grade.ply, grade.verdict) for grade in review.grades] == [(10, "best")]
    assert review.summaries == ("Best moves: 1 of 1. No big mistakes.", "Made no moves.")
    assert [moment.kind for moment in review.moments] == ["good-move"]
    assert from_mistakes(game.view(0))
    assert not from_mistakes(game.view(0), opening=len(pasted))


def test_a_win_that_only_a_solver_sees_is_said_to_be_so():
    first, late = reviewed("3").grades[0], reviewed("1727376").grades[6]
    assert first.comment.startswith("A perfect player could have won in 21 moves, but now")
    assert late.comment.startswith("There was a way to win, but now")


@pytest.mark.parametrize("opening", [-1, 9])
def test_an_opening_that_the_game_does_not_have_is_refused(opening):
    with pytest.raises(InvalidOption, match="from 0 to 7 moves"):
        reviewed("1122334", opening=opening)
