"""Requests to one server, with its refusals raised as the referee's own."""

import re
from collections.abc import Mapping
from typing import Any

import httpx

from sinkdrop.games import IllegalMove, InvalidMove, InvalidOption, SinkdropError
from sinkdrop.matches import errors
from sinkdrop.terminal.printable import printable
from sinkdrop.terminal.table import Json

_LONGEST_REFUSAL = 300
_TIMEOUT = httpx.Timeout(8, connect=4)
_TOKEN = re.compile(r"[\w.~-]{1,200}", re.ASCII)
_REFUSALS: Mapping[str, type[SinkdropError]] = {
    "unauthorized": errors.Unauthorized,
    "forbidden": errors.Forbidden,
    "not-found": errors.NotFound,
    "stale": errors.Stale,
    "conflict": errors.Conflict,
    "too-many": errors.TooMany,
    "unavailable": errors.Unavailable,
    "invalid-move": InvalidMove,
    "illegal-move": IllegalMove,
    "invalid-option": InvalidOption,
}


class Line:
    def __init__(self, address: str) -> None:
        self.address = address
        self._http = httpx.AsyncClient(timeout=_TIMEOUT)

    async def aclose(self) -> None:
        await self._http.aclose()

    async def send(
        self, path: str, secret: str | None, body: Json | None = None, *, slow: bool = False
    ) -> httpx.Response:
        """A POST if there is a body, else a GET. A `slow` answer may wait on an engine."""
        try:
            response = await self._http.request(
                "GET" if body is None else "POST",
                f"{self.address}/api{path}",
                json=body,
                headers=bearer(secret),
                timeout=httpx.Timeout(180, connect=4) if slow else _TIMEOUT,
            )
        except (httpx.RequestError, httpx.InvalidURL, UnicodeError) as error:
            raise errors.Unavailable(
                f"The server {self.address} does not answer. Check the address and the connection."
            ) from error
        if not response.is_success:
            raise self._refusal(response)
        return response

    async def ask(
        self, path: str, secret: str | None, body: Json | None = None, *, slow: bool = False
    ) -> Json:
        return _object_in(await self.send(path, secret, body, slow=slow))

    def field(self, answer: Json, name: str) -> Any:
        if name not in answer:
            raise self.stranger()
        return answer[name]

    def token(self, answer: Json, name: str) -> str:
        """An id or a secret, which must be fit for a path or a header."""
        value = answer.get(name)
        if not isinstance(value, str) or not _TOKEN.fullmatch(value):
            raise self.stranger()
        return value

    def stranger(self) -> SinkdropError:
        return SinkdropError(f"{self.address} does not answer like a Sinkdrop server.")

    def _refusal(self, response: httpx.Response) -> SinkdropError:
        match _object_in(response):
            case {"detail": str(detail), "code": str(code)}:
                return _REFUSALS.get(code, SinkdropError)(printable(detail[:_LONGEST_REFUSAL]))
        if response.is_server_error:
            return errors.Unavailable(f"The server {self.address} is away. Try again in a moment.")
        return self.stranger()


def bearer(secret: str | None) -> dict[str, str]:
    return {"Authorization": f"Bearer {secret}"} if secret else {}


def _object_in(response: httpx.Response) -> Json:
    try:
        answer = response.json()
    except ValueError:
        return {}
    return answer if isinstance(answer, dict) else {}
