"""Games and positions as people keep them. docs/records.md lists the forms."""

from sinkdrop.games.positions.moves import CountsFromZero, played
from sinkdrop.games.positions.reader import (
    ORDER_UNKNOWN,
    Reading,
    is_standard,
    loads,
    parse_position,
    read_game,
    standard_moves,
)
from sinkdrop.games.positions.splitting import Entry, entries

__all__ = [
    "ORDER_UNKNOWN",
    "CountsFromZero",
    "Entry",
    "Reading",
    "entries",
    "is_standard",
    "loads",
    "parse_position",
    "played",
    "read_game",
    "standard_moves",
]
