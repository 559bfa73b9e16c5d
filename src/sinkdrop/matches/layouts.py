"""A fleet that is being arranged. Nothing here places it."""

from collections.abc import Sequence

from sinkdrop.contract.errors import InvalidRequest
from sinkdrop.contract.play import Berth, Layout
from sinkdrop.contract.requests import Draft
from sinkdrop.games import InvalidMove
from sinkdrop.games.battleship.grid import (
    SIZE,
    parse_ships,
    placements,
    run,
    spell_fleet,
    spell_ship,
)
from sinkdrop.games.battleship.rules import Battleship
from sinkdrop.games.terms import Trait
from sinkdrop.words import msg


def layout(rules: Battleship, hulls: Sequence[int], commander: str | None) -> Layout:
    return {
        "ships": list(map(spell_ship, hulls)),
        "berths": list(map(_berth, hulls)),
        "faults": [
            {"ships": list(fault.ships), "message": fault.message}
            for fault in rules.faults(list(hulls))
        ],
        "move": spell_fleet(hulls, commander if Trait.COMMANDERS in rules.traits else None),
    }


def hulls_in(draft: Draft) -> list[int]:
    if ("ships" in draft) == ("berths" in draft):
        raise InvalidRequest(msg("Send either the field 'ships' or the field 'berths'."))
    if "ships" in draft:
        return parse_ships(" ".join(draft["ships"]))
    return list(map(_hull, draft["berths"]))


def _berth(hull: int) -> Berth:
    bow, length = (hull & -hull).bit_length() - 1, hull.bit_count()
    return {"bow": bow, "length": length, "down": hull != run(bow, length, down=False)}


def _hull(berth: Berth) -> int:
    bow, length = berth["bow"], berth["length"]
    if 0 <= bow < SIZE * SIZE and 0 < length <= SIZE:
        hull = run(bow, length, down=berth["down"])
        if hull in placements(length):
            return hull
    raise InvalidMove(msg("A ship must lie wholly on the grid."))
