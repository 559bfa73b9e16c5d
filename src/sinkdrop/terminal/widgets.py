"""The widgets that the screens share, each a small step from one of Textual's own.

Anyone's text stays text: none is read as markup.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.style import Style
from textual.widget import Widget
from textual.widgets import ListItem, ListView, OptionList, Static
from textual.widgets.option_list import Option

from sinkdrop.terminal.art.canvas import Canvas, Spot, segments_of
from sinkdrop.terminal.wording import shown
from sinkdrop.words import in_context


class Command(NamedTuple):
    label: str
    run: Callable[[], object]
    key: str = ""
    """How the key bar names its key. A screen binds a letter, `?` or `Esc` by itself."""
    detail: str = ""
    """What a list says after the label."""
    urgent: bool = False
    spare: bool = False
    """Whether a key bar that is short of room may leave it out. Its key still works."""


_LONGEST_LOG = 60
_GAP = Content("  ")
_BAR_MARGINS = 4
_ENTER = in_context("key", "Enter")
_LIT, _DIM = "bold reverse $gold on $night", "on $panel"


def content(text: str, style: str = "") -> Content:
    return Content.styled(shown(text), style) if style else Content(shown(text))


def stacked(lines: Iterable[Content], gap: int = 0) -> Content:
    return Content("\n" * (1 + gap)).join(lines)


def beside(status: str, aside: str, width: int) -> str:
    """An aside for the top bar, unless there is no room for all of it."""
    needed = content(status).cell_length + content(aside).cell_length + _BAR_MARGINS
    return aside if needed <= width else ""


class Text(Static):
    """Cheap to show again, as a screen does after every key."""

    def __init__(self, text: str | Content = "", *, classes: str = "") -> None:
        self._text = content(text) if isinstance(text, str) else text
        super().__init__(self._text, classes=classes)

    def show(self, text: str | Content, style: str = "") -> None:
        text = content(text, style) if isinstance(text, str) else text
        if not text.is_same(self._text):
            self._text = text
            # Laying the screen out again is most of what a key costs.
            width, height = self.size
            fixed = width and not (self.styles.width and self.styles.width.is_auto)
            self.update(text, layout=not fixed or self.rows_at(width) != height)

    def rows_at(self, width: int) -> int:
        return self._text.get_height(self.styles.get_rules(), width)


class _Clickable(Text):
    """Commands as text."""

    _commands: Sequence[Command] = ()

    def _linked(self, entries: Iterable[Content]) -> list[Content]:
        """Makes a click on each entry choose the command that has its place."""
        return [each.stylize(Style.from_meta({"command": at})) for at, each in enumerate(entries)]

    def on_click(self, event: events.Click) -> None:
        at = event.style.meta.get("command", -1)
        # By a second click, another command may be in this place.
        if at in range(len(self._commands)) and event.chain == 1:
            self.post_message(Chosen(self._commands[at]))


class KeyBar(_Clickable):
    """What can be done now, each with its key."""

    def offer(self, commands: Sequence[Command], width: int) -> None:
        """Spare ones are left out, last first, until the rest fit. Any more take a second row."""
        self._commands, room = commands, width - 1
        entries = dict(enumerate(self._linked(map(_entry, commands))))
        spare = [at for at, each in enumerate(commands) if each.spare]
        while spare and _GAP.join(entries.values()).cell_length > room:
            del entries[spare.pop()]
        rows: list[list[Content]] = [[]]
        for entry in entries.values():
            if rows[-1] and _GAP.join([*rows[-1], entry]).cell_length > room:
                rows.append([])
            rows[-1].append(entry)
        self.styles.height = len(rows)
        self.show(stacked(map(_GAP.join, rows)))


class Buttons(_Clickable):
    """A few commands side by side, if they fit so. The screen has the keys, and moves `chosen`."""

    chosen: Command | None = None

    def offer(self, commands: Sequence[Command], width: int) -> None:
        """The choice holds while its label does. Otherwise it is the urgent one, if any."""
        self._commands, self.display = commands, bool(commands)
        kept = (each for each in commands if self.chosen and each.label == self.chosen.label)
        self.chosen = next(kept, None) or next((each for each in commands if each.urgent), None)
        labels = [content(each.label).pad(1, 1) for each in commands]
        fits = Content(" ").join(labels).cell_length <= width
        buttons = self._linked(
            (label if fits else label.center(width)).stylize(_LIT if each is self.chosen else _DIM)
            for label, each in zip(labels, commands, strict=True)
        )
        self.show(Content(" " if fits else "\n").join(buttons))

    def step(self, by: int) -> None:
        at = self._commands.index(self.chosen) + by if self.chosen else 0
        self.chosen = self._commands[at % len(self._commands)]


def _entry(command: Command) -> Content:
    key = content(_ENTER if command.key == _ENTER else command.key, "bold $sky")
    return Content.assemble(key, " ", content(command.label))


@dataclass
class Chosen(Message):
    """A command was clicked, or picked from a list."""

    command: Command


class Pointed(Message):
    """The mouse has moved to a spot of a picture."""


class Log(VerticalScroll, can_focus=False):
    """What has happened, with the latest news bright and in sight."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[str] = []
        self._text, self._latest = Text(), Text()

    def compose(self) -> ComposeResult:
        yield self._text
        yield self._latest

    def add(self, news: Iterable[str]) -> None:
        if latest := list(filter(None, news)):
            earlier = self.lines[-_LONGEST_LOG:]
            self.lines = earlier + latest
            self._text.show(stacked([content(line, "$faint") for line in earlier]))
            self._text.display = bool(earlier)
            self._latest.show(stacked(list(map(content, latest))))
            self.on_resize()

    def on_resize(self) -> None:
        """News that is too long to show whole keeps its first lines, which matter most."""
        self.call_after_refresh(
            lambda: self.scroll_to(y=self._text.size.height, animate=False, immediate=True)
        )

    def watch_virtual_size(self) -> None:
        """New lines may be laid out only after `add` has scrolled."""
        self.on_resize()


class Choices(OptionList):
    """Commands by name. When they change, the highlight stays on the same one."""

    def __init__(self, prompt: Callable[[Command], Content] | None = None) -> None:
        super().__init__(compact=True)
        self._prompt = prompt or (lambda command: content(command.label))
        self._commands: Mapping[str, Command] = {}

    def offer(self, commands: Mapping[str, Command], chosen: str = "") -> None:
        self._commands = commands
        options = [Option(self._prompt(each), name) for name, each in commands.items()]
        if [(o.id, o.prompt) for o in options] != [(o.id, o.prompt) for o in self.options]:
            chosen = chosen or self.chosen
            self.set_options(options)
            self.highlighted = list(commands).index(chosen) if chosen in commands else 0

    @property
    def chosen(self) -> str:
        return (self.highlighted_option.id or "") if self.highlighted_option else ""

    def action_cursor_up(self) -> None:
        if self.highlighted == 0 and len(self.screen.focus_chain) > 1:
            self.screen.focus_previous()
        else:
            super().action_cursor_up()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if event.option_id and event.option_id in self._commands:
            self.post_message(Chosen(self._commands[event.option_id]))


class Gallery(ListView):
    """Cards in rows, which scroll if there are more than fit."""

    BINDINGS: ClassVar[list[BindingType]] = [("left", "step(-1)", ""), ("right", "step(1)", "")]

    def __init__(self, *cards: ListItem, across: int) -> None:
        super().__init__(*cards)
        self.styles.grid_size_columns = self._across = across

    def action_step(self, by: int) -> None:
        self.index = ((self.index or 0) + by) % len(self)

    def action_cursor_up(self) -> None:
        if (self.index or 0) >= self._across:
            self.action_step(-self._across)

    def action_cursor_down(self) -> None:
        at = self.index or 0
        if at // self._across < (len(self) - 1) // self._across:
            self.index = min(at + self._across, len(self) - 1)
        else:
            self.screen.focus_next()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        for at, card in enumerate(self.children):
            if card.region.contains_point(event.screen_offset):
                self.index = at
                self.focus()


class Picture(Widget):
    """It sends the terminal only the rows that have changed."""

    ALLOW_SELECT = False

    def __init__(self, paint: Callable[[Canvas], object], *, classes: str = "") -> None:
        super().__init__(classes=classes)
        self._paint, self._canvas = paint, Canvas(0, 0)
        self._strips: dict[int, Strip] = {}

    def redraw(self) -> None:
        old, canvas = self._canvas, self._painted()
        if old.area != canvas.area:
            self._strips.clear()
            self.refresh()
            return
        for row in range(canvas.area.height):
            pixels = slice(2 * row, 2 * row + 2)
            if old.pixels[pixels] != canvas.pixels[pixels] or old.glyphs[row] != canvas.glyphs[row]:
                self._strips.pop(row, None)
                self.refresh(Region(0, row, canvas.area.width, 1))

    def render_line(self, y: int) -> Strip:
        if self._canvas.area[2:] != self.size:
            self._painted()
            self._strips.clear()
        if y >= self._canvas.area.height:
            return Strip.blank(self.size.width)
        if y not in self._strips:
            self._strips[y] = Strip(segments_of(self._canvas, y, colour=not self.app.no_color))
        return self._strips[y]

    def on_click(self, event: events.Click) -> None:
        if (spot := self._spot(event)) and event.button == 1 and (event.chain == 1 or spot.repeats):
            self._run(spot.click)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if (spot := self._spot(event)) and spot.grab and event.button == 1:
            self._run(spot.grab)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (spot := self._spot(event)) and spot.hover:
            spot.hover()
            self.post_message(Pointed())

    def _painted(self) -> Canvas:
        self._canvas = Canvas(*self.size)
        if self.size.area:
            self._paint(self._canvas)
        return self._canvas

    def _spot(self, event: events.MouseEvent) -> Spot | None:
        return self._canvas.spot_at(int(event.x), int(event.y))

    def _run(self, response: Callable[[], object]) -> None:
        self.post_message(Chosen(Command("", response)))
