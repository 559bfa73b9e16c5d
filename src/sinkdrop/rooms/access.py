"""Everything that a host, a player or a big screen can do in a room."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from sinkdrop.contract.errors import Damaged, Forbidden, NotFound, Unauthorized
from sinkdrop.contract.menus import ListedRoom
from sinkdrop.contract.requests import Joining
from sinkdrop.contract.rooms import (
    NewRoom,
    RoomData,
    RoomInvitation,
    RoomKey,
    RoomSwitches,
    Spreadsheet,
)
from sinkdrop.contract.terms import Format
from sinkdrop.matches import keys
from sinkdrop.matches.ledger import Transaction
from sinkdrop.matches.match import Now, Person, RuledBy
from sinkdrop.matches.names import read_avatar, read_nickname
from sinkdrop.matches.rulings import points_for, ruled
from sinkdrop.matches.services import Services
from sinkdrop.players.device import (
    add_player,
    find_player,
    give_name,
    note_use,
    player_for,
    players_on,
    seat_for,
)
from sinkdrop.rooms import downloads, games, places, rounds, view
from sinkdrop.rooms.room import Room, erase_room, id_for_code, load_room, save_room
from sinkdrop.storage.tables import PlaceRow, PlayerRow, RoomRow, T, Tables
from sinkdrop.words import msg

_DAY = 24 * 3600
_DAYS_LISTED = 15
"""A club may meet once a week, and miss one."""


class RoomAccess:
    """One caller's way into rooms. The secret is a room's token or a player's key, or None."""

    def __init__(self, services: Services, secret: str | None = None) -> None:
        self._services, self._secret = services, secret
        self._digest = None if secret is None else keys.digest(secret)

    async def create(self, asked: NewRoom) -> RoomKey:
        token = keys.new_secret()

        def create(tx: Transaction, now: Now) -> Room:
            room, host = rounds.created(asked, keys.digest(token), now), self._player(tx, now)
            save_room(tx.tables, room._replace(host_id=host.id if host else None))
            return room

        room = await self._transaction(create)
        return {"id": room.id, "token": token, "invite": room.invite, "player": None}

    async def listed(self) -> list[ListedRoom]:
        """The rooms that Home leads back to. The one that changed last comes first."""
        now = self._services.clock.now()

        def wanted(tables: Tables) -> list[Room]:
            if not (me := find_player(tables, self._secret or "")):
                return []
            joined = [row.room_id for row in tables.find(PlaceRow, player_id=me.id, left=False)]
            rooms = []
            for row in {*tables.find(RoomRow, id=joined), *tables.find(RoomRow, host_id=me.id)}:
                with suppress(Damaged):
                    if now - row.updated < _DAYS_LISTED * _DAY:
                        rooms.append(load_room(tables, row.id))
            # A finished room is wanted only by its host, for the results.
            return [
                r for r in rooms if not r.over or (r.host_id == me.id and now - r.updated < _DAY)
            ]

        rooms = sorted(await self._services.store.transaction(wanted), key=lambda r: -r.updated)
        return [view.listed(room, self._digest) for room in rooms]

    async def preview(self, invite: str) -> RoomInvitation | None:
        """What a code is to, or None if to no room. This takes no place."""
        code = keys.read_invite(invite)

        def preview(tables: Tables) -> RoomInvitation | None:
            if not (room_id := id_for_code(tables, code)):
                return None
            room = load_room(tables, room_id)
            moving = places.moved_by(room, code)
            place = room.place_with(self._digest) if moving is None else moving
            invited = moving is not None or room.is_host(self._digest)
            places.check_open(room, place, invited=invited)
            known = place is not None and room.places[place].counts
            return view.invitation(room, place if known else None, moving=moving is not None)

        return await self._services.store.transaction(preview)

    async def join(self, room_id: str, asked: Joining) -> RoomKey:
        token, code = keys.new_secret(), keys.read_invite(asked["invite"])
        name = read_nickname(asked.get("nickname"), "nickname")
        avatar, digest = read_avatar(asked.get("avatar"), "avatar"), keys.digest(token)

        def join(tx: Transaction, now: Now) -> PlayerRow | None:
            room = load_room(tx.tables, room_id)
            moving, own = places.moved_by(room, code), room.place_with(self._digest)
            player = None
            if moving is not None:
                player = _whoever_takes_over(moving, tx, room, self._player(tx, now), now)
            elif own is None or room.places[own].player_id or not _is_called(name, room, own):
                player = _whoever_is_called(name, tx, room, self._player(tx, now), now)
                own = room.place_of(player.id) if player else None
            seat = seat_for(player, name, avatar)._replace(tokens=digest)

            def change(room: Room) -> Room:
                if moving is None:
                    room = places.joined(room, seat, own, invited=room.is_host(self._digest))
                else:
                    room = places.moved(room, seat, moving)
                return places.looked_at(room, digest, now)

            games.amended(tx, room_id, change, now)
            return player

        player = await self._transaction(join)
        identity = player.identity if player else None
        return {"id": room_id, "token": token, "invite": None, "player": identity}

    async def look(self, room_id: str, *, boards: bool = False) -> RoomData:
        """With `boards` it is for a big screen, which is no player even if its owner is."""
        shown = await self._services.reads.get(room_id, partial(self._view, room_id))
        if shown.room.format is Format.OPEN and not boards:
            asking = partial(places.looked_at, digest=self._digest, now=self._services.time.now())
            if asking(shown.room) is not shown.room:
                shown = await self._view(room_id, asking)
        return shown.to(self._digest, boards=boards)

    async def results(self, room_id: str) -> str:
        return downloads.as_csv((await self._view(room_id)).room)

    async def spreadsheet(self, room_id: str) -> Spreadsheet:
        return downloads.as_spreadsheet((await self._view(room_id)).room)

    async def leave(self, room_id: str) -> RoomData:
        return await self._as_player(room_id, places.left)

    async def take_a_break(self, room_id: str, on_break: bool) -> RoomData:
        return await self._as_player(room_id, partial(places.with_break, on_break=on_break))

    async def give_a_break(self, room_id: str, place: int, on_break: bool) -> RoomData:
        change = partial(places.with_break, place=place, on_break=on_break)
        return await self._as_host(room_id, change)

    async def start_round(self, room_id: str) -> RoomData:
        now = self._services.time.now()
        return await self._as_host(room_id, partial(rounds.round_started, now=now))

    async def switch(self, room_id: str, asked: RoomSwitches) -> RoomData:
        return await self._as_host(room_id, partial(rounds.switched, asked=asked))

    async def finish(self, room_id: str) -> RoomData:
        return await self._as_host(room_id, rounds.finished)

    async def rename(self, room_id: str, place: int, nickname: str) -> RoomData:
        name = read_nickname(nickname, "nickname")
        return await self._as_host(room_id, partial(places.renamed, place=place, name=name))

    async def remove(self, room_id: str, place: int) -> RoomData:
        return await self._as_host(room_id, partial(places.left, place=place, removed=True))

    async def transfer(self, room_id: str, place: int) -> str:
        """A code that moves this place to whichever device joins with it."""
        code = keys.new_invite()
        await self._as_host(
            room_id, lambda room: room.with_place(places.checked(room, place), transfer=code)
        )
        return code

    async def settle(self, room_id: str, match_id: str, winner: int | None) -> RoomData:
        """A game that has ended by itself meanwhile keeps its result."""

        def settle(tx: Transaction, now: Now) -> None:
            room = self._hosted(load_room(tx.tables, room_id))
            if match_id not in room.running:
                raise NotFound(msg("That game is not being played in this room."))
            try:
                match = tx.match(match_id)
            except (Damaged, NotFound):
                match = games.match_for(room, room.running[match_id], now)
            if not match.game.outcome:
                tx.save(ruled(match, points_for(winner), RuledBy.HOST, now))

        await self._transaction(settle)
        return await self.look(room_id)

    async def correct(self, room_id: str, match_id: str, winner: int | None) -> RoomData:
        now = self._services.time.now()
        change = partial(rounds.corrected, match_id=match_id, points=points_for(winner), now=now)
        return await self._as_host(room_id, change)

    async def delete(self, room_id: str) -> None:
        def delete(tx: Transaction, now: Now) -> None:
            self._hosted(load_room(tx.tables, room_id))
            erase_room(tx, room_id)

        await self._transaction(delete)

    def _player(self, tx: Transaction, now: Now) -> PlayerRow | None:
        return None if self._secret is None else player_for(tx, self._secret, now)

    def _hosted(self, room: Room) -> Room:
        if not room.is_host(self._digest):
            refusal = Unauthorized if room.place_with(self._digest) is None else Forbidden
            raise refusal(msg("Only the room's host can do that."))
        return room

    async def _as_host(self, room_id: str, change: Callable[[Room], Room]) -> RoomData:
        return (await self._view(room_id, lambda room: change(self._hosted(room)))).to(self._digest)

    async def _as_player(self, room_id: str, change: Callable[[Room, int], Room]) -> RoomData:
        def in_own_place(room: Room) -> Room:
            if (place := room.place_with(self._digest)) is None:
                raise Unauthorized(msg("That token does not open a place in this room."))
            return change(room, place)

        return (await self._view(room_id, in_own_place)).to(self._digest)

    async def _view(
        self, room_id: str, change: Callable[[Room], Room] = games.unchanged
    ) -> view.RoomView:
        room, matches = await self._transaction(
            lambda tx, now: games.amended(tx, room_id, change, now)
        )
        await note_use(self._services, RoomRow, room.id, room.used)
        return view.RoomView(room, matches, self._services.time.now())

    async def _transaction(self, work: Callable[[Transaction, Now], T]) -> T:
        now = self._services.time.now()
        return await self._services.ledger.transaction(lambda tx: work(tx, now))


def _whoever_is_called(
    name: str, tx: Transaction, room: Room, player: PlayerRow | None, now: Now
) -> PlayerRow | None:
    """Two children may join from one tablet in turn. The second is a player of their own."""
    if not (player and name):
        return player
    for each in (player, *players_on(tx.tables, player.device_id)):
        if (place := room.place_of(each.id)) is not None and _is_called(name, room, place):
            return each
    if (own := room.place_of(player.id)) is None or not room.places[own].counts:
        return player
    return _another_player(name, tx, room, player, now)


def _whoever_takes_over(
    place: int, tx: Transaction, room: Room, player: PlayerRow | None, now: Now
) -> PlayerRow | None:
    """A place may be moved to a tablet whose player is in the room already."""
    if not player or (own := room.place_of(player.id)) == place or own not in room.present:
        return player
    return _another_player(room.name_of(place), tx, room, player, now)


def _another_player(
    name: str, tx: Transaction, room: Room, first: PlayerRow, now: Now
) -> PlayerRow:
    """One of the same device with this name and no place, who is added if need be."""
    if not first.name and (own := room.place_of(first.id)) is not None:
        give_name(tx, first, room.places[own].nickname)
    for other in players_on(tx.tables, first.device_id):
        if other.name.casefold() == name.casefold() and room.place_of(other.id) not in room.present:
            return other
    return add_player(tx, first.device_id, now, name)


def _is_called(name: str, room: Room, place: int) -> bool:
    """By any name that they have had here. To give no name is to claim no other."""
    row = room.places[place]
    own_name = room.people.get(row.player_id, Person()).name
    names = ("", row.nickname, row.alias, own_name, room.name_of(place))
    return name.casefold() in map(str.casefold, names)
