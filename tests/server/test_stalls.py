"""A peer that stops reading, with its connection still open."""

import asyncio
import socket

import pytest
import uvicorn

from sinkdrop.server.live import Connection

HANDSHAKE = (
    b"GET / HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


@pytest.mark.anyio
@pytest.mark.parametrize("unread", [0, 20_000_000])
async def test_a_stalled_socket_is_dropped_when_it_misses_a_ping(unread):
    dropped = asyncio.Event()

    async def app(scope, receive, send):
        await receive()
        await send({"type": "websocket.accept"})
        await send({"type": "websocket.send", "text": " " * unread})
        assert (await receive())["type"] == "websocket.disconnect"
        dropped.set()

    pings = {"ws_ping_interval": 0.05, "ws_ping_timeout": 0.05}
    config = uvicorn.Config(app, ws=Connection, lifespan="off", log_config=None, **pings)
    server = uvicorn.Server(config)
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        socket.create_connection(listener.getsockname()) as peer,
    ):
        serving = asyncio.create_task(server.serve([listener]))
        peer.sendall(HANDSHAKE)
        try:
            await asyncio.wait_for(dropped.wait(), 10)
        finally:
            server.should_exit = server.force_exit = True
            await serving
