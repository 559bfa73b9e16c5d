"""Computes an opening book: search the deepest positions, and work the rest out backward."""

import os
import re
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from sinkdrop.engines.connect4.book import Book
from sinkdrop.engines.connect4.position import CENTRE_FIRST, Position
from sinkdrop.engines.connect4.solver import Searcher
from sinkdrop.games import InvalidRecord

Progress = Callable[[int, int, int], None]
"""Told the ply being searched, how many of its positions are solved, and of how many."""

_REPORT_SECONDS = 0.2
_ENTRY = re.compile(rb"[0-9]{1,17} -?[0-9]{1,2} [0-9]{1,18}")


class Plan(NamedTuple):
    """Which positions go in the book."""

    plies: int
    """Every position up to this many moves on,"""
    slow_nodes: int
    """and beyond that, the children of any position that took this many nodes to solve."""


class Solved(NamedTuple):
    score: int
    nodes: int


class Journal:
    """Every search so far, a line each in a file, so that a build can stop and go on."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = Lock()
        path.touch()
        text = path.read_bytes()
        *lines, cut_short = text.split(b"\n")
        if not all(map(_ENTRY.fullmatch, lines)) or cut_short.strip(b"0123456789 -"):
            raise InvalidRecord(f"{path} is not a book's journal. Move it out of the way.")
        rows = (map(int, line.split()) for line in lines)
        self.solved = {key: Solved(score, nodes) for key, score, nodes in rows}
        os.truncate(path, len(text) - len(cut_short))

    def add(self, position: Position, solved: Solved) -> None:
        with self._lock, self._path.open("a", encoding="ascii", newline="\n") as file:
            file.write(f"{position.key} {solved.score} {solved.nodes}\n")
            self.solved[position.key] = solved


def successors(positions: Iterable[Position]) -> list[Position]:
    """The unfinished positions one move on, with one of each pair of mirror images."""
    children = (p.play(column) for p in positions for column in p.columns() if not p.wins(column))
    return list({child.key: child for child in children}.values())


def _edges_first(position: Position) -> bytes:
    """Sorts together positions that differ only near the centre, whose searches overlap most."""
    columns = position.key.to_bytes(len(CENTRE_FIRST))
    return bytes(columns[column] for column in reversed(CENTRE_FIRST))


def _search(
    positions: list[Position], journal: Journal, searchers: list[Searcher], progress: Progress
) -> None:
    """Add to the journal whichever of the positions it lacks."""
    waiting = deque(sorted((p for p in positions if p.key not in journal.solved), key=_edges_first))
    done_before = len(positions) - len(waiting) - len(journal.solved)

    def work(searcher: Searcher) -> None:
        with suppress(IndexError):
            while True:
                position, start = waiting.popleft(), searcher.nodes
                journal.add(position, Solved(searcher.score(position), searcher.nodes - start))

    with ThreadPoolExecutor(len(searchers)) as pool:
        running = {pool.submit(work, searcher) for searcher in searchers}
        try:
            while running:
                finished, running = wait(running, _REPORT_SECONDS)
                for run in finished:
                    run.result()
                progress(positions[0].ply, done_before + len(journal.solved), len(positions))
        finally:
            if running:
                waiting.clear()
                for searcher in searchers:
                    searcher.cancel()


def _minimax(position: Position, scores: dict[int, int]) -> int:
    if any(map(position.wins, position.columns())):
        return position.quickest_win
    return max((-scores[position.play(column).key] for column in position.columns()), default=0)


def build(
    root: Position, plan: Plan, journal: Journal, searchers: list[Searcher], progress: Progress
) -> Book:
    """The book of what can follow `root`. Each searcher gets a thread."""
    levels = [[root]]
    for _ in range(plan.plies):
        levels.append(successors(levels[-1]))
    scores: dict[int, int] = {}
    frontier = levels.pop()
    while frontier:
        _search(frontier, journal, searchers, progress)
        scores |= {position.key: journal.solved[position.key].score for position in frontier}
        frontier = successors(p for p in frontier if journal.solved[p.key].nodes >= plan.slow_nodes)
    for level in reversed(levels):
        scores |= {position.key: _minimax(position, scores) for position in level}
    return Book.of(scores)
