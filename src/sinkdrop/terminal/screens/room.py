"""A room between games: what is going on, and the standings."""

from functools import partial

from rich.text import Text as Cell
from textual.app import ComposeResult
from textual.containers import Center, Horizontal, Vertical
from textual.widgets import DataTable

from sinkdrop.contract.rooms import RoomData
from sinkdrop.terminal import snapshots
from sinkdrop.terminal.client import Room, Seat
from sinkdrop.terminal.screens.base import BaseScreen
from sinkdrop.terminal.screens.dialogs import Menu, confirmation
from sinkdrop.terminal.widgets import Command, Text
from sinkdrop.terminal.wording import shown
from sinkdrop.words import msg, sentences

_COLUMNS = (msg("Place"), msg("Name"), msg("Points"), msg("Won"), msg("Drawn"), msg("Lost"))


class RoomScreen(BaseScreen):
    def __init__(self, room: Room, first: RoomData) -> None:
        super().__init__()
        self._room, self._state = room, first
        self._status, self._about = Text(classes="heading"), Text(classes="faint")
        self._table: DataTable[Cell] = DataTable(cursor_type="row", cell_padding=2)

    def content(self) -> ComposeResult:
        yield Horizontal(Text(self._state["title"], classes="status"), classes="bar")
        with Vertical(classes="page"):
            yield from (self._status, self._about, self.notice, Center(self._table))

    def commands(self) -> list[Command]:
        return [
            Command(msg("Menu"), self._open_menu, "Esc"),
            Command(msg("Quit"), self.app.exit, "Q"),
        ]

    def on_mount(self) -> None:
        self._table.add_columns(*(Cell(shown(label)) for label in _COLUMNS))
        self.attempt(self._follow)

    async def _follow(self) -> None:
        async for state in self._room.states(self._state):
            self.say("" if state else snapshots.OFFLINE)
            if state:
                self._show(state)
                if state["game"]:
                    self.open_game(Seat(self._room.client, state["game"]))

    def _show(self, state: RoomData) -> None:
        changed = state["standings"] != self._state["standings"] or not self._table.row_count
        self._state = state
        self._status.show(state["status"])
        self._about.show(
            sentences(snapshots.round_of(state), *snapshots.house_rules(state["house_rules"]))
        )
        if changed:
            self._table.clear()
            for at, row in enumerate(state["standings"]):
                cells, style = snapshots.standing(state, row), "strike" if row["left"] else ""
                self._table.add_row(*(Cell(shown(each), style) for each in cells.values()))
                if row["player"] == state["player"]:
                    self._table.move_cursor(row=at)

    def _open_menu(self) -> None:
        leave = [] if self._state["over"] else [Command(msg("Leave the room…"), self._ask_to_leave)]
        options = [
            Command(msg("Back to the room"), bool),
            Command(msg("Games"), self.app.go_home),
            *leave,
            Command(msg("Quit"), self.app.exit),
        ]
        self.open(Menu(msg("Menu"), options))

    def _ask_to_leave(self) -> None:
        async def leave() -> None:
            await self._room.leave()
            self.app.go_home()

        yes = Command(msg("Yes, leave"), partial(self.attempt, leave))
        question = msg("Leave for good? Your results stand.")
        self.open(confirmation(question, msg("No, stay"), yes))
