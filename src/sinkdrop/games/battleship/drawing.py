"""A view of a battle as plain text, and as a picture for notebooks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sinkdrop.games import svg
from sinkdrop.games.battleship.grid import INDEX, ROWS, SIZE

if TYPE_CHECKING:
    from sinkdrop.games.battleship.view import BattleshipView, OceanView

_KEY = {
    "#": "ship",
    "o": "miss",
    "X": "hit",
    "*": "sunk",
    "+": "aimed",
    "-": "empty",
    "!": "radar contact",
    "M": "mine",
}
_GRID_WIDTH = 3 * SIZE + 6
_PEG_COLOURS = {"o": "#fff", "X": "#e5484d", "*": "#7a1b1e", "!": "#7cf29a", "M": "#222"}


def as_text(view: BattleshipView) -> str:
    grids = [[title, *_rows(ocean, view)] for title, ocean in _titled(view)]
    lines = [f"{left:<{_GRID_WIDTH}}{right}".rstrip() for left, right in zip(*grids, strict=True)]
    used = {mark for ocean in view.oceans for mark in _marks(ocean, view).values()}
    key = "  ".join(f"{mark} {meaning}" for mark, meaning in _KEY.items() if mark in used)
    return "\n".join([*lines, key]).rstrip()


def as_svg(view: BattleshipView) -> str:
    shapes = []
    for at, (title, ocean) in enumerate(_titled(view)):
        left = 1 + at * (SIZE + 2)
        shapes += [svg.label(left + SIZE / 2, 0.5, title), svg.box(left, 2, SIZE, SIZE, "#1c6ea4")]
        for step, row in enumerate(ROWS):
            shapes.append(svg.label(left - 0.5, step + 2.5, row))
            shapes.append(svg.label(left + step + 0.5, 1.5, str(step + 1)))
        for ship in filter(lambda ship: ship.squares, ocean.ships):
            top, bow = divmod(INDEX[ship.squares[0]], SIZE)
            bottom, stern = divmod(INDEX[ship.squares[-1]], SIZE)
            width, height = stern - bow + 0.8, bottom - top + 0.8
            shapes.append(svg.box(left + bow + 0.1, top + 2.1, width, height, "#aab7c4"))
        marks = _marks(ocean, view)
        for name, square in INDEX.items():
            x, y = left + square % SIZE + 0.5, square // SIZE + 2.5
            colour = _PEG_COLOURS.get(marks.get(name, ""))
            radius = 0.05 if not colour else 0.18 if marks[name] == "o" else 0.3
            shapes.append(svg.disc(x, y, radius, colour or "#0004"))
    return svg.picture(2 * SIZE + 4, SIZE + 2.5, shapes)


def _titled(view: BattleshipView) -> list[tuple[str, OceanView]]:
    if view.seat is None:
        return [(f"Seat {seat}'s ocean", ocean) for seat, ocean in enumerate(view.oceans)]
    return [("Target grid", view.target), ("Your ocean", view.own)]


def _rows(ocean: OceanView, view: BattleshipView) -> list[str]:
    marks = _marks(ocean, view)
    columns = range(1, SIZE + 1)
    return [" " + "".join(f"{column:>3}" for column in columns)] + [
        row + "".join(f"{marks.get(f'{row}{column}', '.'):>3}" for column in columns)
        for row in ROWS
    ]


def _marks(ocean: OceanView, view: BattleshipView) -> dict[str, str]:
    """A character for each square that is not plain water; later ones cover earlier ones."""
    swept = ocean.scanned if view.seat is not None and ocean is view.target else ()
    marks = dict.fromkeys((*ocean.clear, *swept), "-") | dict.fromkeys(ocean.detected, "!")
    marks |= {square: "#" for ship in ocean.ships for square in ship.squares}
    marks |= dict.fromkeys(ocean.mines, "M") | dict.fromkeys(ocean.aimed, "+")
    marks |= {shot.square or "": "o" if shot.kind == "miss" else "X" for shot in ocean.shots}
    sunk = (ship for ship in ocean.ships if ship.status == "sunk")
    return marks | {square: "*" for ship in sunk for square in ship.squares}
