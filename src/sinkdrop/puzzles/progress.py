"""One player's puzzles so far, and their puzzle rating."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from openskill.models import ThurstoneMostellerFull

from sinkdrop.puzzles import notation
from sinkdrop.puzzles.collection import puzzles, with_id
from sinkdrop.puzzles.puzzle import Puzzle

REMEMBERED = 30
"""How many puzzles from mistakes are kept, and how many games are known to have been searched."""
_LOWEST = 100
_EASIER = 150
"""A player is set puzzles this far below their rating, and so solves about seven in ten."""
_STEP = 150
"""The furthest that they are set one above the hardest that they have solved."""
_MODEL = ThurstoneMostellerFull(beta=200, tau=25, gamma=lambda *_: 1.0)


class Rating(NamedTuple):
    """Each puzzle is an opponent whose own rating never moves.

    A newcomer starts with the easiest puzzles, and climbs fast while the doubt is large.
    """

    skill: float = 550
    doubt: float = 450

    @property
    def shown(self) -> int:
        return max(round(self.skill), _LOWEST)

    def after(self, puzzle_rating: int, *, solved: bool) -> "Rating":
        """After a first try at a puzzle."""
        sides = [[_MODEL.rating(self.skill, self.doubt)], [_MODEL.rating(puzzle_rating, 1)]]
        [[player], _] = _MODEL.rate(sides, ranks=[0, 1] if solved else [1, 0])
        return Rating(max(player.mu, _LOWEST), player.sigma)


@dataclass(frozen=True)
class Progress:
    ratings: Mapping[str, Rating] = field(default_factory=dict)
    """By game."""
    results: Mapping[str, bool] = field(default_factory=dict)
    """By the id of each puzzle that was tried: whether it has been solved, at any try."""
    mistakes: tuple[str, ...] = ()
    """Puzzles from the player's own games, as `notation` spells them, newest last."""
    searched: tuple[str, ...] = ()
    """The ids of the games that they were looked for in."""

    @property
    def own_puzzles(self) -> list[Puzzle]:
        return [notation.parse(line) for line in reversed(self.mistakes)]

    def rating(self, game: str) -> Rating:
        return self.ratings.get(game, Rating())

    def suited(self, game: str) -> float:
        """The rating of the puzzle to set next. Easy ones prove little, so it rises by steps."""
        solved = (each.rating for each in puzzles(game) if self.results.get(each.id))
        highest = max(max(solved, default=0) + _STEP, Rating().skill - _EASIER)
        return min(self.rating(game).skill - _EASIER, highest)

    def solved(self, among: Iterable[Puzzle]) -> int:
        return sum(self.results.get(puzzle.id, False) for puzzle in among)

    def helped(self, puzzle: Puzzle) -> Self:
        """A hint takes a puzzle out of the rating, so that asking for one costs nothing."""
        return replace(self, results={puzzle.id: False, **self.results})

    def tried(self, puzzle: Puzzle, *, solved: bool) -> Self:
        """Only the first try counts for the rating, and not at a position from one's own game."""
        game, ratings = puzzle.rules.name, dict(self.ratings)
        if puzzle.id not in self.results and with_id(puzzle.id):
            ratings[game] = self.rating(game).after(puzzle.rating, solved=solved)
        results = {**self.results, puzzle.id: solved or self.results.get(puzzle.id, False)}
        return replace(self, ratings=ratings, results=results)

    def joined(self, other: Self) -> Self:
        """With what the same player did on another device. The surer rating stands."""
        both = sorted([*other.ratings.items(), *self.ratings.items()], key=lambda e: -e[1].doubt)
        solved = {key: done for key, done in other.results.items() if done}
        return replace(
            self,
            ratings=dict(both),
            results={**other.results, **self.results, **solved},
            mistakes=tuple(dict.fromkeys([*self.mistakes, *other.mistakes]))[-REMEMBERED:],
        )

    def with_mistakes(self, match_id: str, found: Iterable[Puzzle]) -> Self:
        mistakes = tuple(dict.fromkeys([*self.mistakes, *map(notation.spell, found)]))[-REMEMBERED:]
        own = {notation.parse(line).id for line in mistakes}
        results = {key: done for key, done in self.results.items() if key in own or with_id(key)}
        searched = (*self.searched, match_id)[-REMEMBERED:]
        return replace(self, results=results, mistakes=mistakes, searched=searched)
