"""What placing and the battle share: the grids' layout, the cursor and the side panel."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from sinkdrop.contract.menus import Catalogue, CommanderInfo
from sinkdrop.controls import CONTROLS, Action
from sinkdrop.games.battleship.grid import NAMES, SIZE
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

    large: int = 4
    small: int = SMALL

    @classmethod
    def within(cls, width: int, height: int) -> Self:
        large = _largest(width - SIDE_WIDTH - 2, height)
        across, down = Ocean.size(large)
        return cls(large, _largest(width - across - 4 - _FLEETS_WIDTH, down - _MESSAGE_ROWS))

    @property
    def small_rows(self) -> int:
        return Ocean.size(self.small)[1] + 1

    def fit(self, panel_height: int) -> Fit:
        width, height = Ocean.size(self.large)
        side = Ocean.size(self.small)[0] + _FLEETS_WIDTH + (self.small > SMALL)
        return Fit((width, height), panel_height, (side, height))


def draw_grid(canvas: Canvas, pitch: int, water: Colour, title: str = "") -> Ocean:
    canvas.text(2, 0, clipped(title, Ocean.size(pitch)[0] - 3), SKY, bold=True)
    ocean = Ocean(canvas, 2, 2 if title else 1, pitch, water)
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


def _largest(width: int, height: int) -> int:
    sizes = {pitch: Ocean.size(pitch) for pitch in _PITCHES}
    return max((p for p, (w, h) in sizes.items() if w <= width and h <= height), default=SMALL)


class Cursor:
    def __init__(self, index: int) -> None:
        self.index = index
        self._typing = ""

    @property
    def square(self) -> str:
        return NAMES[self.index]

    @property
    def mistyped(self) -> str:
        """What to say, if what has just been typed is no square."""
        return CONTROLS["mistyped"].get(self._typing, "")

    def steer(self, action: Action, key: str) -> bool:
        """Whether the key was the cursor's."""
        state, self._typing = self._typing, ""
        row, column = divmod(self.index, SIZE)
        stroke = CONTROLS["typing"][state].get(key) if state or action == Action.TYPE else None
        if stroke:
            row = row if stroke["row"] is None else stroke["row"]
            column = column if stroke["column"] is None else stroke["column"]
            self._typing = stroke["then"]
        elif action in CONTROLS["steps"]:
            down, across = CONTROLS["steps"][action]
            row, column = (max(0, min(SIZE - 1, at)) for at in (row + down, column + across))
        else:
            return False
        self.index = row * SIZE + column
        return True
