"""What may happen in a room, as pure functions: each gives a new room, or raises a refusal."""

from collections.abc import Iterable, Mapping

from sinkdrop.contract.errors import Conflict, InvalidField, NotFound
from sinkdrop.contract.requests import NewGame
from sinkdrop.contract.rooms import NewRoom, RoomSwitches
from sinkdrop.contract.terms import FRIEND, Due, Format
from sinkdrop.engines.support import Engine, engine_for
from sinkdrop.games.text import as_key, quote
from sinkdrop.matches import keys
from sinkdrop.matches.match import Now, Person, Seat
from sinkdrop.matches.starting import NO_SUCH_CODE, arranged
from sinkdrop.rooms import pairing
from sinkdrop.rooms.room import Pairing, Room
from sinkdrop.storage.tables import PlaceRow
from sinkdrop.words import msg, one_of

MOST_PLAYERS = 64
MOST_ROUNDS = 20
MOST_GAMES = 5000
OPENINGS = ("4344", "3333", "4535", "2444", "3456", "4233", "3545", "2435", "3652", "4644")
"""Each is a draw with perfect play."""
FREE_SECONDS = 15
"""In open play, how long someone who asked for a game is taken to be waiting for one."""
_MOST_ARRIVALS = 4 * MOST_PLAYERS


def opened(asked: NewRoom, token: str, now: Now) -> Room:
    each: NewGame = {"game": asked["game"], "opponent": FRIEND, "options": asked.get("options")}
    each |= {"clock": asked.get("clock"), "game_clock": asked.get("game_clock")}
    trial = arranged(each, Seat(), (), now)
    each |= {"game": trial.game.name, "options": {**trial.chosen, "first": 0}}
    name, rounds = as_key(asked["format"]), asked.get("rounds")
    if name not in list(Format):
        unknown = msg("There is no format {name}. Choose {names}.")
        raise InvalidField(unknown.fill(name=quote(name), names=one_of(Format)), "format")
    if rounds is not None and not (name == Format.SWISS and 1 <= rounds <= MOST_ROUNDS):
        fault = msg("Only a Swiss has a number of rounds, from 1 to {most}.", most=MOST_ROUNDS)
        raise InvalidField(fault, "rounds")
    openings = asked.get("openings", False)
    if openings and engine_for(trial.game.rules) != Engine.SOLVER:
        raise InvalidField(msg("Set openings are for Connect 4 with no house rules."), "openings")
    room = Room(each, Format(name), rounds, openings, id=keys.new_id(), invite=keys.new_invite())
    return switched(room._replace(token=token, updated=now.wall, used=now.wall), asked)


def switched(room: Room, asked: RoomSwitches) -> Room:
    return room._replace(
        locked=asked.get("locked", room.locked),
        paused=asked.get("paused", room.paused),
        generated_names=asked.get("generated_names", room.generated_names),
    )


def returning(room: Room, code: str | None, own: int | None) -> int | None:
    """The place that a code leads back to, if any. `own` is that of whoever has the code."""
    for moving in room.present:
        if code and room.places[moving].transfer == code:
            return moving
    if code != room.invite:
        raise NotFound(NO_SUCH_CODE)
    return own if own in room.present else None


def check_open(room: Room) -> None:
    if room.over:
        raise Conflict(msg("This room has finished."))
    if room.locked:
        raise Conflict(msg("This room is locked. Ask your host to let you in."))
    if len(room.present) >= MOST_PLAYERS or len(room.places) >= _MOST_ARRIVALS:
        raise Conflict(msg("This room is full. It holds {most} players.", most=MOST_PLAYERS))


def joined(room: Room, code: str | None, seat: Seat) -> Room:
    """`seat` has the player who is joining, their new token, and any name that they chose."""
    player = returning(room, code, room.place_of(seat.player_id))
    if player is None:
        check_open(room)
        new = PlaceRow(
            room.id, len(room.places), seat.player_id, seat.tokens, seat.nickname, seat.avatar
        )
        return room._replace(places=(*room.places, new))
    place = room.places[player]
    if code == room.invite:
        return room.with_place(player, tokens=keys.with_token(place.tokens, seat.tokens))
    # They keep their name, and the device that they had before opens nothing any more.
    was = room.people.get(place.player_id, Person())
    return room.with_place(
        player,
        player_id=seat.player_id,
        tokens=seat.tokens,
        nickname=place.nickname or was.name,
        avatar=place.avatar or was.avatar,
        transfer=None,
    )


def renamed(room: Room, player: int, nickname: str) -> Room:
    return room.with_place(checked(room, player), nickname=nickname, named_by_host=bool(nickname))


def left(room: Room, player: int, *, removed: bool = False) -> Room:
    """Their results stand. A game that they are playing is lost."""
    return room.with_place(checked(room, player), left=True, removed=removed, transfer=None)


def checked(room: Room, player: int) -> int:
    if not 0 <= player < len(room.places):
        raise NotFound(msg("There is no such player in this room."))
    return player


def due(room: Room) -> Due | None:
    if room.over:
        return Due.RESULTS
    if room.format is Format.OPEN:
        if not room.paused:
            return Due.FINISH
        return Due.RESUME if room.begun else Due.START
    if room.unfinished:
        return Due.RESUME if room.paused else None
    if len(room.present) < 2:
        return None
    return Due.NEXT_ROUND if room.round else Due.START


def round_started(room: Room) -> Room:
    """Open play has no rounds, so there this only ends a pause."""
    if room.over:
        raise Conflict(msg("This room has finished."))
    room = room._replace(paused=False)
    if room.format is Format.OPEN:
        return room
    if room.unfinished:
        raise Conflict(msg("This round is still being played. Wait for its games, or settle them."))
    if len(room.present) < 2:
        raise Conflict(msg("A round needs at least two players."))
    pairs = pairing.swiss(room) if room.format is Format.SWISS else pairing.round_robin(room)
    room = _paired(room._replace(round=room.round + 1), pairs)
    for player in room.resting if room.format is Format.SWISS else ():
        room = room.with_place(player, paired=True)._replace(byes=(*room.byes, player))
    return room


def finished(room: Room) -> Room:
    """A round that ends before it has any result counts for nobody, not even for its bye."""
    if room.over or any(game.points for game in room.pairings if game.round == room.round):
        return room._replace(over=True)
    resting, byes = room.resting, list(room.byes)
    while byes and byes[-1] in resting:
        resting.remove(byes.pop())
    return room._replace(over=True, byes=tuple(byes))


def looked_at(room: Room, digest: str | None, now: Now) -> Room:
    """In open play, for a player to look at the room is to ask for a game."""
    if (player := room.place_with(digest)) is None:
        return room
    place = room.places[player]
    busy = any(player in game.players for game in room.unfinished.values())
    if room.format is not Format.OPEN or room.over or room.paused or busy or place.left:
        return room
    fresh = place.free_at is not None and abs(now.wall - place.free_at) < FREE_SECONDS / 2
    return room if fresh else room.with_place(player, free_at=now.wall)


def with_results(room: Room, results: Mapping[int, tuple[float, float]], now: Now) -> Room:
    pairings = (
        game._replace(points=results.get(at, game.points)) for at, game in enumerate(room.pairings)
    )
    return room._replace(pairings=tuple(pairings), last_result=now.wall) if results else room


def corrected(room: Room, match_id: str, points: tuple[float, float], now: Now) -> Room:
    """Pairings that were made from the old result stand."""
    for at, game in enumerate(room.pairings):
        if game.points and room.match_id(at) == match_id:
            return with_results(room, {at: points}, now)
    raise NotFound(msg("That is not a finished game of this room."))


def moved_on(room: Room, now: Now) -> Room:
    """Pair whoever is free in open play, and end a room that has nothing left to play."""
    if room.over:
        return room
    if room.format is not Format.OPEN:
        done = room.round and not room.unfinished and _is_played_out(room)
        return room._replace(over=True) if done else room
    if len(room.pairings) >= MOST_GAMES:
        return room._replace(over=not room.unfinished)
    asked = {player: room.places[player].free_at for player in room.present}
    free = [p for p, at in asked.items() if at is not None and abs(now.wall - at) < FREE_SECONDS]
    if room.paused or len(free) < 2:
        return room
    returning = len(free) < len(asked) and abs(now.wall - room.last_result) < FREE_SECONDS
    more_to_come = bool(room.unfinished) or returning
    return _paired(room, pairing.open_play(room, free, more_to_come=more_to_come))


def _is_played_out(room: Room) -> bool:
    return room.round >= (pairing.rounds_in(room) or 0) or not pairing.strangers(room)


def _paired(room: Room, pairs: Iterable[pairing.Pair]) -> Room:
    for first, second in pairs:
        pairings = [Pairing(room.round, (first, second))]
        if room.openings:
            opening = OPENINGS[(room.round or len(room.pairings) // 2) % len(OPENINGS)]
            pairings = [
                Pairing(room.round, seats, opening) for seats in ((first, second), (second, first))
            ]
        room = room.with_place(first, free_at=None, paired=True).with_place(
            second, free_at=None, paired=True
        )
        room = room._replace(pairings=(*room.pairings, *pairings))
    return room
