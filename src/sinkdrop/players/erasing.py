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
    Tables,
)

_OWNED: tuple[type[KeyRow | ProgressRow | ResultRow], ...] = (KeyRow, ProgressRow, ResultRow)
"""What belongs to one player alone."""


def erase_player(tx: Transaction, player_id: str, now: Now) -> int:
    """Gives how many games they had."""
    tables = tx.tables
    games = len(tables.find(SeatRow, player_id=player_id, left=False))
    for game in tables.games_of(player_id, pending=True):
        if game.opponent == FRIEND:
            with suppress(Damaged):
                tx.save(starting.abandoned(tx.match(game.id), game.side, now))
    vacate(
        tx, tables.find(SeatRow, player_id=player_id), tables.find(PlaceRow, player_id=player_id)
    )
    _delete_player(tables, player_id, heir_id=None)
    return games


def vacate(tx: Transaction, seats: list[SeatRow], places: list[PlaceRow]) -> None:
    """Leave nothing of whoever had these seats and places. A game that nobody keeps is erased."""
    tables, theirs = tx.tables, {seat.match_id: seat for seat in seats}
    games = tables.find(MatchRow, id=list(theirs))
    _clear_copied_names(tx, [(game, theirs[game.id]) for game in games])
    others = set(tables.find(SeatRow, match_id=list(theirs))) - set(seats)
    wanted = {seat.match_id for seat in others if not seat.left and (seat.player_id or seat.tokens)}
    kept = {game.id for game in games if (game.room_id or game.id in wanted) and _is_sound(game)}
    tx.erase([game for game in games if game.id not in kept])
    tx.reseat([SeatRow(s.match_id, s.side, place=s.place) for s in seats if s.match_id in kept])
    for p in places:
        tables.put(PlaceRow(p.room_id, p.number, paired=p.paired, left=True, removed=p.removed))
    tables.scrub()


def hand_over(tx: Transaction, old: PlayerRow, new: PlayerRow) -> None:
    """Give one player all that another has, who turns out to be the same person."""
    tables = tx.tables
    seats, places = tables.find(SeatRow, player_id=old.id), tables.find(PlaceRow, player_id=old.id)
    tx.reseat([s._replace(player_id=new.id, nickname="", avatar=None) for s in seats])
    for place in places:
        nickname = "" if place.nickname == new.name else place.nickname
        tables.put(place._replace(player_id=new.id, nickname=nickname))
    _delete_player(tables, old.id, heir_id=new.id)


def _delete_player(tables: Tables, player_id: str, heir_id: str | None) -> None:
    """For one who has no seat or place left. All else of theirs goes to the heir, or is deleted."""
    hosted, met = (
        tables.find(RoomRow, host_id=player_id),
        tables.find(ResultRow, rival_id=player_id),
    )
    tables.put(*(room._replace(host_id=heir_id) for room in hosted))
    tables.put(*(result._replace(rival_id=heir_id) for result in met))
    owned = [row for kind in _OWNED for row in tables.find(kind, player_id=player_id)]
    tables.delete(*owned, *tables.find(PlayerRow, id=player_id))
    if heir_id:
        tables.put(*(row._replace(player_id=heir_id) for row in owned))


def _clear_copied_names(tx: Transaction, seats: list[tuple[MatchRow, SeatRow]]) -> None:
    """There are two places where the name of whoever had these seats may be written out."""
    tables = tx.tables
    # A friend's backup may have brought a copy of one of the games here.
    sides = {game.origin: seat.side for game, seat in seats}
    copies = {game.id: sides[game.origin] for game in tables.find(MatchRow, origin=list(sides))}
    alike = (s for s in tables.find(SeatRow, match_id=list(copies)) if s.side == copies[s.match_id])
    tx.reseat([seat._replace(nickname="", avatar=None) for seat in alike if not seat.player_id])
    # A place in a room keeps its name when the host moves it to another device.
    for room_id, number in {(game.room_id, seat.place) for game, seat in seats if game.room_id}:
        moved = tables.find(PlaceRow, room_id=room_id, number=number)
        tables.put(*(place._replace(nickname="", alias="", avatar=None) for place in moved))


def _is_sound(row: MatchRow) -> bool:
    """A damaged game from database 0003 may hold a name anywhere, so it cannot be kept."""
    try:
        return isinstance(json.loads(row.details), dict)
    except ValueError:
        return False
