"""What both modes do outside a game: start, join and list games, here and on servers."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple, Self

from sinkdrop.bots import Bot
from sinkdrop.contract.errors import InvalidField, NotFound
from sinkdrop.contract.menus import Catalogue, GameInfo, ListedGame
from sinkdrop.contract.play import Snapshot
from sinkdrop.contract.players import DevicePlayer, Ladder, Suggestion
from sinkdrop.contract.requests import Joining
from sinkdrop.contract.rooms import RoomKey
from sinkdrop.contract.terms import GUEST_PREFIX
from sinkdrop.games import SinkdropError
from sinkdrop.games.terms import Trait
from sinkdrop.matches.keys import HOST
from sinkdrop.referee.catalogue import catalogue
from sinkdrop.terminal.client import Client, Room, Seat
from sinkdrop.terminal.connections import HERE, Connections
from sinkdrop.terminal.feed import Outbox
from sinkdrop.terminal.files import Preferences
from sinkdrop.terminal.keyring import NOBODY, Account, Keyring, PasscodeWithheld
from sinkdrop.terminal.links import read_link, read_server
from sinkdrop.terminal.players import Players
from sinkdrop.terminal.setup import SUGGESTED, Setup
from sinkdrop.words import joined, msg

LISTING_SECONDS = 3.0
"""How often the first screen asks for the games, and how long it waits for a server."""
_STILL_TO_ERASE = msg(
    "An erased player is still on {server}, which cannot be reached. "
    "Their key is kept, and the first screen will try again."
)


class Listed(NamedTuple):
    seat: Seat
    entry: ListedGame


class _Waiting(NamedTuple):
    """What awaits one player on one server, or on this computer."""

    games: list[Listed]
    rooms: list[tuple[Room, str]]
    suggestion: Suggestion | None


class Lobby:
    """Use it in `async with`, which sends the moves that were left last time, and keeps any now."""

    def __init__(self, database: str | None, guests: Mapping[str, Bot] | None = None) -> None:
        self._guests = dict(guests or {})
        self.catalogue = catalogue(self._guests)
        self.games: dict[str, GameInfo] = {each["name"]: each for each in self.catalogue["games"]}
        self.warnings: list[str] = []
        """For whichever screen is up to take out and show, such as that a file was damaged."""
        self._warned: set[str] = set()
        self.keyring = Keyring(self._warn)
        self._connections = Connections(database, self._guests, self.keyring)
        self.outbox = Outbox(self.keyring, self._warn)
        device = partial(self._connections.to, HERE, HOST)
        self.players = Players(device, Preferences.load(self._warn))
        self._waiting: defaultdict[str, dict[str, _Waiting]] = defaultdict(dict)
        """By player, and then by server."""

    async def __aenter__(self) -> Self:
        self.outbox.resend(self._connections.to)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.outbox.aclose()
        await self._connections.aclose()

    async def client(self, server: str = HERE) -> Client:
        """With the key of whoever is playing."""
        if not server:
            return await self.players.client()
        own, *_ = (await self._connections.visit(server, await self._player())).values()
        return own

    async def open(self, setup: Setup) -> Seat | Room:
        if setup.link:
            return await self._behind(setup)
        server = await self._server_of(setup)
        if setup.resume:
            return await self._latest(setup.game, server)
        client = await self.client(server)
        if setup.opponent == SUGGESTED:
            setup = replace(setup, opponent=(await client.ladder(setup.game))["suggested"])
        game = setup.new_game()
        return await client.create(game if server else self.players.with_guest(game))

    async def ladder(self, setup: Setup) -> Ladder:
        return await (await self.client(await self._server_of(setup))).ladder(setup.game)

    async def enter(self, seat: Seat) -> tuple[Seat, Snapshot, Catalogue]:
        """The latest game of the seat's series, and what its referee offers."""
        if seat.id in self.outbox.unsent:
            await self.outbox.flush()
        snapshot = await seat.look()
        while snapshot["next"]:
            seat = seat.next(snapshot["next"])
            snapshot = await seat.look()
        if Trait.CALLS in snapshot["view"]["traits"]:
            raise SinkdropError(
                msg("A game with called shots is played in a browser. Run: sinkdrop")
            )
        offered = await seat.client.catalogue() if seat.client.server else self.catalogue
        return seat, snapshot, offered

    async def erase(self, player: DevicePlayer) -> None:
        """Here, and on each server of theirs. One that is away is asked again at each listing."""
        await self._player()
        if self.keyring.keys_of(player["id"]):
            with self.keyring.changing() as contents:
                for account in contents.accounts:
                    account.erasing |= account.player == player["id"]
        await self.players.erase(player)
        self._waiting.pop(player["id"], None)
        await self._finish_erasing()

    def label(self, entry: ListedGame, separator: str = " · ") -> str:
        return joined(separator, (entry["title"], entry["against"], entry["progress"]))

    @property
    def listed(self) -> list[Listed]:
        """The most pressing first, and without those against a bot that is not loaded."""
        return sorted(filter(self._can_face, self._all_games), key=lambda it: it.entry["urgency"])

    @property
    def rooms(self) -> list[tuple[Room, str]]:
        """Those that the player has a place in, each with its title."""
        return [room for each in self._mine.values() for room in each.rooms]

    @property
    def suggestion(self) -> Suggestion | None:
        """The next opponent on this computer, while no game waits here."""
        return self._mine[HERE].suggestion if HERE in self._mine else None

    async def list_games(self, changed: Callable[[], object] = bool) -> None:
        """Ask this computer and each known server. One that is away keeps its last list."""

        async def ask(server: str) -> None:
            with suppress(*((SinkdropError, TimeoutError) if server else ())):
                try:
                    await self._list(server)
                except PasscodeWithheld as refusal:
                    self._warn(refusal.message)
                changed()

        servers = self.keyring.keys_of((await self._player())["id"])
        await asyncio.gather(*map(ask, (HERE, *servers)), self._finish_erasing())

    def _warn(self, text: str) -> None:
        if text not in self._warned:
            self._warned.add(text)
            self.warnings.append(text)

    async def _player(self) -> DevicePlayer:
        """Whoever is playing, once any keys that an earlier release left have their owner.

        Those that it kept under no id were of the player who had this computer's own key.
        """
        player = await self.players.playing()
        if self.keyring.keys_of(""):
            owner = await self.players.with_the_devices_key() or NOBODY
            with self.keyring.changing() as contents:
                for account in contents.accounts:
                    account.player = account.player or owner
        return player

    async def _server_of(self, setup: Setup) -> str:
        if not setup.server:
            return HERE
        self.keyring.named.add(server := read_server(setup.server))
        await (await self._connections.to(server)).catalogue()  # refuses one that is too old
        return server

    async def _finish_erasing(self) -> None:
        async def finish(account: Account) -> None:
            try:
                async with asyncio.timeout(LISTING_SECONDS):
                    await self._connections.erase(account)
            except (SinkdropError, TimeoutError):
                self._warn(_STILL_TO_ERASE.fill(server=account.server))

        await asyncio.gather(
            *(finish(each) for each in self.keyring.read().accounts if each.erasing)
        )

    @property
    def _mine(self) -> dict[str, _Waiting]:
        return self._waiting[self.players.current["id"]] if self.players.current else {}

    @property
    def _all_games(self) -> list[Listed]:
        return [game for each in self._mine.values() for game in each.games]

    async def _list(self, server: str) -> None:
        player = await self._player()  # someone else may be playing by the time it answers
        games, rooms, suggestion = [], [], None
        async with asyncio.timeout(LISTING_SECONDS if server else None):
            visiting = await self._connections.visit(server, player) if server else {}
            for client in visiting.values() or [await self.players.client()]:
                home = await client.home()
                games += [Listed(Seat(client, each["id"]), each) for each in home["games"]]
                places = (each for each in home["rooms"] if not each["is_host"])
                rooms += [(Room(client, each["id"]), each["title"]) for each in places]
                suggestion = None if server or games else await client.suggestion()
        self._waiting[player["id"]][server] = _Waiting(games, rooms, suggestion)

    def _can_face(self, game: Listed) -> bool:
        name = game.entry["opponent"].removeprefix(GUEST_PREFIX)
        return name == game.entry["opponent"] or name in self._guests or game.entry["damaged"]

    async def _behind(self, setup: Setup) -> Seat | Room:
        server, invite, watch = read_link(setup.link, setup.server)
        self.keyring.linked.add(server)
        if setup.server:
            self.keyring.named.add(read_server(setup.server))
        spectator = await self._connections.to(server)
        await spectator.catalogue()  # refuses a server that is too old
        if watch:
            return Seat(spectator, watch)
        client = await self.client(server)
        if not (found := (await client.destination(invite))["room"]):
            return await client.join(invite, setup.nickname)
        if found["asks_name"] and not (
            setup.nickname or self.players.named or found["returning_as"]
        ):
            raise InvalidField(msg("This room asks for your name."), "nickname")
        body = Joining(invite=invite, nickname=setup.nickname)
        place = await Room(client, found["id"]).ask(RoomKey, "POST", "/join", body)
        clients = await self._connections.visit(server, await self._player())
        return Room(clients.get(place["player"] or "", client), found["id"])

    async def _latest(self, kind: str, server: str) -> Seat | Room:
        await (self._list(server) if server else self.list_games())
        for game in sorted(self._all_games, key=lambda game: -game.entry["updated"]):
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
