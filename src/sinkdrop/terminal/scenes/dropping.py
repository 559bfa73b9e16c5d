"""Connect 4 and Power Chips: a chip held over the frame, and both players beside it."""

from functools import partial

from sinkdrop.games import SEATS
from sinkdrop.terminal import words
from sinkdrop.terminal.art import chips, furniture
from sinkdrop.terminal.art.canvas import Area, Canvas, Spot, clipped
from sinkdrop.terminal.art.frame import Frame, stacked
from sinkdrop.terminal.art.furniture import Button
from sinkdrop.terminal.art.palette import (
    CHIPS,
    FAINT,
    FRAME,
    GOLD,
    GREEN,
    INK,
    ORANGE,
    RED,
    SKY,
    WHITE,
    mix,
)
from sinkdrop.terminal.scenes.chain import Chain
from sinkdrop.terminal.scenes.scene import PANEL_WIDTH, Scene
from sinkdrop.terminal.scenes.sitting import Sitting
from sinkdrop.terminal.table import Json

_VERDICTS = {
    "win": ("win", GREEN),
    "draw": ("draw", INK),
    "loss": ("loss", RED),
    "good": ("good", GREEN),
    "fair": ("fair", INK),
    "poor": ("poor", RED),
}


class Dropping(Scene):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self._column: int = sitting.view["columns"] // 2
        self._switched_at: int | None = None
        """The version at which the other chip, or popping, was chosen. It lasts that one turn."""
        self._chain: Chain | None = None

    def paint(self, canvas: Canvas, room: Area) -> Area:
        view = self.sitting.view
        frame, panel = _layout(canvas, room, view["columns"], view["rows"])
        choosing = view["can_move"] and not self._chain
        if self._chain:
            self._chain.draw(frame)
        else:
            frame.draw(stacked(view["board"]), self._column if choosing else None)
            self._paint_marks(frame, view)
        if choosing:
            self._paint_choice(frame, view)
        frame.draw_base()
        for column in range(frame.columns):
            self._paint_number(frame, column, lit=choosing and column == self._column)
            drop, point = partial(self._drop, column), partial(self._point, column)
            canvas.spots.append(Spot(frame.shaft(column), drop, point))
        height = 7 if view["game"] == "power-chips" else 5
        for seat in SEATS:
            self._paint_player(canvas, panel._replace(height=height), seat)
            panel = panel.below(height)
        return panel.below(height < 7).inset(1, 0)

    def act(self, action: str, key: str) -> None:
        columns = self.sitting.view["columns"]
        if action in ("left", "right"):
            self._point(max(0, min(columns - 1, self._column + (1 if action == "right" else -1))))
        elif action == "confirm":
            self._drop(self._column)
        elif action == "type" and (column := int(key) or 10) <= columns:
            self._drop(column - 1)
        elif action == "switch":
            self._switch()

    def buttons(self) -> list[Button]:
        if not self.sitting.view["can_move"]:
            return []
        drop = Button(
            "Pop" if self._word == "pop" else "Drop", lambda: self._drop(self._column), "Enter"
        )
        switch = "Drop or pop" if "pop" in self._words else "Switch chip"
        return [drop, *([Button(switch, self._switch, "↑")] if len(self._words) > 1 else [])]

    def prompt(self) -> str:
        if not self.sitting.view["can_move"] or self._chain:
            return ""
        if self._word == "pop":
            return f"Enter pops your bottom chip out of column {self._column + 1}."
        for chip in self.sitting.catalogue["chips"]:
            if chip["kind"] == self._word != "plain":
                return f"{chip['name']}: {chip['sentence']}"
        return "← → pick a column. Enter drops."

    def point_at(self, move: str) -> None:
        word, _, number = move.rpartition(" ")
        self._point(int(number) - 1)
        if (word or "plain") != self._word:
            self._switch()

    async def animate(self, after: Json) -> None:
        self._chain = Chain(self.sitting.view, after)
        await self._chain.play(self.sitting.stage)
        self._chain = None

    @property
    def _words(self) -> list[str]:
        """What the seat to move may put before a column's number."""
        view = self.sitting.snapshot["view"]
        hand = view["hands"][view["turn"] or 0] or ["plain"]
        return [*dict.fromkeys(hand), *["pop"] * bool(view["options"].get("popout"))]

    @property
    def _word(self) -> str:
        return self._words[-1 if self._switched_at == self.sitting.snapshot["version"] else 0]

    def _move(self, column: int) -> str:
        return f"{self._word} {column + 1}".removeprefix("plain ")

    def _point(self, column: int) -> None:
        self._column = column

    def _drop(self, column: int) -> None:
        self._point(column)
        self.sitting.send(self._move(column))

    def _switch(self) -> None:
        version = self.sitting.snapshot["version"]
        self._switched_at = None if self._switched_at == version else version

    def _paint_marks(self, frame: Frame, view: Json) -> None:
        frame.ring(view["line"], WHITE)
        if view["locked"] is not None:
            _hold(frame, view["locked"], 1 - view["turn"], "lock")
        last = view["events"]
        if len(last) == 1 and last[0]["kind"] == "dropped" and not view["outcome"]:
            frame.ring(last[0]["slots"], mix(FRAME, SKY, 0.3))

    def _paint_choice(self, frame: Frame, view: Json) -> None:
        """The chip in hand, where it would land, and what it would do there."""
        move, column, seat = self._move(self._column), self._column, view["turn"]
        if self._word == "pop":
            frame.ring([(column, 0)], ORANGE if move in view["legal_moves"] else FAINT)
            return
        if column != view["locked"]:
            _hold(frame, column, seat, self._word)
        if move in view["legal_moves"]:
            frame.glow([(column, len(view["board"][column]))], CHIPS[seat], 0.35)
            frame.ring(view["footprints"].get(move, ()), WHITE)

    def _paint_number(self, frame: Frame, column: int, *, lit: bool) -> None:
        line = frame.shaft(column)._replace(row=frame.base_row, width=frame.pitch - 1)
        value = self.sitting.hint.get("values", {}).get(self._move(column))
        if value:
            text, ink = _VERDICTS[value["verdict"]]
            frame.canvas.centre(line, text[: line.width], ink, bold=lit)
        else:
            frame.canvas.centre(line, str(column + 1), GOLD if lit else INK, bold=lit)

    def _paint_player(self, canvas: Canvas, area: Area, seat: int) -> None:
        shown, view = self.sitting.shown, self.sitting.view
        to_move = seat == view["turn"]
        title = f"{chips.SIGNS[seat]} {clipped(words.names(shown)[seat], 22)}"
        inside = furniture.card(canvas, area, chosen=to_move, title=title).inset(1, 0)
        if view["game"] != "power-chips":
            canvas.blit(inside.x + 1, 2 * inside.row, chips.chip(seat, 6))
            tally = (shown["tally"]["wins"][seat], "win"), (shown["tally"]["points"][seat], "point")
            text = ", ".join(words.counted(*each) for each in tally)
            canvas.text(inside.x + 10, inside.row + 1, text, FAINT)
            return
        hand, ahead = view["unplayed"][seat][:2], view["unplayed"][seat][2:]
        for at, kind in enumerate(hand):
            slot = Area(inside.x + 8 * at, inside.row, 7, 4)
            chosen = to_move and view["can_move"] and self._word == kind and hand.index(kind) == at
            canvas.blit(slot.x + 1, 2 * slot.row + 1, chips.chip(seat, 5, kind))
            furniture.button(canvas, slot.below(3)._replace(height=1), kind, chosen=chosen)
            if to_move and kind != self._word:
                canvas.spots.append(Spot(slot, self._switch))
        score = (self._chain.scores if self._chain else view["scores"])[seat]
        end = canvas.text(inside.x + 17, inside.row + 1, words.counted(score, "point"), bold=True)
        if self._chain and self._chain.gains[seat]:
            canvas.text(end + 1, inside.row + 1, f"+{self._chain.gains[seat]}", GREEN, bold=True)
        left = words.counted(len(view["unplayed"][seat]), "chip")
        canvas.text(inside.x + 17, inside.row + 2, f"{left} left", FAINT)
        canvas.lines(inside.below(4), [f"Next: {', '.join(ahead[:3])}"] if ahead else [], FAINT)


def _layout(canvas: Canvas, room: Area, columns: int, rows: int) -> tuple[Frame, Area]:
    """The largest frame that fits with a chip above it, and the panel beside it."""
    across = (room.width - PANEL_WIDTH - 3) // columns
    pitch = max(4, min(12, across, (2 * room.height - 2) // (rows + 1)))
    width = columns * pitch + 3
    gap = min(4, room.width - width - PANEL_WIDTH)
    panel = min(PANEL_WIDTH + 6, room.width - width - gap)
    room = room.middle(width + gap + panel, max(22, ((rows + 1) * pitch + 3) // 2))
    top = 2 * (room.bottom - 1) - rows * pitch
    frame = Frame(canvas, room.x + 1, top, pitch, columns, rows)
    height = max(22, room.bottom - top // 2)
    return frame, Area(room.right - panel, room.bottom - height, panel, height)


def _hold(frame: Frame, column: int, seat: int, kind: str) -> None:
    """A chip above a column, or only an arrow where there is no room for one."""
    x, y = frame.corner(column, frame.rows)
    if y >= 2:
        frame.canvas.blit(x, y, chips.chip(seat, frame.pitch - 1, kind))
    else:
        frame.canvas.text(x + frame.pitch // 2 - 1, 1, "▼", CHIPS[seat])
