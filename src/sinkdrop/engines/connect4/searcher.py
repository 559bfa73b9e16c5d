"""Running the search. A `Searcher` owns its memory, shares it among threads, and can stop it."""

import sys
from concurrent.futures import FIRST_COMPLETED, CancelledError, ThreadPoolExecutor, wait
from contextlib import suppress
from threading import Event

import numpy as np
from numpy.typing import NDArray

from sinkdrop.engines.bits import low_word
from sinkdrop.engines.connect4.book import opening_book
from sinkdrop.engines.connect4.position import BOTTOM, Position, centre_first, last_rows, slots_of
from sinkdrop.engines.connect4.search import CLAIM_WORDS, NEAR_BITS, WORKER, narrow
from sinkdrop.engines.connect4.transpositions import BUCKET_BYTES, FEWEST_BITS
from sinkdrop.engines.solvable import BOARDS, STANDARD, Board

BEST = max(board.size for board in BOARDS) // 2
"""No score is higher than this, or lower than its negative."""

_UNLIMITED = 2**62
# About two milliseconds, which is not worth starting a thread for. A browser has no threads.
_QUICK_NODES = _UNLIMITED if sys.platform == "emscripten" else 10_000
_ROOMY = dict.fromkeys((STANDARD, Board(8, 6), Board(8, 7)), 30)
"""By measurement. On the other boards, the slow positions are mostly close ones."""
POLL_SECONDS = 0.1  # Windows delivers Ctrl-C only between waits.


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
        self.table, self.board = table, board
        self.book = opening_book(board) if book else None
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
        workers["roomy"] = _ROOMY.get(board, _UNLIMITED)
        workers["margin"] = 64 - 8 * board.columns
        workers["centre_first"] = _centre_first(board)
        self.workers = np.split(workers, threads)
        self._nodes, self._limits = workers["nodes"], workers["limit"]

    @property
    def nodes(self) -> int:
        """How many positions the first thread has expanded."""
        return int(self._nodes[0])

    def score(self, position: Position, low: int = -BEST, high: int = BEST) -> int:
        """The score, or whichever of `low` and `high` it lies beyond. A tight range is quicker."""
        assert position.board == self.board
        if self.book and (score := self.book.get(position)) is not None:
            return min(max(score, low), high)
        self._limits[0] = min(self.nodes + _QUICK_NODES, self.budget)
        slots = position.mine, position.theirs, position.free
        low, high = narrow(self.workers[0], *slots, low, high, 0)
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
        for worker in self.workers:
            worker["killers"] = 0

    def _narrow_in_threads(
        self, slots: tuple[int, int, int], low: int, high: int
    ) -> tuple[int, int]:
        """Take the first thread's answer. The caller only waits, so Ctrl-C can reach it."""
        self._limits[:] = self.budget
        if self.cancelled.is_set():
            return low, high
        with ThreadPoolExecutor(len(self.workers)) as pool:
            try:
                runs = [
                    pool.submit(narrow, one, *slots, low, high, _QUICK_NODES)
                    for one in self.workers
                ]
                while not (done := wait(runs, POLL_SECONDS, FIRST_COMPLETED).done):
                    pass
            finally:
                self._limits[:] = 0
        return done.pop().result()


def _centre_first(board: Board) -> int:
    word = 0
    for place, column in enumerate(centre_first(board)):
        central = 3 - abs(2 * column + 1 - board.columns) // 2
        word |= (central << 4 | 8 - place) << 8 * column
    return word
