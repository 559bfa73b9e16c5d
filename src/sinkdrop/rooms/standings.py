"""Who is ahead: by points, then by opponents' points, then by the points of those beaten."""

from collections import defaultdict
from collections.abc import Iterable

from sinkdrop.contract.rooms import StandingData
from sinkdrop.contract.terms import Attendance
from sinkdrop.matches.rulings import NO_POINTS, Points, points_for
from sinkdrop.rooms.room import Pairing, Room

_STEPS = 3


def points_by_game(room: Room) -> dict[int, Points]:
    """What games add to the table, by their index. The last of a series carries its one point."""
    games = dict(enumerate(room.pairings))
    if not room.plays_series:
        return {at: game.points for at, game in games.items() if game.points and any(game.points)}
    series = defaultdict(list)
    for at, game in games.items():
        series[game.round, min(game.places)].append(at)
    counted = {}
    for indexes in series.values():
        last, wins = games[indexes[-1]], score_in(games[at] for at in indexes)
        first, second = (wins[place] for place in last.places)
        if last.points and (first or second):
            counted[indexes[-1]] = points_for(None if first == second else int(second > first))
    return counted


def score_in(games: Iterable[Pairing]) -> defaultdict[int, float]:
    """By place, with 1 for each win and a half for each draw."""
    score = defaultdict[int, float](float)
    for game in games:
        for place, earned in zip(game.places, game.points or NO_POINTS, strict=True):
            score[place] += earned
    return score


def points_in(room: Room) -> list[float]:
    """By place."""
    points = [0.0] * len(room.places)
    for bye in room.byes:
        points[bye.place] += room.bye_points
    for at, (first, second) in points_by_game(room).items():
        points[room.pairings[at].places[0]] += first
        points[room.pairings[at].places[1]] += second
    return points


def standings(room: Room) -> list[StandingData]:
    """Someone who left before playing is not in them, and someone who was removed comes last."""
    points, counted = points_in(room), points_by_game(room)
    games: list[list[float]] = [[] for _ in room.places]
    met: list[list[tuple[float, float]]] = [[] for _ in room.places]
    for at, game in enumerate(room.pairings):
        for seat, place in enumerate(game.places):
            if game.points and any(game.points):
                games[place].append(game.points[seat])
            if at in counted:
                met[place].append((counted[at][seat], points[game.places[1 - seat]]))
    rows = [
        _row(room, place, points[place], games[place], met[place])
        for place, held in enumerate(room.places)
        if games[place] or points[place] or not held.left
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


def _row(
    room: Room, place: int, points: float, games: list[float], met: list[tuple[float, float]]
) -> StandingData:
    """`met` has, for each opponent, what was earned from them and what they have in all."""
    return {
        "player": place,
        "rank": 0,
        "name": room.name_of(place),
        "avatar": room.shown[place].avatar,
        "points": points,
        "won": games.count(1),
        "drawn": games.count(0.5),
        "lost": games.count(0),
        "byes": sum(bye.place == place for bye in room.byes),
        "opponents_points": sum(theirs for _, theirs in met),
        "beaten_points": sum(earned * theirs for earned, theirs in met),
        "left": room.places[place].left,
        "attendance": room.attendance_of(place),
    }
