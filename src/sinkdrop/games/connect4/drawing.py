"""A view of the frame as plain text, and as a picture for notebooks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sinkdrop.games import svg

if TYPE_CHECKING:
    from sinkdrop.games.connect4.view import Connect4View

MARKS = "XO"
"""How each seat's chips are written."""
_COLOURS = ("#e5484d", "#ffc53d")


def as_text(view: Connect4View) -> str:
    board, line = view.board, view.line

    def slot(column: int, row: int) -> str:
        mark = MARKS[board[column][row]] if row < len(board[column]) else "."
        return f"[{mark}]" if (column, row) in line else f" {mark} "

    columns = range(view.rules.columns)
    lines = ["".join(slot(at, row) for at in columns) for row in reversed(range(view.rules.rows))]
    lines.append("".join(f"{at + 1:>2} " for at in columns))
    if any(view.unplayed) or any(view.scores):
        lines += [_standing(view, seat) for seat in (0, 1)]
    if view.locked is not None:
        lines.append(f"Column {view.locked + 1} is locked.")
    return "\n".join(text.rstrip() for text in lines)


def _standing(view: Connect4View, seat: int) -> str:
    points = f"{MARKS[seat]}: {view.scores[seat]} points"
    if view.outcome or not view.hands[seat]:
        return points
    return f"{points}; holds {' and '.join(view.hands[seat])}; {len(view.unplayed[seat])} left"


def as_svg(view: Connect4View) -> str:
    columns, rows = view.rules.columns, view.rules.rows
    shapes = [svg.box(0, 0, columns, rows, "#2456c7")]
    for column, stack in enumerate(view.board):
        x = column + 0.5
        shapes.append(svg.label(x, rows + 0.4, str(column + 1)))
        shapes += [svg.disc(x, row + 0.5, 0.4, "#eef3fb") for row in range(rows - len(stack))]
        for row, seat in enumerate(stack):
            y = rows - row - 0.5
            inlay = "#fff" if (column, row) in view.line else "#0003"
            shapes.append(svg.disc(x, y, 0.4, _COLOURS[seat]))
            shapes.append(
                svg.disc(x, y, 0.18, inlay)
                if seat
                else svg.box(x - 0.25, y - 0.06, 0.5, 0.12, inlay)
            )
    return svg.picture(columns, rows + 0.8, shapes)
