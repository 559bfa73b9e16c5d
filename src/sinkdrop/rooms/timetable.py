"""How many rounds a room has, and how they share its time limit.

With a limit, the time that is left is split evenly between the rounds that are left. A pair who
finish early play again, so that a round need not be as long as its slowest game, and quick players
do not sit waiting for it. Times here are seconds of the room's own, which a pause does not count.
"""

from collections import Counter
from itertools import chain
from math import ceil, inf, log2

from sinkdrop.contract.errors import InvalidField
from sinkdrop.contract.terms import Format
from sinkdrop.games.battleship.rules import Battleship
from sinkdrop.games.connect4.power_chips import PowerChips
from sinkdrop.matches.match import Now
from sinkdrop.matches.rulings import ARRIVAL_SECONDS
from sinkdrop.rooms.lengths import typical_seconds
from sinkdrop.rooms.pairing import strangers
from sinkdrop.rooms.room import Room
from sinkdrop.words import msg, sentences

MOST_ROUNDS, MOST_MINUTES = 20, 600
_SHORTEST_ROUND = 1.6
"""In typical games. Some nine in ten first games end within this."""
_UNHURRIED_SECONDS = 300
"""Rounds are shorter than this only where it takes that many to find one winner."""
_LAST_CALL_SECONDS = 45
"""No game starts with less time than this."""
_ENOUGH_FOR_ANOTHER = 0.85
"""A pair play again if they have this much of the time that their games have been taking."""


def rounds_in(room: Room, players: int | None = None) -> int:
    """How many a Swiss or a round robin will have, if nobody else comes.

    `players` stands in for those of a room that nobody has joined yet.
    """
    count = players or len(room.present)
    most, wanted = rounds_for_all_to_meet(count), rounds_for_one_winner(count)
    if room.format is Format.ROUND_ROBIN and room.round:
        left = strangers(room, room.present)
        busiest = max(Counter(chain(*left)).values(), default=0)
        most = room.round + max(busiest, ceil(len(left) / max(1, count // 2)))
    if room.format is Format.ROUND_ROBIN:
        return min(most, max(room.promised, _rounds_that_fit(room, most)) if room.minutes else most)
    if room.minutes:
        wanted = min(_rounds_that_fit(room, wanted), MOST_ROUNDS)
    return max(room.round, room.promised, min(room.rounds or wanted, most))


def rounds_for_one_winner(players: int) -> int:
    return ceil(log2(max(2, players)))


def rounds_for_all_to_meet(players: int) -> int:
    return max(1, players - 1 + players % 2)


def shortest_round(room: Room) -> float:
    return _SHORTEST_ROUND * typical_seconds(room.rules)


def with_minutes(room: Room, minutes: int | None) -> Room:
    """The rounds to come share the change. If there are none, the one being played takes it."""
    if minutes == room.minutes:
        return room
    if minutes is not None and not 1 <= minutes <= MOST_MINUTES:
        fault = msg("A room's time runs from 1 to {most} minutes.", most=MOST_MINUTES)
        raise InvalidField(fault, "minutes")
    if not room.begun:
        return room._replace(minutes=minutes)
    if not (minutes and room.minutes):
        raise InvalidField(
            msg("A time limit cannot be added or taken away after the start."), "minutes"
        )
    more = 60 * max(0, minutes - room.minutes) if room.round >= room.promised else 0
    ends = min(room.round_ends + more, 60 * minutes)
    return room._replace(minutes=minutes, round_ends=ends, promised=room.round)


def round_timed(room: Room, rounds: int, now: Now) -> Room:
    """For a round that has just been paired, of this many in all."""
    if not room.minutes:
        return room
    began = _spent(room, now)
    share = (60 * room.minutes - began) / max(1, rounds - room.round + 1)
    return room._replace(round_began=began, round_ends=began + min(share, _longest_round(room)))


def timed(room: Room, now: Now) -> Room:
    """The room with its time running from its first game, and standing still in a pause."""
    if room.minutes and not room.unfinished:  # The later rounds get what this one did not need.
        room = room._replace(round_ends=min(room.round_ends, _spent(room, now)))
    runs = bool(room.minutes and room.begun and not room.paused)
    if runs == (room.running_since is not None):
        return room
    return room._replace(spent=_spent(room, now), running_since=now.wall if runs else None)


def bell(room: Room) -> float | None:
    """When, by the wall, the games being played are stopped. None unless time is running."""
    since = room.running_since
    return None if since is None else since + _games_end(room) - room.spent


def length(room: Room, players: int | None = None) -> float:
    """How long a room with a limit will take. A small group runs out of opponents sooner."""
    if room.format is Format.OPEN:
        return _limit(room)
    to_go = rounds_in(room, players) - room.round
    return min(_limit(room), room.round_ends + to_go * _longest_round(room))


def seconds_left(room: Room, now: Now) -> tuple[float, float]:
    """Of a room with a limit: for the games being played, and in all."""
    spent = _spent(room, now)
    return max(0, _games_end(room) - spent), max(0, length(room) - spent)


def has_time_for_more(room: Room, now: Now) -> bool:
    return _limit(room) - _spent(room, now) >= _LAST_CALL_SECONDS


def has_time_to_play_again(room: Room, games: int, now: Now) -> bool:
    """For a pair who have had this many games in the round."""
    spent = _spent(room, now)
    needed = _ENOUGH_FOR_ANOTHER * (spent - room.round_began) / games
    return room.round_ends - spent >= max(needed, _LAST_CALL_SECONDS)


def time_rules(room: Room) -> list[str]:
    """What the limit means for a game, for everyone to read before they play."""
    if not room.minutes:
        return []
    series = sentences(
        msg("Finish early and you play the same person again."),
        msg("Whoever wins more gets the round's point."),
        msg("If you take a break while you are ahead, the next game goes to them."),
    )
    ending = msg("When time is up, a game that is not over is a draw.")
    coming: str = msg(
        "Come to each game within {minutes} min, or you lose it.", minutes=ARRIVAL_SECONDS // 60
    )
    if isinstance(rules := room.rules, PowerChips):
        ending = msg("When time is up, whoever has more points after equal turns wins.")
    elif isinstance(rules, Battleship):
        ending = msg("When time is up, whoever has sunk more ships after equal turns wins.")
        coming = sentences(
            coming, msg("Ships that you have not placed by then are placed for you.")
        )
    return [*[series] * room.plays_series, ending, coming]


def _rounds_that_fit(room: Room, wanted: int) -> int:
    """With those that have been started."""
    left, shortest = _limit(room) - room.round_ends, shortest_round(room)
    unhurried = int(left / max(shortest, _UNHURRIED_SECONDS))
    return max(1, room.round + max(unhurried, min(int(left / shortest), wanted - room.round)))


def _longest_round(room: Room) -> float:
    return 2 * max(shortest_round(room), _UNHURRIED_SECONDS)


def _games_end(room: Room) -> float:
    return room.round_ends if room.plays_series else _limit(room)


def _limit(room: Room) -> float:
    return 60 * room.minutes if room.minutes else inf


def _spent(room: Room, now: Now) -> float:
    since = room.running_since
    return room.spent + (0 if since is None else max(0, now.wall - since))
