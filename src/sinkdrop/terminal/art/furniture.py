"""Cards, buttons and the bars at the top and bottom of a screen."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from rich.cells import cell_len

from sinkdrop.terminal.art.canvas import Area, Canvas, Spot, clipped, wrapped
from sinkdrop.terminal.art.palette import EDGE, FAINT, GOLD, INK, NIGHT, PANEL, SKY, Colour


class Button(NamedTuple):
    label: str
    press: Callable[[], object]
    key: str = ""
    """How its key is named, in the bottom bar."""


def card(canvas: Canvas, area: Area, *, chosen: bool = False, title: str = "") -> Area:
    """A box, with a heavy line if it is the chosen one. Gives the room inside."""
    across, down, *corners = list("━┃┏┓┗┛" if chosen else "─│╭╮╰╯")
    ink, line = GOLD if chosen else EDGE, across * (area.width - 2)
    canvas.fill(area, NIGHT)
    canvas.text(area.x, area.row, corners[0] + line + corners[1], ink)
    canvas.text(area.x, area.bottom - 1, corners[2] + line + corners[3], ink)
    for row in range(area.row + 1, area.bottom - 1):
        canvas.text(area.x, row, down, ink)
        canvas.text(area.right - 1, row, down, ink)
    if title:
        canvas.centre(area.inset(1, 0), f" {title} ", GOLD if chosen else INK, bold=True)
    return area.inset(1, 1)


def button(canvas: Canvas, area: Area, label: str, *, chosen: bool) -> None:
    canvas.fill(area, GOLD if chosen else PANEL)
    canvas.text(area.x, area.row, " " * area.width)
    canvas.centre(area, label, NIGHT if chosen else INK, bold=chosen)


def paragraph(canvas: Canvas, area: Area, text: str, ink: Colour = INK) -> Area:
    """Centred lines. Gives the room left below them."""
    lines = wrapped(text, area.width)[: max(0, area.height)]
    for at, line in enumerate(lines):
        canvas.centre(area.below(at), line, ink)
    return area.below(len(lines))


def top_bar(canvas: Canvas, text: str, aside: str = "", paper: Colour | None = None) -> None:
    """With a `paper`, which must be bright, it calls for attention."""
    width = canvas.area.width
    canvas.text(0, 0, " " * width, INK, paper or PANEL)
    end = canvas.text(1, 0, clipped(text, width - 2), NIGHT if paper else INK, bold=True)
    if end + cell_len(aside) + 3 <= width:
        canvas.text(width - 1 - cell_len(aside), 0, aside, NIGHT if paper else FAINT)


def bottom_bar(canvas: Canvas, buttons: Iterable[Button]) -> None:
    x, row = 1, canvas.area.height - 1
    canvas.fill(canvas.area.below(row), PANEL)
    for each in buttons:
        end = canvas.text(canvas.text(x, row, each.key, SKY, bold=True) + 1, row, each.label)
        canvas.spots.append(Spot(Area(x, row, end - x, 1), each.press))
        x = end + 2


KEYPAD_WIDTH = 15


def keypad(canvas: Canvas, x: int, row: int, press: Callable[[str], object]) -> None:
    """A phone's keys, four rows high, with the right softkey beside them."""
    for down, keys in enumerate(("123/", "456", "789", "*0#")):
        for across, key in enumerate(keys):
            area = Area(x + 4 * across, row + down, 3, 1)
            canvas.text(area.x, area.row, f" {key} ", INK, EDGE if (down + across) % 2 else PANEL)
            canvas.spots.append(Spot(area, partial(press, key), repeats=key not in "5/"))
