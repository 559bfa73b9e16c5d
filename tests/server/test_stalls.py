"""A connection that stays open while nothing happens on it."""

import asyncio
import socket
from unittest.mock import Mock

import pytest
import uvicorn

from sinkdrop.server.live import REPEAT_SECONDS, Connection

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


@pytest.mark.anyio
@pytest.mark.parametrize("ending", ["news", "closing"])
async def test_a_pong_is_repeated_only_if_asked_and_until_there_is_news(ending):
    loop, transport = Mock(time=lambda: 0), Mock(is_closing=lambda: False)
    connection = Connection(uvicorn.Config(print, log_config=None), Mock(), {}, loop)
    connection.transport = transport
    await connection.tell({"pong": True})
    await connection.tell({"version": 1}, repeat=True)
    loop.call_at.assert_not_called()
    await connection.tell({"pong": True}, repeat=True)
    due, repeat = loop.call_at.call_args.args
    repeat()
    sent = [call.args[0][2:] for call in transport.write.call_args_list]
    assert (due, sent[2:]) == (REPEAT_SECONDS, [b'{"pong":true}'] * 2)
    if ending == "news":
        await connection.tell({"version": 2})
        loop.call_at.return_value.cancel.assert_called_once()
    else:
        transport.is_closing = lambda: True
        repeat()
        assert (loop.call_at.call_count, transport.write.call_count) == (2, len(sent))
