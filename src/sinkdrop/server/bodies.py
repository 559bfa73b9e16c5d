"""The shapes of what clients send. What the values mean is the referee's to judge."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict


class _Body(BaseModel):
    model_config = ConfigDict(strict=True)


class NewGame(_Body):
    game: str
    opponent: str
    options: dict[str, Any] | None = None
    nickname: str | None = None
    guest_nickname: str | None = None
    clock: int | None = None
    moves: list[str] | None = None


class AtVersion(_Body):
    version: int


class Move(AtVersion):
    move: str


class Ping(_Body):
    ping: Literal[True]
    revision: int | None = None


class Fleet(_Body):
    ships: list[str]


class TakebackAnswer(_Body):
    accept: bool


class Reaction(_Body):
    reaction: str


class Invite(_Body):
    invite: str


class Joining(Invite):
    nickname: str | None = None
