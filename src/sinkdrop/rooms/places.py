"""Coming to a room, taking a break, leaving and coming back, as pure functions."""

from collections.abc import Iterator

from sinkdrop.contract.errors import Conflict, Forbidden, NotFound
from sinkdrop.contract.terms import Format
from sinkdrop.matches import keys
from sinkdrop.matches.match import Now, Person, Seat
from sinkdrop.matches.rulings import NO_POINTS
from sinkdrop.matches.starting import NO_SUCH_CODE
from sinkdrop.rooms.room import FINISHED, Room
from sinkdrop.rooms.standings import score_in
from sinkdrop.storage.tables import PlaceRow
from sinkdrop.words import msg

MOST_PLAYERS = 64
FREE_SECONDS = 15
"""In open play, how long someone who asked for a game is taken to be waiting for one."""
REMOVED = msg("The host has removed you from this room.")
_MOST_ARRIVALS = 4 * MOST_PLAYERS


def moved_by(room: Room, code: str | None) -> int | None:
    """The place that a code moves to another device. None for the code that everyone has."""
    for row in room.places:
        if code and row.transfer == code:
            return row.number
    if code != room.invite:
        raise NotFound(NO_SUCH_CODE)
    return None


def check_open(room: Room, place: int | None, *, invited: bool) -> None:
    """Whether someone may come in, to their own place if they have one.

    The lock does not keep out the `invited`: the host, and anyone whom the host is moving.
    """
    if place in room.present:
        return
    if room.over:
        raise Conflict(FINISHED)
    if room.locked and not invited and (place is None or room.places[place].removed):
        raise Conflict(msg("This room is locked. Ask your host to let you in."))
    if len(room.present) >= MOST_PLAYERS or (place is None and len(room.places) >= _MOST_ARRIVALS):
        raise Conflict(msg("This room is full. It holds {most} players.", most=MOST_PLAYERS))


def joined(room: Room, seat: Seat, place: int | None = None, *, invited: bool = False) -> Room:
    """`seat` has the player, their new token and any name that they chose. `place` is their own."""
    check_open(room, place, invited=invited)
    if place is None:
        new = PlaceRow(
            room.id, len(room.places), seat.player_id, seat.tokens, seat.nickname, seat.avatar
        )
        return room._replace(places=(*room.places, new))
    row = room.places[place]
    if not row.counts:
        room = room.with_place(place, nickname=seat.nickname, avatar=seat.avatar)
    return _back(room, place).with_place(place, tokens=keys.with_token(row.tokens, seat.tokens))


def moved(room: Room, seat: Seat, place: int) -> Room:
    """They keep their name, and the device that they had before opens nothing any more."""
    check_open(room, place, invited=True)
    row = room.places[place]
    was = room.people.get(row.player_id, Person())
    return _back(room, place).with_place(
        place,
        player_id=seat.player_id,
        tokens=seat.tokens,
        nickname=row.nickname or was.name,
        avatar=row.avatar or was.avatar,
        transfer=None,
    )


def renamed(room: Room, place: int, name: str) -> Room:
    """With no name, the one that they typed goes too."""
    room = room.with_place(checked(room, place), alias=name)
    return room if name else room.with_place(place, nickname="")


def with_break(room: Room, place: int, on_break: bool) -> Room:
    """Ending a break also brings back someone who had left."""
    if room.places[checked(room, place)].removed:
        raise Forbidden(REMOVED)
    if on_break:
        return room.with_place(place, on_break=True, free_at=None)
    check_open(room, place, invited=False)
    return _back(room, place)


def left(room: Room, place: int, *, removed: bool = False) -> Room:
    """Their results stand, unless they are of a last game that neither player stayed to play."""
    removed = removed or room.places[checked(room, place)].removed
    room = room.with_place(place, left=True, removed=removed, transfer=None, free_at=None)
    for at in _deserted_games(room, place):
        room = room.with_pairing(at, points=NO_POINTS)
    return room


def after_erasures(room: Room) -> Room:
    """Erasing a player empties their place, and leaves it to the room to treat them as a leaver."""
    for row in room.places:
        if row.left and not (row.player_id or row.tokens):
            for at in _deserted_games(room, row.number):
                # This is asked again and again, so it must not cost an opponent's break a point.
                if score_in([room.pairings[at]])[row.number]:
                    room = room.with_pairing(at, points=NO_POINTS)
    return room


def looked_at(room: Room, digest: str | None, now: Now) -> Room:
    """In open play, for a player to look at the room is to ask for a game."""
    place = room.place_with(digest)
    if place is None or room.format is not Format.OPEN or room.over or room.paused:
        return room
    if place in room.busy or place not in room.available:
        return room
    asked = room.places[place].free_at
    fresh = asked is not None and abs(now.wall - asked) < FREE_SECONDS / 2
    return room if fresh else room.with_place(place, free_at=now.wall)


def checked(room: Room, place: int) -> int:
    if not 0 <= place < len(room.places):
        raise NotFound(msg("There is no such player in this room."))
    return place


def _deserted_games(room: Room, place: int) -> Iterator[int]:
    """The indexes of their last games, if nobody played them and the opponent is gone too."""
    for at, game in reversed(list(enumerate(room.pairings))):
        if place in game.places and game.points is not None and not room.over:
            if not game.unplayed:
                break
            if set(game.places).isdisjoint(room.available):
                yield at


def _back(room: Room, place: int) -> Room:
    return room.with_place(place, left=False, removed=False, on_break=False)
