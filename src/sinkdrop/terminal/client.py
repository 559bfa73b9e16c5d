"""The API's routes, typed. They run on this computer's referee, or over HTTP on a server's."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal, Protocol, TypeVar, cast
from urllib.parse import quote, urlencode

from sinkdrop.contract import menus, play, requests
from sinkdrop.contract.play import Layout, LiveAnswer, Snapshot
from sinkdrop.contract.players import Ladder, NextGame, ProfileData, Suggestion
from sinkdrop.contract.rooms import Destination
from sinkdrop.games import SinkdropError
from sinkdrop.games.contract import AnyView, Guide, Report
from sinkdrop.words import msg

if TYPE_CHECKING:
    from sinkdrop.coach.contract import HintData

T = TypeVar("T")
PATIENCE_SECONDS = 1.0
"""A wait that is longer than this is explained."""


class Live(Protocol):
    def answers(self) -> AsyncIterator[LiveAnswer]: ...
    async def receive(self, message: requests.LiveRequest, /) -> LiveAnswer | None: ...


class Transport(Protocol):
    """`api.Local`, or `remote.transport.Remote`. Both raise the referee's own refusals."""

    async def request(
        self, method: str, path: str, body: object = None, secret: str | None = None, /
    ) -> object: ...

    def live(self, game_id: str, secret: str | None, seat: int | None, /) -> Live: ...


def refused(refusal: play.Refusal) -> SinkdropError:
    from sinkdrop.api import error_of  # which brings the referee, too slow for the first screen

    return error_of(refusal)


def stranger(server: str) -> SinkdropError:
    return SinkdropError(msg("{server} does not answer like a Sinkdrop server.", server=server))


def _older(server: str) -> SinkdropError:
    told = msg("{server} runs an older Sinkdrop. Update it, or play there in a browser.")
    return SinkdropError(told.fill(server=server))


@dataclass(frozen=True)
class Client:
    transport: Transport
    secret: str | None
    """A visitor key or a seat's token. None only watches."""
    server: str = ""
    """Empty on this computer."""
    player: str = ""
    """Whose key it is, as the keyring knows them."""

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
        return (await self.ask(menus.VisitorKey, "POST", "/visitors"))["key"]

    async def catalogue(self) -> menus.Catalogue:
        return await self.ask(menus.Catalogue, "GET", "/catalogue")

    async def home(self) -> menus.Home:
        return await self.ask(menus.Home, "GET", "/home")

    async def ladder(self, game: str) -> Ladder:
        return await self.ask(Ladder, "GET", f"/ladders/{game}")

    async def suggestion(self) -> Suggestion | None:
        return (await self.ask(NextGame, "GET", "/next-game"))["suggestion"]

    async def record(self) -> list[menus.RecordLine]:
        return (await self.ask(menus.Listing, "GET", "/games"))["record"]

    async def erase_visitor(self, name: str) -> None:
        """A key's first player owns all that it has, and takes that along when erased."""
        player = await self.ask(ProfileData, "POST", "/players", {"name": name})
        await self.ask(play.Done, "DELETE", f"/players/{player['id']}")

    async def readiness(self) -> float:
        """How far the engines are compiled. It only explains a wait, so it never fails."""
        with suppress(SinkdropError):
            return (await self.ask(menus.Readiness, "GET", "/engines"))["progress"]
        return 1.0

    async def patiently(self, work: Awaitable[T], explain: Callable[[float], object]) -> T:
        """Wait for something, and while that lasts tell `explain` the readiness now and then."""
        task = asyncio.ensure_future(work)
        try:
            while not (await asyncio.wait([task], timeout=PATIENCE_SECONDS))[0]:
                explain(await self.readiness())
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

    async def join(self, invite: str, nickname: str, avatar: str | None = None) -> "Seat":
        """Take the invite's seat, or go back to the one that this visitor has."""
        found = await self.ask(menus.Invitation, "POST", "/invites", requests.Invite(invite=invite))
        seat = Seat(self, found["id"])
        if found["seat"] is not None:
            return replace(seat, note=found["note"])
        body = requests.Joining(invite=invite, nickname=nickname, avatar=avatar)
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

    async def undo(self, version: int) -> Snapshot:
        return await self.ask(Snapshot, "POST", "/undo", requests.AtVersion(version=version))

    async def answer(
        self, offer: play.OfferData, answer: Literal["accept", "decline", "withdraw"]
    ) -> Snapshot:
        body = requests.OfferAnswer(answer=answer, serial=offer["serial"])
        return await self.ask(Snapshot, "POST", "/offer", body)

    async def react(self, reaction: str) -> Snapshot:
        return await self.ask(Snapshot, "POST", "/reactions", requests.Reacting(reaction=reaction))

    async def resign(self) -> Snapshot:
        return await self.ask(Snapshot, "POST", "/resign")

    async def call_off(self) -> Snapshot:
        return await self.ask(Snapshot, "POST", "/call-off")

    async def claim(self) -> Snapshot:
        return await self.ask(Snapshot, "POST", "/claim")

    async def rematch(self) -> Snapshot:
        return await self.ask(Snapshot, "POST", "/rematch")

    async def delete(self) -> None:
        await self.ask(play.Done, "DELETE", "")

    async def shuffle(self, commander: str | None) -> Layout:
        return await self.ask(Layout, "GET", "/fleet", commander=commander)

    async def lay_out(self, draft: requests.Draft) -> Layout:
        return await self.ask(Layout, "POST", "/fleet", draft)

    async def board(self, *, reveal: bool) -> str:
        return (await self.ask(play.Board, "GET", "/board", reveal=_flag(reveal)))["text"]

    async def report(self, *, reveal: bool) -> Report:
        return await self.ask(Report, "GET", "/report", reveal=_flag(reveal))

    async def invite(self, code: str) -> tuple[str, str]:
        """What to send to the friend, and a caution if that will not be enough."""
        caution = msg("To be reached from another device, start the server with: sinkdrop --lan")
        if not self.client.server:
            return code, caution
        try:
            links = await self.ask(play.Links, "GET", "/share")
        except SinkdropError as refusal:
            return code, refusal.message
        return links.get("link", code), caution if links["local_only"] else ""

    async def hint(self) -> "HintData":
        from sinkdrop.coach.contract import HintData  # not needed for the first screen

        return await self.ask(HintData, "GET", "/hint")


def _flag(value: bool) -> str:
    return "true" if value else "false"
