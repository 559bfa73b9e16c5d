"""The keys and what they do to a cursor, in one table for the page and the terminal.

A front end looks a key up by scheme and family, and carries out the action on its current screen.
"""

from collections.abc import Mapping
from string import ascii_lowercase, digits

from typing_extensions import TypedDict

from sinkdrop.games.battleship.grid import SIZE
from sinkdrop.games.terms import Family, Term
from sinkdrop.words import msg


class Action(Term):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    UP_LEFT = "up-left"
    UP_RIGHT = "up-right"
    DOWN_LEFT = "down-left"
    DOWN_RIGHT = "down-right"
    CONFIRM = "confirm"
    """Place, fire, drop, or press what is focused."""
    ROTATE = "rotate"
    SOFTKEY = "softkey"
    """Placing: rotate. Placed: play. Battle: switch grids. Report: next page. Else confirm."""
    POWER = "power"
    """Use the commander's power. Placing: pick a commander."""
    REPORT = "report"
    """Open or close the battle report. Placing: shuffle."""
    SWITCH = "switch"
    """Take the next of the view's choices."""
    TYPE = "type"
    """The key is part of a square, or is a column's number."""
    HELP = "help"


class Binding(TypedDict):
    keys: list[str]
    """`up`, `down`, `left`, `right`, `enter`, `space`, or a character in lower case."""
    action: Action
    label: str
    """How the key help names the keys."""
    meaning: str


class Keystroke(TypedDict):
    """What a key does while a square is being typed."""

    row: int | None
    """Where the cursor goes, from 0. None leaves it."""
    column: int | None
    then: str
    """The next state."""


class Controls(TypedDict):
    schemes: dict[str, str]
    bindings: dict[str, dict[str, list[Binding]]]
    """By scheme, then family."""
    steps: dict[str, list[int]]
    """How many rows down and columns right each direction moves a cursor, which stops at edges."""
    typing: dict[str, dict[str, Keystroke]]
    """In the standard scheme, by state and then key. It starts at "", and any key that is not
    here goes back there and does its own action. A row or column that the sea lacks leaves the
    cursor where it is, and leads to "wrong"."""
    mistyped: list[str]
    """The states in which `confirm` must not fire, but say what a square is."""
    columns: dict[str, int]
    """The column, from 0, that each digit drops in."""


def _bind(keys: str, action: Action, label: str, meaning: str) -> Binding:
    return {"keys": keys.split(), "action": action, "label": label, "meaning": meaning}


_LETTERS = ascii_lowercase.replace("r", "")
"""Letters past J too, so that K1 is refused and not taken for a 1."""
_ROWS = _LETTERS[:SIZE]
_SWITCH = msg("Switch chip, or between drop and pop")
_FIRE, _DROP = msg("Place or fire"), msg("Drop")
_LEFT, _RIGHT = msg("One column left"), msg("One column right")
_HELP = _bind("?", Action.HELP, "?", msg("Show the keys"))
_BATTLE_KEYS = [
    _bind("0", Action.POWER, "0", msg("Use your commander's power, or pick a commander")),
    _bind("*", Action.REPORT, "*", msg("Battle report, or shuffle your ships")),
    _bind(
        "/",
        Action.SOFTKEY,
        "/",
        msg("Rotate the ship that you hold, play, switch grids, or turn the report's page"),
    ),
    _HELP,
]
_STANDARD: dict[str, list[Binding]] = {
    Family.BATTLESHIP: [
        _bind("up", Action.UP, "↑", msg("Up")),
        _bind("down", Action.DOWN, "↓", msg("Down")),
        _bind("left", Action.LEFT, "←", msg("Left")),
        _bind("right", Action.RIGHT, "→", msg("Right")),
        _bind("enter space", Action.CONFIRM, msg("Enter, Space"), _FIRE),
        _bind(
            " ".join(_LETTERS + digits[1:]), Action.TYPE, "B4", msg("Type a square to aim at it")
        ),
        _bind("r", Action.ROTATE, "R", msg("Rotate a ship")),
        *_BATTLE_KEYS,
    ],
    Family.CONNECT4: [
        _bind("left", Action.LEFT, "←", _LEFT),
        _bind("right", Action.RIGHT, "→", _RIGHT),
        _bind("enter space down", Action.CONFIRM, msg("Enter, Space, ↓"), _DROP),
        _bind(
            " ".join(digits), Action.TYPE, msg("1 to 9"), msg("Drop in that column; 0 is the tenth")
        ),
        _bind("up /", Action.SWITCH, "↑, /", _SWITCH),
        _HELP,
    ],
}
_KEYPAD: dict[str, list[Binding]] = {
    Family.BATTLESHIP: [
        _bind("1", Action.UP_LEFT, "1", msg("Up and left")),
        _bind("2 up", Action.UP, "2, ↑", msg("Up")),
        _bind("3", Action.UP_RIGHT, "3", msg("Up and right")),
        _bind("4 left", Action.LEFT, "4, ←", msg("Left")),
        _bind("5 enter", Action.CONFIRM, msg("5, Enter"), _FIRE),
        _bind("6 right", Action.RIGHT, "6, →", msg("Right")),
        _bind("7", Action.DOWN_LEFT, "7", msg("Down and left")),
        _bind("8 down", Action.DOWN, "8, ↓", msg("Down")),
        _bind("9", Action.DOWN_RIGHT, "9", msg("Down and right")),
        *_BATTLE_KEYS,
    ],
    Family.CONNECT4: [
        _bind("4 left", Action.LEFT, "4, ←", _LEFT),
        _bind("6 right", Action.RIGHT, "6, →", _RIGHT),
        _bind("5 8 enter down", Action.CONFIRM, msg("5, 8, Enter, ↓"), _DROP),
        _bind("2 up /", Action.SWITCH, "2, ↑, /", _SWITCH),
        _HELP,
    ],
}


def _to(then: str, row: int | None = None, column: int | None = None) -> Keystroke:
    return {"row": row, "column": column, "then": then}


def _typing() -> dict[str, dict[str, Keystroke]]:
    """Inside a square, as in A10, B07 or B 7, a 0 or a space is part of it."""
    letters = {key: _to("wrong") for key in _LETTERS}
    letters |= {key: _to("letter", row) for row, key in enumerate(_ROWS)}
    numbers = {key: _to("whole", column=int(key) - 1) for key in digits[1:]}
    numbers["1"] = _to("one", column=0)
    too_many = dict.fromkeys(digits[1:], _to("wrong"))
    # After a slip only a whole square will do, so that 7A on a narrow sea is not taken for A.
    afresh = letters | {key: _to("afresh", row) for row, key in enumerate(_ROWS)}
    return {
        "": letters | numbers,
        "letter": letters | numbers | {"space": _to("letter"), "0": _to("zero")},
        "afresh": afresh | numbers | {"space": _to("afresh"), "0": _to("zero")},
        "zero": letters | numbers | {"0": _to("wrong")},
        "one": letters | too_many | {"0": _to("whole", column=SIZE - 1)},
        "whole": letters | too_many,
        "wrong": afresh | too_many | {"0": _to("wrong")},
    }


def _step(action: Action) -> list[int]:
    ways = action.split("-")
    return [("down" in ways) - ("up" in ways), ("right" in ways) - ("left" in ways)]


SCHEMES: Mapping[str, str] = {"standard": msg("Standard"), "keypad": msg("Phone keypad")}
CONTROLS: Controls = {
    "schemes": dict(SCHEMES),
    "bindings": {"standard": _STANDARD, "keypad": _KEYPAD},
    "steps": {action: _step(action) for action in Action if any(_step(action))},
    "typing": _typing(),
    "mistyped": ["wrong", "afresh", "zero"],
    "columns": {key: (int(key) - 1) % 10 for key in digits},
}


def action_of(key: str, scheme: str, family: str) -> Action | None:
    """What a key does, or None if nothing."""
    bindings = CONTROLS["bindings"][scheme][family]
    return next((each["action"] for each in bindings if key in each["keys"]), None)
