"""What a host, a player or a big screen is sent of a room."""

from collections.abc import Mapping, Sequence
from math import ceil

from sinkdrop.contract.menus import ListedRoom
from sinkdrop.contract.rooms import (
    RoomData,
    RoomGame,
    RoomInvitation,
    RoomResult,
    RoomTerms,
    RoomTime,
    StandingData,
)
from sinkdrop.contract.terms import FORMATS, Attendance, Format
from sinkdrop.games.guides import house_rules
from sinkdrop.games.narration import status
from sinkdrop.matches.match import Match, Now
from sinkdrop.matches.turns import PAUSED
from sinkdrop.rooms import pairing, proposal, timetable
from sinkdrop.rooms.places import REMOVED
from sinkdrop.rooms.room import FINISHED, Bye, Room
from sinkdrop.rooms.rounds import due
from sinkdrop.rooms.standings import podium, score_in, standings
from sinkdrop.words import all_of, decimal, msg, plural, sentences

_MOST_NAMED = 3
_MOST_RESULTS = 64
"""Two rounds of the largest room."""
_AWAY = {
    Attendance.ON_BREAK: msg("You are taking a break. Your points are safe."),
    Attendance.LEFT: msg("You are no longer in this room."),
    Attendance.REMOVED: REMOVED,
}


class RoomView:
    """A room at one moment. What everyone is shown alike is worked out once."""

    def __init__(self, room: Room, matches: Mapping[str, Match], now: Now) -> None:
        self.room, self._matches, self._running = room, matches, room.running
        self._table, self._terms, self._rounds = standings(room), _terms(room), _rounds(room)
        self._podium = podium(self._table) if room.over else []
        self._time = _time(room, now)
        self._spare = room.unpaired if room.round and self._running else []
        self._games: dict[bool, list[RoomGame]] = {}

    def to(self, digest: str | None, *, boards: bool = False) -> RoomData:
        room, running = self.room, self._running
        place, is_host = None if boards else room.place_with(digest), room.is_host(digest)
        own = next((key for key, at in running.items() if place in room.pairings[at].places), None)
        if boards not in self._games:
            self._games[boards] = [
                _game(room, key, at, self._matches.get(key), boards) for key, at in running.items()
            ]
        return {
            **self._terms,
            "rules": {"game": room.asked["game"], "options": room.asked.get("options")},
            "format": room.format,
            "round": room.round,
            "rounds": self._rounds,
            "time": self._time,
            "forecast": proposal.forecast(room) if is_host else "",
            "begun": room.begun,
            "over": room.over,
            "locked": room.locked,
            "paused": room.paused,
            "generated_names": room.generated_names,
            "status": self._status(place, playing=own is not None),
            "standings": self._table,
            "podium": self._podium,
            "games": self._games[boards],
            "results": _results(room) if is_host else [],
            "is_host": is_host,
            "due": due(room) if is_host else None,
            "invite": room.invite if is_host else None,
            "player": place,
            "attendance": None if place is None else room.attendance_of(place),
            "spare": own is None and place in self._spare,
            "game": own,
        }

    def _status(self, place: int | None, *, playing: bool) -> str:
        room = self.room
        if room.over:
            return _winners(self._podium)
        if place is not None and not playing and (away := _AWAY.get(room.attendance_of(place))):
            return away
        if room.paused and (room.pairings or room.format is not Format.OPEN):
            return PAUSED
        if playing:
            return msg("Your game is ready.")
        if room.format is Format.OPEN and not room.paused and place is not None:
            return msg("Finding you someone to play…")
        if self._running:
            return self._during_play(place)
        if room.round and not pairing.can_pair(room):
            return msg("There is nobody to pair, unless more players come or come back.")
        if room.round:
            return msg("Round {number} is over. The host starts the next one.", number=room.round)
        if not (players := len(room.present)):
            return msg("Nobody has joined yet.")
        return plural("{count} player is here.", "{count} players are here.", players)

    def _during_play(self, place: int | None) -> str:
        room, spare, games = self.room, self._spare, len(self._running)
        if place is not None and place in spare:
            if Bye(room.round, place) in room.byes:
                return msg("You sit this round out, and it counts as a win.")
            if room.round == self._rounds:
                return msg("You sit the last round out.")
            if self._came_late(place):
                return msg("You start next round.")
            return msg("You sit this round out. You will play in the next one.")
        going_on = plural("{count} game is being played.", "{count} games are being played.", games)
        if place is not None:
            return sentences(_own_series(room, place), going_on)
        if not 0 < len(spare) <= _MOST_NAMED:
            return going_on
        late = [room.name_of(each) for each in spare if self._came_late(each)]
        out = [room.name_of(each) for each in spare if not self._came_late(each)]
        sitting = plural(
            "{names} sits this round out.", "{names} sit this round out.", len(out), names=""
        )
        starting = plural(
            "{names} starts next round.", "{names} start next round.", len(late), names=""
        )
        groups = ((sitting, out), (starting, late))
        return sentences(going_on, *(told.fill(names=all_of(who)) for told, who in groups if who))

    def _came_late(self, place: int) -> bool:
        """Of a spare player in a Swiss: whether they wait for the next round, with no point."""
        room = self.room
        has_next = room.format is Format.SWISS and room.round != self._rounds
        return has_next and Bye(room.round, place) not in room.byes


def invitation(room: Room, returning: int | None, *, moving: bool) -> RoomInvitation:
    return {
        **_terms(room),
        "game": room.asked["game"],
        "options": room.asked.get("options") or {},
        "asks_name": not (room.generated_names or moving),
        "returning_as": None if returning is None else room.name_of(returning),
    }


def listed(room: Room, digest: str | None) -> ListedRoom:
    return {
        "id": room.id,
        "game": room.asked["game"],
        "title": _title(room),
        "is_host": room.is_host(digest),
        "over": room.over,
    }


def _terms(room: Room) -> RoomTerms:
    return {
        "id": room.id,
        "title": _title(room),
        "house_rules": house_rules(room.rules),
        "clock": room.asked.get("clock"),
        "game_clock": room.asked.get("game_clock"),
        "openings": room.openings,
        "minutes": room.minutes,
        "time_rules": timetable.time_rules(room),
    }


def _rounds(room: Room) -> int | None:
    if room.format is Format.OPEN:
        return None
    if room.over:
        return room.round
    return timetable.rounds_in(room)


def _time(room: Room, now: Now) -> RoomTime | None:
    if room.over or not (room.minutes and room.begun):
        return None
    for_games, in_all = timetable.seconds_left(room, now)
    text = msg("{minutes} min left", minutes=ceil(in_all / 60))
    if room.unfinished and for_games < in_all:
        text = msg("{minutes} min left in this round", minutes=ceil(for_games / 60))
    return {"ends_at": None if room.paused else round(now.wall + in_all), "text": text}


def _own_series(room: Room, place: int) -> str:
    """How a player's round went, which the result of its last game may not tell."""
    own = [game for game in room.pairings if game.round == room.round and place in game.places]
    if not room.plays_series or len(own) < 2:
        return ""
    score = score_in(own)
    ours, theirs = score.pop(place), sum(score.values())
    if ours == theirs:
        return msg("Your round is a draw.")
    told = msg("You won this round, {ours}–{theirs}.")
    told = told if ours > theirs else msg("You lost this round, {ours}–{theirs}.")
    return told.fill(ours=decimal(ours), theirs=decimal(theirs))


def _title(room: Room) -> str:
    game, (name, _) = room.rules.full_title, FORMATS[room.format]
    return msg("{game}: {format}", game=game, format=name)


def _game(room: Room, match_id: str, at: int, match: Match | None, boards: bool) -> RoomGame:
    places = room.pairings[at].places
    names, view = list(map(room.name_of, places)), match and match.game.view(None)
    return {
        "id": match_id,
        "players": list(places),
        "names": names,
        "present": [each.present for each in match.seats] if match else [False, False],
        "status": status(view, names) if view else msg("This game is damaged. Settle it."),
        "view": view.to_dict() if view and boards else None,
    }


def _results(room: Room) -> list[RoomResult]:
    """A game that was stopped, and gave nobody a point, has none."""
    ended = [(at, game) for at, game in enumerate(room.pairings) if any(game.points or ())]
    return [
        {
            "id": room.match_id(at),
            "names": list(map(room.name_of, game.places)),
            "points": list(game.points or ()),
            "unplayed": game.unplayed,
        }
        for at, game in reversed(ended[-_MOST_RESULTS:])
    ]


def _winners(placed: Sequence[StandingData]) -> str:
    best = [row["name"] for row in placed if row["rank"] == 1 and row["points"]]
    if len(best) > _MOST_NAMED:
        return msg("{count} players share first place!", count=len(best))
    won = plural("{names} won!", "{names} share first place!", len(best), names=all_of(best))
    return won if best else FINISHED
