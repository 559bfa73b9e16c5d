"""What a player can ask about a game. On a shared device, secrets wait for the word "my"."""

from sinkdrop.contract.play import Snapshot
from sinkdrop.games.battleship.grid import names_in, parse_ships
from sinkdrop.games.contract import BattleView, OceanData
from sinkdrop.games.describing.contract import Sight
from sinkdrop.games.terms import EventKind, Family
from sinkdrop.terminal import facts, news
from sinkdrop.terminal.plain.questions import Questions
from sinkdrop.words import msg, sentences


def questions_about(snapshot: Snapshot, draft: list[str], *, script: bool) -> Questions:
    """The `draft` is a fleet that is still being placed, each ship by its two ends."""
    view, reader = snapshot["view"], facts.reader(snapshot)
    private: Sight = {"view": view, "names": facts.names(snapshot), "reader": reader}
    public = private.copy()
    if view["family"] == Family.BATTLESHIP and draft:
        private["view"] = public["view"] = _with_draft(view, draft)
    elif view["family"] == Family.BATTLESHIP and snapshot["discreet"]:
        public["view"] = _covered(view, snapshot["discreet"]["ocean"])
    totals = news.totals(snapshot)
    status = sentences(
        snapshot["status"],
        news.countdown(snapshot),
        totals and msg("Time left: {totals}.", totals=totals),
    )
    return Questions(public, status, private=private, script=script)


def _with_draft(view: BattleView, draft: list[str]) -> BattleView:
    own = view["oceans"][view["seat"] or 0].copy()
    own["ships"] = [
        {**ship, "squares": list(names_in(hull))}
        for ship, hull in zip(own["ships"], parse_ships(" ".join(draft)), strict=True)
    ]
    return {**view, "oceans": _by_seat(view, own, view["oceans"][1 - (view["seat"] or 0)])}


def _covered(view: BattleView, own: OceanData) -> BattleView:
    target = view["oceans"][1 - (view["seat"] or 0)]
    return {
        **view,
        "oceans": _by_seat(view, own, {**target, "scanned": [], "detected": []}),
        "events": [event for event in view["events"] if EventKind(event["kind"]).public],
    }


def _by_seat(view: BattleView, own: OceanData, target: OceanData) -> list[OceanData]:
    return [target, own] if view["seat"] else [own, target]
