"""Battleship and Connect 4 in one game. docs/library.md describes everything exported here."""

from importlib import import_module
from typing import TYPE_CHECKING

from sinkdrop.bots import LEVELS, OPPONENTS, Bot, bot
from sinkdrop.games import (
    Event,
    Game,
    IllegalMove,
    InvalidMove,
    InvalidOption,
    InvalidRecord,
    Outcome,
    SinkdropError,
    View,
    dumps,
    new_game,
)
from sinkdrop.games.positions import loads

if TYPE_CHECKING:
    from sinkdrop.engines.connect4 import Solver
    from sinkdrop.puzzles.collection import puzzles

__all__ = [
    "LEVELS",
    "OPPONENTS",
    "Bot",
    "Event",
    "Game",
    "IllegalMove",
    "InvalidMove",
    "InvalidOption",
    "InvalidRecord",
    "Outcome",
    "SinkdropError",
    "Solver",
    "View",
    "bot",
    "dumps",
    "loads",
    "new_game",
    "puzzles",
]

# `sinkdrop.puzzles` is a function and also a package. Python binds a package's name here when it
# first imports it, so that is done now, and undone, which leaves the name to the function.
import_module("sinkdrop.puzzles")
del globals()["puzzles"]


def __getattr__(name: str) -> object:
    """Load the puzzles, or the solver and Numba with it, only when they are asked for."""
    if name == "Solver":
        from sinkdrop.engines.connect4 import Solver

        return Solver
    if name == "puzzles":
        from sinkdrop.puzzles.collection import puzzles

        return puzzles
    raise AttributeError(f"module 'sinkdrop' has no attribute {name!r}")
