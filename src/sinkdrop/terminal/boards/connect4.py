"""Connect 4 and Power Chips: a chip held over the frame, and both players beside it."""

from functools import partial
from math import pi, sin, sqrt

from sinkdrop.contract.menus import Catalogue
from sinkdrop.contract.play import TallyData
from sinkdrop.controls import CONTROLS, Action
from sinkdrop.games import SEATS
from sinkdrop.games.contract import EventData, FrameTool, FrameView
from sinkdrop.games.events import Slot
from sinkdrop.games.terms import EventKind, Family, ToolKind, Trait
from sinkdrop.terminal import snapshots
from sinkdrop.terminal.art import palette
from sinkdrop.terminal.art.canvas import Area, Canvas, Spot, width_of
from sinkdrop.terminal.art.frame import SIGNS, Frame, LooseChip, chip, stacked
from sinkdrop.terminal.art.palette import CHIPS, FAINT, GOLD, GREEN, INK, NIGHT, ORANGE, WHITE
from sinkdrop.terminal.boards.base import SIDE_WIDTH, BaseBoard, BoardHost, Fit, Scene
from sinkdrop.terminal.widgets import Command
from sinkdrop.terminal.wording import shown
from sinkdrop.words import laid_out, msg, series


class Connect4Board(BaseBoard):
    def __init__(self, host: BoardHost, scene: Scene) -> None:
        super().__init__(host, scene)
        self._column, self._pitch = self.view["columns"] // 2, 4
        self._animation: DropAnimation | None = None

    @property
    def view(self) -> FrameView:
        assert self.scene.view["family"] == Family.CONNECT4
        return self.scene.view

    def fit(self, width: int, height: int) -> Fit:
        """The frame has room for a chip above it, unless it is very tall."""
        columns, rows = self.view["columns"], self.view["rows"]
        self._pitch = max(
            4, min(12, (width - SIDE_WIDTH - 3) // columns, (2 * height - 2) // (rows + 1))
        )
        across = columns * self._pitch + 3
        down = min(height, max(22, ((rows + 1) * self._pitch + 3) // 2))
        panel = 14 if Trait.HANDS in self.view["traits"] else 11
        return Fit((across, down), panel, (min(SIDE_WIDTH + 6, width - across - 1), down))

    def frame(self, canvas: Canvas) -> Frame:
        columns, rows = self.view["columns"], self.view["rows"]
        top = 2 * (canvas.area.height - 1) - rows * self._pitch
        return Frame(canvas, 1, top, self._pitch, columns, rows)

    def paint(self, canvas: Canvas) -> None:
        frame, tool = self.frame(canvas), None if self._animation else self._tool
        if self._animation:
            self._animation.draw(frame)
        else:
            frame.draw(stacked(self.view["board"]), self._column if tool else None)
            self._paint_last_move(frame)
            frame.draw_advice(self.scene.marks)
        if tool:
            self._paint_choice(frame, tool)
        frame.draw_base()
        for column in range(frame.columns):
            self._paint_number(frame, column, lit=bool(tool) and column == self._column)
            drop, point = partial(self._drop, column), partial(self._point, column)
            canvas.spots.append(Spot(frame.shaft(column), drop, point))

    def paint_panel(self, canvas: Canvas) -> None:
        view, height = self.view, canvas.area.height // 2
        for seat in SEATS:
            area = canvas.area._replace(row=seat * height, height=height)
            inside = draw_card(canvas, area, seat, self.scene)
            if Trait.HANDS in view["traits"]:
                held = self._tool["chip"] if self._tool and seat == view["turn"] else None
                draw_hand(canvas, inside, view, seat, held, self.host.catalogue)
                draw_score(canvas, inside, view, seat, self._animation)
                if held:
                    canvas.spots.append(Spot(inside._replace(width=HAND_WIDTH), self._switch))
            else:
                draw_tally(canvas, inside, seat, self.scene.tally)

    def act(self, action: Action, key: str) -> None:
        columns = self.view["columns"]
        if action in CONTROLS["steps"]:
            self._point(max(0, min(columns - 1, self._column + CONTROLS["steps"][action][1])))
        elif action == Action.CONFIRM:
            self._drop(self._column)
        elif action == Action.TYPE and CONTROLS["columns"][key] < columns:
            self._drop(CONTROLS["columns"][key])
        elif action == Action.SWITCH:
            self._switch()

    def commands(self) -> list[Command]:
        tool, choices = self._tool, self.view["choices"]
        if not tool:
            return []
        drop = msg("Pop") if tool["kind"] == ToolKind.POP else msg("Drop")
        switch = msg("Drop or pop") if Trait.POPS in self.view["traits"] else msg("Switch chip")
        others = [Command(switch, self._switch, "↑")] if choices[1:] else []
        return [Command(drop, lambda: self._drop(self._column), "Enter"), *others]

    def prompt(self) -> str:
        tool = self._tool
        if not tool or self._animation:
            return ""
        if tool["tip"]:
            return snapshots.said(tool["name"], tool["tip"])
        return msg("← → pick a column. Enter drops.")

    async def animate(self, after: Scene) -> None:
        self._animation = DropAnimation(self.view, after.view["events"])
        await self._animation.play(self.host)
        self._animation = None

    @property
    def _tool(self) -> FrameTool | None:
        choices = self.view["choices"]
        return choices[self._picked % len(choices)] if choices else None

    def _point(self, target: int) -> None:
        self._column = target

    def _drop(self, column: int) -> None:
        self._point(column)
        if self._tool:
            self.choose(self._tool["targets"][column])

    def _switch(self) -> None:
        self._picked += 1

    def _paint_last_move(self, frame: Frame) -> None:
        view, last = self.view, self.view["events"]
        frame.ring(view["line"], WHITE)
        if view["locked"] is not None and view["turn"] is not None:
            _hold(frame, view["locked"], 1 - view["turn"], "lock")
        if len(last) == 1 and last[0]["kind"] == EventKind.DROPPED and not view["outcome"]:
            frame.ring(last[0]["slots"], palette.mix(palette.FRAME, palette.SKY, 0.3))

    def _paint_choice(self, frame: Frame, tool: FrameTool) -> None:
        """The chip in hand, where it would land, and what it would do there."""
        view, seat = self.view, self.view["turn"] or 0
        moves = [target["move"] for target in tool["targets"]]
        column = moves.index(self.waiting) if self.waiting in moves else self._column
        target, legal = tool["targets"][column], "refusal" not in tool["targets"][column]
        if tool["chip"] is None:
            frame.ring([(column, 0)], ORANGE if legal else FAINT)
            return
        if column != view["locked"] and not self.waiting:
            _hold(frame, column, seat, tool["chip"])
        if legal:
            landing = [(column, len(view["board"][column]))]
            frame.glow(landing, CHIPS[seat], 0.7 if self.waiting else 0.35)
            frame.ring(landing if self.waiting else target.get("footprint", ()), WHITE)

    def _paint_number(self, frame: Frame, column: int, *, lit: bool) -> None:
        line = frame.shaft(column)._replace(row=frame.base_row, width=frame.pitch - 1)
        move = self._tool["targets"][column]["move"] if self._tool else ""
        if self.hint and (value := self.hint["values"].get(move)):
            ink = palette.PROSPECT_INKS.get(value["verdict"], INK)
            frame.canvas.centre(line, shown(value["label"])[: line.width], ink, bold=lit)
        else:
            frame.canvas.centre(line, str(column + 1), GOLD if lit else INK, bold=lit)


def _hold(frame: Frame, column: int, seat: int, kind: str) -> None:
    """A chip above a column, or only an arrow where there is no room for one."""
    x, y = frame.corner(column, frame.rows)
    if y >= 0:
        frame.canvas.blit(x, y, chip(seat, frame.pitch - 1, kind))
    else:
        frame.canvas.text(x + frame.pitch // 2 - 1, 0, "▼", CHIPS[seat])


_BY_FORCE = (EventKind.KNOCKED, EventKind.CRUSHED, EventKind.BLOWN)
_GONE = (*_BY_FORCE, EventKind.POPPED, EventKind.VANISHED)
_LANDED = 0.75
"""The share of a fall's time before the bounce."""


class DropAnimation:
    def __init__(self, before: FrameView, events: list[EventData]) -> None:
        self._events, self._rows = events, before["rows"]
        self._chips = {(each.column, int(each.height)): each for each in stacked(before["board"])}
        self.scores = list(before["scores"])
        self.gains = [0, 0]
        """The points of the line that is lit."""
        self._glow: tuple[list[Slot], palette.Colour, float] = ([], WHITE, 0)

    def draw(self, frame: Frame) -> None:
        frame.draw(self._chips.values())
        frame.glow(*self._glow)
        frame.ring(self._glow[0] if any(self.gains) else (), WHITE)

    async def play(self, host: BoardHost) -> None:
        for event in self._events:
            kind, seat = event["kind"], event["seat"]
            slots = [(column, row) for column, row in event.get("slots", ())]
            if kind == EventKind.DROPPED:
                above = (slots[0][0], self._rows)
                self._chips[above] = LooseChip(seat, *above, event["chip"])
                await self._fall(host, {above: slots[0]})
            elif kind == EventKind.FELL:
                landings = [(column, row) for column, row in event["landings"]]
                await self._fall(host, dict(zip(slots, landings, strict=True)))
            elif kind == EventKind.LINED_UP:
                self.gains = event["points"]
                self.scores = [sum(pair) for pair in zip(self.scores, self.gains, strict=True)]
                await self._flash(host, slots, WHITE, 0.6)
                self.gains = [0, 0]
            elif kind in _GONE:
                await self._remove(host, slots, by_force=kind in _BY_FORCE)
            elif kind in (EventKind.PAINTED, EventKind.LOCKED):
                await self._flash(host, slots, CHIPS[seat], 0.3)
                self._chips |= {slot: self._chips[slot]._replace(seat=seat) for slot in slots}
            else:  # It has no animation yet, so the rest of the move is shown at once.
                await self._flash(host, slots, ORANGE, 0.3 if slots else 0)
                return

    async def _fall(self, host: BoardHost, landings: dict[Slot, Slot]) -> None:
        longest = max(start[1] - end[1] for start, end in landings.items())
        async for progress in host.frames(0.17 * sqrt(longest)):
            bounce = 0.22 * sin(pi * max(0, progress - _LANDED) / (1 - _LANDED))
            fallen = longest * min(1, progress / _LANDED) ** 2
            for start, end in landings.items():
                height = max(end[1], start[1] - fallen) + bounce
                self._chips[start] = self._chips[start]._replace(height=height)
        landed = {end: self._chips.pop(start) for start, end in landings.items()}
        self._chips |= {slot: each._replace(height=slot[1]) for slot, each in landed.items()}

    async def _flash(
        self, host: BoardHost, slots: list[Slot], colour: palette.Colour, seconds: float
    ) -> None:
        async for progress in host.frames(seconds):
            self._glow = (slots, colour, 0.8 * abs(sin(2 * pi * progress)))
        self._glow = ([], colour, 0)

    async def _remove(self, host: BoardHost, slots: list[Slot], *, by_force: bool) -> None:
        if by_force:
            await self._flash(host, slots, ORANGE, 0.3)
        async for progress in host.frames(0.18):
            self._glow = (slots, NIGHT, progress)
        self._glow = ([], NIGHT, 0)
        for slot in slots:
            del self._chips[slot]


_LABEL = 8
HAND_WIDTH = 2 * _LABEL + 1


def draw_card(canvas: Canvas, area: Area, seat: int, scene: Scene) -> Area:
    title = laid_out("{sign} {name}", sign=SIGNS[seat], name=scene.names[seat])
    return canvas.card(area, title, chosen=seat == scene.view["turn"])


def draw_tally(canvas: Canvas, room: Area, seat: int, tally: TallyData | None) -> None:
    canvas.blit(room.x + 1, 2 * room.row, chip(seat, 6))
    if tally:
        text = series(
            [snapshots.wins(tally["wins"][seat]), snapshots.points(tally["points"][seat])]
        )
        canvas.paragraph(Area(room.x + 10, room.row + 1, room.width - 10, 2), text, FAINT)


def draw_hand(
    canvas: Canvas, room: Area, view: FrameView, seat: int, held: str | None, catalogue: Catalogue
) -> None:
    names = {chip["kind"]: chip["name"] for chip in catalogue["chips"]}
    hand = view["hands"][seat]
    ahead = view["unplayed"][seat][len(hand) :][:3]
    for at, kind in enumerate(hand):
        label = Area(room.x + (_LABEL + 1) * at, room.row + 3, _LABEL, 1)
        chosen = kind == held and hand.index(kind) == at
        canvas.blit(label.x + 1, 2 * room.row + 1, chip(seat, 5, kind))
        canvas.text(label.x, label.row, " " * label.width, INK, GOLD if chosen else palette.PANEL)
        canvas.centre(label, names[kind], NIGHT if chosen else INK, bold=chosen)
    for count in range(len(ahead), 0, -1):  # as many as fit
        text = msg("Next: {chips}", chips=series(names[kind] for kind in ahead[:count]))
        if width_of(text) <= room.width:
            canvas.text(room.x, room.row + 4, text, FAINT)
            break


def draw_score(
    canvas: Canvas, room: Area, view: FrameView, seat: int, animation: DropAnimation | None
) -> None:
    x, score = room.x + HAND_WIDTH + 1, (animation.scores if animation else view["scores"])[seat]
    end = canvas.text(x, room.row + 1, snapshots.points(score), bold=True)
    if animation and animation.gains[seat]:
        canvas.text(end + 1, room.row + 1, f"+{animation.gains[seat]}", GREEN, bold=True)
    left = snapshots.chips_left(len(view["unplayed"][seat]))
    canvas.paragraph(Area(x, room.row + 2, room.right - x + 1, 2), left, FAINT)
