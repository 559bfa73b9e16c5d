"""Classic Connect 4, its house rules, and how its moves are written."""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from typing import ClassVar

from sinkdrop.games.connect4.frame import (
    Chips,
    Connect4State,
    Frame,
    Seen,
    frame_of,
    given,
    without,
)
from sinkdrop.games.errors import IllegalMove, InvalidMove, InvalidOption
from sinkdrop.games.events import Event, Outcome, Ply, Slot
from sinkdrop.games.options import FIRST, Number, Option, Switch
from sinkdrop.games.rules import Rules, Step
from sinkdrop.games.terms import EventKind, Family, Reason, Trait
from sinkdrop.games.text import quote
from sinkdrop.words import msg

NUMBERS = tuple(str(column) for column in range(1, 11))
_LETTERS = "abcdefghij"
_COLUMNS = {
    spelling: column
    for column, number in enumerate(NUMBERS)
    for spelling in (number, "0" + number, _LETTERS[column])
}
_MOVE = re.compile(r"(?:([a-z]{3,}) ?)?([0-9]{1,2})|(?:([a-z]{3,}) )?([a-j])")


def parse_move(move: str, columns: int) -> tuple[str, int]:
    """The word before the column, if any, and the column from 0, of a tidied move."""
    word, column = "", _COLUMNS.get(move)
    if column is None and (found := _MOVE.fullmatch(move)):
        word, column = found[1] or found[3] or "", _COLUMNS.get(found[2] or found[4])
    if column is None or column >= columns:
        raise InvalidMove(
            msg(
                "{move} is not a column. Choose a number from 1 to {columns}.",
                move=quote(move),
                columns=columns,
            )
        )
    return "" if word in ("drop", "column") else word, column


REPETITIONS = 3
LONGEST_GAME = 20_000
"""PopOut could go on almost for ever. This keeps every game within a record's size."""


@dataclass(frozen=True)
class Connect4(Rules[Connect4State]):
    name = "connect4"
    title = msg("Connect 4")
    blurb = msg("Drop your chips and line up four.")
    family = Family.CONNECT4
    offered: ClassVar[tuple[Option, ...]] = (
        FIRST,
        Number("columns", msg("Columns"), 4, 10),
        Number("rows", msg("Rows"), 4, 10),
        Number("connect", msg("Chips in a line"), 3, 6),
        Switch("popout", msg("PopOut: take out your bottom chip")),
    )

    columns: int = 7
    rows: int = 6
    connect: int = 4
    popout: bool = False

    def __post_init__(self) -> None:
        if self.connect > max(self.columns, self.rows):
            raise InvalidOption(
                msg(
                    "A line of {connect} does not fit a board of {columns} by {rows}. "
                    "Choose a shorter line or a bigger board.",
                    connect=self.connect,
                    columns=self.columns,
                    rows=self.rows,
                )
            )

    @property
    def traits(self) -> tuple[Trait, ...]:
        return (Trait.POPS,) if self.popout else ()

    @cached_property
    def frame(self) -> Frame:
        return frame_of(self.columns, self.rows, self.connect)

    def start(self) -> Connect4State:
        return Connect4State((0, 0), self.first, seen=Seen().including(((0, 0), self.first)))

    def legal_moves(self, state: Connect4State) -> list[str]:
        frame = self.frame
        moves = list(_open_columns(frame, state.filled & frame.top_row))
        if self.popout:
            own = state.chips[state.turn]
            moves += [spell("pop", at) for at, bottom in enumerate(frame.bottoms) if own & bottom]
        return moves

    def play(self, state: Connect4State, seat: int, move: str) -> Step[Connect4State]:
        word, column = parse_move(move, self.columns)
        if word == "pop":
            chips, events = self._pop(state, seat, column)
            return self._judge(state, chips, Ply(seat, spell("pop", column), events), popped=True)
        if word:
            raise InvalidMove(
                msg("{move} is not a move. Give a column's number, such as 4.", move=quote(move))
            )
        slot = self.landing(state, column)
        chips = given(state.chips, seat, slot)
        return self._judge(state, chips, _drop(self.frame, seat, slot), popped=False)

    def hand(self, board: Connect4State) -> tuple[str, ...]:
        """The kinds of chip that the seat to move may choose from."""
        return ("plain",)

    def footprints(self, board: Connect4State) -> dict[str, tuple[Slot, ...]]:
        """Each legal move with a power, and the slots that it would affect."""
        return {}

    def landing(self, board: Connect4State, column: int) -> int:
        slot = self.frame.landing(board.filled, column)
        if not slot:
            raise IllegalMove(msg("Column {column} is full. Choose another.", column=column + 1))
        return slot

    def settle(self, chips: Chips, seat: int) -> tuple[Chips, tuple[Event, ...]]:
        chips, falls = self.frame.settle(chips)
        fell = Event(EventKind.FELL, seat, slots=tuple(falls), landings=tuple(falls.values()))
        return chips, (fell,) if falls else ()

    def _pop(self, board: Connect4State, seat: int, column: int) -> tuple[Chips, tuple[Event, ...]]:
        if not self.popout:
            raise IllegalMove(msg("Popping needs the PopOut house rule. Drop a chip instead."))
        bottom = self.frame.bottoms[column]
        if not board.chips[seat] & bottom:
            raise IllegalMove(
                msg(
                    "The bottom of column {column} holds no chip of yours to pop.",
                    column=column + 1,
                )
            )
        chips, fell = self.settle(without(board.chips, bottom), seat)
        return chips, (Event(EventKind.POPPED, seat, slots=((column, 0),)), *fell)

    def _judge(
        self, before: Connect4State, chips: Chips, ply: Ply, *, popped: bool
    ) -> Step[Connect4State]:
        seat, frame = ply.seat, self.frame
        # A pop that lines up both seats loses, so the opponent's line is looked for first.
        for winner in (1 - seat, seat) if popped else (seat,):
            if line := frame.lined_up(chips[winner]):
                points = (0, line.bit_count()) if winner else (line.bit_count(), 0)
                lined_up = Event(EventKind.LINED_UP, seat, slots=frame.slots(line), points=points)
                ply = ply._replace(events=(*ply.events, lined_up))
                return (
                    Connect4State(chips, 1 - seat, points, line),
                    ply,
                    Outcome(winner, Reason.LINE),
                )
        if not self.popout:
            full = chips[0] | chips[1] == frame.everywhere
            return (
                Connect4State(chips, 1 - seat),
                ply,
                Outcome(None, Reason.FULL_BOARD) if full else None,
            )
        board = Connect4State(chips, 1 - seat, seen=before.seen.including((chips, 1 - seat)))
        if board.seen.count((chips, 1 - seat)) >= REPETITIONS:
            return board, ply, Outcome(None, Reason.REPETITION)
        if board.seen.total > LONGEST_GAME:
            return board, ply, Outcome(None, Reason.TOO_LONG)
        return board, ply, None if self.legal_moves(board) else Outcome(None, Reason.NO_MOVE)


@cache
def spell(kind: str, column: int) -> str:
    """The move that drops a chip of this kind, or with the kind `pop` pops one."""
    return NUMBERS[column] if kind == "plain" else f"{kind} {NUMBERS[column]}"


@cache
def _open_columns(frame: Frame, full_tops: int) -> tuple[str, ...]:
    return tuple(NUMBERS[at] for at, top in enumerate(frame.tops) if not full_tops & top)


@cache
def _drop(frame: Frame, seat: int, slot: int) -> Ply:
    """There are few different drops, so all games share them."""
    slots = frame.slots(slot)
    return Ply(
        seat, NUMBERS[slots[0][0]], (Event(EventKind.DROPPED, seat, chip="plain", slots=slots),)
    )
