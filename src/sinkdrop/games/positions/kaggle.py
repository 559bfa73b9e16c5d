"""Kaggle's ConnectX as JSON: one observation of the board, or a whole episode."""

import json
from typing import Any

from sinkdrop.games.connect4.view import Connect4View
from sinkdrop.games.errors import InvalidMove
from sinkdrop.games.game import Game, new_game
from sinkdrop.games.positions.boards import Cells, from_list, from_picture
from sinkdrop.games.positions.moves import play_numbered
from sinkdrop.games.terms import Reason
from sinkdrop.words import msg

_OPTIONS = {"columns": "columns", "rows": "rows", "inarow": "connect"}
_FORFEITS = {"invalid": Reason.ILLEGAL_MOVE, "timeout": Reason.TIMEOUT, "error": Reason.CRASHED}
_UNKNOWN = msg("This JSON holds neither a ConnectX board nor a ConnectX episode.")


def from_json(text: str) -> Game | Cells:
    """The text has been tidied."""
    try:
        # An agent that prints its observation writes Python's quotes.
        data = json.loads(text if '"' in text else text.replace("'", '"'), parse_float=_number)
    except (ValueError, RecursionError) as error:
        raise InvalidMove(msg("This JSON is damaged or cut short.")) from error
    try:
        if isinstance(data, list):
            return _episode({"steps": data})
        return _episode(data) if "steps" in data else _board(data.get("observation", data))
    except (AttributeError, LookupError, TypeError) as error:
        raise InvalidMove(_UNKNOWN) from error


def listed_board(view: Connect4View) -> list[int]:
    """As Kaggle lists it: row by row from the top, with 1 for the opener and 2 for the other."""
    stacks, first = view.board, view.rules.first
    return [
        1 + (stack[row] != first) if row < len(stack) else 0
        for row in reversed(range(view.rules.rows))
        for stack in stacks
    ]


def _number(text: str) -> float:
    """A board that has been through NumPy holds 1.0 for 1."""
    return int(number) if (number := float(text)).is_integer() else number


def _board(observation: dict[str, Any]) -> Cells:
    board = observation["board"]
    if board and isinstance(board[0], list) and from_list(str(board)):
        cells = from_picture(["".join(map(str, row)) for row in board])
    elif not (cells := from_list(str(board)) or []):
        raise InvalidMove(msg("A board has 42 cells, each of them 0, 1 or 2."))
    return cells


def _episode(episode: dict[str, Any]) -> Game:
    if episode.get("name", "connectx") != "connectx":
        raise InvalidMove(_UNKNOWN)
    chosen = episode.get("configuration", {})
    game = new_game("connect4", **{_OPTIONS[key]: chosen[key] for key in _OPTIONS if key in chosen})
    _compare(game, episode["steps"][0], 0)
    for number, agents in enumerate(episode["steps"][1:], 1):
        seat = (number - 1) % 2
        status = agents[seat].get("status", "").partition(" ")[0]
        if status in _FORFEITS:
            return game.forfeit(seat, _FORFEITS[status])
        game = play_numbered(game, number, str(agents[seat]["action"] + 1))
        _compare(game, agents, number)
    return game


def _compare(game: Game, agents: list[dict[str, Any]], number: int) -> None:
    """A step lists the board as well as the action. If they differ, neither can be trusted."""
    view = game.view(None)
    assert isinstance(view, Connect4View)
    cells = listed_board(view)
    if agents[0].get("observation", {}).get("board", cells) != cells:
        differs = msg("At step {number}, the episode's board does not follow from its moves.")
        raise InvalidMove(differs.fill(number=number))
