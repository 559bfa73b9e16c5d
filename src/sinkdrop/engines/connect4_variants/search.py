"""What each legal move is worth, from ever deeper searches within a budget of nodes.

    estimates = analyse(view.rules, view.state, nodes=5_000)
    best_move = next(iter(estimates))

The search is alpha-beta, with a transposition table, killer moves and null windows.
"""

from collections import Counter
from typing import NamedTuple

import numpy as np

from sinkdrop.engines.bits import count, wide
from sinkdrop.engines.connect4_variants.rules import (
    NO_KIND,
    UNFINISHED,
    Position,
    RuleTables,
    finishing,
    kind_number,
    kinds_in_hand,
    landings,
    open_columns,
    play,
    position_of,
    prospects,
    shaft,
    tables_for,
)
from sinkdrop.engines.estimate import ALWAYS_FINISHED, POINT, UNBOUNDED, WIN, Estimate, decisive
from sinkdrop.engines.jit import inlined, kernel
from sinkdrop.engines.structs import Ints
from sinkdrop.games.connect4.frame import Connect4State
from sinkdrop.games.connect4.rules import REPETITIONS, Connect4, parse_move

_GROWTH = 2
"""A pass takes at least this many times the nodes of all before it, so a doomed one is skipped."""
DEEPEST = 100
"""No line of play is followed for more moves than this."""

_KEY, _DEPTH, _FLOOR, _CEILING, _MOVE = range(5)
_MIXER = -0x61C8864680B583EB  # 2⁶⁴ over the golden ratio


class Memory(NamedTuple):
    """What one search keeps between its passes. A move is 2 × column + its place in the hand."""

    entries: Ints
    killers: Ints
    """By ply, the move that last refuted a line there."""
    repeats: Ints
    """PopOut: the keys of positions that have stood twice, so that reaching one is a draw."""
    nodes: Ints
    """How many more nodes may be visited. Once it is negative, results mean nothing."""


def analyse(
    rules: Connect4, board: Connect4State, nodes: int, margin: int | None = None
) -> dict[str, Estimate]:
    """Each legal move's estimate, best first.

    With a `margin`, only the moves that come within it of the best are given, which is quicker.
    """
    tables, memory = tables_for(rules), _memory_for(nodes, _repeats(board))
    children, horizon = _children(rules, tables, board), _horizon(rules, board)
    worths: dict[str, int] = {}
    complete = False
    for depth in range(1, min(horizon, DEEPEST) + 1):
        left = int(memory.nodes[0])
        allowance = left if depth > ALWAYS_FINISHED else UNBOUNDED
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


def _children(rules: Connect4, tables: RuleTables, board: Connect4State) -> dict[str, Position]:
    """The position after each legal move, central columns first."""
    position = position_of(board)
    moves = {move: parse_move(move, rules.columns) for move in rules.legal_moves(board)}
    central = sorted(moves.items(), key=lambda item: abs(2 * item[1][1] + 1 - rules.columns))
    return {
        move: play(tables, position, kind_number(word or "plain"), column)
        for move, (word, column) in central
    }


def _horizon(rules: Connect4, board: Connect4State) -> int:
    """A depth by which the game must be over. PopOut has none within reach."""
    if rules.popout:
        return DEEPEST + 1
    return sum(map(len, board.unplayed)) or (rules.frame.everywhere & ~board.filled).bit_count()


def _repeats(board: Connect4State) -> list[int]:
    """Repeats within the search need no count: the quickest way to win never has any."""
    return [
        key_of(position_of(Connect4State(chips, turn))) + (turn != board.turn)
        for (chips, turn), times in Counter(board.seen).items()
        if times >= REPETITIONS - 1
    ]


def _memory_for(nodes: int, repeats: list[int]) -> Memory:
    entries = np.zeros((1 << min(max(nodes // 8, 1).bit_length(), 18), 5), np.int64)
    killers = np.zeros(DEEPEST + 1, np.int64)
    return Memory(entries, killers, np.array(repeats, np.int64), np.array([nodes], np.int64))


@kernel
def key_of(position: Position) -> int:
    hands = position.hand[0] + 16 * position.other_hand[0]
    standing = position.locked + 16 * position.edge + 64 * position.lead
    key = 0
    for word in (*position.own, *position.other, hands, standing):
        key = (key ^ word) * _MIXER
        key ^= key >> 29 & 0x7FFFFFFFF
    return key


@kernel
def search(
    tables: RuleTables,
    memory: Memory,
    position: Position,
    ply: int,
    depth: int,
    floor: int,
    ceiling: int,
) -> int:
    """The position's worth to the seat to move if between the bounds, or else a bound on it."""
    memory.nodes[0] -= 1
    if position.result != UNFINISHED:
        return position.result * (WIN - ply) + POINT * position.lead
    key = key_of(position)
    if _is_repeat(memory, key + ply % 2):
        return 0
    wins, blocks = _urgent(tables, position)
    if wins:
        return WIN - ply - 1
    if (depth <= 0 and not bool(blocks)) or ply == DEEPEST or memory.nodes[0] < 0:
        return _evaluate(tables, position)

    # A worth depends on the ply, so the key does too.
    key += ply * _MIXER
    at = key & len(memory.entries) - 1
    known = memory.entries[at, _KEY] == key
    if known and memory.entries[at, _DEPTH] >= depth:
        least: int = memory.entries[at, _FLOOR]
        most: int = memory.entries[at, _CEILING]
        if least >= ceiling or least == most:
            return least
        if most <= floor:
            return most

    favourite = memory.entries[at, _MOVE] if known else -1
    killer, kinds = memory.killers[ply], kinds_in_hand(tables, position)
    below = depth if blocks else depth - 1  # A forced move costs no depth.
    best, best_move = -UNBOUNDED, -1
    for turn in range(-2, 2 * tables.columns):
        move = _move_to_try(tables, turn, favourite, killer)
        kind, column = kinds[move & 1], move >> 1
        if move < 0 or kind == NO_KIND:
            continue
        if not bool(
            (blocks if blocks else open_columns(tables, position, kind)) & shaft(tables, column)
        ):
            continue
        after, bar = play(tables, position, kind, column), max(floor, best)
        probe = ceiling if best_move < 0 else bar + 1
        worth = -search(tables, memory, after, ply + 1, below, -probe, -bar)
        if probe <= worth < ceiling:
            worth = -search(tables, memory, after, ply + 1, below, -ceiling, -bar)
        if worth > best:
            best, best_move = worth, move
        if best >= ceiling:
            memory.killers[ply] = move
            break
    _remember(memory, key, depth, best, best_move, floor, ceiling)
    return best


@inlined
def _is_repeat(memory: Memory, key: int) -> bool:
    found = False
    for at in range(len(memory.repeats)):
        found |= memory.repeats[at] == key
    return found


@inlined
def _urgent(tables: RuleTables, position: Position) -> tuple[int, int]:
    """Where a drop wins at once, and where one must go unless the game is to be lost at once."""
    nowhere = wide(0, 0)
    if tables.for_points:
        return nowhere, nowhere
    own, other = wide(*position.own), wide(*position.other)
    wins = finishing(tables, own, own | other)
    return wins, nowhere if tables.popout else finishing(tables, other, own | other)


@inlined
def _move_to_try(tables: RuleTables, turn: int, favourite: int, killer: int) -> int:
    """The table's move, then the killer, then from the middle outwards; -1 for one tried before."""
    if turn == -2:
        return favourite
    if turn == -1:
        return -1 if killer == favourite else killer
    place = int(turn >= tables.columns)
    outwards = turn - place * tables.columns
    column = (tables.columns - 1) // 2 + (outwards + 1) // 2 * (1 if outwards % 2 else -1)
    move = 2 * column + place
    return -1 if move in (favourite, killer) else move


@inlined
def _remember(
    memory: Memory, key: int, depth: int, worth: int, move: int, floor: int, ceiling: int
) -> None:
    at = key & len(memory.entries) - 1
    memory.entries[at, _KEY] = key
    memory.entries[at, _DEPTH] = depth
    memory.entries[at, _FLOOR] = worth if worth > floor else -UNBOUNDED
    memory.entries[at, _CEILING] = worth if worth < ceiling else UNBOUNDED
    memory.entries[at, _MOVE] = move


# A guess at a position's worth to the seat to move, for where the search has to stop.

_OPEN_LINE = 2
_THREAT = 30
_WELL_PLACED_THREAT = 50
"""On top, for a threat on a row that falls to its owner if the board simply fills up."""
_SPARE_POP = 12
_CHIP_ON_BOARD = 40
_POINTS_IN_REACH = 120
_EDGE = POINT // 2
"""On level points, for having reached them first, which wins if they stay level."""
_FADE = 4
"""Over its last few moves, what a seat has built in Power Chips counts less and less."""


@kernel
def _evaluate(tables: RuleTables, position: Position) -> int:
    own, other = wide(*position.own), wide(*position.other)
    empty = wide(*tables.everywhere) & ~(own | other)
    own_threats, own_tally = prospects(tables, own, empty)
    other_threats, other_tally = prospects(tables, other, empty)
    worth = _OPEN_LINE * (own_tally - other_tally)
    worth += _THREAT * (count(own_threats) - count(other_threats))
    if tables.for_points:
        worth += _CHIP_ON_BOARD * (count(own) - count(other))
        if own_threats & landings(tables, own | other):
            worth += _POINTS_IN_REACH
        standing = POINT * position.lead if position.lead else _EDGE * position.edge
        return standing + worth * min(position.hand[1], _FADE) // _FADE
    if tables.popout:
        bottoms = wide(*tables.bottoms)
        return worth + _SPARE_POP * (count(own & bottoms) - count(other & bottoms))
    return worth + _WELL_PLACED_THREAT * _well_placed(tables, empty, own_threats, other_threats)


@inlined
def _well_placed(tables: RuleTables, empty: int, own_threats: int, other_threats: int) -> int:
    """Whoever is left the last slot of all gets the top row, and every second row below it."""
    odd_rows = wide(*tables.odd_rows)
    last_movers = odd_rows if tables.rows % 2 else ~odd_rows
    own_rows = last_movers if count(empty) % 2 else ~last_movers
    return count(own_threats & own_rows) - count(other_threats & ~own_rows)
