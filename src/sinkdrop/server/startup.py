"""Starting a server: taking a port, finding its addresses, opening a browser, and serving."""

import errno
import gc
import logging
import os
import re
import socket
import subprocess
import sys
import webbrowser
from contextlib import suppress
from ipaddress import IPv4Address
from typing import Any

import ifaddr
import uvicorn

from sinkdrop.engines import compiling
from sinkdrop.games import SinkdropError
from sinkdrop.games.text import quote
from sinkdrop.referee.referee import Referee
from sinkdrop.server.app import create_app
from sinkdrop.server.limits import LARGEST_MESSAGE
from sinkdrop.server.live import PING_SECONDS, Connection
from sinkdrop.server.site import Site
from sinkdrop.words import msg

KEEP_ALIVE_SECONDS = 620
"""A load balancer must hang up first, or it may use a closing connection. Google's waits 600."""

_BACKLOG = 2048
_ON_WINDOWS: dict[str, Any] = {"loop": "asyncio:SelectorEventLoop", "limit_concurrency": 450}
"""Its default loop stops listening if a client drops while being accepted (python/cpython#93821).

This one can watch only 512 sockets, so the server turns clients away before that.
"""
_SWITCH_SECONDS = 0.0005  # a commit needs the GIL for each row, and by default waits 5 ms for it
_TICKS_BETWEEN_FULL_COLLECTIONS = 6000  # ten minutes
_PORT_TAKEN = msg(
    "Port {port} is taken. If Sinkdrop is running already, open {url}, or in a new browser the "
    "link that it printed. Otherwise choose another with --port."
)
_CANNOT_LISTEN = msg("Cannot listen on {host}, port {port}: {cause}.")


def listen(host: str, port: int) -> socket.socket:
    """A listening socket. Browsers that come before the server is ready wait in its queue."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            # Any program may be on that port, so this address must not hold the owner's secret.
            refusal = _PORT_TAKEN.fill(port=str(port), url=url_of("127.0.0.1", port))
        else:
            cause = str(getattr(error, "strerror", None) or error)
            refusal = _CANNOT_LISTEN.fill(host=quote(host), port=str(port), cause=cause)
        raise SinkdropError(refusal) from error


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def owners_link(port: int, secret: str) -> str:
    """It names localhost, unless a browser would find another program there, on IPv6."""
    host = "localhost"
    try:
        socket.create_server(("::1", port), family=socket.AF_INET6).close()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            host = "127.0.0.1"
    return f"{url_of(host, port)}/owner?secret={secret}"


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
        **(_ON_WINDOWS if sys.platform == "win32" else {}),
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
        gc.enable()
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


_HOME_RANGES = ("192.168.", "10.", "172.")
"""From the likeliest to be the Wi-Fi, to the likeliest to be a container's bridge."""

_DEFAULT_ROUTES = {
    "linux": ("cat /proc/net/route", r"^(?P<via>\S+)\t0{8}\t(?:\w+\t){4}(?P<metric>\d+)\t0{8}\t"),
    "darwin": ("route -n get default", r"^ *interface: (?P<via>\S+)"),
    "win32": ("route print -4", r"^(?: +0\.0\.0\.0){2} +\S.* (?P<via>[\d.]+) +(?P<metric>\d+) *$"),
}
"""How each system prints its routes, and how a default one looks."""


def lan_addresses() -> list[str]:
    """This computer's addresses on nearby networks, the likeliest to be the house's first."""
    default = _default_route()
    ranked = [
        (default not in (adapter.name, ip), [not ip.startswith(s) for s in _HOME_RANGES], ip)
        for adapter in ifaddr.get_adapters()
        for ip in (each.ip for each in adapter.ips)
        if isinstance(ip, str) and _reaches_others(IPv4Address(ip))
    ]
    return [ip for *_, ip in sorted(ranked)]


def own_names() -> frozenset[str]:
    name = socket.gethostname().lower()
    return frozenset({name, f"{name.partition('.')[0]}.local"})


def _reaches_others(address: IPv4Address) -> bool:
    return not address.is_loopback and not address.is_link_local


def _default_route() -> str | None:
    """The name, or on Windows the address, of the interface that leads to the router."""
    try:
        command, pattern = _DEFAULT_ROUTES[sys.platform]
        printed = subprocess.run(
            command.split(), capture_output=True, text=True, errors="replace", timeout=5
        ).stdout
    except (KeyError, OSError, subprocess.TimeoutExpired):
        return None
    routes = [found.groupdict() for found in re.finditer(pattern, printed, re.MULTILINE)]
    return min(routes, key=lambda route: int(route.get("metric", 0)))["via"] if routes else None


def open_browser(url: str) -> bool:
    # With no display, Python would start a text browser, which cannot run the page.
    desktop = sys.platform in ("win32", "darwin")
    if not desktop and not {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & os.environ.keys():
        return False
    try:
        return webbrowser.open(url)
    except webbrowser.Error:
        return False
