"""Advice on a game that is played somewhere else, from the answers that its shots got."""

from collections.abc import Mapping

from sinkdrop.coach.advice import Advice
from sinkdrop.coach.battleship.counting import CountingJudge
from sinkdrop.coach.battleship.reasons import why_shot
from sinkdrop.engines.battleship.position import known_of
from sinkdrop.games import Game, IllegalMove, InvalidMove
from sinkdrop.games.battleship.rules import Battleship
from sinkdrop.games.battleship.view import BattleshipView
from sinkdrop.games.errors import ImpossibleAnswer
from sinkdrop.games.terms import EventKind
from sinkdrop.games.text import quote
from sinkdrop.words import msg, sentences

LONGEST_LIST = 4000


def view_after(
    answers: str, in_order: bool, options: Mapping[str, object]
) -> tuple[BattleshipView, list[str]]:
    """What seat 0 sees of an unseen fleet that gave these answers, and their squares as typed."""
    rules = Battleship.configure({**options, "unseen": "both", "first": 0})
    if not isinstance(answers, str) or len(answers) > LONGEST_LIST:
        wrong = msg("Give the answers as text of up to {most} characters, not {text}.")
        raise InvalidMove(wrong.fill(most=LONGEST_LIST, text=quote(answers)))
    said = rules.unseen_fleet.read_list(answers)
    squares = [each.square for each in said]
    if not in_order:  # with the sinkings last, nothing follows from the order
        said.sort(key=lambda each: each.kind == EventKind.SUNK)
    try:
        chart = rules.charted(said, 0)
    except ImpossibleAnswer as clash:
        if all(each.kind != EventKind.SUNK for each in said if each.square in clash.squares):
            raise
        how = msg("A sunk ship's other squares must be entered first, as hits.")
        raise ImpossibleAnswer(sentences(clash.message, how), clash.squares) from None
    view = Game(rules, rules.start().with_side(1, chart=chart)).view(0)
    assert isinstance(view, BattleshipView)
    return view, squares


def advice_on(view: BattleshipView) -> Advice:
    judge = CountingJudge(view.rules)
    counted = judge.count(known_of(view.rules, view.target))
    if counted.exact and not counted.layouts:
        raise IllegalMove(msg("No fleet fits all of these answers. Check each one."))
    fleets = round(counted.layouts)
    if view.scores[0] == len(view.rules.ships):
        return Advice(fleets, {}, None, msg("The whole fleet is sunk."), counted.exact)
    shots = judge.shots(view)
    why = why_shot(view, shots.best, shots)
    return Advice(fleets, shots.chances, shots.best, why.sentence, counted.exact, why.marks)


def fleets_in_words(advice: Advice) -> str:
    if advice.fleets == 1:
        return msg("The ships can lie in only one way.")
    digits = advice.fleets if advice.exact else round(advice.fleets, 2 - len(str(advice.fleets)))
    number = f"{digits:,}".replace(",", "\N{NO-BREAK SPACE}")  # which every language can read
    told = msg("Ways for the ships to lie: {number}.", number=number)
    return sentences(told, "" if advice.exact else msg("(An estimate.)"))
