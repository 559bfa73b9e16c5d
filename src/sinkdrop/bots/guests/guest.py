"""An outside bot as a player. docs/bots.md gives the protocol."""

import pickle
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from threading import Lock
from typing import Any

from sinkdrop.bots.guests.child import BotFailure, Child, Echo
from sinkdrop.bots.guests.spec import Spec, parse_spec
from sinkdrop.games import View
from sinkdrop.games.battleship.commanders import COMMANDERS
from sinkdrop.games.battleship.notation import spell_fleet
from sinkdrop.games.battleship.power_attacks import PowerAttacks
from sinkdrop.games.battleship.view import BattleshipView
from sinkdrop.games.text import quote

PROTOCOL = 1
SECONDS = 5.0
"""The usual time for a move."""
_STARTING = 4
"""How many moves' time a process has for starting up."""
_LEAST_TO_LOAD = 20.0
"""Seconds for loading a Python file, whose imports may be slow however quick its moves."""


class Guest:
    """One outside bot. Its process starts when first needed, and afresh after a failure."""

    def __init__(self, spec: Spec, seconds: float = SECONDS, echo: Echo | None = None) -> None:
        self.name = spec.name
        self._spec, self._seconds, self._echo = spec, seconds, echo
        self._child: Child | None = None
        self._allowance = seconds
        self._turnstile = Lock()

    def start(self) -> None:
        """Start the process now, rather than on the first move. Raises BotFailure."""
        with self._running():
            pass

    def choose(self, view: View, seed: int | None = None) -> str:
        """The bot's move, which may yet prove illegal when played. Raises BotFailure."""
        request = self._request(view, seed)
        with self._running() as child:
            seconds, self._allowance = self._allowance, self._seconds
            child.send(request)
            move = child.receive(seconds)
            if not isinstance(move, str):
                raise BotFailure(
                    "illegal-move", f"answered {quote(move)}. A move is text, such as '4' or 'B7'."
                )
            return move

    def close(self) -> None:
        """End the process, even in the middle of a move."""
        child, self._child = self._child, None
        if child:
            child.stop()

    @contextmanager
    def _running(self) -> Iterator[Child]:
        with self._turnstile:
            try:
                yield self._child or self._started()
            except BotFailure as failure:
                self.close()
                raise BotFailure(failure.reason, f"{self.name} {failure}") from None

    def _started(self) -> Child:
        child = self._child = Child(self._spec.command, self._echo)
        if self._spec.hosted:
            child.receive(max(_LEAST_TO_LOAD, _STARTING * self._seconds))
        self._allowance = self._seconds * (1 if self._spec.hosted else 1 + _STARTING)
        return child

    def _request(self, view: View, seed: int | None) -> dict[str, Any]:
        rng = Random(None if seed is None else f"{seed} {view.seat} {len(view.history)}")
        request = {"protocol": PROTOCOL, "seconds": self._seconds, "seed": rng.getrandbits(31)}
        if self._spec.hosted:  # Pickles go only this way: nothing from a bot is ever unpickled.
            return {**request, "view": b64encode(pickle.dumps(view)).decode()}
        return {**request, "view": view.to_dict(), "random_fleet": _random_fleet(view, rng)}


def load(spec: str, *, seconds: float = SECONDS, echo: Echo | None = None) -> Guest:
    """The bot that `spec` names: `my_bot.py:Name`, a Kaggle `agent.py`, or a command.

    It has `seconds` for each move, and `echo` is given each line that it prints.
    Raises InvalidOption if there is no such bot.
    """
    return Guest(parse_spec(spec), seconds, echo)


def _random_fleet(view: View, rng: Random) -> str | None:
    if not isinstance(view, BattleshipView) or view.phase != "placing":
        return None
    commander = rng.choice(list(COMMANDERS)) if isinstance(view.rules, PowerAttacks) else None
    return spell_fleet(view.rules.random_fleet(rng), commander)
