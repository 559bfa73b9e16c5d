"""The secrets that this user holds on each server.

A `player` is the id of one of this computer's players, each of whom has a file. The first player,
like someone with no name, has no id here."""

from typing import NamedTuple, NotRequired, TypedDict, TypeGuard

from sinkdrop.terminal import files

FILE = "servers.json"


class Ticket(NamedTuple):
    id: str
    token: str


class _Secrets(TypedDict):
    key: str
    invites: dict[str, list[str]]
    """Tickets from 1.0, whose servers forgot an invite once it was used."""
    room: NotRequired[list[str]]
    """The ticket to the room that was joined last."""


def servers(player: str = "") -> list[str]:
    return list(_read(player))


def visitor_key(server: str, player: str = "") -> str | None:
    kept = _read(player).get(server)
    return kept["key"] if kept else None


def keep_visitor_key(server: str, key: str, player: str = "") -> None:
    files.write(_file(player), {server: _Secrets(key=key, invites={})} | _read(player))


def ticket(server: str, invite: str, player: str = "") -> Ticket | None:
    kept = _read(player).get(server)
    return Ticket(*kept["invites"][invite]) if kept and invite in kept["invites"] else None


def room(server: str, player: str = "") -> Ticket | None:
    kept = _read(player).get(server)
    return Ticket(*kept["room"]) if kept and "room" in kept else None


def keep_room(server: str, taken: Ticket | None, player: str = "") -> None:
    ring = _read(player)
    ring[server].pop("room", None)
    if taken:
        ring[server]["room"] = list(taken)
    files.write(_file(player), ring)


def forget(player: str) -> None:
    if servers(player):
        files.write(_file(player), {})


def _file(player: str) -> str:
    return f"servers-{player}.json" if player else FILE


def _read(player: str) -> dict[str, _Secrets]:
    stored = files.read(_file(player))
    ring = {server: kept for server, kept in stored.items() if _is_sound(kept)}
    if len(ring) < len(stored):
        raise files.damaged(_file(player))
    return ring


def _is_sound(kept: object) -> TypeGuard[_Secrets]:
    match kept:
        case {"key": str(), "invites": dict(invites), **rest}:
            tickets = [*invites.values(), *([rest["room"]] if "room" in rest else [])]
            return all(isinstance(each, list) and len(each) == 2 for each in tickets)
    return False
