"""Taking a port, and serving on it."""

import errno
import gc
import logging
import socket
import sys
from contextlib import suppress

import uvicorn

from sinkdrop.engines import compiling
from sinkdrop.games import SinkdropError
from sinkdrop.games.text import quote
from sinkdrop.referee.referee import Referee
from sinkdrop.server import metrics
from sinkdrop.server.app import create_app
from sinkdrop.server.connection import PING_SECONDS, Connection
from sinkdrop.server.limits import LARGEST_MESSAGE
from sinkdrop.server.site import Site
from sinkdrop.words import msg

KEEP_ALIVE_SECONDS = 620
"""A load balancer must hang up first, or it may use a closing connection. Google's waits 600."""

_BACKLOG = 2048
_SWITCH_SECONDS = 0.0005  # a commit needs the GIL for each row, and by default waits 5 ms for it
_TICKS_BETWEEN_FULL_COLLECTIONS = 6000  # ten minutes


class CannotListen(SinkdropError):
    """The port or the address cannot be had."""


def listen(host: str, port: int) -> socket.socket:
    """A listening socket. Browsers that come before the server is ready wait in its queue."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CannotListen(
                msg(
                    "Port {port} is taken. If Sinkdrop is running already, open "
                    "{url}; otherwise choose another with --port.",
                    port=str(port),
                    url=url_of("127.0.0.1", port),
                )
            ) from error
        cause = getattr(error, "strerror", None) or error
        raise CannotListen(
            msg(
                "Cannot listen on {host}, port {port}: {cause}.",
                host=quote(host),
                port=str(port),
                cause=str(cause),
            )
        ) from error


def expose_metrics(referee: Referee, host: str, port: int) -> None:
    try:
        metrics.expose(referee, host, port)
    except OSError as error:
        raise CannotListen(f"Cannot serve metrics on port {port}: {error.strerror}.") from error


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def serve(listener: socket.socket, referee: Referee, site: Site) -> None:
    """Serve until interrupted, while any engine that is not cached yet compiles."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    config = uvicorn.Config(
        create_app(referee, site),
        ws=Connection,
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=PING_SECONDS,
        ws_max_size=LARGEST_MESSAGE,
        ws_per_message_deflate=False,  # it would cost every socket a compressor's memory
        log_config=None,
        access_log=False,
        server_header=False,
        backlog=_BACKLOG,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=3,
    )
    compiling.start()
    _allow_many_sockets()
    sys.setswitchinterval(_SWITCH_SECONDS)
    with suppress(KeyboardInterrupt):
        _SteadyServer(config).run([listener])


class _SteadyServer(uvicorn.Server):
    """Collects garbage little and often, since a collection stops every game at once.

    A move frees as much as it makes, so Python's own trigger would let young objects pile up.
    """

    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        gc.freeze()
        gc.set_threshold(10_000, 5, _TICKS_BETWEEN_FULL_COLLECTIONS)

    async def on_tick(self, counter: int) -> bool:
        gc.collect(1)
        return await super().on_tick(counter)


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
