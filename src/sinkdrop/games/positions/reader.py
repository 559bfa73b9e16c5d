"""One game or position from some text, whatever form it is in."""

import re
from typing import NamedTuple

from sinkdrop.games import record as records
from sinkdrop.games.connect4.rules import Connect4
from sinkdrop.games.errors import InvalidMove, InvalidRecord, IsABackup
from sinkdrop.games.game import Game
from sinkdrop.games.positions.boards import order_of_play
from sinkdrop.games.positions.layout import TOO_LONG, Entry, Found, layout_of
from sinkdrop.games.positions.moves import USUAL, Columns, Size, played
from sinkdrop.games.text import decode, tidy
from sinkdrop.words import msg

_ORDER_UNKNOWN = msg("A board does not tell the order of its moves. This is one that reaches it.")

_OF_A_RECORD = re.compile(r"sinkdrop|game ?:|[0-9]{1,6} ?\. ?seat")
_HEAD = 100
"""A record shows itself within this many lines, even if its first is missing."""


class OtherBoard(InvalidMove):
    """A position is of plain Connect 4, but not on the board that was asked for."""

    def __init__(self, message: str, size: Size) -> None:
        super().__init__(message, size)
        self.size = size
        """Of the board that it is on."""

    def __str__(self) -> str:
        return self.message


class Reading(NamedTuple):
    game: Game
    ordered: bool = True
    """False for a bare board: its moves are then only one of the orders that reach it."""
    notes: tuple[str, ...] = ()
    """What to tell the user of how it was read."""
    opening: int = 0
    """How many of its moves set a position up."""

    def as_played(self) -> Game:
        """The game, to go through move by move."""
        if not self.ordered:
            raise InvalidRecord(
                msg("A board does not tell the order of its moves. Give the columns played.")
            )
        return self.game


def loads(
    record: str | bytes, *, zero_based: bool = False, column: str | int | None = None
) -> Game:
    """The game in a record, or in any form that people keep Connect 4 in.

    Raises InvalidRecord, naming the line and the cause.
    """
    return read_game(record, zero_based, None if column is None else str(column)).game


def read_game(data: str | bytes, zero_based: bool = False, column: str | None = None) -> Reading:
    """As `loads`. What the cause was raised as is the refusal's `__cause__`."""
    if f'"{records.BACKUP_MARK}"' in (decode(data) if isinstance(data, bytes) else str(data)):
        raise IsABackup(msg("This is a backup, not a single game. Open it as a backup."))
    lines = records.lines_of(data)
    if any(_OF_A_RECORD.match(tidy(line)) for line in lines[:_HEAD]):
        return Reading(records.loads(data), opening=records.opening_of(data))
    if any("\0" in line for line in lines):
        raise records.refusal_at(1, msg("This is not a text file, or it is cut short."))
    entries, notes, _ = layout_of(lines, zero_based, column)
    if not entries:
        raise records.refusal_at(1, msg("The record is empty."))
    with records.on_line(entries[0].line):
        reading = _reading(entries[0].read(), notes)
    if entries[1:]:
        more = msg("There is more here after the first position. Open one at a time.")
        raise records.refusal_at(entries[1].line, more)
    return reading


def parse_position(position: str, zero_based: bool = False, size: Size = USUAL) -> str:
    """The moves of one position as digits from 1, such as `4453`. They may yet be illegal."""
    if len(position) > records.LARGEST_RECORD:
        raise InvalidMove(TOO_LONG)
    entries = layout_of(records.lines_of(position), zero_based).entries
    if len(entries) > 1:
        raise InvalidMove(msg("There is more than one position here. Give one at a time."))
    if not entries and position.strip():
        raise InvalidMove(msg("There is no position here. List the columns played, as in 4453."))
    return moves_of(entries[0], size) if entries else ""


def moves_of(entry: Entry, size: Size = USUAL) -> str:
    """As `parse_position`, for one of a file's entries."""
    if isinstance(found := entry.read(), Columns):
        return found.digits(size[0])
    game = _reading(found, ()).game
    if not isinstance(rules := game.rules, Connect4) or rules != Connect4(
        first=rules.first, columns=rules.columns, rows=rules.rows
    ):
        raise InvalidMove(msg("This is not plain Connect 4, with four in a line and no PopOut."))
    if (own := (rules.columns, rules.rows)) != size:
        other = msg(
            "This board has {columns} columns and {rows} rows, and is not {width} by {height}."
        )
        said = other.fill(columns=rules.columns, rows=rules.rows, width=size[0], height=size[1])
        raise OtherBoard(said, own)
    return "".join(move for move in game.moves if move.isdecimal())


def is_standard(game: Game) -> bool:
    """Whether this is Connect 4 on the usual board, with no house rule."""
    return game.rules == Connect4(first=game.rules.first)


def _reading(found: Found, notes: tuple[str, ...]) -> Reading:
    if isinstance(found, list):
        return Reading(played(order_of_play(found)), False, (*notes, _ORDER_UNKNOWN))
    return Reading(played(found.digits()) if isinstance(found, Columns) else found, True, notes)
