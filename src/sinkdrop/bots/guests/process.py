"""A child process that answers each line it is sent, within limits on time and output."""

import json
import os
import signal
import subprocess
import sys
import weakref
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Any

from sinkdrop.games import SinkdropError

OUTPUT_LIMIT = 1024 * 1024
"""Bytes that a bot may write for one move, on its two streams together."""
_LONGEST_EXCERPT = 300
_CONTROL_CODES = bytes(range(32))

Echo = Callable[[str], object]
"""Takes each line that a bot prints."""


class BotFailure(SinkdropError):
    """A bot gave no move. `reason` is the forfeit that it has earned."""

    def __init__(self, reason: str, message: str) -> None:
        super().__init__(reason, message)
        self.reason = reason

    def __str__(self) -> str:
        return str(self.args[1])


class BotProcess:
    """Threads do the reading and writing, so that no bot can block its caller."""

    def __init__(self, command: Sequence[str], echo: Echo | None) -> None:
        try:
            self._process = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                env={**os.environ, "PYTHONHASHSEED": "0", "PYTHONIOENCODING": "utf-8"},
                start_new_session=True,
            )
        except OSError as error:
            raise BotFailure("crashed", f"could not start: {error.strerror}.") from error
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        self._output = _Output(echo)
        self.stop = weakref.finalize(self, _stop, self._process, self._requests)
        _in_background(_write, self._process.stdin, self._requests)
        _in_background(self._output.read_answers, self._process.stdout)
        self._listener = _in_background(self._output.read_prints, self._process.stderr)

    def send(self, request: dict[str, Any]) -> None:
        self._output.begin_move()
        self._requests.put(json.dumps(request).encode() + b"\n")

    def receive(
        self, seconds: float, late: str = "gave no move in", gone: str = "stopped without a move"
    ) -> dict[str, Any]:
        """The next answer. Raises BotFailure, in the words given."""
        try:
            answer = self._output.answers.get(timeout=seconds)
        except Empty:
            message = f"{late} {round(seconds, 2):g} s.{self._last_words()}"
            raise BotFailure("timeout", message) from None
        if self._output.flooded:
            raise BotFailure("flooded", f"wrote over {OUTPUT_LIMIT // 1024} KB for one move.")
        if answer is None:
            self._listener.join(timeout=1)
            raise BotFailure("crashed", f"{gone}.{self._last_words()}")
        return answer

    def _last_words(self) -> str:
        words = _printable(self._output.cause or self._output.last_line).strip()
        return f" It wrote: {words[:_LONGEST_EXCERPT]}" if words else ""


class _Output:
    """What a child has written. None among the answers means that no more will come."""

    def __init__(self, echo: Echo | None) -> None:
        self.answers: SimpleQueue[dict[str, Any] | None] = SimpleQueue()
        self.last_line = self.cause = b""
        self.flooded = False
        self._written = 0
        self._echo = echo

    def begin_move(self) -> None:
        self._written, self.last_line, self.cause = 0, b"", b""
        # An answer that nobody asked for must not pass for this move's.
        while not self.answers.empty():
            if self.answers.get() is None:
                self.answers.put(None)
                break

    def read_answers(self, stream: IO[bytes]) -> None:
        with stream:
            while line := self._next_line(stream):
                if answer := _answer_in(line):
                    self.answers.put(answer)
                else:
                    self._note(line)
        self.answers.put(None)

    def read_prints(self, stream: IO[bytes]) -> None:
        with stream:
            while line := self._next_line(stream):
                self._note(line)

    def _next_line(self, stream: IO[bytes]) -> bytes:
        line = stream.readline(OUTPUT_LIMIT + 1)
        self._written += len(line)
        if self._written <= OUTPUT_LIMIT:
            return line
        self.flooded = True
        self.answers.put(None)
        return b""

    def _note(self, line: bytes) -> None:
        self.last_line = line.strip() or self.last_line
        # Many runtimes follow an error with a stack trace, whose last line says nothing.
        if line.rstrip().partition(b":")[0].endswith((b"Error", b"Exception", b"panic")):
            self.cause = line
        if self._echo:
            self._echo(_printable(line))


def _printable(line: bytes) -> str:
    line = line.rstrip().expandtabs().translate(None, _CONTROL_CODES)
    return "".join(filter(str.isprintable, line.decode(errors="replace")))


def _answer_in(line: bytes) -> dict[str, Any] | None:
    if b'"move"' not in line:
        return None
    try:
        answer = json.loads(line[max(0, line.find(b"{")) :])
    except (ValueError, RecursionError):
        return None
    return answer if isinstance(answer, dict) and "move" in answer else None


def _in_background(work: Callable[..., None], *arguments: object) -> Thread:
    thread = Thread(target=work, args=arguments, daemon=True)
    thread.start()
    return thread


def _write(stream: IO[bytes], requests: SimpleQueue[bytes]) -> None:
    with suppress(OSError), stream:  # A dead child is reported by whoever reads from it.
        while request := requests.get():
            stream.write(request)
            stream.flush()


def _stop(process: subprocess.Popen[bytes], requests: SimpleQueue[bytes]) -> None:
    """End the process and all that it started."""
    requests.put(b"")
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()
