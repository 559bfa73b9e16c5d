"""The full-screen mode: which screen is up, and what all of them share."""

from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType

from sinkdrop.controls import SCHEMES
from sinkdrop.games import SinkdropError
from sinkdrop.terminal import words
from sinkdrop.terminal.art.canvas import Canvas
from sinkdrop.terminal.art.furniture import Button, paragraph
from sinkdrop.terminal.art.posters import LOGO_ROWS, draw_logo
from sinkdrop.terminal.lobby import Lobby
from sinkdrop.terminal.preferences import PACES, Preferences
from sinkdrop.terminal.screens.match import MatchScreen
from sinkdrop.terminal.screens.menu import Menu
from sinkdrop.terminal.screens.stage import Stage
from sinkdrop.terminal.table import Table
from sinkdrop.terminal.wish import Wish


class _Curtain(Stage):
    def paint(self, canvas: Canvas) -> None:
        room = canvas.area.middle(canvas.area.width, LOGO_ROWS + 3)
        draw_logo(canvas, room)
        paragraph(canvas, room.below(LOGO_ROWS + 2), "Setting up your game…")

    def press(self, key: str) -> None:
        if key in ("q", "escape"):
            self.app.exit()


class SinkdropApp(App[SinkdropError]):
    """Its result is the refusal, if the game that the command line asks for cannot be opened."""

    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+d", "quit", priority=True)]

    def __init__(self, lobby: Lobby, wish: Wish) -> None:
        super().__init__(ansi_color=True)  # which makes NO_COLOR mean none, and not greys
        self.lobby, self.preferences = lobby, Preferences.load()
        self.wish = replace(wish, nickname=wish.nickname or self.preferences.nickname)
        self._playing: MatchScreen | None = None

    @property
    def farewell(self) -> str:
        unfinished = self._playing and "resign" in self._playing.sitting.snapshot["can"]
        return words.SAVED if unfinished else ""

    def on_mount(self) -> None:
        if self.wish.settled:
            self.push_screen(_Curtain())
            self.call_after_refresh(lambda: self.run_worker(self._grant_wish()))
        else:
            self.push_screen(Menu())

    async def sit_at(self, table: Table) -> None:
        screen = MatchScreen(table, await table.seat().look())
        self._playing = screen
        self.call_later(self._show, screen)

    def go_home(self) -> None:
        self.call_later(self._show, Menu())

    def settings(self) -> list[Button]:
        """Each one steps to its next value."""
        chosen = self.preferences
        return [
            Button(
                f"Keys: {SCHEMES[chosen.scheme]}", partial(self._step, "scheme", [*SCHEMES]), "K"
            ),
            Button(f"Animation: {chosen.pace}", partial(self._step, "pace", [*PACES]), "V"),
        ]

    def _step(self, name: str, values: list[str]) -> None:
        at = values.index(getattr(self.preferences, name))
        setattr(self.preferences, name, values[(at + 1) % len(values)])
        self.preferences.save()

    async def _grant_wish(self) -> None:
        try:
            await self.sit_at(await self.lobby.grant(self.wish))
        except SinkdropError as refusal:
            self.exit(refusal)

    async def _show(self, screen: Stage) -> None:
        """Make it the only screen."""
        with self.batch_update():
            while len(self.screen_stack) > 2:
                await self.pop_screen()
            await self.switch_screen(screen)
