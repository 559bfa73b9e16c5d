"""The phrases that both boards are described with.

What a square is called is a table, `LEGEND`, so that the page can name its cells without asking.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any

from sinkdrop.games.battleship.grid import NAMES, SIZE
from sinkdrop.games.contract import EventData
from sinkdrop.games.describing.contract import Legend, Phrase
from sinkdrop.games.events import Event, Ply
from sinkdrop.games.narration import Names, narrate_ply, seats_for
from sinkdrop.games.terms import EventKind
from sinkdrop.words import Message, all_of, clauses, in_context, laid_out, msg, series

UNTRIED, WATER, MISS, EMPTY = msg("untried"), msg("water"), msg("miss"), msg("empty")


def _when(facts: str, text: str) -> Phrase:
    return {"when": facts.split(), "text": text}


IN_THE_SEA = [
    _when("island", msg("island")),
    _when("sunk", msg("sunk")),
    _when("hit", msg("hit")),
    _when("miss", MISS),
    _when("aimed", msg("aimed at")),
    _when("mine", in_context("in the sea", "mine")),
    _when("ship", ""),
    _when("in-sight", WATER),
    _when("detected", msg("radar contact")),
    _when("clear", msg("no ship")),
    _when("scanned target", msg("no ship")),
    _when("scanned", msg("swept by radar")),
    _when("", UNTRIED),
]
SHIP = [_when("ship", laid_out("{ship}"))]
OWNER = [
    _when("yours", in_context("chip", "yours")),
    _when("theirs", in_context("chip", "theirs")),
    _when("taken", in_context("chip", "{name}'s")),
    _when("", EMPTY),
]
_MARKED = [_when("marked", msg("marked by the coach"))]

LEGEND: Legend = {
    "ocean": [
        [_when("", laid_out("{square}"))],
        IN_THE_SEA,
        SHIP,
        [_when("last", msg("last shot"))],
        _MARKED,
    ],
    "owner": OWNER,
    "frame": [
        [_when("", msg("Column {column}, row {row}"))],
        OWNER,
        [_when("line", msg("in the line"))],
        [
            _when("locked", msg("locked")),
            _when("top", msg("column full")),
            _when("landing", msg("on top of {below}")),
        ],
        _MARKED,
    ],
}


def name_of(groups: Iterable[list[Phrase]], facts: Mapping[str, object], **blanks: object) -> str:
    texts = (
        next((each["text"] for each in group if all(map(facts.get, each["when"]))), "")
        for group in groups
    )
    return series(text.fill(**blanks) for text in texts if isinstance(text, Message))


_SHORTEST_RUN = 3


def in_runs(places: Iterable[int], names: Sequence[object]) -> str:
    """As in "B1, B2 and B5 to B9", from places that count up."""
    told: list[object] = []
    for _, pairs in groupby(enumerate(places), key=lambda pair: pair[1] - pair[0]):
        run = [names[place] for _, place in pairs]
        long = len(run) >= _SHORTEST_RUN
        told += [msg("{first} to {last}", first=run[0], last=run[-1])] if long else run
    return all_of(told)


def by_kind(
    kinds: Mapping[int, str], rests: Mapping[str, str], where: Callable[[str, list[int]], str]
) -> str:
    """Where each kind of thing is in a line, in the order given.

    Of the kinds in `rests`, the commonest is not placed, but told last as "the rest".
    """
    found: dict[str, list[int]] = {}
    for place, kind in kinds.items():
        found.setdefault(kind, []).append(place)
    rest = max(rests, key=lambda kind: len(found.get(kind, ())))
    if list(found) == [rest]:
        return rest
    told = [where(kind, sorted(places)) for kind, places in found.items() if kind != rest]
    return clauses([*told, rests[rest] if rest in found else ""])


NO_MOVE = msg("No move has been made yet.")
_VOLLEY = 3
_LANES = [
    *(NAMES[at * SIZE : (at + 1) * SIZE] for at in range(SIZE)),
    *(NAMES[at::SIZE] for at in range(SIZE)),
]


def volley(events: list[EventData], names: Names, reader: int | None) -> list[str]:
    """If a move has many misses: what else it did, and then the misses in one sentence."""
    missed = [event["square"] for event in events if event["kind"] == EventKind.MISS]
    if len(missed) < _VOLLEY:
        return []
    lanes = (lane for lane in _LANES if set(missed) <= set(lane))
    runs = (in_runs(sorted(map(lane.index, missed)), lane) for lane in lanes)
    misses = seats_for(names, reader)[events[0]["seat"]].said(
        msg("You missed at {squares}."),
        msg("{name} missed at {squares}."),
        squares=next(runs, all_of(missed)),
    )
    others = [event for event in events if event["kind"] != EventKind.MISS]
    return [*_each(others, names, reader), misses]


def narrated(events: list[EventData], names: Names, reader: int | None) -> list[str]:
    return volley(events, names, reader) or _each(events, names, reader) or [NO_MOVE]


def _each(events: list[Any], names: Names, reader: int | None) -> list[str]:
    """Without the move's own text, which would tell where a mine went."""
    return narrate_ply(Ply(0, "", tuple(Event(**event) for event in events)), names, reader)
