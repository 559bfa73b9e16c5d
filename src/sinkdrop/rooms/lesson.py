"""A room with a time limit: keeping its time, and deciding when its next round is paired."""

from sinkdrop.contract.errors import InvalidField
from sinkdrop.contract.terms import Format
from sinkdrop.games.connect4.power_chips import PowerChips
from sinkdrop.games.terms import Family
from sinkdrop.matches.match import Now
from sinkdrop.matches.rulings import ARRIVAL_SECONDS
from sinkdrop.rooms.room import Room
from sinkdrop.words import msg, sentences

MOST_MINUTES = 600
ROUNDS_IN_HAND = 1.3
"""A round is paired only with time for this many at the pace so far, as some games run long."""
_LAST_CALL_SECONDS = 60
"""In open play, nobody is paired with less time than this."""
_FEWEST_TO_GO_AHEAD = 8
"""With fewer players free, there is too little choice of opponent to pair them among themselves."""


def checked_minutes(minutes: int | None) -> int | None:
    if minutes is not None and not 1 <= minutes <= MOST_MINUTES:
        fault = msg("A room's time runs from 1 to {most} minutes.", most=MOST_MINUTES)
        raise InvalidField(fault, "minutes")
    return minutes


def timed(room: Room, now: Now) -> Room:
    """The room with its time running from its first game, and standing still in a pause."""
    runs = bool(room.minutes and room.begun and not room.paused)
    if runs == (room.running_since is not None):
        return room
    return room._replace(spent=_spent(room, now), running_since=now.wall if runs else None)


def bell(room: Room) -> float | None:
    """When its time is up, by the wall. None unless its time is running."""
    if not room.minutes or room.running_since is None:
        return None
    return room.running_since + 60 * room.minutes - room.spent


def seconds_left(room: Room, now: Now) -> float | None:
    return max(0, 60 * room.minutes - _spent(room, now)) if room.minutes else None


def has_time_for_more(room: Room, now: Now) -> bool:
    if (left := seconds_left(room, now)) is None or not room.begun:
        return True
    if room.format is Format.OPEN:
        return left > _LAST_CALL_SECONDS
    return left > ROUNDS_IN_HAND * _spent(room, now) / room.round


def next_round_is_due(room: Room) -> bool:
    """A large room does not wait for its slowest game: half of a round's games are enough.

    Each game of the next round then starts as soon as both its players are free.
    """
    if not (room.minutes and room.round) or room.paused:
        return False
    if any(game.round < room.round for game in room.unfinished.values()):
        return False
    busy, free = len(room.busy), len(set(room.available) - room.busy)
    return not busy or free >= max(busy, _FEWEST_TO_GO_AHEAD)


def time_rules(room: Room) -> list[str]:
    """What `matches.rulings` will do, for everyone to read before they play."""
    if not room.minutes:
        return []
    at_sea = room.rules.family is Family.BATTLESHIP
    if at_sea:
        ending = msg("When time is up, whoever has sunk more ships wins, counting equal turns.")
    elif isinstance(room.rules, PowerChips):
        ending = msg("When time is up, whoever has more points wins, counting equal turns.")
    else:
        ending = msg("When time is up, a game that is not over is a draw.")
    minutes = ARRIVAL_SECONDS // 60
    coming = msg("Come to each game within {minutes} min, or you lose it.", minutes=minutes)
    placing = msg("By then, ships that you have not placed are placed for you.")
    return [ending, sentences(coming, placing) if at_sea else coming]


def _spent(room: Room, now: Now) -> float:
    since = room.running_since
    return room.spent + (0 if since is None else max(0, now.wall - since))
