"""A screenful of cells. Each holds a character, or two pixels, one above the other.

Text is placed by `x` and `row`, and pixels by `x` and `y`, with two of `y` to a row.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from rich.cells import cell_len, chop_cells, set_cell_size

from sinkdrop.terminal.art.palette import INK, NIGHT, Colour, mix
from sinkdrop.terminal.printable import printable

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

    def middle(self, width: int, height: int) -> "Area":
        """An area of this size, or as much of it as fits, in the middle of this one."""
        width, height = min(width, self.width), min(height, self.height)
        x, row = self.x + (self.width - width) // 2, self.row + (self.height - height) // 2
        return Area(x, row, width, height)


class Glyph(NamedTuple):
    char: str
    """Empty in the second cell of a wide character."""
    ink: Colour | None
    """None for a mark that shows only without colour."""
    bold: bool = False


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
        for down in range(y, y + height):
            for across in range(x, x + width):
                self.dot(across, down, colour, share)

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
        ink: Colour | None = INK,
        paper: Colour | None = None,
        *,
        bold: bool = False,
    ) -> int:
        """Write anyone's text, which is never read as markup. Gives the `x` after it."""
        if not 0 <= row < self.area.height:
            return x
        glyphs = self.glyphs[row]
        for char in printable(text):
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

    def centre(self, area: Area, text: str, ink: Colour = INK, *, bold: bool = False) -> None:
        text = clipped(text, area.width)
        self.text(area.x + (area.width - cell_len(text)) // 2, area.row, text, ink, bold=bold)

    def lines(self, area: Area, lines: Iterable[str], ink: Colour = INK) -> None:
        for row, line in zip(range(area.row, area.bottom), lines, strict=False):
            self.text(area.x, row, clipped(line, area.width), ink)

    def dim(self) -> None:
        """Push everything into the background, out of the mouse's reach."""
        inks = {glyph.ink for glyphs in self.glyphs for glyph in glyphs.values() if glyph.ink}
        dimmed = {colour: mix(colour, NIGHT, 0.7) for colour in inks.union(*self.pixels)}
        self.pixels = [[dimmed[colour] for colour in line] for line in self.pixels]
        self.glyphs = [
            {x: Glyph(each.char, each.ink and dimmed[each.ink]) for x, each in glyphs.items()}
            for glyphs in self.glyphs
        ]
        self.spots.clear()

    def spot_at(self, x: int, row: int) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.area.holds(x, row)), None)


def sprite_of(drawing: str, colours: Mapping[str, Colour], size: int | None = None) -> Sprite:
    """A square of letters, stretched to `size`. A letter without a colour is clear."""
    rows = drawing.split()
    steps = [int((at + 0.5) * len(rows) / (size or len(rows))) for at in range(size or len(rows))]
    return [[colours.get(rows[y][x]) for x in steps] for y in steps]


def clipped(text: str, width: int) -> str:
    text = printable(text)
    return text if cell_len(text) <= width else set_cell_size(text, max(0, width - 1)) + "…"


def wrapped(text: str, width: int) -> list[str]:
    lines: list[str] = []
    for word in printable(text).split():
        if lines and cell_len(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines += chop_cells(word, width)
    if len(lines) > 1 and len(lines[-1]) <= 3 and " " in lines[-2]:  # no number on a line alone
        lines[-2], word = lines[-2].rsplit(" ", 1)
        lines[-1] = f"{word} {lines[-1]}"
    return lines
