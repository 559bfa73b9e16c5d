"""Who is asking: a device's key, the owner's secret, and the server's passcode."""

import hmac
import re
from html import escape
from urllib.parse import parse_qs, unquote

from fastapi import APIRouter
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from sinkdrop.api import Caller
from sinkdrop.api.routing import Host
from sinkdrop.api.visitors import new_key
from sinkdrop.contract.errors import Forbidden, Unauthorized
from sinkdrop.games import SinkdropError
from sinkdrop.games.text import tidy
from sinkdrop.matches import keys, notes
from sinkdrop.matches.ports import Store
from sinkdrop.server.answers import Json, turn_away
from sinkdrop.server.limits import Rate
from sinkdrop.server.site import address_of
from sinkdrop.words import ENGLISH, Language, first_known, msg, worded

_COOKIE_SECONDS = 400 * 24 * 3600  # the most that Chrome allows


def keep_cookie(answer: Response, request: Request, name: str, value: str) -> None:
    """With no path of its own, it holds for the request's folder, below whatever sub-path."""
    secure = request.headers.get("origin", "").startswith("https:")
    answer.set_cookie(name, value, _COOKIE_SECONDS, path=None, secure=secure, httponly=True)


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


router = APIRouter(include_in_schema=False)

_KEY_COOKIE = "sinkdrop-key"
_KEY = re.compile(r"[\w-]{20,200}", re.ASCII)


@router.post("/api/visitors")
async def remembered_key(request: Request) -> Json:
    """Comes before the table's own route. A program sends no origin, and always gets a new key."""
    fresh = await new_key(Host(request.app.state.site.is_host(request)))
    if "origin" not in request.headers or fresh["key"] == keys.HOST:
        return Json(fresh)
    known = (secret_in(request), request.cookies.get(_KEY_COOKIE))
    key = next((each for each in known if each and _KEY.fullmatch(each)), fresh["key"])
    answer = Json({"key": key})
    keep_cookie(answer, request, _KEY_COOKIE, key)
    return answer


_HEADER, _COOKIE = "sinkdrop-passcode", "sinkdrop-pass"
_OPEN_TO_ALL = ("/healthz", "/static/")
_NEEDED = msg(
    "This server needs its passcode. Reload the page, or in a terminal set SINKDROP_PASSCODE."
)
_FORM = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Sinkdrop</title>
<link rel="icon" href="static/art/icon.svg">
<link rel="stylesheet" href="static/styles/base.css">
<link rel="stylesheet" href="static/styles/widgets.css">
<link rel="stylesheet" href="static/styles/passcode.css">
<form method="post" class="card passcode">
<h1><label for="passcode">{heading}</label></h1>
<div class="field"><input type="text" id="passcode" name="passcode" required autofocus
 autocapitalize="none" spellcheck="false" autocomplete="off" aria-describedby="note"></div>
<p id="note" role="alert">{note}</p>
<button class="button primary">{enter}</button>
</form>
"""


class Passcode:
    def __init__(self, app: ASGIApp, passcode: str, store: Store, guesses: Rate) -> None:
        self._app, self._store, self._guesses = app, store, guesses
        self._digest = keys.digest(tidy(passcode))
        self._pass: str | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer: ASGIApp = self._app
        if scope["type"] != "lifespan" and not scope["path"].startswith(_OPEN_TO_ALL):
            try:
                if scope["type"] == "http" and scope["path"] == "/":
                    answer = await self._at_the_door(Request(scope, receive)) or answer
                elif not await self._admits(HTTPConnection(scope)):
                    raise Forbidden(_NEEDED)
            except SinkdropError as error:
                answer = turn_away(error, scope)
        await answer(scope, receive, send)

    async def _at_the_door(self, request: Request) -> Response | None:
        if request.method != "POST":
            asking = msg("Ask whoever invited you.")
            return None if await self._admits(request) else _form(asking, _language_of(request))
        typed = parse_qs((await request.body()).decode(errors="replace")).get("passcode", [""])
        try:
            self._check(typed[0], request)
        except SinkdropError as refusal:
            return _form(refusal.message, _language_of(request))
        answer = RedirectResponse("./", 303)  # the browser keeps an invite's part of the link
        keep_cookie(answer, request, _COOKIE, await self._own_pass())
        return answer

    async def _admits(self, connection: HTTPConnection) -> bool:
        if (typed := connection.headers.get(_HEADER)) is not None:
            self._check(unquote(typed), connection)
            return True
        shown = connection.cookies.get(_COOKIE, "")
        return hmac.compare_digest(shown.encode(), (await self._own_pass()).encode())

    def _check(self, typed: str, connection: HTTPConnection) -> None:
        address = address_of(connection)
        self._guesses.spend(address)
        if not hmac.compare_digest(keys.digest(tidy(typed)), self._digest):
            raise Forbidden(msg("That is not the passcode. Check it, and try again."))
        self._guesses.refund(address)

    async def _own_pass(self) -> str:
        """Salted by the database, so that all servers agree, and no guess at it needs counting."""
        if self._pass is None:
            salt = await notes.amend(
                self._store, "server", "salt", lambda s: s or keys.new_secret()
            )
            self._pass = keys.digest(f"{salt} {self._digest}")
        return self._pass


def _language_of(request: Request) -> Language:
    """A browser lists its languages in the order that it prefers them."""
    listed = request.headers.get("accept-language", "").split(",")
    return first_known(each.partition(";")[0] for each in listed)


def _form(note: str, language: Language = ENGLISH) -> Response:
    words = {"heading": msg("Type the passcode"), "note": note, "enter": msg("Come in")}
    blanks = {at: escape(text) for at, text in worded(words, language).items()}
    return HTMLResponse(_FORM.format(language=language.code, **blanks), 403)
