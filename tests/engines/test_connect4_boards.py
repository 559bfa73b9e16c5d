"""The solver on boards other than the standard one."""

from functools import cache
from random import Random

import pytest

from sinkdrop import IllegalMove, InvalidMove, InvalidOption, Solver, bot, dumps
from sinkdrop.engines.connect4 import Position, Searcher, TranspositionTable
from sinkdrop.engines.solvable import BOARDS, Board
from sinkdrop.games.connect4.solved import RESULTS
from tests.engines.connect4_positions import game_after, sign

SETS = ["6x5", "8x4", "7x5", "6x6", "8x5", "6x7", "8x6", "7x7", "8x7"]


def quiet_moves(board, free, rng):
    """Random moves, none of which makes four, until so many slots are free."""
    while True:
        position, moves = Position(board=board), ""
        while columns := [c for c in position.columns() if not position.wins(c)]:
            calm = [c for c in columns if not any(map(position.play(c).wins, columns))]
            column = rng.choice(calm or columns)
            position, moves = position.play(column), moves + str(column + 1)
            if len(moves) == board.size - free:
                return moves


def by_the_rules(board, moves):
    """Each move's score, from playing every continuation by the game's own rules."""
    game = game_after(moves, **board._asdict())

    @cache
    def scores(chips, turn):
        state, found = game.rules.start()._replace(chips=chips, turn=turn), {}
        for move in game.rules.legal_moves(state):
            after, _, outcome = game.rules.play(state, turn, move)
            if not outcome:
                found[move] = -max(scores(after.chips, after.turn).values())
            else:
                free = board.size - after.filled.bit_count()
                found[move] = 0 if outcome.winner is None else 1 + free // 2
        return found

    return scores(game.state.chips, game.turn)


@pytest.mark.parametrize("board", BOARDS, ids=str)
def test_endings_agree_with_the_rules(board):
    solver, rng = Solver(book=False, **board._asdict()), Random(0)
    for free in (8, 9, 10, 11):
        moves = quiet_moves(board, free, rng)
        assert solver.scores(moves) == by_the_rules(board, moves), moves


@pytest.mark.parametrize("name", SETS)
def test_reference_scores(shared_data, name):
    lines = (shared_data / "connect4" / "other-boards" / f"{name}.txt").read_text().splitlines()
    expected = {moves: int(score) for moves, score in map(str.split, lines[:12])}
    solver = Solver(book=False, columns=int(name[0]), rows=int(name[2]))
    assert {moves: solver.solve(moves) for moves in expected} == expected


@pytest.mark.parametrize("board", [board for board in BOARDS if board.booked], ids=str)
def test_each_empty_board_promptly_gives_its_published_result(board):
    searcher = Searcher(TranspositionTable(18), board)
    searcher.budget = 1_000_000
    assert sign(searcher.score(Position(board=board))) == RESULTS[board]


@pytest.mark.parametrize("board", [Board(5, 4), Board(6, 5), Board(8, 4), Board(8, 7)], ids=str)
def test_master_keeps_the_result(board):
    solver, rng = Solver(**board._asdict()), Random(1)
    for free in range(14, 20):
        moves = quiet_moves(board, free, rng)
        game, scores = game_after(moves, **board._asdict()), solver.scores(moves)
        made = scores[bot("master", 0).choose(game.view(game.turn))]
        assert sign(made) == sign(max(scores.values())), moves


def test_master_still_moves_where_the_solver_cannot_finish():
    view = game_after("45", columns=8, rows=7).view(0)
    assert bot("master", 0).choose(view) in view.legal_moves


def test_a_budget_leaves_out_the_columns_that_it_did_not_solve():
    board = Board(8, 7)
    searcher = Searcher(TranspositionTable(16), board)
    assert searcher.scores_within(Position.parse("45", board), 1000) == {}
    assert searcher.scores_within(Position.parse("182838", board), 1000)[3] == 25


@pytest.mark.parametrize("text", ["8 8 1", "hha", "h1 h2 a1", "881 3"])
def test_the_eighth_column_has_every_spelling(text):
    assert Position.parse(text, Board(8, 4)) == Position.parse("881", Board(8, 4))


@pytest.mark.parametrize(
    ("text", "error", "words"),
    [
        ("17", InvalidMove, "Move 2 .* 6 columns"),
        ("111111", IllegalMove, "Move 6 .* full"),
        ("1212121", IllegalMove, "Move 7 wins"),
        ("b," * 42, InvalidMove, "6 by 5"),
        (dumps(game_after("44")), InvalidMove, "6 by 5"),
    ],
    ids=range(5),
)
def test_a_position_of_another_board_is_refused(text, error, words):
    with pytest.raises(error, match=words):
        Position.parse(text, Board(6, 5))


def test_a_record_of_the_same_board_is_read():
    record = dumps(game_after("44", columns=6, rows=5))
    assert Position.parse(record, Board(6, 5)) == Position.parse("44", Board(6, 5))


@pytest.mark.parametrize("size", [{"columns": 9}, {"columns": 3}, {"rows": 8}, {"rows": "5"}])
def test_a_board_that_it_does_not_know_is_refused(size):
    with pytest.raises(InvalidOption, match=f"{next(iter(size))} is from 4 to"):
        Solver(**size)
