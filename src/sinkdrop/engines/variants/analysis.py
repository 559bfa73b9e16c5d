"""What each legal move is worth, from ever deeper searches within a budget of nodes."""

from collections import Counter

from sinkdrop.engines.estimate import Estimate, decisive
from sinkdrop.engines.variants.position import UNFINISHED, Position, play, position_of
from sinkdrop.engines.variants.search import DEEPEST, UNBOUNDED, Memory, key_of, memory_for, search
from sinkdrop.engines.variants.tables import RuleTables, kind_number, tables_for
from sinkdrop.games.connect4.frame import Board
from sinkdrop.games.connect4.rules import REPETITIONS, Connect4, parse_move

_ALWAYS_FINISHED = 2
"""Passes to this depth are made whatever the budget."""
_GROWTH = 2
"""A pass takes at least this many times the nodes of all before it, so a doomed one is skipped."""


def analyse(
    rules: Connect4, board: Board, nodes: int, margin: int | None = None
) -> dict[str, Estimate]:
    """Each legal move's estimate, best first.

    With a `margin`, only the moves that come within it of the best are given, which is quicker.
    """
    tables, memory = tables_for(rules), memory_for(nodes, _repeats(board))
    children, horizon = _children(rules, tables, board), _horizon(rules, board)
    worths: dict[str, int] = {}
    complete = False
    for depth in range(1, min(horizon, DEEPEST) + 1):
        left = int(memory.nodes[0])
        allowance = left if depth > _ALWAYS_FINISHED else UNBOUNDED
        if allowance < _GROWTH * (nodes - left):
            break
        # A win on points may yet be won by more; a win by a line cannot change.
        settled = {m: w for m, w in worths.items() if decisive(w) and not tables.for_points}
        if settled and len(settled) == len(worths):
            break
        memory.nodes[0] = allowance
        found = _one_pass(tables, memory, children, settled, depth, margin)
        if memory.nodes[0] < 0:
            break
        memory.nodes[0] += left - allowance
        worths, complete = found, depth == horizon
        children = {move: children[move] for move in worths} | children
    return {
        move: Estimate(worth, complete or decisive(worth) or children[move].result != UNFINISHED)
        for move, worth in worths.items()
    }


def warm_up() -> None:
    """Compile or load every kernel."""
    rules = Connect4(popout=True)
    key_of(position_of(rules.start()))
    analyse(rules, rules.start(), nodes=0)


def _one_pass(
    tables: RuleTables,
    memory: Memory,
    children: dict[str, Position],
    settled: dict[str, int],
    depth: int,
    margin: int | None,
) -> dict[str, int]:
    worths: dict[str, int] = {}
    floor = -UNBOUNDED
    for move, child in children.items():
        worths[move] = settled.get(move) or -search(
            tables, memory, child, 1, depth - 1, -UNBOUNDED, -floor
        )
        if margin is not None:
            floor = max(floor, worths[move] - margin - 1)
    ranked = sorted(worths, key=lambda move: -worths[move])
    return {move: worths[move] for move in ranked if worths[move] > floor}


def _children(rules: Connect4, tables: RuleTables, board: Board) -> dict[str, Position]:
    """The position after each legal move, central columns first."""
    position = position_of(board)
    moves = {move: parse_move(move, rules.columns) for move in rules.legal_moves(board)}
    central = sorted(moves.items(), key=lambda item: abs(2 * item[1][1] + 1 - rules.columns))
    return {
        move: play(tables, position, kind_number(word or "plain"), column)
        for move, (word, column) in central
    }


def _horizon(rules: Connect4, board: Board) -> int:
    """A depth by which the game must be over. PopOut has none within reach."""
    if rules.popout:
        return DEEPEST + 1
    return sum(map(len, board.unplayed)) or (rules.frame.everywhere & ~board.filled).bit_count()


def _repeats(board: Board) -> list[int]:
    """Repeats within the search need no count: the quickest way to win never has any."""
    return [
        key_of(position_of(Board(chips, turn))) + (turn != board.turn)
        for (chips, turn), times in Counter(board.seen).items()
        if times >= REPETITIONS - 1
    ]
