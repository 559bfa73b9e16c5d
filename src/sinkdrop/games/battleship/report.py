"""The battle report, built from a view so that it shows only what the reader may know."""

from itertools import accumulate, groupby
from typing import Any

from sinkdrop.games.battleship.view import BattleshipView, OceanView
from sinkdrop.games.narration import Names, narrate_ply

_CONCESSIONS = ("resigned", "forfeited")


def battle_report(view: BattleshipView, names: Names) -> dict[str, Any]:
    """The four pages, ready for JSON. Each pair is by seat."""
    return {
        "names": list(names),
        "fleets": [
            [
                {"name": s.name, "length": s.length, "hull": s.hull, "status": s.status}
                for s in ships
            ]
            for ships in (ocean.ships for ocean in view.oceans)
        ],
        "shooting": [_shooting(view.oceans[1 - seat]) for seat in (0, 1)],
        "log": [
            {"seat": ply.seat, "move": ply.move, "text": " ".join(narrate_ply(ply, names))}
            for ply in view.history
            if ply.events[0].kind not in ("placed", "aimed")
        ],
        "hits_by_turn": [_hits_by_turn(view, seat) for seat in (0, 1)],
    }


def _shooting(target: OceanView) -> dict[str, int]:
    struck = [shot.kind != "miss" for shot in target.shots]
    return {
        "shots": len(struck),
        "hits": sum(struck),
        "accuracy": round(100 * sum(struck) / len(struck)) if struck else 0,
        "best_run": max((len(list(run)) for hit, run in groupby(struck) if hit), default=0),
    }


def _hits_by_turn(view: BattleshipView, seat: int) -> list[int]:
    """The seat's hits so far, after each of its turns."""
    plies = (ply for ply in view.history if ply.events[0].kind not in ("placed", *_CONCESSIONS))
    return list(
        accumulate(
            sum(event.kind in ("hit", "sunk") for ply in turn for event in ply.events)
            for mover, turn in groupby(plies, key=lambda ply: ply.seat)
            if mover == seat
        )
    )
