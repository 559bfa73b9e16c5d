"""The table of `api` over HTTP, and the few routes that only a server has."""

import asyncio
import json
import re
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager, nullcontext
from functools import cache, partial
from inspect import signature
from typing import Any, Literal

from pydantic import TypeAdapter, ValidationError
from starlette.requests import HTTPConnection, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route as Mounted
from typing_extensions import TypedDict

from sinkdrop.api import Caller
from sinkdrop.api.local import read_url
from sinkdrop.api.routing import ROUTES, Meter, Route
from sinkdrop.contract.errors import InvalidField, InvalidRequest
from sinkdrop.contract.menus import Address
from sinkdrop.contract.play import CodeLinks, Links
from sinkdrop.contract.requests import Invite
from sinkdrop.contract.rooms import Spreadsheet
from sinkdrop.games.describing import NOT_A_SIGHT
from sinkdrop.games.describing.contract import Sight
from sinkdrop.games.text import quote
from sinkdrop.matches.access import MatchAccess
from sinkdrop.matches.keys import read_invite
from sinkdrop.server.answers import Excel, Json
from sinkdrop.server.auth import caller_of
from sinkdrop.server.limits import Meters
from sinkdrop.server.metrics import REQUESTS
from sinkdrop.server.site import address_of, caution_about, is_loopback, query_of
from sinkdrop.words import Language, msg, worded

_Handler = Callable[..., Awaitable[object]]
_RESPONSES: dict[type, type[Response]] = {str: PlainTextResponse, Spreadsheet: Excel}
_JSON = re.compile(r"application/(.*\+)?json\b", re.IGNORECASE)
_OF_A_SEAT = dict(list(signature(Caller.seat).parameters.items())[1:])


def seat_of(connection: HTTPConnection) -> tuple[MatchAccess, Language]:
    """For the routes of a game that are not in the table."""
    inputs, language = read_url(_OF_A_SEAT, connection.path_params, query_of(connection))
    return caller_of(connection).seat(**inputs), language


def takes_a_file(route: Route) -> bool:
    return "body" in route.inputs and route.inputs["body"].annotation is bytes


def response_for(route: Route) -> type[Response]:
    return _RESPONSES.get(route.handler.__annotations__["return"], Json)


def mounted() -> list[Mounted]:
    own = [(method, path, partial(_answer_own, handler)) for method, path, handler in OWN_ROUTES]
    table = [(route.method, f"/api{route.path}", partial(_answer, route)) for route in ROUTES]
    return [Mounted(path, endpoint, methods=[method]) for method, path, endpoint in own + table]


async def _answer(route: Route, request: Request) -> Response:
    body = await _body_for(route.handler, request)
    inputs, reader = read_url(route.inputs, request.path_params, query_of(request))
    with _metered(route.meter, request), REQUESTS.labels(f"{route.method} {route.path}").time():
        work = route.answer(caller_of(request, anonymous=route.anonymous), inputs | body)
        answer = await (_while_wanted(work, request) if route.slow else work)
    return response_for(route)(worded(answer, reader))


async def _answer_own(handler: _Handler, request: Request) -> Response:
    return Json(await handler(request, **request.path_params, **await _body_for(handler, request)))


async def _while_wanted(work: Awaitable[object], request: Request) -> object:
    """The answer, or None if the client hangs up first."""

    async def hung_up() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    answer, gone = asyncio.ensure_future(work), asyncio.create_task(hung_up())
    try:
        await asyncio.wait([answer, gone], return_when=asyncio.FIRST_COMPLETED)
        return answer.result() if answer.done() else None
    finally:
        answer.cancel()
        gone.cancel()


async def _body_for(handler: _Handler, request: Request) -> dict[str, object]:
    """The argument `body`, if the handler takes one."""
    if (kind := handler.__annotations__.get("body")) is None:
        return {}
    data = await request.body()
    is_json = _JSON.match(request.headers.get("content-type", ""))
    return {"body": data if kind is bytes else _checked(kind, data if is_json else b"")}


def _checked(kind: type, data: bytes) -> object:
    """Strictly, so that 4 is not taken for "4", nor true for 1.

    Only a programmer meets these refusals, so they stay in English with pydantic's own words.
    """
    try:
        body = json.loads(data)
        if kind is Sight:  # as JSON, or its terms would be refused for being text
            return _adapter(kind).validate_json(json.dumps(body), strict=True)
        return _adapter(kind).validate_python(body, strict=True)
    except ValidationError as error:
        fault = error.errors()[0]
        if kind is Sight:
            raise InvalidRequest(NOT_A_SIGHT) from None
        if fields := [part for part in fault["loc"] if isinstance(part, str)]:
            wrong = f"The field {quote(fields[-1])} is wrong: {fault['msg']}."
            raise InvalidRequest(wrong) from None
    except (ValueError, RecursionError):
        pass
    raise InvalidRequest("Send a JSON object, with the content type application/json.")


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _metered(meter: Meter | None, request: Request) -> AbstractContextManager[None]:
    meters: Meters = request.app.state.meters
    if meter is Meter.NEW_GAMES:
        meters.new_games.spend(address_of(request))
    return meters.guessing(address_of(request)) if meter is Meter.INVITES else nullcontext()


class Health(TypedDict):
    status: Literal["ok"]


async def health(request: Request) -> Health:
    await request.app.state.referee.check_health()
    return {"status": "ok"}


async def share(request: Request, game_id: str, seat: int | None = None) -> Links:
    access, language = seat_of(request)
    snapshot = await access.look()
    site = request.app.state.site.url_for_friends(request)
    watch_link = f"{site}/#/watch/{snapshot['id']}"
    links: Links = {
        "watch_link": watch_link,
        "local_only": is_loopback(site),
        "caution": caution_about(site),
    }
    if invite := snapshot["invite"]:
        to_code = _links_to(invite, site)
        links |= {"invite": invite, "link": to_code["link"], "qr": to_code["qr"]}
    return worded(links, language)


async def share_code(request: Request, body: Invite) -> CodeLinks:
    """The code is not looked up, so this tells a guesser nothing."""
    _, language = read_url({}, {}, query_of(request))
    if not (invite := read_invite(body["invite"])):
        raise InvalidField(msg("That is not a code."), "invite")
    return worded(_links_to(invite, request.app.state.site.url_for_friends(request)), language)


async def address(request: Request) -> Address:
    """Where friends find this server."""
    _, language = read_url({}, {}, query_of(request))
    site = request.app.state.site.url_for_friends(request)
    return {"site": site, "caution": worded(caution_about(site), language)}


def _links_to(invite: str, site: str) -> CodeLinks:
    import segno  # slow to load, and most games need no invite

    link = f"{site}/#/join/{invite}"
    qr = segno.make_qr(link, error="m").svg_data_uri(scale=6, border=3, light="#fff")
    return {
        "invite": invite,
        "site": site,
        "link": link,
        "qr": qr,
        "local_only": is_loopback(site),
        "caution": caution_about(site),
    }


OWN_ROUTES: list[tuple[str, str, _Handler]] = [
    ("GET", "/healthz", health),
    ("GET", "/api/games/{game_id}/share", share),
    ("POST", "/api/codes/share", share_code),
    ("GET", "/api/address", address),
]
