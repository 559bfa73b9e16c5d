"""The sea, clocks and rounds that fit the time that a host has."""

from math import ceil

from sinkdrop.contract.errors import InvalidField
from sinkdrop.contract.requests import GameClock
from sinkdrop.contract.rooms import Lesson, NewRoom, Proposal
from sinkdrop.contract.terms import Format
from sinkdrop.games.battleship.rules import Battleship
from sinkdrop.games.battleship.seas import FULL, SEA_NAMES, SEAS
from sinkdrop.games.rules import Rules
from sinkdrop.matches.clocks import GAME_CLOCKS
from sinkdrop.matches.match import Now
from sinkdrop.rooms import lengths, rounds, timetable
from sinkdrop.rooms.places import MOST_PLAYERS
from sinkdrop.rooms.room import Room
from sinkdrop.words import msg, plural, sentences

_TURN_SECONDS = 60
_CLOCK_MARGIN = 3
"""A player's clock holds this many times what they need on average, so few lose on time."""


def proposed(lesson: Lesson) -> Proposal:
    """Unless the lesson names a sea, it gets the full one if there is time for enough rounds."""
    if not 2 <= (players := lesson["players"]) <= MOST_PLAYERS:
        fault = msg("A room is for 2 to {most} players.", most=MOST_PLAYERS)
        raise InvalidField(fault, "players")
    options = lesson.get("options") or {}
    asked: NewRoom = {"game": lesson["game"], "options": options, "format": lesson["format"]}
    asked |= {"minutes": lesson["minutes"], "rounds": lesson.get("rounds")}
    room, sea = _trial(asked), None
    if isinstance(room.rules, Battleship) and options.keys().isdisjoint(SEA_NAMES):
        needed, sea = room.rounds or _rounds_needed(room, players), FULL
        if needed * timetable.shortest_round(room) > 60 * lesson["minutes"]:
            asked["options"] = {**options, **SEAS[sea := "quick"].options}
            room = _trial(asked)
    asked |= {"clock": _TURN_SECONDS, "game_clock": _game_clock(room.rules)}
    return {"room": asked, "sea": sea, "text": _told(room, players)}


def forecast(room: Room) -> str:
    """For those who have come so far."""
    players = len(room.present)
    return _told(room, players) if room.minutes and not room.begun and players >= 2 else ""


def _trial(asked: NewRoom) -> Room:
    return rounds.created(asked, "", Now(0, 0))


def _rounds_needed(room: Room, players: int) -> int:
    if room.format is Format.ROUND_ROBIN:
        return timetable.rounds_for_all_to_meet(players)
    return timetable.rounds_for_one_winner(players)


def _game_clock(rules: Rules) -> GameClock:
    moves = lengths.typical_moves(rules) / 2
    needed = _CLOCK_MARGIN * moves * lengths.seconds_a_move(rules)
    enough = (each for each in GAME_CLOCKS if each[0] + moves * each[1] >= needed)
    seconds, increment = next(enough, GAME_CLOCKS[-1])
    return {"seconds": seconds, "increment": increment}


def _told(room: Room, players: int) -> str:
    seconds, game = timetable.length(room, players), lengths.typical_seconds(room.rules)
    a_game = msg("A game takes about {minutes} min.", minutes=max(1, round(game / 60)))
    if room.format is Format.OPEN:
        return a_game
    count = timetable.rounds_in(room, players)
    told = plural(
        "{count} round of about {each} min, over in {minutes} min.",
        "{count} rounds of about {each} min, over in {minutes} min.",
        count,
        each=max(1, round(seconds / count / 60)),
        minutes=ceil(seconds / 60),
    )
    warning = ""
    if seconds / count < timetable.shortest_round(room):
        warning = msg("Many games will be cut short.")
    elif count < _rounds_needed(room, players) and room.format is Format.ROUND_ROBIN:
        warning = msg("That is too few for everyone to meet. A Swiss is fairer.")
    elif count < _rounds_needed(room, players):
        warning = msg("Several players may finish level at the top.")
    return sentences(told, a_game, warning)
