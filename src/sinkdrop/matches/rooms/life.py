"""A room's life, as pure functions: each gives a new room, or raises a refusal."""

from collections.abc import Iterable, Mapping
from itertools import count

from sinkdrop.contract.errors import Conflict, InvalidField, NotFound
from sinkdrop.contract.requests import NewGame
from sinkdrop.contract.rooms import NewRoom, RoomSwitches
from sinkdrop.contract.terms import FRIEND, LONGEST_NICKNAME, Due, Format
from sinkdrop.engines.support import Engine, engine_for
from sinkdrop.games.text import as_key, quote
from sinkdrop.matches import keys
from sinkdrop.matches.life.starting import NO_SUCH_CODE, arranged
from sinkdrop.matches.match import Now, Player
from sinkdrop.matches.rooms import pairing
from sinkdrop.matches.rooms.room import Bout, Entrant, Room
from sinkdrop.words import msg, one_of

MOST_PLAYERS = 64
MOST_ROUNDS = 20
MOST_GAMES = 5000
OPENINGS = ("4344", "3333", "4535", "2444", "3456", "4233", "3545", "2435", "3652", "4644")
"""Each is a draw with perfect play."""
FREE_SECONDS = 15
"""In open play, how long someone who asked for a game is taken to be waiting for one."""
_MOST_ARRIVALS = 4 * MOST_PLAYERS


def opened(asked: NewRoom, host: tuple[str, ...], now: Now) -> Room:
    each: NewGame = {"game": asked["game"], "opponent": FRIEND, "options": asked.get("options")}
    each |= {"clock": asked.get("clock"), "game_clock": asked.get("game_clock")}
    trial = arranged(each, Player(), (), now)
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
    room = Room(
        keys.new_id(), keys.new_invite(), host, each, Format(name), now.wall, rounds, openings
    )
    return switched(room, asked)


def switched(room: Room, asked: RoomSwitches) -> Room:
    return room._replace(
        locked=asked.get("locked", room.locked),
        paused=asked.get("paused", room.paused),
        generated_names=asked.get("generated_names", room.generated_names),
    )


def returning(room: Room, code: str | None, visitor: str | None, nickname: str) -> int | None:
    """Who this is, if they have a place already. Raises unless the code is one of the room's."""
    for moving in room.present:
        if code and room.entrants[moving].transfer == code:
            return moving
    if code != room.invite:
        raise NotFound(NO_SUCH_CODE)
    player = room.player_with(visitor)
    if player is None or room.entrants[player].left:
        return None
    # Two children may take turns to join from one tablet.
    known = room.entrants[player]
    same = known.named_by_host or known.nickname.partition(" (")[0] == nickname.partition(" (")[0]
    return player if same or not nickname else None


def check_open(room: Room) -> None:
    if room.over:
        raise Conflict(msg("This room has finished."))
    if room.locked:
        raise Conflict(msg("This room is locked. Ask your host to let you in."))
    if len(room.present) >= MOST_PLAYERS or len(room.entrants) >= _MOST_ARRIVALS:
        raise Conflict(msg("This room is full. It holds {most} players.", most=MOST_PLAYERS))


def joined(room: Room, code: str | None, newcomer: Entrant) -> Room:
    player = returning(room, code, newcomer.visitor, newcomer.nickname)
    shared = room.player_with(newcomer.visitor) in set(room.present) - {player}
    visitor, lender = (None, newcomer.visitor) if shared else (newcomer.visitor, None)
    if player is None:
        check_open(room)
        nickname = _unlike_the_others(room, newcomer.nickname)
        entrant = newcomer._replace(nickname=nickname, visitor=visitor, lender=lender)
        return room._replace(entrants=(*room.entrants, entrant))
    if code != room.invite:  # the device that they had before opens nothing any more
        return room.with_entrant(
            player, tokens=newcomer.tokens, visitor=visitor, lender=lender, transfer=None
        )
    tokens = keys.with_tokens(room.entrants[player].tokens, newcomer.tokens)
    return room.with_entrant(player, tokens=tokens)


def renamed(room: Room, player: int, nickname: str) -> Room:
    unnamed = room.with_entrant(checked(room, player), nickname="")
    name = _unlike_the_others(unnamed, nickname)
    return room.with_entrant(player, nickname=name, named_by_host=True)


def left(room: Room, player: int, *, removed: bool = False) -> Room:
    """Their results stand. A game that they are playing is lost."""
    return room.with_entrant(checked(room, player), left=True, removed=removed, transfer=None)


def checked(room: Room, player: int) -> int:
    if not 0 <= player < len(room.entrants):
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
    return room._replace(byes=(*room.byes, *room.resting)) if room.format is Format.SWISS else room


def finished(room: Room) -> Room:
    """A round that ends before it has any result counts for nobody, not even for its bye."""
    if room.over or any(bout.points for bout in room.bouts if bout.round == room.round):
        return room._replace(over=True)
    resting, byes = room.resting, list(room.byes)
    while byes and byes[-1] in resting:
        resting.remove(byes.pop())
    return room._replace(over=True, byes=tuple(byes))


def asked_for_a_game(room: Room, player: int, now: Now) -> Room:
    entrant = room.entrants[player]
    busy = any(player in bout.players for bout in room.unfinished.values())
    if room.format is not Format.OPEN or room.over or room.paused or busy or entrant.left:
        return room
    fresh = entrant.free_at is not None and abs(now.wall - entrant.free_at) < FREE_SECONDS / 2
    return room if fresh else room.with_entrant(player, free_at=now.wall)


def with_results(room: Room, results: Mapping[int, tuple[float, float]], now: Now) -> Room:
    bouts = (
        bout._replace(points=results.get(at, bout.points)) for at, bout in enumerate(room.bouts)
    )
    return room._replace(bouts=tuple(bouts), last_result=now.wall) if results else room


def corrected(room: Room, match_id: str, points: tuple[float, float], now: Now) -> Room:
    """Pairings that were made from the old result stand."""
    for at, bout in enumerate(room.bouts):
        if bout.points and room.match_id(at) == match_id:
            return with_results(room, {at: points}, now)
    raise NotFound(msg("That is not a finished game of this room."))


def moved_on(room: Room, now: Now) -> Room:
    """Pair whoever is free in open play, and end a room that has nothing left to play."""
    if room.over:
        return room
    if room.format is not Format.OPEN:
        done = room.round and not room.unfinished and _is_played_out(room)
        return room._replace(over=True) if done else room
    if len(room.bouts) >= MOST_GAMES:
        return room._replace(over=not room.unfinished)
    asked = {player: room.entrants[player].free_at for player in room.present}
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
        bouts = [Bout(room.round, (first, second))]
        if room.openings:
            opening = OPENINGS[(room.round or len(room.bouts) // 2) % len(OPENINGS)]
            bouts = [
                Bout(room.round, seats, opening) for seats in ((first, second), (second, first))
            ]
        room = room.with_entrant(first, free_at=None).with_entrant(second, free_at=None)
        room = room._replace(bouts=(*room.bouts, *bouts))
    return room


def _unlike_the_others(room: Room, nickname: str) -> str:
    """Someone who left before they were paired is in no standings, so their name is free again."""
    known = {*room.present, *room.byes, *(player for bout in room.bouts for player in bout.players)}
    taken = {room.entrants[player].nickname.casefold() for player in known} - {""}
    endings = ("" if number == 1 else f" ({number})" for number in count(1))
    names = (nickname[: LONGEST_NICKNAME - len(ending)] + ending for ending in endings)
    return next(name for name in names if name.casefold() not in taken)
