"""Sharing a tournament's games among worker processes."""

import multiprocessing
import signal
import sys
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from itertools import islice
from multiprocessing.connection import wait
from typing import Any

from sinkdrop.arena.tournament import Tournament
from sinkdrop.arena.umpire import Result, Umpire
from sinkdrop.engines.cores import cores
from sinkdrop.games import SinkdropError

Pipe = Any
"""One end of a `multiprocessing.Pipe`, whose class differs on Windows."""

_LARGEST_BATCH = 16
_BATCHES_A_WORKER = 50
"""Enough that all workers finish at nearly the same moment."""
_SECONDS_TO_STOP = 3
_MOST_BOT_PROCESSES = 96
"""For all workers together. A class of bots on every core would otherwise fill the memory."""


def play(tournament: Tournament, jobs: int | None = None) -> Generator[Result, None, None]:
    """Each game's result as it finishes. No result depends on `jobs`; only their order does."""
    jobs = jobs or cores()
    size = min(1 + tournament.total // (jobs * _BATCHES_A_WORKER), _LARGEST_BATCH)
    batches = tournament.batches(size)
    context = multiprocessing.get_context("spawn")  # Forking is unsafe once there are threads.
    workers, pipes = [], []
    try:
        for batch in islice(batches, jobs):
            near, far = context.Pipe()
            worker = context.Process(target=_work, args=(tournament, jobs, far), daemon=True)
            worker.start()
            workers.append(worker)
            far.close()
            near.send(batch)
            pipes.append(near)
        yield from _gather(pipes.copy(), batches)
    finally:
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join(_SECONDS_TO_STOP)
            worker.kill()
        for pipe in pipes:
            pipe.close()


def _gather(busy: list[Pipe], batches: Iterator[tuple[int, range]]) -> Iterator[Result]:
    """A worker sends a result for each game of its batch, and then None to ask for more."""
    while busy:
        ready: list[Pipe] = wait(busy)
        for pipe in ready:
            try:
                result = pipe.recv()
            except (EOFError, ConnectionError):
                raise SinkdropError("One of the arena's own processes stopped.") from None
            if result:
                yield result
            elif batch := next(batches, None):
                pipe.send(batch)
            else:
                busy.remove(pipe)


def _work(tournament: Tournament, jobs: int, pipe: Pipe) -> None:
    # Ctrl+C is for the parent to act on. When it says stop, the bots' processes must end too.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    umpire = Umpire(tournament, _MOST_BOT_PROCESSES // jobs)
    with closing(umpire), suppress(EOFError, ConnectionError):
        while True:
            for result in umpire.play(*pipe.recv()):
                pipe.send(result)
            pipe.send(None)
