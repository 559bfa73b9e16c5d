"""What is sent of a player's progress against the computer opponents."""

from typing_extensions import TypedDict

from sinkdrop.matches.contract.menus import OpponentInfo
from sinkdrop.matches.contract.requests import NewGame

MOST_STARS = 3


class Rung(OpponentInfo):
    style: str
    rating: int
    wins: int
    stars: int
    """One for each win, up to MOST_STARS."""
    record: str
    """As in "You have won 2 games."."""


class Ladder(TypedDict):
    """For one player and one game, from rated games only."""

    rungs: list[Rung]
    """Weakest first. None is locked."""
    rating: int | None
    """None before the first rated game."""
    suggested: str
    """The key of the opponent to offer."""
    summary: str
    """The rating and the suggestion, in words."""
    next_step: str
    """As in "Play Shelly", for after a game against someone else."""


class Reward(TypedDict):
    stars: int | None
    """How many the player has from this opponent. None if the game was practice."""
    text: str


class NextOpponent(TypedDict):
    label: str
    """As in "Play Shelly"."""
    game: NewGame
    """The request that starts that game, with the same house rules."""
    changed: bool
    """Whether this is someone other than the opponent who was just played."""
    summary: str
    """The rating and the suggestion, in words."""


class NextStep(TypedDict):
    """What follows a finished game against an opponent of the ladder. Otherwise both are None."""

    reward: Reward | None
    """None unless the player won."""
    opponent: NextOpponent | None


class Suggestion(TypedDict):
    game: str
    opponent: str
    label: str
    """As in "Play Shelly"."""


class NextGame(TypedDict):
    suggestion: Suggestion | None
    """In the game last played against the ladder. None before the first rated one."""
