"""The solver that the library offers. It wraps a `Searcher`, and takes and gives text.

>>> Solver().solve("4455")
18
"""

from collections.abc import Iterable, Iterator
from threading import Lock

from sinkdrop.engines.connect4.position import Position
from sinkdrop.engines.connect4.searcher import Searcher, TranspositionTable
from sinkdrop.engines.cores import cores
from sinkdrop.engines.solvable import HEIGHTS, WIDTHS, Board
from sinkdrop.games import InvalidMove, InvalidOption
from sinkdrop.games.text import quote

_TABLE_BITS = 22  # 64 MiB
_THREADS = range(1, 65)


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
        with self._lock:
            return self._ready().score(Position.parse(position, self._board))

    def solve_all(self, positions: Iterable[str], threads: int | None = None) -> Iterator[int]:
        """The score of each position, in order, on every core or on that many threads.

        It reads only a few thousand positions ahead, so there may be any number of them.
        """
        # Imported here because its kernel is no part of the offline app.
        from sinkdrop.engines.connect4.many import score_all

        if isinstance(positions, str) or not isinstance(positions, Iterable):
            raise InvalidMove('solve_all takes many positions, such as ["4453", "44"].')
        if threads is not None:
            _check("threads", threads, _THREADS)
        with self._lock:
            return score_all(self._ready(), self._lock, iter(positions), threads or cores())

    def scores(self, position: str) -> dict[str, int]:
        """Each legal move's score, for the side that plays it."""
        with self._lock:
            scores = self._ready().score_moves(Position.parse(position, self._board))
        return {str(column + 1): scores[column] for column in sorted(scores)}

    def best_line(self, position: str) -> str:
        """The rest of a perfect game: the winner hurries, and the loser holds out."""
        with self._lock:
            line = _best_line(self._ready(), Position.parse(position, self._board))
            return "".join(str(column + 1) for column in line)

    def cancel(self) -> None:
        """From another thread, make the running call raise `concurrent.futures.CancelledError`."""
        self._searcher.cancel()

    def reset(self) -> None:
        """Forget everything that earlier searches found."""
        with self._lock:
            self._searcher.reset()

    def _ready(self) -> Searcher:
        """For a new call, which an earlier `cancel` must not stop."""
        self._searcher.cancelled.clear()
        return self._searcher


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
