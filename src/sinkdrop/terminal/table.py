"""A game as the terminal reaches it, whether it is kept on this computer or on a server."""

from collections.abc import AsyncGenerator, Callable, Sequence
from typing import Any, NamedTuple, Protocol

from sinkdrop.games import GAMES
from sinkdrop.matches.catalogue import SAME_DEVICE
from sinkdrop.matches.snapshot import Snapshot

Json = dict[str, Any]


class Seat(Protocol):
    """What the referee's seat and a server's have in common."""

    def watch(self) -> AsyncGenerator[Snapshot | None]:
        """A snapshot now and after each change, and None while a server is out of reach."""

    async def look(self) -> Snapshot: ...
    async def move(self, move: str, version: int) -> Snapshot: ...
    async def undo(self, version: int) -> Snapshot: ...
    async def answer_takeback(self, accept: bool) -> Snapshot: ...
    async def claim(self) -> Snapshot: ...
    async def react(self, reaction: str) -> Snapshot: ...
    async def rematch(self) -> Snapshot: ...
    async def board(self) -> str: ...
    async def report(self) -> Json: ...
    async def shuffle(self) -> list[str]: ...
    async def faults(self, ships: Sequence[str]) -> list[Json]: ...
    async def hint(self) -> Json: ...
    async def record(self) -> str: ...


class Table(NamedTuple):
    id: str
    seats: Callable[[str, int | None], Seat]
    """Opens a game by its id, with a secret that also opens its rematches."""
    server: str = ""

    def seat(self, side: int | None = None) -> Seat:
        """On one device, `side` picks a seat; without it, the seat is whoever is to move."""
        return self.seats(self.id, side)


class Unfinished(NamedTuple):
    table: Table
    entry: Json
    """Its line in the list of games."""


def is_battle(snapshot: Snapshot) -> bool:
    return GAMES[snapshot["view"]["game"]].family == "battleship"


def shares_secrets(snapshot: Snapshot) -> bool:
    """Whether two players with hidden fleets are at one screen."""
    return snapshot["opponent"] == SAME_DEVICE and is_battle(snapshot)


def computer_to_move(snapshot: Snapshot) -> bool:
    turn = snapshot["view"]["turn"]
    return turn is not None and bool(snapshot["players"][turn]["computer"])


def is_asked(snapshot: Snapshot, offer: str) -> bool:
    """Whether the other player is asking this one for a `takeback` or a `rematch`."""
    return snapshot["seat"] is not None and snapshot[offer] == 1 - snapshot["seat"]


def commander_of(ocean: Json, catalogue: Json) -> Json:
    by_key: dict[str, Json] = {each["key"]: each for each in catalogue["commanders"]}
    return by_key[ocean["commander"]]
