"""The one way that a room changes, and its matches with it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from sinkdrop.contract.errors import Damaged, NotFound
from sinkdrop.matches import keys, notes
from sinkdrop.matches.match import Match
from sinkdrop.matches.rooms import games, life
from sinkdrop.matches.rooms.room import Room, dumps, loads
from sinkdrop.matches.services import Services
from sinkdrop.words import msg

NOTE = "room"
CODE_NOTE = "room-code"
"""Kept under a code, and holds the id of the room that it opens."""


async def stored(services: Services, room_id: str) -> str:
    text = await services.store.note(room_id, NOTE) if keys.is_id(room_id) else None
    if text is None:
        raise NotFound(msg("There is no such room. It may have been deleted."))
    return text


async def forget_code(services: Services, code: str) -> None:
    await notes.amend(services.store, code, CODE_NOTE, lambda _: None)


async def amended(
    services: Services, room_id: str, change: Callable[[Room], Room]
) -> tuple[Room, dict[str, Match]]:
    """The room after a pure change, and those of its running matches that can be read."""
    while True:
        text = await stored(services, room_id)
        before, now = loads(text), services.time.now()
        matches = await _matches(services, before)
        room = life.with_results(before, _results(before, matches), now)
        room = life.moved_on(change(room), now)
        if room != before:
            room = room._replace(updated=now.wall)
            if not await services.store.keep_note(room_id, NOTE, text, dumps(room)):
                continue
        matches = await _followed(services, room, matches)
        if not _results(room, matches):
            return room, matches
        change = unchanged  # following ended a game, whose result is still to be copied


def unchanged(room: Room) -> Room:
    return room


def _results(room: Room, matches: dict[str, Match]) -> dict[int, tuple[float, float]]:
    found = {
        at: games.points_from(matches[key]) for key, at in room.running.items() if key in matches
    }
    return {at: points for at, points in found.items() if points}


async def _matches(services: Services, room: Room) -> dict[str, Match]:
    matches = {}
    for row in await services.store.fetch(list(room.running)) if room.unfinished else ():
        with suppress(Damaged):
            matches[row.id] = services.ledger.opened(row)
    return matches


async def _followed(services: Services, room: Room, known: dict[str, Match]) -> dict[str, Match]:
    ledger, now, running = services.ledger, services.time.now, room.running
    matches = {key: known[key] for key in running if key in known}

    async def follow(match_id: str, at: int) -> None:
        if match_id not in known:
            await ledger.add(games.match_for(room, at, now()))
        with suppress(Damaged):
            matches[match_id] = await ledger.amend(
                match_id, lambda match: games.following(match, room, at, now())
            )

    behind = [
        follow(key, at)
        for key, at in running.items()
        if key not in known or games.following(known[key], room, at, now()) is not known[key]
    ]
    await asyncio.gather(*behind)
    return matches
