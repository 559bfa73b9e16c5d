"""Answers and refusals as JSON, and a spreadsheet as a file."""

from collections.abc import Mapping
from io import BytesIO
from typing import Any

from msgspec.json import Encoder
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Scope
from starlette.websockets import WebSocketClose

from sinkdrop.api import refusal
from sinkdrop.contract.play import Refusal
from sinkdrop.contract.rooms import Spreadsheet
from sinkdrop.contract.terms import Code
from sinkdrop.games import SinkdropError
from sinkdrop.server.metrics import REFUSALS
from sinkdrop.words import first_known, worded

_STATUSES = {
    Code.UNAUTHORIZED: 401,
    Code.FORBIDDEN: 403,
    Code.NOT_FOUND: 404,
    Code.STALE: 409,
    Code.CONFLICT: 409,
    Code.DAMAGED: 409,
    Code.TOO_LARGE: 413,
    Code.TOO_MANY: 429,
    Code.UNAVAILABLE: 503,
}
_INVALID = 422
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "10"}}

to_json = Encoder(enc_hook=str.__str__).encode
"""The hook is for messages, which are a kind of str, and which pydantic's encoder is slow at."""


class Json(JSONResponse):
    """Several times quicker than the standard library's encoding."""

    def render(self, content: object) -> bytes:
        return to_json(content)


class Excel(Response):
    """Unlike CSV, it opens alike whatever the computer's list separator and decimal mark."""

    media_type = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

    def render(self, content: Spreadsheet) -> bytes:
        from xlsxwriter import Workbook

        with Workbook(file := BytesIO(), {"in_memory": True}) as book:
            for sheet in content.sheets:
                page = book.add_worksheet(sheet.title)
                page.write_row(0, 0, sheet.headings, book.add_format({"bold": True}))
                for at, row in enumerate(sheet.rows, 1):
                    for column, cell in enumerate(row):
                        # `write` would take a name such as =1+1 for a formula.
                        write = page.write_string if isinstance(cell, str) else page.write
                        write(at, column, cell)
                page.freeze_panes(1, 0)
                page.autofit()
        return file.getvalue()


def refused(error: SinkdropError, connection: HTTPConnection) -> Json:
    told = worded(refusal(error), first_known(connection.query_params.getlist("language")))
    REFUSALS.labels(told["code"]).inc()
    status = _STATUSES.get(told["code"], _INVALID)
    return Json(told, status, _HEADERS.get(status))


def turn_away(error: SinkdropError, scope: Scope) -> ASGIApp:
    """A refusal for a middleware to give, before any route."""
    return refused(error, HTTPConnection(scope)) if scope["type"] == "http" else WebSocketClose()


async def _not_allowed(request: Request, error: SinkdropError) -> Json:
    return refused(error, request)


async def _unrouted(request: Request, error: HTTPException) -> Json:
    code = Code.NOT_FOUND if error.status_code == 404 else Code.INVALID_REQUEST
    told: Refusal = {"detail": f"{error.detail}.", "code": code}
    return Json(told, error.status_code, error.headers)


ERROR_HANDLERS: Mapping[type, Any] = {SinkdropError: _not_allowed, HTTPException: _unrouted}
