"""What is sent about a player's voyage."""

from typing_extensions import TypedDict


class Starred(TypedDict):
    """Something that can earn up to three stars."""

    key: str
    title: str
    stars: int
    stars_text: str
    """As in "2 stars"."""


class MissionData(Starred):
    opponent: str
    line: str
    """What the opponent says to set it."""
    game: str
    commander: str | None
    chip: str | None
    """The power chip that it is about, if any."""
    tasks: list[str]
    """What earns one star, two and three."""
    lesson: Starred | None
    """The course of puzzles on the same idea. Each puzzle that is solved is a star."""


class Island(TypedDict):
    """An opponent of the ladder, after the missions that are played against them."""

    opponent: str
    missions: list[MissionData]
    games: list[Starred]
    """The ladder's stars from this opponent, in each game."""
    stars: int
    """The sum of those."""
    stars_text: str


class NextStop(TypedDict):
    """What the first screen shows of the voyage."""

    key: str
    """A mission's, or an opponent's."""
    title: str
    opponent: str
    stars: int
    """All that the player has: from missions, lessons and the ladder."""
    stars_text: str


class VoyageMap(TypedDict):
    islands: list[Island]
    next: NextStop


class Started(TypedDict):
    id: str
    """The game's. The player's key opens it."""
