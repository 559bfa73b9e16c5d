"""Choosing a commander."""

from collections.abc import Callable
from functools import partial

from sinkdrop.terminal.art import furniture, portraits
from sinkdrop.terminal.art.canvas import Area, Canvas, Spot, wrapped
from sinkdrop.terminal.art.furniture import Button
from sinkdrop.terminal.art.palette import FAINT, INK, SKY
from sinkdrop.terminal.scenes.scene import STEPS, Scene
from sinkdrop.terminal.scenes.sitting import Sitting
from sinkdrop.terminal.table import Json

_ACROSS, _WIDTH, _HEIGHT = 3, 26, 10


class Commanders(Scene):
    def __init__(self, sitting: Sitting, appoint: Callable[[Json], None]) -> None:
        super().__init__(sitting)
        self._appoint, self._at = appoint, 0
        self._all: list[Json] = sitting.catalogue["commanders"]

    def paint(self, canvas: Canvas, room: Area) -> None:
        room = room.middle(_ACROSS * _WIDTH, 2 * _HEIGHT + 1)
        canvas.centre(room, "First, choose your commander.", INK)
        for at, commander in enumerate(self._all):
            down, across = divmod(at, _ACROSS)
            area = Area(room.x + across * _WIDTH, room.row + 1 + down * _HEIGHT, _WIDTH, _HEIGHT)
            chosen = at == self._at
            inside = furniture.card(canvas, area, chosen=chosen, title=commander["name"]).inset(
                1, 0
            )
            canvas.blit(inside.x, 2 * inside.row, portraits.portrait(commander["key"]))
            beside = inside.x + portraits.SIZE + 2
            canvas.text(beside, inside.row + 1, commander["power"], SKY, bold=True)
            turns = -(-self.sitting.catalogue["power"]["cost"] // self._rate(commander))
            canvas.lines(Area(beside, inside.row + 2, 10, 2), ["Ready in", f"{turns} turns"], FAINT)
            sentence = wrapped(commander["sentence"], inside.width)
            canvas.lines(inside.below(portraits.SIZE // 2), sentence, INK if chosen else FAINT)
            canvas.spots.append(
                Spot(area, partial(self._appoint, commander), partial(self._point, at))
            )

    def act(self, action: str, key: str) -> None:
        if action in STEPS:
            down, across = STEPS[action]
            self._point((self._at + down * _ACROSS + across) % len(self._all))
        elif action in ("confirm", "softkey"):
            self._appoint(self._all[self._at])

    def buttons(self) -> list[Button]:
        return [Button("Choose", partial(self.act, "confirm", ""), "Enter")]

    def _point(self, at: int) -> None:
        self._at = at

    def _rate(self, commander: Json) -> int:
        return max(1, int(self.sitting.view["options"]["rates"][commander["key"]]))
