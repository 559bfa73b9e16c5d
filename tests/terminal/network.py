"""A friend, and a network that fails, around this computer's referee."""

import asyncio
from contextlib import aclosing, asynccontextmanager, suppress
from dataclasses import replace

from sinkdrop.api import Local
from sinkdrop.contract.errors import Unavailable
from sinkdrop.contract.terms import Ability
from sinkdrop.terminal.lobby import Lobby


class Network:
    def __init__(self):
        self.down = self.loses_answers = self.stalled = False
        self.posted = []
        self.readiness = 1.0

    def to(self, referee):
        self.local = Local(referee)
        return self

    async def request(self, method, path, body=None, secret=None):
        if self.down:
            raise Unavailable("The server does not answer.")
        if path == "/engines":
            return {"progress": self.readiness}
        while path.endswith("/hint") and self.readiness < 1:
            await asyncio.sleep(0.01)
            if self.down:
                raise Unavailable("The server does not answer.")
        self.posted += [body["move"]] if "/moves" in path else []
        answer = await self.local.request(method, path, body, secret)
        if self.loses_answers and method == "POST" and path != "/invites":
            self.loses_answers = False
            raise Unavailable("The server does not answer.")
        return answer

    def live(self, *seat):
        return _Socket(self, self.local.live(*seat))


class _Socket:
    def __init__(self, network, live):
        self._network, self._live = network, live

    async def answers(self):
        async with aclosing(self._live.answers()) as answers:
            while not self._network.down:
                coming = asyncio.ensure_future(anext(answers, None))
                try:
                    while not self._network.down and not coming.done():
                        await asyncio.wait([coming], timeout=0.05)
                finally:
                    coming.cancel()
                    await asyncio.wait([coming])
                if self._network.down or not coming.result():
                    return
                if not self._network.stalled:
                    yield coming.result()

    async def receive(self, message):
        return None if self._network.down else await self._live.receive(message)


async def copy(reader, writer):
    with suppress(OSError):
        while data := await reader.read(1 << 16):
            writer.write(data)
    writer.close()


class Relay:
    """A way to a port of this computer, which can be cut."""

    def __init__(self, target):
        self._target, self.port, self._writers = target, 0, []

    async def open(self):
        self._listener = await asyncio.start_server(self._relay, "127.0.0.1", self.port)
        self.port = self._listener.sockets[0].getsockname()[1]

    def cut(self):
        self._listener.close()
        for writer in self._writers:
            writer.transport.abort()

    async def _relay(self, reader, writer):
        answers, requests = await asyncio.open_connection("127.0.0.1", self._target)
        self._writers += [writer, requests]
        if not self._listener.is_serving():  # it was cut while this one was connecting
            self.cut()
        await asyncio.gather(copy(reader, requests), copy(answers, writer))


class Bo:
    """The other player. He speaks to the referee directly, whatever the network does."""

    def __init__(self, client):
        transport = getattr(client.transport, "local", client.transport)
        self.client, self.seat = replace(client, transport=transport, secret="bo" * 16), None

    async def move(self, *moves):
        for move in moves:
            shown = await self.seat.move({"move": move, "version": await self.version()})
        return shown

    async def version(self):
        return (await self.seat.look())["version"]

    async def use(self, ability):
        return await self.seat.use(Ability(ability), await self.seat.look())


@asynccontextmanager
async def against_bo(game="connect4", moves="", *, joined=True, **body):
    """A lobby whose latest game is against Bo, who has the second seat. Gives both, and yours."""
    async with Lobby(None) as lobby:
        client = await lobby.client()
        own, bo = await client.create({"game": game, "opponent": "friend", **body}), Bo(client)
        bo.invite = (await own.look())["invite"]
        if joined:
            bo.seat = await bo.client.join(bo.invite, "Bo")
        for version, move in enumerate(moves):
            await (own, bo.seat)[version % 2].move({"move": move, "version": version})
        yield lobby, bo, own
