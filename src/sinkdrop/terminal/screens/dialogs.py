"""Small screens that open over another: a list to pick from, a question, and pages to read."""

from collections.abc import Callable, Iterable, Sequence

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.widgets import Input

from sinkdrop.controls import Action
from sinkdrop.games import SinkdropError
from sinkdrop.terminal.screens.base import BaseScreen
from sinkdrop.terminal.widgets import Choices, Command, Text, content, stacked
from sinkdrop.words import msg

_LONGEST_ANSWER = 600
_LONGEST_IN_A_BORDER = 56


class Dialog(BaseScreen):
    def __init__(self, title: str) -> None:
        super().__init__()
        self._title = title

    def inside(self) -> ComposeResult:
        raise NotImplementedError

    def content(self) -> ComposeResult:
        with Vertical(classes="dialog") as box:
            title = content(self._title)
            if title.cell_length <= _LONGEST_IN_A_BORDER:
                box.border_title = title
            else:
                yield Text(title, classes="heading centred")
            yield from self.inside()

    def commands(self) -> list[Command]:
        return [Command(msg("Back"), self.close, "Esc")]

    def on_click(self, event: events.Click) -> None:
        if self.get_widget_at(*event.screen_offset)[0] is self:
            self.close()


class Menu(Dialog):
    def __init__(
        self, title: str, options: Sequence[Command], note: str = "", *, at: int = 0
    ) -> None:
        super().__init__(title)
        self._options, self._note, self._start_at = options, note, at

    def inside(self) -> ComposeResult:
        if self._note:
            yield Text(self._note, classes="centred note")
        yield Choices()

    def on_mount(self) -> None:
        lines = {str(at): each for at, each in enumerate(self._options)}
        self.query_one(Choices).offer(lines, str(self._start_at))

    def carry_out(self, command: Command) -> None:
        self.close()
        if command in self._options:
            command.run()


def confirmation(question: str, no: str, yes: Command, note: str = "") -> Menu:
    """A second press of the same key says no."""
    return Menu(question, [Command(no, bool), yes], note)


class Question(Dialog):
    """Asks for a line of text. `accept` may refuse it by raising SinkdropError."""

    def __init__(self, title: str, accept: Callable[[str], object], text: str = "") -> None:
        super().__init__(title)
        self._accept = accept
        self._input = Input(text, max_length=_LONGEST_ANSWER, compact=True)

    def inside(self) -> ComposeResult:
        yield self._input
        yield self.notice

    def commands(self) -> list[Command]:
        return [Command(msg("Done"), self.on_input_submitted, "Enter"), *super().commands()]

    def on_input_submitted(self) -> None:
        try:
            if self.on_top:
                self._accept(self._input.value.strip())
                self.close()
        except SinkdropError as refusal:
            self.say(refusal.message)


class Sheet(Dialog):
    """Paragraphs to read, which scroll if they must."""

    def __init__(self, title: str, paragraphs: Iterable[str] = ()) -> None:
        super().__init__(title)
        self._text = Text()
        self.write(paragraphs)

    def write(self, paragraphs: Iterable[str]) -> None:
        self._text.show(stacked(map(content, paragraphs), gap=1))

    def inside(self) -> ComposeResult:
        yield VerticalScroll(self._text)

    def press(self, key: str) -> bool:
        if self.action_for(key) in (Action.CONFIRM, Action.HELP):
            key = "esc"
        return super().press(key)


class LogSheet(Sheet):
    def __init__(self, lines: Iterable[str]) -> None:
        super().__init__(msg("What has happened"))
        self._text.show(stacked(map(content, lines)))

    def on_mount(self) -> None:
        self.query_one(VerticalScroll).scroll_end(animate=False)
