"""Reads Connect 4 games and positions as people keep them. docs/records.md lists the forms.

>>> parse_position("1. d1 d2 2. e1 c1")
'4453'

`splitting` cuts a file into entries. `reader` tells which form an entry is in, and hands it to
`moves`, `boards` or `kaggle`.
"""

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
