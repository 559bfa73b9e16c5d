"""Tells which form some text is in, and reads it."""

import re
from typing import NamedTuple
from urllib.parse import unquote_plus

from sinkdrop.games import record as records
from sinkdrop.games.connect4.rules import Connect4
from sinkdrop.games.errors import InvalidMove, InvalidRecord
from sinkdrop.games.game import Game
from sinkdrop.games.positions.boards import Cells, drawn_row, from_list, from_picture, order_of_play
from sinkdrop.games.positions.kaggle import from_json
from sinkdrop.games.positions.moves import columns_in, played
from sinkdrop.games.positions.splitting import LONGEST_LINE, Entry, entries, position_in
from sinkdrop.games.text import tidy
from sinkdrop.words import msg

ORDER_UNKNOWN = msg("A board does not tell the order of its moves. This is one that reaches it.")

_IN_URL = re.compile(r"[?&#]pos=([^&#]*)")
_OF_A_RECORD = re.compile(r"sinkdrop|game ?:|[0-9]{1,6} ?\. ?seat")
_HEAD = 100
"""A record shows itself within this many lines, even if its first is missing."""
_TOO_LONG = msg("A position has at most {most} characters.", most=LONGEST_LINE)
_JSON = re.compile(r"[\[\s]*\{")


class Reading(NamedTuple):
    game: Game
    ordered: bool = True
    """False for a bare board: its moves are then only one of the orders that reach it."""

    def as_played(self) -> Game:
        """The game, to go through move by move."""
        if not self.ordered:
            raise InvalidRecord(
                msg("A board does not tell the order of its moves. Give the columns played.")
            )
        return self.game


def loads(record: str | bytes, *, zero_based: bool = False) -> Game:
    """The game in a record, or in any form that people keep Connect 4 in.

    Raises InvalidRecord, naming the line and the cause.
    """
    return read_game(record, zero_based).game


def read_game(data: str | bytes, zero_based: bool = False) -> Reading:
    """As `loads`. What the cause was raised as is the refusal's `__cause__`."""
    lines = records.lines_of(data)
    if any(_OF_A_RECORD.match(tidy(line)) for line in lines[:_HEAD]):
        return Reading(records.loads(data))
    if any("\0" in line for line in lines):
        raise records.refusal_at(1, msg("This is not a text file, or it is cut short."))
    found = entries(lines, zero_based)
    if not (entry := next(found, None)):
        raise records.refusal_at(1, msg("The record is empty."))
    with records.on_line(entry.line):
        reading = _game(_read(entry, zero_based))
    if other := next(found, None):
        more = msg("There is more here after the first position. Open one at a time.")
        raise records.refusal_at(other.line, more)
    return reading


def parse_position(position: str | Entry, zero_based: bool = False) -> str:
    """The moves of one 7×6 position as digits from 1, such as `4453`. They may yet be illegal."""
    if isinstance(position, str) and len(position) > records.LARGEST_RECORD:
        raise InvalidMove(_TOO_LONG)
    if isinstance(position, str):
        found = entries(records.lines_of(position), zero_based)
        position = next(found, Entry(1, position.strip()))
        if next(found, None):
            raise InvalidMove(msg("There is more than one position here. Give one at a time."))
    read = _read(position, zero_based)
    if isinstance(read, Game):
        return standard_moves(read)
    return read if isinstance(read, str) else order_of_play(read)


def is_standard(game: Game) -> bool:
    """Whether this is the game that the solver knows."""
    return game.rules == Connect4(first=game.rules.first)


def standard_moves(game: Game) -> str:
    if not is_standard(game):
        raise InvalidMove(msg("Only Connect 4 on the usual board, 7 by 6, can be analysed."))
    return "".join(move for move in game.moves if move.isdecimal())


def _game(read: Game | Cells | str) -> Reading:
    if isinstance(read, Game):
        return Reading(read)
    if isinstance(read, str):
        return Reading(played(read))
    return Reading(played(order_of_play(read)), ordered=False)


def _read(entry: Entry, zero_based: bool) -> Game | Cells | str:
    """A game, a bare board, or a list of moves."""
    text = tidy(entry.text)
    if text.startswith("sinkdrop"):
        return records.loads(entry.text)
    if _JSON.match(text):
        return from_json(text)
    if len(text) > LONGEST_LINE:
        raise InvalidMove(_TOO_LONG)
    lines = [line for line in entry.text.split("\n") if line.strip()]
    rows = [row for line in lines if (row := drawn_row(line))]
    if len(rows) == len(lines) and (rows[1:] or "".join(rows).strip("012")):
        return from_picture(rows)
    if cells := from_list(text):
        return cells
    if in_url := _IN_URL.search(text):
        return columns_in(tidy(unquote_plus(in_url[1])), zero_based)
    listed = re.fullmatch(r"\[(.*)\]", text)
    field = position_in(listed[1] if listed else entry.text.partition(" #")[0], entry.shape)
    return from_list(field) or columns_in(field, zero_based)
