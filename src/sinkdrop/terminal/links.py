"""Server addresses and links, read as people type and paste them."""

import re
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from sinkdrop.games import InvalidOption
from sinkdrop.games.text import quote
from sinkdrop.matches import keys
from sinkdrop.words import msg

_LONGEST = 500
_EXAMPLE = "http://192.168.1.5:8420"
_WRAPPING = " \t\r\n<>\"'().,!"
_LINK = re.compile(r"([^#]+)#/?(join|watch)/([^/?&]+)/?(?:[?&].*)?", re.IGNORECASE)
_AT_HOME = re.compile(r"[^.]+|[\d.]+|.*\.local")


class Link(NamedTuple):
    server: str
    invite: str = ""
    watch: str = ""
    """The id of a game to watch."""


def is_nearby(host: str) -> bool:
    """Whether it is this computer, or one on the same network."""
    try:
        return ip_address(host).is_private
    except ValueError:
        return _AT_HOME.fullmatch(host) is not None


def read_server(text: str) -> str:
    """The address in one spelling. Without a scheme, a public name is taken to be https."""
    typed = text.strip(_WRAPPING).partition("#")[0]
    refusal = InvalidOption(
        msg(
            "{text} is not a server's address. One looks like {example}.",
            text=quote(text),
            example=_EXAMPLE,
        )
    )
    try:
        parts = urlsplit(typed if "://" in typed else f"//{typed}")
        host, port = parts.hostname, parts.port
    except ValueError:
        raise refusal from None
    readable = len(typed) <= _LONGEST and typed.isprintable() and " " not in typed
    if not host or not readable or parts.scheme not in ("", "http", "https") or parts.username:
        raise refusal
    scheme = parts.scheme or ("http" if port or _AT_HOME.fullmatch(host) else "https")
    return f"{scheme}://{parts.netloc.lower()}{parts.path.rstrip('/')}"


def read_link(text: str, server: str = "") -> Link:
    """With a `server`, the code alone will do."""
    if "#" not in unquote(text) and len(text) <= _LONGEST and (code := keys.read_invite(text)):
        if server:
            return Link(read_server(server), invite=code)
        raise InvalidOption(
            msg(
                "{code} is not a whole link. Give the link, or name its server with --server.",
                code=code,
            )
        )
    found = len(text) <= _LONGEST and _LINK.fullmatch(unquote(text.strip(_WRAPPING)))
    if found:
        kind, last = found[2].lower(), found[3].lower()
        if kind == "watch" and keys.is_id(last):
            return Link(read_server(found[1]), watch=last)
        if kind == "join" and (code := keys.read_invite(last)):
            return Link(read_server(found[1]), invite=code)
    raise InvalidOption(
        msg(
            "{text} is not a whole link to a game. One looks like {example}.",
            text=quote(text),
            example=_EXAMPLE + "/#/join/K7QM-2XPD",
        )
    )
