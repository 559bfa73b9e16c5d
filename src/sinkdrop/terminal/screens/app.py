"""The full-screen mode: which screen is up. A screen is imported when it is first needed."""

from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from sinkdrop.contract.errors import InvalidField
from sinkdrop.controls import Action
from sinkdrop.games import SinkdropError
from sinkdrop.terminal import snapshots
from sinkdrop.terminal.art import palette, posters
from sinkdrop.terminal.client import Room, Seat
from sinkdrop.terminal.lobby import Lobby
from sinkdrop.terminal.screens.base import BaseApp, BaseScreen, Find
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
        self.call_after_refresh(self.open_game, self.app.setup)

    def press(self, key: str) -> bool:
        return super().press("q" if key == "esc" else key)

    def say(self, text: str) -> None:
        if text:  # it is all that this screen says, so no key clears it
            super().say(text)


class SinkdropApp(BaseApp):
    """Its result is the refusal, if the game that the command line asks for cannot be opened."""

    CSS_PATH = "app.tcss"
    NOTIFICATION_TIMEOUT = 20
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+d", "quit", priority=True)]

    def __init__(self, lobby: Lobby, setup: Setup) -> None:
        super().__init__(lobby, setup)
        if not self.preferences.player:
            self.setup = replace(setup, nickname=setup.nickname or self.preferences.nickname)
        self._opening: BaseScreen | None = None

    @property
    def farewell(self) -> str:
        if self.lobby.outbox.unsent:
            return snapshots.NOT_SENT
        return snapshots.SAVED if self.unfinished else ""

    def get_css_variables(self) -> dict[str, str]:
        ours = {name: f"rgb{getattr(palette, name.upper())}" for name in _COLOURS}
        stock = {name: ours[colour] for name, colour in _STOCK_COLOURS.items()}
        return super().get_css_variables() | ours | stock

    def on_mount(self) -> None:
        self.push_screen(_Splash() if self.setup.settled else self._home())

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded:
            event = self._for_widgets(event)
        await super().on_event(event)

    def go_home(self) -> None:
        self.call_later(self._show, self._home())

    def open_game(self, origin: BaseScreen, place: Setup | Seat | Room | Find) -> None:
        """It is the asking screen's work, so that leaving that screen calls it off."""
        if origin is not self._opening and origin.is_attached:
            self._opening = origin
            origin.attempt(partial(self._open, origin, place))

    async def _open(self, origin: BaseScreen, place: Setup | Seat | Room | Find) -> None:
        try:
            if isinstance(place, Setup):
                found = await self.lobby.open(place)
            else:
                found = place if isinstance(place, Seat | Room) else await place()
            from sinkdrop.terminal.screens.match import screen_for

            self.call_later(self._show, await screen_for(self, found))
        except SinkdropError as refusal:
            self._opening = None
            field = refusal.field if isinstance(refusal, InvalidField) else None
            if isinstance(place, Setup) and field == "nickname":
                self._ask_for_a_name(refusal.message, origin, place)
            elif isinstance(origin, _Splash):
                self.exit(refusal)
            else:
                raise

    def _ask_for_a_name(self, why: str, origin: BaseScreen, setup: Setup) -> None:
        from sinkdrop.terminal.screens.dialogs import Question

        def accept(text: str) -> None:
            origin.open_game(replace(setup, nickname=self.rename(text)))

        origin.say(why)
        self.push_screen(Question(why, accept, setup.nickname))

    def _home(self) -> BaseScreen:
        from sinkdrop.terminal.screens.home import HomeScreen

        return HomeScreen()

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
