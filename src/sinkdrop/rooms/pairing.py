"""Who plays whom next. Each format is a set of costs for one maximum-weight matching."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import chain, combinations
from math import ceil
from random import Random

from sinkdrop.contract.terms import Format
from sinkdrop.rooms.room import Pair, Room, Round
from sinkdrop.rooms.standings import points_in

_Cost = Callable[[int, int], int]

_BYE = -1
"""Stands for a player while pairing. Whoever is paired with it has the bye."""
_REMATCH = 10**9
"""More than all the other costs of a round."""
_HEAVY = 10**12
"""More than the cost of any pair, since weights must be positive."""
_TRIES = 16


def meetings(room: Room) -> Counter[Pair]:
    """How often each pair has met, the lower number first."""
    return Counter((min(game.places), max(game.places)) for game in room.pairings)


def strangers(room: Room, places: Iterable[int]) -> list[Pair]:
    """The pairs among these places that have not met."""
    met = meetings(room)
    return [pair for pair in combinations(places, 2) if pair not in met]


def can_pair(room: Room) -> bool:
    if room.format is Format.ROUND_ROBIN:
        return bool(strangers(room, room.available))
    return len(room.available) >= 2


def swiss(room: Room, rounds: int) -> list[Round]:
    """The next round, and after it rounds that prove the rest of the Swiss can be paired in full.

    The best round by points may leave no way to pair a later one without a rematch. So it is taken
    only if the remaining rounds can be found too. If not, rounds that are a little less level are
    tried, and last those that were kept in reserve when the round before was paired.
    """
    places, cost, random = room.available, _swiss_cost(room), Random(room.round)
    byes = Counter(bye.place for bye in room.byes)
    fewest = min(byes[place] for place in places)
    resting = [(_BYE, place) for place in places if len(places) % 2 and byes[place] == fewest]
    fresh, size = {*strangers(room, places), *resting}, ceil(len(places) / 2)

    met = meetings(room)
    best = _matched([*combinations(places, 2), *resting], lambda *p: cost(*p) + _REMATCH * met[p])
    choices = min(Counter(chain(*fresh)).values(), default=0)
    to_go = min(rounds - room.round, choices)
    # While everyone may still meet half of the others, a full round exists (Dirac's theorem).
    if not fresh.issuperset(best) or choices - to_go + 1 >= size:
        return _without_byes([best])

    def blurred(one: int, other: int) -> int:
        return cost(one, other) + random.randint(0, 10 * attempt**2)

    plans = []
    for attempt in range(_TRIES):
        plan = [_matched(fresh, blurred) if attempt else best]
        while len(plan) < to_go:
            later = _matched(fresh.difference(*plan), lambda *_: random.randrange(100))
            if len(later) < size:
                break
            plan.append(later)
        plans.append(plan)
        if len(plan) >= to_go:
            break
    reserve = [_with_bye(pairs, places) for pairs in room.reserve]
    reserve = [pairs for pairs in reserve if len(pairs) == size and fresh.issuperset(pairs)]
    reserve.sort(key=lambda pairs: sum(cost(*pair) for pair in pairs))
    longest: list[Round] = max([*plans, reserve], key=len)
    return _without_byes(longest)


def round_robin(room: Room) -> Round:
    """The circle method's round, as far as arrivals and leavers allow; else the busiest first."""
    left = strangers(room, room.available)
    order, to_play = {place: at for at, place in enumerate(room.available)}, Counter(chain(*left))
    circle = len(order) - 1 + len(order) % 2

    def cost(one: int, other: int) -> int:
        low, high = order[one], order[other]
        on_time = (low + (low if high == circle else high) - room.round) % circle == 0
        return -1000 * (to_play[one] + to_play[other]) - on_time

    return _matched(left, cost)


def open_play(room: Room, free: Sequence[int], *, more_to_come: bool) -> Round:
    """Two who have just played each other wait for someone else, if more are to come."""
    met = meetings(room)
    last = {game.places[at]: game.places[1 - at] for game in room.pairings for at in (0, 1)}
    again = [(a, b) for a, b in combinations(free, 2) if (last.get(a), last.get(b)) == (b, a)]
    barred = again if more_to_come else []
    pairs = [pair for pair in combinations(free, 2) if pair not in barred]
    return _matched(pairs, lambda one, other: met[one, other])


def first_mover_first(room: Room, pairs: Iterable[Pair]) -> list[Pair]:
    """Whoever has moved first less often does so now, or else whoever did so longer ago."""
    ahead = _first_moves_ahead(room)
    latest = {game.places[0]: at for at, game in enumerate(room.pairings)}

    def claim(place: int) -> tuple[int, int]:
        return ahead[place], latest.get(place, -1)

    return [(a, b) if claim(a) <= claim(b) else (b, a) for a, b in pairs]


def _swiss_cost(room: Room) -> _Cost:
    """Points should be level, and then first moves fair. The bye goes to the bottom."""
    halves, firsts = [round(2 * points) for points in points_in(room)], _first_moves_ahead(room)
    just_come = set(room.unpaired)

    def cost(one: int, other: int) -> int:
        if one == _BYE:  # Whoever has only just come, or come back, should play.
            return 10**6 * (other in just_come) + 100 * (halves[other] + 1) ** 2
        gap, both_owed = halves[one] - halves[other], max(0, firsts[one] * firsts[other])
        return 100 * gap**2 + 10 * both_owed

    return cost


def _with_bye(pairs: Round, places: Collection[int]) -> Round:
    return (*((_BYE, place) for place in set(places).difference(*pairs)), *pairs)


def _without_byes(rounds: Iterable[Round]) -> list[Round]:
    return [tuple(pair for pair in pairs if _BYE not in pair) for pairs in rounds]


def _matched(pairs: Iterable[Pair], cost: _Cost) -> Round:
    """As many pairs as can play at once, at the least cost."""
    import rustworkx

    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    edges = [(a + 1, b + 1, _HEAVY - cost(a, b)) for a, b in sorted(pairs)]
    graph.extend_from_weighted_edge_list(edges)
    found = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return tuple(sorted((min(pair) - 1, max(pair) - 1) for pair in found))


def _first_moves_ahead(room: Room) -> Counter[int]:
    """For each place, in how many more games it has moved first than second."""
    ahead = Counter(game.places[0] for game in room.pairings)
    ahead.subtract(game.places[1] for game in room.pairings)
    return ahead
