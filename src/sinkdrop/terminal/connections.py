"""The ways to this computer's referee and to servers, and who each player is on a server.

The database and the network are slow to import, so each is opened only when it is first needed.
"""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import (
    AbstractAsyncContextManager,
    AsyncExitStack,
    aclosing,
    asynccontextmanager,
    suppress,
)
from dataclasses import replace

from sinkdrop.bots import Bot
from sinkdrop.contract.errors import InvalidField, Unauthorized
from sinkdrop.contract.play import Done
from sinkdrop.contract.players import DevicePlayer, PlayerChanges
from sinkdrop.games import SinkdropError
from sinkdrop.terminal.client import Client, Transport
from sinkdrop.terminal.keyring import Account, Keyring
from sinkdrop.terminal.players import players_of

HERE = ""
"""In place of a server's address, this computer."""
_COMPILE_AFTER = 3.0
"""Seconds before the engines are compiled, so that it never slows the first screen."""


class Connections:
    def __init__(self, database: str | None, guests: Mapping[str, Bot], keyring: Keyring) -> None:
        self._database, self._guests, self._keyring = database, guests, keyring
        self._connecting: dict[str, asyncio.Task[Transport]] = {}
        self._opened = AsyncExitStack()

    async def to(self, server: str, secret: str | None = None) -> Client:
        """Each is connected once, even if the screen that first asked for it is gone by then."""
        if server not in self._connecting:
            self._connecting[server] = asyncio.create_task(self._connect(server))
        return Client(await asyncio.shield(self._connecting[server]), secret, server)

    async def visit(self, server: str, player: DevicePlayer) -> dict[str, Client]:
        """Who one of this computer's players is on a server, by their id there.

        The first takes their name and picture. There are more only if they have joined a room
        again under another name.
        """
        key = self._keyring.keys_of(player["id"]).get(server) or await self._register(
            server, player
        )
        device = await self.to(server, key)
        own, *others = await players_of(device)
        if player["name"] and (own["name"], own["avatar"]) != (player["name"], player["avatar"]):
            changes = PlayerChanges(name=player["name"], avatar=player["avatar"] or "")
            with suppress(InvalidField):  # one of the others has that name
                await device.ask(DevicePlayer, "POST", f"/players/{own['id']}", changes)
        return {each["id"]: replace(device, secret=each["key"]) for each in (own, *others)}

    async def erase(self, account: Account) -> None:
        """Erase a player on a server, and only then forget the key."""
        device = await self.to(account.server, account.key)
        with suppress(Unauthorized):  # the server has erased them already
            for each in await players_of(device):
                await device.ask(Done, "DELETE", f"/players/{each['id']}")
        with self._keyring.changing() as contents:
            contents.accounts = [each for each in contents.accounts if each != account]

    async def aclose(self) -> None:
        await asyncio.gather(*self._connecting.values(), return_exceptions=True)
        await self._opened.aclose()

    async def _register(self, server: str, player: DevicePlayer) -> str:
        key = await (await self.to(server)).new_key()
        with self._keyring.changing() as contents:
            contents.accounts.insert(0, Account(server, player["id"], key))
        return self._keyring.keys_of(player["id"])[server]  # another request may have come first

    async def _connect(self, server: str) -> Transport:
        try:
            opening = await asyncio.to_thread(self._opening, server)
            return await self._opened.enter_async_context(opening)
        except SinkdropError:
            del self._connecting[server]
            raise

    def _opening(self, server: str) -> AbstractAsyncContextManager[Transport]:
        if not server:
            return _local(self._database, self._guests)
        from sinkdrop.terminal.remote import Remote

        return aclosing(Remote(server, self._keyring))


def _local(
    database: str | None, guests: Mapping[str, Bot]
) -> AbstractAsyncContextManager[Transport]:
    """Opens the database, which is slow: call it on a thread."""
    from sinkdrop.api import Local
    from sinkdrop.engines import compiling
    from sinkdrop.threaded_referee import open_referee

    referee = open_referee(database, guests)

    @asynccontextmanager
    async def on_duty() -> AsyncIterator[Transport]:
        async with referee.on_duty():
            loop = asyncio.get_running_loop()
            timer = loop.call_later(_COMPILE_AFTER, loop.run_in_executor, None, compiling.start)
            try:
                yield Local(referee)
            finally:
                timer.cancel()

    return on_duty()
