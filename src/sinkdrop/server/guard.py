"""What every request passes first: the site check, the limits, and the security headers."""

from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sinkdrop.api.routing import ROUTES
from sinkdrop.contract.errors import TooLarge
from sinkdrop.games import SinkdropError
from sinkdrop.server.answers import turn_away
from sinkdrop.server.limits import LARGEST_BODY, Meters, Rate
from sinkdrop.server.routes import takes_a_file
from sinkdrop.server.site import Site, address_of
from sinkdrop.words import msg

_LARGEST_FILES = {
    f"/api{route.path}": route.largest_file for route in ROUTES if takes_a_file(route)
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]


class Guard:
    def __init__(self, app: ASGIApp, site: Site, meters: Meters) -> None:
        self._app, self._site, self._meters = app, site, meters

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        if scope["type"] == "http":
            send = _with_headers(send, scope["path"])
        try:
            if scope["path"] != "/healthz":  # a load balancer asks under its own name
                self._site.check(connection)
            is_file = scope["path"].startswith("/static/")
            (self._meters.files if is_file else self._meters.requests).spend(address_of(connection))
            if scope["type"] == "http":
                receive = await _within_size(connection, receive, self._meters.uploads)
        except SinkdropError as error:
            await turn_away(error, scope)(scope, receive, send)
            return
        await self._app(scope, receive, send)


def _with_headers(send: Send, path: str) -> Send:
    # The page's files are checked on each load, so that an upgrade never mixes two versions.
    caching = (b"cache-control", b"no-store" if path.startswith("/api/") else b"no-cache")

    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = [*message.get("headers", ()), *_HEADERS, caching]
        await send(message)

    return send_with_headers


async def _within_size(connection: HTTPConnection, receive: Receive, uploads: Rate) -> Receive:
    """Read the body. It is refused as soon as it is known to be too large, or one too many."""
    limit = _LARGEST_FILES.get(connection.scope["path"], LARGEST_BODY)
    declared = int(connection.headers.get("content-length", 0))
    messages: list[Message] = []
    received, paid = 0, LARGEST_BODY
    while True:
        if (size := max(declared, received)) > limit:
            too_large = msg("That is too large. The most that can be sent here is {size} KB.")
            raise TooLarge(too_large.fill(size=limit // 1024))
        if size > paid:
            uploads.spend(address_of(connection), (size - paid) / 2**20)
            paid = size
        if messages and not messages[-1].get("more_body"):
            break
        messages.append(await receive())
        received += len(messages[-1].get("body", b""))

    async def replay() -> Message:
        return messages.pop(0) if messages else await receive()

    return replay


class SubPath:
    """Serves below a path, such as /games, which a proxy may pass on or strip."""

    def __init__(self, app: ASGIApp, prefix: str) -> None:
        self._app, self._prefix = app, prefix

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "")
        if path == self._prefix and scope["type"] == "http":
            await RedirectResponse(f"{path}/")(scope, receive, send)
        elif path.startswith(f"{self._prefix}/"):
            await self._app({**scope, "path": path.removeprefix(self._prefix)}, receive, send)
        else:
            await self._app(scope, receive, send)
