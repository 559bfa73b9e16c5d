"""What opens over a game: its guide, the choice of a commander, and the battle report."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Grid, Horizontal, Vertical, VerticalScroll
from textual.widgets import ListItem, ListView, Tab, Tabs

from sinkdrop.contract.menus import CommanderInfo
from sinkdrop.controls import CONTROLS, Action
from sinkdrop.games import SEATS
from sinkdrop.games.contract import AnyView, Guide, Marksmanship, Report
from sinkdrop.games.terms import ShipStatus
from sinkdrop.terminal import snapshots
from sinkdrop.terminal.art import posters
from sinkdrop.terminal.art.canvas import Area, Canvas, wrapped
from sinkdrop.terminal.art.faces import portrait
from sinkdrop.terminal.art.ocean import ship_sprite
from sinkdrop.terminal.art.palette import EDGE, FAINT, ORANGE, PANEL, SHIP_INKS, SKY
from sinkdrop.terminal.screens.base import BaseScreen
from sinkdrop.terminal.screens.dialogs import Dialog, Sheet
from sinkdrop.terminal.snapshots import SHIP_STATUS
from sinkdrop.terminal.widgets import Command, Gallery, Picture, Text, content, stacked
from sinkdrop.words import msg

_OWN_KEYS = (
    ("T, U, L", msg("Hint, undo, and the log of what has happened")),
    ("Esc, M, #", msg("Menu")),
    ("Q, Ctrl-C", msg("Quit, with the game saved")),
)


class GuideSheet(Sheet):
    def __init__(self, view: AnyView, guide: Guide) -> None:
        super().__init__(guide["title"])
        self._view, self._guide = view, guide

    def inside(self) -> ComposeResult:
        steps = [
            content(step["heading"], "bold $gold") + "  " + content(step["text"])
            for step in self._guide["steps"]
        ]
        rules = [
            content(line, "$green") for line in snapshots.house_rules(self._guide["house_rules"])
        ]
        bindings = CONTROLS["bindings"][self.app.preferences.scheme][self._view["family"]]
        keys = [(each["label"], each["meaning"]) for each in bindings] + list(_OWN_KEYS)
        with VerticalScroll():
            with Horizontal(classes="steps"):
                yield Picture(partial(posters.draw_poster, self._view["game"]))
                yield Text(stacked(steps + rules))
            with Grid(classes="keys"):
                for label, meaning in keys:
                    yield from (Text(label, classes="key-name"), Text(meaning))


class CommanderScreen(BaseScreen):
    def __init__(
        self,
        title: str,
        commanders: Sequence[CommanderInfo],
        charging: Mapping[str, str],
        appoint: Callable[[CommanderInfo], object],
    ) -> None:
        super().__init__()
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
    face = Picture(lambda canvas: canvas.blit(0, 0, portrait(commander["key"])))
    card = ListItem(Horizontal(face, power), Text(commander["sentence"]))
    card.border_title = content(commander["name"])
    return card


SIDES = (SKY, ORANGE)


def draw_fleet(canvas: Canvas, room: Area, report: Report, seat: int) -> None:
    fleet = report["fleets"][seat]
    drawn = 3 * len(fleet) - 1 <= room.height
    for at, ship in enumerate(fleet):
        row, status = room.row + at * (3 if drawn else 1), ship["status"]
        if drawn:
            sprite = ship_sprite(ship["hull"], 4 * ship["length"] - 2, 3, down=False)
            canvas.blit(room.x, 2 * row, sprite, 0.3 if status == ShipStatus.SUNK else 1)
        else:
            canvas.text(room.x, row, "■" * ship["length"], SHIP_INKS[status])
        canvas.text(
            room.x + (19 if drawn else 6), row + drawn, SHIP_STATUS[status], SHIP_INKS[status]
        )
        canvas.text(room.x + 19, row, ship["name"])


def draw_shooting(canvas: Canvas, room: Area, report: Report, seat: int) -> None:
    both = [_figures(side) for side in report["shooting"]]
    for at, (label, value, full) in enumerate(both[seat]):
        row, most = room.row + 3 * at, max(full, *(side[at][1] for side in both))
        canvas.text(room.x, row, label)
        canvas.block(room.x, 2 * row + 2, room.width, 2, PANEL)
        canvas.block(room.x, 2 * row + 2, room.width * value // most, 2, SIDES[seat])


def draw_chart(canvas: Canvas, room: Area, report: Report, seat: int) -> None:
    both = report["hits_by_turn"]
    hits, turns = both[seat], max(1, *map(len, both))
    most = max([1, *both[0], *both[1]])
    caption = msg("Hits so far, turns 1 to {last}", last=turns)
    below = 1 + len(wrapped(caption, room.width - 3))
    plot = Area(room.x + 3, room.row, room.width - 3, room.height - below)
    canvas.fill(plot, PANEL)
    for x in range(plot.width):
        if (turn := ((x + 1) * turns - 1) // plot.width) < len(hits):
            height = 2 * plot.height * hits[turn] // most
            canvas.block(plot.x + x, 2 * plot.bottom - height, 1, height, SIDES[seat])
    canvas.text(room.x, plot.row, f"{most:>2}", FAINT)
    canvas.text(room.x, plot.bottom - 1, " 0", FAINT)
    canvas.text(plot.x, plot.bottom, "▔" * plot.width, EDGE)
    canvas.paragraph(plot.below(plot.height + 1), caption, FAINT, centred=True)


def _figures(side: Marksmanship) -> list[tuple[str, int, int]]:
    """Each with the least that fills its bar."""
    return [
        (msg("Shots: {number}", number=side["shots"]), side["shots"], 1),
        (msg("Hits: {number}", number=side["hits"]), side["hits"], 1),
        (msg("Accuracy: {percent}%", percent=side["accuracy"]), side["accuracy"], 100),
        (msg("Best run: {number}", number=side["best_run"]), side["best_run"], 1),
    ]


_PAGES = {
    "fleets": (msg("Fleets"), draw_fleet),
    "shooting": (msg("Shooting"), draw_shooting),
    "log": (msg("Log"), None),
    "chart": (msg("Chart"), draw_chart),
}


class ReportSheet(Dialog):
    """`reveal` fetches the report with the player's own secrets, on a shared device."""

    AUTO_FOCUS = "Tabs"

    def __init__(self, report: Report, reveal: Callable[[], Awaitable[Report]] | None) -> None:
        super().__init__(msg("Battle report"))
        self._report, self._reveal = report, reveal
        self._tabs = Tabs(*(Tab(content(label), id=name) for name, (label, _) in _PAGES.items()))
        self._pictures = [Picture(partial(self._paint, seat)) for seat in SEATS]
        self._entries = Text()
        self._log = VerticalScroll(self._entries, can_focus=False)
        self._sides = Horizontal(*self._pictures)

    def inside(self) -> ComposeResult:
        yield from (self._tabs, self._sides, self._log)

    def commands(self) -> list[Command]:
        mine = [Command(msg("Show my damage"), self._show_mine, "0")] if self._reveal else []
        turn = Command(msg("Next page"), self._tabs.action_next_tab, "/")
        return [turn, *mine, Command(msg("Back"), self.close, "*")]

    def press(self, key: str) -> bool:
        actions = {
            Action.SOFTKEY: self._tabs.action_next_tab,
            Action.POWER: self._show_mine,
            Action.UP: self._log.scroll_page_up,
            Action.DOWN: self._log.scroll_page_down,
            Action.REPORT: self.close,
            Action.CONFIRM: self.close,
        }
        action = self.action_for("*" if key == "esc" else key)
        if action in actions:
            actions[action]()
        return action in actions

    def redraw(self) -> None:
        self._entries.show(stacked(content(entry["text"]) for entry in self._report["log"]))
        self._log.display = self._tabs.active == "log"
        self._sides.display = not self._log.display
        for picture in self._pictures:
            picture.redraw()
        super().redraw()

    def on_tabs_tab_activated(self) -> None:
        self.redraw()
        self._log.scroll_end(animate=False)

    def _show_mine(self) -> None:
        async def show() -> None:
            if self._reveal:
                self._report, self._reveal = await self._reveal(), None

        self.attempt(show)

    def _paint(self, seat: int, canvas: Canvas) -> None:
        canvas.text(0, 0, self._report["names"][seat], SIDES[seat], bold=True)
        if draw := _PAGES[self._tabs.active or "fleets"][1]:
            draw(canvas, canvas.area.below(2), self._report, seat)
