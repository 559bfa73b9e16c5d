"""Running the search, and the solver that the library offers.

    >>> Solver().solve("4455")
    18

A `Searcher` owns a search's memory, shares it among threads, and can stop it. The opponents use one
directly. `Solver` wraps one, and takes and gives text.
"""

import sys
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from threading import Event, Lock

import numpy as np
from numpy.typing import NDArray

from sinkdrop.engines.bits import low_word
from sinkdrop.engines.connect4.book import opening_book
from sinkdrop.engines.connect4.position import BOTTOM, Position, centre_first, last_rows, slots_of
from sinkdrop.engines.connect4.search import CLAIM_WORDS, NEAR_BITS, WORKER, narrow
from sinkdrop.engines.connect4.transpositions import BUCKET_BYTES, FEWEST_BITS
from sinkdrop.engines.solvable import BOARDS, HEIGHTS, STANDARD, WIDTHS, Board
from sinkdrop.games import InvalidOption
from sinkdrop.games.text import quote

BEST = max(board.size for board in BOARDS) // 2
"""No score is higher than this, or lower than its negative."""

_UNLIMITED = 2**62
# About two milliseconds, which is not worth starting a thread for. A browser has no threads.
_QUICK_NODES = _UNLIMITED if sys.platform == "emscripten" else 10_000
_POLL_SECONDS = 0.1  # Windows delivers Ctrl-C only between waits.
_TABLE_BITS = 22  # 64 MiB
_THREADS = range(1, 65)


class OutOfNodes(Exception):
    """The searcher has spent its budget."""


class TranspositionTable:
    """Memory for `2 ** bits` buckets. Any number of searchers may share it, on one board."""

    def __init__(self, bits: int) -> None:
        assert bits >= FEWEST_BITS
        self.bits = bits
        self.words: NDArray[np.int64] = np.zeros(2**bits * BUCKET_BYTES // 8 + 1, np.int64)
        # A bucket that straddled two cache lines would take two trips to memory.
        self.address: int = self.words.ctypes.data + -self.words.ctypes.data % BUCKET_BYTES


class Searcher:
    """Scores one position at a time. With one thread and a new table, node counts repeat."""

    def __init__(
        self,
        table: TranspositionTable,
        board: Board = STANDARD,
        book: bool = True,
        threads: int = 1,
    ) -> None:
        self.board = board
        self._book = opening_book(board) if book else None
        self.cancelled = Event()
        """While this is set, searches raise `CancelledError`."""
        self.budget = _UNLIMITED
        """Searches raise `OutOfNodes` once `nodes` reaches this."""
        near_tables = [TranspositionTable(NEAR_BITS) for _ in range(threads)]
        self._tables = [table, *near_tables]
        self._claims = np.zeros(CLAIM_WORDS, np.int64)
        workers = np.zeros(threads, WORKER)
        workers["table"], workers["table_bits"] = table.address, table.bits
        workers["near_table"] = [near.address for near in near_tables]
        workers["claims"] = self._claims.ctypes.data
        workers["last_rows"] = last_rows(board)
        workers["lid"] = low_word((slots_of(board) & BOTTOM) << board.rows)
        workers["margin"] = 64 - 8 * board.columns
        workers["centre_first"] = sum(
            (3 - rank // 2 - rank % 2 * (board.columns % 2) << 4 | 8 - rank) << 8 * column
            for rank, column in enumerate(centre_first(board))
        )
        self._workers = np.split(workers, threads)
        self._nodes, self._limits = workers["nodes"], workers["limit"]

    @property
    def nodes(self) -> int:
        """How many positions the first thread has expanded."""
        return int(self._nodes[0])

    def score(self, position: Position, low: int = -BEST, high: int = BEST) -> int:
        """The score, or whichever of `low` and `high` it lies beyond. A tight range is quicker."""
        assert position.board == self.board
        if self._book and (score := self._book.get(position)) is not None:
            return min(max(score, low), high)
        self._limits[0] = min(self.nodes + _QUICK_NODES, self.budget)
        slots = position.mine, position.theirs, position.free
        low, high = narrow(self._workers[0], *slots, low, high)
        if low < high and self.nodes < self.budget:
            low, high = self._narrow_in_threads(slots, low, high)
        if self.cancelled.is_set():
            raise CancelledError
        if low < high:
            raise OutOfNodes
        return low

    def score_move(
        self, position: Position, column: int, low: int = -BEST, high: int = BEST
    ) -> int:
        """As `score`, for the side that plays a column with room."""
        if position.wins(column):
            return min(max(position.quickest_win, low), high)
        return -self.score(position.play(column), -high, -low)

    def score_moves(self, position: Position) -> dict[int, int]:
        """The score of each column with room."""
        return {column: self.score_move(position, column) for column in position.columns()}

    def scores_within(self, position: Position, nodes: int) -> dict[int, int]:
        """As `score_moves`, but for the columns that were not solved when `nodes` ran out."""
        scores, budget = {}, self.budget
        self.budget = self.nodes + nodes
        try:
            for column in position.columns():
                with suppress(OutOfNodes):
                    scores[column] = self.score_move(position, column)
        finally:
            self.budget = budget
        return scores

    def cancel(self) -> None:
        """Stop the search under way, from any thread."""
        self.cancelled.set()
        self._limits[:] = 0

    def reset(self) -> None:
        """Forget everything that earlier searches found."""
        for table in self._tables:
            table.words.fill(0)

    def _narrow_in_threads(
        self, slots: tuple[int, int, int], low: int, high: int
    ) -> tuple[int, int]:
        """Take the first thread's answer. The caller only waits, so Ctrl-C can reach it."""
        self._limits[:] = self.budget
        if self.cancelled.is_set():
            return low, high
        with ThreadPoolExecutor(len(self._workers)) as pool:
            try:
                runs = [pool.submit(narrow, one, *slots, low, high) for one in self._workers]
                while not (done := wait(runs, _POLL_SECONDS, FIRST_COMPLETED).done):
                    pass
            finally:
                self._limits[:] = 0
        return done.pop().result()


class Solver:
    """Exact scores for Connect 4 on any board of up to 8 columns by 7 rows.

    A position is the columns played, from 1, such as "4453". A score is for the side to move: 0 is
    a draw, a win is 1 more than half the slots left free at the end, rounded down, and a loss is
    its negative. Calls from several threads take turns.
    """

    def __init__(
        self, book: bool = True, threads: int = 1, *, columns: int = 7, rows: int = 6
    ) -> None:
        _check("threads", threads, _THREADS)
        _check("columns", columns, WIDTHS)
        _check("rows", rows, HEIGHTS)
        self._board = Board(columns, rows)
        self._searcher = Searcher(TranspositionTable(_TABLE_BITS), self._board, book, threads)
        self._lock = Lock()

    def solve(self, position: str) -> int:
        """The position's score."""
        with self._turn() as searcher:
            return searcher.score(Position.parse(position, self._board))

    def scores(self, position: str) -> dict[str, int]:
        """Each legal move's score, for the side that plays it."""
        with self._turn() as searcher:
            scores = searcher.score_moves(Position.parse(position, self._board))
        return {str(column + 1): scores[column] for column in sorted(scores)}

    def best_line(self, position: str) -> str:
        """The rest of a perfect game: the winner hurries, and the loser holds out."""
        with self._turn() as searcher:
            line = _best_line(searcher, Position.parse(position, self._board))
            return "".join(str(column + 1) for column in line)

    def cancel(self) -> None:
        """From another thread, make the running call raise `concurrent.futures.CancelledError`."""
        self._searcher.cancel()

    def reset(self) -> None:
        """Forget everything that earlier searches found."""
        with self._turn() as searcher:
            searcher.reset()

    @contextmanager
    def _turn(self) -> Iterator[Searcher]:
        with self._lock:
            self._searcher.cancelled.clear()
            yield self._searcher


def _check(name: str, value: object, allowed: range) -> None:
    if not isinstance(value, int) or value not in allowed:
        raise InvalidOption(f"{name} is from {allowed[0]} to {allowed[-1]}, not {quote(value)}.")


def _best_line(searcher: Searcher, position: Position) -> Iterator[int]:
    score = searcher.score(position)
    while columns := position.columns():
        column = next(
            column
            for column in columns
            if searcher.score_move(position, column, score - 1, score) == score
        )
        yield column
        if position.wins(column):
            return
        position, score = position.play(column), -score
