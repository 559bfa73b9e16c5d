"""Other people's bots, each run in a child process with limits on time and output.

    with closing(load("my_bot.py:Middle")) as bot:
        game = game.play(bot.choose(game.view(game.turn)))

`spec` turns a bot's name into a command, `process` runs that command, and `runner` is the command
for a Python file. docs/bots.md gives the protocol. The process is no sandbox: a bot can do whatever
the person who starts it can.
"""

import pickle
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from tempfile import TemporaryDirectory
from threading import Lock
from time import perf_counter
from typing import Any

from sinkdrop.bots.battleship import random_fleet_move
from sinkdrop.bots.guests.kaggle import OVERAGE
from sinkdrop.bots.guests.process import BotFailure, BotProcess, Echo
from sinkdrop.bots.guests.spec import Spec, parse_spec
from sinkdrop.bots.guests.submission import is_archive
from sinkdrop.games import View
from sinkdrop.games.battleship.view import BattleshipView
from sinkdrop.games.terms import Phase
from sinkdrop.games.text import quote

__all__ = ["SECONDS", "BotFailure", "Guest", "load"]


PROTOCOL = 1
SECONDS = 5.0
"""The usual time for a move."""
_STARTING = 4
"""How many moves' time a process has for starting up."""
_LEAST_TO_LOAD = 20.0
"""Seconds for loading a Python file, whose imports may be slow however quick its moves."""


class Guest:
    """One outside bot. Its process starts when first needed, and afresh after a failure."""

    def __init__(
        self,
        spec: Spec,
        seconds: float = SECONDS,
        echo: Echo | None = None,
        overage: float = OVERAGE,
    ) -> None:
        self.name = spec.name
        self.is_kaggle = False
        """Known once it has started, as is `warning`."""
        self.warning: str | None = None
        self._spec, self._seconds, self._echo, self._overage = spec, seconds, echo, overage
        self._process: BotProcess | None = None
        self._unpacked: TemporaryDirectory[str] | None = None
        self._last_view: View | None = None
        self._spare = 0.0
        """Seconds that the next move may overrun: Kaggle's time bank, or a program's start."""
        self._lock = Lock()

    def start(self) -> None:
        """Start the process now, rather than on the first move. Raises BotFailure."""
        with self._running():
            pass

    def choose(self, view: View, seed: int | None = None) -> str:
        """The bot's move, which may yet prove illegal when played. Raises BotFailure."""
        with self._running() as process:
            new_game, self._last_view = not _continues(self._last_view, view), view
            if new_game and self.is_kaggle:
                self._spare = self._overage
            process.send(self._request(view, seed, new_game))
            began = perf_counter()
            move = process.receive(self._seconds + self._spare)["move"]
            overrun = max(0, perf_counter() - began - self._seconds)
            self._spare = max(0, self._spare - overrun) if self.is_kaggle else 0
            if not isinstance(move, str):
                raise BotFailure(
                    "illegal-move", f"answered {quote(move)}. A move is text, such as '4' or 'B7'."
                )
            return move

    def close(self) -> None:
        """End the process, even in the middle of a move."""
        process, self._process = self._process, None
        if process:
            process.stop()
        if self._unpacked:
            self._unpacked.cleanup()

    @contextmanager
    def _running(self) -> Iterator[BotProcess]:
        with self._lock:
            try:
                yield self._process or self._started()
            except BotFailure as failure:
                self.close()
                raise BotFailure(failure.reason, f"{self.name} {failure}") from None

    def _started(self) -> BotProcess:
        command = self._spec.command
        if self._spec.is_python and self._spec.file and is_archive(self._spec.file):
            # The process is ended by force, so it cannot clear its own files away.
            self._unpacked = TemporaryDirectory(prefix="sinkdrop-", ignore_cleanup_errors=True)
            command += (self._unpacked.name,)
        process = self._process = BotProcess(command, self._echo)
        self._last_view = None
        self._spare = 0 if self._spec.is_python else _STARTING * self._seconds
        if self._spec.is_python:
            limit = max(_LEAST_TO_LOAD, _STARTING * self._seconds)
            ready = process.receive(
                limit, late="had not loaded after", gone="stopped while loading"
            )
            if "fault" in ready:
                raise BotFailure("crashed", f"cannot play. {ready['fault']}")
            self.is_kaggle, self.warning = ready["kaggle"], ready["warning"]
        return process

    def _request(self, view: View, seed: int | None, new_game: bool) -> dict[str, Any]:
        rng = Random(None if seed is None else f"{seed} {view.seat} {len(view.history)}")
        request = {"protocol": PROTOCOL, "seconds": self._seconds, "seed": rng.getrandbits(31)}
        if self._spec.is_python:  # Pickles go only this way: nothing from a bot is ever unpickled.
            pickled = pickle.dumps(view).hex()
            return {**request, "view": pickled, "new_game": new_game, "overage": self._spare}
        placing = isinstance(view, BattleshipView) and view.phase == Phase.PLACING
        fleet = random_fleet_move(view.rules, rng) if placing else None
        return {**request, "view": view.to_dict(), "random_fleet": fleet}


def load(spec: str, *, seconds: float = SECONDS, echo: Echo | None = None) -> Guest:
    """The bot that `spec` names: `my_bot.py:Name`, a Kaggle file or archive, or a command.

    It has `seconds` for each move, and `echo` is given each line that it prints.
    Raises InvalidOption if there is no such bot.
    """
    return Guest(parse_spec(spec), seconds, echo)


def _continues(before: View | None, view: View) -> bool:
    """Whether this is a later turn of the same game."""
    return (
        before is not None
        and (before.rules, before.seat) == (view.rules, view.seat)
        and len(before.history) < len(view.history)
        and before.history == view.history[: len(before.history)]
    )
