"""Many games stepped at once, by compiled kernels. docs/training.md gives the arrays."""

import os
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from math import prod
from random import Random
from typing import Any

import numba
import numpy as np
from numpy.typing import ArrayLike, NDArray

from sinkdrop.adapters.arguments import read_placing, read_seed, whole_number
from sinkdrop.adapters.encoding import encoding_for
from sinkdrop.engines.batch import batch_for
from sinkdrop.engines.batch.base import RESTART, Arrays, first_illegal, sample
from sinkdrop.games import Game, IllegalMove, InvalidMove, SinkdropError
from sinkdrop.games.game import begin, rules_named

__all__ = ["Environment", "Step", "env"]

LARGEST = 2**20
_MOST_THREADS = 1024


@dataclass(frozen=True, slots=True)
class Step:
    """Each array has a row for each game, and is the caller's to keep or change."""

    observation: NDArray[np.int8]
    """What the seat to move sees. Where `done`, it is of the next game, as are mask and turn."""
    action_mask: NDArray[np.int8]
    turn: NDArray[np.int8]
    rewards: NDArray[np.float32]
    """By game, then seat: 1 for a win and -1 for a loss, on the step that ends the game."""
    done: NDArray[np.bool_]
    features: NDArray[np.int16] | None
    """None in Connect 4."""


def env(
    name: str,
    size: int,
    seed: int | None = None,
    *,
    placing: bool = False,
    threads: int | None = None,
    **options: object,
) -> "Environment":
    """`size` games of one kind. The options are those of `new_game`.

    With `placing`, agents place their fleets and choose their commanders; otherwise chance does.
    """
    return Environment(name, size, seed, placing, threads, options)


class Environment:
    """A finished game starts again by itself. A refused step changes no game."""

    def __init__(
        self,
        name: str,
        size: int,
        seed: int | None,
        placing: bool,
        threads: int | None,
        options: Mapping[str, object],
    ) -> None:
        rules = rules_named(name).configure(options).without_calls()
        self.size = whole_number("size", size, 1, LARGEST)
        encoding = encoding_for(rules)
        self.actions = encoding.actions
        """What each action means."""
        shapes = {key: each.shape for key, each in encoding.observe(begin(rules).view(0)).items()}
        self._planes, self._features = shapes["observation"], shapes.get("features", (0,))[0]
        self._batch = batch_for(
            rules,
            self.size,
            len(self.actions),
            placing=read_placing(placing, rules),
            shuffled=options.get("deal") is None,
        )
        cores = numba.config.NUMBA_NUM_THREADS  # type: ignore[attr-defined]
        most = cores if threads is None else whole_number("threads", threads, 1, _MOST_THREADS)
        shares = max(1, min(most, self.size // self._batch.games_a_thread))
        self._shares = list(pairwise(self.size * share // shares for share in range(shares + 1)))
        self._seed(seed)
        self._begun = False

    def reset(self, seed: int | None = None) -> Step:
        """Start every game again."""
        if seed is not None:
            self._seed(seed)
        self._begun = True
        return self._step(np.full(self.size, RESTART, np.int64))

    def step(self, actions: ArrayLike) -> Step:
        """Play one action in each game, for the seat whose turn it is there."""
        self._check_begun()
        given = self._read(actions)
        numbers = given.astype(np.int64, order="C")
        if (at := first_illegal(self._batch.legal, numbers)) >= 0:
            raise self._refusal(at, int(given[at]))
        return self._step(numbers)

    def sample(self) -> NDArray[np.int64]:
        """A random open action for each game."""
        self._check_begun()
        actions = np.empty(self.size, np.int64)
        sample(self._batch.legal, self._sampling, actions)
        return actions

    def start_of(self, index: int) -> Game:
        """The game now in that row as it began, with its deal or both seats' secret fleets."""
        self._check_begun()
        return self._batch.start_of(whole_number("index", index, 0, self.size - 1))

    def _seed(self, seed: int | None) -> None:
        words = np.frombuffer(Random(read_seed(seed)).randbytes(16 * self.size), "<i8")
        # Sampling has generators of its own, so that it does not change the games to come.
        self._batch.chances[:], self._sampling = words[::2], words[1::2].astype(np.int64)

    def _step(self, actions: NDArray[np.int64]) -> Step:
        size, games = self.size, self._batch
        out = Arrays(
            np.zeros((size, prod(self._planes)), np.int8),
            np.zeros((size, self._features), np.int16),
            np.zeros((size, len(self.actions)), np.int8),
            np.zeros(size, np.int8),
            np.zeros((size, 2), np.float32),
            np.zeros(size, np.bool_),
        )
        games.prepare()
        if len(self._shares) == 1:
            games.step(actions, out, 0, size)
        else:
            self._share_out(actions, out)
        planes = out.planes.reshape(size, *self._planes)
        features = out.features if self._features else None
        return Step(planes, out.mask, out.turn, out.rewards, out.done, features)

    def _share_out(self, actions: NDArray[np.int64], out: Arrays) -> None:
        own, *rest = self._shares
        pool = _pool(os.getpid())
        shares = [pool.submit(self._batch.step, actions, out, *share) for share in rest]
        try:
            self._batch.step(actions, out, *own)
        finally:
            wait(shares)
        for share in shares:
            share.result()

    def _check_begun(self) -> None:
        if not self._begun:
            raise SinkdropError("Call reset() first.")

    def _read(self, actions: ArrayLike) -> NDArray[Any]:
        try:
            given = np.asarray(actions)
        except ValueError as error:
            raise InvalidMove(f"Give one whole number for each game. {error}") from error
        if given.shape != (self.size,):
            raise InvalidMove(
                f"Give one action for each game: shape ({self.size},), not {given.shape}."
            )
        if given.dtype.kind not in "iu":
            raise InvalidMove(f"Actions are whole numbers, not {given.dtype}.")
        return given

    def _refusal(self, at: int, action: int) -> SinkdropError:
        if 0 <= action < len(self.actions):
            return IllegalMove(
                f"Action {action} ({self.actions[action]!r}) is not open in game {at}. "
                "See action_mask. No game has changed."
            )
        return InvalidMove(
            f"An action is a number from 0 to {len(self.actions) - 1}, and game {at} was given "
            f"{action}. No game has changed."
        )


@cache
def _pool(_process: int) -> ThreadPoolExecutor:
    """Numba's own threads spin between steps, and take cores from a learner. These sleep.

    A forked process has none of its parent's threads, so it gets a pool of its own.
    """
    return ThreadPoolExecutor(_MOST_THREADS, "sinkdrop-batch")
