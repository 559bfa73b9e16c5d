"""The rooms that a visitor hosts or has joined, so that Home can lead back to them.

A note of the visitor's holds each room's id, and until when it is worth looking at.
"""

import json
from collections.abc import Callable

from sinkdrop.contract.errors import Damaged, NotFound
from sinkdrop.contract.menus import ListedRoom
from sinkdrop.matches import notes
from sinkdrop.matches.rooms.keeping import stored
from sinkdrop.matches.rooms.room import Room, loads
from sinkdrop.matches.rooms.showing import title_of
from sinkdrop.matches.services import Services

FORMAT = 1
NOTE = "rooms"
_DAY = 24 * 3600
_DAYS_LISTED = 15
"""A club may meet once a week, and miss one."""

_Known = dict[str, float]


async def known_rooms(services: Services, digest: str) -> _Known:
    return _read(await services.store.note(digest, NOTE))


async def remember(services: Services, digest: str | None, room_id: str) -> None:
    until = services.time.now().wall + _DAYS_LISTED * _DAY
    if digest:
        await _amend(services, digest, lambda rooms: rooms | {room_id: until})


async def listed_rooms(services: Services, digest: str) -> list[ListedRoom]:
    """The one that changed last comes first."""
    now, before = services.time.now().wall, await known_rooms(services, digest)
    rooms, news = [], {}
    for room_id in (key for key, until in before.items() if until > now):
        try:
            room = loads(await stored(services, room_id))
        except (NotFound, Damaged):
            news[room_id] = 0.0
        else:
            news[room_id] = _wanted_until(room, digest)
            if news[room_id] > now:
                rooms.append(room)
    if before | news != before:
        await _amend(services, digest, lambda latest: latest | news)
    rooms.sort(key=lambda room: -room.updated)
    return [_shown(room, digest) for room in rooms]


def _wanted_until(room: Room, digest: str) -> float:
    """A finished room is wanted only by its host, for the results."""
    hosts = digest in room.host
    if room.over:
        return room.updated + _DAY if hosts else 0
    plays = not set(room.present).isdisjoint(room.joined_with(digest))
    return room.updated + _DAYS_LISTED * _DAY if hosts or plays else 0


def _shown(room: Room, digest: str) -> ListedRoom:
    return {
        "id": room.id,
        "game": room.asked["game"],
        "title": title_of(room),
        "is_host": digest in room.host,
        "over": room.over,
    }


def _read(text: str | None) -> _Known:
    return json.loads(text)["rooms"] if text else {}


async def _amend(services: Services, digest: str, change: Callable[[_Known], _Known]) -> None:
    def rewrite(text: str | None) -> str:
        return json.dumps({"format": FORMAT, "rooms": change(_read(text))})

    await notes.amend(services.store, digest, NOTE, rewrite)
