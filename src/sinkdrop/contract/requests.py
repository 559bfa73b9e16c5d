"""What clients send. What the values mean is the referee's to judge."""

from typing import Any, Literal, NotRequired, final

from typing_extensions import TypedDict

from sinkdrop.contract.play import Berth


class GameChoice(TypedDict):
    game: str
    options: NotRequired[dict[str, Any] | None]


class Answers(TypedDict):
    answers: str
    """Such as `B7 miss, C3 hit, C4 sunk Destroyer`."""
    in_order: NotRequired[bool]
    options: NotRequired[dict[str, Any] | None]


class GameClock(TypedDict):
    seconds: int
    """For each player's whole game."""
    increment: NotRequired[int]
    """Added after each of their turns."""


class NewGame(GameChoice):
    opponent: str
    nickname: NotRequired[str | None]
    avatar: NotRequired[str | None]
    guest_nickname: NotRequired[str | None]
    """Seat 1's, on the same device."""
    guest_avatar: NotRequired[str | None]
    guest_key: NotRequired[str | None]
    """The key of the player in seat 1, for the game to be theirs too."""
    helpers: NotRequired[list[str | None] | None]
    """By seat, on the same device."""
    clock: NotRequired[int | None]
    """Seconds a turn, with a friend."""
    game_clock: NotRequired[GameClock | None]
    moves: NotRequired[list[str] | None]
    """A position to start from."""


class AtVersion(TypedDict):
    version: int


@final
class Move(AtVersion):
    move: str


@final
class Ping(TypedDict):
    ping: Literal[True]
    revision: NotRequired[int | None]
    repeat: NotRequired[bool]
    """Asks a server to repeat its pong until it has anything else to send."""


class Draft(TypedDict, total=False):
    """A fleet to check, as `ships` or as `berths`."""

    ships: list[str]
    berths: list[Berth]
    commander: str | None


class TakebackAnswer(TypedDict):
    accept: bool


class OfferAnswer(TypedDict):
    answer: Literal["accept", "decline", "withdraw"]
    serial: int
    """The offer's, so that a late answer never lands on a newer one."""


class Reacting(TypedDict):
    reaction: str


class Invite(TypedDict):
    invite: str


class Joining(Invite):
    avatar: NotRequired[str | None]
    nickname: NotRequired[str | None]


LiveRequest = Move | Ping
