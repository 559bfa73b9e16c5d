"""A room's results as files: a spreadsheet for people, and CSV for programs."""

from collections.abc import Iterator
from typing import cast

from sinkdrop.contract.rooms import Cell, Sheet, Spreadsheet
from sinkdrop.contract.terms import Attendance
from sinkdrop.games.text import csv_text
from sinkdrop.rooms.room import Pairing, Room
from sinkdrop.rooms.standings import points_by_game, standings
from sinkdrop.words import in_context, msg

_COLUMNS = {
    "rank": msg("Place"),
    "name": msg("Name"),
    "points": msg("Points"),
    "won": msg("Won"),
    "drawn": msg("Drawn"),
    "lost": msg("Lost"),
    "byes": msg("Rounds sat out for a point"),
    "opponents_points": msg("Opponents' points"),
    "beaten_points": msg("Points of those beaten"),
}
_NOTES = {
    Attendance.LEFT: in_context("a player in a room", "left"),
    Attendance.REMOVED: in_context("a player in a room", "removed"),
}
_OF_A_GAME = (msg("Round"), msg("Moved first"), msg("Moved second"), msg("Result"))
_OF_ITS_POINTS = (msg("Points for the first"), msg("Points for the second"))


def as_csv(room: Room) -> str:
    """It begins with a byte order mark, without which Excel misreads names with accents."""
    columns = [*_COLUMNS, "left"]
    rows = ([row[column] for column in columns] for row in map(dict, standings(room)))
    return "\ufeff" + csv_text([columns, *rows])


def as_spreadsheet(room: Room) -> Spreadsheet:
    table: list[list[Cell]] = [
        [*(cast(Cell, dict(row)[column]) for column in _COLUMNS), _NOTES.get(row["attendance"])]
        for row in standings(room)
    ]
    games = list(_games(room))
    for bye in room.byes:
        games.append([bye.round, room.name_of(bye.place), None, msg("Sat out"), room.bye_points])
    games.sort(key=lambda row: row[0] or 0)
    return Spreadsheet(
        [
            Sheet(msg("Standings"), [*_COLUMNS.values(), msg("Note")], table),
            Sheet(
                in_context("those played in a room", "Games"), [*_OF_A_GAME, *_OF_ITS_POINTS], games
            ),
        ]
    )


def _games(room: Room) -> Iterator[list[Cell]]:
    """A series has a row of its own for its point, which the loser of its last game may get."""
    counted = points_by_game(room)
    for at, game in enumerate(room.pairings):
        points = counted.get(at)
        if points and room.plays_series and len(room.series_of(game)) > 1:
            yield _game(room, game)
            names = list(map(room.name_of, game.places))
            result: str = msg("The round is a draw")
            if 1 in points:
                result = msg("{name} won the round", name=names[points.index(1)])
            yield [game.round, *names, result, *points]
        else:
            yield [*_game(room, game), *(points or ())]


def _game(room: Room, game: Pairing) -> list[Cell]:
    names, points = list(map(room.name_of, game.places)), game.points or ()
    if 1 in points:
        result = msg("{name} won", name=names[points.index(1)])
    elif points:
        result = msg("Draw") if any(points) else msg("Called off")
    else:
        result = msg("Being played")
    return [game.round or None, *names, result]
