"""The one referee, behind the page, the terminal, the offline app and online play."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Self

from sinkdrop.bots import Bot
from sinkdrop.contract.errors import NotFound, TooMany
from sinkdrop.contract.menus import Catalogue, Invitation, Readiness
from sinkdrop.contract.play import Seating
from sinkdrop.contract.requests import NewGame
from sinkdrop.contract.terms import GUEST_PREFIX, Stage
from sinkdrop.games.guides import house_rules
from sinkdrop.matches import keys
from sinkdrop.matches.life import starting
from sinkdrop.matches.match import Match, Now, Player
from sinkdrop.matches.names import names_in, read_avatar, read_nickname
from sinkdrop.matches.ports import Clock, Jobs, Store
from sinkdrop.matches.seat import Seat
from sinkdrop.matches.services import Services
from sinkdrop.matches.sweeper import Sweeper
from sinkdrop.matches.visitors.visitor import Visitor
from sinkdrop.referee.catalogue import catalogue
from sinkdrop.referee.study import Study
from sinkdrop.words import msg

OPEN_GAMES = 100
"""The most unfinished games that one visitor may have."""


class Referee:
    """Use it inside `on_duty()`. `guests` are people's own bots, by name."""

    def __init__(
        self, store: Store, jobs: Jobs, clock: Clock, guests: Mapping[str, Bot] | None = None
    ) -> None:
        self._guests = {GUEST_PREFIX + name: guest for name, guest in (guests or {}).items()}
        self.services = Services(store, jobs, clock, self._guests)
        self.study = Study(jobs)

    @asynccontextmanager
    async def on_duty(self) -> AsyncIterator[Self]:
        """Keep clocks, computer turns and watchers going, then close the store."""
        services, sweeper = self.services, Sweeper(self.services)
        services.chores.start("sweep", sweeper.run)
        services.chores.start("listen", sweeper.listen)
        try:
            yield self
        finally:
            await services.chores.stop()
            await services.store.close()

    def catalogue(self) -> Catalogue:
        return catalogue(self._guests)

    def readiness(self) -> Readiness:
        return {"progress": self.services.jobs.readiness()}

    def seat(self, match_id: str, secret: str | None, side: int | None = None) -> Seat:
        """A way into a match, with a seat token or a visitor key; with neither, to watch."""
        return Seat(self.services, match_id, secret, side)

    def visitor(self, key: str) -> Visitor:
        return Visitor(self.services, key)

    async def create(self, asked: NewGame, visitor: str | None = None) -> Seating:
        services, token = self.services, keys.new_secret()
        creator = await self._newcomer(token, visitor)
        match = starting.arranged(asked, creator, services.computer.opponents, services.time.now())
        await services.ledger.add(match)
        services.computer.warm_up(match)
        services.computer.prompt(match)
        return {"id": match.id, "token": token, "seat": 0, "invite": match.invite}

    async def preview(self, invite: str, visitor: str | None = None) -> Invitation:
        """What an invite is to. This takes no seat."""
        services, code = self.services, keys.read_invite(invite)
        match_id = await services.store.invited_to(code) if code else None
        match = await services.ledger.read(match_id) if match_id else None
        digest = None if visitor is None else keys.digest(visitor)
        seat = starting.seat_of(match, digest) if match else None
        if not match or (match.joined and seat is None):
            raise NotFound(starting.NO_SUCH_CODE)
        starting.check_invite(match, invite, digest, services.time.now())
        whole = match.game_clock
        return {
            "id": match.id,
            "game": match.game.name,
            "options": match.game.options,
            "house_rules": house_rules(match.game.rules),
            "clock": match.clock,
            "game_clock": {"seconds": whole, "increment": match.increment} if whole else None,
            "host": names_in(match)[0],
            "yours": seat == 0,
            "seat": seat,
            "note": _note(match, seat),
        }

    async def join(
        self,
        match_id: str,
        invite: str,
        nickname: str | None = None,
        visitor: str | None = None,
        avatar: str | None = None,
    ) -> Seating:
        services, token = self.services, keys.new_secret()
        name, picture = read_nickname(nickname, "nickname"), read_avatar(avatar, "avatar")
        friend = (await self._newcomer(token, visitor))._replace(nickname=name, avatar=picture)
        await services.time.catch_up()
        match = await services.ledger.amend(
            match_id, lambda match: starting.joined(match, invite, friend, services.time.now())
        )
        seat = int(friend.tokens[0] in match.players[1].tokens)
        return {"id": match_id, "token": token, "seat": seat, "invite": None}

    async def check_health(self) -> None:
        """Raises Unavailable unless the store answers."""
        await self.services.store.due(Now(0, 0))

    async def _newcomer(self, token: str, visitor: str | None) -> Player:
        digest = None if visitor is None else keys.digest(visitor)
        rows = await self.services.store.pending_for(digest) if digest else []
        if sum(not row.finished for row in rows) >= OPEN_GAMES:
            raise TooMany(
                msg(
                    "You have {most} unfinished games. Finish or delete one first.", most=OPEN_GAMES
                )
            )
        return Player((keys.digest(token),), digest)


def _note(match: Match, seat: int | None) -> str:
    if seat is None:
        return ""
    if match.stage is Stage.INVITED:
        return msg("This is your own game. The link is for your friend: send it to them.")
    return msg("You already have a seat in this game.")
