"""What turns a view into arrays, and a numbered action into a move."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from sinkdrop.games import View

Observation = dict[str, NDArray[np.int8] | NDArray[np.int16]]
LARGEST_FEATURE = 1000


class Encoding(ABC):
    """For one seat. It is given that seat's views, and sees nothing else."""

    actions: tuple[str, ...]
    """What each action means."""

    @abstractmethod
    def observe(self, view: View) -> Observation:
        """`observation`, `action_mask`, and for some games `features`."""

    def move(self, view: View, action: int) -> str | None:
        """The move that an action makes, or None if it is only a part of one."""
        return self.actions[action]

    def reset(self) -> None:  # noqa: B027 - most encodings have nothing to forget
        """Get ready for a new game."""


def mask(actions: Iterable[str], open_actions: Iterable[str]) -> NDArray[np.int8]:
    return np.fromiter(map(set(open_actions).__contains__, actions), np.int8)
