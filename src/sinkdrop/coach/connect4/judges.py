"""What each move is worth, the best play after it, and its grade against the best move."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from math import inf, tanh
from typing import TYPE_CHECKING

from sinkdrop.coach.advice import Value
from sinkdrop.coach.connect4.tactics import central_first, for_points, played, rules_of, threatened
from sinkdrop.coach.terms import Prospect, Verdict
from sinkdrop.engines.estimate import POINT
from sinkdrop.engines.solvable import Board
from sinkdrop.engines.support import analyse, solver_board
from sinkdrop.games import Game
from sinkdrop.games.connect4.frame import Connect4State
from sinkdrop.games.rules import Rules
from sinkdrop.words import msg, plural

if TYPE_CHECKING:
    from sinkdrop.engines.connect4 import Position

NODES = 350_000
"""For one position that is estimated."""
SOLVER_NODES = 2_000_000
"""For one position on a board with no book."""
_TABLE_BITS = 21  # 32 MiB
_ALONG_A_LINE = 8
"""A guessed line's later moves get this many times fewer nodes."""
_GUESSES = (
    (Prospect.GOOD, msg("looks strong"), 0.25),
    (Prospect.FAIR, msg("looks fine"), 1.5),
    (Prospect.POOR, msg("looks weak"), inf),
)
"""How many points short of the best move each may be."""
_STANDS_OUT = 4
"""Where the moves lie close together, as on a wide board, only the top quarter look strong."""
_RESULTS = {Prospect.WIN: msg("wins"), Prospect.DRAW: msg("draws"), Prospect.LOSS: msg("loses")}


class Judge(ABC):
    """For one set of rules and one thread. It remembers what it has found."""

    def __init__(self) -> None:
        self._known: dict[Connect4State, dict[str, Value]] = {}

    def values(self, game: Game) -> dict[str, Value]:
        """By legal move. A guess's score is in points, or their like."""
        if game.state not in self._known:
            found = self._appraise(game)
            self._known[game.state] = {move: found[move] for move in game.legal_moves()}
        return self._known[game.state]

    def take_in(self, moves: Sequence[tuple[Game, str]]) -> None:
        """Appraise a game's moves, the last first, so that a table of positions builds up.

        A search may prove a win that the next one, with a budget of its own, does not see.
        """
        for game, _ in reversed(moves):
            self.values(game)
        for (before, move), (game, _) in pairwise(moves):
            if self.values(before)[move].verdict == Prospect.WIN and before.turn != game.turn:
                self._known[game.state] = {
                    reply: replace(value, verdict=Prospect.LOSS, label=_RESULTS[Prospect.LOSS])
                    if not value.verdict.proven
                    else value
                    for reply, value in self.values(game).items()
                }

    def pick(self, game: Game, liked: Sequence[str], *, proven: bool) -> str:
        """The first of the legal moves, in this order, that is as good as any."""
        if known := self._known.get(game.state):
            return max(liked, key=lambda move: known[move].score)
        return self._pick(game, liked, proven=proven)

    @abstractmethod
    def _appraise(self, game: Game) -> dict[str, Value]: ...

    @abstractmethod
    def _pick(self, game: Game, liked: Sequence[str], *, proven: bool) -> str: ...


def judge_for(rules: Rules, nodes: int = NODES) -> Judge:
    board = solver_board(rules)
    return _Solver(board, nodes) if board else _Estimator(nodes)


class _Estimator(Judge):
    def __init__(self, nodes: int) -> None:
        super().__init__()
        self._nodes = nodes

    def _appraise(self, game: Game) -> dict[str, Value]:
        estimates = analyse(rules_of(game), game.state, self._nodes)
        worths = [each.worth for each in estimates.values()]
        return {
            move: _proven(each.worth / POINT, None if for_points(game) else (each.plies + 1) // 2)
            if each.proven
            else _guessed(each.worth, max(worths), min(worths))
            for move, each in estimates.items()
        }

    def _pick(self, game: Game, liked: Sequence[str], *, proven: bool) -> str:
        nodes = self._nodes // (1 if proven else _ALONG_A_LINE)
        best = analyse(rules_of(game), game.state, nodes, margin=0)
        return next(move for move in liked if move in best)


class _Solver(_Estimator):
    """On a board with no book, it estimates wherever it cannot score every move promptly."""

    def __init__(self, board: Board, nodes: int) -> None:
        from sinkdrop.engines.connect4 import Searcher, TranspositionTable

        super().__init__(nodes)
        self._board = board
        self._searcher = Searcher(TranspositionTable(_TABLE_BITS), self._board)
        self._solved = [""] if self._board.booked else []
        """The moves of each position from which best play is within reach."""
        self._too_early = -1
        """A position with so few chips was out of reach, so no earlier one is tried."""

    def _appraise(self, game: Game) -> dict[str, Value]:
        moves, position = "".join(game.moves), self._position(game)
        if self._board.booked:
            scores = self._searcher.score_moves(position)
        else:
            nodes = SOLVER_NODES if position.ply >= self._too_early else 0
            scores = self._searcher.scores_within(position, nodes)
        if len(scores) < len(game.legal_moves()):
            self._too_early = max(self._too_early, position.ply)
            return super()._appraise(game)
        self._solved.append(moves)
        return {
            str(column + 1): _proven(score, position.moves_to_end(score))
            for column, score in scores.items()
        }

    def _pick(self, game: Game, liked: Sequence[str], *, proven: bool) -> str:
        if not "".join(game.moves).startswith(tuple(self._solved)):
            return super()._pick(game, liked, proven=proven)
        position = self._position(game)
        best = self._searcher.score(position)
        return next(
            move
            for move in liked
            if self._searcher.score_move(position, int(move) - 1, best - 1, best) == best
        )

    def _position(self, game: Game) -> "Position":
        from sinkdrop.engines.connect4 import Position

        return Position.parse("".join(game.moves), self._board)


def _proven(score: float, moves: int | None) -> Value:
    result = Prospect.WIN if score > 0 else Prospect.LOSS if score < 0 else Prospect.DRAW
    if moves is None or not score:
        return Value(result, _RESULTS[result], score)
    if score < 0:
        return Value(result, plural("loses in {count}", "loses in {count}", moves), score, moves)
    label = msg("wins now") if moves == 1 else plural("wins in {count}", "wins in {count}", moves)
    return Value(result, label, score, moves)


def _guessed(worth: int, best: int, worst: int) -> Value:
    near_the_top = _STANDS_OUT * (best - worth) <= best - worst
    return next(
        Value(prospect, label, worth / POINT)
        for prospect, label, allowed in _GUESSES[0 if near_the_top else 1 :]
        if best - worth <= allowed * POINT
    )


_GLIMPSE = 4
"""How many moves are shown of play that leads to no proven win."""
_LONGEST = 100


def best_move(game: Game, judge: Judge) -> str:
    values = judge.values(game)
    return max(_most_natural_first(game), key=lambda move: values[move].score)


def line_from(game: Game, move: str, judge: Judge) -> list[str]:
    """A legal move, and the best play after it."""
    proven = judge.values(game)[move].verdict in (Prospect.WIN, Prospect.LOSS)
    return continued(game, [move], judge, proven=proven)


def continued(game: Game, moves: list[str], judge: Judge, *, proven: bool) -> list[str]:
    """Some moves, and the best play after them: to the end if their result is proven."""
    line, game = list(moves), played(game, moves)
    while not game.outcome and len(line) <= (_LONGEST if proven else _GLIMPSE):
        line.append(judge.pick(game, _most_natural_first(game), proven=proven))
        game = game.play(line[-1])
    return line


def _most_natural_first(game: Game) -> list[str]:
    """Among equals a block comes first, since to ignore a threat looks broken even when lost."""
    threats = threatened(game)
    return sorted(central_first(game), key=lambda move: move not in threats)


_STANDINGS = {Prospect.WIN: 1.0, Prospect.DRAW: 0.0, Prospect.LOSS: -1.0}
_SLIPS = ((Verdict.BEST, 0.1), (Verdict.GOOD, 1.0), (Verdict.WEAK, 3.0))
"""How much of a guessed score a move may give away and still earn each verdict."""
_CLEAR_LEAD = 5.0
_A_RESULT = 10.0
"""What it costs, in points, to turn a win into a draw or a draw into a loss."""


def standing(value: Value) -> float:
    """From -1 to 1, for the seat that plays the move."""
    return _STANDINGS.get(value.verdict, 0.9 * tanh(value.score / _CLEAR_LEAD))


def spoils(made: Value, best: Value) -> bool:
    """Whether a move is proven to lead to a worse result than the best one does."""
    if made.verdict == Prospect.LOSS:
        return best.verdict != Prospect.LOSS
    return made.verdict == Prospect.DRAW and best.verdict == Prospect.WIN


def verdict_on(made: Value, best: Value) -> Verdict:
    if spoils(made, best):
        return Verdict.BLUNDER
    if made.verdict == best.verdict and made.verdict.proven:
        if made.score == best.score:
            return Verdict.BEST
        return Verdict.WEAK if _careless(made, best) else Verdict.GOOD
    if best.verdict == Prospect.WIN:
        return Verdict.WEAK if made.score >= 0 else Verdict.BLUNDER
    slip = best.score - made.score
    return next((verdict for verdict, allowed in _SLIPS if slip <= allowed), Verdict.BLUNDER)


def _careless(made: Value, best: Value) -> bool:
    """The result stands, but a win in one went by, or the loss comes at once or twice as soon."""
    if made.verdict == Prospect.WIN:
        return best.moves == 1
    return made.moves == 1 or bool(made.moves and best.moves and 2 * made.moves <= best.moves)


def cost(made: Value, best: Value) -> float:
    """About how many points a move gave away. Of two that spoil a result, the plainer is worse."""
    if made.verdict == best.verdict and made.moves and best.moves:
        return abs(best.moves - made.moves) / _A_RESULT
    if made.verdict == best.verdict or not (made.verdict.proven or best.verdict.proven):
        return best.score - made.score
    soonest = min((each.moves for each in (made, best) if each.moves), default=_A_RESULT)
    return _A_RESULT * (standing(best) - standing(made) + 2 / soonest)
