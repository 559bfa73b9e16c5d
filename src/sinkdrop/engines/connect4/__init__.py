"""An exact solver for Connect 4 on boards of up to 8 by 7. docs/connect4-engine.md explains it."""

from sinkdrop.engines.connect4.book import opening_book
from sinkdrop.engines.connect4.position import Position
from sinkdrop.engines.connect4.searcher import BEST, OutOfNodes, Searcher, TranspositionTable
from sinkdrop.engines.connect4.solver import Solver

__all__ = [
    "BEST",
    "OutOfNodes",
    "Position",
    "Searcher",
    "Solver",
    "TranspositionTable",
    "opening_book",
]
