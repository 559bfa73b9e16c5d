"""How play in a room begins, moves on and ends. Each function gives a new room, or refuses."""

from collections.abc import Iterable

from sinkdrop.contract.errors import Conflict, InvalidField, NotFound
from sinkdrop.contract.requests import NewGame
from sinkdrop.contract.rooms import NewRoom, RoomSwitches
from sinkdrop.contract.terms import FRIEND, Due, Format
from sinkdrop.games.positions import is_standard
from sinkdrop.games.text import as_key, quote
from sinkdrop.matches import keys
from sinkdrop.matches.match import Now, Seat
from sinkdrop.matches.rulings import Points, points_for
from sinkdrop.matches.starting import arranged
from sinkdrop.rooms import pairing, timetable
from sinkdrop.rooms.places import FREE_SECONDS
from sinkdrop.rooms.room import FINISHED, Bye, Pair, Pairing, Room
from sinkdrop.rooms.standings import score_in
from sinkdrop.words import msg, one_of

MOST_GAMES = 5000
OPENINGS = ("4344", "3333", "4535", "2444", "3456", "4233", "3545", "2435", "3652", "4644")
"""Each is a draw with perfect play."""


def created(asked: NewRoom, token: str, now: Now) -> Room:
    each: NewGame = {"game": asked["game"], "opponent": FRIEND, "options": asked.get("options")}
    each |= {"clock": asked.get("clock"), "game_clock": asked.get("game_clock")}
    trial = arranged(each, Seat(), (), now)
    each |= {"game": trial.game.name, "options": {**trial.chosen, "first": 0}}
    name, rounds, most = as_key(asked["format"]), asked.get("rounds"), timetable.MOST_ROUNDS
    if name not in list(Format):
        unknown = msg("There is no format {name}. Choose {names}.")
        raise InvalidField(unknown.fill(name=quote(name), names=one_of(Format)), "format")
    if rounds is not None and not (name == Format.SWISS and 1 <= rounds <= most):
        fault = msg("Only a Swiss has a number of rounds, from 1 to {most}.", most=most)
        raise InvalidField(fault, "rounds")
    openings = asked.get("openings", False)
    if openings and not is_standard(trial.game):
        raise InvalidField(msg("Set openings are for Connect 4 with no house rules."), "openings")
    room = Room(each, Format(name), rounds, openings, id=keys.new_id(), invite=keys.new_invite())
    return switched(room._replace(token=token, updated=now.wall, used=now.wall), asked)


def switched(room: Room, asked: RoomSwitches) -> Room:
    return timetable.with_minutes(room, asked.get("minutes", room.minutes))._replace(
        locked=asked.get("locked", room.locked),
        paused=asked.get("paused", room.paused),
        generated_names=asked.get("generated_names", room.generated_names),
    )


def due(room: Room) -> Due | None:
    if room.over:
        return Due.RESULTS
    if room.format is Format.OPEN:
        if room.paused:
            return Due.RESUME if room.begun else Due.START
        return None if room.minutes else Due.FINISH
    if room.unfinished:
        return Due.RESUME if room.paused else None
    if pairing.can_pair(room):
        return Due.NEXT_ROUND if room.round else Due.START
    return Due.FINISH if room.round else None


def round_started(room: Room, now: Now) -> Room:
    """On the host's word. Open play has no rounds, so there this only ends a pause."""
    if room.over:
        raise Conflict(FINISHED)
    room = room._replace(paused=False)
    if room.format is Format.OPEN:
        return room
    if room.unfinished:
        raise Conflict(msg("This round is still being played. Wait for its games, or settle them."))
    if len(room.available) < 2:
        raise Conflict(msg("A round needs at least two players."))
    if not pairing.can_pair(room):
        raise Conflict(msg("Everyone who is here has played everyone else."))
    return _next_round(room, now)


def finished(room: Room) -> Room:
    """A round that ends before it has any result counts for nobody, not even for its bye."""
    if room.over or any(any(g.points or ()) for g in room.pairings if g.round == room.round):
        return room._replace(over=True)
    return room._replace(over=True, byes=tuple(b for b in room.byes if b.round != room.round))


def with_result(room: Room, at: int, points: Points, now: Now, *, unplayed: bool = False) -> Room:
    return room.with_pairing(at, points=points, unplayed=unplayed)._replace(last_result=now.wall)


def corrected(room: Room, match_id: str, points: Points, now: Now) -> Room:
    """Pairings that were made from the old result stand."""
    for at, game in enumerate(room.pairings):
        if game.points and room.match_id(at) == match_id:
            return with_result(room, at, points, now)
    raise NotFound(msg("That is not a finished game of this room."))


def played_again(room: Room, at: int, now: Now) -> Room:
    """After a game that was played out: one more with the sides swapped, if the round has time.

    Whoever is ahead and takes a break gives that game away, or stopping would be a way to win.
    """
    game = room.pairings[at]
    games = len(room.series_of(game))
    wanted = room.plays_series and set(game.places) <= set(room.present)
    if not wanted or len(room.pairings) >= MOST_GAMES:
        return room
    if not timetable.has_time_to_play_again(room, games, now):
        return room
    opening = game.opening and _opening(room.round + games // 2)
    again = Pairing(game.round, (game.places[1], game.places[0]), opening)
    ready = [place for place in again.places if place in room.available]
    if len(ready) < 2:
        score = score_in(room.series_of(game))
        if not ready or score[ready[0]] == max(score.values()):
            return room
        again = again._replace(points=points_for(again.places.index(ready[0])), unplayed=True)
    return room._replace(pairings=(*room.pairings, again))


def moved_on(room: Room, now: Now) -> Room:
    """Pair whoever needs no word from the host, and end a room that has had its last round."""
    if room.over:
        return room
    room = timetable.timed(room, now)
    if not _has_more_to_play(room, now):
        return room if room.unfinished else finished(room)
    if room.format is Format.OPEN:
        return timetable.timed(_free_players_paired(room, now), now)
    if room.running_since is not None and not room.unfinished and pairing.can_pair(room):
        return _next_round(room, now)
    if room.format is Format.SWISS and room.round:
        # Arrivals may add to its rounds, and leavers take none away.
        return room._replace(promised=timetable.rounds_in(room))
    return room


def _has_more_to_play(room: Room, now: Now) -> bool:
    if not timetable.has_time_for_more(room, now):
        return False
    if room.format is Format.OPEN:
        return len(room.pairings) < MOST_GAMES
    return not room.round or room.round < max(room.promised, timetable.rounds_in(room))


def _next_round(room: Room, now: Now) -> Room:
    rounds = timetable.rounds_in(room)
    begun = timetable.round_timed(room._replace(round=room.round + 1), rounds, now)
    if room.format is Format.ROUND_ROBIN:
        return _paired(begun._replace(promised=rounds), pairing.round_robin(room))
    pairs, *reserve = pairing.swiss(room, rounds)
    room = _paired(begun._replace(promised=rounds, reserve=tuple(reserve)), pairs)
    for place in room.unpaired:
        byes = (*room.byes, Bye(room.round, place))
        room = room.with_place(place, paired=True)._replace(byes=byes)
    return room


def _free_players_paired(room: Room, now: Now) -> Room:
    asked = {place: room.places[place].free_at for place in room.available}
    free = [p for p, at in asked.items() if at is not None and abs(now.wall - at) < FREE_SECONDS]
    if room.paused or len(free) < 2:
        return room
    returning = len(free) < len(asked) and abs(now.wall - room.last_result) < FREE_SECONDS
    more_to_come = bool(room.unfinished) or returning
    return _paired(room, pairing.open_play(room, free, more_to_come=more_to_come))


def _paired(room: Room, pairs: Iterable[Pair]) -> Room:
    for pair in pairing.first_mover_first(room, pairs):
        opening = _opening(room.round or len(room.pairings) // 2) if room.openings else ""
        games = [Pairing(room.round, pair, opening)]
        if room.openings and not room.plays_series:
            games.append(Pairing(room.round, (pair[1], pair[0]), opening))
        for place in pair:
            room = room.with_place(place, free_at=None, paired=True)
        room = room._replace(pairings=(*room.pairings, *games))
    return room


def _opening(number: int) -> str:
    return OPENINGS[number % len(OPENINGS)]
