"""A player's place in a room, for both modes."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import suppress
from dataclasses import dataclass, replace
from urllib.parse import quote

from sinkdrop.contract.errors import InvalidField, NotFound, TooMany, Unavailable
from sinkdrop.contract.requests import Joining
from sinkdrop.contract.rooms import RoomData, RoomInvitation, RoomKey, StandingData
from sinkdrop.terminal import keyring
from sinkdrop.terminal.client import Client, Seat
from sinkdrop.words import decimal, msg

ASK_SECONDS = 2.0


@dataclass(frozen=True)
class Room:
    client: Client
    id: str

    def seat(self, game_id: str) -> Seat:
        """The secret that opens a place in the room opens its seats too."""
        return Seat(self.client, game_id)

    async def look(self) -> RoomData:
        """In open play, a player who looks is asking to be paired."""
        return await self.client.ask(RoomData, "GET", self.path)

    async def leave(self) -> None:
        await self.client.ask(RoomData, "POST", f"{self.path}/leave")
        keyring.keep_room(self.client.server, None, self.client.player)

    async def states(self, first: RoomData) -> AsyncGenerator[RoomData | None]:
        """Every few seconds until the room is over, and None while the server is out of reach."""
        state: RoomData | None = first
        yield state
        while not (state and state["over"]):
            await asyncio.sleep(ASK_SECONDS)
            try:
                state = await self.look()
            except (Unavailable, TooMany):
                state = None
            yield state

    @property
    def path(self) -> str:
        return f"/rooms/{quote(self.id, safe='')}"


async def joined(client: Client, found: RoomInvitation, body: Joining) -> Room:
    """Joining again gives the same place. Raises InvalidField if a name is needed first."""
    room, known = Room(client, found["id"]), keyring.room(client.server, client.player)
    if found["asks_name"] and not body.get("nickname") and not (known and known.id == room.id):
        raise InvalidField(msg("This room asks for your name."), "nickname")
    token = (await client.ask(RoomKey, "POST", f"{room.path}/join", body))["token"]
    keyring.keep_room(client.server, keyring.Ticket(room.id, token), client.player)
    return Room(replace(client, secret=token), room.id)


async def kept(client: Client) -> tuple[Room, str] | None:
    """The room on this server that the user can go back to, and its title."""
    if ticket := keyring.room(client.server, client.player):
        with suppress(NotFound):  # It asks as nobody, so that no player is paired while away.
            state = await Room(replace(client, secret=None), ticket.id).look()
            if not state["over"]:
                return Room(replace(client, secret=ticket.token), ticket.id), state["title"]
        keyring.keep_room(client.server, None, client.player)
    return None


def points(row: StandingData) -> str:
    return decimal(row["points"])


def progress(state: RoomData) -> str:
    if not state["round"] or not state["rounds"]:
        return ""
    return msg("Round {number} of {last}.", number=state["round"], last=state["rounds"])
