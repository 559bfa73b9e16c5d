"""A seat on a server. It rides out lost messages, dropped connections and restarts."""

import asyncio
import json
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing, suppress
from urllib.parse import quote

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from sinkdrop.games import GAMES
from sinkdrop.matches.errors import TooMany, Unavailable
from sinkdrop.matches.snapshot import Snapshot
from sinkdrop.terminal.remote.line import Line, bearer
from sinkdrop.terminal.table import Json

QUIET_SECONDS = 4.0
"""After this long without news it asks for some, and after as long again it reconnects."""
PAUSES = (0.2, 0.5, 1.0, 2.0, 2.0, 3.0, 3.0, 3.0)
"""Seconds between tries. A move gives up after the last, and a watch never does."""


class RemoteSeat:
    def __init__(self, line: Line, secret: str | None, match_id: str, side: int | None) -> None:
        self._line, self._secret = line, secret
        self._path = f"/games/{quote(match_id, safe='')}"
        self._query = "" if side is None else f"?seat={side}"

    async def watch(self) -> AsyncGenerator[Snapshot | None]:
        failures = 0
        while True:
            with suppress(OSError, WebSocketException, ValueError):
                async with aclosing(self._live()) as snapshots:
                    async for snapshot in snapshots:
                        failures = 0
                        yield snapshot
            try:  # This tells a deleted game from a lost connection, and works where sockets don't.
                yield await self.look()
            except (Unavailable, TooMany):
                yield None
            await asyncio.sleep(PAUSES[min(failures, len(PAUSES) - 1)])
            failures += 1

    async def look(self) -> Snapshot:
        return await self._snapshot("")

    async def move(self, move: str, version: int) -> Snapshot:
        """Safe to send again: the server plays a move once for its version."""
        body = {"move": move, "version": version}
        for pause in PAUSES:
            with suppress(Unavailable):
                return await self._snapshot("/moves", body)
            await asyncio.sleep(pause)
        return await self._snapshot("/moves", body)

    async def undo(self, version: int) -> Snapshot:
        return await self._snapshot("/undo", {"version": version})

    async def answer_takeback(self, accept: bool) -> Snapshot:
        return await self._snapshot("/takeback", {"accept": accept})

    async def claim(self) -> Snapshot:
        return await self._snapshot("/claim", {})

    async def react(self, reaction: str) -> Snapshot:
        return await self._snapshot("/reactions", {"reaction": reaction})

    async def rematch(self) -> Snapshot:
        return await self._snapshot("/rematch", {})

    async def board(self) -> str:
        return str(self._line.field(await self._ask("/board"), "text"))

    async def report(self) -> Json:
        return await self._ask("/report")

    async def shuffle(self) -> list[str]:
        return list(self._line.field(await self._ask("/fleet"), "ships"))

    async def faults(self, ships: Sequence[str]) -> list[Json]:
        return list(self._line.field(await self._ask("/fleet", {"ships": list(ships)}), "faults"))

    async def hint(self) -> Json:
        return await self._line.ask(self._route("/hint"), self._secret, slow=True)

    async def record(self) -> str:
        return (await self._line.send(self._route("/record"), self._secret)).text

    async def _live(self) -> AsyncGenerator[Snapshot]:
        url = f"ws{self._line.address.removeprefix('http')}/api{self._route('/live')}"
        async with connect(
            url,
            additional_headers=bearer(self._secret),
            open_timeout=QUIET_SECONDS,
            close_timeout=0.5,
            ping_interval=None,
        ) as socket:
            revision = None
            while True:
                message = json.loads(await _heard(socket, revision))
                if not isinstance(message, dict) or "detail" in message:
                    return
                if "pong" not in message:
                    revision = self._checked(message)["revision"]
                    yield message

    def _route(self, route: str) -> str:
        return self._path + route + self._query

    async def _ask(self, route: str, body: Json | None = None) -> Json:
        return await self._line.ask(self._route(route), self._secret, body)

    async def _snapshot(self, route: str, body: Json | None = None) -> Snapshot:
        return self._checked(await self._ask(route, body))

    def _checked(self, answer: Json) -> Snapshot:
        match answer:
            case {"revision": int(), "view": {"game": str(game)}} if game in GAMES:
                return answer
        raise self._line.stranger()


async def _heard(socket: ClientConnection, revision: int | None) -> str | bytes:
    """The next message. A ping brings a snapshot if one after `revision` was lost."""
    with suppress(TimeoutError):
        async with asyncio.timeout(QUIET_SECONDS):
            return await socket.recv()
    async with asyncio.timeout(QUIET_SECONDS):
        await socket.send(json.dumps({"ping": True, "revision": revision}))
        return await socket.recv()
