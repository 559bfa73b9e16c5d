"""The database and the network are slow to import, so each is opened only when first needed."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import (
    AbstractAsyncContextManager,
    AsyncExitStack,
    aclosing,
    asynccontextmanager,
    suppress,
)
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from sinkdrop.bots import Bot
from sinkdrop.contract.errors import NotFound
from sinkdrop.contract.menus import Catalogue, GameInfo, ListedGame
from sinkdrop.contract.play import Snapshot
from sinkdrop.contract.players import Ladder, ProfileData, Suggestion
from sinkdrop.contract.requests import Joining
from sinkdrop.contract.terms import GUEST_PREFIX, Attention
from sinkdrop.games import SinkdropError
from sinkdrop.matches.keys import HOST
from sinkdrop.referee.catalogue import catalogue
from sinkdrop.terminal import keyring, room
from sinkdrop.terminal.client import Client, Seat, Transport
from sinkdrop.terminal.feed import Outbox
from sinkdrop.terminal.links import read_link, read_server
from sinkdrop.terminal.players import Players, holder_of
from sinkdrop.terminal.room import Room
from sinkdrop.terminal.setup import SUGGESTED, Setup
from sinkdrop.words import msg


class Transports:
    def __init__(self, database: str | None, guests: Mapping[str, Bot]) -> None:
        self._database, self._guests = database, guests
        self._connecting: dict[str, asyncio.Task[Transport]] = {}
        self._opened = AsyncExitStack()

    async def to(self, server: str) -> Transport:
        """Opened once, even if the screen that first asked for it is gone by then."""
        if server not in self._connecting:
            self._connecting[server] = asyncio.create_task(self._connect(server))
        return await asyncio.shield(self._connecting[server])

    async def aclose(self) -> None:
        await asyncio.gather(*self._connecting.values(), return_exceptions=True)
        await self._opened.aclose()

    async def _connect(self, server: str) -> Transport:
        try:
            opening = await asyncio.to_thread(self._opening, server)
            return await self._opened.enter_async_context(opening)
        except SinkdropError:
            del self._connecting[server]
            raise

    def _opening(self, server: str) -> AbstractAsyncContextManager[Transport]:
        if server:
            from sinkdrop.terminal.remote import Remote

            return aclosing(Remote(server))

        return local(self._database, self._guests)


_COMPILE_AFTER = 3.0


def local(
    database: str | None, guests: Mapping[str, Bot]
) -> AbstractAsyncContextManager[Transport]:
    """Opens the database, which is slow: call it on a thread."""
    from sinkdrop.api import Local
    from sinkdrop.engines import compiling
    from sinkdrop.threaded_referee import open_referee

    referee = open_referee(database, guests)

    @asynccontextmanager
    async def on_duty() -> AsyncIterator[Transport]:
        async with referee.on_duty():
            # Not at once, so that it never slows the first screen.
            loop = asyncio.get_running_loop()
            timer = loop.call_later(_COMPILE_AFTER, loop.run_in_executor, None, compiling.start)
            try:
                yield Local(referee)
            finally:
                timer.cancel()

    return on_duty()


class Listed(NamedTuple):
    seat: Seat
    entry: ListedGame


@dataclass
class Found:
    """Games and rooms are by server."""

    games: dict[str, list[Listed]] = field(default_factory=dict)
    rooms: dict[str, tuple[Room, str] | None] = field(default_factory=dict)
    suggestion: Suggestion | None = None

    def all_games(self) -> list[Listed]:
        """The most pressing first. One that a server keeps in this computer is the server's."""
        lists = (self.games[server] for server in sorted(self.games))
        once = {game.seat.id: game for games in lists for game in games}
        return sorted(once.values(), key=_urgency)


def _urgency(game: Listed) -> tuple[int, bool, float]:
    entry, order = game.entry, [*Attention]
    rank = order.index(entry["attention"]) if entry["attention"] in order else len(order)
    return rank, entry["waiting"], -entry["updated"]


HERE = ""
"""In place of a server's address, this computer."""
LISTING_SECONDS = 3.0
"""How often the first screen asks for the games, and how long it waits for a server."""


class Lobby:
    def __init__(self, database: str | None, guests: Mapping[str, Bot] | None = None) -> None:
        self._guests = dict(guests or {})
        self.catalogue = catalogue(self._guests)
        self.games: dict[str, GameInfo] = {each["name"]: each for each in self.catalogue["games"]}
        self._found: defaultdict[str, Found] = defaultdict(Found)
        self._transports, self.outbox = Transports(database, self._guests), Outbox()
        self.players = Players(self._device)

    async def aclose(self) -> None:
        await self.outbox.aclose()
        await self._transports.aclose()

    async def client(self, server: str = HERE) -> Client:
        """With the key of whoever is playing, which a server is asked for on their first visit."""
        if not server:
            return await self.players.client()
        await self.players.recall()
        return await self._visiting(server, self.players.holder)

    async def _visiting(self, server: str, player: str) -> Client:
        client = Client(await self._transports.to(server), None, server, player)
        if not keyring.visitor_key(server, player):
            key = await client.new_key()
            if key == HOST:  # a server at this computer, which would take everyone for its host
                key = self.players.key_of(player)
            keyring.keep_visitor_key(server, key, player)
        return replace(client, secret=keyring.visitor_key(server, player))

    async def erase(self, player: ProfileData) -> None:
        """Here, and on each server of theirs that answers. Their keys go either way."""
        holder = holder_of(player)

        async def erase_on(server: str) -> None:
            with suppress(SinkdropError, TimeoutError):
                async with asyncio.timeout(LISTING_SECONDS):
                    client = await self._visiting(server, holder)
                    if client.secret != HOST:  # which is the key to the whole household
                        await client.erase_visitor(player["name"])

        await asyncio.gather(*map(erase_on, keyring.servers(holder)))
        keyring.forget(holder)
        await self.players.erase(player)
        self._found.pop(holder, None)

    async def _device(self) -> Client:
        return Client(await self._transports.to(HERE), HOST)

    async def open(self, setup: Setup) -> Seat | Room:
        await self.players.recall()
        if setup.link:
            return await self._behind(setup)
        server = await self._recent(setup.server and read_server(setup.server))
        if setup.resume:
            return await self._latest(setup.game, server)
        client = await self.client(server)
        if setup.opponent == SUGGESTED:
            setup = replace(setup, opponent=(await client.ladder(setup.game))["suggested"])
        return await client.create(self.players.seated(setup.new_game(), here=not server))

    async def ladder(self, setup: Setup) -> Ladder:
        server = await self._recent(setup.server and read_server(setup.server))
        return await (await self.client(server)).ladder(setup.game)

    async def _recent(self, server: str) -> str:
        """An older server is refused before anything is made on it."""
        if server:
            await Client(await self._transports.to(server), None, server).catalogue()
        return server

    async def enter(self, seat: Seat) -> tuple[Seat, Snapshot, Catalogue]:
        """The latest game of the seat's series, and what its referee offers."""
        snapshot = await seat.look()
        while snapshot["next"]:
            seat = seat.next(snapshot["next"])
            snapshot = await seat.look()
        return (
            seat,
            snapshot,
            await seat.client.catalogue() if seat.client.server else self.catalogue,
        )

    @property
    def listed(self) -> list[Listed]:
        """The most pressing first, and without those against a bot that is not loaded."""
        return list(filter(self._can_face, self._mine.all_games()))

    @property
    def rooms(self) -> list[tuple[Room, str]]:
        """Those that the user has a place in, each with its title."""
        return list(filter(None, self._mine.rooms.values()))

    @property
    def suggestion(self) -> Suggestion | None:
        """The next opponent on this computer, while no game waits here."""
        return self._mine.suggestion

    async def list_games(self, changed: Callable[[], object] = bool) -> None:
        """Ask this computer and each known server. One that is away keeps its last list."""

        async def ask(server: str) -> None:
            with suppress(*((SinkdropError, TimeoutError) if server else ())):
                await self._list(server)
                changed()

        await self.players.recall()
        await asyncio.gather(*map(ask, (HERE, *keyring.servers(self.players.holder))))

    @property
    def _mine(self) -> Found:
        return self._found[self.players.holder]

    async def _list(self, server: str) -> None:
        client = await self.client(server)
        found = self._found[client.player]  # someone else may be playing by the time it answers
        async with asyncio.timeout(LISTING_SECONDS if server else None):
            home = await client.home()
            found.rooms[server] = await room.kept(client) if server else None
        if not server:
            found.suggestion = None if home["games"] else await client.suggestion()
        found.games[server] = [Listed(Seat(client, each["id"]), each) for each in home["games"]]

    def _can_face(self, game: Listed) -> bool:
        name = game.entry["opponent"].removeprefix(GUEST_PREFIX)
        return name == game.entry["opponent"] or name in self._guests or game.entry["damaged"]

    async def _behind(self, setup: Setup) -> Seat | Room:
        server, invite, watch = read_link(setup.link, setup.server)
        await self._recent(server)
        if watch:
            return Seat(Client(await self._transports.to(server), None, server), watch)
        client = await self.client(server)
        if ticket := keyring.ticket(server, invite, client.player):
            return Seat(replace(client, secret=ticket.token), ticket.id)
        player = self.players.current
        nickname = setup.nickname or (player["name"] if player else "")
        avatar = player["avatar"] if player else None
        if found := (await client.destination(invite))["room"]:
            body = Joining(invite=invite, nickname=nickname, avatar=avatar)
            return await room.joined(client, found, body)
        return await client.join(invite, nickname, avatar)

    async def _latest(self, kind: str, server: str) -> Seat | Room:
        await (self._list(server) if server else self.list_games())
        for game in sorted(self._mine.all_games(), key=lambda game: -game.entry["updated"]):
            entry = game.entry
            if kind in ("", entry["game"]) and not entry["over"] and not entry["damaged"]:
                if self._can_face(game):
                    return game.seat
                raise NotFound(
                    msg(
                        "Your latest game is against the bot {name}. Name it with --vs as before, "
                        "or pick another game in: sinkdrop play",
                        name=entry["names"][1],
                    )
                )
        if self.rooms and not kind:
            return self.rooms[0][0]
        raise NotFound(
            msg(
                "You have no unfinished game of {game}. Start one with: sinkdrop play",
                game=self.games[kind]["title"],
            )
            if kind
            else msg("You have no unfinished game. Start one with: sinkdrop play")
        )
