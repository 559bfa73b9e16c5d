"""Random Connect 4 positions, and BitBully's word on them."""

from functools import cache
from random import Random

import bitbully

from sinkdrop import new_game


def game_after(moves, **options):
    game = new_game("connect4", **options)
    for move in moves:
        game = game.play(move)
    return game


def random_positions(count, plies, seed=0):
    """Games in which nobody could have won yet, with a length drawn from `plies`."""
    rng, found = Random(seed), []
    while len(found) < count:
        board, moves, length = bitbully.Board(), "", rng.choice(plies)
        while len(moves) < length:
            quiet = [c for c in board.legal_moves() if not board.play_on_copy(c).can_win_next()]
            if not quiet:
                break
            column = rng.choice(quiet)
            board.play(column)
            moves += str(column + 1)
        else:
            found.append(moves)
    return found


@cache
def _oracle():
    return bitbully.BitBully()


def _board(moves):
    return bitbully.Board([int(move) - 1 for move in moves])


def true_score(moves):
    return _oracle().mtdf(_board(moves))


def true_scores(moves):
    scores = _oracle().score_all_moves(_board(moves))
    return {str(column + 1): score for column, score in scores.items()}


def sign(score):
    return (score > 0) - (score < 0)
