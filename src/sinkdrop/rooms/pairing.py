"""Who plays whom next. Each format is a set of weights for one maximum-weight matching."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from math import ceil, log2

from sinkdrop.contract.terms import Format
from sinkdrop.rooms.room import Room
from sinkdrop.rooms.standings import points_in

Pair = tuple[int, int]

_BYE = -1
_HEAVY = 10**9
"""More than all the costs of one pair, since weights must be positive."""


def meetings(room: Room) -> Counter[Pair]:
    """How often each pair has met, the lower number first."""
    return Counter((min(game.players), max(game.players)) for game in room.pairings)


def strangers(room: Room) -> list[Pair]:
    """The pairs that are still here and have not met."""
    met = meetings(room)
    return [pair for pair in combinations(room.present, 2) if pair not in met]


def rounds_in(room: Room) -> int | None:
    """How many rounds there will be, if nobody else comes or goes."""
    if room.format is Format.OPEN:
        return None
    players = len(room.present)
    if room.format is Format.SWISS:
        most = max(1, players - 1 + players % 2)
        return max(room.round, min(most, room.rounds or ceil(log2(max(2, players)))))
    left = strangers(room)
    busiest = max(Counter(player for pair in left for player in pair).values(), default=0)
    return room.round + max(busiest, ceil(len(left) / max(1, players // 2)))


def swiss(room: Room) -> list[Pair]:
    """No pair meets twice. Then nobody has a second bye, then points are level, then openers."""
    points, opened = [round(2 * each) for each in points_in(room)], _first_moves_ahead(room)

    def cost(one: int, other: int) -> int:
        if other == _BYE:
            return 10**7 * room.byes.count(one) + 100 * (points[one] + 1) ** 2
        return 100 * (points[one] - points[other]) ** 2 + 10 * max(0, opened[one] * opened[other])

    byes = [(player, _BYE) for player in room.present] if len(room.present) % 2 else []
    return _first_mover_first(room, _matched([*strangers(room), *byes], cost))


def round_robin(room: Room) -> list[Pair]:
    """The circle method's round, as far as arrivals and leavers allow; else the busiest first."""
    left, places = strangers(room), {player: at for at, player in enumerate(room.present)}
    to_play = Counter(player for pair in left for player in pair)
    circle = len(places) - 1 + len(places) % 2

    def cost(one: int, other: int) -> int:
        low, high = places[one], places[other]
        on_time = (low + (low if high == circle else high) - room.round) % circle == 0
        return -1000 * (to_play[one] + to_play[other]) - on_time

    return _first_mover_first(room, _matched(left, cost))


def open_play(room: Room, free: Sequence[int], *, more_to_come: bool) -> list[Pair]:
    """Two who have just played each other wait for someone else, if more are to come."""
    met = meetings(room)
    last = {seats[at]: seats[1 - at] for _, seats, *_ in room.pairings for at in (0, 1)}
    again = [(a, b) for a, b in combinations(free, 2) if (last.get(a), last.get(b)) == (b, a)]
    barred = again if more_to_come else []
    pairs = [pair for pair in combinations(free, 2) if pair not in barred]
    return _first_mover_first(room, _matched(pairs, lambda one, other: met[one, other]))


def _matched(pairs: Iterable[Pair], cost: Callable[[int, int], int]) -> list[Pair]:
    """As many pairs as can play at once, at the least cost."""
    import rustworkx

    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.extend_from_weighted_edge_list([(a + 1, b + 1, _HEAVY - cost(a, b)) for a, b in pairs])
    found = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair) - 1, max(pair) - 1) for pair in found if min(pair) - 1 != _BYE)


def _first_moves_ahead(room: Room) -> Counter[int]:
    """For each player, how many more games they have opened than not."""
    ahead = Counter(game.players[0] for game in room.pairings)
    ahead.subtract(game.players[1] for game in room.pairings)
    return ahead


def _first_mover_first(room: Room, pairs: Iterable[Pair]) -> list[Pair]:
    """Whoever has opened less opens, or else whoever opened longer ago."""
    ahead, latest = (
        _first_moves_ahead(room),
        {b.players[0]: at for at, b in enumerate(room.pairings)},
    )

    def claim(player: int) -> tuple[int, int]:
        return ahead[player], latest.get(player, -1)

    return [(a, b) if claim(a) <= claim(b) else (b, a) for a, b in pairs]
