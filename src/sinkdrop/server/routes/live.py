"""The socket: snapshots out, moves in."""

import asyncio
from contextlib import aclosing, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json
from starlette.websockets import WebSocketState

from sinkdrop.games import SinkdropError
from sinkdrop.matches.seat import Seat
from sinkdrop.server import bodies
from sinkdrop.server.answers import InvalidRequest, refusal
from sinkdrop.server.caller import Caller, Calling, Side

router = APIRouter()

PROTOCOL = "sinkdrop"
_REFUSED = 1008
_MESSAGE: TypeAdapter[bodies.Move | bodies.Ping] = TypeAdapter(bodies.Move | bodies.Ping)


@router.websocket("/api/games/{game_id}/live")
async def live(socket: WebSocket, caller: Calling, game_id: str, seat: Side = None) -> None:
    await socket.accept(PROTOCOL if PROTOCOL in socket.scope["subprotocols"] else None)
    try:
        with caller.meters.socket(caller.address):
            seated = caller.seat(game_id, seat)
            async with asyncio.TaskGroup() as tasks:
                telling = tasks.create_task(_tell(socket, seated))
                await _listen(socket, caller, seated)
                telling.cancel()
    except SinkdropError as error:
        await _dismiss(socket, error)


async def _tell(socket: WebSocket, seated: Seat) -> None:
    try:
        async with aclosing(seated.watch()) as snapshots:
            async for snapshot in snapshots:
                await _send(socket, to_json(snapshot))
                del snapshot  # or every idle socket would keep one, for the collector to walk
    except SinkdropError as error:
        await _dismiss(socket, error)


async def _listen(socket: WebSocket, caller: Caller, seated: Seat) -> None:
    address = caller.address
    while (received := await socket.receive())["type"] == "websocket.receive":
        try:
            caller.meters.requests.spend(address)
            await _answer(socket, seated, received.get("text") or received.get("bytes") or "")
        except SinkdropError as error:
            await _send(socket, bytes(refusal(error).body))


async def _answer(socket: WebSocket, seated: Seat, text: str | bytes) -> None:
    try:
        message = _MESSAGE.validate_json(text)
    except ValidationError:
        raise InvalidRequest('Send {"move": "4", "version": 0} or {"ping": true}.') from None
    if isinstance(message, bodies.Ping):
        await _send(socket, to_json(await seated.catch_up(message.revision) or {"pong": True}))
    elif snapshot := await seated.submit(message.move, message.version):
        await _send(socket, to_json(snapshot))


async def _send(socket: WebSocket, message: bytes) -> None:
    """A socket that has gone is no error: its listener is about to hear of it."""
    if socket.application_state is WebSocketState.CONNECTED:
        with suppress(WebSocketDisconnect):
            await socket.send_text(message.decode())


async def _dismiss(socket: WebSocket, error: SinkdropError) -> None:
    await _send(socket, bytes(refusal(error).body))
    if socket.application_state is WebSocketState.CONNECTED:
        with suppress(WebSocketDisconnect):
            await socket.close(_REFUSED)
