"""The two strongest ways to play Connect 4, both built on the exact solver.

`hard` and `master` each return a column, counted from 0. Importing this loads Numba.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from random import Random

from sinkdrop.engines.connect4 import (
    OutOfNodes,
    Position,
    Searcher,
    TranspositionTable,
)
from sinkdrop.engines.connect4.position import (
    ACROSS,
    FALLING,
    RISING,
    UP,
    fours,
    last_rows,
    playable,
    threats,
)
from sinkdrop.engines.connect4.transpositions import FEWEST_BITS

SIGHT = 5
"""Both see any win that takes either side this many moves."""

_THREAT = 2
_WELL_PLACED_THREAT = 5
_WHIM = 1.5

_MASTER_TABLE_BITS = 20
"""16 MiB, new for each move, so that the same seed gives the same move."""
_PROMPT_NODES = 1_000_000
"""Beyond this many, `master` searches only for what it needs to play perfectly."""
_STYLE_NODES = 600_000
"""What `master` may spend choosing among moves that keep the result, once it has one."""
_PERSONS_SIGHT = 2
_LONG_EFFORT = 8
"""Moves take turns with 4 to this power nodes each, before the result is searched for afresh."""


def hard(position: Position, rng: Random) -> int:
    """Never misses a short combination, and plays by feel beyond that."""
    searcher = Searcher(TranspositionTable(FEWEST_BITS), position.board, book=False)
    columns = _sensible_columns(searcher, position, SIGHT)
    return max(columns, key=lambda column: _feel(position.play(column)) + rng.uniform(0, _WHIM))


def _feel(after: Position) -> int:
    """How good a position looks to the side that has just moved."""
    free, last = after.free, last_rows(after.board)
    rows = ~last if free.bit_count() % 2 else last
    return _prospects(after.theirs, free, rows) - _prospects(after.mine, free, ~rows)


def _prospects(chips: int, free: int, rows: int) -> int:
    """Lines begun and still open, and lasting threats, best on the `rows` this side will get."""
    begun = sum(
        (fours(chips | free, step) ^ fours(free, step)).bit_count()
        for step in (UP, FALLING, ACROSS, RISING)
    )
    lasting = threats(chips, free) & ~playable(free)
    return (
        begun + _THREAT * lasting.bit_count() + _WELL_PLACED_THREAT * (lasting & rows).bit_count()
    )


def master(position: Position, rng: Random) -> int:
    """Never gives up a result, and sets traps when it cannot win by force.

    On a board with no book, it raises `OutOfNodes` if the result cannot be found promptly.
    """
    searcher = Searcher(TranspositionTable(_MASTER_TABLE_BITS), position.board)
    columns = _sensible_columns(searcher, position, SIGHT)
    if len(columns) == 1:
        return columns[0]
    if not position.board.booked:
        searcher.budget = _PROMPT_NODES
    result = searcher.score(position, -1, 1)
    shortlist = columns if result < 0 else [_any_keeping(searcher, position, columns, result)]
    searcher.budget = min(searcher.nodes + _STYLE_NODES, _PROMPT_NODES)
    with suppress(OutOfNodes):
        for better in _shortlists(searcher, position, columns, result):
            shortlist = better
    return rng.choice(shortlist)


def _keeps(searcher: Searcher, position: Position, column: int, result: int) -> bool:
    return searcher.score_move(position, column, result - 1, result) == result


def _any_keeping(searcher: Searcher, position: Position, columns: list[int], result: int) -> int:
    """The move that is quickest shown to keep the result: the table often holds a proof already."""
    for effort in count(3):
        if effort == _LONG_EFFORT:
            # The result may have come from the book. A search of it is quicker than taking turns.
            Searcher(searcher.table, position.board, book=False).score(position, result - 1, result)
        for column in columns:
            searcher.budget = searcher.nodes + 4**effort
            with suppress(OutOfNodes):
                if _keeps(searcher, position, column, result):
                    return column
    raise AssertionError


def _shortlists(
    searcher: Searcher, position: Position, columns: list[int], result: int
) -> Iterator[list[int]]:
    """Ever better lists of moves that keep the result, for as long as the budget lasts."""
    if result < 0:
        yield _best(columns, lambda column: searcher.score_move(position, column))
    else:
        columns = [column for column in columns if _keeps(searcher, position, column, result)]
        yield columns
    if result > 0:
        yield _best(columns, lambda column: searcher.score_move(position, column, low=1))
    else:
        yield _best(columns, lambda column: _trickiness(searcher, position.play(column), -result))


def _trickiness(searcher: Searcher, position: Position, result: int) -> float:
    """The share of the replies that look fine to a person, yet give up their `result`."""
    replies = _sensible_columns(searcher, position, _PERSONS_SIGHT)
    slips = sum(not _keeps(searcher, position, reply, result) for reply in replies)
    return slips / max(len(replies), 1)


def _best(columns: list[int], worth: Callable[[int], float]) -> list[int]:
    worths = {column: worth(column) for column in columns}
    return [column for column in columns if worths[column] == max(worths.values())]


def _foresee(searcher: Searcher, position: Position, column: int, sight: int) -> int:
    """A move's score if either side then wins within `sight` of its own moves, and otherwise 0."""
    slowest_win = max(position.quickest_win - sight + 1, 1)
    if (score := searcher.score_move(position, column, low=slowest_win - 1)) >= slowest_win:
        return score
    slowest_loss = min(sight - 1 - position.play(column).quickest_win, -1)
    score = searcher.score_move(position, column, high=slowest_loss + 1)
    return score if score <= slowest_loss else 0


def _sensible_columns(searcher: Searcher, position: Position, sight: int) -> list[int]:
    """The moves that look best to someone who sees that far."""
    scores = {column: _foresee(searcher, position, column, sight) for column in position.columns()}
    best = max(scores.values(), default=0)
    columns = [column for column, score in scores.items() if score == best]
    # When every move loses at once, a block is no better, but anything else looks broken.
    urgent = threats(position.theirs, playable(position.free))
    return [column for column in columns if position.slot(column) & urgent] or columns
