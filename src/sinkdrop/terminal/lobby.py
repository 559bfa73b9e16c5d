"""Finds a table: a new game, an unfinished one, or one behind a link.

The database and the network are slow to import, so each is opened only when first needed.
"""

from __future__ import annotations

import asyncio
from collections.abc import Mapping
from contextlib import AsyncExitStack
from importlib import import_module
from typing import TYPE_CHECKING

from sinkdrop.bots import Bot
from sinkdrop.games import GAMES, SinkdropError
from sinkdrop.matches.catalogue import GUEST_PREFIX, catalogue
from sinkdrop.matches.errors import NotFound
from sinkdrop.matches.keys import HOST
from sinkdrop.terminal.remote import keyring
from sinkdrop.terminal.remote.links import read_link, read_server
from sinkdrop.terminal.table import Json, Table, Unfinished
from sinkdrop.terminal.wish import Wish

if TYPE_CHECKING:
    from sinkdrop.matches.referee import Referee
    from sinkdrop.terminal.remote.server import Server

_LISTING_SECONDS = 3


class Lobby:
    def __init__(self, database: str | None, guests: Mapping[str, Bot] | None = None) -> None:
        self._database, self._guests = database, dict(guests or {})
        self.catalogue = catalogue(self._guests)
        self._referee: Referee | None = None
        self._servers: dict[str, Server] = {}
        self._opening = asyncio.Lock()
        self._opened = AsyncExitStack()

    async def aclose(self) -> None:
        await self._opened.aclose()

    async def grant(self, wish: Wish) -> Table:
        if wish.link:
            link = read_link(wish.link)
            server = await self._server(link.server)
            if link.watch:
                return server.table(link.watch, None)
            return await server.join(link.invite, wish.nickname)
        if wish.resume:
            return await self._latest(wish)
        if wish.server:
            return await (await self._server(read_server(wish.server))).create(wish.setup())
        referee = await self._local()
        return _table(referee, (await referee.create(wish.setup(), HOST)).id)

    async def unfinished_here(self) -> list[Unfinished]:
        """Newest first, and without those against a bot that is not loaded."""
        return [game for game in await self._here() if self._can_face(game.entry["opponent"])]

    async def unfinished(self) -> list[Unfinished]:
        """Those here, and those on every known server that answers, newest first."""
        return [game for game in await self._everywhere() if self._can_face(game.entry["opponent"])]

    async def invitation(self, table: Table, code: str) -> tuple[str, str]:
        """What to send to the friend, and a caution if that will not be enough."""
        shared = await (await self._server(table.server)).share(table.id) if table.server else {}
        if "link" in shared and not shared.get("local_only"):
            return shared["link"], ""
        caution = "To be reached from another device, start the server with: sinkdrop --lan"
        return shared.get("link", code), caution

    async def review(self, table: Table) -> Json:
        return await (await self._local()).study.review(await table.seat().record())

    def _can_face(self, opponent: str) -> bool:
        name = opponent.removeprefix(GUEST_PREFIX)
        return name == opponent or name in self._guests

    async def _latest(self, wish: Wish) -> Table:
        if wish.server:
            games = await (await self._server(read_server(wish.server))).unfinished()
        else:
            games = await self._everywhere()
        for game in games:
            if wish.game in ("", game.entry["game"]):
                if not self._can_face(game.entry["opponent"]):
                    raise NotFound(
                        f"Your latest game is against the bot {game.entry['names'][1]}. "
                        "Name it with --vs as before, or pick another game in: sinkdrop play"
                    )
                return game.table
        kind = f" of {GAMES[wish.game].title}" if wish.game else ""
        raise NotFound(f"You have no unfinished game{kind}. Start one with: sinkdrop play")

    async def _here(self) -> list[Unfinished]:
        referee = await self._local()
        entries = (await referee.visitor(HOST).games())["games"]
        return [
            Unfinished(_table(referee, each["id"]), each) for each in entries if not each["over"]
        ]

    async def _everywhere(self) -> list[Unfinished]:
        lists = await asyncio.gather(self._here(), *map(self._unfinished_at, keyring.servers()))
        by_id = {game.table.id: game for games in lists for game in games}
        return sorted(by_id.values(), key=lambda game: -game.entry["updated"])

    async def _unfinished_at(self, address: str) -> list[Unfinished]:
        server = await self._server(address)
        try:
            return await asyncio.wait_for(server.unfinished(), _LISTING_SECONDS)
        except (SinkdropError, TimeoutError):
            return []

    async def _local(self) -> Referee:
        def open_referee() -> Referee:
            from sinkdrop.matches.referee import Referee

            return Referee(self._database, self._guests)

        async with self._opening:
            if self._referee is None:
                referee = await asyncio.to_thread(open_referee)
                self._referee = await self._opened.enter_async_context(referee.on_duty())
            return self._referee

    async def _server(self, address: str) -> Server:
        await asyncio.to_thread(import_module, "sinkdrop.terminal.remote.server")
        from sinkdrop.terminal.remote.server import Server

        if address not in self._servers:
            self._servers[address] = Server(address)
            self._opened.push_async_callback(self._servers[address].aclose)
        return self._servers[address]


def _table(referee: Referee, match_id: str) -> Table:
    return Table(match_id, lambda each, side: referee.seat(each, HOST, side))
