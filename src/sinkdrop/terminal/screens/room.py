"""A room between games: what is going on, and the standings."""

from functools import partial

from rich.text import Text as Cell
from textual.app import ComposeResult
from textual.containers import Center, Horizontal, Vertical
from textual.widgets import DataTable

from sinkdrop.contract.rooms import RoomData
from sinkdrop.contract.terms import Attendance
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

    @property
    def keeps_player(self) -> bool:
        return True  # It opens each game itself, also from under a puzzle.

    def commands(self) -> list[Command]:
        return [
            *self._meanwhile(),
            Command(msg("Menu"), self._open_menu, "Esc"),
            Command(msg("Quit"), self.app.exit, "Q"),
        ]

    def on_mount(self) -> None:
        self._table.add_columns(*(Cell(shown(label)) for label in _COLUMNS))
        self.attempt(self._follow)
        self.app.wait_for(self._room)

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
        progress = snapshots.round_of(state), snapshots.time_left(state)
        rules = [] if state["over"] else state["time_rules"]
        self._about.show(sentences(*progress, *snapshots.house_rules(state["house_rules"]), *rules))
        self.redraw()
        if changed:
            self._table.clear()
            for at, row in enumerate(state["standings"]):
                cells, style = snapshots.standing(state, row), "strike" if row["left"] else ""
                self._table.add_row(*(Cell(shown(each), style) for each in cells.values()))
                if row["player"] == state["player"]:
                    self._table.move_cursor(row=at)

    def _meanwhile(self) -> list[Command]:
        state = self._state
        if state["over"] or state["attendance"] in (None, Attendance.REMOVED):
            return []
        if state["attendance"] != Attendance.HERE:
            return [Command(msg("I am back"), partial(self._set_break, False), "B")]
        against_it = partial(self._room.against_the_computer, state["rules"])
        computer = Command(msg("Play the computer"), partial(self.open_game, against_it), "C")
        return [
            *[computer] * state["spare"],
            Command(msg("Do a puzzle"), partial(self.attempt, self._open_puzzles), "P"),
            Command(msg("Take a break"), partial(self._set_break, True), "B", spare=True),
        ]

    def _set_break(self, on_break: bool) -> None:
        async def ask() -> None:
            self._show(await self._room.set_break(on_break))

        self.attempt(ask)

    async def _open_puzzles(self) -> None:
        from sinkdrop.terminal.screens.coaching import Puzzles

        await Puzzles(self, await self.app.lobby.client()).open()

    def _open_menu(self) -> None:
        staying = self._state["attendance"] in (Attendance.HERE, Attendance.ON_BREAK)
        options = [
            Command(msg("Back to the room"), bool),
            *self._meanwhile(),
            Command(msg("Games"), self.app.go_home),
            *[_leaving(self, self._room)] * (staying and not self._state["over"]),
            Command(msg("Quit"), self.app.exit),
        ]
        self.open(Menu(msg("Menu"), options))


def from_a_game(screen: BaseScreen, room: Room) -> list[Command]:
    """For a game's menu, since the next game may follow at once."""

    async def rest() -> None:
        await room.set_break(True)
        screen.say(snapshots.BREAK_BEGUN)

    resting = Command(msg("Take a break after this game"), partial(screen.attempt, rest))
    return [resting, _leaving(screen, room)]


def _leaving(screen: BaseScreen, room: Room) -> Command:
    async def leave() -> None:
        await room.leave()
        screen.app.go_home()

    def ask() -> None:
        yes = Command(msg("Yes, leave"), partial(screen.attempt, leave))
        warning = msg("You lose any game that you are playing. You can come back to your points.")
        screen.open(confirmation(sentences(msg("Leave the room?"), warning), msg("No, stay"), yes))

    return Command(msg("Leave the room…"), ask)
