"""A room's requests and answers. Here a `player` is the number of their place, from 0."""

from dataclasses import dataclass
from typing import Any, NotRequired

from typing_extensions import TypedDict

from sinkdrop.contract.menus import Invitation
from sinkdrop.contract.requests import GameChoice, GameClock
from sinkdrop.contract.terms import Attendance, Avatar, Due, Format
from sinkdrop.games.contract import AnyView


class RoomSwitches(TypedDict, total=False):
    locked: bool
    """Nobody new may join."""
    paused: bool
    """No move is played, no clock runs, and nobody is paired."""
    generated_names: bool
    minutes: int | None
    """The time limit, from the first game. With one, rounds start by themselves."""


class NewRoom(GameChoice, RoomSwitches):
    format: str
    clock: NotRequired[int | None]
    game_clock: NotRequired[GameClock | None]
    rounds: NotRequired[int | None]
    """For a Swiss. Without it, as many as fit the time limit, or else as find one winner."""
    openings: NotRequired[bool]
    """Each pair plays a set Connect 4 opening, once from each side."""


class Lesson(GameChoice):
    """What a host knows before choosing the rest."""

    format: str
    minutes: int
    players: int
    rounds: NotRequired[int | None]


class Proposal(TypedDict):
    room: NewRoom
    """Ready for `POST /rooms`."""
    sea: str | None
    """The key of the ready-drawn sea that it chose, if the lesson left that open."""
    text: str
    """How many rounds that makes, and how long they take."""


class Break(TypedDict):
    on_break: bool


class RoomKey(TypedDict):
    id: str
    token: str
    invite: str | None
    """The code, for the host."""
    player: str | None
    """The id of the device's player who has the place, if a key was sent to join."""


class Renaming(TypedDict):
    nickname: str


class Ruling(TypedDict):
    winner: int | None
    """The winner's seat, or None for a draw."""


class RoomCode(TypedDict):
    invite: str


class StandingData(TypedDict):
    player: int
    rank: int
    """From 1. Those whom no tie-break parts share one."""
    name: str
    avatar: Avatar | None
    points: float
    won: int
    drawn: int
    lost: int
    byes: int
    opponents_points: float
    """The first tie-break: the sum of their opponents' points."""
    beaten_points: float
    """The second: the points of those they beat, and half of those they drew with."""
    left: bool
    attendance: Attendance


class RoomGame(TypedDict):
    id: str
    players: list[int]
    """By seat."""
    names: list[str]
    present: list[bool]
    status: str
    view: AnyView | None
    """A spectator's, if boards were asked for."""


class RoomResult(TypedDict):
    id: str
    names: list[str]
    """By seat, as are the points."""
    points: list[float]
    unplayed: bool
    """Whether it was won with no move made, so that there is nothing to watch."""


class RoomTerms(TypedDict):
    id: str
    title: str
    house_rules: list[str]
    clock: int | None
    game_clock: GameClock | None
    openings: bool
    minutes: int | None
    time_rules: list[str]
    """What the time limit means for a game, in sentences."""


class RoomTime(TypedDict):
    ends_at: int | None
    """When the room expects to finish, in Unix seconds. None in a pause."""
    text: str
    """How long is left."""


class RoomData(RoomTerms):
    rules: GameChoice
    format: Format
    round: int
    """How many have been started."""
    rounds: int | None
    time: RoomTime | None
    """While a room with a time limit is under way."""
    forecast: str
    """For the host, until the start: how much play there is time for."""
    begun: bool
    """Whether anyone has been paired, or the room is over."""
    over: bool
    locked: bool
    paused: bool
    generated_names: bool
    status: str
    """What is going on, and what whoever asks should do."""
    standings: list[StandingData]
    podium: list[StandingData]
    """Empty until the room is over."""
    games: list[RoomGame]
    """Those that are being played."""
    results: list[RoomResult]
    """For the host: the latest finished games, the last to be paired first."""
    is_host: bool
    due: Due | None
    """For the host."""
    invite: str | None
    """For the host."""
    player: int | None
    attendance: Attendance | None
    spare: bool
    """Whether this player has no opponent in this round."""
    game: str | None
    """The id of this player's unfinished game."""


class RoomInvitation(RoomTerms):
    game: str
    options: dict[str, Any]
    asks_name: bool
    returning_as: str | None
    """Whose place joining with no nickname takes again, if anyone's."""


class Destination(TypedDict):
    """What a code leads to: one of these."""

    game: Invitation | None
    room: RoomInvitation | None


Cell = str | float | None


@dataclass(frozen=True)
class Sheet:
    title: str
    headings: list[str]
    rows: list[list[Cell]]


@dataclass(frozen=True)
class Spreadsheet:
    """A server sends this as an Excel file, once it is in its reader's language."""

    sheets: list[Sheet]
