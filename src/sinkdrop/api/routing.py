"""What a route is, and what it can be handed."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from inspect import Parameter, signature
from typing import Any, NamedTuple, TypeVar

from sinkdrop.contract.errors import InvalidField, InvalidRequest, Unauthorized
from sinkdrop.contract.terms import LARGEST_UPLOAD
from sinkdrop.games import SEATS
from sinkdrop.games.terms import Term
from sinkdrop.matches.access import MatchAccess
from sinkdrop.players.device import Device
from sinkdrop.players.player import Player
from sinkdrop.puzzles.solving import Solving
from sinkdrop.referee.referee import Referee
from sinkdrop.rooms.access import RoomAccess
from sinkdrop.words import Language, UnknownLanguage, language_named, msg

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Any]])


@dataclass(frozen=True)
class Caller:
    referee: Referee
    secret: str | None
    """The token or key that was sent."""
    is_owner: bool

    def seat(self, game_id: str, seat: int | None = None) -> MatchAccess:
        return self.referee.seat(game_id, self.secret, checked_seat(seat))

    def device(self) -> Device:
        return self.referee.device(self._key())

    def player(self) -> Player:
        return self.referee.player(self._key())

    def solving(self) -> Solving:
        return Solving(self.player())

    def rooms(self) -> RoomAccess:
        return RoomAccess(self.referee.services, self.secret)

    def _key(self) -> str:
        if self.secret is None:
            raise Unauthorized(msg("Send your key, which POST /api/visitors gives."))
        return self.secret


class Owner(NamedTuple):
    is_caller: bool
    """Whether the caller owns the computer that the referee runs on."""


SUPPLIERS: Mapping[type, Callable[..., object]] = {
    Caller: lambda caller: caller,
    Owner: lambda caller: Owner(caller.is_owner),
    Referee: lambda caller: caller.referee,
    Device: Caller.device,
    Player: Caller.player,
    Solving: Caller.solving,
    RoomAccess: Caller.rooms,
    MatchAccess: Caller.seat,
}
"""A parameter of one of these types is made from the caller, and from the path and query."""


class Meter(Term):
    """What a server counts a request against, besides its number."""

    NEW_GAMES = "new-games"
    INVITES = "invites"


class Route(NamedTuple):
    method: str
    path: str
    """Below /api."""
    handler: Callable[..., Awaitable[Any]]
    meter: Meter | None
    largest_file: int
    """In bytes, if its body is a file."""
    slow: bool
    """Whether it waits for a job, and may be dropped at any point once its client has gone."""
    inputs: Mapping[str, Parameter]
    """`body`, and what is read from the path and the query."""
    supplied: Mapping[str, tuple[Callable[..., object], tuple[str, ...]]]
    """The handler's other parameters, each with its supplier and the inputs that this takes."""
    direct: tuple[str, ...]
    """The inputs that the handler takes itself."""
    anonymous: bool
    """Whether it has no use for a secret."""

    async def answer(self, caller: Caller, inputs: Mapping[str, Any]) -> Any:
        arguments = {name: inputs[name] for name in self.direct}
        for name, (supplier, needs) in self.supplied.items():
            arguments[name] = supplier(caller, *(inputs[need] for need in needs))
        return await self.handler(**arguments)


ROUTES: list[Route] = []


def route(
    method: str,
    path: str,
    meter: Meter | None = None,
    largest_file: int = LARGEST_UPLOAD,
    *,
    slow: bool = False,
) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        own = signature(handler).parameters
        inputs = {name: each for name, each in own.items() if each.annotation not in SUPPLIERS}
        direct, supplied = tuple(inputs), {}
        for name in [name for name in own if name not in direct]:
            supplier = SUPPLIERS[own[name].annotation]
            _, *needs = signature(supplier).parameters.values()
            inputs |= {need.name: need for need in needs}
            supplied[name] = supplier, tuple(need.name for need in needs)
        anonymous = all(own[name].annotation in (Referee, Owner) for name in supplied)
        ROUTES.append(
            Route(
                method,
                path,
                handler,
                meter,
                largest_file,
                slow,
                inputs,
                supplied,
                direct,
                anonymous,
            )
        )
        return handler

    return register


def language_asked(code: str) -> Language:
    """Call it before acting on the request, so that a refusal leaves nothing done."""
    try:
        return language_named(code)
    except UnknownLanguage as error:
        raise InvalidField(error.args[0], "language") from None


def checked_seat(seat: int | None) -> int | None:
    if seat is not None and seat not in SEATS:
        raise InvalidRequest(msg("A seat is 0 or 1."))
    return seat
