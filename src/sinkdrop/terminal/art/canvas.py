"""A screenful of cells. Each holds a character, or two pixels, one above the other.

Text is placed by `x` and `row`, and pixels by `x` and `y`, with two of `y` to a row.
"""

import textwrap
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.color import Color
from rich.segment import Segment
from rich.style import Style

from sinkdrop.terminal.art.palette import EDGE, GOLD, INK, NIGHT, Colour, is_bright, mix
from sinkdrop.terminal.wording import shown

Sprite = Sequence[Sequence[Colour | None]]
"""Rows of pixels, with None where it is clear."""


class Area(NamedTuple):
    x: int
    row: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.row + self.height

    def holds(self, x: int, row: int) -> bool:
        return self.x <= x < self.right and self.row <= row < self.bottom

    def below(self, rows: int) -> "Area":
        """What is left without its first rows."""
        return Area(self.x, self.row + rows, self.width, self.height - rows)

    def inset(self, cells: int, rows: int) -> "Area":
        return Area(self.x + cells, self.row + rows, self.width - 2 * cells, self.height - 2 * rows)


class Glyph(NamedTuple):
    char: str
    """Empty in the second cell of a wide character."""
    ink: Colour | None
    """None for a mark that shows only without colour."""
    bold: bool = False


_SPECK = Glyph("·", None)


class Spot(NamedTuple):
    """A place that answers the mouse."""

    area: Area
    click: Callable[[], object]
    hover: Callable[[], object] | None = None
    grab: Callable[[], object] | None = None
    repeats: bool = False
    """Whether a double click counts twice."""


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.area = Area(0, 0, width, height)
        self.pixels = [[NIGHT] * width for _ in range(2 * height)]
        self.glyphs: list[dict[int, Glyph]] = [{} for _ in range(height)]
        self.spots: list[Spot] = []

    def dot(self, x: int, y: int, colour: Colour, share: float = 1) -> None:
        if 0 <= x < self.area.width and 0 <= y < len(self.pixels):
            self.pixels[y][x] = colour if share == 1 else mix(self.pixels[y][x], colour, share)
            self.glyphs[y // 2].pop(x, None)

    def block(
        self, x: int, y: int, width: int, height: int, colour: Colour, share: float = 1
    ) -> None:
        span = range(max(0, x), min(self.area.width, x + width))
        for down in range(max(0, y), min(len(self.pixels), y + height)):
            line, glyphs = self.pixels[down], self.glyphs[down // 2]
            for across in span:
                line[across] = colour if share == 1 else mix(line[across], colour, share)
                if glyphs:
                    glyphs.pop(across, None)

    def blit(self, x: int, y: int, sprite: Sprite, share: float = 1) -> None:
        for down, colours in enumerate(sprite, y):
            for across, colour in enumerate(colours, x):
                if colour:
                    self.dot(across, down, colour, share)

    def fill(self, area: Area, colour: Colour) -> None:
        self.block(area.x, 2 * area.row, area.width, 2 * area.height, colour)

    def text(
        self,
        x: int,
        row: int,
        text: str,
        ink: Colour = INK,
        paper: Colour | None = None,
        *,
        bold: bool = False,
    ) -> int:
        """Write anyone's text, which is never read as markup. Gives the `x` after it."""
        if not 0 <= row < self.area.height:
            return x
        glyphs = self.glyphs[row]
        for char in shown(text):
            cells = cell_len(char)
            if not cells and x - 1 in glyphs:
                at = x - 1 if glyphs[x - 1].char else x - 2
                glyphs[at] = glyphs[at]._replace(char=glyphs[at].char + char)
            elif cells and 0 <= x <= self.area.width - cells:
                if paper:
                    self.fill(Area(x, row, cells, 1), paper)
                for cell in range(cells):
                    glyphs[x + cell] = Glyph("" if cell else char, ink, bold)
            x += cells
        return x

    def speck(self, x: int, y: int) -> None:
        """A mark that shows only without colour, where a square or a slot would not."""
        if 0 <= x < self.area.width and 0 <= y < len(self.pixels):
            self.glyphs[y // 2][x] = _SPECK

    def centre(self, area: Area, text: str, ink: Colour = INK, *, bold: bool = False) -> None:
        text = clipped(text, area.width)
        self.text(area.x + (area.width - cell_len(text)) // 2, area.row, text, ink, bold=bold)

    def paragraph(self, area: Area, text: str, ink: Colour = INK, *, centred: bool = False) -> None:
        for at, line in enumerate(wrapped(text, area.width)):
            if centred:
                self.centre(area.below(at), line, ink)
            else:
                self.text(area.x, area.row + at, line, ink)

    def card(self, area: Area, title: str, *, chosen: bool) -> Area:
        """A box, with a heavy line if it is the chosen one. Gives the room inside."""
        across, down, *corners = list("━┃┏┓┗┛" if chosen else "─│╭╮╰╯")
        ink, line = GOLD if chosen else EDGE, across * (area.width - 2)
        self.text(area.x, area.row, corners[0] + line + corners[1], ink)
        self.text(area.x, area.bottom - 1, corners[2] + line + corners[3], ink)
        for row in range(area.row + 1, area.bottom - 1):
            self.text(area.x, row, down, ink)
            self.text(area.right - 1, row, down, ink)
        self.centre(area.inset(1, 0), f" {shown(title)} ", GOLD if chosen else INK, bold=True)
        return area.inset(2, 1)

    def spot_at(self, x: int, row: int) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.area.holds(x, row)), None)


def sprite_of(drawing: str, colours: Mapping[str, Colour], size: int | None = None) -> Sprite:
    """A square of letters, stretched to `size`. A letter without a colour is clear."""
    rows = drawing.split()
    steps = [int((at + 0.5) * len(rows) / (size or len(rows))) for at in range(size or len(rows))]
    return [[colours.get(rows[y][x]) for x in steps] for y in steps]


def width_of(text: str) -> int:
    return cell_len(shown(text))


def wrapped(text: str, width: int) -> list[str]:
    return textwrap.wrap(shown(text), max(1, width))


def clipped(text: str, width: int) -> str:
    text = shown(text)
    return text if cell_len(text) <= width else set_cell_size(text, max(0, width - 1)) + "…"


_BLOCKS = " ▄▀█"
"""By which pixels are lit: the upper counts two, and the lower one."""


def segments_of(canvas: Canvas, row: int, *, colour: bool) -> list[Segment]:
    cell = _coloured if colour else _colourless
    cells = (cell(*each) for each in _cells(canvas, row))
    return [
        Segment("".join(char for char, _ in run), style)
        for style, run in groupby(cells, key=lambda each: each[1])
    ]


def _cells(canvas: Canvas, row: int) -> Iterator[tuple[Colour, Colour, Glyph | None]]:
    glyphs, upper, lower = canvas.glyphs[row], canvas.pixels[2 * row], canvas.pixels[2 * row + 1]
    x = 0
    while x < canvas.area.width:
        glyph = glyphs.get(x)
        cells = cell_len(glyph.char) if glyph else 1
        whole = cells == 1 or (cells == 2 and x + 1 in glyphs and not glyphs[x + 1].char)
        yield upper[x], lower[x], glyph if whole else None  # half a wide character is left out
        x += cells if whole else 1


@lru_cache(maxsize=4096)
def _coloured(upper: Colour, lower: Colour, glyph: Glyph | None) -> tuple[str, Style]:
    if glyph and glyph.ink:
        return glyph.char, _style(glyph.ink, upper, glyph.bold)
    return " " if upper == lower else "▄", _style(lower, upper, False)


@lru_cache(maxsize=4096)
def _colourless(upper: Colour, lower: Colour, glyph: Glyph | None) -> tuple[str, Style]:
    if glyph:
        return glyph.char, Style(bold=glyph.bold, reverse=is_bright(upper))
    return _BLOCKS[2 * is_bright(upper) + is_bright(lower)], Style()


def _style(ink: Colour, paper: Colour, bold: bool) -> Style:
    return Style(color=Color.from_rgb(*ink), bgcolor=Color.from_rgb(*paper), bold=bold)
