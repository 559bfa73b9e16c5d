"""One player's puzzles so far, and the text that it is kept as."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from sinkdrop.games import InvalidRecord
from sinkdrop.puzzles import notation
from sinkdrop.puzzles.collection import with_id
from sinkdrop.puzzles.puzzle import Puzzle
from sinkdrop.puzzles.rating import Rating

FORMAT = 1
REMEMBERED = 30
"""How many puzzles from mistakes are kept, and how many games are known to have been searched."""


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

    @classmethod
    def loads(cls, text: str | None) -> Self:
        if text is None:
            return cls()
        data = json.loads(text)
        if data["format"] > FORMAT:
            raise InvalidRecord(notation.NEWER)
        ratings = {game: Rating(*rating) for game, rating in data["ratings"].items()}
        return cls(ratings, data["results"], tuple(data["mistakes"]), tuple(data["searched"]))

    def dumps(self) -> str:
        return json.dumps({"format": FORMAT, **vars(self)}, separators=(",", ":"))

    @property
    def own_puzzles(self) -> list[Puzzle]:
        return [notation.parse(line) for line in reversed(self.mistakes)]

    def rating(self, game: str) -> Rating:
        return self.ratings.get(game, Rating())

    def solved(self, puzzles: Iterable[Puzzle]) -> int:
        return sum(self.results.get(puzzle.id, False) for puzzle in puzzles)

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
