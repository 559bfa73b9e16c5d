"""A Battleship grid: water, pegs, marks, and ships seen from above."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from math import hypot
from typing import NamedTuple

from sinkdrop.coach.contract import MarkData
from sinkdrop.coach.terms import MarkKind
from sinkdrop.games.battleship.grid import FULL_SEA, INDEX, ROWS, SIZE, Sea, names_in
from sinkdrop.games.contract import OceanData
from sinkdrop.games.terms import ShipStatus
from sinkdrop.terminal.art import palette
from sinkdrop.terminal.art.canvas import Area, Canvas, Sprite
from sinkdrop.terminal.art.palette import GOLD, GREEN, INK, NIGHT, WHITE, WRECK, Colour, mix

SMALL = 2
"""The pitch at which a square is two characters, and too small for pixels."""
_LETTERED = {
    "miss": ("()", WHITE, None),
    "hit": ("><", WHITE, palette.EMBER),
    "wreck": ("><", palette.FAINT, WRECK),
    "aimed": ("[]", GOLD, None),
    "contact": ("!!", NIGHT, GREEN),
    "mine": ("**", palette.PINK, NIGHT),
    "island": ("/\\", WRECK, palette.SAND),
    "clear": ("··", palette.SKY, None),
}


class Ocean(NamedTuple):
    """Where a grid is drawn. `x` and `row` are the corner of the water, inside the labels."""

    canvas: Canvas
    x: int
    row: int
    pitch: int
    """The pixels from one square to the next; always even."""
    water: Colour
    sea: Sea = FULL_SEA

    @staticmethod
    def size(pitch: int, sea: Sea) -> tuple[int, int]:
        """The cells and rows that a grid takes, with its labels."""
        line = pitch > SMALL
        return 2 + sea.columns * pitch + line, 1 + sea.rows * pitch // 2 + line

    @property
    def inner(self) -> int:
        return self.pitch - (self.pitch > SMALL)

    def corner(self, square: str) -> tuple[int, int]:
        down, across = divmod(INDEX[square], SIZE)
        line = self.pitch > SMALL
        return self.x + across * self.pitch + line, 2 * self.row + down * self.pitch + line

    def area(self, square: str) -> Area:
        x, y = self.corner(square)
        return Area(x, y // 2, self.pitch, self.pitch // 2)

    def draw_water(self) -> None:
        rows, columns = self.sea.rows, self.sea.columns
        if self.pitch > SMALL:
            width, height = columns * self.pitch + 1, rows * self.pitch + 1
            self.canvas.block(self.x, 2 * self.row, width, height, mix(self.water, NIGHT, 0.38))
        shades = (self.water, mix(self.water, NIGHT, 0.11))
        for down, letter in enumerate(ROWS[:rows]):
            for across in range(columns):
                x, y = self.corner(f"{letter}{across + 1}")
                self.canvas.block(x, y, self.inner, self.inner, shades[(down + across) % 2])
                self.canvas.speck(x + self.inner // 2, y + self.inner // 2)
        self.mark(names_in(self.sea.islands), "island")

    def draw_labels(self, cursor: str | None = None) -> None:
        def label(text: str, x: int, row: int) -> None:
            lit = bool(cursor and text in (cursor[0], cursor[1:]))
            self.canvas.text(x, row, text, GOLD if lit else palette.FAINT, bold=lit)

        for letter in ROWS[: self.sea.rows]:
            label(letter, self.x - 2, (self.corner(f"{letter}1")[1] + self.inner // 2) // 2)
        for square in self.sea.names[: self.sea.columns]:
            label(square[1:], self.corner(square)[0] + (self.inner - 1) // 2, self.row - 1)

    def draw_ship(self, hull: str, squares: Sequence[str], sunk: float = 0) -> None:
        """`sunk` runs from 0, afloat, to 1, a wreck."""
        x, y = self.corner(squares[0])
        down = len(squares) > 1 and squares[0][0] != squares[1][0]
        if self.pitch > SMALL:
            length = len(squares) * self.pitch - 1
            sprite = ship_sprite(hull, length, self.inner, down=down)
            self.canvas.blit(x, y, [[c and mix(c, WRECK, sunk) for c in line] for line in sprite])
            return
        middle = len(squares) - 2
        pieces = ["▆▆", *["██"] * middle, "▜▛"] if down else [*["▆▆"] * (middle + 1), "▆▖"]
        colour = mix(hull_colour(hull), WRECK, sunk)
        for square, piece in zip(squares, pieces[-len(squares) :], strict=True):
            x, y = self.corner(square)
            self.canvas.text(x, y // 2, piece, colour)

    def mark(self, squares: Iterable[str], kind: str) -> None:
        for x, y in map(self.corner, squares):
            if self.pitch > SMALL:
                self.canvas.blit(x, y, _mark(kind, self.inner))
            else:
                self.canvas.text(x, y // 2, *_LETTERED[kind], bold=kind == "hit")

    def tint(self, squares: Iterable[str], colour: Colour, share: float) -> None:
        for x, y in map(self.corner, squares):
            self.canvas.block(x, y, self.inner, self.inner, colour, share)

    def outline(self, first: str, last: str, colour: Colour, *, corners: bool = False) -> None:
        """A line around the block of squares from `first` to `last`, or only its corners."""
        (left, top), (right, bottom) = self.corner(first), self.corner(last)
        xs, ys = (left - 1, right + self.inner), (top - 1, bottom + self.inner)
        for y in range(ys[0], ys[1] + 1):
            for x in range(xs[0], xs[1] + 1):
                if (x in xs and y in ys) if corners else (x in xs or y in ys):
                    self.canvas.dot(x, y, colour)

    def draw_last_shot(self, square: str, answer: str) -> None:
        if self.pitch > SMALL:
            self.outline(square, square, palette.SKY, corners=True)
        else:
            x, y = self.corner(square)
            text, paper = ("()", WHITE) if answer == "miss" else ("><", palette.RED)
            self.canvas.text(x, y // 2, text, NIGHT, paper, bold=True)

    def draw_known(self, ocean: OceanData, *, swept: bool) -> None:
        """An ocean of a view. `swept` marks what the radar found there."""
        pegs = ocean["pegs"]
        self.tint(ocean["scanned"], GREEN, 0.18)
        empty = {*ocean["clear"], *(ocean["scanned"] if swept else ())} - {*ocean["detected"]}
        self.mark(empty - {*pegs}, "clear")
        self.mark({*ocean["detected"]} - {*pegs} if swept else (), "contact")
        wrecked: set[str] = set()
        for ship in ocean["ships"]:
            sunk = ship["status"] == ShipStatus.SUNK
            if ship["squares"]:
                self.draw_ship(ship["hull"], ship["squares"], sunk)
                wrecked.update(ship["squares"] if sunk else ())
        self.mark(ocean["mines"], "mine")
        self.mark(ocean["aimed"], "aimed")
        for square, answer in pegs.items():
            self.mark(
                [square], "miss" if answer == "miss" else "wreck" if square in wrecked else "hit"
            )

    def draw_advice(self, marks: Iterable[MarkData]) -> None:
        for mark in marks:
            squares, ink = mark["squares"], palette.MARK_INKS.get(mark["kind"], GREEN)
            if mark["kind"] == MarkKind.LINE and squares:
                self.outline(squares[0], squares[-1], ink)
            else:
                self.tint(squares, ink, 0.4)

    def draw_blast(self, square: str, kind: str, progress: float) -> None:
        """A sight closing in on a square (`aimed`), or a ring spreading from it."""
        x, y = self.corner(square)
        middle, reach = (self.inner - 1) / 2, self.pitch * 1.3
        radius = reach * (1 - progress if kind == "aimed" else progress)
        colour = {"aimed": GOLD, "miss": WHITE, "mine": palette.PINK}.get(kind, palette.ORANGE)
        span = range(-round(reach), self.inner + round(reach))
        for down in span:
            for across in span:
                outside = hypot(across - middle, down - middle) - radius
                if abs(outside) < 0.6:
                    self.canvas.dot(x + across, y + down, colour, 1 - 0.6 * radius / reach)
                elif outside < 0 and kind in ("hit", "sunk"):
                    self.canvas.dot(x + across, y + down, GOLD, 1 - progress)


@cache
def _mark(kind: str, size: int) -> Sprite:
    half = size // 2
    span = range(-half, half + 1)
    return [[_mark_pixel(kind, abs(x), abs(y), half) for x in span] for y in span]


def _mark_pixel(kind: str, x: int, y: int, half: int) -> Colour | None:
    """`x` and `y` count from the middle of the square, which is `half` from its edge."""
    rim = max(x, y) == half
    match kind:
        case "miss":
            return WHITE if hypot(x, y) <= (half if half < 3 else 0.75 * half) else None
        case "hit":
            cross = abs(x - y) <= half // 3
            return GOLD if x + y == 0 else palette.RED if cross else mix(palette.EMBER, NIGHT, 0.45)
        case "wreck":
            return palette.RED if x == y < half or x + y == 0 else None
        case "island":
            land = palette.GRASS if x + y <= (2 * half) // 3 else palette.SAND
            return None if x == y == half > 1 else land
        case "aimed":
            return GOLD if rim and not x * y else None
        case "contact":
            return GREEN if rim else None
        case "mine":
            return NIGHT if x + y < half else palette.PINK if x == y or not x * y else None
    return palette.SKY if x + y == 0 else None


class _Part(NamedTuple):
    """A box on deck, in shares of the ship's length from the stern and of its beam."""

    aft: float
    fore: float
    colour: Colour
    port: float = 0.34
    starboard: float = 0.66


class _Hull(NamedTuple):
    colour: Colour
    stern: float
    bow: float
    """How far each end tapers, in beams."""
    parts: tuple[_Part, ...]


_GUN = (70, 82, 104)


def _turret(at: float, size: float, facing: int) -> tuple[_Part, ...]:
    barrel = sorted((at, at + facing * size * 1.7))
    return (
        _Part(barrel[0], barrel[1], _GUN, 0.44, 0.56),
        _Part(at - size / 2, at + size / 2, _GUN, 0.27, 0.73),
    )


def _bridge(aft: float, fore: float) -> tuple[_Part, ...]:
    return _Part(aft, fore, INK, 0.1, 0.9), _Part(
        aft + (fore - aft) * 0.35, fore - 0.03, palette.DECK
    )


_HULLS: Mapping[str, _Hull] = {
    "carrier": _Hull(
        palette.DECK,
        0.0,
        0.45,
        (
            *(_Part(at / 19, (at + 2) / 19, WHITE, 0.43, 0.57) for at in (1, 4, 7, 10, 13, 16)),
            _Part(0.47, 0.68, INK, 0.0, 0.3),
        ),
    ),
    "battleship": _Hull(
        palette.STEEL,
        0.35,
        1.1,
        (*_turret(0.22, 0.08, -1), *_bridge(0.36, 0.58), *_turret(0.69, 0.08, 1)),
    ),
    "cruiser": _Hull((140, 178, 196), 0.35, 1.0, (*_bridge(0.2, 0.48), *_turret(0.6, 0.1, 1))),
    "submarine": _Hull(
        (226, 190, 84),
        1.1,
        0.5,
        (_Part(0.0, 0.08, (226, 190, 84), 0, 1), _Part(0.48, 0.72, (134, 100, 36), 0.27, 0.73)),
    ),
    "destroyer": _Hull(
        (150, 190, 160), 0.0, 1.1, (_Part(0.14, 0.42, WHITE, 0.27, 0.73), *_turret(0.56, 0.12, 1))
    ),
    "patrol": _Hull(INK, 0.0, 0.9, (_Part(0.2, 0.55, (240, 120, 60), 0.27, 0.73),)),
}


def hull_colour(hull: str) -> Colour:
    return _HULLS.get(hull, _HULLS["patrol"]).colour


@cache
def ship_sprite(hull: str, length: int, beam: int, *, down: bool) -> Sprite:
    """In pixels. The bow is at the right, or at the bottom."""
    plan = _HULLS.get(hull, _HULLS["patrol"])
    rows = [
        [_pixel(plan, (x + 0.5) / length, (y + 0.5) / beam, length / beam) for x in range(length)]
        for y in range(beam)
    ]
    return list(zip(*rows, strict=True)) if down else rows


def _pixel(plan: _Hull, along: float, across: float, beams: float) -> Colour | None:
    for part in reversed(plan.parts):
        if part.aft <= along < part.fore and part.port <= across <= part.starboard:
            return part.colour
    ends = ((along * beams, plan.stern), ((1 - along) * beams, plan.bow))
    width = min(1.0, *(0.12 + 0.88 * gone / taper if taper else 1 for gone, taper in ends))
    if abs(across - 0.5) > width / 2:
        return None
    return mix(plan.colour, WHITE, 0.25) if across < 0.2 else plan.colour
