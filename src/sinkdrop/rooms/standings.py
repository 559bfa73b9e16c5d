"""Who is ahead: by points, then by opponents' points, then by the points of those beaten."""

from collections import Counter
from collections.abc import Iterable

from sinkdrop.contract.rooms import StandingData
from sinkdrop.contract.terms import Attendance
from sinkdrop.rooms.room import Room

_STEPS = 3


def points_in(room: Room) -> list[float]:
    """By place."""
    points = [0.0] * len(room.places)
    for bye in room.byes:
        points[bye.place] += room.bye_points
    for game in room.pairings:
        for place, earned in zip(game.places, game.points or (0, 0), strict=True):
            points[place] += earned
    return points


def standings(room: Room) -> list[StandingData]:
    """Someone who left before playing is not in them, and someone who was removed comes last."""
    points = points_in(room)
    results: list[list[tuple[float, float]]] = [[] for _ in room.places]
    for _, (first, second), _, earned, _ in room.pairings:
        if earned and any(earned):
            results[first].append((earned[0], points[second]))
            results[second].append((earned[1], points[first]))
    rows = [
        _row(room, place, points[place], results[place])
        for place, held in enumerate(room.places)
        if results[place] or points[place] or not held.left
    ]
    rows.sort(key=_merit, reverse=True)
    ranks: dict[tuple[float, ...], int] = {}
    for rank, row in enumerate(rows, 1):
        row["rank"] = ranks.setdefault(_merit(row), rank)
    return rows


def podium(table: Iterable[StandingData]) -> list[StandingData]:
    """Nobody stands on it who was removed, never played, or left with nothing."""
    return [
        row
        for row in table
        if row["rank"] <= _STEPS and row["attendance"] is not Attendance.REMOVED
        if row["points"] or (row["lost"] and not row["left"])
    ]


def _merit(row: StandingData) -> tuple[float, ...]:
    allowed = row["attendance"] is not Attendance.REMOVED
    return allowed, row["points"], row["opponents_points"], row["beaten_points"]


def _row(room: Room, place: int, points: float, games: list[tuple[float, float]]) -> StandingData:
    counts = Counter(earned for earned, _ in games)
    return {
        "player": place,
        "rank": 0,
        "name": room.name_of(place),
        "avatar": room.shown[place].avatar,
        "points": points,
        "won": counts[1],
        "drawn": counts[0.5],
        "lost": counts[0],
        "byes": sum(bye.place == place for bye in room.byes),
        "opponents_points": sum(theirs for _, theirs in games),
        "beaten_points": sum(earned * theirs for earned, theirs in games),
        "left": room.places[place].left,
        "attendance": room.attendance_of(place),
    }
