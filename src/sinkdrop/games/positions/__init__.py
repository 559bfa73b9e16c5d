"""Reads Connect 4 games and positions as people keep them. docs/records.md lists the forms.

>>> parse_position("1. d1 d2 2. e1 c1")
'4453'

`layout` settles once how a file is laid out, and cuts it into entries; `tables` does that for a
table. Each entry is read by `moves`, `boards` or `kaggle`, and `reader` makes a game of it.
"""

from sinkdrop.games.positions.layout import (
    Entry,
    Layout,
    layout_of,
    layouts_of_a_file,
    layouts_of_a_stream,
)
from sinkdrop.games.positions.moves import CountsFromZero, played
from sinkdrop.games.positions.reader import (
    OtherBoard,
    Reading,
    is_standard,
    loads,
    moves_of,
    parse_position,
    read_game,
)
from sinkdrop.games.positions.tables import WhichColumn

__all__ = [
    "CountsFromZero",
    "Entry",
    "Layout",
    "OtherBoard",
    "Reading",
    "WhichColumn",
    "is_standard",
    "layout_of",
    "layouts_of_a_file",
    "layouts_of_a_stream",
    "loads",
    "moves_of",
    "parse_position",
    "played",
    "read_game",
]
