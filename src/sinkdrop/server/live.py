"""The live channel over a WebSocket."""

import asyncio
from contextlib import aclosing, nullcontext, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError
from starlette.websockets import WebSocketState
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from sinkdrop.api import Live, refusal
from sinkdrop.contract.errors import InvalidRequest
from sinkdrop.contract.play import LiveAnswer
from sinkdrop.contract.requests import LiveRequest
from sinkdrop.games import SinkdropError
from sinkdrop.server.answers import to_json
from sinkdrop.server.limits import Meters
from sinkdrop.server.metrics import MOVES, REFUSALS, SOCKETS
from sinkdrop.server.routes import seat_of
from sinkdrop.server.site import address_of
from sinkdrop.words import Language, first_known, worded

router = APIRouter()

PROTOCOL = "sinkdrop"
_REFUSED = 1008
_REQUEST: TypeAdapter[LiveRequest] = TypeAdapter(LiveRequest)


@router.websocket("/api/games/{game_id}/live")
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
        await _send(socket, worded(refusal(error), reader))
        await _dismiss(socket)


async def _tell(socket: WebSocket, channel: Live) -> None:
    async with aclosing(channel.answers()) as answers:
        async for answer in answers:
            await _send(socket, answer)
            del answer  # or every idle socket would keep one, for the collector to walk
    await _dismiss(socket)


async def _listen(socket: WebSocket, meters: Meters, channel: Live, reader: Language) -> None:
    address = address_of(socket)
    while (received := await socket.receive())["type"] == "websocket.receive":
        try:
            meters.requests.spend(address)
            request = _read(received.get("text") or received.get("bytes") or "")
        except SinkdropError as error:
            await _send(socket, worded(refusal(error), reader))
        else:
            with MOVES.time() if "move" in request else nullcontext():
                answer = await channel.receive(request)
            await _send(socket, answer)


def _read(text: str | bytes) -> LiveRequest:
    try:
        return _REQUEST.validate_json(text, strict=True)
    except ValidationError:
        raise InvalidRequest('Send {"move": "4", "version": 0} or {"ping": true}.') from None


async def _send(socket: WebSocket, answer: LiveAnswer | None) -> None:
    """A socket that has gone is no error: its listener is about to hear of it."""
    if answer and (code := answer.get("code")):
        REFUSALS.labels(code).inc()
    if answer and socket.application_state is WebSocketState.CONNECTED:
        with suppress(WebSocketDisconnect):
            await socket.send_text(to_json(answer).decode())


async def _dismiss(socket: WebSocket) -> None:
    if socket.application_state is WebSocketState.CONNECTED:
        with suppress(WebSocketDisconnect):
            await socket.close(_REFUSED)


PING_SECONDS = 20
"""A peer is pinged this often, and has this long to answer."""


class Connection(WebSocketsSansIOProtocol):
    """A connection that is given up once its peer has stalled."""

    def keepalive_timeout(self) -> None:
        # Closing first waits for unsent data to be taken, which a stalled peer never does.
        super().keepalive_timeout()
        self.transport.abort()
