"""Asking a Kaggle ConnectX `agent(observation, configuration)` for a move."""

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Any, SupportsIndex

from sinkdrop.games import InvalidOption, View
from sinkdrop.games.connect4.rules import Connect4
from sinkdrop.games.connect4.view import Connect4View
from sinkdrop.games.positions.kaggle import listed_board
from sinkdrop.games.rules import Rules
from sinkdrop.games.terms import Family

OVERAGE = 60
"""The seconds that an agent has in each game, on top of its time for each move."""
ONLY_CONNECTX = "A Kaggle agent plays only Connect 4, without PopOut."


class _Struct(dict[str, Any]):
    """Agents read their input both as `observation.board` and as `observation["board"]`."""

    def __init__(self, **fields: Any) -> None:
        super().__init__(**fields)
        self.__dict__ = self


def is_connectx(rules: Rules[Any]) -> bool:
    return rules.family == Family.CONNECT4 and not rules.traits


def ask(
    agent: Callable[..., object], view: View, seconds: float, overage: float, path: Path
) -> str:
    if not isinstance(view, Connect4View) or not is_connectx(view.rules):
        raise InvalidOption(ONLY_CONNECTX)
    arguments = (_observation(view, overage), _configuration(view.rules, seconds, path))
    takes = inspect.signature(agent).parameters.values()
    takes_any = any(each.kind == each.VAR_POSITIONAL for each in takes)
    positional = sum(each.kind < each.VAR_POSITIONAL for each in takes)
    column = agent(*arguments[: None if takes_any else positional])
    if not isinstance(column, SupportsIndex):
        raise TypeError(f"A Kaggle agent returns a column from 0, not {column!r}.")
    return str(column.__index__() + 1)


def _configuration(rules: Connect4, seconds: float, path: Path) -> _Struct:
    return _Struct(
        episodeSteps=1000,
        actTimeout=_whole_if_possible(seconds),
        runTimeout=1200,
        columns=rules.columns,
        rows=rules.rows,
        inarow=rules.connect,
        agentTimeout=OVERAGE,
        timeout=max(1, int(seconds)),
        __raw_path__=str(path),
    )


def _observation(view: Connect4View, overage: float) -> _Struct:
    return _Struct(
        remainingOverageTime=_whole_if_possible(overage),
        step=len(view.history),
        board=listed_board(view),
        mark=1 + (view.seat != view.rules.first),
    )


def _whole_if_possible(seconds: float) -> float:
    return int(seconds) if seconds == int(seconds) else seconds
