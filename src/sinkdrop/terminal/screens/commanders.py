"""Choosing a commander."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import ListItem, ListView

from sinkdrop.contract.menus import CommanderInfo
from sinkdrop.terminal.art import portraits
from sinkdrop.terminal.art.canvas import Canvas
from sinkdrop.terminal.command import Command
from sinkdrop.terminal.screens.base import BaseScreen
from sinkdrop.terminal.screens.session import Session
from sinkdrop.terminal.widgets.lists import Gallery
from sinkdrop.terminal.widgets.picture import Picture
from sinkdrop.terminal.widgets.text import Text, content
from sinkdrop.words import msg


class CommanderScreen(BaseScreen):
    def __init__(
        self,
        session: Session,
        title: str,
        commanders: Sequence[CommanderInfo],
        charging: Mapping[str, str],
        appoint: Callable[[CommanderInfo], object],
    ) -> None:
        super().__init__(session)
        self._title, self._commanders, self._appoint = title, commanders, appoint
        cards = (_card(each, charging.get(each["key"], "")) for each in commanders)
        self._gallery = Gallery(*cards, across=3)

    def content(self) -> ComposeResult:
        yield Horizontal(Text(self._title, classes="status"), classes="bar your-turn")
        yield self._gallery

    def commands(self) -> list[Command]:
        choose = Command(msg("Choose"), self._gallery.action_select_cursor, "Enter")
        return [choose, Command(msg("Back"), self.close, "Esc")]

    def on_list_view_selected(self, event: ListView.Selected) -> None:
        if self.on_top and not self.is_hasty():
            self.close()
            self._appoint(self._commanders[event.index])


def _card(commander: CommanderInfo, charging: str) -> ListItem:
    power = Vertical(Text(commander["power"], classes="power"), Text(charging, classes="faint"))
    face = Picture(partial(_draw_face, commander["key"]))
    card = ListItem(Horizontal(face, power), Text(commander["sentence"]))
    card.border_title = content(commander["name"])
    return card


def _draw_face(commander: str, canvas: Canvas) -> None:
    canvas.blit(0, 0, portraits.portrait(commander))
