"""Making, changing and erasing the players of one device. Each is a visitor of their own."""

from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from functools import partial
from itertools import count

from sinkdrop.contract.errors import Damaged, NotFound
from sinkdrop.contract.players import Players, ProfileChanges, ProfileData
from sinkdrop.contract.terms import AVATARS
from sinkdrop.matches import keys, notes
from sinkdrop.matches.household import roster
from sinkdrop.matches.household.roster import Profile, Roster
from sinkdrop.matches.life.starting import renamed
from sinkdrop.matches.names import as_read
from sinkdrop.matches.rooms.erasing import erase_from_rooms
from sinkdrop.matches.rooms.listing import known_rooms
from sinkdrop.matches.rows import Row
from sinkdrop.matches.services import Services
from sinkdrop.matches.visitors.erasing import erase_from_game

_AT_ONCE = 500


class Household:
    def __init__(self, services: Services, key: str) -> None:
        self.services, self.key = services, key

    async def profiles(self) -> Roster:
        return roster.loads(await self.services.store.note(keys.digest(self.key), roster.NOTE))

    async def players(self) -> Players:
        return {
            "players": list(map(self._shown, await self.profiles())),
            "avatars": [{"key": key, "name": name} for key, name in AVATARS.items()],
            "most": roster.MOST_PLAYERS,
        }

    async def add(self, asked: ProfileChanges) -> ProfileData:
        profile_id = keys.new_id()
        adding = partial(roster.added, profile_id=profile_id, asked=asked, may_be_first=True)
        profile = roster.found(await self.amend(adding), profile_id)
        await self._show_in_games(profile)
        return self._shown(profile)

    async def change(self, profile_id: str, asked: ProfileChanges) -> ProfileData:
        changing = partial(roster.changed, profile_id=profile_id, asked=asked)
        profile = roster.found(await self.amend(changing), profile_id)
        if "name" in asked or "avatar" in asked:
            await self._show_in_games(profile)
        return self._shown(profile)

    async def erase(self, profile_id: str) -> None:
        """The profile goes last, so that if this is cut short it can be done again."""
        key = roster.found(await self.profiles(), profile_id).key(self.key)
        digest = keys.digest(key)
        await erase_from_rooms(self.services, digest, await known_rooms(self.services, digest))
        for row in [row async for row in self.rows_of(key)]:
            await erase_from_game(self.services, digest, row.id)
        for name in notes.PERSONAL:
            await notes.amend(self.services.store, digest, name, lambda _: None)
        await self.amend(lambda profiles: tuple(p for p in profiles if p.id != profile_id))

    async def amend(self, change: Callable[[Roster], Roster]) -> Roster:
        def rewrite(text: str | None) -> str | None:
            return roster.dumps(change(roster.loads(text)))

        owner = keys.digest(self.key)
        return roster.loads(await notes.amend(self.services.store, owner, roster.NOTE, rewrite))

    async def rows_of(self, key: str) -> AsyncIterator[Row]:
        for offset in count(0, _AT_ONCE):
            rows = await self.services.store.rows_of(keys.digest(key), offset, _AT_ONCE)
            for row in rows:
                yield row
            if len(rows) < _AT_ONCE:
                return

    async def _show_in_games(self, profile: Profile) -> None:
        key = profile.key(self.key)
        change = partial(
            renamed, visitor=keys.digest(key), name=profile.name, avatar=profile.avatar
        )
        for row in [row async for row in self.rows_of(key)]:
            with suppress(NotFound, Damaged):
                await self.services.ledger.amend(row.id, change)

    def _shown(self, profile: Profile) -> ProfileData:
        return {
            "id": profile.id,
            "name": as_read(profile.name),
            "avatar": profile.avatar,
            "settings": profile.settings,
            "key": profile.key(self.key),
        }
