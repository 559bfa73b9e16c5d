"""Who is asking: their address, their secret, and the seat that it opens."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Query
from starlette.requests import HTTPConnection

from sinkdrop.matches import keys
from sinkdrop.matches.errors import Unauthorized
from sinkdrop.matches.referee import Referee
from sinkdrop.matches.seat import Seat
from sinkdrop.matches.visitor import Visitor
from sinkdrop.server.limits import Meters
from sinkdrop.server.site import Site, address_of

_SHORTEST_SECRET = 20
_PROTOCOL_PREFIX = "bearer."


@dataclass(frozen=True)
class Caller:
    connection: HTTPConnection
    referee: Referee
    site: Site
    meters: Meters

    @property
    def address(self) -> str:
        return address_of(self.connection)

    @property
    def secret(self) -> str | None:
        """The seat token or visitor key that was sent, if any."""
        secret = _secret_in(self.connection)
        if secret == keys.HOST:
            if not self.site.is_host(self.connection):
                raise Unauthorized("The host's games open only on the host's own computer.")
        elif secret is not None and len(secret) < _SHORTEST_SECRET:
            raise Unauthorized("That is not a token or a visitor key from this server.")
        return secret

    @property
    def visitor(self) -> Visitor:
        if (key := self.secret) is None:
            raise Unauthorized("Send your visitor key, which POST /api/visitors gives.")
        return self.referee.visitor(key)

    def seat(self, match_id: str, side: int | None) -> Seat:
        return self.referee.seat(match_id, self.secret, side)


def _secret_in(connection: HTTPConnection) -> str | None:
    if header := connection.headers.get("authorization"):
        scheme, _, secret = header.partition(" ")
        if scheme.lower() == "bearer":  # any other scheme is for a proxy in front
            return secret.strip()
    offers: list[str] = connection.scope.get("subprotocols", [])
    secrets = (o.removeprefix(_PROTOCOL_PREFIX) for o in offers if o.startswith(_PROTOCOL_PREFIX))
    return next(secrets, None)


async def _caller(connection: HTTPConnection) -> Caller:
    state = connection.app.state
    return Caller(connection, state.referee, state.site, state.meters)


Calling = Annotated[Caller, Depends(_caller)]
Side = Annotated[int | None, Query(ge=0, le=1)]


async def _seat(caller: Calling, game_id: str, seat: Side = None) -> Seat:
    return caller.seat(game_id, seat)


Seated = Annotated[Seat, Depends(_seat)]
