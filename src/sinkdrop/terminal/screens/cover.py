"""The cover between two players who have secrets."""

from textual.app import ComposeResult
from textual.containers import Vertical

from sinkdrop.contract.menus import Catalogue
from sinkdrop.contract.play import Snapshot
from sinkdrop.controls import Action
from sinkdrop.terminal import facts, news
from sinkdrop.terminal.art import posters
from sinkdrop.terminal.client import Seat
from sinkdrop.terminal.command import Command
from sinkdrop.terminal.screens.base import BaseScreen
from sinkdrop.terminal.screens.match import MatchScreen
from sinkdrop.terminal.screens.session import Session
from sinkdrop.terminal.widgets.lists import Buttons
from sinkdrop.terminal.widgets.picture import Picture
from sinkdrop.terminal.widgets.text import Text
from sinkdrop.words import msg, sentences


class Cover(BaseScreen):
    def __init__(self, session: Session, seat: Seat, first: Snapshot, catalogue: Catalogue) -> None:
        super().__init__(session)
        self._seat, self._first, self._catalogue = seat, first, catalogue
        names, own = facts.names(first), first["seat"] or 0
        self._name, self._other = names[own], names[1 - own]
        self._buttons = Buttons()

    def content(self) -> ComposeResult:
        with Vertical(classes="page"):
            yield Picture(posters.draw_logo, classes="logo")
            yield Text(msg("Pass the keyboard to {name}.", name=self._name), classes="heading")
            yield Text(msg("No peeking, {name}!", name=self._other))
            yield self._buttons
            yield Text(sentences(*news.narration(self._first)), classes="faint")

    def commands(self) -> list[Command]:
        return [
            Command(msg("Ready"), self._lift, "Enter"),
            Command(msg("Games"), self.go_home, "Esc"),
            Command(msg("Quit"), self.app.exit, "Q"),
        ]

    def press(self, key: str) -> bool:
        if self.action_for(key) == Action.CONFIRM:
            self._lift()
        return super().press(key)

    def on_mount(self) -> None:
        self.expect_haste()
        lift = Command(msg("I am {name}", name=self._name), self._lift, urgent=True)
        self._buttons.offer([lift], self.app.size.width)

    def _lift(self) -> None:
        if not self.is_hasty():
            screen = MatchScreen(self.session, self._seat, self._first, self._catalogue)
            self.app.switch_screen(screen)
