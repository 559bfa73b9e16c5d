"""What placing and the battle share: the grids' layout, the cursor and the side panel."""

from collections.abc import Sequence
from math import hypot
from typing import NamedTuple, Self

from sinkdrop.contract.menus import Catalogue, CommanderInfo
from sinkdrop.controls import CONTROLS, Action
from sinkdrop.games.battleship.grid import FULL_SEA, Sea, names_in
from sinkdrop.games.contract import OceanData
from sinkdrop.games.terms import ShipStatus
from sinkdrop.terminal.art.canvas import Area, Canvas, clipped, width_of
from sinkdrop.terminal.art.ocean import SMALL, Ocean
from sinkdrop.terminal.art.palette import EDGE, FAINT, GOLD, INK, SHIP_INKS, SKY, Colour
from sinkdrop.terminal.boards.base import SIDE_WIDTH, Fit
from sinkdrop.terminal.wording import shown
from sinkdrop.words import plural

_PITCHES = (4, 6, 8, 10)
_FLEETS_WIDTH = 14
_MESSAGE_ROWS = 10
_PIPS = {ShipStatus.AFLOAT: "■", ShipStatus.DAMAGED: "▪", ShipStatus.SUNK: "×"}


class Scale(NamedTuple):
    """The pitch of each grid."""

    sea: Sea
    large: int = 4
    small: int = SMALL

    def within(self, width: int, height: int) -> Self:
        large = _largest(self.sea, width - SIDE_WIDTH - 2, height)
        across, down = Ocean.size(large, self.sea)
        small = _largest(self.sea, width - across - 4 - _FLEETS_WIDTH, down - _MESSAGE_ROWS)
        return self._replace(large=large, small=small)

    @property
    def small_rows(self) -> int:
        return self._room(self.small, least=SMALL)[1] + 1

    def fit(self, panel_height: int) -> Fit:
        side = self._room(self.small, least=SMALL)[0] + _FLEETS_WIDTH + (self.small > SMALL)
        height = self._room(self.large, least=_PITCHES[0])[1]
        return Fit(Ocean.size(self.large, self.sea), panel_height, (side, height))

    def _room(self, pitch: int, least: int) -> tuple[int, ...]:
        """The words beside a small sea need as much room as they have beside the full one."""
        return tuple(map(max, Ocean.size(pitch, self.sea), Ocean.size(least, FULL_SEA)))


def draw_grid(canvas: Canvas, sea: Sea, pitch: int, water: Colour, title: str = "") -> Ocean:
    room = canvas.area.width - _FLEETS_WIDTH - 3
    canvas.text(2, 0, clipped(title, room), SKY, bold=True)
    ocean = Ocean(canvas, 2, 2 if title else 1, pitch, water, sea)
    ocean.draw_water()
    return ocean


def draw_fleets(
    canvas: Canvas, rows: int, names: Sequence[str], oceans: Sequence[OceanData]
) -> None:
    """Two columns of ships, at the right."""
    room = Area(canvas.area.right - _FLEETS_WIDTH + 1, 0, _FLEETS_WIDTH - 1, rows)
    ships = oceans[0]["ships"]
    start = min(room.x, room.right - max(width_of(ship["name"]) for ship in ships))
    named = 2 * len(ships) <= room.height - 2 and start >= room.x - 1
    for side, (name, ocean) in enumerate(zip(names, oceans, strict=True)):
        x = room.x + 6 * side
        canvas.text(x, 0, _short(name, 5 + side), INK, bold=True)
        for at, ship in enumerate(ocean["ships"]):
            row = 3 + 2 * at if named else 2 + at
            canvas.text(x, row, _PIPS[ship["status"]] * ship["length"], SHIP_INKS[ship["status"]])
            if named:
                canvas.text(start, row - 1, ship["name"], FAINT)


def draw_gauge(canvas: Canvas, row: int, name: str, ocean: OceanData, catalogue: Catalogue) -> None:
    """A pip for each tenth of a power's cost, and what the commander's power is."""
    commander, cost = commander_of(ocean["commander"], catalogue), catalogue["power"]["cost"]
    if commander:
        ready, charge = divmod(ocean["gauge"], cost)
        pips = 10 if ready else 10 * charge // cost
        canvas.text(0, row, _short(name, 6), bold=True)
        canvas.text(7, row, commander["power"], GOLD if ready else FAINT)
        x = 8 + max(width_of(each["power"]) for each in catalogue["commanders"])
        if ready:  # the word matters more than the last pips of a full gauge
            word = plural("ready", "{count} ready", ready)
            pips = max(0, min(pips, canvas.area.width - x - 1 - width_of(word)))
            end = canvas.text(x, row, "▰" * pips, GOLD)
            canvas.text(end + 1, row, word, GOLD, bold=True)
        else:
            end = canvas.text(x, row, "▰" * pips, SKY)
            canvas.text(end, row, "▱" * (10 - pips), EDGE)


def commander_of(key: str | None, catalogue: Catalogue) -> CommanderInfo | None:
    return next((each for each in catalogue["commanders"] if each["key"] == key), None)


def _short(name: str, width: int) -> str:
    """Its first letters, or the initials of a name that has several words."""
    words = shown(name).split()
    return clipped("".join(word[0] for word in words) if words[1:] else name, width)


def _largest(sea: Sea, width: int, height: int) -> int:
    sizes = {pitch: Ocean.size(pitch, sea) for pitch in _PITCHES}
    return max((p for p, (w, h) in sizes.items() if w <= width and h <= height), default=SMALL)


class Cursor:
    def __init__(self, sea: Sea, square: str | None = None) -> None:
        """It starts on `square`, or on the water that is nearest the middle."""
        self._sea = sea
        self.index = sea.names.index(square or min(names_in(sea.water), key=self._from_the_middle))
        self._typing = ""

    @property
    def square(self) -> str:
        return self._sea.names[self.index]

    @property
    def mistyped(self) -> str:
        """What to say, if what has just been typed is no square."""
        return self._sea.what_a_square_is if self._typing in CONTROLS["mistyped"] else ""

    def steer(self, action: Action, key: str) -> bool:
        """Whether the key was the cursor's."""
        state, self._typing = self._typing, ""
        rows, columns = self._sea.rows, self._sea.columns
        row, column = divmod(self.index, columns)
        stroke = CONTROLS["typing"][state].get(key) if state or action == Action.TYPE else None
        if stroke:
            row = row if stroke["row"] is None else stroke["row"]
            column = column if stroke["column"] is None else stroke["column"]
            self._typing = stroke["then"] if row < rows and column < columns else "wrong"
        elif action in CONTROLS["steps"]:
            down, across = CONTROLS["steps"][action]
            row = max(0, min(rows - 1, row + down))
            column = max(0, min(columns - 1, column + across))
        else:
            return False
        if self._typing != "wrong":
            self.index = row * columns + column
        return True

    def _from_the_middle(self, square: str) -> float:
        row, column = divmod(self._sea.names.index(square), self._sea.columns)
        return hypot(2 * row + 1 - self._sea.rows, 2 * column + 1 - self._sea.columns)
