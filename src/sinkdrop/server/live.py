"""The live channel over a WebSocket."""

import asyncio
from contextlib import aclosing, nullcontext, suppress

from pydantic import TypeAdapter, ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode

from sinkdrop.api import Live, refusal
from sinkdrop.contract.errors import InvalidRequest
from sinkdrop.contract.play import LiveAnswer, Pong
from sinkdrop.contract.requests import LiveRequest
from sinkdrop.games import SinkdropError
from sinkdrop.server.answers import to_json
from sinkdrop.server.limits import Meters
from sinkdrop.server.metrics import MOVES, REFUSALS, SOCKETS
from sinkdrop.server.routes import seat_of
from sinkdrop.server.site import address_of
from sinkdrop.words import Language, first_known, worded

PROTOCOL = "sinkdrop"
PING_SECONDS = 20
"""A peer is pinged this often, and has this long to answer."""
REPEAT_SECONDS = 3.5
"""How often a pong is repeated. The page would ask again after 4 s, which costs far more."""

_REFUSED = 1008
_REQUEST: TypeAdapter[LiveRequest] = TypeAdapter(LiveRequest)
_PONG = Frame(Opcode.TEXT, to_json(Pong(pong=True))).serialize(mask=False)


class Connection(WebSocketsSansIOProtocol):
    """uvicorn's end of a socket. Answers go straight to it, and not through every middleware."""

    _repeat: asyncio.Handle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.app_state = self.app_state | {"connection": self}

    @property
    def is_open(self) -> bool:
        return not self.close_sent and not self.transport.is_closing()

    async def tell(self, answer: LiveAnswer, *, repeat: bool = False) -> None:
        """A socket that has gone is no error: its listener is about to hear of it."""
        if code := answer.get("code"):
            REFUSALS.labels(code).inc()
        await self.writable.wait()
        if self._repeat:
            self._repeat.cancel()
        if repeat and "pong" in answer:
            self._keep_ponging()
        elif self.is_open:
            self.transport.write(Frame(Opcode.TEXT, to_json(answer)).serialize(mask=False))

    def _keep_ponging(self) -> None:
        if self.is_open:
            self.transport.write(_PONG)
            due = round(self.loop.time() + REPEAT_SECONDS, 1)  # so that many share one waking
            self._repeat = self.loop.call_at(due, self._keep_ponging)

    def keepalive_timeout(self) -> None:
        # Closing first waits for unsent data to be taken, which a stalled peer never does.
        super().keepalive_timeout()
        self.transport.abort()


async def live(socket: WebSocket) -> None:
    await socket.accept(PROTOCOL if PROTOCOL in socket.scope["subprotocols"] else None)
    meters: Meters = socket.app.state.meters
    reader = first_known(socket.query_params.getlist("language"))
    try:
        with meters.socket(address_of(socket)), SOCKETS.track_inprogress():
            channel = Live(*seat_of(socket))
            async with asyncio.TaskGroup() as tasks:
                telling = tasks.create_task(_tell(socket, channel))
                # In a task of its own, a message need not wake every middleware on the way.
                await tasks.create_task(_listen(socket, meters, channel, reader))
                telling.cancel()
    except SinkdropError as error:
        await socket.state.connection.tell(worded(refusal(error), reader))
        await _dismiss(socket)


async def _tell(socket: WebSocket, channel: Live) -> None:
    connection: Connection = socket.state.connection
    async with aclosing(channel.answers()) as answers:
        async for answer in answers:
            await connection.tell(answer)
            del answer  # or every idle socket would keep one, for the collector to walk
    await _dismiss(socket)


async def _listen(socket: WebSocket, meters: Meters, channel: Live, reader: Language) -> None:
    address, connection = address_of(socket), socket.state.connection
    while (received := await connection.receive())["type"] == "websocket.receive":
        try:
            meters.requests.spend(address)
            request = _read(received.get("text") or received.get("bytes") or "")
        except SinkdropError as error:
            await connection.tell(worded(refusal(error), reader))
        else:
            with MOVES.time() if "move" in request else nullcontext():
                answer = await channel.receive(request)
            if answer:
                await connection.tell(answer, repeat=bool(request.get("repeat")))


def _read(text: str | bytes) -> LiveRequest:
    try:
        return _REQUEST.validate_json(text, strict=True)
    except ValidationError:
        raise InvalidRequest('Send {"move": "4", "version": 0} or {"ping": true}.') from None


async def _dismiss(socket: WebSocket) -> None:
    if socket.state.connection.is_open:
        with suppress(WebSocketDisconnect):
            await socket.close(_REFUSED)
