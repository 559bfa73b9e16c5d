"""PostgreSQL's LISTEN and NOTIFY, used only to wake the other servers."""

import asyncio
import logging
import secrets
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from sqlalchemy import Connection, Engine, text

from sinkdrop.storage.database import trouble

log = logging.getLogger(__name__)

_CHANNEL = "sinkdrop"
_NOTIFY = text(f"SELECT pg_notify('{_CHANNEL}', :payload)")
_IN_ONE_PAYLOAD = 200  # it holds 8,000 bytes
_PAUSE_SECONDS = 1

Notice = tuple[str, int]
"""A match's id and its new revision."""


class Notices:
    def __init__(self, engine: Engine) -> None:
        self._engine, self._sender = engine, secrets.token_hex(8)
        self._listener: object = None
        self._checked: object = None

    def announce(self, connection: Connection, notices: list[Notice]) -> None:
        """They are delivered when the transaction commits."""
        for at in range(0, len(notices), _IN_ONE_PAYLOAD):
            some = (f"{match}:{revision}" for match, revision in notices[at : at + _IN_ONE_PAYLOAD])
            connection.execute(_NOTIFY, {"payload": " ".join([self._sender, *some])})

    def any_missed(self) -> bool:
        """False if one connection has been listening ever since the last call."""
        before, self._checked = self._checked, self._listener
        return before is None or before is not self._checked

    async def listen(self) -> AsyncIterator[Notice]:
        """The other servers' notices, for ever. Any sent while the connection is down are lost."""
        loop, stop = asyncio.get_running_loop(), threading.Event()
        payloads: asyncio.Queue[str] = asyncio.Queue()

        def deliver(payload: str) -> None:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(payloads.put_nowait, payload)

        # A thread, because psycopg's async mode refuses the event loop that Windows uses.
        threading.Thread(
            target=self._hear, args=[deliver, stop], name="notices", daemon=True
        ).start()
        try:
            while True:
                for notice in (await payloads.get()).split()[1:]:
                    match_id, _, revision = notice.partition(":")
                    yield match_id, int(revision)
        finally:
            stop.set()

    def _hear(self, deliver: Callable[[str], None], stop: threading.Event) -> None:
        import psycopg

        # Only SQLAlchemy knows what its URL means: psycopg reads spaces and hosts another way.
        _, settings = self._engine.dialect.create_connect_args(self._engine.url)
        warned = False
        while not stop.is_set():
            try:
                with psycopg.connect(autocommit=True, **settings) as listener:
                    listener.execute(f"LISTEN {_CHANNEL}")
                    self._listener, warned = listener, False
                    while not stop.is_set():
                        for notice in listener.notifies(timeout=_PAUSE_SECONDS):
                            if not notice.payload.startswith(self._sender):
                                deliver(notice.payload)
            except psycopg.Error as error:
                if not warned:
                    log.warning("Moves on other servers will show late. %s", trouble(error))
                self._listener, warned = None, True
                stop.wait(_PAUSE_SECONDS)
