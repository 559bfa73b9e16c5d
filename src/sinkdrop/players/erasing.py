"""Taking a player out of everything, in one transaction.

Whoever else keeps a game with them keeps it without the name, and a room keeps their results under
an animal's name. All else of theirs is deleted.
"""

import json
from contextlib import suppress

from sinkdrop.contract.errors import Damaged
from sinkdrop.contract.terms import FRIEND
from sinkdrop.matches import starting
from sinkdrop.matches.ledger import Transaction
from sinkdrop.matches.match import Now
from sinkdrop.storage.tables import (
    KeyRow,
    MatchRow,
    PlaceRow,
    PlayerRow,
    ProgressRow,
    ResultRow,
    RoomRow,
    SeatRow,
)

_OWNED: tuple[type[KeyRow | ProgressRow | ResultRow], ...] = (KeyRow, ProgressRow, ResultRow)
"""What belongs to one player alone."""


def erase_player(tx: Transaction, player_id: str, now: Now) -> int:
    """Gives how many games they had."""
    tables = tx.tables
    for game in tables.games_of(player_id, pending=True):
        with suppress(Damaged):
            if game.opponent == FRIEND:
                tx.save(starting.abandoned(tx.match(game.id), game.side, now))
    seats = tables.find(SeatRow, player_id=player_id)
    vacate(tx, seats, tables.find(PlaceRow, player_id=player_id))
    tables.put(*(room._replace(host_id=None) for room in tables.find(RoomRow, host_id=player_id)))
    tables.put(
        *(each._replace(rival_id=None) for each in tables.find(ResultRow, rival_id=player_id))
    )
    for kind in _OWNED:
        tables.delete(*tables.find(kind, player_id=player_id))
    tables.delete(*tables.find(PlayerRow, id=player_id))
    return sum(not seat.left for seat in seats)


def vacate(tx: Transaction, seats: list[SeatRow], places: list[PlaceRow]) -> None:
    """Leave nothing of whoever had these seats and places. A game that nobody keeps is erased."""
    tables, theirs = tx.tables, {seat.match_id: seat for seat in seats}
    rows = tables.find(MatchRow, id=list(theirs))
    others = set(tables.find(SeatRow, match_id=list(theirs))) - set(seats)
    kept = {seat.match_id for seat in others if not seat.left and (seat.player_id or seat.tokens)}
    gone = {row.id: row for row in rows if not ((row.room_id or row.id in kept) and _is_sound(row))}
    # A friend's backup may have brought a copy of a game here, with this name written into it.
    sides = {row.origin: theirs[row.id].side for row in rows}
    copies = {r.id: sides[r.origin] for r in tables.find(MatchRow, origin=list(sides))}
    for seat in tables.find(SeatRow, match_id=list(copies.keys() - theirs.keys())):
        if seat.side == copies[seat.match_id] and not seat.player_id:
            tx.reseat([seat._replace(nickname="", avatar=None)])
    tx.erase(list(gone.values()))
    tx.reseat([SeatRow(s.match_id, s.side, place=s.place) for s in seats if s.match_id not in gone])
    # A place that has moved to another device still has the name that it was given on this one.
    for room_id, number in {(r.room_id, theirs[r.id].place) for r in rows if r.room_id}:
        moved = tables.find(PlaceRow, room_id=room_id, number=number)
        tables.put(*(place._replace(nickname="", avatar=None) for place in moved))
    tables.put(*(PlaceRow(p.room_id, p.number, paired=p.paired, left=True) for p in places))


def hand_over(tx: Transaction, old: PlayerRow, new: PlayerRow) -> None:
    """Give one player all that another has, who turns out to be the same person."""
    tables = tx.tables
    seats, places = tables.find(SeatRow, player_id=old.id), tables.find(PlaceRow, player_id=old.id)
    tx.reseat([s._replace(player_id=new.id, nickname="", avatar=None) for s in seats])
    for place in places:
        nickname = "" if place.nickname == new.name else place.nickname
        tables.put(place._replace(player_id=new.id, nickname=nickname))
    tables.put(*(room._replace(host_id=new.id) for room in tables.find(RoomRow, host_id=old.id)))
    tables.put(
        *(each._replace(rival_id=new.id) for each in tables.find(ResultRow, rival_id=old.id))
    )
    for kind in _OWNED:
        rows = tables.find(kind, player_id=old.id)
        tables.delete(*rows)
        tables.put(*(row._replace(player_id=new.id) for row in rows))
    tables.delete(old)


def _is_sound(row: MatchRow) -> bool:
    """A damaged game from database 0003 may hold a name anywhere, so it cannot be kept."""
    try:
        return isinstance(json.loads(row.details), dict)
    except ValueError:
        return False
