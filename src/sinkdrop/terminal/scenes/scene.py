"""What every part of a match has."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping

from sinkdrop.games.battleship.grid import INDEX, NAMES, SIZE
from sinkdrop.terminal.art.canvas import Area, Canvas
from sinkdrop.terminal.art.furniture import Button
from sinkdrop.terminal.scenes.sitting import Sitting
from sinkdrop.terminal.table import Json

PANEL_WIDTH = 35
_SOUND = re.compile(r"[a-j]?(0?[1-9]|10)?")
_BEFORE_A_ZERO = re.compile(r"[a-z]|[a-z]?0?1")
STEPS: Mapping[str, tuple[int, int]] = {
    "up": (-1, 0),
    "down": (1, 0),
    "left": (0, -1),
    "right": (0, 1),
    "up-left": (-1, -1),
    "up-right": (-1, 1),
    "down-left": (1, -1),
    "down-right": (1, 1),
}


class Scene(ABC):
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting

    @abstractmethod
    def paint(self, canvas: Canvas, room: Area) -> Area | None:
        """Draw between the bars. Gives the room left for messages, if any."""

    @abstractmethod
    def act(self, action: str, key: str) -> None:
        """Carry out one of the actions of `controls`."""

    def buttons(self) -> list[Button]:
        """For the bottom bar."""
        return []

    def prompt(self) -> str:
        """What the player can do now."""
        return ""

    def point_at(self, move: str) -> None:
        """Set the cursor so that confirming would play this move."""
        return

    async def animate(self, after: Json) -> None:
        """Play the events that lead from the shown view to this one."""
        return


class Cursor:
    """A square of the grid, which is stepped or typed."""

    def __init__(self, square: str) -> None:
        self.square = square
        self._typed = ""

    @property
    def mistyped(self) -> str:
        """What has just been typed, if that is no square nor a part of one."""
        return "" if _SOUND.fullmatch(self._typed) else self._typed

    def steer(self, action: str, key: str) -> bool:
        """Whether the key was the cursor's. A 0 or a space is, inside a square such as B07."""
        typed, self._typed = self._typed, ""
        row, column = self.square[0], self.square[1:]
        if action in STEPS:
            self.square = stepped(self.square, *STEPS[action])
        elif key == "space" and typed.isalpha():
            self._typed = typed
        elif action == "type" or (key == "0" and _BEFORE_A_ZERO.fullmatch(typed)):
            self._typed = key if key.isalpha() else typed + key
            named = key.upper() + column if key.isalpha() else row + key
            named = f"{row}10" if self._typed.endswith("10") else named
            self.square = named if named in INDEX else self.square
        else:
            return False
        return True


def stepped(square: str, down: int, across: int) -> str:
    """The square that far away, or as near to it as the grid allows."""
    row, column = divmod(INDEX[square], SIZE)
    row, column = (max(0, min(SIZE - 1, at)) for at in (row + down, column + across))
    return NAMES[row * SIZE + column]
