"""The scenes without a board: the cover between two players, and waiting for a friend."""

from collections.abc import Callable

from sinkdrop.terminal import words
from sinkdrop.terminal.art import furniture, posters
from sinkdrop.terminal.art.canvas import Area, Canvas, Spot
from sinkdrop.terminal.art.furniture import Button, paragraph
from sinkdrop.terminal.art.palette import FAINT, GOLD, INK, ORANGE, SKY
from sinkdrop.terminal.scenes.scene import Scene
from sinkdrop.terminal.scenes.sitting import Sitting


class Cover(Scene):
    def __init__(self, sitting: Sitting, lift: Callable[[], None]) -> None:
        super().__init__(sitting)
        self._lift = lift

    def paint(self, canvas: Canvas, room: Area) -> None:
        snapshot = self.sitting.shown
        names, seat = words.names(snapshot), snapshot["seat"]
        room = room.middle(60, 16)
        posters.draw_logo(canvas, room)
        canvas.centre(room.below(6), f"Pass the keyboard to {names[seat]}.", GOLD, bold=True)
        canvas.centre(room.below(8), f"No peeking, {names[1 - seat]}!")
        area = room.below(11)._replace(height=1).middle(40, 1)
        furniture.button(canvas, area, f"I am {names[seat]}", chosen=True)
        canvas.spots.append(Spot(area, self._lift))
        paragraph(canvas, room.below(13), " ".join(words.for_all_to_see(snapshot)[-3:]), FAINT)

    def act(self, action: str, key: str) -> None:
        if action in ("confirm", "softkey"):
            self._lift()

    def buttons(self) -> list[Button]:
        return [Button("Ready", self._lift, "Enter")]


class Invitation(Scene):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self._link, self._caution = "", ""
        sitting.stage.attempt(self._fetch)

    def paint(self, canvas: Canvas, room: Area) -> None:
        room = room.middle(76, 18)
        posters.draw_logo(canvas, room)
        canvas.centre(room.below(5), "Send this link to your friend:", GOLD, bold=True)
        room = paragraph(canvas, room.below(7), self._link, SKY).below(1)
        room = paragraph(
            canvas, room, "They can open it in a browser, or give it to: sinkdrop join"
        )
        room = paragraph(canvas, room.below(1), f"The code is {self.sitting.shown['invite']}.", INK)
        paragraph(canvas, room.below(1), self.sitting.stage.notice or self._caution, ORANGE)

    def act(self, action: str, key: str) -> None:
        if action == "confirm":
            self.sitting.stage.app.copy_to_clipboard(self._link)
            self.sitting.stage.notice = "Copied, if your terminal allows it."

    def buttons(self) -> list[Button]:
        return [Button("Copy the link", lambda: self.act("confirm", ""), "Enter")]

    async def _fetch(self) -> None:
        lobby, sitting = self.sitting.stage.house.lobby, self.sitting
        self._link, self._caution = await lobby.invitation(sitting.table, sitting.shown["invite"])
