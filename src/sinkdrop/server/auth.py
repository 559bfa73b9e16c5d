"""Who is asking: a key or token, the owner's secret, and the server's passcode."""

import hmac
import os
import re
from functools import partial
from html import escape
from urllib.parse import parse_qs, unquote

from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from sinkdrop.api import Caller
from sinkdrop.api.local import read_url
from sinkdrop.api.players import new_key
from sinkdrop.api.routing import Owner
from sinkdrop.contract.errors import Forbidden, Unauthorized, Unavailable
from sinkdrop.games import SinkdropError
from sinkdrop.games.text import tidy
from sinkdrop.matches import keys
from sinkdrop.referee.referee import Referee
from sinkdrop.server.answers import Json, turn_away
from sinkdrop.server.limits import Rate
from sinkdrop.server.site import address_of, query_of
from sinkdrop.storage.files import data_folder
from sinkdrop.words import ENGLISH, Language, first_known, msg, worded

OWNER_HEADER = "Sinkdrop-Owner"
"""Where a program sends the owner's secret. A browser sends it in a cookie."""

_COOKIE_SECONDS = 400 * 24 * 3600  # the most that Chrome allows
_SHORTEST_SECRET = 20
_PROTOCOL_PREFIX = "bearer."
_KEY_COOKIE = "sinkdrop-key"
_KEY = re.compile(r"[\w-]{20,200}", re.ASCII)
_ONLY_FOR_THE_OWNER = msg(
    "To see this computer's games, open the link that Sinkdrop printed when it started."
)


def caller_of(connection: HTTPConnection, *, anonymous: bool = False) -> Caller:
    """For a route that is `anonymous`, any secret is ignored, and so never refused."""
    secret, is_owner = None if anonymous else _bearer(connection), _is_owner(connection)
    if secret == keys.HOST:
        if not is_owner:
            raise Unauthorized(_ONLY_FOR_THE_OWNER)
    elif secret is not None and len(secret) < _SHORTEST_SECRET:
        raise Unauthorized(msg("That is not a token or a key from this server."))
    return Caller(connection.app.state.referee, secret, is_owner)


def _bearer(connection: HTTPConnection) -> str | None:
    scheme, _, secret = connection.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":  # any other scheme is for a proxy in front
        return secret.strip()
    offers: list[str] = connection.scope.get("subprotocols", [])
    secrets = (o.removeprefix(_PROTOCOL_PREFIX) for o in offers if o.startswith(_PROTOCOL_PREFIX))
    return next(secrets, None)


async def device_key(request: Request) -> Json:
    """The table's own route, with a copy of a browser's key kept in a cookie.

    Safari erases what a page stores after seven days without a visit, but not a cookie that the
    server has set. No other route reads the copy, so it lets no other site act for the device.
    """
    read_url({}, {}, query_of(request))  # refuses a parameter
    is_owner = _is_owner(request)
    key = (await new_key(Owner(is_owner)))["key"]
    if "origin" not in request.headers:  # a program, which gets a new key each time
        return Json({"key": key})
    name, kept = _KEY_COOKIE, key
    if is_owner:  # renewed, so that a bookmark that is used never expires
        kept = request.app.state.site.owner_secret
        name = _owner_cookie(kept)
    else:
        known = (_bearer(request), request.cookies.get(name))
        key = kept = next((each for each in known if each and _KEY.fullmatch(each)), key)
    answer = Json({"key": key})
    _keep_cookie(answer, request, name, kept)
    return answer


def owner_secret() -> str:
    """The secret in the data folder. If it is missing or damaged, a new one takes its place."""
    path = data_folder() / "owner-secret"
    private = partial(os.open, mode=0o600)
    try:
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        with open(path, "a+", encoding="ascii", errors="replace", opener=private) as file:
            file.seek(0)
            if not _KEY.fullmatch(secret := file.read().strip()):
                secret = keys.new_secret()
                file.truncate(0)
                file.write(secret)
    except OSError as error:
        refusal = msg("The owner's secret cannot be kept in {path}: {cause}.")
        raise Unavailable(refusal.fill(path=str(path), cause=error.strerror)) from error
    return secret


async def admit_owner(request: Request) -> Response:
    """Turns the secret into a cookie, and takes it out of the address bar.

    A cookie is for one host name. So the link begins at localhost, and goes on to 127.0.0.1.
    """
    secret = request.query_params.get("secret", "")
    if not _same(secret, request.app.state.site.owner_secret):
        return PlainTextResponse(worded(_ONLY_FOR_THE_OWNER, _language_of(request)), 403)
    halfway = request.url.hostname == "localhost"
    answer = RedirectResponse(request.url.replace(hostname="127.0.0.1") if halfway else "./", 303)
    _keep_cookie(answer, request, _owner_cookie(secret), secret, path="/api")
    return answer


def _is_owner(connection: HTTPConnection) -> bool:
    if not (secret := connection.app.state.site.owner_secret):
        return False
    shown = connection.headers.get(OWNER_HEADER) or connection.cookies.get(_owner_cookie(secret))
    return _same(shown or "", secret)


def _owner_cookie(secret: str) -> str:
    """Every port shares a host's cookies, so each data folder's has a name of its own."""
    return f"sinkdrop-owner-{keys.digest(secret)[:8]}"


def _keep_cookie(
    answer: Response, request: Request, name: str, value: str, path: str | None = None
) -> None:
    """No script can read it. With no `path` it is for the request's folder, below any sub-path."""
    secure = request.headers.get("origin", "").startswith("https:")
    answer.set_cookie(name, value, _COOKIE_SECONDS, path=path, secure=secure, httponly=True)


def _same(shown: str, secret: str | None) -> bool:
    return secret is not None and hmac.compare_digest(shown.encode(), secret.encode())


_PASSCODE_HEADER, _PASSCODE_COOKIE = "sinkdrop-passcode", "sinkdrop-pass"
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
    """Lets in a browser that has given the passcode once, or a program that sends it each time."""

    def __init__(self, app: ASGIApp, passcode: str, referee: Referee, guesses: Rate) -> None:
        self._app, self._referee, self._guesses = app, referee, guesses
        self._digest = keys.digest(tidy(passcode))
        self._pass: str | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer: ASGIApp = self._app
        if scope["type"] != "lifespan" and not scope["path"].startswith(_OPEN_TO_ALL):
            try:
                if scope["type"] == "http" and scope["path"] == "/":
                    answer = await self._ask_first(Request(scope, receive)) or answer
                elif not await self._admits(HTTPConnection(scope)):
                    raise Forbidden(_NEEDED)
            except SinkdropError as error:
                answer = turn_away(error, scope)
        await answer(scope, receive, send)

    async def _ask_first(self, request: Request) -> Response | None:
        """What to answer in place of the page, if anything."""
        if request.method != "POST":
            asking = msg("Ask whoever invited you.")
            return None if await self._admits(request) else _form(asking, _language_of(request))
        typed = parse_qs((await request.body()).decode(errors="replace")).get("passcode", [""])
        try:
            self._check(typed[0], request)
        except SinkdropError as refusal:
            return _form(refusal.message, _language_of(request))
        answer = RedirectResponse("./", 303)  # the browser keeps an invite's part of the link
        _keep_cookie(answer, request, _PASSCODE_COOKIE, await self._own_pass())
        return answer

    async def _admits(self, connection: HTTPConnection) -> bool:
        if (typed := connection.headers.get(_PASSCODE_HEADER)) is not None:
            self._check(unquote(typed), connection)
            return True
        return _same(connection.cookies.get(_PASSCODE_COOKIE, ""), await self._own_pass())

    def _check(self, typed: str, connection: HTTPConnection) -> None:
        address = address_of(connection)
        self._guesses.spend(address)
        if not _same(keys.digest(tidy(typed)), self._digest):
            raise Forbidden(msg("That is not the passcode. Check it, and try again."))
        self._guesses.refund(address)

    async def _own_pass(self) -> str:
        """Salted by the database, so that all servers agree, and no guess at it needs counting."""
        if self._pass is None:
            self._pass = keys.digest(f"{await self._referee.salt()} {self._digest}")
        return self._pass


def _language_of(request: Request) -> Language:
    """A browser lists its languages in the order that it prefers them."""
    listed = request.headers.get("accept-language", "").split(",")
    return first_known(each.partition(";")[0] for each in listed)


def _form(note: str, language: Language = ENGLISH) -> Response:
    words = {"heading": msg("Type the passcode"), "note": note, "enter": msg("Come in")}
    blanks = {at: escape(text) for at, text in worded(words, language).items()}
    return HTMLResponse(_FORM.format(language=language.code, **blanks), 403)
