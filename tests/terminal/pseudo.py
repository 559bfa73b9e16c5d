"""A real `sinkdrop` process on a pseudo-terminal."""

import fcntl
import os
import pty
import re
import select
import signal
import struct
import subprocess
import sys
import termios
import time

_ESCAPE = re.compile(rb"\x1b\[[0-?]*[ -/]*[@-~]")


class Terminal:
    def __init__(self, *arguments, program=(sys.executable, "-m", "sinkdrop"), **environment):
        self._outside, self._inside = pty.openpty()
        self._set_size(80, 24)
        self.modes_before = self.modes
        self.output, self._seen = b"", 0
        inherited = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES")}
        self.process = subprocess.Popen(
            [*program, *arguments],
            stdin=self._inside,
            stdout=self._inside,
            stderr=self._inside,
            env=inherited | {"TERM": "xterm-256color", "PYTHONUTF8": "1"} | environment,
            start_new_session=True,
        )

    @property
    def modes(self):
        return termios.tcgetattr(self._inside)

    def type(self, keys):
        os.write(self._outside, keys.encode())

    def resize(self, columns, rows):
        self._set_size(columns, rows)
        self.process.send_signal(signal.SIGWINCH)

    def expect(self, text, seconds=25):
        """Wait until the text is written, after whatever was last expected."""
        deadline = time.monotonic() + seconds
        while (at := self._plain().find(text.encode(), self._seen)) < 0:
            alive = self._read() or self.process.poll() is None
            assert alive, f"It ended without {text!r}: {self._plain()[-2000:]!r}"
            assert time.monotonic() < deadline, f"No {text!r} in {self._plain()[-2000:]!r}"
        self._seen = at + len(text.encode())

    def wait(self):
        """The exit status, once all the output is read."""
        deadline = time.monotonic() + 60
        while self._read() or self.process.poll() is None:
            assert time.monotonic() < deadline, "It did not exit."
        return self.process.returncode

    def _plain(self):
        return _ESCAPE.sub(b"", self.output)

    def _read(self):
        ready = select.select([self._outside], [], [], 0.05)[0]
        if ready:
            self.output += os.read(self._outside, 1 << 16)
        return bool(ready)

    def _set_size(self, columns, rows):
        fcntl.ioctl(self._inside, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.wait()
        os.close(self._outside)
        os.close(self._inside)
