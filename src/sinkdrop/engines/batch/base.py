"""What the batches of every game have in common."""

from abc import ABC, abstractmethod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sinkdrop.engines.bits import popcount
from sinkdrop.engines.jit import flat_kernel, inlined
from sinkdrop.engines.structs import Ints
from sinkdrop.games import Game

RESTART = -1
"""In place of an action, it abandons the game for a new one."""
_GOLDEN, _MIX_1, _MIX_2 = (
    np.uint64(word) for word in (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB)
)


class Arrays(NamedTuple):
    """What a step writes to, with a row for each game. Each begins as zeros."""

    planes: NDArray[np.int8]
    features: NDArray[np.int16]
    mask: NDArray[np.int8]
    turn: NDArray[np.int8]
    rewards: NDArray[np.float32]
    done: NDArray[np.bool_]


class Batch(ABC):
    """A game touches only its own rows and draws only its own chances, so threads may share."""

    games_a_thread: int
    """About a quarter of a millisecond's work. A thread woken for less costs more than it saves."""

    def __init__(self, size: int, actions: int) -> None:
        self.legal = np.zeros((size, -(-actions // 64)), np.int64)
        """Each game's open actions, as bits."""
        self.chances = np.zeros(size, np.int64)
        """Each game's generator, for `draw`."""

    def prepare(self) -> None:  # noqa: B027 - most games need nothing
        """Do whatever must come before a step, and cannot be shared among threads."""

    @abstractmethod
    def step(self, actions: Ints, out: Arrays, first: int, last: int) -> None:
        """Play a legal action in each of a range of games, and show what comes of it."""

    @abstractmethod
    def start_of(self, at: int) -> Game:
        """One of the games, as it was before its first action."""


@inlined
def draw(chances: Ints, at: int, below: int) -> int:
    """A random number from 0 to `below` - 1, by SplitMix64."""
    bits = np.uint64(chances[at]) + _GOLDEN
    chances[at] = bits
    bits = (bits ^ bits >> np.uint64(30)) * _MIX_1
    bits = (bits ^ bits >> np.uint64(27)) * _MIX_2
    high: int = np.int64(bits >> np.uint64(32))  # type: ignore[assignment]
    return high * below >> 32


@inlined
def allow(legal: Ints, out: Arrays, at: int, action: int) -> None:
    legal[at, action >> 6] |= 1 << (action & 63)
    out.mask[at, action] = 1


@inlined
def finish(out: Arrays, at: int, seat: int, reward: int) -> None:
    out.done[at], out.rewards[at, seat], out.rewards[at, 1 - seat] = True, reward, -reward


@flat_kernel
def first_illegal(legal: Ints, actions: Ints) -> int:
    """The first game whose action is not open, or -1."""
    for at in range(len(actions)):
        word, bit = actions[at] >> 6, actions[at] & 63
        if not (0 <= word < legal.shape[1] and legal[at, word] >> bit & 1):
            return at
    return -1


@flat_kernel
def sample(legal: Ints, chances: Ints, actions: Ints) -> None:
    """Draw each game's action evenly from those that are open."""
    for at in range(len(actions)):
        choices = word = 0
        for each in range(legal.shape[1]):
            choices += popcount(legal[at, each])
        skipped = draw(chances, at, choices)
        while skipped >= popcount(legal[at, word]):
            skipped -= popcount(legal[at, word])
            word += 1
        actions[at] = 64 * word + _nth_bit(legal[at, word], skipped)


@inlined
def _nth_bit(bits: int, skipped: int) -> int:
    """By halving, with no branch for the processor to guess at."""
    found = 0
    for width in (32, 16, 8, 4, 2, 1):
        below = popcount(bits >> found & (1 << width) - 1)
        beyond = skipped >= below
        found, skipped = found + width * beyond, skipped - below * beyond
    return found
