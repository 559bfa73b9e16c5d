"""What is sent about a device's players: who they are, their ladders and their backups."""

from typing_extensions import TypedDict

from sinkdrop.contract.menus import OpponentInfo, OptionValue
from sinkdrop.contract.requests import NewGame
from sinkdrop.contract.terms import Avatar

Settings = dict[str, bool | int | str]


class DevicePlayer(TypedDict):
    id: str
    name: str
    avatar: Avatar | None
    settings: Settings
    """Whatever a front end keeps for them."""
    key: str
    """Send it for all that they do."""


class AvatarInfo(TypedDict):
    key: Avatar
    name: str


class Players(TypedDict):
    players: list[DevicePlayer]
    """Those who have a name."""
    unnamed: DevicePlayer | None
    """Until someone takes a name, the device's only player."""
    device_plays_as: str | None
    """The id of the player whom the device key opens too. Null if they have been erased."""
    avatars: list[AvatarInfo]
    most: int


class PlayerChanges(TypedDict, total=False):
    name: str
    avatar: str
    settings: Settings
    """Those that are not named stay as they are."""


class SavedBackup(TypedDict):
    file: str
    text: str
    """What it holds, and what was left out."""


class BackupProgress(TypedDict):
    done: int
    total: int
    """In games. It is 0 when no backup is being saved or opened, or until its games are counted."""


class Whose(TypedDict):
    value: str
    """To send back as `whose`."""
    label: str


class Question(TypedDict):
    """Whose some games in a backup are. The last choice is a new player."""

    id: str
    text: str
    choices: list[Whose]


class Restored(TypedDict):
    players: int
    games: int
    """How many were added, or brought further on."""
    text: str
    questions: list[Question]
    """If there are any, nothing was changed."""


class Rung(OpponentInfo):
    style: str
    rating: int
    wins: int
    stars: int
    """One for each win, up to three."""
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
    """The suggestion, in words."""
    next_step: str
    """As in "Play Shelly", for after a game against someone else."""


class Ratings(TypedDict):
    """For whoever asks. No other screen shows a rating."""

    lines: list[str]
    """One for each game, and each game's puzzles, that the player has a rating in."""
    about: str
    """What a rating is."""


class Reward(TypedDict):
    stars: int | None
    """How many the player has from this opponent. None if the game was practice."""
    text: str


class NextOpponent(TypedDict):
    label: str
    """As in "Play Shelly"."""
    game: NewGame
    """The request that starts that game, with the same sea and house rules."""
    changed: bool
    """Whether this is someone other than the opponent who was just played."""
    summary: str
    """The suggestion, in words."""


class NextStep(TypedDict):
    """What follows a finished game against an opponent of the ladder. Otherwise both are None."""

    reward: Reward | None
    """None unless the player won."""
    opponent: NextOpponent | None


class Suggestion(TypedDict):
    game: str
    opponent: str
    options: dict[str, OptionValue]
    """The sea that was last played on, with the usual rules."""
    title: str
    """As in "Battleship (Quick)"."""
    label: str
    """As in "Play Shelly"."""


class NextGame(TypedDict):
    suggestion: Suggestion | None
    """In the game last played against the ladder. None before the first rated one."""
