"""Checks of a puzzle by something other than what made it. The benchmark runs them on all."""

from sinkdrop.engines.battleship.counter import MOST_ROOM, count
from sinkdrop.engines.battleship.position import known_of, position_after
from sinkdrop.games.battleship.grid import INDEX
from tests.engines.connect4_positions import sign, true_scores

FATES = {-1: "loss", 0: "draw", 1: "slower"}


def by_bitbully(puzzle):
    """Every move that is asked for, and what every wrong one comes to."""
    scores = true_scores("".join(puzzle.moves))
    best = scores.pop(puzzle.solution[0])
    assert sign(best) > max(map(sign, scores.values())), puzzle
    assert best > 0 if puzzle.goal == "win" else max(scores.values()) < 0, puzzle
    if puzzle.goal == "win":
        last = len(puzzle.moves) + len(puzzle.solution)
        assert best == 22 - (last + 1) // 2, puzzle
    for step, wrong in enumerate(puzzle.wrong):
        scores = true_scores("".join(puzzle.at(step).moves))
        worse = {move: FATES[sign(score)] for move, score in scores.items() if score < best}
        assert {move: each.fate for move, each in wrong.items()} == worse, puzzle


def by_trying_everything(puzzle):
    """Power Chips, through the rules themselves."""

    def wins(game):
        if game.outcome:
            return game.outcome.winner == puzzle.seat
        results = (wins(game.play(move)) for move in game.legal_moves())
        return any(results) if game.turn == puzzle.seat else all(results)

    for step, wrong in enumerate(puzzle.wrong):
        game = puzzle.at(step)
        assert [move for move in game.legal_moves() if not wins(game.play(move))] == list(wrong)
    assert set(puzzle.game.legal_moves()) - set(puzzle.wrong[0]) == {puzzle.solution[0]}, puzzle


def by_counting_fleets(puzzle):
    """Battleship, from the player's view, with the exact counter."""
    view = puzzle.game.view(puzzle.seat)
    known = known_of(view.rules, view.target)
    counted = count(position_after(view.rules, known), MOST_ROOM)
    certain = [move for move in view.legal_moves if counted.chances[INDEX[move]] > 1 - 1e-9]
    assert (counted.exact, certain) == (True, list(puzzle.solution)), puzzle


PROOFS = {
    "connect4": by_bitbully,
    "power-chips": by_trying_everything,
    "battleship": by_counting_fleets,
}
