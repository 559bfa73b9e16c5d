"""The table of `api` over HTTP, and the few routes that only a server has."""

import asyncio
import json
import re
from collections.abc import Awaitable
from contextlib import AbstractContextManager, nullcontext
from functools import cache, partial
from inspect import Parameter, Signature, signature
from typing import Annotated, Any, Literal, get_args, get_origin

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse
from pydantic import TypeAdapter, ValidationError
from starlette.requests import HTTPConnection
from starlette.routing import BaseRoute
from starlette.routing import Route as Mounted
from typing_extensions import TypedDict

from sinkdrop.api import Caller
from sinkdrop.api.local import read_url
from sinkdrop.api.routing import ROUTES, Meter, Route
from sinkdrop.contract.errors import InvalidField, InvalidRequest
from sinkdrop.contract.menus import Address
from sinkdrop.contract.play import CodeLinks, Links, Refusal
from sinkdrop.contract.requests import Invite
from sinkdrop.contract.rooms import Spreadsheet
from sinkdrop.games.describing import NOT_A_SIGHT
from sinkdrop.games.describing.contract import Sight
from sinkdrop.matches.access import MatchAccess
from sinkdrop.matches.keys import read_invite
from sinkdrop.server.answers import Excel, Json, misshapen
from sinkdrop.server.auth import caller_of
from sinkdrop.server.limits import Meters
from sinkdrop.server.metrics import REQUESTS
from sinkdrop.server.site import address_of, caution_about, is_loopback, query_of
from sinkdrop.words import Language, msg, worded

REFUSED: dict[int | str, dict[str, Any]] = {"4XX": {"model": Refusal}, 503: {"model": Refusal}}

_TAKES_A_FILE = {"requestBody": {"content": {"text/plain": {"schema": {"type": "string"}}}}}
_RESPONSES: dict[type, type[Response]] = {str: PlainTextResponse, Spreadsheet: Excel}
_JSON = re.compile(r"application/(.*\+)?json\b", re.IGNORECASE)
_LANGUAGE = Parameter("language", Parameter.KEYWORD_ONLY, annotation=str, default="")
_OF_A_SEAT = dict(list(signature(Caller.seat).parameters.items())[1:])

router = APIRouter(responses=REFUSED)


def seat_of(connection: HTTPConnection) -> tuple[MatchAccess, Language]:
    """For the routes of a game that are not in the table."""
    inputs, language = read_url(_OF_A_SEAT, connection.path_params, query_of(connection))
    return caller_of(connection).seat(**inputs), language


def takes_a_file(route: Route) -> bool:
    return "body" in route.inputs and route.inputs["body"].annotation is bytes


def table() -> list[BaseRoute]:
    """As plain routes, since FastAPI would spend a tenth of the server's start on studying them."""
    return [
        Mounted(f"/api{route.path}", partial(_answer, route), methods=[route.method])
        for route in ROUTES
    ]


def described() -> list[BaseRoute]:
    """The table as FastAPI needs it for OpenAPI."""
    routes = APIRouter(responses=REFUSED)
    for route in ROUTES:

        def endpoint() -> None: ...

        answer = route.handler.__annotations__["return"]
        inputs = [_for_fastapi(p) for p in route.inputs.values() if p.annotation is not bytes]
        endpoint.__signature__ = Signature([*inputs, _LANGUAGE])  # type: ignore[attr-defined]
        routes.add_api_route(
            f"/api{route.path}",
            endpoint,
            methods=[route.method],
            name=route.handler.__name__,
            description=route.handler.__doc__,
            response_model=None if answer is Spreadsheet else answer,
            response_class=_RESPONSES.get(answer, Json),
            openapi_extra=_TAKES_A_FILE if takes_a_file(route) else None,
        )
    return routes.routes


async def _answer(route: Route, request: Request) -> Response:
    body = await _body_of(route, request)
    inputs, reader = read_url(route.inputs, request.path_params, query_of(request))
    with _metered(route.meter, request), REQUESTS.labels(f"{route.method} {route.path}").time():
        work = route.answer(caller_of(request, anonymous=route.anonymous), inputs | {"body": body})
        answer = await (_while_wanted(work, request) if route.slow else work)
    return _RESPONSES.get(route.handler.__annotations__["return"], Json)(worded(answer, reader))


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


def _for_fastapi(parameter: Parameter) -> Parameter:
    kind = parameter.annotation
    if any(get_origin(each) is list for each in (kind, *get_args(kind))):
        kind = Annotated[kind, Query()]
    return parameter.replace(kind=Parameter.KEYWORD_ONLY, annotation=kind)


async def _body_of(route: Route, request: Request) -> object:
    """Checked strictly, so that 4 is not taken for "4", nor true for 1."""
    if "body" not in route.inputs or takes_a_file(route):
        return await request.body()
    kind, data = route.inputs["body"].annotation, await request.body()
    try:
        body = json.loads(data) if _JSON.match(request.headers.get("content-type", "")) else None
    except (ValueError, RecursionError):
        body = None
    try:
        if kind is Sight:  # as JSON, or its terms would be refused for being text
            return _adapter(kind).validate_json(json.dumps(body), strict=True)
        return _adapter(kind).validate_python(body, strict=True)
    except ValidationError as error:
        fault = NOT_A_SIGHT if kind is Sight and body is not None else misshapen(error.errors()[0])
        raise InvalidRequest(fault) from None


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


@router.get("/healthz")
@router.head("/healthz", include_in_schema=False)
async def health(request: Request) -> Health:
    await request.app.state.referee.check_health()
    return {"status": "ok"}


@router.get("/api/games/{game_id}/share")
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


@router.post("/api/codes/share")
async def share_code(request: Request, body: Invite) -> CodeLinks:
    """The code is not looked up, so this tells a guesser nothing."""
    _, language = read_url({}, {}, query_of(request))
    if not (invite := read_invite(body["invite"])):
        raise InvalidField(msg("That is not a code."), "invite")
    return worded(_links_to(invite, request.app.state.site.url_for_friends(request)), language)


@router.get("/api/address")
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
