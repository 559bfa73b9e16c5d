"""The rules of the four games. A game never changes: playing a move gives a new one.

>>> game = new_game("connect4").play("4").play("5")
>>> game.moves, game.turn
(['4', '5'], 0)

Start with `game`, and then `battleship` or `connect4` for the rules themselves. A `view` is what
one seat may know. `narration` tells a move in words, `describing` tells the whole board, `record`
saves a game as text, and `positions` reads Connect 4 as other programs write it.
"""

from sinkdrop.games.errors import (
    IllegalMove,
    InvalidMove,
    InvalidOption,
    InvalidRecord,
    SinkdropError,
)
from sinkdrop.games.events import Event, Outcome, Ply
from sinkdrop.games.game import GAMES, SEATS, Game, new_game, replay
from sinkdrop.games.record import dumps, loads
from sinkdrop.games.view import View

__all__ = [
    "GAMES",
    "SEATS",
    "Event",
    "Game",
    "IllegalMove",
    "InvalidMove",
    "InvalidOption",
    "InvalidRecord",
    "Outcome",
    "Ply",
    "SinkdropError",
    "View",
    "dumps",
    "loads",
    "new_game",
    "replay",
]
