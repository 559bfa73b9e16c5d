"""Lines in and lines out."""

import asyncio
import io
import json
import threading
from collections.abc import Iterable
from concurrent.futures import Future
from functools import cached_property
from typing import TYPE_CHECKING, Any, BinaryIO, TextIO, cast

from sinkdrop.terminal.files import Preferences
from sinkdrop.terminal.typed_words import is_leaving
from sinkdrop.terminal.wording import shown
from sinkdrop.words import msg

if TYPE_CHECKING:
    import rich.console

_LONGEST_LINE = 2000
"""The rest of a longer line is dropped, and what is kept is too long to be a move."""
_COVER_LINES = 100
_PICTURES = {
    "pictures on": msg("Pictures are on."),
    "pictures off": msg("Pictures are off. To have them back, type pictures on."),
}
PICTURE_COMMANDS = tuple(_PICTURES)


class Console:
    def __init__(
        self, source: BinaryIO, sink: TextIO, preferences: Preferences, warnings: list[str]
    ) -> None:
        """Whatever is put in `warnings` is taken out, and said before the next lines."""
        self._source, self._sink = source, sink
        self._preferences, self._warnings = preferences, warnings
        self.interactive = source.isatty()
        self._reading: asyncio.Future[str | None] | None = None
        self._prompted = False
        self._private: rich.console.Console | None = None

    @property
    def draws(self) -> bool:
        return self._preferences.draws

    def switch_pictures(self, command: str) -> list[str]:
        """Obey one of PICTURE_COMMANDS, and give the answer."""
        self._preferences.keep_pictures(command == "pictures on")
        return [_PICTURES[command]]

    def say(self, *lines: str) -> None:
        lines = (*self._warnings, *lines)
        self._warnings.clear()
        if lines:
            self._write("\n" * self._prompted + "".join(f"{shown(line)}\n" for line in lines))
            self._prompted = False

    async def say_in_pages(self, lines: Iterable[str]) -> None:
        """The private screen cannot be scrolled back, so there a long text waits to be read."""
        rows = 0
        for line in lines:
            if self._private:
                width, height = self._private.size
                needed = 1 + len(shown(line)) // width
                if rows and rows + needed > height - 3:
                    self.say(msg("Press Enter for more."))
                    await self.read()
                    rows = 0
                rows += needed
            self.say(line)

    def open_private_screen(self) -> None:
        """Go to the alternate screen, which keeps no scrollback, or warn if there is none."""
        import rich.console

        screen = rich.console.Console(file=self._sink)
        if not screen.is_dumb_terminal and screen.set_alt_screen(True):
            self._private = screen
        else:
            self.say(msg("This terminal cannot be wiped. No scrolling back to peek!"))

    def close_private_screen(self) -> None:
        if self._private:
            self.wipe()
            self._private.set_alt_screen(False)
            self._private = None

    def wipe(self) -> None:
        """Take what has been said and typed off the screen."""
        if self._private:
            self._private.clear()
            self._prompted = False
        else:
            self.say(*[""] * _COVER_LINES)

    def upcoming(self) -> asyncio.Future[str | None]:
        """The next line, or None at the end of input. It stays the next until it is read."""
        if self._reading is None:
            self._reading = asyncio.wrap_future(self._in_thread())
        if self.interactive and not self._prompted and not self._reading.done():
            self._prompted = True
            self._write("> ")
        return self._reading

    async def until(self, work: asyncio.Future[Any]) -> bool:
        """Wait for some work, or for a line. Says whether it is the line that has come."""
        await asyncio.wait([work, self.upcoming()], return_when=asyncio.FIRST_COMPLETED)
        return not work.done()

    async def read(self) -> str:
        """Raises EOFError at the end of input, and if the player types that they are leaving."""
        # If this is cancelled, as when a room's game begins, the line is the next reader's.
        if (line := await asyncio.shield(self.upcoming())) is None:
            raise EOFError
        self._reading, self._prompted = None, False
        if is_leaving(line):
            raise EOFError
        return line

    def _write(self, text: str) -> None:
        encoding = self._sink.encoding or "utf-8"
        self._sink.write(text.encode(encoding, "replace").decode(encoding))
        self._sink.flush()

    def _in_thread(self) -> Future[str | None]:
        """A daemon thread, so that leaving never waits for a line."""
        future: Future[str | None] = Future()
        future.set_running_or_notify_cancel()
        threading.Thread(target=lambda: future.set_result(self._line()), daemon=True).start()
        return future

    @cached_property
    def _text(self) -> TextIO:
        """A script is read in the UTF that its first bytes show, as a record is."""
        source = io.BufferedReader(cast(io.RawIOBase, self._source))
        encoding = "utf-8" if self.interactive else json.detect_encoding(source.peek())
        return io.TextIOWrapper(source, encoding, errors="replace")

    def _line(self) -> str | None:
        try:
            line = rest = self._text.readline(_LONGEST_LINE)
            while rest and not rest.endswith("\n"):
                rest = self._text.readline(_LONGEST_LINE)
        except (OSError, ValueError):  # the terminal has gone, or the input is closed
            return None
        return line.strip() if line else None
