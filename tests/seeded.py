"""Chance that repeats, so that a test which passes once passes every time.

`python -m tests.seeded` is the `sinkdrop` command with all its chance made the same. A computer
opponent's move then follows from the position alone, whatever other games the server has played.
"""

import sys
from itertools import repeat
from random import Random

SEEDED = [sys.executable, "-m", "tests.seeded"]

_seed = Random.seed


def seeding_from(numbers):
    """A stand-in for `Random.seed`, which takes the next of `numbers` when it is given no seed."""

    def seed(rng, given=None, version=2):
        _seed(rng, next(numbers) if given is None else given, version)

    return seed


if __name__ == "__main__":
    from sinkdrop.cli import main

    Random.seed = seeding_from(repeat(0))
    main()
