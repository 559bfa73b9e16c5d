"""The keys, in one table for the page and the terminal.

A front end looks a key up by scheme and family, and carries out the action on its current screen:

up, down, left, right, up-left …   move the cursor
confirm    place, fire, drop, or press what is focused
rotate     turn the ship being placed
softkey    placing: rotate; fleet placed: play; battle: switch grids;
           report: next page; elsewhere: confirm
power      use the commander's power
report     open or close the battle report
switch     take the other chip of the hand; in PopOut, change between dropping and popping
type       the key is part of a square (B7) or is a column's number
help       show the keys
"""

from collections.abc import Mapping
from string import ascii_lowercase
from typing import NamedTuple

SCHEMES: Mapping[str, str] = {"standard": "Standard", "keypad": "Phone keypad"}


class Binding(NamedTuple):
    keys: tuple[str, ...]
    """`up`, `down`, `left`, `right`, `enter`, `space`, or a character in lower case."""
    action: str
    label: str
    """How the key help names the keys."""
    meaning: str


_SQUARE_KEYS = tuple(ascii_lowercase.replace("r", "") + "123456789")
"""Letters past J too, so that K1 is refused and not taken for a 1."""
_SOFTKEY = "Rotate the ship that you hold, play, switch grids, or turn the report's page"
_SWITCH = "Switch chip, or between drop and pop"
_HELP = Binding(("?",), "help", "?", "Show the keys")
_BATTLE_KEYS = (
    Binding(("0",), "power", "0", "Use your commander's power"),
    Binding(("*",), "report", "*", "Battle report"),
    Binding(("/",), "softkey", "/", _SOFTKEY),
    _HELP,
)

BINDINGS: Mapping[str, Mapping[str, tuple[Binding, ...]]] = {
    "standard": {
        "battleship": (
            Binding(("up",), "up", "↑", "Up"),
            Binding(("down",), "down", "↓", "Down"),
            Binding(("left",), "left", "←", "Left"),
            Binding(("right",), "right", "→", "Right"),
            Binding(("enter", "space"), "confirm", "Enter, Space", "Place or fire"),
            # Inside a square, as in A10, B07 or B 7, a 0 or a space is part of it.
            Binding(_SQUARE_KEYS, "type", "B7", "Type a square to aim at it"),
            Binding(("r",), "rotate", "R", "Rotate a ship"),
            *_BATTLE_KEYS,
        ),
        "connect4": (
            Binding(("left",), "left", "←", "One column left"),
            Binding(("right",), "right", "→", "One column right"),
            Binding(("enter", "space", "down"), "confirm", "Enter, Space, ↓", "Drop"),
            Binding(tuple("1234567890"), "type", "1 to 9", "Drop in that column; 0 is the tenth"),
            Binding(("up", "/"), "switch", "↑, /", _SWITCH),
            _HELP,
        ),
    },
    "keypad": {
        "battleship": (
            Binding(("1",), "up-left", "1", "Up and left"),
            Binding(("2", "up"), "up", "2, ↑", "Up"),
            Binding(("3",), "up-right", "3", "Up and right"),
            Binding(("4", "left"), "left", "4, ←", "Left"),
            Binding(("5", "enter"), "confirm", "5, Enter", "Place or fire"),
            Binding(("6", "right"), "right", "6, →", "Right"),
            Binding(("7",), "down-left", "7", "Down and left"),
            Binding(("8", "down"), "down", "8, ↓", "Down"),
            Binding(("9",), "down-right", "9", "Down and right"),
            *_BATTLE_KEYS,
        ),
        "connect4": (
            Binding(("4", "left"), "left", "4, ←", "One column left"),
            Binding(("6", "right"), "right", "6, →", "One column right"),
            Binding(("5", "8", "enter", "down"), "confirm", "5, 8, Enter, ↓", "Drop"),
            Binding(("2", "up", "/"), "switch", "2, ↑, /", _SWITCH),
            _HELP,
        ),
    },
}


def action_of(key: str, scheme: str, family: str) -> str | None:
    """What a key does, or None if nothing."""
    return next((each.action for each in BINDINGS[scheme][family] if key in each.keys), None)
