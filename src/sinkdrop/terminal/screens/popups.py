"""Small screens that open over another: a list to pick from, a question, and pages to read."""

from collections.abc import Callable, Sequence
from functools import partial

from rich.cells import cell_len
from textual import events

from sinkdrop.games import SinkdropError
from sinkdrop.terminal.art import furniture
from sinkdrop.terminal.art.canvas import Area, Canvas, Spot, wrapped
from sinkdrop.terminal.art.furniture import Button
from sinkdrop.terminal.art.palette import FAINT, GOLD, INK, ORANGE, PANEL
from sinkdrop.terminal.screens.stage import Stage


class Popup(Stage):
    def __init__(self, under: Stage, title: str) -> None:
        super().__init__()
        self._under, self.heading = under, title

    def box(self, canvas: Canvas, width: int, height: int) -> Area:
        """Draw the screen below, dimmed, and a card over it. Gives the room inside."""
        self._under.paint(canvas)
        canvas.dim()
        area = canvas.area.inset(1, 1).middle(width + 4, height + 2)
        canvas.spots += [Spot(canvas.area, self.close), Spot(area, self.redraw)]
        return furniture.card(canvas, area, chosen=True, title=self.heading).inset(1, 0)


class Choices(Popup):
    def __init__(self, under: Stage, title: str, buttons: Sequence[Button]) -> None:
        super().__init__(under, title)
        self._buttons, self._at = buttons, 0

    def paint(self, canvas: Canvas) -> None:
        width = max(cell_len(text) for text in (self.heading, *(b.label for b in self._buttons)))
        room = self.box(canvas, max(30, width + 4), len(self._buttons) + 2).inset(0, 1)
        first = max(0, self._at + 1 - room.height)
        for at, each in list(enumerate(self._buttons))[first : first + room.height]:
            area = room.below(at - first)._replace(height=1)
            furniture.button(canvas, area, each.label, chosen=at == self._at)
            canvas.spots.append(Spot(area, partial(self._pick, at), partial(self._point, at)))
        furniture.bottom_bar(canvas, [Button("Back", self.close, "Esc")])

    def press(self, key: str) -> None:
        action = self.action_for(key)
        if action in ("up", "down"):
            self._point((self._at + (1 if action == "down" else -1)) % len(self._buttons))
        elif action in ("confirm", "softkey"):
            self._pick(self._at)
        elif key == "escape":
            self.close()

    def _point(self, at: int) -> None:
        self._at = at

    def _pick(self, at: int) -> None:
        self.close()
        self._buttons[at].press()


class Question(Popup):
    """Asks for a line of text. `accept` may refuse it by raising SinkdropError."""

    _LONGEST = 300

    def __init__(
        self, under: Stage, title: str, accept: Callable[[str], object], text: str = ""
    ) -> None:
        super().__init__(under, title)
        self._accept, self._text = accept, text

    def paint(self, canvas: Canvas) -> None:
        room = self.box(canvas, 64, 5).below(1)
        canvas.fill(room._replace(height=1), PANEL)
        shown = self._text
        while cell_len(shown) > room.width - 3:
            shown = shown[1:]
        canvas.text(canvas.text(room.x + 1, room.row, shown), room.row, "▏", GOLD)
        furniture.paragraph(canvas, room.below(2), self.notice, ORANGE)
        done = Button("Done", partial(self.press, "enter"), "Enter")
        furniture.bottom_bar(canvas, [done, Button("Back", self.close, "Esc")])

    def on_key(self, event: events.Key) -> None:
        if event.is_printable:
            self._type(event.character or "")

    def on_paste(self, event: events.Paste) -> None:
        self._type(event.text.strip())

    def press(self, key: str) -> None:
        if key == "backspace":
            self._text = self._text[:-1]
        elif key == "ctrl+u":
            self._text = ""
        elif key == "escape":
            self.close()
        elif key == "enter":
            try:
                self._accept(self._text.strip())
                self.close()
            except SinkdropError as refusal:
                self.notice = str(refusal)

    def _type(self, text: str) -> None:
        self._text = (self._text + text)[: self._LONGEST]
        self.redraw()


class Sheet(Popup):
    """Paragraphs to read, which scroll if they must."""

    def __init__(self, under: Stage, title: str, paragraphs: Sequence[str] = ()) -> None:
        super().__init__(under, title)
        self.paragraphs, self.first_line = paragraphs, 0

    def paint(self, canvas: Canvas) -> None:
        self.paint_text(canvas, self.box(canvas, 72, 20))
        furniture.bottom_bar(canvas, [Button("Back", self.close, "Esc")])

    def paint_text(self, canvas: Canvas, room: Area) -> None:
        lines = [line for text in self.paragraphs for line in wrapped(text, room.width - 2) or [""]]
        last = max(0, len(lines) - room.height)
        self.first_line = max(0, min(self.first_line, last))
        canvas.lines(room, lines[self.first_line :], INK)
        canvas.text(room.right - 1, room.row, "▲" * (self.first_line > 0), FAINT)
        canvas.text(room.right - 1, room.bottom - 1, "▼" * (self.first_line < last), FAINT)

    def press(self, key: str) -> None:
        action = self.action_for(key)
        steps = {"up": -1, "down": 1, "pageup": -15, "pagedown": 15}
        self.first_line += steps.get(action or key, 0)
        if key == "escape" or action in ("confirm", "softkey", "help"):
            self.close()

    def on_mouse_scroll_up(self) -> None:
        self.first_line -= 2
        self.redraw()

    def on_mouse_scroll_down(self) -> None:
        self.first_line += 2
        self.redraw()
