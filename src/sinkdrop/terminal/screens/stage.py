"""A screen that paints itself on a canvas, and answers keys and the mouse."""

from __future__ import annotations

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import TYPE_CHECKING, cast

from textual import events
from textual.app import ComposeResult
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

from sinkdrop.controls import action_of
from sinkdrop.games import SinkdropError
from sinkdrop.terminal.art.canvas import Canvas, Spot
from sinkdrop.terminal.art.furniture import paragraph
from sinkdrop.terminal.art.segments import segments_of
from sinkdrop.terminal.preferences import PACES

if TYPE_CHECKING:
    from sinkdrop.terminal.screens.app import SinkdropApp

WIDTH, HEIGHT = 80, 24
"""Every screen fits this. A terminal one row shorter, as under tmux, loses only the bottom bar."""
_FRAME_SECONDS = 1 / 30


class _Easel(Widget):
    """Shows a canvas, and sends the terminal only the rows that have changed."""

    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas(0, 0)
        self._strips: dict[int, Strip] = {}

    def show(self, canvas: Canvas) -> None:
        old, self.canvas = self.canvas, canvas
        for row in range(canvas.area.height):
            pixels = slice(2 * row, 2 * row + 2)
            same = old.area == canvas.area and old.pixels[pixels] == canvas.pixels[pixels]
            if not same or old.glyphs[row] != canvas.glyphs[row]:
                self._strips.pop(row, None)
                self.refresh(Region(0, row, canvas.area.width, 1))

    def render_line(self, y: int) -> Strip:
        if y >= self.canvas.area.height:
            return Strip.blank(self.size.width)
        if y not in self._strips:
            self._strips[y] = Strip(segments_of(self.canvas, y, colour=not self.app.no_color))
        return self._strips[y]


class Stage(Screen[None]):
    def __init__(self) -> None:
        super().__init__()
        self._easel = _Easel()
        self._hurried = False
        self.notice = ""
        """The latest refusal, which stays until the next key or click."""

    @property
    def house(self) -> SinkdropApp:
        return cast("SinkdropApp", self.app)

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def press(self, key: str) -> None:
        """A key as `controls` names it, or as Textual does if it is no character."""
        raise NotImplementedError

    def action_for(self, key: str, family: str = "battleship") -> str | None:
        """What a key does. Menus use Battleship's keys, which go in every direction."""
        return action_of(key, self.house.preferences.scheme, family)

    @property
    def on_top(self) -> bool:
        return self.is_attached and self.app.screen_stack[-1:] == [self]

    def close(self) -> None:
        self.app.pop_screen()

    def redraw(self) -> None:
        if not self.on_top:
            return
        width, height = self.app.size
        if width < WIDTH or height < HEIGHT - 1:
            canvas = Canvas(max(1, width), height)
            advice = f"Make this window at least {WIDTH} by {HEIGHT}, or play with --plain."
            paragraph(canvas, canvas.area.below(height // 3), advice)
        else:
            canvas = Canvas(width, max(height, HEIGHT))
            self.paint(canvas)
        self._easel.show(canvas)

    def attempt(self, job: Callable[[], Awaitable[object]]) -> None:
        """Do something in the background, and show why if it is refused."""

        async def work() -> None:
            try:
                await job()
            except SinkdropError as refusal:
                self.notice = str(refusal)
            self.redraw()

        self.run_worker(work)  # type: ignore[arg-type]

    async def frames(self, seconds: float) -> AsyncIterator[float]:
        """Progress from 0 to 1, drawn after each step. A slow terminal skips frames."""
        still = self.app.animation_level == "none"
        seconds *= 0 if still else PACES[self.house.preferences.pace]
        start = time.monotonic()
        while not self._hurried and (elapsed := time.monotonic() - start) < seconds:
            yield elapsed / seconds
            self.redraw()
            await asyncio.sleep(_FRAME_SECONDS)

    def hurry(self, hurried: bool = True) -> None:
        """Skip animations until this is called again with False."""
        self._hurried = hurried

    def compose(self) -> ComposeResult:
        yield self._easel

    def on_resize(self) -> None:
        self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    def on_key(self, event: events.Key) -> None:
        typed = event.character if event.is_printable and event.key != "space" else None
        self._answer(lambda: self.press((typed or event.key).lower()))

    def on_click(self, event: events.Click) -> None:
        if (spot := self._spot(event)) and event.button == 1 and (event.chain == 1 or spot.repeats):
            self._answer(spot.click)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if (spot := self._spot(event)) and spot.grab and event.button == 1:
            self._answer(spot.grab)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (spot := self._spot(event)) and spot.hover:
            spot.hover()
            self.redraw()

    def _spot(self, event: events.MouseEvent) -> Spot | None:
        return self._easel.canvas.spot_at(int(event.screen_x), int(event.screen_y))

    def _answer(self, response: Callable[[], object]) -> None:
        if self.on_top:  # a quick second key may reach the screen that the first one left
            self.notice = ""
            response()
            self.redraw()
