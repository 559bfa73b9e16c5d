"""A batch of Connect 4 games, on any board, with or without PopOut.

`engines.connect4_variants.rules` makes the moves.
"""

from typing import Annotated, Any, cast

import numpy as np

from sinkdrop.engines.batch.base import RESTART, Arrays, Batch, finish
from sinkdrop.engines.bits import low_word, wide, words
from sinkdrop.engines.connect4_variants.rules import (
    DRAWN,
    NO_COLUMN,
    NO_KIND,
    PLAIN,
    POP,
    UNFINISHED,
    Position,
    RuleTables,
    open_columns,
    play,
    tables_for,
)
from sinkdrop.engines.jit import flat_kernel, inlined
from sinkdrop.engines.structs import Ints, Records, layout
from sinkdrop.games import Game
from sinkdrop.games.connect4.frame import Frame
from sinkdrop.games.connect4.rules import LONGEST_GAME, REPETITIONS, Connect4
from sinkdrop.games.game import begin


def slots_in(frame: Frame) -> Ints:
    """The number of each slot, row by row from the top."""
    row, column = np.indices((frame.rows, frame.columns), np.int64)
    slots: Ints = column * frame.stride + frame.rows - 1 - row
    return slots.ravel()


_FIRST_ROOM = 32
_STANDARD: tuple[Any, ...] = tuple(tables_for(Connect4())[:-3])
"""The standard game's tables, up to their arrays."""
_STANDARD_SLOTS = slots_in(Connect4().frame)
_play = inlined(cast(Any, play).py_func)


class Connect4Record:
    """One game, told from the side of the seat to move."""

    own: Annotated[Ints, 2]
    other: Annotated[Ints, 2]
    moves: int
    seen_at: int
    """PopOut: where its positions so far are kept, and how many there is room for."""
    room: int


State = tuple[int, Records, Ints, Ints]
"""The seat that opens, the boards, their positions so far, and their open actions."""


class Connect4Batch(Batch):
    games_a_thread = 8192

    def __init__(self, rules: Connect4, size: int, actions: int) -> None:
        super().__init__(size, actions)
        self._rules = rules
        self._step = step_standard if rules == Connect4(first=rules.first) else step
        self._tables, self._slots = tables_for(rules), slots_in(rules.frame)
        self._boards = np.zeros(size, layout(Connect4Record))
        room = _FIRST_ROOM * rules.popout
        self._boards["room"], self._boards["seen_at"] = room, room * np.arange(size)
        self._seen, self._used = np.zeros((room * size, 2), np.int64), room * size

    def prepare(self) -> None:
        """Give more room to the few PopOut games that go on for long."""
        if not self._rules.popout:
            return
        moves, places, rooms = (self._boards[field] for field in ("moves", "seen_at", "room"))
        for at in np.flatnonzero(moves + 1 >= rooms):
            old, new, room = places[at], self._used, rooms[at]
            self._used += 2 * room
            if self._used > len(self._seen):
                self._seen = np.resize(self._seen, (2 * self._used, 2))
            self._seen[new : new + room] = self._seen[old : old + room]
            places[at], rooms[at] = new, 2 * room

    def step(self, actions: Ints, out: Arrays, first: int, last: int) -> None:
        games = (self._rules.first, self._boards, self._seen, self.legal)
        self._step(self._tables, self._slots, games, actions, out, first, last)

    def start_of(self, at: int) -> Game:
        return begin(self._rules)


@flat_kernel
def step(
    tables: RuleTables, slots: Ints, games: State, actions: Ints, out: Arrays, first: int, last: int
) -> None:
    _step(tables, slots, games, actions, out, first, last)


@flat_kernel
def step_standard(
    tables: RuleTables, slots: Ints, games: State, actions: Ints, out: Arrays, first: int, last: int
) -> None:
    """The same code is quicker once the compiler knows the board."""
    known = RuleTables(*(_STANDARD + tables[-3:]))
    _step(known, _STANDARD_SLOTS, games, actions, out, first, last)


@inlined
def _step(
    tables: RuleTables, slots: Ints, games: State, actions: Ints, out: Arrays, first: int, last: int
) -> None:
    opener, boards, seen, legal = games
    high = tables.everywhere[1]  # Tells the compiler when one word holds the board.
    for at in range(first, last):
        board, action = boards[at], actions[at]
        position, moves = _position((0, 0), (0, 0)), 0
        if action != RESTART:
            own, other = (
                (board.own[0], board.own[1] & high),
                (board.other[0], board.other[1] & high),
            )
            pops = tables.popout and action >= tables.columns
            column = action - tables.columns * pops
            after = _play(tables, _position(own, other), POP if pops else PLAIN, column)
            result = after.result
            if tables.popout and result == UNFINISHED and _is_drawn(tables, board, after, seen):
                result = DRAWN
            if result == UNFINISHED:
                position, moves = after, board.moves + 1
            else:
                finish(out, at, opener ^ (board.moves + 1) & 1, result)
        board.own[0], board.own[1] = position.own
        board.other[0], board.other[1] = position.other
        board.moves, out.turn[at] = moves, opener ^ moves & 1
        write_chips(slots, position, out, at)
        legal[at, 0] = write_moves(tables, position, PLAIN, 0, out, at)
        if tables.popout:
            legal[at, 0] |= write_moves(tables, position, POP, tables.columns, out, at)


@inlined
def _position(own: tuple[int, int], other: tuple[int, int]) -> Position:
    return Position(own, other, (NO_KIND, 0), (NO_KIND, 0), 0, DRAWN, NO_COLUMN, UNFINISHED)


@inlined
def _is_drawn(tables: RuleTables, board: Connect4Record, after: Position, seen: Ints) -> bool:
    """Note the position after a move, and say if it has come too often or the game is too long."""
    own, filled = wide(*after.own), wide(*after.own) | wide(*after.other)
    key = own | (filled << 1 | wide(*tables.bottoms)) & ~filled  # With a mark above each column.
    (low, high), moves = words(key), board.moves + 1
    latest = board.seen_at + moves
    seen[latest, 0], seen[latest, 1] = low, high
    times = int(not bool(filled) and moves % 2 == 0)  # The empty board began the game.
    for row in range(latest, board.seen_at, -2):
        times += seen[row, 0] == low and seen[row, 1] == high
    return times >= REPETITIONS or moves >= LONGEST_GAME


# Writing the observation, which Power Chips does in the same way.


@inlined
def write_chips(slots: Ints, position: Position, out: Arrays, at: int) -> None:
    """Every slot is looked at, because that vectorises, and a loop over the chips does not."""
    (own_low, own_high), (other_low, other_high) = position.own, position.other
    planes = out.planes[at].view(np.int16)  # A slot's two planes; the mover's is the low byte.
    for place in range(len(slots)):
        low, bit = slots[place] < 64, slots[place] & 63
        own, other = own_low if low else own_high, other_low if low else other_high
        planes[place] = own >> bit & 1 | (other >> bit & 1) << 8


@inlined
def write_moves(
    tables: RuleTables, position: Position, kind: int, first: int, out: Arrays, at: int
) -> int:
    """Mark where a kind may be played, in the actions from `first`, and give those as bits."""
    slots, bits = open_columns(tables, position, kind), 0
    rows = tables.rows & 15
    for action in range(first, first + tables.columns):
        is_open = int(low_word(slots) & (1 << rows) - 1 != 0)
        out.mask[at, action] = is_open
        bits |= is_open << action
        slots >>= rows + 1
    return bits
