"""What is sent about a device's players: who they are, their ladders and their backups."""

from typing_extensions import TypedDict

from sinkdrop.contract.menus import OpponentInfo
from sinkdrop.contract.requests import NewGame
from sinkdrop.contract.terms import Avatar

Settings = dict[str, bool | int | str]


class ProfileData(TypedDict):
    id: str
    name: str
    avatar: Avatar
    settings: Settings
    """Whatever a front end keeps for them."""
    key: str
    """Their own visitor key. Send it for all that they do."""


class AvatarInfo(TypedDict):
    key: Avatar
    name: str


class Players(TypedDict):
    players: list[ProfileData]
    avatars: list[AvatarInfo]
    most: int


class ProfileChanges(TypedDict, total=False):
    name: str
    avatar: str
    settings: Settings
    """Those that are not named stay as they are."""


class Restored(TypedDict):
    players: int
    games: int
    """How many were added, or brought further on."""
    text: str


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
