"""What is stored, as a type for the rows of each table, and what every store must do.

All reading and writing happens in a transaction, which is a plain function of the tables:

    def rename(tables: Tables) -> None:
        [player] = tables.find(PlayerRow, id=player_id)
        tables.put(player._replace(name="Mia"))

    await store.transaction(rename)

A column whose name ends in `_id` refers to a row of another table. No secret is stored: a key or a
token is kept as its digest. Times are in Unix seconds.
"""

from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar


class DeviceRow(NamedTuple):
    """A browser, the app or a terminal."""

    id: str
    """The digest of its key."""
    used: float


class PlayerRow(NamedTuple):
    """A person on a device. Their name is held here, and looked up wherever it is shown."""

    id: str
    device_id: str
    identity: str
    """The id that clients and backups know. A restored player has it on a second device too."""
    added: float
    name: str = ""
    avatar: str | None = None
    settings: str = "{}"


class KeyRow(NamedTuple):
    """A key that opens all of one player's seats."""

    digest: str
    player_id: str


class ProgressRow(NamedTuple):
    player_id: str
    puzzles: str = "{}"
    habits_since: float = 0.0
    """`master` learns only from the games that ended after this."""
    missions: str = "{}"
    """The stars from each mission of the voyage, as JSON."""


class MatchRow(NamedTuple):
    id: str
    revision: int
    """Rises with every change to the match or its seats."""
    origin: str
    """The id that it had where it was first played, which a backup keeps."""
    game: str
    options: str
    moves: str
    opponent: str
    details: str
    """The other fields of `matches.match.Match`, as JSON."""
    invite: str | None
    room_id: str | None
    created: float
    updated: float
    restored: float
    deadline: float | None
    practice: bool
    called_off: bool
    # These follow from the above, and are stored so that a query replays no game.
    finished: bool
    winner: int | None
    due: float | None
    news_for: int
    """A bit for each seat that has missed the end, or has an offer to answer."""


class SeatRow(NamedTuple):
    """One side of a match."""

    match_id: str
    side: int
    player_id: str | None = None
    tokens: str = ""
    """Digests, with spaces between them."""
    nickname: str = ""
    """A name for this game alone. It is empty when the player's own name is meant."""
    avatar: str | None = None
    place: int | None = None
    """In a room, the number of the place whose name it shows."""
    left: bool = False
    """Whether its player has deleted the game, which the other side still keeps."""


class ResultRow(NamedTuple):
    """What remains of a rated game that has expired, so that its star does too."""

    player_id: str
    origin: str
    updated: float
    game: str
    opponent: str
    side: int
    winner: int | None
    rival_id: str | None
    """The other player, if the two shared a device."""


class RoomRow(NamedTuple):
    id: str
    invite: str
    token: str
    """The digest of the host's token."""
    host_id: str | None
    generated_names: bool
    details: str
    """The other fields of `rooms.room.Room`, as JSON."""
    updated: float
    used: float


class PlaceRow(NamedTuple):
    """A seat in a room."""

    room_id: str
    number: int
    """From 0, in order of arrival."""
    player_id: str | None = None
    tokens: str = ""
    nickname: str = ""
    """A name for this room alone. It is empty when the player's own name is meant."""
    avatar: str | None = None
    alias: str = ""
    """A name that the host gave them, which is shown in place of any other."""
    paired: bool = False
    """Whether they have had a game or a bye."""
    on_break: bool = False
    left: bool = False
    removed: bool = False
    """Whether it was the host who made them leave."""
    free_at: float | None = None
    """In open play, when they last asked for a game."""
    transfer: str | None = None
    """A code that moves them to another device, once."""

    @property
    def counts(self) -> bool:
        """Whoever left before they were ever paired has no trace in the room, and no name."""
        return self.paired or not self.left


class SettingRow(NamedTuple):
    """Something that all the servers of one database must agree on."""

    name: str
    value: str


Row = (
    DeviceRow
    | PlayerRow
    | KeyRow
    | ProgressRow
    | MatchRow
    | SeatRow
    | ResultRow
    | RoomRow
    | PlaceRow
    | SettingRow
)
R = TypeVar("R", bound=Row)
T = TypeVar("T")


class Table(NamedTuple):
    name: str
    key_length: int = 1
    """How many of the first columns make its primary key."""


TABLES: Mapping[type[Row], Table] = {
    DeviceRow: Table("devices"),
    PlayerRow: Table("players"),
    KeyRow: Table("player_keys"),
    ProgressRow: Table("progress"),
    RoomRow: Table("rooms"),
    PlaceRow: Table("places", 2),
    MatchRow: Table("matches"),
    SeatRow: Table("seats", 2),
    ResultRow: Table("results", 3),
    SettingRow: Table("settings"),
}


def key_of(row: Row) -> tuple[Any, ...]:
    return row[: TABLES[type(row)].key_length]


class AtMost(NamedTuple):
    """For `Tables.find`: any number up to this one."""

    limit: float


class Played(NamedTuple):
    """One of a player's games in brief, which takes no replay to read."""

    id: str
    origin: str
    game: str
    opponent: str
    finished: bool
    called_off: bool
    practice: bool
    winner: int | None
    updated: float
    side: int
    rival_id: str | None
    rival_nickname: str


class Tables(Protocol):
    """The tables, as one transaction sees them."""

    def find(self, kind: type[R], most: int | None = None, /, **wanted: object) -> list[R]:
        """The rows in which each named column has a value, one of a list, or one `AtMost`."""

    def games_of(self, player_id: str, *, pending: bool = False) -> list[Played]:
        """Those that a player keeps, oldest first. A `pending` one is unfinished, or has news."""

    def put(self, *rows: Row) -> None:
        """Add rows, each in place of any that has its key."""

    def delete(self, *rows: Row) -> None: ...

    def scrub(self) -> None:
        """Say that a name was erased. The store then clears any stale bytes that it can."""


def progress_of(tables: Tables, player_id: str) -> ProgressRow:
    return next(iter(tables.find(ProgressRow, player_id=player_id)), ProgressRow(player_id))


class Store(Protocol):
    """Any method may raise Unavailable. A write returns only once it would survive a crash."""

    async def transaction(self, work: Callable[[Tables], T]) -> T:
        """Keep all that the work writes, or nothing if it raises.

        The work may run on another thread, and runs again if another write gets in first.
        """

    async def update(self, before: MatchRow, after: MatchRow) -> bool:
        """The quick way to write a move, if the stored row is still at the revision of `before`."""

    async def advance_play_time(self, seconds: float) -> float:
        """Move it on to this if any deadline is running, never back, and give what it then is."""

    async def may_have_changed(self) -> bool:
        """False if, since the last call, nobody else has written without a notice of it."""

    async def revisions(self, match_ids: Sequence[str]) -> dict[str, int]: ...

    def notices(self) -> AsyncIterator[tuple[str, int]]:
        """The ids and revisions of the matches that others write, if the store hears of them."""

    async def close(self) -> None: ...
