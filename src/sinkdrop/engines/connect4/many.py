"""Scoring many positions in one call.

An easy position takes less time to solve than to hand to a thread, or even to a kernel. So one call
of a kernel settles all the easy ones of a batch, and only the rest are shared among threads.
"""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import suppress
from itertools import islice
from queue import SimpleQueue
from threading import Event, Lock
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sinkdrop.engines.connect4.position import Position, replay, slots_of
from sinkdrop.engines.connect4.search import narrow
from sinkdrop.engines.connect4.searcher import BEST, POLL_SECONDS, Searcher
from sinkdrop.engines.jit import flat_kernel
from sinkdrop.games import SinkdropError
from sinkdrop.games.text import quote

_BATCH = 4096
_EASY_NODES = 300
_AHEAD = 64
"""How far each thread may get ahead of a slow position, or of the caller."""
_UNSETTLED = BEST + 1


def score_all(searcher: Searcher, lock: Lock, texts: Iterator[str], threads: int) -> Iterator[int]:
    """The scores, in order. `lock` guards the searcher. The threads share its table."""
    first = 1
    while batch := list(islice(texts, _BATCH)):
        with lock:
            scores = _easy_scores(searcher, batch)
        if searcher.cancelled.is_set():
            raise CancelledError
        if _UNSETTLED in scores:
            yield from _completed(searcher, batch, first, scores, threads)
        else:
            yield from scores
        first += len(batch)


def _easy_scores(searcher: Searcher, batch: list[str]) -> list[int]:
    texts = [text if isinstance(text, str) else "?" for text in batch]
    digits = "".join(texts).encode("ascii", "replace")
    lengths = np.fromiter(map(len, texts), np.int64, len(texts))
    scores = np.full(len(texts), _UNSETTLED)
    _settle(searcher.workers[0], slots_of(searcher.board), digits, lengths, scores)
    settled: list[int] = scores.tolist()
    return settled


@flat_kernel
def _settle(
    workers: NDArray[Any],
    board: int,
    digits: bytes,
    lengths: NDArray[np.int64],
    scores: NDArray[np.int64],
) -> None:
    """Fill in the score of each position that is plain digits, legal and easy."""
    worker, end = workers[0], 0
    for at in range(len(lengths)):
        start, end = end, end + lengths[at]
        mine, theirs = replay(digits, start, end, board)
        if mine >= 0:
            worker.limit = worker.nodes + _EASY_NODES
            low, high = narrow(workers, mine, theirs, board ^ mine ^ theirs, -BEST, BEST, 0)
            if low == high:
                scores[at] = low


def _completed(
    searcher: Searcher, batch: list[str], first: int, scores: list[int], threads: int
) -> Iterator[int]:
    """The scores, as threads find the unsettled ones. `first` is the number of the first."""
    table, board, book = searcher.table, searcher.board, bool(searcher.book)
    helpers = [Searcher(table, board, book) for _ in range(threads)]
    idle: SimpleQueue[Searcher] = SimpleQueue()
    for helper in helpers:
        idle.put(helper)

    def solve(number: int, text: str) -> int:
        helper = idle.get()
        try:
            return helper.score(Position.parse(text, board))
        except SinkdropError as error:
            error.args = (f"Position {number}, {quote(text)}: {error}", *error.args[1:])
            raise
        finally:
            idle.put(helper)

    pool = ThreadPoolExecutor(threads)
    try:
        hard = (at for at, score in enumerate(scores) if score == _UNSETTLED)
        coming = (pool.submit(solve, first + at, batch[at]) for at in hard)
        runs = deque(islice(coming, _AHEAD * threads))
        for score in scores:
            if score == _UNSETTLED:
                runs.extend(islice(coming, 1))
                yield _result(runs.popleft(), searcher.cancelled)
            else:
                yield score
    finally:
        for helper in helpers:
            helper.cancel()
        pool.shutdown(cancel_futures=True)


def _result(run: Future[int], cancelled: Event) -> int:
    while not cancelled.is_set():
        with suppress(TimeoutError):
            return run.result(POLL_SECONDS)
    raise CancelledError
