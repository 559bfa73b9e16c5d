"""What a route is, and what it can be handed."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from inspect import Parameter, signature
from typing import Any, NamedTuple, TypeVar

from sinkdrop.contract.errors import InvalidField, InvalidRequest, Unauthorized
from sinkdrop.contract.terms import LARGEST_UPLOAD
from sinkdrop.games import SEATS
from sinkdrop.games.terms import Term
from sinkdrop.matches.household.players import Household
from sinkdrop.matches.rooms.access import Rooms
from sinkdrop.matches.seat import Seat
from sinkdrop.matches.visitors.visitor import Visitor
from sinkdrop.referee.referee import Referee
from sinkdrop.words import Language, UnknownLanguage, language_named, msg

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Any]])


@dataclass(frozen=True)
class Caller:
    referee: Referee
    secret: str | None
    """The seat token or visitor key that was sent."""
    is_host: bool

    def seat(self, game_id: str, seat: int | None = None) -> Seat:
        return self.referee.seat(game_id, self.secret, checked_seat(seat))

    def visitor(self) -> Visitor:
        return self.referee.visitor(self._key())

    def household(self) -> Household:
        return Household(self.referee.services, self._key())

    def rooms(self) -> Rooms:
        return Rooms(self.referee.services, self.secret)

    def _key(self) -> str:
        if self.secret is None:
            raise Unauthorized(msg("Send your visitor key, which POST /api/visitors gives."))
        return self.secret


class Host(NamedTuple):
    is_caller: bool
    """Whether the caller sits at the computer that the referee runs on."""


def _host(caller: Caller) -> Host:
    return Host(caller.is_host)


def _itself(caller: Caller) -> Caller:
    return caller


def _referee(caller: Caller) -> Referee:
    return caller.referee


SUPPLIERS: Mapping[type, Callable[..., object]] = {
    Caller: _itself,
    Host: _host,
    Household: Caller.household,
    Referee: _referee,
    Rooms: Caller.rooms,
    Seat: Caller.seat,
    Visitor: Caller.visitor,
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
    method: str, path: str, meter: Meter | None = None, largest_file: int = LARGEST_UPLOAD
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
        anonymous = all(own[name].annotation in (Referee, Host) for name in supplied)
        ROUTES.append(
            Route(method, path, handler, meter, largest_file, inputs, supplied, direct, anonymous)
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
