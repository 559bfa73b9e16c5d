"""What a host, a player or a big screen is sent of a room."""

from collections.abc import Mapping, Sequence
from typing import Any

from sinkdrop.contract.menus import ListedRoom
from sinkdrop.contract.rooms import (
    RoomData,
    RoomGame,
    RoomInvitation,
    RoomResult,
    RoomTerms,
    StandingData,
)
from sinkdrop.contract.terms import FORMATS, Format
from sinkdrop.games import GAMES
from sinkdrop.games.guides import house_rules
from sinkdrop.games.narration import status
from sinkdrop.games.rules import Rules
from sinkdrop.games.text import csv_text
from sinkdrop.matches.match import Match
from sinkdrop.matches.turns import PAUSED
from sinkdrop.rooms.pairing import rounds_in
from sinkdrop.rooms.room import Room
from sinkdrop.rooms.rules import due
from sinkdrop.rooms.standings import standings
from sinkdrop.words import all_of, msg, plural, sentences

_MOST_NAMED = 3
_MOST_RESULTS = 64
"""Two rounds of the largest room."""
_COLUMNS = (
    *("rank", "name", "points", "won", "drawn", "lost"),
    *("byes", "opponents_points", "beaten_points", "left"),
)


class RoomView:
    """A room at one moment. What everyone is shown alike is worked out once."""

    def __init__(self, room: Room, matches: Mapping[str, Match]) -> None:
        self.room, self._matches, self._running = room, matches, room.running
        self._table, self._terms = standings(room), _terms(room)
        self._rounds = room.round if room.over else rounds_in(room)
        self._games: dict[bool, list[RoomGame]] = {}

    def to(self, digest: str | None, *, boards: bool = False) -> RoomData:
        room, running = self.room, self._running
        player, is_host = None if boards else room.place_with(digest), room.is_host(digest)
        own = next(
            (key for key, at in running.items() if player in room.pairings[at].players), None
        )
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
            "begun": room.begun,
            "over": room.over,
            "locked": room.locked,
            "paused": room.paused,
            "generated_names": room.generated_names,
            "status": _status(room, self._table, player, len(running), playing=own is not None),
            "standings": self._table,
            "games": self._games[boards],
            "results": _results(room) if is_host else [],
            "is_host": is_host,
            "due": due(room) if is_host else None,
            "invite": room.invite if is_host else None,
            "player": player,
            "game": own,
        }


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


def as_csv(room: Room) -> str:
    """It begins with a byte order mark, without which Excel misreads names with accents."""
    rows = ([row[column] for column in _COLUMNS] for row in map(dict, standings(room)))
    return "\ufeff" + csv_text([_COLUMNS, *rows])


def _terms(room: Room) -> RoomTerms:
    return {
        "id": room.id,
        "title": _title(room),
        "house_rules": house_rules(_rules(room)),
        "clock": room.asked.get("clock"),
        "game_clock": room.asked.get("game_clock"),
        "openings": room.openings,
    }


def _rules(room: Room) -> Rules[Any]:
    return GAMES[room.asked["game"]].configure(room.asked.get("options") or {})


def _title(room: Room) -> str:
    game, (name, _) = GAMES[room.asked["game"]].title, FORMATS[room.format]
    return msg("{game}: {format}", game=game, format=name)


def _game(room: Room, match_id: str, at: int, match: Match | None, boards: bool) -> RoomGame:
    players = room.pairings[at].players
    names, view = list(map(room.name_of, players)), match and match.game.view(None)
    return {
        "id": match_id,
        "players": list(players),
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
            "names": list(map(room.name_of, game.players)),
            "points": list(game.points or ()),
        }
        for at, game in reversed(ended[-_MOST_RESULTS:])
    ]


def _status(
    room: Room, table: Sequence[StandingData], player: int | None, games: int, *, playing: bool
) -> str:
    if room.over:
        return _winners(table)
    if player is not None and room.places[player].removed:
        return msg("The host has removed you from this room.")
    if player is not None and room.places[player].left:
        return msg("You are no longer in this room.")
    if room.paused and (room.pairings or room.format is not Format.OPEN):
        return PAUSED
    if playing:
        return msg("Your game is ready.")
    if room.format is Format.OPEN and not room.paused and player is not None:
        return msg("Finding you someone to play…")
    if games:
        return _during_play(room, player, games)
    if room.round:
        return msg("Round {number} is over. The host starts the next one.", number=room.round)
    if not (players := len(room.present)):
        return msg("Nobody has joined yet.")
    return plural("{count} player is here.", "{count} players are here.", players)


def _winners(table: Sequence[StandingData]) -> str:
    best = [row["name"] for row in table if row["rank"] == 1 and row["points"]]
    if len(best) > _MOST_NAMED:
        return msg("{count} players share first place!", count=len(best))
    won = plural("{names} won!", "{names} share first place!", len(best), names=all_of(best))
    return won if best else msg("This room has finished.")


def _during_play(room: Room, player: int | None, games: int) -> str:
    resting = room.resting if room.round else []
    if player in resting:
        if player in room.byes:
            return msg("You sit this round out, and it counts as a win.")
        if room.round == rounds_in(room):
            return msg("You sit the last round out.")
        return msg("You sit this round out. You will play in the next one.")
    going_on = plural("{count} game is being played.", "{count} games are being played.", games)
    if player is not None or not 0 < len(resting) <= _MOST_NAMED:
        return going_on
    names = all_of([room.name_of(each) for each in resting])
    rest = plural(
        "{names} sits this round out.", "{names} sit this round out.", len(resting), names=names
    )
    return sentences(going_on, rest)
