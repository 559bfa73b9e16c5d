"""A match as rows, and back. A game is stored as its options and moves, and is then replayed."""

import json
import zlib
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from sinkdrop.contract.errors import Damaged
from sinkdrop.contract.terms import Stage
from sinkdrop.games import SEATS, Game, SinkdropError
from sinkdrop.games.events import Ply
from sinkdrop.games.game import begin, continued, rules_named
from sinkdrop.matches.match import Match, Person, Seat
from sinkdrop.matches.names import avatar_of, in_a_room
from sinkdrop.storage import values
from sinkdrop.storage.tables import KeyRow, MatchRow, PlaceRow, PlayerRow, RoomRow, SeatRow, Tables
from sinkdrop.words import msg

_IN_COLUMNS = [name for name in Match._fields if name in MatchRow._fields and name != "game"]
values.leave_out(Match, "game", *_IN_COLUMNS)
values.leave_out(Seat, "person", *SeatRow._fields)
values.converter.register_structure_hook(Game, lambda game, _: game)


class MatchRows(NamedTuple):
    """All that is stored of one match, with the people that its seats refer to."""

    match: MatchRow
    seats: Sequence[SeatRow]
    people: Sequence[Person]


def fetch(tables: Tables, rows: Sequence[MatchRow]) -> list[MatchRows]:
    seats = {seat[:2]: seat for seat in tables.find(SeatRow, match_id=[row.id for row in rows])}
    people = people_in(tables, (seat.player_id for seat in seats.values()))
    rooms = {}
    for room in tables.find(RoomRow, id=[row.room_id for row in rows if row.room_id]):
        places = places_in(tables, room.id)
        there = people_in(tables, (place.player_id for place in places))
        rooms[room.id] = in_a_room(places, there, room.generated_names)

    def person(row: MatchRow, seat: SeatRow) -> Person:
        own = people.get(seat.player_id, Person())
        if row.room_id is None or seat.place is None:
            return own
        return rooms[row.room_id][seat.place]._replace(keys=own.keys)

    found = []
    for row in rows:
        own_seats = [seats[row.id, side] for side in SEATS]
        found.append(MatchRows(row, own_seats, [person(row, seat) for seat in own_seats]))
    return found


def places_in(tables: Tables, room_id: str) -> list[PlaceRow]:
    return sorted(tables.find(PlaceRow, room_id=room_id), key=lambda place: place.number)


def people_in(tables: Tables, player_ids: Iterable[str | None]) -> Mapping[str | None, Person]:
    ids = list(set(filter(None, player_ids)))
    keys: dict[str, list[str]] = {player_id: [] for player_id in ids}
    for key in tables.find(KeyRow, player_id=ids):
        keys[key.player_id].append(key.digest)
    return {
        each.id: Person(each.name, avatar_of(each), frozenset(keys[each.id]))
        for each in tables.find(PlayerRow, id=ids)
    }


def row_of(match: Match, earlier: tuple[Match, MatchRow] | None = None) -> MatchRow:
    """An `earlier` revision and its row save spelling again what has not changed."""
    game, offer = match.game, match.open_offer
    told = (at for at in SEATS if match.seats[at].missed_end or (offer and offer.seat != at))
    options = earlier[1].options if earlier else values.as_json(game.options)
    moves = _extended(game, *earlier) if earlier else spelled(game.history)
    details = values.converter.unstructure(match) | {"checksum": checksum_of(options, moves)}
    return MatchRow(
        **{name: getattr(match, name) for name in _IN_COLUMNS},
        game=game.name,
        options=options,
        moves=moves,
        details=values.as_json(details),
        called_off=match.stage is Stage.CALLED_OFF,
        finished=game.outcome is not None,
        winner=game.outcome.winner if game.outcome else None,
        due=match.due,
        news_for=sum(1 << side for side in told),
    )


def seat_rows(match: Match) -> list[SeatRow]:
    return [
        SeatRow(match.id, side, **{name: getattr(seat, name) for name in SeatRow._fields[2:]})
        for side, seat in enumerate(match.seats)
    ]


def match_of(rows: MatchRows, known: Match | None = None) -> Match:
    """Raises Damaged. `known` is an earlier revision, whose moves need not be replayed."""
    row = rows.match
    try:
        game = _replayed(row, known.game if known and known.created == row.created else None)
        stored = json.loads(row.details) | {name: getattr(row, name) for name in _IN_COLUMNS}
        game = game.ruled(row.winner) if stored.get("ruled_by") else game
        stored["game"] = game.called_off() if row.called_off else game
        stored["seats"] = [
            seat | seat_row._asdict()
            for seat, seat_row in zip(stored["seats"], rows.seats, strict=True)
        ]
        match = values.converter.structure(stored, Match)
    except (*values.MALFORMED, SinkdropError):
        # The cause could quote a hidden fleet, so it stays out of the message and the log.
        raise Damaged(
            msg("This game is damaged, and cannot be opened. You can delete it.")
        ) from None
    return match.with_seat(0, person=rows.people[0]).with_seat(1, person=rows.people[1])


def is_mission(row: MatchRow) -> bool:
    """Whether it is a try at one of the voyage's missions. This replays no game."""
    try:
        return bool(json.loads(row.details)["mission"])
    except values.MALFORMED:
        return False


def checksum_of(options: str, moves: str) -> int:
    return zlib.crc32((options + moves).encode())


def with_checksum(row: MatchRow) -> MatchRow:
    details = json.loads(row.details) | {"checksum": checksum_of(row.options, row.moves)}
    return row._replace(details=values.as_json(details))


def is_damaged(rows: MatchRows) -> bool:
    """A replay is slow, so only a game with no checksum, or a wrong one, gets one."""
    row = rows.match
    if json.loads(row.details).get("checksum") != checksum_of(row.options, row.moves):
        try:
            match_of(rows)
        except Damaged:
            return True
    return False


def spelled(history: Sequence[Ply]) -> str:
    """A line for each move, which begins with its seat."""
    return "".join([f"{ply.seat} {ply.move}\n" for ply in history])


def _extended(game: Game, earlier: Match, row: MatchRow) -> str:
    known = len(earlier.game.history)
    if game.history[:known] == earlier.game.history:
        return row.moves + spelled(game.history[known:])
    return spelled(game.history)


def _replayed(row: MatchRow, known: Game | None) -> Game:
    game = known
    if game is None or not row.moves.startswith(spelled(game.history)):
        game = begin(rules_named(row.game).configure(json.loads(row.options)))
    lines = (line.partition(" ") for line in row.moves.splitlines()[len(game.history) :])
    return continued(game, ((int(seat), move) for seat, _, move in lines))
