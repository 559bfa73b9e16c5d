"""A game's socket on a server."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import cast

from python_socks import ProxyError
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from sinkdrop.contract.play import LiveAnswer
from sinkdrop.contract.requests import LiveRequest
from sinkdrop.terminal.feed import PING_SECONDS

_SILENCE = 2 * PING_SECONDS
"""After this long without even the answer to a ping, it hangs up."""
_LOST = (OSError, WebSocketException, ProxyError, ValueError)


class Socket:
    def __init__(self, url: str, headers: dict[str, str], proxy: str | None) -> None:
        self._url, self._headers, self._proxy = url, headers, proxy
        self._connection: ClientConnection | None = None

    async def answers(self) -> AsyncIterator[LiveAnswer]:
        """Ends when the connection is lost, or cannot be made."""
        with suppress(*_LOST):
            async with connect(
                self._url,
                additional_headers=self._headers,
                proxy=self._proxy,
                open_timeout=PING_SECONDS,
                close_timeout=0.5,
                ping_interval=None,
            ) as self._connection:
                while True:
                    async with asyncio.timeout(_SILENCE):
                        answer = json.loads(await self._connection.recv())
                    if not isinstance(answer, dict):
                        return
                    yield cast(LiveAnswer, answer)

    async def receive(self, message: LiveRequest) -> None:
        """Hand a request to the server. Its answer, unless it is lost, comes among the others."""
        assert self._connection
        with suppress(*_LOST):
            await self._connection.send(json.dumps(message))
