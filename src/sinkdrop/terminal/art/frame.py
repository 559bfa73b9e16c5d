"""The upright frame of Connect 4, and its chips.

Seat 0's chip is a solid disc and seat 1's a ring, so colour is never needed to tell them apart.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from math import hypot
from typing import NamedTuple

from sinkdrop.coach.contract import MarkData
from sinkdrop.coach.terms import MarkKind
from sinkdrop.terminal.art.canvas import Area, Canvas, Sprite, sprite_of
from sinkdrop.terminal.art.palette import CHIPS, FRAME, GREEN, MARK_INKS, NIGHT, WHITE, Colour, mix

PLAIN = "plain"
SIGNS = ("●", "○")
"""Each seat's chip, as one character."""
_SHAPES: Mapping[str, str] = {
    "paint": "..#.. .###. ##+## ##### .###.",
    "knock": ".+++. .###. ##### .###. ..#..",
    "lock": ".+++. .+.+. ##### ##.## #####",
    "anvil": "+++++ .#### ..##. ..##. .####",
    "bomb": "...++ .##+. ####. ####. .##..",
}
_STAR = "#.#.# .###. ##+## .###. #.#.#"
"""For a chip that has no shape of its own yet."""


def is_inside(x: int, y: int, size: int) -> bool:
    """Whether a pixel of a square of this size is in the circle that fills it."""
    return _from_middle(x, y, size) <= size / 2


def coverage(x: int, y: int, size: int) -> float:
    """How much of that pixel the circle covers, for a smooth edge."""
    return max(0, min(1, size / 2 + 0.5 - _from_middle(x, y, size)))


@cache
def chip(seat: int, size: int, kind: str = PLAIN) -> Sprite:
    colour = CHIPS[seat]
    if kind != PLAIN:
        return sprite_of(_SHAPES.get(kind, _STAR), {"#": colour, "+": WHITE}, size)
    return [[_pixel(seat, x, y, size) for x in range(size)] for y in range(size)]


@cache
def disc(colour: Colour, size: int) -> Sprite:
    return [[colour if is_inside(x, y, size) else None for x in range(size)] for y in range(size)]


def _pixel(seat: int, x: int, y: int, size: int) -> Colour | None:
    if not is_inside(x, y, size):
        return None
    colour, out = CHIPS[seat], _from_middle(x, y, size) / size
    if seat and out <= 0.29:
        return (110, 70, 10) if out <= 0.18 else (232, 160, 28)
    slant = (x + y + 1 - size) / size
    if out > 0.3 and abs(slant) > 0.35:
        return mix(colour, WHITE, 0.35) if slant < 0 else mix(colour, NIGHT, 0.14)
    return colour


def _from_middle(x: int, y: int, size: int) -> float:
    return hypot(x - (size - 1) / 2, y - (size - 1) / 2)


class LooseChip(NamedTuple):
    """A chip at any height, counted in slots from the bottom."""

    seat: int
    column: int
    height: float
    kind: str = PLAIN


def stacked(board: Iterable[Iterable[int]]) -> list[LooseChip]:
    """The chips of a view's board."""
    return [
        LooseChip(seat, column, row)
        for column, stack in enumerate(board)
        for row, seat in enumerate(stack)
    ]


class Frame(NamedTuple):
    """Where a frame is drawn. `x` and `y` are the pixel at its top left."""

    canvas: Canvas
    x: int
    y: int
    pitch: int
    columns: int
    rows: int

    def corner(self, column: int, height: float) -> tuple[int, int]:
        down = round((self.rows - 1 - height) * self.pitch)
        return self.x + 1 + column * self.pitch, self.y + 1 + down

    def shaft(self, column: int) -> Area:
        """A column, with the room above it and its number below."""
        x, top = self.corner(column, self.rows)
        row = max(0, top // 2)
        return Area(x, row, self.pitch, self.base_row + 1 - row)

    @property
    def base_row(self) -> int:
        return (self.y + self.rows * self.pitch + 1) // 2

    def draw(self, loose: Iterable[LooseChip], lit_column: int | None = None) -> None:
        size, canvas, lit = self.pitch - 1, self.canvas, mix(FRAME, WHITE, 0.13)
        for column in range(self.columns):
            for row in range(self.rows):
                x, y = self.corner(column, row)
                canvas.speck(x + size // 2, y + size // 2)
        for each in loose:
            x, y = self.corner(each.column, each.height)
            canvas.blit(x, y, chip(each.seat, size, each.kind))
        for column in range(self.columns):
            colour = lit if column == lit_column else FRAME
            for row in range(self.rows):
                x, y = self.corner(column, row)
                for across, down, share in _plate(size):
                    canvas.dot(x + across, y + down, colour, share)
        width, height = self.columns * self.pitch, self.rows * self.pitch
        canvas.block(self.x + width, self.y, 1, height + 1, FRAME)
        canvas.block(self.x, self.y + height, width, 1, FRAME)
        if lit_column is not None:
            canvas.block(self.x + (lit_column + 1) * self.pitch, self.y, 1, height, lit)

    def draw_base(self) -> None:
        """The foot, which the columns' numbers are written on."""
        base = Area(self.x - 1, self.base_row, self.columns * self.pitch + 3, 1)
        self.canvas.fill(base, mix(FRAME, NIGHT, 0.3))

    def draw_advice(self, marks: Iterable[MarkData]) -> None:
        for mark in marks:
            if mark["kind"] == MarkKind.PATH:
                self._draw_path(mark["seat"], mark["slots"])
            else:
                self.ring(mark["slots"], MARK_INKS.get(mark["kind"], GREEN))

    def _draw_path(self, seat: int, slots: Iterable[Sequence[int]]) -> None:
        """Faint chips, numbered in the order of their landing."""
        middle = (self.pitch - 1) // 2
        for order, slot in enumerate(slots):
            self.glow([slot], CHIPS[(seat + order) % 2], 0.45)
            x, y = self.corner(*slot)
            self.canvas.text(x + middle, (y + middle) // 2, str(order + 1), WHITE, bold=True)

    def glow(self, slots: Iterable[Sequence[int]], colour: Colour, share: float) -> None:
        for column, row in slots:
            self.canvas.blit(*self.corner(column, row), disc(colour, self.pitch - 1), share)

    def ring(self, slots: Iterable[Sequence[int]], colour: Colour) -> None:
        """Light the frame around each of these slots."""
        for column, row in slots:
            x, y = self.corner(column, row)
            self.canvas.blit(x - 1, y - 1, _ring(colour, self.pitch - 1))


@cache
def _plate(size: int) -> list[tuple[int, int, float]]:
    """The frame around one hole: each pixel, and how solid it is."""
    span = range(-1, size)
    inside = {(x, y): is_inside(x, y, size) for x in span for y in span}
    shares = {at: 1 - inside[at] * coverage(*at, size) for at in inside}
    return [(x, y, share) for (x, y), share in shares.items() if share]


@cache
def _ring(colour: Colour, size: int) -> Sprite:
    def pixel(x: int, y: int) -> Colour | None:
        around = coverage(x + 1, y + 1, size + 2) > 0.3
        return colour if around and not is_inside(x, y, size) else None

    return [[pixel(x, y) for x in range(-1, size + 1)] for y in range(-1, size + 1)]
