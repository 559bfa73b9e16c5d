"""What a host can erase: a game, a room, a visitor, or whatever has gone unused.

Each can be done while servers run, and done again if it is cut short.
"""

import logging
from contextlib import suppress
from functools import partial
from typing import cast

from sinkdrop.contract.errors import NotFound, Unavailable
from sinkdrop.games.text import tidy
from sinkdrop.matches import keys, notes
from sinkdrop.matches.household import roster
from sinkdrop.matches.names import names_in
from sinkdrop.matches.rooms import keeping, listing
from sinkdrop.matches.rooms.erasing import erase_from_rooms, erase_player, erase_room
from sinkdrop.matches.rooms.room import Room, loads
from sinkdrop.matches.rooms.standings import standings
from sinkdrop.matches.visitors.erasing import erase_from_game, erase_game
from sinkdrop.referee.referee import Referee
from sinkdrop.server.metrics import ERASED
from sinkdrop.storage import upkeep
from sinkdrop.storage.store import SqlStore

log = logging.getLogger(__name__)

_OF_A_VISITOR = (*notes.PERSONAL, roster.NOTE, listing.NOTE)
_HOUR, _DAY = 3600, 24 * 3600
_AT_ONCE = 500


class Eraser:
    """For a referee on a database."""

    def __init__(self, referee: Referee) -> None:
        self._services = referee.services
        self._store = cast(SqlStore, referee.services.store)

    async def game(self, match_id: str) -> None:
        await erase_game(self._services, match_id)

    async def room(self, id_or_code: str) -> None:
        room_id = await self._id_for(id_or_code)
        await keeping.stored(self._services, room_id)  # refuses one that is not there
        await erase_room(self._services, room_id)

    async def device(self, key: str) -> int:
        """Everyone who plays with this visitor key. Gives how many games they had."""
        digest = keys.digest(key)
        if not await self._store.run(partial(upkeep.is_known, digest=digest)):
            raise NotFound(
                "Nothing is stored for that key. For a name, give a game or room with --in."
            )
        profiles = roster.loads(await self._store.note(digest, roster.NOTE))
        others = [profile.key(key) for profile in profiles if not profile.first]
        digests = map(keys.digest, (*others, key))
        return sum([await self._visitor(each, borrowers=True) for each in digests])

    async def player(self, id_or_code: str, name: str) -> int:
        """The visitor who has this name in a game or a room. Gives how many games they had."""
        place = await self._id_for(id_or_code)
        if room := await self._store.note(place, keeping.NOTE):
            return await self._player_in_room(loads(room), name)
        if not await self._store.fetch([place]):
            raise NotFound("There is no such game or room.")
        return await self._player_in_game(place, name)

    async def _id_for(self, id_or_code: str) -> str:
        code = keys.read_invite(id_or_code)
        return (code and await self._store.note(code, keeping.CODE_NOTE)) or id_or_code

    async def _player_in_room(self, room: Room, name: str) -> int:
        rows = standings(room)
        players = [row["player"] for row in rows if tidy(row["name"]) == tidy(name)]
        if len(players) != 1:
            names = ", ".join(repr(row["name"]) for row in rows) or "none"
            raise NotFound(f"Name one of that room's players: {names}.")
        [player] = players
        if digest := room.entrants[player].visitor:
            return await self._visitor(digest)
        await self._services.time.catch_up()
        return await erase_player(self._services, room, player)

    async def _player_in_game(self, match_id: str, name: str) -> int:
        match = await self._services.ledger.read(match_id)
        names = names_in(match)
        if (typed := tidy(name)) not in (tidied := list(map(tidy, names))):
            raise NotFound(f"That game's players are {names[0]!r} and {names[1]!r}.")
        if (digest := match.players[tidied.index(typed)].visitor) is None:
            raise NotFound("No visitor has that seat. Erase the game, or its room, instead.")
        return await self._visitor(digest)

    async def _visitor(self, digest: str, *, borrowers: bool = False) -> int:
        """Gives how many games they had. A friend keeps their own copy, without the name."""
        services, games = self._services, 0
        await services.time.catch_up()
        naming = partial(upkeep.owners_naming, name=keeping.NOTE, digest=digest)
        rows = await self._store.rows_of(digest, 0, _AT_ONCE)  # before a room lets go of any
        await erase_from_rooms(services, digest, await self._store.run(naming), borrowers=borrowers)
        while rows:
            for row in rows:
                await erase_from_game(services, digest, row.id)
            games, rows = games + len(rows), await self._store.rows_of(digest, 0, _AT_ONCE)
        for name in _OF_A_VISITOR:
            await notes.amend(self._store, digest, name, lambda _: None)
        return games

    async def expire(self, days: int) -> None:
        store, since = self._store, self._services.clock.now() - days * _DAY
        for room_id in await store.run(partial(upkeep.idle_owners, name=keeping.NOTE, since=since)):
            with suppress(NotFound):
                await erase_room(self._services, room_id)
                ERASED.labels("room").inc()
        while idle := await store.run(partial(upkeep.idle_games, since=since)):
            for match_id, revision in idle:
                await self._services.ledger.erase(match_id, revision)
            ERASED.labels("game").inc(len(idle))
        erasing = partial(upkeep.erase_idle_notes, names=_OF_A_VISITOR, since=since)
        ERASED.labels("note").inc(await store.run(erasing))
        await self.leave_no_trace()

    async def keep_expiring(self, days: int) -> None:
        while True:
            try:
                await self.expire(days)
            except Unavailable as error:
                log.warning("Old games will be erased in an hour. %s", error)
            await self._services.clock.sleep(_HOUR)

    async def leave_no_trace(self) -> None:
        await self._store.run(upkeep.drop_journal)
