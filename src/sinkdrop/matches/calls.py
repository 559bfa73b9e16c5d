"""Games in which shots are called aloud, because a fleet is on a real board or another tablet.

Against the computer, the player answers for their own fleet. Against the opponent `calls`, the
player also enters all that the other side says, so their one seat plays the moves of both.
"""

from collections.abc import Mapping
from typing import Any

from sinkdrop.contract.errors import InvalidField
from sinkdrop.contract.play import AnswerChoice, Calls, GivenAnswer
from sinkdrop.contract.terms import CALLS, FRIEND, SAME_DEVICE
from sinkdrop.games import Event, View
from sinkdrop.games.battleship.answers import answer_in_words, spell_answer
from sinkdrop.games.battleship.rules import UNSEEN, Battleship
from sinkdrop.games.battleship.view import BattleshipView, OceanView, ShipView
from sinkdrop.games.contract import BattleView
from sinkdrop.games.rules import Rules
from sinkdrop.games.terms import Phase, ShipStatus, Trait
from sinkdrop.matches.match import Match
from sinkdrop.words import msg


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
    shown, theirs = view.to_dict(), match.game.view(1)
    if theirs.can_move and isinstance(theirs, BattleshipView):
        shown["can_move"], shown["choices"] = True, theirs.choices
        shown["legal_moves"] = list(theirs.legal_moves)
    return shown


def status_by_calls(view: View) -> str | None:
    if not isinstance(view, BattleshipView) or view.seat != 0 or view.phase is not Phase.BATTLE:
        return None
    if view.called:
        return msg("Call out {square}, and pick the answer.", square=view.called)
    return msg("Pick the square that they call.") if view.turn == 1 else None


def calls_of(match: Match, view: View) -> Calls | None:
    if Trait.CALLS not in view.rules.traits or not isinstance(view, BattleshipView):
        return None
    owner = 1 if match.by_calls else 0
    theirs = [shot for shot in view.events if shot.seat == 1 and shot in view.own.shots]
    return {
        "ocean": owner,
        "answers": answer_choices(view.rules, view.oceans[owner]),
        "given": list(map(_given, view.oceans[owner].shots)),
        "say": list(map(_given, theirs)) if match.by_calls else [],
    }


def _given(shot: Event) -> GivenAnswer:
    return {"square": shot.square or "", "words": answer_in_words(shot)}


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
                "words": answer_in_words(shot),
                "ship": ship.to_dict() if ship else None,
                "used": ship is not None and ship.status is ShipStatus.SUNK,
            }
    return list(choices.values())


def _look(ship: ShipView) -> tuple[int, str]:
    return ship.length, ship.hull
