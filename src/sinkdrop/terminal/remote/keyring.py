"""The secrets that this user holds on each server: a visitor key, and the seats they joined."""

from typing import NamedTuple

from sinkdrop.terminal import files
from sinkdrop.terminal.table import Json

FILE = "servers.json"


class Ticket(NamedTuple):
    id: str
    token: str


def servers() -> list[str]:
    return list(_read())


def visitor_key(server: str) -> str | None:
    key: str | None = _read().get(server, {}).get("key")
    return key


def keep_visitor_key(server: str, key: str) -> None:
    files.write(FILE, {server: {"key": key, "invites": {}}} | _read())


def ticket(server: str, invite: str) -> Ticket | None:
    kept = _read().get(server, {}).get("invites", {}).get(invite)
    return Ticket(*kept) if kept else None


def keep_ticket(server: str, invite: str, taken: Ticket) -> None:
    ring = _read()
    ring[server]["invites"][invite] = list(taken)
    files.write(FILE, ring)


def _read() -> Json:
    ring = files.read(FILE)
    if not all(map(_is_sound, ring.values())):
        raise files.damaged(FILE)
    return ring


def _is_sound(kept: object) -> bool:
    match kept:
        case {"key": str(), "invites": dict(invites)}:
            return all(isinstance(each, list) and len(each) == 2 for each in invites.values())
    return False
