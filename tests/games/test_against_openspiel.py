"""OpenSpiel referees the same random games, move by move."""

from random import Random

import pyspiel
import pytest

import sinkdrop
from sinkdrop.games.battleship.grid import INDEX
from tests.playing import random_move


def winner_of(state):
    first, second = state.returns()
    return None if first == second else int(second > first)


@pytest.mark.parametrize(("columns", "rows", "connect"), [(7, 6, 4), (5, 4, 3), (9, 7, 5)])
def test_connect4(columns, rows, connect):
    peer = pyspiel.load_game(
        "connect_four", {"columns": columns, "rows": rows, "x_in_row": connect}
    )
    rng = Random(1)
    for _ in range(300):
        game = sinkdrop.new_game("connect4", columns=columns, rows=rows, connect=connect)
        state = peer.new_initial_state()
        while not game.outcome:
            assert game.turn == state.current_player()
            assert [int(move) - 1 for move in game.legal_moves()] == state.legal_actions()
            game = game.play(random_move(game, rng))
            state.apply_action(int(game.moves[-1]) - 1)
        assert state.is_terminal()
        assert game.outcome.winner == winner_of(state)


@pytest.mark.parametrize("fleet", ["classic", "mobile"])
def test_battleship(fleet):
    settings = {"ship_sizes": "[5;4;3;3;2]", "ship_values": "[1;1;1;1;1]", "num_shots": 100}
    sizes = {"board_width": 10, "board_height": 10, "allow_repeated_shots": False}
    peer, rng = pyspiel.load_game("battleship", settings | sizes), Random(2)
    for _ in range(15):
        game, state = sinkdrop.new_game("battleship", fleet=fleet), peer.new_initial_state()
        for _ in range(2):
            game = game.play(random_move(game, rng))
        for pair in zip(game.view(0).own.ships, game.view(1).own.ships, strict=True):
            for ship in pair:
                bow, second = (INDEX[square] for square in ship.squares[:2])
                action = bow + (100 if second == bow + 1 else 200)
                assert action in state.legal_actions()
                state.apply_action(action)
        while not game.outcome:
            seat = game.turn
            assert seat == state.current_player()
            assert [INDEX[move] for move in game.legal_moves()] == state.legal_actions()
            game = game.play(random_move(game, rng))
            state.apply_action(INDEX[game.moves[-1]])
            answer = {"W": "miss", "H": "hit", "S": "sunk"}[
                state.information_state_string(seat)[-1]
            ]
            assert game.events[0].kind == answer
        assert state.is_terminal()
        assert game.outcome.winner == winner_of(state)
