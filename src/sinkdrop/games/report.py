"""The battle report, built from a view so that it shows only what the reader may know."""

from itertools import accumulate, groupby

from sinkdrop.games.battleship.view import BattleshipView, OceanView
from sinkdrop.games.contract import Marksmanship, Report
from sinkdrop.games.narration import Names, called, narrate_ply
from sinkdrop.games.terms import EventKind, ShipStatus
from sinkdrop.words import msg, plural, sentences

_HITS = (EventKind.HIT, EventKind.SUNK)


def battle_report(view: BattleshipView, names: Names, reader: int | None = None) -> Report:
    labels = called(names, reader)
    shooting = [_shooting(view.oceans[1 - seat]) for seat in (0, 1)]
    return {
        "names": labels,
        "fleets": [
            [
                {"name": s.name, "length": s.length, "hull": s.hull, "status": s.status}
                for s in ships
            ]
            for ships in (ocean.ships for ocean in view.oceans)
        ],
        "shooting": shooting,
        "log": [
            {
                "seat": ply.events[0].seat,
                "move": ply.move,
                "text": sentences(*narrate_ply(ply, names, reader)),
            }
            for ply in view.history
            if ply.events[0].kind not in (EventKind.PLACED, EventKind.AIMED, EventKind.CALLED)
        ],
        "hits_by_turn": [_hits_by_turn(view, seat) for seat in (0, 1)],
        "brief": list(map(_brief, labels, view.oceans, shooting)),
    }


def _brief(name: str, own: OceanView, shooting: Marksmanship) -> str:
    afloat = sum(ship.status is not ShipStatus.SUNK for ship in own.ships)
    return msg(
        "{name}: {ships}, {hits} from {shots}.",
        name=name,
        ships=plural("{count} ship left", "{count} ships left", afloat),
        hits=plural("{count} hit", "{count} hits", shooting["hits"]),
        shots=plural("{count} shot", "{count} shots", shooting["shots"]),
    )


def _shooting(target: OceanView) -> Marksmanship:
    struck = [shot.kind in _HITS for shot in target.shots]
    return {
        "shots": len(struck),
        "hits": sum(struck),
        "accuracy": round(100 * sum(struck) / len(struck)) if struck else 0,
        "best_run": max((len(list(run)) for hit, run in groupby(struck) if hit), default=0),
    }


def _hits_by_turn(view: BattleshipView, seat: int) -> list[int]:
    """The seat's hits so far, after each of its turns."""
    plies = (ply for ply in view.history if ply.is_play)
    hits = {shot.square for shot in view.oceans[1 - seat].shots if shot.kind in _HITS}
    return list(
        accumulate(
            len(hits & {event.square for ply in turn for event in ply.events})
            for mover, turn in groupby(plies, key=lambda ply: ply.events[0].seat)
            if mover == seat
        )
    )
