"""What whoever runs a server can erase: a game, a room, a player, or whatever has gone unused.

Each function is one transaction, and can run while servers do.
"""

import logging
from collections import Counter
from collections.abc import Callable
from functools import partial

from sinkdrop.contract.errors import NotFound, Unavailable
from sinkdrop.contract.terms import SAME_DEVICE
from sinkdrop.games.text import tidy
from sinkdrop.ladder.stars import is_rated
from sinkdrop.matches import keys
from sinkdrop.matches.ledger import NO_SUCH_GAME, Transaction
from sinkdrop.matches.match import Now
from sinkdrop.matches.names import names_in
from sinkdrop.matches.services import Services
from sinkdrop.players.device import Device, players_on
from sinkdrop.players.erasing import erase_player, vacate
from sinkdrop.rooms.room import Room, erase_room, id_for_code, load_room
from sinkdrop.rooms.standings import standings
from sinkdrop.storage.tables import (
    AtMost,
    DeviceRow,
    KeyRow,
    MatchRow,
    PlayerRow,
    ResultRow,
    RoomRow,
    SeatRow,
)

log = logging.getLogger(__name__)

_HOUR, _DAY = 3600, 24 * 3600
_AT_ONCE = 500


async def erase_game(services: Services, match_id: str) -> None:
    def erase(tx: Transaction) -> None:
        if not (found := tx.rows([match_id])):
            raise NotFound(NO_SUCH_GAME)
        tx.erase([found[0].match])
        tx.tables.scrub()

    await services.ledger.transaction(erase)


async def erase_named_room(services: Services, id_or_code: str) -> None:
    await services.ledger.transaction(lambda tx: erase_room(tx, _id_for(tx, id_or_code)))


async def erase_by_key(services: Services, key: str) -> int:
    """A device with all its players, or one player. Gives how many games they had."""
    await services.time.catch_up()
    digest, now = keys.digest(key), services.time.now()

    def whole_device(tx: Transaction, players: list[PlayerRow]) -> int:
        games = sum(erase_player(tx, player.id, now) for player in players)
        tx.tables.delete(*tx.tables.find(DeviceRow, id=digest))
        return games

    def one_player(tx: Transaction) -> int:
        for found in tx.tables.find(KeyRow, digest=digest):
            return erase_player(tx, found.player_id, now)
        raise NotFound("Nothing is stored for that key. For a name, give a game or room with --in.")

    if await services.store.transaction(lambda tables: tables.find(DeviceRow, id=digest)):
        return await Device(services, key).transaction(whole_device)
    return await services.ledger.transaction(one_player)


async def erase_by_name(services: Services, id_or_code: str, name: str) -> int:
    """The player who has this name in a game or a room. Gives how many games they had."""

    def erase(tx: Transaction) -> int:
        where = _id_for(tx, id_or_code)
        if keys.is_id(where) and tx.tables.find(RoomRow, id=where):
            return _erase_in_room(tx, load_room(tx.tables, where), name, now)
        if not (found := tx.rows([where])):
            raise NotFound("There is no such game or room.")
        names = names_in(tx.opened(found[0]))
        if (typed := tidy(name)) not in (tidied := list(map(tidy, names))):
            raise NotFound(f"That game's players are {names[0]!r} and {names[1]!r}.")
        seat, room_id = found[0].seats[side := tidied.index(typed)], found[0].match.room_id
        if seat.player_id:
            return erase_player(tx, seat.player_id, now)
        if room_id:
            return _erase_in_room(tx, load_room(tx.tables, room_id), names[side], now)
        if not seat.nickname:
            raise NotFound("No player has that seat. Erase the game instead.")
        tx.reseat([seat._replace(nickname="", avatar=None)])  # the name was for this game alone
        tx.tables.scrub()
        return 1

    await services.time.catch_up()
    now = services.time.now()
    return await services.ledger.transaction(erase)


async def expire(services: Services, days: int) -> Counter[str]:
    """Erase what has gone unused for so long. Gives how many there were of each kind."""
    now, erased = services.time.now(), Counter[str]()
    idle = AtMost(now.wall - days * _DAY)
    for kind, erase_some in (("room", _idle_rooms), ("game", _idle_games)):
        while count := await services.ledger.transaction(partial(erase_some, idle=idle)):
            erased[kind] += count
    for device in await services.store.transaction(lambda t: t.find(DeviceRow, used=idle)):
        erase = partial(_idle_device, device_id=device.id, idle=idle, now=now)
        erased["player"] += await services.ledger.transaction(erase)
    return erased


async def keep_expiring(services: Services, days: int, count: Callable[[str, int], None]) -> None:
    while True:
        try:
            for kind, erased in (await expire(services, days)).items():
                count(kind, erased)
        except Unavailable as error:
            log.warning("Old games will be erased in an hour. %s", error)
        await services.clock.sleep(_HOUR)


def _id_for(tx: Transaction, id_or_code: str) -> str:
    return id_for_code(tx.tables, keys.read_invite(id_or_code)) or id_or_code


def _erase_in_room(tx: Transaction, room: Room, name: str, now: Now) -> int:
    rows = standings(room)
    places = [room.places[row["player"]] for row in rows if tidy(row["name"]) == tidy(name)]
    if len(places) != 1:
        names = ", ".join(repr(row["name"]) for row in rows) or "none"
        raise NotFound(f"Name one of that room's players: {names}.")
    [place] = places
    if place.player_id and room.place_of(place.player_id) == place.number:
        return erase_player(tx, place.player_id, now)
    ids = [row.id for row in tx.tables.find(MatchRow, room_id=room.id)]
    vacate(tx, seats := tx.tables.find(SeatRow, match_id=ids, place=place.number), places)
    return len(seats)


def _idle_rooms(tx: Transaction, idle: AtMost) -> int:
    rooms = tx.tables.find(RoomRow, 1, used=idle, updated=idle)
    for room in rooms:
        _keep_results(tx, tx.tables.find(MatchRow, room_id=room.id))
        erase_room(tx, room.id)
    return len(rooms)


def _idle_games(tx: Transaction, idle: AtMost) -> int:
    rows = tx.tables.find(MatchRow, _AT_ONCE, updated=idle, restored=idle)
    _keep_results(tx, rows)
    tx.erase(rows)
    return len(rows)


def _keep_results(tx: Transaction, rows: list[MatchRow]) -> None:
    """Stars and records outlive the games that earned them."""
    results = []
    for row, seats, _ in tx.rows(row.id for row in rows if is_rated(row)):
        for seat in seats:
            rival = seats[1 - seat.side].player_id if row.opponent == SAME_DEVICE else None
            if seat.player_id and not seat.left:
                game = row.origin, row.updated, row.game, row.opponent
                results.append(ResultRow(seat.player_id, *game, seat.side, row.winner, rival))
    tx.tables.put(*results)


def _idle_device(tx: Transaction, device_id: str, idle: AtMost, now: Now) -> int:
    """Its players go with it, unless any of them still has a game."""
    devices, players = (
        tx.tables.find(DeviceRow, id=device_id, used=idle),
        players_on(tx.tables, device_id),
    )
    if not devices or any(tx.tables.games_of(player.id) for player in players):
        return 0
    for player in players:
        erase_player(tx, player.id, now)
    tx.tables.delete(*devices)
    return len(players)
