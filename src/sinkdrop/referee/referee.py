"""The one referee, behind the page, the terminal, the offline app and online play."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Any, Self

from sinkdrop.bots import Bot
from sinkdrop.contract.errors import InvalidField, NotFound, TooMany
from sinkdrop.contract.menus import Catalogue, Invitation, Readiness
from sinkdrop.contract.play import Seating
from sinkdrop.contract.requests import Joining, NewGame
from sinkdrop.contract.terms import GUEST_PREFIX, Stage
from sinkdrop.games.guides import house_rules
from sinkdrop.matches import keys, starting
from sinkdrop.matches.access import MatchAccess
from sinkdrop.matches.jobs import Clock, Jobs
from sinkdrop.matches.ledger import Transaction
from sinkdrop.matches.match import Match, Now, Seat
from sinkdrop.matches.names import names_in, read_avatar, read_nickname
from sinkdrop.matches.services import Services, Sweeper
from sinkdrop.players.device import Device, player_for, seat_for
from sinkdrop.players.player import Player
from sinkdrop.referee.catalogue import catalogue
from sinkdrop.referee.study import Study
from sinkdrop.storage.tables import MatchRow, SettingRow, Store, Tables
from sinkdrop.words import msg

OPEN_GAMES = 100
"""The most unfinished games that one player may have."""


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

    def seat(self, match_id: str, secret: str | None, side: int | None = None) -> MatchAccess:
        """A way into a match, with a seat's token or a player's key; with neither, to watch."""
        return MatchAccess(self.services, match_id, secret, side)

    def device(self, key: str) -> Device:
        return Device(self.services, key)

    def player(self, key: str) -> Player:
        return Player(self.services, key)

    async def create(self, asked: NewGame, key: str | None = None) -> Seating:
        services, token, now = self.services, keys.new_secret(), self.services.time.now()

        def create(tx: Transaction) -> Match:
            creator = _seat(tx, key, asked, "", now)._replace(tokens=keys.digest(token))
            check_room_for_a_game(tx.tables, creator)
            match = starting.arranged(asked, creator, services.computer.opponents, now)
            if match.shared:
                guest = _seat(tx, asked.get("guest_key") or None, asked, "guest_", now)
                if guest.player_id and guest.player_id == creator.player_id:
                    raise InvalidField(msg("Choose two different players."), "guest_key")
                match = match._replace(
                    seats=(match.seats[0], guest._replace(helper=match.seats[1].helper))
                )
            return tx.save(match)

        match = await services.ledger.transaction(create)
        services.computer.warm_up(match)
        services.computer.prompt(match)
        return {"id": match.id, "token": token, "seat": 0, "invite": match.invite}

    async def preview(self, invite: str, key: str | None = None) -> Invitation:
        """What an invite is to. This takes no seat."""
        services, code = self.services, keys.read_invite(invite)
        rows = await services.store.transaction(lambda tables: tables.find(MatchRow, invite=code))
        match = await services.ledger.read(rows[0].id) if rows else None
        digest = None if key is None else keys.digest(key)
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

    async def join(self, match_id: str, asked: Joining, key: str | None = None) -> Seating:
        services, token = self.services, keys.new_secret()

        def join(tx: Transaction) -> Match:
            friend = _seat(tx, key, asked, "", now)._replace(tokens=keys.digest(token))
            match, digest = tx.match(match_id), None if key is None else keys.digest(key)
            if starting.seat_of(match, digest) is None:
                check_room_for_a_game(tx.tables, friend)
            return tx.save(starting.joined(match, asked["invite"], friend, digest, now))

        await services.time.catch_up()
        now = services.time.now()
        [seat] = (await services.ledger.transaction(join)).seats_of(keys.digest(token))
        return {"id": match_id, "token": token, "seat": seat, "invite": None}

    async def check_health(self) -> None:
        """Raises Unavailable unless the store answers."""
        await self.services.store.transaction(lambda tables: tables.find(MatchRow, id=""))

    async def salt(self) -> str:
        """A secret that all the servers of one database share."""

        def salt(tables: Tables) -> str:
            if not (found := tables.find(SettingRow, name="salt")):
                tables.put(*(found := [SettingRow("salt", keys.new_secret())]))
            return found[0].value

        return await self.services.store.transaction(salt)


def _seat(
    tx: Transaction, key: str | None, asked: Mapping[str, Any], prefix: str, now: Now
) -> Seat:
    """For whoever has this key, with the name and picture in the request's fields, if any."""
    nickname = read_nickname(asked.get(f"{prefix}nickname"), f"{prefix}nickname")
    avatar = read_avatar(asked.get(f"{prefix}avatar"), f"{prefix}avatar")
    return seat_for(None if key is None else player_for(tx, key, now), nickname, avatar)


def check_room_for_a_game(tables: Tables, seat: Seat) -> None:
    games = tables.games_of(seat.player_id, pending=True) if seat.player_id else []
    if sum(not game.finished for game in games) >= OPEN_GAMES:
        too_many = msg("You have {most} unfinished games. Finish or delete one first.")
        raise TooMany(too_many.fill(most=OPEN_GAMES))


def _note(match: Match, seat: int | None) -> str:
    if seat is None:
        return ""
    if match.stage is Stage.INVITED:
        return msg("This is your own game. The link is for your friend: send it to them.")
    return msg("You already have a seat in this game.")
