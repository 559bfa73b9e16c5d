"""Everything that a host, a player or a big screen can do in a room."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from sinkdrop.contract.errors import Damaged, Forbidden, NotFound, Unauthorized
from sinkdrop.contract.menus import ListedRoom
from sinkdrop.contract.requests import Joining
from sinkdrop.contract.rooms import NewRoom, RoomData, RoomInvitation, RoomKey, RoomSwitches
from sinkdrop.contract.terms import Format
from sinkdrop.matches import keys
from sinkdrop.matches.ledger import Transaction
from sinkdrop.matches.match import Now
from sinkdrop.matches.names import read_avatar, read_nickname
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
from sinkdrop.rooms import games, rules, view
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
            room, host = rules.opened(asked, keys.digest(token), now), self._player(tx, now)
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
            joined = [place.room_id for place in tables.find(PlaceRow, player_id=me.id, left=False)]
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
            returning = rules.returning(room, code, room.place_with(self._digest))
            if returning is None:
                rules.check_open(room)
            return view.invitation(room, returning, moving=code != room.invite)

        return await self._services.store.transaction(preview)

    async def join(self, room_id: str, asked: Joining) -> RoomKey:
        token, code = keys.new_secret(), keys.read_invite(asked["invite"])
        name = read_nickname(asked.get("nickname"), "nickname")
        avatar, digest = read_avatar(asked.get("avatar"), "avatar"), keys.digest(token)

        def join(tx: Transaction, now: Now) -> PlayerRow | None:
            room, player = load_room(tx.tables, room_id), self._player(tx, now)
            if player and name and code == room.invite:
                player = _whoever_is_called(name, tx, room, player, now)
            seat = seat_for(player, name, avatar)._replace(tokens=digest)

            def change(room: Room) -> Room:
                return rules.looked_at(rules.joined(room, code, seat), digest, now)

            games.amended(tx, room_id, change, now)
            return player

        player = await self._transaction(join)
        identity = player.identity if player else None
        return {"id": room_id, "token": token, "invite": None, "player": identity}

    async def look(self, room_id: str, *, boards: bool = False) -> RoomData:
        """With `boards` it is for a big screen, which is no player even if its owner is."""
        shown = await self._services.reads.get(room_id, partial(self._view, room_id))
        if shown.room.format is Format.OPEN and not boards:
            asking = partial(rules.looked_at, digest=self._digest, now=self._services.time.now())
            if asking(shown.room) is not shown.room:
                shown = await self._view(room_id, asking)
        return shown.to(self._digest, boards=boards)

    async def results(self, room_id: str) -> str:
        return view.as_csv((await self._view(room_id)).room)

    async def leave(self, room_id: str) -> RoomData:
        def change(room: Room) -> Room:
            if (player := room.place_with(self._digest)) is None:
                raise Unauthorized(msg("That token does not open a place in this room."))
            return rules.left(room, player)

        return (await self._view(room_id, change)).to(self._digest)

    async def start_round(self, room_id: str) -> RoomData:
        return await self._as_host(room_id, rules.round_started)

    async def switch(self, room_id: str, asked: RoomSwitches) -> RoomData:
        return await self._as_host(room_id, partial(rules.switched, asked=asked))

    async def finish(self, room_id: str) -> RoomData:
        return await self._as_host(room_id, rules.finished)

    async def rename(self, room_id: str, player: int, nickname: str) -> RoomData:
        name = read_nickname(nickname, "nickname")
        return await self._as_host(room_id, partial(rules.renamed, player=player, nickname=name))

    async def remove(self, room_id: str, player: int) -> RoomData:
        return await self._as_host(room_id, partial(rules.left, player=player, removed=True))

    async def transfer(self, room_id: str, player: int) -> str:
        """A code that moves this player to whichever device joins with it."""
        code = keys.new_invite()
        await self._as_host(
            room_id, lambda room: room.with_place(rules.checked(room, player), transfer=code)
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
            tx.save(games.ruled(match, games.points_for(winner), now))

        await self._transaction(settle)
        return await self.look(room_id)

    async def correct(self, room_id: str, match_id: str, winner: int | None) -> RoomData:
        points = games.points_for(winner)

        def correct(tx: Transaction, now: Now) -> None:
            self._hosted(load_room(tx.tables, room_id))
            change = partial(rules.corrected, match_id=match_id, points=points, now=now)
            games.amended(tx, room_id, change, now)
            with suppress(NotFound, Damaged):
                tx.save(games.ruled_again(tx.match(match_id), points))

        await self._transaction(correct)
        return await self.look(room_id)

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

    async def _view(
        self, room_id: str, change: Callable[[Room], Room] = games.unchanged
    ) -> view.RoomView:
        room, matches = await self._transaction(
            lambda tx, now: games.amended(tx, room_id, change, now)
        )
        await note_use(self._services, RoomRow, room.id, room.used)
        return view.RoomView(room, matches)

    async def _transaction(self, work: Callable[[Transaction, Now], T]) -> T:
        now = self._services.time.now()
        return await self._services.ledger.transaction(lambda tx: work(tx, now))


def _whoever_is_called(
    name: str, tx: Transaction, room: Room, player: PlayerRow, now: Now
) -> PlayerRow:
    """Two children may join from one tablet in turn. The second is a player of their own."""
    if (number := room.place_of(player.id)) is None or (place := room.places[number]).left:
        return player
    known_as = (place.nickname, player.name, room.name_of(number))
    if place.named_by_host or name.casefold() in map(str.casefold, known_as):
        return player
    if not player.name:
        give_name(tx, player, place.nickname)
    for other in players_on(tx.tables, player.device_id):
        if other.name.casefold() == name.casefold():
            return other
    return add_player(tx, player.device_id, now, name)
