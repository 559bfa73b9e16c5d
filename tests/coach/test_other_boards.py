"""The coach on the solver's other boards."""

from functools import cache
from random import Random

import pytest

import sinkdrop
from sinkdrop import coach
from sinkdrop.coach.connect4 import judges
from sinkdrop.coach.connect4.ideas import suits
from sinkdrop.engines.solvable import BOARDS
from sinkdrop.games.connect4.solved import RESULTS, perfect_play
from tests.coach.test_claims import check_all, positions
from tests.playing import play

_SIGNS = {"loss": -1, "draw": 0, "win": 1}


def new_game(columns, rows, **options):
    return sinkdrop.new_game("connect4", columns=columns, rows=rows, **options)


def results_by_the_rules(game):
    """For each move, 1 if it wins, 0 if it draws and -1 if it loses, by trying every line."""

    def result(state, move):
        after, _, outcome = game.rules.play(state, state.turn, move)
        return int(outcome.winner is not None) if outcome else -best(after)

    @cache
    def best(state):
        return max(result(state, move) for move in game.rules.legal_moves(state))

    return {move: result(game.state, move) for move in game.legal_moves()}


@pytest.mark.parametrize(("columns", "rows"), [(4, 5), (5, 4), (6, 5), (5, 7), (8, 4), (6, 6)])
def test_a_hint_is_exact_and_agrees_with_the_rules(columns, rows):
    late = list(positions("connect4", {"columns": columns, "rows": rows}, 8, 1, columns * rows - 9))
    assert late
    for game in late[::3]:
        hint = coach.hint(game.view(game.turn))
        said = {move: _SIGNS[value.verdict] for move, value in hint.values.items()}
        assert (hint.exact, said) == (True, results_by_the_rules(game))


@pytest.mark.parametrize(("columns", "rows"), [(5, 4), (6, 6), (8, 4), (6, 5), (7, 5), (5, 7)])
def test_every_claim_holds_and_parity_needs_an_even_number_of_rows(columns, rows):
    size = {"columns": columns, "rows": rows}
    themes = check_all("connect4", size, games=2, skipped=max(columns * rows - 22, 0), every=2)
    assert len(themes) > 4
    assert ("odd-even" in themes) == (rows % 2 == 0)


@pytest.mark.parametrize("first", [0, 1])
def test_a_slot_suits_the_seat_that_gets_it_when_its_column_fills_last(first):
    claimed = 0
    for columns, rows in BOARDS:
        game = new_game(columns, rows, first=first)
        for row in range(rows):
            gets_it = (first + (columns - 1) * rows + row) % 2
            assert not suits(game, 1 - gets_it, (0, row))
            claimed += suits(game, gets_it, (0, row))
    assert claimed == 5 * (4 + 6)


def test_a_large_board_is_estimated_early_and_solved_late(monkeypatch):
    monkeypatch.setattr(judges, "SOLVER_NODES", 20_000)
    late, *_, early = positions("connect4", {"columns": 8, "rows": 7}, 1, 3, 2)
    assert coach.hint(late.view(late.turn)).exact
    guess = coach.hint(early.view(early.turn))
    assert (guess.exact, "(An estimate.)" in guess.comparison.text) == (False, True)
    ended, played = late.play("resign").view(0), len(late.moves)
    assert coach.review(ended, opening=played - 3).exact
    assert not coach.review(play(early, "4", "resign").view(0)).exact


def test_a_review_on_a_small_board_is_exact_from_the_first_move():
    game, rng = new_game(5, 4, first=1), Random(2)
    while not game.outcome:
        game = game.play(rng.choice(game.legal_moves()))
    assert coach.review(game.view(0)).exact


@pytest.mark.parametrize("board", [each for each in BOARDS if each.size <= 24], ids=str)
def test_who_is_said_to_win_a_board_does(board):
    score = sinkdrop.Solver(columns=board.columns, rows=board.rows).solve("")
    assert RESULTS[board] == (score > 0) - (score < 0)
    words = {0: "a draw", -1: "second wins"}[RESULTS[board]]
    assert words in perfect_play(new_game(*board, first=1).rules)
    assert not perfect_play(new_game(*board, popout=True).rules)
    assert not perfect_play(new_game(*board, connect=3).rules)
