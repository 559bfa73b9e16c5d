"""What all the screens share."""

import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from textual import events, getters
from textual.app import App, ComposeResult
from textual.screen import Screen

from sinkdrop.controls import SCHEMES, Action, action_of
from sinkdrop.games import SinkdropError
from sinkdrop.games.terms import Family
from sinkdrop.matches.names import read_nickname
from sinkdrop.terminal.client import Room, Seat
from sinkdrop.terminal.files import PACES
from sinkdrop.terminal.lobby import Lobby
from sinkdrop.terminal.setup import Setup
from sinkdrop.terminal.widgets import Chosen, Command, KeyBar, Text
from sinkdrop.terminal.wording import shown
from sinkdrop.words import msg

_PACES = {
    "normal": msg("Animation: normal"),
    "fast": msg("Animation: fast"),
    "off": msg("Animation: off"),
}


PAUSE_SECONDS = 0.6
"""Presses that follow each other faster than this are taken for one, where that matters."""
Find = Callable[[], Awaitable[Seat | Room]]


class BaseApp(App[SinkdropError]):
    """What every screen can ask of its app. `SinkdropApp` adds the screens themselves."""

    def __init__(self, lobby: Lobby, setup: Setup) -> None:
        super().__init__(ansi_color=True)  # which makes NO_COLOR mean none, and not greys
        self.lobby, self.setup, self.preferences = lobby, setup, lobby.players.preferences
        self.unfinished = False
        """Whether the game that was last on the screen can be continued."""

    def go_home(self) -> None:
        raise NotImplementedError

    def open_game(self, origin: "BaseScreen", place: Setup | Seat | Room | Find) -> None:
        """Make its screen the only one. A refusal is shown on the screen that asked."""
        raise NotImplementedError

    def wait_for(self, room: Room, last: str = "") -> None:
        """Open the room's game after the `last`, from whichever screen is up by then."""

        def is_busy() -> bool:
            return any(isinstance(s, BaseScreen) and s.keeps_player for s in self.screen_stack)

        async def wait() -> None:
            while seat := await room.next_game(last, is_busy):
                screens = [each for each in self.screen_stack if isinstance(each, BaseScreen)]
                if not is_busy():
                    self.bell()
                    screens[0].open_game(seat)

        self.run_worker(wait, group="room", exclusive=True)  # type: ignore[arg-type]

    def settings(self) -> list[Command]:
        """Each one steps to its next value."""
        chosen = self.preferences
        keys = msg("Keys: {scheme}", scheme=SCHEMES[chosen.scheme])
        return [
            Command(keys, partial(self._step, "scheme", [*SCHEMES]), "K"),
            Command(_PACES[chosen.pace], partial(self._step, "pace", [*PACES]), "V"),
        ]

    def rename(self, text: str) -> str:
        """The player's own name, from now on. Raises InvalidField."""
        self.setup = replace(self.setup, nickname=read_nickname(text, "nickname"))
        if not self.lobby.players.named:
            self.preferences.nickname = self.setup.nickname
            self.preferences.save()
        return self.setup.nickname

    def _step(self, name: str, values: list[str]) -> None:
        at = values.index(getattr(self.preferences, name))
        setattr(self.preferences, name, values[(at + 1) % len(values)])
        self.preferences.save()


class BaseScreen(Screen[None]):
    ALLOW_SELECT = False
    app = getters.app(BaseApp)

    def __init__(self) -> None:
        super().__init__()
        self.notice = Text(classes="notice")
        """The latest refusal. It stays until the next key or click, and on this screen."""
        self.notice.display = False
        self._bar = KeyBar()
        self._hasty_until = 0.0

    @property
    def keeps_player(self) -> bool:
        """Whether a room's next game must not be opened over it."""
        return False

    def content(self) -> ComposeResult:
        raise NotImplementedError

    def commands(self) -> list[Command]:
        """Those of the key bar."""
        return []

    def press(self, key: str) -> bool:
        """A key as `controls` names it. Says whether it was used; if not, the focus has it."""
        for command in self.commands():
            if command.key.lower() == key and (key.isalpha() or key == "?") and key != "enter":
                command.run()
                return True
        return False

    def redraw(self) -> None:
        self._bar.offer(self.commands(), self.app.size.width)
        while warnings := self.app.lobby.warnings:
            self.app.notify(shown(warnings.pop(0)), severity="warning", markup=False)

    def say(self, text: str) -> None:
        self.notice.show(text)
        self.notice.display = bool(text)

    def action_for(self, key: str, family: Family = Family.BATTLESHIP) -> Action | None:
        """Menus use Battleship's keys, which go in every direction."""
        return action_of(key, self.app.preferences.scheme, family)

    def attempt(self, job: Callable[[], Awaitable[object]]) -> None:
        """Do something in the background, and show why if it is refused."""

        async def work() -> None:
            try:
                await job()
            except SinkdropError as refusal:
                self.say(refusal.message)
            self.redraw()

        self.run_worker(work)  # type: ignore[arg-type]

    def open_game(self, place: Setup | Seat | Room | Find) -> None:
        self.app.open_game(self, place)

    def open(self, screen: "BaseScreen") -> None:
        """Over this one, unless another has got there first."""
        if self.on_top:
            self.app.push_screen(screen)

    def expect_haste(self) -> None:
        """What a press does has just changed, and presses meant for before may be on their way."""
        self._hasty_until = time.monotonic() + PAUSE_SECONDS

    def is_hasty(self) -> bool:
        """Whether this press is one of those. A run of them lasts until the player pauses."""
        hasty = time.monotonic() < self._hasty_until
        if hasty:
            self.expect_haste()
        return hasty

    @property
    def on_top(self) -> bool:
        return self.is_attached and self.app.screen_stack[-1:] == [self]

    def close(self) -> None:
        if self.on_top:  # a quick second press may reach the screen that the first one closed
            self.app.pop_screen()

    def carry_out(self, command: Command) -> None:
        command.run()

    def compose(self) -> ComposeResult:
        yield from self.content()
        yield self._bar

    def on_mount(self) -> None:
        self.redraw()

    def on_resize(self) -> None:
        self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    def on_key(self, event: events.Key) -> None:
        typed = event.character if event.is_printable and event.key != "space" else None
        if self.on_top:
            self.say("")
            if self.press("esc" if event.key == "escape" else (typed or event.key).lower()):
                event.stop()
            self.redraw()

    def on_chosen(self, event: Chosen) -> None:
        if self.on_top:
            self.say("")
            self.carry_out(event.command)
            self.redraw()
