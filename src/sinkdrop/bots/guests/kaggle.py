"""A Kaggle ConnectX `agent(observation, configuration)` as a bot."""

import inspect
from collections.abc import Callable
from typing import Any, SupportsIndex

from sinkdrop.games import InvalidOption, View
from sinkdrop.games.connect4.view import Connect4View


class _Record(dict[str, Any]):
    """Agents read their input both as `observation.board` and as `observation["board"]`."""

    def __init__(self, **fields: Any) -> None:
        super().__init__(**fields)
        self.__dict__ = self


class KaggleAgent:
    def __init__(self, agent: Callable[..., object], seconds: float) -> None:
        self._agent, self._seconds = agent, seconds

    def choose(self, view: View) -> str:
        if not isinstance(view, Connect4View) or view.game != "connect4" or view.rules.popout:
            raise InvalidOption("A Kaggle agent plays only Connect 4, without PopOut.")
        arguments = (_observation(view), self._configuration(view))
        takes = inspect.signature(self._agent).parameters.values()
        only_one = len(takes) == 1 and all(each.kind != each.VAR_POSITIONAL for each in takes)
        column = self._agent(*arguments[: 1 if only_one else 2])
        if not isinstance(column, SupportsIndex):
            raise TypeError(f"A Kaggle agent returns a column from 0, not {column!r}.")
        return str(column.__index__() + 1)

    def _configuration(self, view: Connect4View) -> _Record:
        rules, seconds = view.rules, self._seconds
        return _Record(
            columns=rules.columns,
            rows=rules.rows,
            inarow=rules.connect,
            episodeSteps=1000,
            actTimeout=seconds,
            timeout=seconds,
            agentTimeout=seconds,
            runTimeout=1200,
        )


def _observation(view: Connect4View) -> _Record:
    """The board is listed row by row from the top. The opener's mark is 1 and the other's 2."""
    marks = (1, 2) if view.rules.first == 0 else (2, 1)
    stacks = view.board
    board = [
        marks[stack[row]] if row < len(stack) else 0
        for row in reversed(range(view.rules.rows))
        for stack in stacks
    ]
    return _Record(
        board=board, mark=marks[view.seat or 0], step=len(view.history), remainingOverageTime=0
    )
