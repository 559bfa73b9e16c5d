import csv

import pytest

import sinkdrop
from sinkdrop.games.connect4.frame import Connect4State
from tests.playing import connect4, kinds, play

LINES = [
    [(column + step * right, row + step * up) for step in range(4)]
    for column in range(7)
    for row in range(6)
    for right, up in ((1, 0), (0, 1), (1, 1), (1, -1))
    if column + 3 * right < 7 and 0 <= row + 3 * up < 6
]


def test_each_of_the_69_lines_is_a_line_and_three_of_it_are_not():
    frame = connect4("").rules.frame
    assert len(LINES) == 69
    for line in LINES:
        bits = [frame.bit(*slot) for slot in line]
        assert frame.lined_up(sum(bits)) == sum(bits)
        assert not any(frame.lined_up(sum(bits) - bit) for bit in bits)


def test_a_line_made_with_the_last_chip_wins():
    assert connect4("211131416572345677654327654322345677654321").outcome == (1, "line")


def test_five_in_a_row_scores_five_and_all_light_up():
    game = connect4("112244553")
    assert (game.outcome.winner, game.scores) == (0, (5, 0))
    assert game.view(None).line == game.events[-1].slots == tuple((n, 0) for n in range(5))


def test_a_full_board_without_a_line_is_a_draw():
    assert connect4("1212212134344343", columns=4, rows=4, connect=4).outcome == (
        None,
        "full-board",
    )


def test_a_full_column_is_refused_and_costs_nothing():
    game = connect4("111111")
    with pytest.raises(sinkdrop.IllegalMove, match="full"):
        game.play("1")
    assert game.turn == 0
    assert game.play("2").turn == 1


def test_the_tenth_column_is_not_the_first():
    assert connect4(["10"], columns=10).view(0).board[9] == (0,)


def test_the_third_repetition_is_a_draw():
    cycle = ["1", "1", "pop 1", "pop 1"]
    game = connect4((cycle * 2)[:-1], popout=True)
    assert game.outcome is None
    assert game.play("pop 1").outcome == (None, "repetition")


def test_a_pop_takes_only_your_own_chip_and_the_column_falls():
    game = connect4("11", popout=True)
    popped = game.play("pop 1")
    assert (kinds(popped), popped.view(0).board[0]) == (["popped", "fell"], (1,))
    with pytest.raises(sinkdrop.IllegalMove, match="no chip of yours"):
        game.play("2").play("pop 1")
    with pytest.raises(sinkdrop.IllegalMove, match="PopOut"):
        connect4("11").play("pop 1")


def test_a_pop_that_lines_up_both_seats_loses():
    game = connect4("", popout=True, connect=3)
    rules, bit = game.rules, game.rules.frame.bit
    own = bit(0, 0) | bit(0, 2) | bit(1, 1) | bit(2, 1)
    other = bit(0, 1) | bit(1, 0) | bit(2, 0)
    board, _, outcome = rules.play(Connect4State((own, other), 0), 0, "pop 1")
    assert rules.frame.lined_up(board.chips[0])
    assert (outcome, board.scores) == ((1, "line"), (0, 3))


def test_a_full_popout_board_plays_on():
    game = play(connect4("", columns=4, rows=4, popout=True), *"1212212134344343")
    assert game.legal_moves() == ["pop 1", "pop 3"]


@pytest.mark.parametrize("typed", ["4", " 4 ", "04", "d", "D", "４", "drop 4"])
def test_a_column_as_people_type_it(typed):
    assert connect4([typed]).moves == ["4"]


@pytest.mark.parametrize("typed", ["", "0", "8", "-1", "4 4", "four", "anvil 4", "٤"])
def test_what_is_not_a_column(typed):
    with pytest.raises(sinkdrop.InvalidMove, match="column"):
        connect4([typed])


def test_the_count_of_positions_matches_the_published_one_through_ply_8(shared_data):
    with (shared_data / "connect4" / "positions_per_ply.csv").open() as table:
        published = list(csv.DictReader(table))
    rules = connect4("").rules
    playing = [rules.start()]
    for row in published[1:9]:
        steps = (rules.play(b, b.turn, move) for b in playing for move in rules.legal_moves(b))
        reached = {board: outcome for board, _, outcome in steps}
        playing = [board for board, outcome in reached.items() if not outcome]
        assert len(reached) == int(row["total_A212693"])
        assert len(reached) - len(playing) == int(row["terminal"])
