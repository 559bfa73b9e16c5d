"""A board, with its panel, buttons, prompt and log beside it. A match is one such screen."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from sinkdrop.controls import CONTROLS, Action
from sinkdrop.terminal.art import posters
from sinkdrop.terminal.art.canvas import Canvas, width_of
from sinkdrop.terminal.art.posters import draw_keypad
from sinkdrop.terminal.boards.base import BaseBoard, Scene
from sinkdrop.terminal.files import PACES
from sinkdrop.terminal.screens.base import BaseScreen
from sinkdrop.terminal.widgets import Buttons, Command, Log, Picture, Text
from sinkdrop.words import msg, sentences

WIDTH, HEIGHT = 80, 24
"""Every board fits this. A terminal one row shorter, as under tmux, loses only the key bar."""
_FRAME_SECONDS = 1 / 30
_CRAMPED = msg(
    "Make this window at least {width} by {height}, or play with --plain.",
    width=WIDTH,
    height=HEIGHT,
)


class BoardScreen(BaseScreen):
    """A subclass sets `board`, plays the moves chosen on it, and hands each new scene to `show`."""

    AUTO_FOCUS = ""
    board: BaseBoard

    def __init__(self) -> None:
        super().__init__()
        self.history = Log()
        self._status, self._aside = Text(classes="status"), Text(classes="aside")
        self._top = Horizontal(self._status, self._aside, classes="bar")
        self._picture = Picture(self._paint)
        self._panel = Picture(lambda canvas: self.board.paint_panel(canvas))
        self._keypad = Picture(partial(draw_keypad, self._tap), classes="keypad")
        self._buttons, self._prompt = Buttons(), Text(classes="prompt")
        self._side = Vertical(classes="side")
        self._queued: list[Callable[[], object]] | None = None
        """While a move is animated, what has been pressed meanwhile."""
        self._confetti: float | None = None

    def play(self, move: str) -> None:
        raise NotImplementedError

    def heading(self) -> tuple[str, str, str]:
        """The top bar: its text, its aside, and its class in the stylesheet."""
        raise NotImplementedError

    def buttons(self) -> list[Command]:
        return self.board.buttons()

    def prompt(self) -> tuple[str, str]:
        """What the player can do now, and its style."""
        return self.board.prompt(), ""

    @property
    def resting(self) -> bool:
        """Whether the board has nothing to ask, so that the arrows and Enter go to the buttons."""
        return False

    async def show(self, scene: Scene, *, animated: bool) -> None:
        """`animated` plays its last move first. Presses cut that short, and wait for `catch_up`."""
        if animated:
            self._queued = []
            await self.board.animate(scene)
        self.board.show(scene)

    def catch_up(self) -> None:
        queued, self._queued = self._queued or [], None
        self.redraw()
        for press in queued:
            press()
            self.redraw()

    async def frames(self, seconds: float) -> AsyncIterator[float]:
        """Progress from 0 to 1, drawn after each step. A slow terminal skips frames."""
        seconds *= 0 if self.app.animation_level == "none" else PACES[self.app.preferences.pace]
        start = time.monotonic()
        while not self._queued and (elapsed := time.monotonic() - start) < seconds:
            yield elapsed / seconds
            self.redraw()
            await asyncio.sleep(_FRAME_SECONDS)

    async def celebrate(self) -> None:
        async for progress in self.frames(2.2):
            self._confetti = progress
        self._confetti = None

    def content(self) -> ComposeResult:
        yield self._top
        yield Text(_CRAMPED, classes="too-small")
        with Horizontal(classes="play"):
            yield self._picture
            with self._side:
                yield from (self._panel, self._buttons, self.notice, self._prompt)
                yield Horizontal(self.history, self._keypad)

    def press(self, key: str) -> bool:
        if key in ("pageup", "pagedown"):
            self.history.scroll_relative(y=-3 if key == "pageup" else 3, animate=False)
        elif not super().press(key) and (action := self.action_for(key, self.board.family)):
            if self._queued is None or (action in CONTROLS["steps"] and not self._queued):
                self.act(action, key)
            else:
                self._queued.append(partial(self.act, action, key))
        return True

    def act(self, action: Action, key: str) -> None:
        if action in (Action.CONFIRM, Action.SOFTKEY) and self.is_hasty():
            return
        if self.resting and action in (Action.LEFT, Action.RIGHT):
            self._buttons.step(-1 if action == Action.LEFT else 1)
        elif self.resting and action == Action.CONFIRM:
            if self._buttons.chosen:
                self._buttons.chosen.run()
        else:
            self.board.act(action, key)

    def carry_out(self, command: Command) -> None:
        if self._queued is None:
            command.run()
        else:
            self._queued.append(command.run)

    def redraw(self) -> None:
        width, height = self.app.size
        self.set_class(width < WIDTH or height < HEIGHT - 1, "cramped")
        self.set_class(height < HEIGHT, "short")
        board, panel, side = self.board.fit(max(width, WIDTH), max(height, HEIGHT) - 2)
        self._picture.styles.width, self._picture.styles.height = board
        self._side.styles.width, self._side.styles.height = side
        self._panel.styles.height = panel
        status, aside, mood = self.heading()
        self._status.show(status)
        self._aside.show(aside)
        if self._top.classes != {"bar", *mood.split()}:
            self._top.set_classes(f"bar {mood}")
        if not self.resting:
            self._buttons.chosen = None
        self._buttons.offer(self.buttons(), side[0])
        self._keypad.display = self.app.preferences.scheme == "keypad" and not self.resting
        prompt, style = self.prompt()
        cut_short = width_of(status) > max(width, WIDTH) - 2  # in the bar, so it is said here too
        self._prompt.show(sentences(status, prompt) if cut_short else prompt, style)
        self._prompt.display = not self.notice.display
        said = self.notice if self.notice.display else self._prompt
        # A long explanation matters more than the panel.
        buttons = self._buttons.rows_at(side[0]) + 1 if self._buttons.display else 0
        self._panel.display = panel + buttons + said.rows_at(side[0]) <= side[1]
        self._picture.redraw()
        self._panel.redraw()
        super().redraw()

    def on_pointed(self) -> None:
        self.redraw()

    def _tap(self, key: str) -> None:
        self.press("esc" if key == "#" else key)

    def _paint(self, canvas: Canvas) -> None:
        self.board.paint(canvas)
        if self._confetti is not None:
            posters.draw_confetti(canvas, self._confetti)
