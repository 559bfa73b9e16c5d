"""A fleet that is being arranged. Nothing here places it."""

from collections.abc import Sequence

from sinkdrop.contract.errors import InvalidRequest
from sinkdrop.contract.play import Berth, Layout
from sinkdrop.contract.requests import Draft
from sinkdrop.games import InvalidMove
from sinkdrop.games.battleship.grid import (
    SIZE,
    Sea,
    placements,
    run,
    spell_fleet,
    spell_ship,
)
from sinkdrop.games.battleship.rules import Battleship
from sinkdrop.games.battleship.typed_fleets import parse_fleet
from sinkdrop.games.terms import Trait
from sinkdrop.words import msg


def layout(rules: Battleship, hulls: Sequence[int], commander: str | None) -> Layout:
    return {
        "ships": list(map(spell_ship, hulls)),
        "berths": [_berth(hull, rules.sea) for hull in hulls],
        "faults": [
            {"ships": list(fault.ships), "message": fault.message}
            for fault in rules.faults(list(hulls))
        ],
        "move": spell_fleet(hulls, commander if Trait.COMMANDERS in rules.traits else None),
    }


def hulls_in(draft: Draft, rules: Battleship) -> list[int]:
    if ("ships" in draft) == ("berths" in draft):
        raise InvalidRequest(msg("Send either the field 'ships' or the field 'berths'."))
    if "ships" in draft:
        return parse_fleet("; ".join(draft["ships"]), rules.ships, rules.sea)
    return [_hull(berth, rules.sea) for berth in draft["berths"]]


def _berth(hull: int, sea: Sea) -> Berth:
    bow, length = (hull & -hull).bit_length() - 1, hull.bit_count()
    down = hull != run(bow, length, down=False)
    return {"bow": sea.squares.index(bow), "length": length, "down": down}


def _hull(berth: Berth, sea: Sea) -> int:
    bow, length = berth["bow"], berth["length"]
    if 0 <= bow < len(sea.squares) and 0 < length <= SIZE:
        hull = run(sea.squares[bow], length, down=berth["down"])
        if hull in placements(length) and not hull & ~sea.area:
            return hull
    raise InvalidMove(msg("A ship must lie wholly on the grid."))
