"""The full-screen mode: which screen is up. A screen is imported when it is first needed."""

from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType

from sinkdrop.contract.errors import InvalidField
from sinkdrop.controls import Action
from sinkdrop.games import SinkdropError
from sinkdrop.terminal import snapshots
from sinkdrop.terminal.art import palette, posters
from sinkdrop.terminal.lobby import Lobby
from sinkdrop.terminal.screens.base import BaseScreen, GoHome, OpenGame, Session
from sinkdrop.terminal.setup import Setup
from sinkdrop.terminal.widgets import Command, Picture
from sinkdrop.words import msg

_COLOURS = ("night", "panel", "edge", "faint", "ink", "gold", "orange", "green", "sky", "red")
_STOCK_COLOURS = {
    "background": "night",
    "surface": "night",
    "foreground": "ink",
    "block-cursor-background": "gold",
    "block-cursor-foreground": "night",
    "block-hover-background": "edge",
    "input-selection-background": "edge",
    "scrollbar": "faint",
    "scrollbar-background": "panel",
}
_WIDGET_KEYS = {
    **{way: way.value for way in (Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT)},
    Action.CONFIRM: "enter",
    Action.SOFTKEY: "enter",
}


class _Splash(BaseScreen):
    def content(self) -> ComposeResult:
        yield Picture(posters.draw_logo, classes="logo")
        yield self.notice

    def commands(self) -> list[Command]:
        return [Command(msg("Quit"), self.app.exit, "Q")]

    def on_mount(self) -> None:
        self.say(msg("Setting up your game…"))
        self.call_after_refresh(self.start_game, self.session.setup)

    def press(self, key: str) -> bool:
        return super().press("q" if key == "esc" else key)

    def say(self, text: str) -> None:
        if text:  # it is all that this screen says, so no key clears it
            super().say(text)


class SinkdropApp(App[SinkdropError]):
    """Its result is the refusal, if the game that the command line asks for cannot be opened."""

    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+d", "quit", priority=True)]

    def __init__(self, lobby: Lobby, setup: Setup) -> None:
        super().__init__(ansi_color=True)  # which makes NO_COLOR mean none, and not greys
        preferences = lobby.players.preferences
        if not preferences.player:
            setup = replace(setup, nickname=setup.nickname or preferences.nickname)
        self.session = Session(lobby, preferences, setup)
        self._opening: BaseScreen | None = None

    @property
    def farewell(self) -> str:
        if self.session.lobby.outbox.unsent:
            return snapshots.NOT_SENT
        return snapshots.SAVED if self.session.unfinished else ""

    def get_css_variables(self) -> dict[str, str]:
        ours = {name: f"rgb{getattr(palette, name.upper())}" for name in _COLOURS}
        stock = {name: ours[colour] for name, colour in _STOCK_COLOURS.items()}
        return super().get_css_variables() | ours | stock

    def on_mount(self) -> None:
        self.push_screen(_Splash(self.session) if self.session.setup.settled else self._home())

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded:
            event = self._for_widgets(event)
        await super().on_event(event)

    async def on_go_home(self, _: GoHome) -> None:
        await self._show(self._home())

    def on_open_game(self, request: OpenGame) -> None:
        """It is the asking screen's work, so that leaving that screen calls it off."""
        if request.origin is not self._opening and request.origin.is_attached:
            self._opening = request.origin
            request.origin.attempt(partial(self._open, request))

    async def _open(self, request: OpenGame) -> None:
        try:
            seat = await request.find()
            from sinkdrop.terminal.screens.match import screen_for

            self.call_later(self._show, await screen_for(self.session, seat))
        except SinkdropError as refusal:
            self._opening = None
            if request.setup and isinstance(refusal, InvalidField) and refusal.field == "nickname":
                self._ask_for_a_name(refusal.message, request.origin, request.setup)
            elif isinstance(request.origin, _Splash):
                self.exit(refusal)
            else:
                raise

    def _ask_for_a_name(self, why: str, origin: BaseScreen, setup: Setup) -> None:
        from sinkdrop.terminal.screens.dialogs import Question

        def accept(text: str) -> None:
            origin.start_game(replace(setup, nickname=self.session.rename(text)))

        origin.say(why)
        self.push_screen(Question(self.session, why, accept, setup.nickname))

    def _home(self) -> BaseScreen:
        from sinkdrop.terminal.screens.home import HomeScreen

        return HomeScreen(self.session)

    async def _show(self, screen: BaseScreen) -> None:
        """Make it the only screen."""
        with self.batch_update():
            while len(self.screen_stack) > 2:
                await self.pop_screen()
            await self.switch_screen(screen)

    def _for_widgets(self, event: events.Key) -> events.Key:
        """Textual's widgets know only arrows, Enter and Escape, so a phone's keys become those."""
        screen, typed = self.screen, event.character or ""
        if not isinstance(screen, BaseScreen) or not event.is_printable:
            return event
        if self.focused and self.focused.check_consume_key(event.key, typed):
            return event
        if typed == "#":
            return events.Key("escape", None)
        action = screen.action_for("space" if typed == " " else typed)
        claimed = any(command.key == typed for command in screen.commands())
        if self.focused and action in _WIDGET_KEYS and not claimed:
            return events.Key(_WIDGET_KEYS[action], None)
        return event
