"""A room: its places, its games, and how it is stored."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from sinkdrop.contract.errors import Damaged, NotFound
from sinkdrop.contract.requests import NewGame
from sinkdrop.contract.terms import Attendance, Format
from sinkdrop.games import GAMES
from sinkdrop.games.rules import Rules
from sinkdrop.matches import keys
from sinkdrop.matches.ledger import Transaction
from sinkdrop.matches.match import Person
from sinkdrop.matches.names import in_a_room
from sinkdrop.matches.rows import people_in, places_in
from sinkdrop.matches.rulings import Points
from sinkdrop.storage import values
from sinkdrop.storage.tables import MatchRow, PlaceRow, RoomRow, Tables
from sinkdrop.words import msg

FINISHED = msg("This room has finished.")

Pair = tuple[int, int]
Round = tuple[Pair, ...]

_derived_id = lru_cache(maxsize=8192)(keys.derived_id)


class Pairing(NamedTuple):
    """One game of a room."""

    round: int
    places: Pair
    """By seat. Seat 0 moves first."""
    opening: str = ""
    """The moves of its set opening."""
    points: Points | None = None
    """None until it is over. A game that was stopped gives nobody any."""
    unplayed: bool = False
    """Whether it ended before either player had done anything, and the host did not settle it."""


class Bye(NamedTuple):
    """A round of a Swiss that someone had no opponent in."""

    round: int
    place: int


class Room(NamedTuple):
    asked: NewGame
    """What each of its games is started with."""
    format: Format
    rounds: int | None = None
    """How many the host asked for."""
    openings: bool = False
    round: int = 0
    promised: int = 0
    """The room does not end by itself before this round, unless its time runs out."""
    reserve: tuple[Round, ...] = ()
    """One way to pair the rest of a Swiss. See `pairing.swiss`."""
    minutes: int | None = None
    spent: float = 0.0
    """The seconds of its time that had gone before `running_since`."""
    running_since: float | None = None
    round_began: float = 0.0
    round_ends: float = 0.0
    """These two are in seconds of its time as well. See `timetable`."""
    locked: bool = False
    paused: bool = False
    over: bool = False
    pairings: tuple[Pairing, ...] = ()
    byes: tuple[Bye, ...] = ()
    last_result: float = 0.0
    """When the latest one came in."""
    # These are the columns of its row, and the rows of its places.
    id: str = ""
    invite: str = ""
    token: str = ""
    host_id: str | None = None
    generated_names: bool = False
    updated: float = 0.0
    used: float = 0.0
    places: tuple[PlaceRow, ...] = ()
    # These are looked up when it is loaded.
    people: Mapping[str | None, Person] = {}
    """The players of its places, and its host, by id."""
    shown: tuple[Person, ...] = ()
    """Who each place shows."""

    @property
    def present(self) -> list[int]:
        return [row.number for row in self.places if not row.left]

    @property
    def available(self) -> list[int]:
        """Those who may be paired."""
        return [row.number for row in self.places if not (row.left or row.on_break)]

    @property
    def busy(self) -> set[int]:
        """Those who have a game to finish."""
        return {place for game in self.unfinished.values() for place in game.places}

    @property
    def unfinished(self) -> dict[int, Pairing]:
        return {at: pairing for at, pairing in enumerate(self.pairings) if pairing.points is None}

    @property
    def running(self) -> dict[str, int]:
        """For each match being played, its index in `pairings`. A return game waits its turn."""
        busy: set[int] = set()
        found = {}
        for at, pairing in self.unfinished.items():
            if busy.isdisjoint(pairing.places):
                found[self.match_id(at)] = at
            busy.update(pairing.places)
        return found

    @property
    def begun(self) -> bool:
        return bool(self.over or self.pairings)

    @property
    def unpaired(self) -> list[int]:
        """Those who could play, and have no game in this round."""
        games = (game for game in self.pairings if game.round == self.round)
        paired = {place for game in games for place in game.places}
        return [place for place in self.available if place not in paired]

    @property
    def bye_points(self) -> float:
        """As many as winning the round."""
        return 2.0 if self.openings and not self.plays_series else 1.0

    @property
    def plays_series(self) -> bool:
        """Whether a pair play as many games as fit their round, for one point."""
        return bool(self.minutes) and self.format is not Format.OPEN

    def series_of(self, game: Pairing) -> list[Pairing]:
        """The games of the same pair in the same round."""
        return [g for g in self.pairings if g.round == game.round and g.places[0] in game.places]

    @property
    def rules(self) -> Rules[Any]:
        return GAMES[self.asked["game"]].configure(self.asked.get("options") or {})

    def match_id(self, at: int) -> str:
        # The host's token keeps it unguessable, as any game's id is.
        return _derived_id(f"room {self.id} {self.token} {at}")

    def is_host(self, digest: str | None) -> bool:
        return digest == self.token or digest in self.people.get(self.host_id, Person()).keys

    def place_with(self, digest: str | None) -> int | None:
        """The place that a token or a player's key opens."""
        for row in self.places:
            if digest in row.tokens.split():
                return row.number
        return self.place_of(next((at for at, p in self.people.items() if digest in p.keys), None))

    def place_of(self, player_id: str | None) -> int | None:
        """A player has one place. Any other that names them is one that they have given up."""
        theirs = [row for row in self.places if player_id and row.player_id == player_id]
        staying = [row for row in theirs if not row.left]
        return staying[0].number if staying else theirs[-1].number if theirs else None

    def name_of(self, place: int) -> str:
        return self.shown[place].name

    def attendance_of(self, place: int) -> Attendance:
        row = self.places[place]
        if row.left:
            return Attendance.REMOVED if row.removed else Attendance.LEFT
        return Attendance.ON_BREAK if row.on_break else Attendance.HERE

    def with_place(self, place: int, **changes: Any) -> "Room":
        rows = list(self.places)
        rows[place] = rows[place]._replace(**changes)
        return self._replace(places=tuple(rows))

    def with_pairing(self, at: int, **changes: Any) -> "Room":
        games = list(self.pairings)
        games[at] = games[at]._replace(**changes)
        return self._replace(pairings=tuple(games))


_IN_COLUMNS = [name for name in RoomRow._fields if name != "details"]
values.leave_out(Room, *_IN_COLUMNS, "places", "people", "shown")


def find_room(tables: Tables, room_id: str) -> RoomRow:
    for row in tables.find(RoomRow, id=room_id) if keys.is_id(room_id) else ():
        return row
    raise NotFound(msg("There is no such room. It may have been deleted."))


def id_for_code(tables: Tables, code: str | None) -> str | None:
    """The room that has this code, for everyone or for moving one player."""
    ids = [row.id for row in tables.find(RoomRow, invite=code)]
    ids += [place.room_id for place in tables.find(PlaceRow, transfer=code)]
    return ids[0] if ids else None


def load_room(tables: Tables, room_id: str) -> Room:
    row, places = find_room(tables, room_id), places_in(tables, room_id)
    people = people_in(tables, [row.host_id, *(place.player_id for place in places)])
    return _details(row.details)._replace(
        **{name: getattr(row, name) for name in _IN_COLUMNS},
        places=tuple(places),
        people=people,
        shown=tuple(in_a_room(places, people, row.generated_names)),
    )


def save_room(tables: Tables, room: Room, before: Room | None = None) -> None:
    row = RoomRow(**{name: getattr(room, name) for name in _IN_COLUMNS}, details=values.dumps(room))
    tables.put(row, *set(room.places).difference(before.places if before else ()))


def erase_room(tx: Transaction, room_id: str) -> None:
    """With its games."""
    row = find_room(tx.tables, room_id)
    tx.erase(tx.tables.find(MatchRow, room_id=room_id))
    tx.tables.delete(*tx.tables.find(PlaceRow, room_id=room_id), row)
    tx.tables.scrub()


@lru_cache(maxsize=256)  # everyone in a room asks for the same text, again and again
def _details(text: str) -> Room:
    try:
        return values.loads(text, Room)
    except values.MALFORMED:
        raise Damaged(msg("This room is damaged, and cannot be opened.")) from None
