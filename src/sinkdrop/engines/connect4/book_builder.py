"""Computes an opening book: a position that is slow to search is scored from its children."""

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
from sinkdrop.engines.connect4.position import Position, centre_first
from sinkdrop.engines.connect4.searcher import OutOfNodes, Searcher
from sinkdrop.games import InvalidRecord

Progress = Callable[[int, int, int], None]
"""Told the ply being searched, how many of its positions are begun, and of how many."""

_REPORT_SECONDS = 0.2
_ENTRY = re.compile(rb"[0-9]{1,20} (-?[0-9]{1,2}|-) [0-9]{1,18}")


class Plan(NamedTuple):
    """Which positions go in the book."""

    plies: int
    """Every position up to this many moves on,"""
    slow_nodes: int
    """and beyond that, the children of any position that this many nodes do not solve."""


class Searched(NamedTuple):
    score: int | None
    """None if the search was given up."""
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
        self.searched = {
            int(key): Searched(None if score == b"-" else int(score), int(nodes))
            for key, score, nodes in map(bytes.split, lines)
        }
        os.truncate(path, len(text) - len(cut_short))

    def add(self, position: Position, score: int | None, nodes: int) -> None:
        with self._lock, self._path.open("a", encoding="ascii", newline="\n") as file:
            file.write(f"{position.key} {'-' if score is None else score} {nodes}\n")
            self.searched[position.key] = Searched(score, nodes)

    def lacks(self, position: Position, nodes: int) -> bool:
        """Whether a search of this many nodes could tell more."""
        score, spent = self.searched.get(position.key, (None, 0))
        return score is None and spent < nodes


def successors(positions: Iterable[Position]) -> list[Position]:
    """The unfinished positions one move on, with one of each pair of mirror images."""
    children = (p.play(column) for p in positions for column in p.columns() if not p.wins(column))
    return list({child.key: child for child in children}.values())


def _edges_first(position: Position) -> bytes:
    """Sorts together positions that differ only near the centre, whose searches overlap most."""
    columns = position.key.to_bytes(position.board.columns)
    return bytes(columns[column] for column in reversed(centre_first(position.board)))


def _search(
    positions: list[Position],
    nodes: int,
    journal: Journal,
    searchers: list[Searcher],
    progress: Progress,
) -> None:
    """Add to the journal whichever of the positions it lacks."""
    waiting = deque(sorted((p for p in positions if journal.lacks(p, nodes)), key=_edges_first))

    def work(searcher: Searcher) -> None:
        with suppress(IndexError):
            while True:
                position, start, score = waiting.popleft(), searcher.nodes, None
                searcher.budget = start + nodes
                with suppress(OutOfNodes):
                    score = searcher.score(position)
                journal.add(position, score, searcher.nodes - start)

    with ThreadPoolExecutor(len(searchers)) as pool:
        running = {pool.submit(work, searcher) for searcher in searchers}
        try:
            while running:
                finished, running = wait(running, _REPORT_SECONDS)
                for run in finished:
                    run.result()
                progress(positions[0].ply, len(positions) - len(waiting), len(positions))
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
    while frontier := levels.pop():
        _search(frontier, plan.slow_nodes, journal, searchers, progress)
        slow = []
        for position in frontier:
            score, nodes = journal.searched[position.key]
            if score is None or nodes > plan.slow_nodes:
                slow.append(position)
            else:
                scores[position.key] = score
        levels += slow, successors(slow)
    for level in reversed(levels):
        scores |= {position.key: _minimax(position, scores) for position in level}
    return Book.of(scores)
