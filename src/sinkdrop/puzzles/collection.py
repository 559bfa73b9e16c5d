"""The puzzles that come with Sinkdrop, and which of them to set next."""

import zlib
from collections.abc import Container, Sequence
from datetime import date
from functools import cache
from importlib.resources import files

from sinkdrop.games import InvalidOption
from sinkdrop.games.game import rules_named
from sinkdrop.puzzles import notation
from sinkdrop.puzzles.puzzle import Puzzle
from sinkdrop.words import msg

PUZZLE_GAMES = ("connect4", "battleship", "power-chips")
_WEEK = (
    ("connect4", 1),
    ("battleship", 2),
    ("connect4", 2),
    ("power-chips", 2),
    ("connect4", 3),
    ("battleship", 3),
    ("connect4", 4),
)
"""The daily puzzle's game and difficulty, from Monday."""
_NEAR = 100
"""Ratings this close count as equally near, so that themes vary."""
_FEWEST = 12
"""To choose among, where few are that near."""


def puzzles(game: str) -> tuple[Puzzle, ...]:
    """Every puzzle of a game, easiest first."""
    rules = rules_named(game)
    if rules.name not in PUZZLE_GAMES:
        none = msg("{game} has no puzzles. Choose from: {games}.")
        raise InvalidOption(none.fill(game=rules.title, games=", ".join(PUZZLE_GAMES)))
    return _shipped(rules.name)


@cache
def _shipped(name: str) -> tuple[Puzzle, ...]:
    return notation.loads((files(__package__) / "data" / f"{name}.txt").read_text("ascii"))


def with_id(puzzle_id: str) -> Puzzle | None:
    game = puzzle_id.rpartition("-")[0]
    return _by_id(game).get(puzzle_id) if game in PUZZLE_GAMES else None


@cache
def _by_id(game: str) -> dict[str, Puzzle]:
    return {puzzle.id: puzzle for puzzle in puzzles(game)}


def daily(day: date) -> Puzzle:
    """The same for everyone. The week starts easy and ends hard."""
    game, difficulty = _WEEK[day.weekday()]
    fitting = sorted((each for each in puzzles(game) if each.difficulty == difficulty), key=_lot)
    return fitting[(day.toordinal() - 1) // len(_WEEK) % len(fitting)]


def nearest(
    among: Sequence[Puzzle], rating: float, seen: Container[str], after: str = ""
) -> Puzzle:
    """One that suits a rating, and has not been seen unless all have.

    Those that suit it take turns, so a puzzle that was skipped comes back only after the others.
    """
    unseen = [each for each in among if each.id not in seen and each.id != after] or list(among)
    unseen.sort(key=lambda each: abs(each.rating - rating))
    near = sum(abs(each.rating - rating) < _NEAR for each in unseen)
    left = zlib.crc32(after.encode())
    return min(unseen[: max(near, _FEWEST)], key=lambda each: (_lot(each) <= left, _lot(each)))


def _lot(puzzle: Puzzle) -> int:
    """An order that looks shuffled, and is the same on every machine."""
    return zlib.crc32(puzzle.id.encode())
