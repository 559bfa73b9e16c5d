"""Short lessons: one idea in a few words, then up to three puzzles that use it."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from sinkdrop.coach.terms import Theme
from sinkdrop.games.game import rules_named
from sinkdrop.puzzles.collection import puzzles
from sinkdrop.puzzles.puzzle import Puzzle
from sinkdrop.words import msg

_PUZZLES_EACH = 3


class Lesson(NamedTuple):
    game: str
    theme: Theme
    title: str
    text: str

    @property
    def key(self) -> str:
        return f"{self.game}-{self.theme}"

    @property
    def puzzles(self) -> Sequence[Puzzle]:
        return _examples(self.game, self.theme)


@cache
def _examples(game: str, theme: Theme) -> Sequence[Puzzle]:
    """From the easiest of a theme up to a middling one."""
    fitting = [each for each in puzzles(game) if each.theme == theme]
    return tuple(fitting[:: max(len(fitting) // (2 * _PUZZLES_EACH), 1)][:_PUZZLES_EACH])


_TEXTS = {
    "connect4": {
        Theme.WIN_IN_ONE: (
            msg("Four in a line"),
            msg("Look for three of your chips in a line with a gap: across, up or slanting."),
        ),
        Theme.BLOCK: (
            msg("Block them"),
            msg(
                "Before you move, ask what they would play next. If it would win, get there first."
            ),
        ),
        Theme.UNDER_THREAT: (
            msg("Mind the slot above"),
            msg("Each chip opens the slot above it. Never open a slot where they would win."),
        ),
        Theme.OPEN_THREE: (
            msg("Both ends open"),
            msg("Make three in a line with room at both ends. They can block only one end."),
        ),
        Theme.DOUBLE_THREAT: (
            msg("Two ways to win"),
            msg("One chip can help two lines at once. They block one, and you finish the other."),
        ),
        Theme.STACKED_THREATS: (
            msg("One on top of another"),
            msg("Get two winning slots, one above the other. Blocking the lower opens the upper."),
        ),
        Theme.FORCING: (
            msg("Keep them busy"),
            msg("When you threaten to win, they must block. Use that to build your next threat."),
        ),
        Theme.TRAP: (
            msg("A quiet trap"),
            msg("A strong move may threaten nothing yet. It gets ready more than they can stop."),
        ),
        Theme.NO_SAFE_MOVES: (
            msg("No safe moves"),
            msg("They have to move. Use up the safe slots, and they must play under your threat."),
        ),
        Theme.ODD_EVEN: (
            msg("Odd and even rows"),
            msg(
                "As the board fills, rows 1, 3 and 5 tend to fall to whoever went first, "
                "and rows 2, 4 and 6 to the other. Make your threats on your own rows."
            ),
        ),
    },
    "battleship": {
        Theme.WOUNDED_SHIP: (
            msg("Follow the hit"),
            msg("A hit ship goes on across or down. Rule out the ways that are too short for it."),
        ),
        Theme.ONLY_GAP: (
            msg("The only gap"),
            msg("Find where the longest ship left still fits. Slide it along: what stays covered?"),
        ),
        Theme.ROOM_FOR_ALL: (
            msg("Room for them all"),
            msg("Each hit needs a ship, and each ship a place of its own."),
        ),
    },
    "power-chips": {
        Theme.POINTS: (
            msg("Take the points"),
            msg("Each chip in a line scores a point. Try both of your chips in every column."),
        ),
        Theme.BLOCK: (
            msg("Keep your lead"),
            msg("You can see their chips too. Find how they would score, and spoil it."),
        ),
        Theme.CHAIN: (
            msg("Chains"),
            msg("When a line vanishes, the chips above it fall, and they can make a new line."),
        ),
        Theme.THREAT: (
            msg("Get ready"),
            msg("Use one chip to set up a line, and keep the right chip to finish it."),
        ),
        Theme.POWER: (
            msg("Use your powers"),
            msg("A power chip need not score. It can break up what they are building."),
        ),
    },
}


def lessons(game: str) -> list[Lesson]:
    """In the order to learn them."""
    name = rules_named(game).name
    return [Lesson(name, theme, *words) for theme, words in _TEXTS.get(name, {}).items()]


@cache
def lessons_by_key() -> Mapping[str, Lesson]:
    return {lesson.key: lesson for game in _TEXTS for lesson in lessons(game)}
