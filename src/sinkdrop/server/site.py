"""Where the server stands: the names that it answers to, and its settings."""

from dataclasses import dataclass, field
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from sinkdrop.contract.errors import Forbidden
from sinkdrop.server.limits import Limits
from sinkdrop.words import msg

_HOME_NAMES = (".local", ".lan", ".internal", ".home.arpa")


@dataclass(frozen=True)
class Site:
    owner_secret: str | None = field(default=None, repr=False)
    """Whoever shows it may open this computer's own games. A hosted server has no owner."""
    public_url: str | None = None
    """The address that friends use, such as https://school.example/games."""
    names: frozenset[str] = frozenset()
    """Other host names that are this computer's own."""
    limits: Limits = field(default_factory=Limits)
    passcode: str | None = field(default=None, repr=False)
    keep_days: int | None = None
    """How long what nobody uses is kept; without it, for ever."""

    @property
    def sub_path(self) -> str:
        return urlsplit(self.public_url or "").path

    @property
    def _origin(self) -> str:
        return (self.public_url or "").removesuffix(self.sub_path)

    def check(self, connection: HTTPConnection) -> None:
        """Refuse a request that another site's page has made a browser send."""
        headers = connection.headers
        host, origin = headers.get("host", "").lower(), headers.get("origin", "").lower()
        if not self._answers_to(_name_in(host)):
            raise Forbidden(
                msg("This server does not go by that name. Its owner can set --public-url.")
            )
        foreign = origin and origin not in (f"http://{host}", f"https://{host}", self._origin)
        cross_site = headers.get("sec-fetch-site") == "cross-site"
        if foreign or (cross_site and connection.scope["path"].startswith("/api/")):
            raise Forbidden(msg("Another site may not use this server."))

    def url_for_friends(self, connection: HTTPConnection) -> str:
        return self.public_url or f"{connection.url.scheme}://{connection.headers['host']}"

    def _answers_to(self, name: str) -> bool:
        # A rebinding attack needs a name, so any address written in numbers is safe.
        known = ("localhost", urlsplit(self.public_url or "").hostname, *self.names)
        return name in known or _ip(name) is not None


def is_loopback(url: str) -> bool:
    """Whether only this computer can open the address."""
    name = urlsplit(url).hostname or ""
    address = _ip(name)
    return address.is_loopback if address else name == "localhost"


def caution_about(url: str) -> str:
    """Who cannot open the address, and how to reach them."""
    if is_loopback(url):
        return msg(
            "These links work only on this computer. "
            "For phones in the house, start the game with {flag}.",
            flag="--lan",
        )
    name = urlsplit(url).hostname or ""
    address = _ip(name)
    if (not address.is_global) if address else name.endswith(_HOME_NAMES) or "." not in name:
        return msg(
            "These links work only on this network, such as your Wi-Fi. "
            "A friend elsewhere needs a server with a public address: see {flag}.",
            flag="--public-url",
        )
    return ""


def address_of(connection: HTTPConnection) -> str:
    """Who a limit counts against. One IPv6 subscriber has a whole /64."""
    host = connection.client.host if connection.client else ""
    address = _ip(host) if ":" in host else None
    if not isinstance(address, IPv6Address):
        return host
    return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))


def query_of(connection: HTTPConnection) -> str:
    query: bytes = connection.scope["query_string"]
    return query.decode(errors="replace")


def _ip(name: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(name)
    except ValueError:
        return None


def _name_in(host: str) -> str:
    try:
        parts = urlsplit(f"//{host}")
    except ValueError:
        return ""
    return (parts.hostname or "") if parts.netloc == host and "@" not in host else ""
