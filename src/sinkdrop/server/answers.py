"""Answers and refusals as JSON."""

from collections.abc import Iterable, Mapping
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic_core import to_json
from starlette.exceptions import HTTPException

from sinkdrop.games import IllegalMove, InvalidMove, InvalidOption, InvalidRecord, SinkdropError
from sinkdrop.games.text import quote
from sinkdrop.matches import errors


class TooLarge(SinkdropError):
    """The body is over its limit."""


class InvalidRequest(SinkdropError):
    """The body or message is not of the shape that the route takes."""

    @classmethod
    def of(cls, faults: Iterable[Mapping[str, Any]]) -> "InvalidRequest":
        fault = next(iter(faults))
        fields = [part for part in fault["loc"] if isinstance(part, str)]
        if fields in ([], ["body"]):
            return cls("Send a JSON object, with the content type application/json.")
        return cls(f"The field {quote(fields[-1])} is wrong: {fault['msg']}.")


_REFUSALS: Mapping[type[SinkdropError], tuple[int, str]] = {
    errors.Unauthorized: (401, "unauthorized"),
    errors.Forbidden: (403, "forbidden"),
    errors.NotFound: (404, "not-found"),
    errors.Stale: (409, "stale"),
    errors.Conflict: (409, "conflict"),
    TooLarge: (413, "too-large"),
    InvalidMove: (422, "invalid-move"),
    IllegalMove: (422, "illegal-move"),
    InvalidOption: (422, "invalid-option"),
    InvalidRecord: (422, "invalid-record"),
    InvalidRequest: (422, "invalid-request"),
    errors.TooMany: (429, "too-many"),
    errors.Unavailable: (503, "unavailable"),
}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "10"}}


class Json(JSONResponse):
    """Several times quicker than FastAPI's own encoding, which walks every value in Python."""

    def render(self, content: object) -> bytes:
        return to_json(content)


def refusal(error: SinkdropError) -> Json:
    status, code = _REFUSALS.get(type(error), _REFUSALS[InvalidRequest])
    return Json({"detail": str(error), "code": code}, status, _HEADERS.get(status))


def handle_refusals(app: FastAPI) -> None:
    @app.exception_handler(SinkdropError)
    async def refused(request: Request, error: SinkdropError) -> Json:
        return refusal(error)

    @app.exception_handler(RequestValidationError)
    async def misshapen(request: Request, error: RequestValidationError) -> Json:
        return refusal(InvalidRequest.of(error.errors()))

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Json:
        code = "not-found" if error.status_code == 404 else "invalid-request"
        return Json({"detail": f"{error.detail}.", "code": code}, error.status_code, error.headers)
