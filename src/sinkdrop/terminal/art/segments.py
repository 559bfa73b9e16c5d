"""Turns a canvas's cells into styled text, with or without colour."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from rich.cells import cell_len
from rich.color import Color
from rich.segment import Segment
from rich.style import Style

from sinkdrop.terminal.art.canvas import Canvas, Glyph
from sinkdrop.terminal.art.palette import Colour, is_bright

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
