"""Who is asking, and with what secret."""

from starlette.requests import HTTPConnection

from sinkdrop.api import Caller
from sinkdrop.contract.errors import Unauthorized
from sinkdrop.matches import keys
from sinkdrop.words import msg

_SHORTEST_SECRET = 20
_PROTOCOL_PREFIX = "bearer."


def caller_of(connection: HTTPConnection, *, anonymous: bool = False) -> Caller:
    """For a route that is `anonymous`, any secret is ignored, and so never refused."""
    state = connection.app.state
    secret, is_host = None if anonymous else secret_in(connection), state.site.is_host(connection)
    if secret == keys.HOST:
        if not is_host:
            raise Unauthorized(keys.ONLY_FOR_THE_HOST)
    elif secret is not None and len(secret) < _SHORTEST_SECRET:
        raise Unauthorized(msg("That is not a token or a visitor key from this server."))
    return Caller(state.referee, secret, is_host)


def secret_in(connection: HTTPConnection) -> str | None:
    if header := connection.headers.get("authorization"):
        scheme, _, secret = header.partition(" ")
        if scheme.lower() == "bearer":  # any other scheme is for a proxy in front
            return secret.strip()
    offers: list[str] = connection.scope.get("subprotocols", [])
    secrets = (o.removeprefix(_PROTOCOL_PREFIX) for o in offers if o.startswith(_PROTOCOL_PREFIX))
    return next(secrets, None)
