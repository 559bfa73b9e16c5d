"""OpenSpiel referees the same random games, move by move."""

from random import Random

import pyspiel
import pytest

import sinkdrop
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


@pytest.mark.parametrize(
    ("rows", "columns", "fleet"),
    [(10, 10, "classic"), (10, 10, "mobile"), (6, 6, "4,3,2"), (5, 9, "5,3,3,2"), (8, 5, "3,2")],
)
def test_battleship(rows, columns, fleet):
    start = sinkdrop.new_game("battleship", rows=rows, columns=columns, fleet=fleet)
    lengths, area = [str(ship.length) for ship in start.rules.ships], rows * columns
    settings = {
        "ship_sizes": f"[{';'.join(lengths)}]",
        "ship_values": f"[{';'.join('1' * len(lengths))}]",
        "num_shots": area,
    }
    sizes = {"board_width": columns, "board_height": rows, "allow_repeated_shots": False}
    peer, rng = pyspiel.load_game("battleship", settings | sizes), Random(2)
    index = {name: at for at, name in enumerate(start.rules.sea.names)}
    for _ in range(10):
        game, state = start, peer.new_initial_state()
        for _ in range(2):
            game = game.play(random_move(game, rng))
        for pair in zip(game.view(0).own.ships, game.view(1).own.ships, strict=True):
            for ship in pair:
                bow, second = (index[square] for square in ship.squares[:2])
                action = bow + area * (1 if second == bow + 1 else 2)
                assert action in state.legal_actions()
                state.apply_action(action)
        while not game.outcome:
            seat = game.turn
            assert seat == state.current_player()
            assert [index[move] for move in game.legal_moves()] == state.legal_actions()
            game = game.play(random_move(game, rng))
            state.apply_action(index[game.moves[-1]])
            answer = {"W": "miss", "H": "hit", "S": "sunk"}[
                state.information_state_string(seat)[-1]
            ]
            assert game.events[0].kind == answer
        assert state.is_terminal()
        assert game.outcome.winner == winner_of(state)
