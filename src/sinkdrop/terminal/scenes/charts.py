"""The layout of a battle, and its side panel: both fleets' status and the commanders' gauges."""

from collections.abc import Sequence

from sinkdrop.terminal.art.canvas import Area, Canvas, clipped
from sinkdrop.terminal.art.ocean import SMALL, Ocean
from sinkdrop.terminal.art.palette import EDGE, FAINT, GOLD, GREEN, INK, ORANGE, RED, SKY, Colour
from sinkdrop.terminal.scenes.scene import PANEL_WIDTH
from sinkdrop.terminal.table import Json, commander_of

_PITCHES = (4, 6, 8, 10)
_FLEETS_WIDTH = 13
_MESSAGE_ROWS = 9
_PIPS = {"afloat": ("■", GREEN), "damaged": ("▪", ORANGE), "sunk": ("×", RED)}


def large_ocean(canvas: Canvas, room: Area, water: Colour) -> tuple[Ocean, Area]:
    """The largest grid that fits, with its water drawn, and the panel beside it."""
    pitch = _largest(room.width - PANEL_WIDTH - 2, room.height)
    width, height = Ocean.size(pitch)
    second = _largest(room.width - width - 4 - _FLEETS_WIDTH, height - _MESSAGE_ROWS - 1)
    panel_width = Ocean.size(second)[0] + _FLEETS_WIDTH + (second > SMALL)
    gap = min(4, room.width - width - panel_width - 1)
    room = room.middle(width + gap + panel_width, height)
    ocean = Ocean(canvas, room.x + 2, room.row + 1, pitch, water)
    ocean.draw_water()
    return ocean, Area(room.right - panel_width, room.row, panel_width, height)


def small_ocean(canvas: Canvas, panel: Area, water: Colour, title: str) -> tuple[Ocean, Area]:
    """The second grid, with its water drawn, and the room beside it."""
    pitch = _largest(panel.width - _FLEETS_WIDTH, panel.height)
    width, height = Ocean.size(pitch)
    canvas.text(panel.x + 2, panel.row, clipped(title, width - 2), SKY, bold=True)
    ocean = Ocean(canvas, panel.x + 2, panel.row + 2, pitch, water)
    ocean.draw_water()
    return ocean, Area(panel.right - _FLEETS_WIDTH + 1, panel.row, _FLEETS_WIDTH - 1, height + 1)


def draw_fleets(
    canvas: Canvas, room: Area, names: Sequence[str], oceans: Sequence[Json], *, damage: bool
) -> None:
    """Two columns of ships. Without `damage`, a damaged ship passes for a whole one."""
    fleets = [ocean["ships"] for ocean in oceans]
    named = 2 * len(fleets[0]) <= room.height - 2
    for side, (name, fleet) in enumerate(zip(names, fleets, strict=True)):
        x = room.x + 6 * side
        canvas.text(x, room.row, clipped(name, 5 + side), INK, bold=True)
        for at, ship in enumerate(fleet):
            status = "afloat" if ship["status"] == "damaged" and not damage else ship["status"]
            pip, ink = _PIPS[status]
            row = room.row + (3 + 2 * at if named else 2 + at)
            canvas.text(x, row, pip * ship["length"], ink)
            if named:
                canvas.text(room.x, row - 1, clipped(ship["name"], room.width), FAINT)


def draw_gauge(canvas: Canvas, line: Area, name: str, ocean: Json, catalogue: Json) -> None:
    """A pip for each tenth of a power's cost, and what the commander's power is."""
    power = commander_of(ocean, catalogue)["power"]
    ready, charge = divmod(ocean["gauge"], catalogue["power"]["cost"])
    pips = 10 if ready else 10 * charge // catalogue["power"]["cost"]
    canvas.text(line.x, line.row, clipped(name, 5), bold=True)
    canvas.text(line.x + 6, line.row, power, GOLD if ready else FAINT)
    end = canvas.text(line.x + 17, line.row, "▰" * pips, GOLD if ready else SKY)
    end = canvas.text(end, line.row, "▱" * (10 - pips), EDGE)
    if ready:
        canvas.text(end + 1, line.row, "ready" if ready == 1 else f"{ready} ready", GOLD, bold=True)


def _largest(width: int, height: int) -> int:
    sizes = {pitch: Ocean.size(pitch) for pitch in _PITCHES}
    return max((p for p, (w, h) in sizes.items() if w <= width and h <= height), default=SMALL)
