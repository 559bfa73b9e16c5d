"""Erasing a room, or someone from it. If either is cut short, it can be done again."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from sinkdrop.contract.errors import Damaged, NotFound
from sinkdrop.matches import notes
from sinkdrop.matches.match import Match
from sinkdrop.matches.rooms import listing
from sinkdrop.matches.rooms.keeping import NOTE, amended, forget_code, stored
from sinkdrop.matches.rooms.room import Entrant, Room, loads
from sinkdrop.matches.services import Services

_NOBODY = Entrant((), None, "", left=True)
"""An erased player's results stand, under a generated name."""
_AT_ONCE = 500


async def erase_room(services: Services, room_id: str) -> None:
    with suppress(Damaged):
        room, _ = await amended(services, room_id, lambda room: room._replace(over=True))
        ids = list(map(room.match_id, range(len(room.bouts))))
        for start in range(0, len(ids), _AT_ONCE):
            while rows := await services.store.fetch(ids[start : start + _AT_ONCE]):
                for row in rows:
                    await services.ledger.erase(row.id, row.revision)
        for code in filter(None, (room.invite, *(each.transfer for each in room.entrants))):
            await forget_code(services, code)
    await notes.amend(services.store, room_id, NOTE, lambda _: None)


async def erase_from_rooms(
    services: Services, digest: str, room_ids: Iterable[str], *, borrowers: bool = False
) -> None:
    """With `borrowers`, also whoever else joined from the visitor's device."""
    for room_id in room_ids:
        with suppress(NotFound, Damaged):
            room = loads(await stored(services, room_id))
            for player in room.joined_with(digest):
                if borrowers or room.entrants[player].visitor == digest:
                    await erase_player(services, room, player)
    await notes.amend(services.store, digest, listing.NOTE, lambda _: None)


async def erase_player(services: Services, room: Room, player: int) -> int:
    """Gives how many games they had. The room finds them, whichever device they were played on."""
    seats = {
        room.match_id(at): bout.players.index(player)
        for at, bout in enumerate(room.bouts)
        if player in bout.players
    }
    for match_id, seat in seats.items():
        with suppress(NotFound, Damaged):
            await services.ledger.amend(match_id, partial(_seat_emptied, seat=seat))
    await amended(services, room.id, lambda room: room.with_entrant(player, **_NOBODY._asdict()))
    return len(seats)


def _seat_emptied(match: Match, seat: int) -> Match:
    return match.with_player(seat, tokens=(), visitor=None, nickname="", avatar=None)
