"""The battle report, in four pages."""

from functools import partial

from sinkdrop.games import SEATS
from sinkdrop.terminal.art import furniture, ships
from sinkdrop.terminal.art.canvas import Area, Canvas, Spot, clipped
from sinkdrop.terminal.art.furniture import Button
from sinkdrop.terminal.art.palette import EDGE, FAINT, GREEN, INK, ORANGE, PANEL, RED, SKY
from sinkdrop.terminal.screens.popups import Sheet
from sinkdrop.terminal.screens.stage import Stage
from sinkdrop.terminal.table import Json

_PAGES = ("Fleets", "Shooting", "Log", "Chart")
_SIDES = (SKY, ORANGE)
_STATUS = {"afloat": GREEN, "damaged": ORANGE, "sunk": RED}
_FIGURES = {"shots": "Shots", "hits": "Hits", "accuracy": "Accuracy, %", "best_run": "Best run"}


class Report(Sheet):
    def __init__(self, under: Stage, report: Json) -> None:
        super().__init__(under, "Battle report", [entry["text"] for entry in report["log"]])
        self._report, self._page = report, 0
        self.first_line = 10 * len(self.paragraphs)  # the log opens at its end

    def paint(self, canvas: Canvas) -> None:
        room = self.box(canvas, 74, 20)
        for at, name in enumerate(_PAGES):
            tab = Area(room.x + 1 + 18 * at, room.row + 1, 17, 1)
            furniture.button(canvas, tab, name, chosen=at == self._page)
            canvas.spots.append(Spot(tab, partial(self._turn_to, at)))
        room = room.below(3).inset(1, 0)
        if _PAGES[self._page] == "Log":
            self.paint_text(canvas, room)
        else:
            paint = {"Fleets": self._fleet, "Shooting": self._shooting, "Chart": self._chart}
            for seat in SEATS:
                half = Area(room.x + 37 * seat, room.row, 35, room.height)
                name = clipped(self._report["names"][seat], half.width)
                canvas.text(half.x, half.row, name, _SIDES[seat], bold=True)
                paint[_PAGES[self._page]](canvas, half.below(2), seat)
        turn = Button("Next page", partial(self._turn_to, self._page + 1), "/")
        furniture.bottom_bar(canvas, [turn, Button("Back", self.close, "*")])

    def press(self, key: str) -> None:
        action = self.action_for(key)
        if action in ("softkey", "left", "right"):
            self._turn_to(self._page + (-1 if action == "left" else 1))
        elif action == "report":
            self.close()
        else:
            super().press(key)

    def _turn_to(self, page: int) -> None:
        self._page = page % len(_PAGES)

    def _fleet(self, canvas: Canvas, room: Area, seat: int) -> None:
        fleet = self._report["fleets"][seat]
        drawn = 3 * len(fleet) <= room.height
        for at, ship in enumerate(fleet):
            row, ink = room.row + at * (3 if drawn else 1), _STATUS.get(ship["status"], INK)
            if drawn:
                sprite = ships.ship(ship["hull"], 4 * ship["length"] - 2, 3, down=False)
                canvas.blit(room.x, 2 * row, sprite, 0.3 if ship["status"] == "sunk" else 1)
                canvas.text(room.x + 19, row + 1, ship["status"], ink)
            else:
                canvas.text(room.x, row, f"{'■' * ship['length']:<6}{ship['status']}", ink)
            canvas.text(room.x + 19, row, ship["name"])

    def _shooting(self, canvas: Canvas, room: Area, seat: int) -> None:
        both = self._report["shooting"]
        for at, (figure, label) in enumerate(_FIGURES.items()):
            row, value = room.row + 3 * at, both[seat][figure]
            most = 100 if figure == "accuracy" else max(1, *(side[figure] for side in both))
            canvas.text(canvas.text(room.x, row, f"{label}: ", FAINT), row, str(value), bold=True)
            canvas.block(room.x, 2 * row + 2, room.width, 2, PANEL)
            canvas.block(room.x, 2 * row + 2, room.width * value // most, 2, _SIDES[seat])

    def _chart(self, canvas: Canvas, room: Area, seat: int) -> None:
        both = self._report["hits_by_turn"]
        hits, turns = both[seat], max(1, *map(len, both))
        most = max([1, *both[0], *both[1]])
        plot = Area(room.x + 3, room.row, room.width - 3, room.height - 2)
        canvas.fill(plot, PANEL)
        for x in range(plot.width):
            if (turn := ((x + 1) * turns - 1) // plot.width) < len(hits):
                height = 2 * plot.height * hits[turn] // most
                canvas.block(plot.x + x, 2 * plot.bottom - height, 1, height, _SIDES[seat])
        canvas.text(room.x, plot.row, f"{most:>2}", FAINT)
        canvas.text(room.x, plot.bottom - 1, " 0", FAINT)
        canvas.text(plot.x, plot.bottom, "▔" * plot.width, EDGE)
        canvas.centre(plot.below(plot.height + 1), f"Hits so far, turns 1 to {turns}", FAINT)
