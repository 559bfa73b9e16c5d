"""Alpha-beta search of a Connect 4 game through its own rules.

Only the guess at the end of a line supposes anything about the game. Moves, turns and results all
come from the rules, so whatever is proven here is true under any house rule.
"""

from itertools import count

from sinkdrop.engines.estimate import ALWAYS_FINISHED, POINT, UNBOUNDED, WIN, Estimate, decisive
from sinkdrop.games.connect4.frame import Connect4State, Frame
from sinkdrop.games.connect4.rules import Connect4

_OPEN_LINE = 2


class _OutOfNodes(Exception):
    """The search has spent its budget."""


def analyse(
    rules: Connect4, board: Connect4State, nodes: int, margin: int | None = None
) -> dict[str, Estimate]:
    """Each legal move's estimate, best first; with a `margin`, only those that near the best."""
    search = _Search(rules, for_points=any(board.unplayed))
    moves, estimates = rules.legal_moves(board), dict[str, Estimate]()
    for depth in count(1):
        search.budget = nodes if depth > ALWAYS_FINISHED else UNBOUNDED
        try:
            estimates = search.one_pass(board, moves, depth, margin)
        except _OutOfNodes:
            break
        # A win on points may yet be won by more; a win by a line cannot change.
        settled = not search.for_points and all(decisive(each.worth) for each in estimates.values())
        if settled or not search.guesses:
            break
        moves = list(dict.fromkeys([*estimates, *moves]))
    return estimates


def promise(frame: Frame, board: Connect4State, seat: int) -> int:
    """A guess at how a seat stands: its lead in points, and then in lines begun and still open."""
    own, other = board.chips[seat], board.chips[1 - seat]
    lines = _open_lines(frame, own, other) - _open_lines(frame, other, own)
    return POINT * (board.scores[seat] - board.scores[1 - seat]) + _OPEN_LINE * lines


def _open_lines(frame: Frame, own: int, other: int) -> int:
    """Each chip counts once for every line through it that the other seat has not spoiled."""
    room, tally = frame.everywhere & ~other, 0
    for step in (1, frame.stride - 1, frame.stride, frame.stride + 1):
        shifts, starts = range(0, step * frame.connect, step), room
        for shift in shifts:
            starts &= room >> shift
        for shift in shifts:
            tally += (starts & own >> shift).bit_count()
    return tally


class _Search:
    def __init__(self, rules: Connect4, *, for_points: bool) -> None:
        self.rules, self.for_points = rules, for_points
        self.nodes = self.budget = 0
        self.guesses = 0
        """How many lines of this pass stopped short of the game's end."""
        self._killers: dict[int, str] = {}

    def one_pass(
        self, board: Connect4State, moves: list[str], depth: int, margin: int | None
    ) -> dict[str, Estimate]:
        found, floor, self.guesses = {}, -UNBOUNDED, 0
        for move in moves:
            guesses = self.guesses
            worth = self._worth(board, move, 1, depth, floor, UNBOUNDED)
            found[move] = Estimate(worth, decisive(worth) or self.guesses == guesses)
            if margin is not None:
                floor = max(floor, worth - margin - 1)
        ranked = sorted(found, key=lambda move: -found[move].worth)
        return {move: found[move] for move in ranked if found[move].worth > floor}

    def _worth(
        self, board: Connect4State, move: str, ply: int, depth: int, floor: int, ceiling: int
    ) -> int:
        """A move's worth to its player if between the bounds, or else a bound on it."""
        self.nodes += 1
        if self.nodes > self.budget:
            raise _OutOfNodes
        seat = board.turn
        after, _, outcome = self.rules.play(board, seat, move)
        if outcome:
            if outcome.winner is None:
                return 0
            margin = abs(after.scores[0] - after.scores[1]) if self.for_points else 0
            return (WIN - ply + POINT * margin) * (1 if outcome.winner == seat else -1)
        if ply == depth:
            self.guesses += 1
            return promise(self.rules.frame, after, seat)
        if after.turn == seat:
            return self._best(after, ply + 1, depth, floor, ceiling)
        return -self._best(after, ply + 1, depth, -ceiling, -floor)

    def _best(self, board: Connect4State, ply: int, depth: int, floor: int, ceiling: int) -> int:
        best, killer = -UNBOUNDED, self._killers.get(ply)
        for move in sorted(self.rules.legal_moves(board), key=lambda move: move != killer):
            worth = self._worth(board, move, ply, depth, max(floor, best), ceiling)
            if worth > best:
                best, self._killers[ply] = worth, move
            if best >= ceiling:
                break
        return best
