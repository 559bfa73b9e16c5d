"""Pure, immutable rules, with their views, events, notation and records."""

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
