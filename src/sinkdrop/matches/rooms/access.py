"""Everything that a host, a player or a big screen can do in a room."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from sinkdrop.contract.errors import Damaged, Forbidden, NotFound, Unauthorized
from sinkdrop.contract.requests import Joining
from sinkdrop.contract.rooms import NewRoom, RoomData, RoomInvitation, RoomKey, RoomSwitches
from sinkdrop.contract.terms import Format
from sinkdrop.matches import keys
from sinkdrop.matches.names import read_avatar, read_nickname
from sinkdrop.matches.rooms import games, life, listing, showing
from sinkdrop.matches.rooms.erasing import erase_room
from sinkdrop.matches.rooms.keeping import CODE_NOTE, NOTE, amended, forget_code, stored, unchanged
from sinkdrop.matches.rooms.room import Entrant, Room, dumps, loads
from sinkdrop.matches.services import Services
from sinkdrop.words import msg


class Rooms:
    """One caller's way into rooms. The secret is a room's token or a visitor key, or None."""

    def __init__(self, services: Services, secret: str | None = None) -> None:
        self._services = services
        self._digest = None if secret is None else keys.digest(secret)

    async def create(self, asked: NewRoom) -> RoomKey:
        store, token = self._services.store, keys.new_secret()
        host = tuple(filter(None, (keys.digest(token), self._digest)))
        room = life.opened(asked, host, self._services.time.now())
        await store.keep_note(room.id, NOTE, None, dumps(room))
        await store.keep_note(room.invite, CODE_NOTE, None, room.id)
        await listing.remember(self._services, self._digest, room.id)
        return {"id": room.id, "token": token, "invite": room.invite}

    async def preview(self, invite: str) -> RoomInvitation | None:
        """What a code is to, or None if to no room. This takes no place."""
        code = keys.read_invite(invite)
        if not (room_id := code and await self._services.store.note(code, CODE_NOTE)):
            return None
        room = loads(await stored(self._services, room_id))
        returning = life.returning(room, code, self._digest, "")
        if returning is None:
            life.check_open(room)
        return showing.invitation(room, returning, moving=code != room.invite)

    async def join(self, room_id: str, asked: Joining) -> RoomKey:
        token, code = keys.new_secret(), keys.read_invite(asked["invite"])
        name = read_nickname(asked.get("nickname"), "nickname")
        avatar = read_avatar(asked.get("avatar"), "avatar")
        entrant = Entrant((keys.digest(token),), self._digest, name, avatar)

        def change(room: Room) -> Room:
            return self._looked_at(life.joined(room, code, entrant), entrant.tokens[0])

        room, _ = await amended(self._services, room_id, change)
        await listing.remember(self._services, self._digest, room_id)
        if code and code != room.invite:
            await forget_code(self._services, code)
        return {"id": room_id, "token": token, "invite": None}

    async def look(self, room_id: str, *, boards: bool = False) -> RoomData:
        """With `boards` it is for a big screen, which is no player even if its owner is."""
        shown = await self._services.reads.get(room_id, partial(self._alike_for_all, room_id))
        change = unchanged if boards else partial(self._looked_at, digest=self._digest)
        shown = shown or await self._showing(room_id, change)
        return shown.to(self._digest, boards=boards)

    async def results(self, room_id: str) -> str:
        room, _ = await amended(self._services, room_id, unchanged)
        return showing.as_csv(room)

    async def leave(self, room_id: str) -> RoomData:
        def change(room: Room) -> Room:
            if (player := room.player_with(self._digest)) is None:
                raise Unauthorized(msg("That token does not open a place in this room."))
            return life.left(room, player)

        return await self._shown_after(room_id, change)

    async def start_round(self, room_id: str) -> RoomData:
        return await self._as_host(room_id, life.round_started)

    async def switch(self, room_id: str, asked: RoomSwitches) -> RoomData:
        return await self._as_host(room_id, partial(life.switched, asked=asked))

    async def finish(self, room_id: str) -> RoomData:
        return await self._as_host(room_id, life.finished)

    async def rename(self, room_id: str, player: int, nickname: str) -> RoomData:
        name = read_nickname(nickname, "nickname")
        return await self._as_host(room_id, partial(life.renamed, player=player, nickname=name))

    async def remove(self, room_id: str, player: int) -> RoomData:
        return await self._as_host(room_id, partial(life.left, player=player, removed=True))

    async def transfer(self, room_id: str, player: int) -> str:
        """A code that moves this player to whichever device joins with it."""
        code, room = keys.new_invite(), await self._hosted(room_id)
        earlier = room.entrants[life.checked(room, player)].transfer
        await self._as_host(room_id, lambda room: room.with_entrant(player, transfer=code))
        await self._services.store.keep_note(code, CODE_NOTE, None, room_id)
        if earlier:
            await forget_code(self._services, earlier)
        return code

    async def settle(self, room_id: str, match_id: str, winner: int | None) -> RoomData:
        """A game that has ended by itself meanwhile keeps its result."""
        room = await self._hosted(room_id)
        ledger, now = self._services.ledger, self._services.time.now
        if match_id not in room.running:
            raise NotFound(msg("That game is not being played in this room."))
        try:
            await ledger.read(match_id)
        except Damaged:
            await ledger.erase(match_id, (await ledger.row(match_id)).revision)
            await self.look(room_id)  # which makes it anew
        await ledger.amend(match_id, lambda m: games.ruled(m, games.points_for(winner), now()))
        return await self.look(room_id)

    async def correct(self, room_id: str, match_id: str, winner: int | None) -> RoomData:
        points, now = games.points_for(winner), self._services.time.now()
        change = partial(life.corrected, match_id=match_id, points=points, now=now)
        shown = await self._as_host(room_id, change)
        with suppress(NotFound, Damaged):
            await self._services.ledger.amend(match_id, partial(games.ruled_again, points=points))
        return shown

    async def delete(self, room_id: str) -> None:
        await self._hosted(room_id)
        await erase_room(self._services, room_id)

    def _looked_at(self, room: Room, digest: str | None) -> Room:
        player, now = room.player_with(digest), self._services.time.now()
        return room if player is None else life.asked_for_a_game(room, player, now)

    async def _hosted(self, room_id: str) -> Room:
        room = loads(await stored(self._services, room_id))
        if self._digest not in room.host:
            refusal = Unauthorized if room.player_with(self._digest) is None else Forbidden
            raise refusal(msg("Only the room's host can do that."))
        return room

    async def _as_host(self, room_id: str, change: Callable[[Room], Room]) -> RoomData:
        await self._hosted(room_id)
        return await self._shown_after(room_id, change)

    async def _shown_after(self, room_id: str, change: Callable[[Room], Room]) -> RoomData:
        return (await self._showing(room_id, change)).to(self._digest)

    async def _alike_for_all(self, room_id: str) -> showing.Showing | None:
        """None in open play, where to look is to ask for a game."""
        room = loads(await stored(self._services, room_id))
        return None if room.format is Format.OPEN else await self._showing(room_id)

    async def _showing(
        self, room_id: str, change: Callable[[Room], Room] = unchanged
    ) -> showing.Showing:
        return showing.Showing(*await amended(self._services, room_id, change))
