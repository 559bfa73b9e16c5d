"""A passcode for the whole server. A browser is asked once; a program sends it in a header."""

import hmac
from html import escape
from urllib.parse import parse_qs, unquote

from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from sinkdrop.contract.errors import Forbidden
from sinkdrop.games import SinkdropError
from sinkdrop.games.text import tidy
from sinkdrop.matches import keys, notes
from sinkdrop.matches.ports import Store
from sinkdrop.server.answers import turn_away
from sinkdrop.server.cookies import keep_cookie
from sinkdrop.server.limits import Rate
from sinkdrop.server.site import address_of
from sinkdrop.words import ENGLISH, Language, first_known, msg, worded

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
