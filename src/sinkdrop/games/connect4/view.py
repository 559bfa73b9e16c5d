"""A view of Connect 4 or Power Chips, what its seat can play, and how it is drawn."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from sinkdrop.games import svg
from sinkdrop.games.connect4.chips import CHIPS, as_word
from sinkdrop.games.connect4.frame import HAND, Connect4State, Frame
from sinkdrop.games.connect4.rules import Connect4, spell
from sinkdrop.games.contract import ColumnTarget, FrameTool, FrameView
from sinkdrop.games.errors import IllegalMove
from sinkdrop.games.events import History, Outcome, Slot
from sinkdrop.games.terms import Family, ToolKind, Trait
from sinkdrop.games.view import View
from sinkdrop.words import all_of, lines, msg, plural


@dataclass(frozen=True, repr=False)
class Connect4View(View):
    rules: Connect4
    state: Connect4State
    """For trying moves out with `rules.play`."""

    @property
    def board(self) -> tuple[tuple[int, ...], ...]:
        """For each column from the left, the seats whose chips are in it, from the bottom up."""
        return self.rules.frame.stacks(self.state.chips)

    @property
    def line(self) -> tuple[Slot, ...]:
        """The chips that won."""
        return self.rules.frame.slots(self.state.line)

    @property
    def unplayed(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Power Chips: what is left of each seat's deal, the hand first."""
        return self.state.unplayed

    @property
    def hands(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        return self.unplayed[0][:HAND], self.unplayed[1][:HAND]

    @property
    def locked(self) -> int | None:
        """Power Chips: the column, from 0, that the seat to move may not use."""
        return None if self.outcome else self.state.locked

    @cached_property
    def footprints(self) -> Mapping[str, tuple[Slot, ...]]:
        """Each legal move of a power chip, and the slots that it would affect."""
        return self.rules.footprints(self.state) if self.can_move else {}

    @property
    def choices(self) -> list[FrameTool]:
        """What this seat can play now, and where."""
        return _tools(self) if self.can_move else []

    def to_dict(self) -> FrameView:
        return {
            **self._common_data(),
            "family": Family.CONNECT4,
            "columns": self.rules.columns,
            "rows": self.rules.rows,
            "board": list(map(list, self.board)),
            "line": list(map(list, self.line)),
            "hands": list(map(list, self.hands)),
            "unplayed": list(map(list, self.unplayed)),
            "locked": self.locked,
            "footprints": {move: list(map(list, at)) for move, at in self.footprints.items()},
            "choices": self.choices,
        }

    def __str__(self) -> str:
        return _as_text(self.rules.frame, self.state, over=bool(self.outcome))

    def _repr_svg_(self) -> str:
        return _as_svg(self.rules.frame, self.state)


def view_of(
    rules: Connect4,
    state: Connect4State,
    history: History,
    outcome: Outcome | None,
    seat: int | None,
) -> Connect4View:
    return Connect4View(*View.common(rules, state, history, outcome, seat), state)


_POP, _POP_TIP = msg("Pop out"), msg("Takes out your bottom chip, and the column falls.")


def _tools(view: Connect4View) -> list[FrameTool]:
    rules, board, legal, footprints = view.rules, view.state, view.legal_moves, view.footprints

    def targets(kind: str) -> list[ColumnTarget]:
        found: list[ColumnTarget] = []
        for column in range(rules.columns):
            move = spell(kind, column)
            if move not in legal:
                found.append({"move": move, "refusal": _refusal(rules, board, move)})
            elif slots := ((column, 0),) if kind == "pop" else footprints.get(move):
                found.append({"move": move, "footprint": list(map(list, slots))})
            else:
                found.append({"move": move})
        return found

    tools: list[FrameTool] = [
        {
            "kind": ToolKind.CHIP,
            "name": CHIPS[kind].name,
            "tip": CHIPS[kind].sentence if CHIPS[kind].event else "",
            "chip": kind,
            "targets": targets(kind),
        }
        for kind in rules.hand(board)
    ]
    if Trait.POPS in rules.traits:
        pops = targets("pop")
        tools.append(
            {"kind": ToolKind.POP, "name": _POP, "tip": _POP_TIP, "chip": None, "targets": pops}
        )
    return tools


def _refusal(rules: Connect4, board: Connect4State, move: str) -> str:
    try:
        rules.play(board, board.turn, move)
    except IllegalMove as refusal:
        return refusal.message
    raise AssertionError(f"{move} can be played, and is not among the legal moves")


MARKS = "XO"
"""How each seat's chips are written."""
_COLOURS = ("#e5484d", "#ffc53d")


def _as_text(frame: Frame, board: Connect4State, *, over: bool) -> str:
    stacks = frame.stacks(board.chips)

    def slot(column: int, row: int) -> str:
        mark = MARKS[stacks[column][row]] if row < len(stacks[column]) else "."
        return f"[{mark}]" if frame.bit(column, row) & board.line else f" {mark} "

    columns = range(frame.columns)
    rows = ["".join(slot(at, row) for at in columns) for row in reversed(range(frame.rows))]
    rows.append("".join(f"{at + 1:>2} " for at in columns))
    parts = ["\n".join(row.rstrip() for row in rows)]
    if any(board.unplayed) or any(board.scores):
        parts += [_standing(board, seat, over) for seat in (0, 1)]
    if board.locked is not None and not over:
        parts.append(msg("Column {column} is locked.", column=board.locked + 1))
    return lines(*parts)


def _standing(board: Connect4State, seat: int, over: bool) -> str:
    score, unplayed = board.scores[seat], board.unplayed[seat]
    points = plural("{mark}: {count} point", "{mark}: {count} points", score, mark=MARKS[seat])
    if over or not unplayed:
        return points
    hand = all_of(map(as_word, unplayed[:HAND]))
    return msg("{points}; holds {hand}; {left} left", points=points, hand=hand, left=len(unplayed))


def _as_svg(frame: Frame, board: Connect4State) -> str:
    columns, rows = frame.columns, frame.rows
    shapes = [svg.box(0, 0, columns, rows, "#2456c7")]
    for column, stack in enumerate(frame.stacks(board.chips)):
        x = column + 0.5
        shapes.append(svg.label(x, rows + 0.4, str(column + 1)))
        shapes += [svg.disc(x, row + 0.5, 0.4, "#eef3fb") for row in range(rows - len(stack))]
        for row, seat in enumerate(stack):
            y = rows - row - 0.5
            inlay = "#fff" if frame.bit(column, row) & board.line else "#0003"
            shapes.append(svg.disc(x, y, 0.4, _COLOURS[seat]))
            shapes.append(
                svg.disc(x, y, 0.18, inlay)
                if seat
                else svg.box(x - 0.25, y - 0.06, 0.5, 0.12, inlay)
            )
    return svg.picture(columns, rows + 0.8, shapes)
