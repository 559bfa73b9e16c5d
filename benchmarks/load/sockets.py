"""A player's socket, as the page keeps it. A full client would cost more than the server does."""

import asyncio
import json
import struct
from time import perf_counter

QUIET_SECONDS = 4
"""After this long without news, the page pings."""

TEXT, CLOSE, PING, PONG = 0x81, 0x88, 0x89, 0x8A
HANDSHAKE = (
    "GET /api/games/{game}/live HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {token}\r\n"
    "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


class Socket(asyncio.Protocol):
    """`hear` is given each message that is not a pong."""

    def __init__(self, game, token, hear):
        self.handshake, self.hear = HANDSHAKE.format(game=game, token=token), hear
        self.unread, self.upgraded, self.heard, self.revision = b"", False, 0.0, None
        self.loop = asyncio.get_running_loop()
        self.opened = self.loop.create_future()

    def connection_made(self, transport):
        self.transport = transport
        transport.write(self.handshake.encode())

    def send(self, message):
        self._write(TEXT, json.dumps(message).encode())

    def data_received(self, data):
        data = self.unread + data
        if not self.upgraded:
            head, self.upgraded, data = data.partition(b"\r\n\r\n")
            assert head.startswith(b"HTTP/1.1 101"), head
        while len(data) >= 2:
            start, size = (4, int.from_bytes(data[2:4])) if data[1] == 126 else (2, data[1])
            if len(data) < start + size:
                break
            self._receive(data[0], data[start : start + size])
            data = data[start + size :]
        self.unread = data

    def _receive(self, kind, payload):
        if kind == CLOSE:  # Its game then never ends, which fails the run.
            self.transport.abort()
            return
        if kind == PING:
            self._write(PONG, payload)
            return
        self.heard = perf_counter()
        if not self.opened.done():
            self.opened.set_result(None)
            self.loop.call_later(QUIET_SECONDS, self._ping_if_quiet)
        if not payload.startswith(b'{"pong"'):
            self.hear(self, payload)

    def _ping_if_quiet(self):
        if self.transport.is_closing():
            return
        wait = self.heard + QUIET_SECONDS - perf_counter()
        if wait <= 0:
            self.send({"ping": True, "revision": self.revision, "repeat": True})
        self.loop.call_later(wait + 0.001 if wait > 0 else QUIET_SECONDS, self._ping_if_quiet)

    def _write(self, kind, payload):
        # A mask of zeros leaves the payload as it is. The server unmasks it all the same.
        if not self.transport.is_closing():
            self.transport.write(struct.pack("!BBI", kind, 0x80 | len(payload), 0) + payload)
