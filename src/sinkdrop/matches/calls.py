"""Games in which shots are called aloud, because a fleet is on a real board or another tablet.

Against the computer, the player answers for their own fleet. Against the opponent `calls`, the
player also enters all that the other side says, so their one seat plays the moves of both.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from sinkdrop.contract.errors import InvalidField
from sinkdrop.contract.play import AnswerChoice, Calls, GivenAnswer
from sinkdrop.contract.terms import CALLS, FRIEND, SAME_DEVICE
from sinkdrop.games import Event, View
from sinkdrop.games.battleship.answers import spell_answer
from sinkdrop.games.battleship.rules import UNSEEN, Battleship
from sinkdrop.games.battleship.view import BattleshipView, OceanView, ShipView
from sinkdrop.games.contract import BattleTool, BattleView
from sinkdrop.games.rules import Rules
from sinkdrop.games.terms import EventKind, Phase, ShipStatus, Trait
from sinkdrop.matches.match import Match
from sinkdrop.words import all_of, msg, plural


def rules_against(opponent: str, kind: type[Rules], options: Mapping[str, Any]) -> Rules:
    """Only the player's own fleet is unseen against the computer, and only the other's by calls."""
    if opponent == CALLS and UNSEEN not in kind.offered:
        raise InvalidField(msg("Only Classic Battleship is played by calling shots."), "opponent")
    rules = kind.configure({"unseen": 1, **options} if opponent == CALLS else options)
    if opponent in (FRIEND, SAME_DEVICE):
        return rules.without_calls()
    if rules.options.get("unseen", "none") not in (("1",) if opponent == CALLS else ("none", "0")):
        raise InvalidField(msg("That fleet cannot be unseen against this opponent."), "options")
    return rules


def with_their_choices(match: Match, view: BattleshipView) -> BattleView:
    """The player's view, with what the other side may do when it is that side's move."""
    shown = view.to_dict()
    if match.game.may_move(1) and isinstance(theirs := match.game.view(1), BattleshipView):
        shown["can_move"], shown["legal_moves"] = True, list(theirs.legal_moves)
        shown["choices"] = [_as_heard(tool, view) for tool in theirs.choices]
    return shown


def _as_heard(tool: BattleTool, view: BattleshipView) -> BattleTool:
    """The player only passes on the other side's call, so no warning, and a repeat is answered."""
    targets = dict(zip(view.rules.sea.names, tool["targets"], strict=True))
    for target in targets.values():
        target.pop("warning", None)
    again = msg(
        "They have called {square} before: {answer}. "
        "Ask for another, or undo if you picked a wrong square earlier."
    )
    for shot in view.own.shots:
        answer = view.rules.unseen_fleet.in_words(shot)
        targets[shot.square or ""]["refusal"] = again.fill(square=shot.square, answer=answer)
    return tool


def status_by_calls(view: View) -> str | None:
    if not isinstance(view, BattleshipView) or view.seat != 0 or view.phase is not Phase.BATTLE:
        return None
    if not view.called:
        return _to_hear(view.shots_left) if view.turn == 1 else None
    if view.rules.shots == "salvo" and view.events[0].kind != EventKind.CALLED:
        return msg("Pick the answer for {square}.", square=view.called)
    if view.target.aimed[1:]:  # the other side answers none of a salvo until it has heard all
        every = msg("Call out {squares}. Then pick each answer.")
        return every.fill(squares=all_of(view.target.aimed))
    return msg("Call out {square}, and pick the answer.", square=view.called)


def _to_hear(shots: int) -> str:
    return plural(
        "Pick the square that they call.", "Pick the {count} squares that they call.", max(1, shots)
    )


def calls_of(match: Match, view: View) -> Calls | None:
    if not isinstance(view, BattleshipView) or Trait.CALLS not in view.rules.traits:
        return None
    owner = 1 if match.by_calls else 0
    theirs = [shot for shot in view.events if shot.seat == 1 and shot in view.own.shots]
    return {
        "ocean": owner,
        "answers": answer_choices(view.rules, view.oceans[owner]),
        "given": _given(view.rules, view.oceans[owner].shots),
        "say": _given(view.rules, theirs) if match.by_calls else [],
        "fired": [] if match.by_calls else _given(view.rules, _last_shots(view)),
    }


def _last_shots(view: BattleshipView) -> Iterable[Event]:
    fired = set(view.target.shots)
    return next((ply.events for ply in reversed(view.history) if ply.events[0] in fired), ())


def _given(rules: Battleship, shots: Iterable[Event]) -> list[GivenAnswer]:
    fleet = rules.unseen_fleet
    return [{"square": shot.square or "", "words": fleet.in_words(shot)} for shot in shots]


def answer_choices(rules: Battleship, ocean: OceanView) -> list[AnswerChoice]:
    """A button for each answer. Ships that nobody could tell apart share one."""
    ships = {ship.name: ship for ship in ocean.ships}
    choices: dict[str, AnswerChoice] = {}
    for shot in rules.answers("", 0):
        answer, ship = spell_answer(shot), ships.get(shot.ship or "")
        alike = [each for each in ocean.ships if ship and _look(each) == _look(ship)]
        if ship and alike[1:] and rules.announce == "sunk":
            answer = f"{shot.kind} {ship.length}"
        if answer not in choices or choices[answer]["used"]:
            choices[answer] = {
                "answer": answer,
                "kind": shot.kind,
                "words": rules.unseen_fleet.in_words(shot),
                "ship": ship.to_dict() if ship else None,
                "used": ship is not None and ship.status is ShipStatus.SUNK,
            }
    return list(choices.values())


def _look(ship: ShipView) -> tuple[int, str]:
    return ship.length, ship.hull
