"""The API's routes, typed. They run on this computer's referee, or over HTTP on a server's."""

import asyncio
import time
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Protocol, TypeVar, cast
from urllib.parse import quote, urlencode

from sinkdrop.coach.contract import HintData
from sinkdrop.contract import menus, play, requests
from sinkdrop.contract.errors import TooMany, Unavailable
from sinkdrop.contract.play import Layout, LiveAnswer, Snapshot
from sinkdrop.contract.players import Ladder, NextGame, NextOpponent, NextStep, Suggestion
from sinkdrop.contract.rooms import Break, Destination, RoomData
from sinkdrop.contract.terms import Ability, Attendance
from sinkdrop.games import SinkdropError
from sinkdrop.games.contract import AnyView, Guide, Report
from sinkdrop.words import msg

T = TypeVar("T")
PATIENCE_SECONDS = 1.0
"""A wait that is longer than this is explained."""
ROOM_SECONDS = 2.0
"""How often a room is asked what is going on."""
RESULT_SECONDS = 5.0
"""How long a room's game stays on show once it is over, before the next one takes its place."""
ANSWERS = (Ability.ACCEPT, Ability.DECLINE, Ability.WITHDRAW)


class Live(Protocol):
    def answers(self) -> AsyncIterator[LiveAnswer]: ...
    async def receive(self, message: requests.LiveRequest, /) -> LiveAnswer | None: ...


class Transport(Protocol):
    """`api.Local`, or `remote.Remote`. Both raise the referee's own refusals."""

    async def request(
        self, method: str, path: str, body: object = None, secret: str | None = None, /
    ) -> object: ...

    def live(self, game_id: str, secret: str | None, seat: int | None, /) -> Live: ...


def stranger(server: str) -> SinkdropError:
    return SinkdropError(msg("{server} does not answer like a Sinkdrop server.", server=server))


def _older(server: str) -> SinkdropError:
    told = msg("{server} runs an older Sinkdrop. Update it, or play there in a browser.")
    return SinkdropError(told.fill(server=server))


@dataclass(frozen=True)
class Client:
    transport: Transport
    secret: str | None
    """A player's key, or for the routes about players a device's. None only watches."""
    server: str = ""
    """Empty on this computer."""

    async def ask(
        self, kind: type[T], method: str, path: str, body: object = None, **query: object
    ) -> T:
        asked = urlencode({name: value for name, value in query.items() if value is not None})
        path += f"?{asked}" if asked else ""
        return self.checked(kind, await self.transport.request(method, path, body, self.secret))

    def checked(self, kind: type[T], answer: object) -> T:
        """A newer server may add to an answer, but an older one lacks what the screens read."""
        fields: frozenset[str] = getattr(kind, "__required_keys__", frozenset())
        missing = fields - answer.keys() if isinstance(answer, dict) else fields
        if missing:
            raise stranger(self.server) if missing == fields else _older(self.server)
        return cast(T, answer)

    async def new_key(self) -> str:
        return (await self.ask(menus.DeviceKey, "POST", "/visitors"))["key"]

    async def catalogue(self) -> menus.Catalogue:
        return await self.ask(menus.Catalogue, "GET", "/catalogue")

    async def home(self) -> menus.Home:
        return await self.ask(menus.Home, "GET", "/home")

    async def ladder(self, game: str) -> Ladder:
        return await self.ask(Ladder, "GET", f"/ladders/{game}")

    async def suggestion(self) -> Suggestion | None:
        return (await self.ask(NextGame, "GET", "/next-game"))["suggestion"]

    async def compiling(self) -> str:
        """How far the engines are compiled, unless that is done. It only explains a wait."""
        with suppress(SinkdropError):
            if (done := (await self.ask(menus.Readiness, "GET", "/engines"))["progress"]) < 1:
                told = msg("Getting the computer ready, just this once: {percent}%")
                return told.fill(percent=10 * int(10 * done))
        return ""

    async def patiently(self, work: Awaitable[T], explain: Callable[[str], object], why: str) -> T:
        """Wait for something. While that lasts, `explain` why, or that an engine is compiling."""
        task = asyncio.ensure_future(work)
        try:
            while not (await asyncio.wait([task], timeout=PATIENCE_SECONDS))[0]:
                explain(await self.compiling() or why)
            return task.result()
        finally:
            task.cancel()

    async def guide(self, view: AnyView) -> Guide:
        body: requests.GameChoice = {"game": view["game"], "options": view["options"]}
        return await self.ask(Guide, "POST", "/guide", body)

    async def create(self, body: requests.NewGame) -> "Seat":
        return Seat(self, (await self.ask(play.Seating, "POST", "/games", body))["id"])

    async def destination(self, invite: str) -> Destination:
        return await self.ask(Destination, "POST", "/codes", requests.Invite(invite=invite))

    async def join(self, invite: str, nickname: str) -> "Seat":
        """Take the invite's seat, or go back to the one that this player has."""
        found = await self.ask(menus.Invitation, "POST", "/invites", requests.Invite(invite=invite))
        seat = Seat(self, found["id"])
        if found["seat"] is not None:
            return replace(seat, note=found["note"])
        body = requests.Joining(invite=invite, nickname=nickname)
        await seat.ask(play.Seating, "POST", "/join", body)
        return seat


@dataclass(frozen=True)
class Seat:
    """One game, as the client's secret opens it."""

    client: Client
    id: str
    side: int | None = None
    """On a shared device it picks a seat. Without it, the seat is whoever is to move."""
    note: str = ""
    """What to say on opening the game."""

    def next(self, game_id: str) -> "Seat":
        """The same secret opens a game's rematches."""
        return Seat(self.client, game_id)

    def live(self) -> Live:
        return self.client.transport.live(self.id, self.client.secret, self.side)

    async def ask(
        self, kind: type[T], method: str, route: str, body: object = None, **query: object
    ) -> T:
        path = f"/games/{quote(self.id, safe='')}{route}"
        return await self.client.ask(kind, method, path, body, seat=self.side, **query)

    async def look(self) -> Snapshot:
        return await self.ask(Snapshot, "GET", "")

    async def move(self, body: requests.Move) -> Snapshot:
        return await self.ask(Snapshot, "POST", "/moves", body)

    async def use(self, ability: Ability, shown: Snapshot) -> Snapshot:
        """Undo, answer the offer, resign, call the game off, claim it or ask for a rematch."""
        if ability in ANSWERS and shown["offer"]:
            answer = {"answer": ability.value, "serial": shown["offer"]["serial"]}
            return await self.ask(Snapshot, "POST", "/offer", answer)
        body = requests.AtVersion(version=shown["version"]) if ability == Ability.UNDO else None
        return await self.ask(Snapshot, "POST", f"/{ability}", body)

    async def react(self, reaction: str) -> Snapshot:
        return await self.ask(Snapshot, "POST", "/reactions", requests.Reacting(reaction=reaction))

    async def delete(self) -> None:
        await self.ask(play.Done, "DELETE", "")

    async def next_opponent(self) -> NextOpponent | None:
        return (await self.ask(NextStep, "GET", "/next-step"))["opponent"]

    async def shuffle(self, commander: str | None) -> Layout:
        return await self.ask(Layout, "GET", "/fleet", commander=commander)

    async def lay_out(self, draft: requests.Draft) -> Layout:
        return await self.ask(Layout, "POST", "/fleet", draft)

    async def board(self, *, reveal: bool) -> str:
        return (await self.ask(play.Board, "GET", "/board", reveal=str(reveal).lower()))["text"]

    async def report(self, *, reveal: bool) -> Report:
        return await self.ask(Report, "GET", "/report", reveal=str(reveal).lower())

    async def invite(self, code: str) -> tuple[str, str]:
        """What to send to the friend, and a caution if that will not be enough."""
        caution = msg("To be reached from another device, start the server with: sinkdrop --lan")
        if not self.client.server:
            return code, caution
        try:
            links = await self.ask(play.Links, "GET", "/share")
        except SinkdropError as refusal:
            return code, refusal.message
        return links.get("link", code), links.get("caution", "")

    async def hint(self) -> HintData:
        return await self.ask(HintData, "GET", "/hint")


@dataclass(frozen=True)
class Room:
    """A player's place in a room."""

    client: Client
    id: str

    async def ask(self, kind: type[T], method: str, route: str, body: object = None) -> T:
        return await self.client.ask(kind, method, f"/rooms/{quote(self.id, safe='')}{route}", body)

    async def look(self) -> RoomData:
        """In open play, a player who looks is asking to be paired."""
        return await self.ask(RoomData, "GET", "")

    async def leave(self) -> None:
        await self.ask(RoomData, "POST", "/leave")

    async def set_break(self, on_break: bool) -> RoomData:
        return await self.ask(RoomData, "POST", "/break", Break(on_break=on_break))

    async def against_the_computer(self, rules: requests.GameChoice) -> Seat:
        """A game of the room's kind, for someone who has no opponent in this round."""
        opponent = (await self.client.ladder(rules["game"]))["suggested"]
        return await self.client.create(
            {"game": rules["game"], "options": rules.get("options"), "opponent": opponent}
        )

    async def next_game(self, last: str, is_busy: Callable[[], bool]) -> Seat | None:
        """Waits for a game after the `last`, wherever the player is. None if there will be none.

        The room is not asked while they are busy, nor until they have had time to read a result.
        """
        free_since = time.monotonic()
        while True:
            await asyncio.sleep(ROOM_SECONDS)
            if is_busy():
                free_since = time.monotonic()
            elif time.monotonic() - free_since >= RESULT_SECONDS:
                try:
                    state = await self.look()
                except (Unavailable, TooMany):
                    continue
                except SinkdropError:
                    return None
                if state["game"] and state["game"] != last:
                    return Seat(self.client, state["game"])
                if state["over"] or not (state["game"] or state["attendance"] == Attendance.HERE):
                    return None

    async def states(self, first: RoomData) -> AsyncGenerator[RoomData | None]:
        """Every few seconds until the room is over, and None while the server is out of reach."""
        state: RoomData | None = first
        yield state
        while not (state and state["over"]):
            await asyncio.sleep(ROOM_SECONDS)
            try:
                state = await self.look()
            except (Unavailable, TooMany):
                state = None
            yield state
