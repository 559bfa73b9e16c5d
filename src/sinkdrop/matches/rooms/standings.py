"""Who is ahead: by points, then by opponents' points, then by the points of those beaten."""

from collections import Counter

from sinkdrop.contract.rooms import StandingData
from sinkdrop.matches.rooms.room import Room


def points_in(room: Room) -> list[float]:
    """A bye is worth as much as winning the round."""
    points = [room.byes.count(at) * (1.0 + room.openings) for at in range(len(room.entrants))]
    for bout in room.bouts:
        for player, earned in zip(bout.players, bout.points or (0, 0), strict=True):
            points[player] += earned
    return points


def standings(room: Room) -> list[StandingData]:
    """Someone who left before playing is not in them."""
    points = points_in(room)
    results: list[list[tuple[float, float]]] = [[] for _ in room.entrants]
    for _, (first, second), _, earned in room.bouts:
        if earned and any(earned):
            results[first].append((earned[0], points[second]))
            results[second].append((earned[1], points[first]))
    rows = [
        _row(room, player, points[player], results[player])
        for player, entrant in enumerate(room.entrants)
        if results[player] or points[player] or not entrant.left
    ]
    rows.sort(key=_merit, reverse=True)
    ranks: dict[tuple[float, ...], int] = {}
    for place, row in enumerate(rows, 1):
        row["rank"] = ranks.setdefault(_merit(row), place)
    return rows


def _merit(row: StandingData) -> tuple[float, ...]:
    return row["points"], row["opponents_points"], row["beaten_points"]


def _row(room: Room, player: int, points: float, games: list[tuple[float, float]]) -> StandingData:
    counts = Counter(earned for earned, _ in games)
    return {
        "player": player,
        "rank": 0,
        "name": room.name_of(player),
        "avatar": room.avatar_of(player),
        "points": points,
        "won": counts[1],
        "drawn": counts[0.5],
        "lost": counts[0],
        "byes": room.byes.count(player),
        "opponents_points": sum(theirs for _, theirs in games),
        "beaten_points": sum(earned * theirs for earned, theirs in games),
        "left": room.entrants[player].left,
    }
