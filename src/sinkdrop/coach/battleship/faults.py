"""One judgement of a shot or a power.

A move is judged by what its player knew. It is a mistake only if it missed, and if the ships and
gaps on the grid showed a clearly better one. The same move, had it hit, is told as luck.
"""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from sinkdrop.coach.advice import Explanation, Mark
from sinkdrop.coach.battleship import reasons
from sinkdrop.coach.battleship.judges import AS_GOOD, Appraisal
from sinkdrop.coach.battleship.reasons import afloat, in_line, on_target, reason_for, shot_mark
from sinkdrop.coach.judgement import Judgement
from sinkdrop.coach.terms import MarkKind, Theme, Verdict
from sinkdrop.engines.plain.battleship import Deductions, beside, deduce, mask_named
from sinkdrop.games.battleship.grid import INDEX, names_in
from sinkdrop.games.battleship.view import BattleshipView, ShipView
from sinkdrop.words import Message, all_of, msg, plural, sentences

_FAIR = 0.7
"""A move with this share of the best one's worth has no fault."""
_POOR = 0.5
"""With no clue to follow, a shot is at fault only where a ship cannot fit, below this share..."""
_NOTICEABLE = 0.08
"""...and only if the best square's chance is higher by this much."""
_EXPECTED = 0.5
"""A shot with this chance was unlucky to miss."""
_CLUES = (Theme.RADAR, Theme.ONLY_GAP, Theme.WOUNDED_SHIP)

_THE_LAST_SHIP = msg("Only the {ship} is left, and it is too long for the gap at {square}.")
_NO_SHIP_FITS = msg("The gap at {square} is too small for any ship that is left.")
_TOO_SMALL = msg("The gap at {square} is too small for the {ship}.")
_NOT_ALL_FIT = msg("The ships that are left cannot all fit if one is on {square}.")


class _Fault(NamedTuple):
    theme: Theme
    sentence: str
    advice: str
    """It names the better move."""
    marks: list[Mark]
    """For the advice."""
    verdict: Verdict = Verdict.WEAK
    shown: tuple[Mark, ...] = ()
    """For the sentence."""


def judgement(
    view: BattleshipView,
    move: str,
    appraisal: Appraisal,
    *,
    hit: bool | None = None,
    salvo: Collection[str] = (),
    secret: bool = False,
) -> Judgement:
    """`hit` is None for a move that is only tried, and `salvo` has the squares fired with it.

    It is `secret` for someone who is still looking, and then it names no better move.
    """
    best, is_shot = appraisal.best, move in INDEX
    fault = (
        _of_a_shot(view, move, appraisal, salvo) if is_shot else _of_a_power(view, move, appraisal)
    )
    played = _marks_of(view, move)
    if fault and hit:
        sentence = msg(
            "This hit a ship, with some luck. {move} was a better guess.",
            move=reasons.named(view, best),
        )
        marks = [*(replace(mark, kind=MarkKind.AREA) for mark in _marks_of(view, best)), *played]
        return Judgement(move, Verdict.GOOD, best, Explanation(Theme.LUCKY_HIT, sentence, marks))
    if fault:
        marks = [*fault.shown, *(replace(mark, kind=MarkKind.AVOID) for mark in played)]
        told = fault.sentence if secret else sentences(fault.sentence, fault.advice)
        marks += [] if secret else [mark for mark in fault.marks if mark not in marks]
        why = Explanation(fault.theme, told, marks)
        return Judgement(move, fault.verdict, best, why)
    as_good = move == best or (best in appraisal.shares and appraisal.shares[move] >= AS_GOOD)
    if as_good:
        found = (
            reasons.why_shot(view, move, appraisal) if is_shot else reasons.why_power(view, move)
        )
    else:
        found = (is_shot and reason_for(view, move)) or Explanation(None, "", played)
    unlucky = hit is False and appraisal.chances.get(move, 0) >= _EXPECTED
    told = sentences(found.sentence, msg("It was bad luck that it missed.") if unlucky else "")
    why = replace(found, sentence=told, line=[])
    return Judgement(move, Verdict.BEST if as_good else Verdict.GOOD, best, why)


def _marks_of(view: BattleshipView, move: str) -> list[Mark]:
    return [shot_mark(view, move)] if move in INDEX else reasons.power_marks(view, move)


def _of_a_shot(
    view: BattleshipView, square: str, appraisal: Appraisal, salvo: Collection[str]
) -> _Fault | None:
    best, worths = appraisal.best, appraisal.worths
    if worths[square] >= _FAIR * worths[best]:
        return None
    notes, ships, bit = deduce(view.rules, view.target), afloat(view), 1 << INDEX[square]
    advice = msg("A shot at {square} is much more likely to hit.", square=best)

    def fault(theme: Theme, sentence: Message, ship: ShipView | None = None) -> _Fault:
        """With a ship, it shows the gap that is too small for it."""
        gap = names_in(reasons.gap_at(notes, ship.length, square)) if ship else ()
        shown = (on_target(view, MarkKind.AREA, gap),) if gap else ()
        told = (
            sentence.fill(square=square, ship=ship.name) if ship else sentence.fill(square=square)
        )
        verdict = Verdict.BLUNDER if theme == Theme.NO_ROOM else Verdict.WEAK
        return _Fault(theme, told, advice, [shot_mark(view, best)], verdict, shown)

    if not notes.possible & bit:
        return fault(Theme.NO_ROOM, msg("{square} was already known to be empty water."))
    if not reasons.room_for_ships(notes) & bit:
        return fault(Theme.NO_ROOM, _NO_SHIP_FITS if ships[1:] else _THE_LAST_SHIP, ships[-1])
    if best in salvo:  # the order of a salvo's shots makes no difference
        return None
    better = reasons.why_shot(view, best, appraisal)
    if better.theme in _CLUES and (ignored := _clue_ignored(view, notes, square, better)):
        return ignored
    if appraisal.exact and not worths[square]:
        return fault(Theme.ROOM_FOR_ALL, _NOT_ALL_FIT)
    if appraisal.shares[square] < _POOR and worths[best] - worths[square] >= _NOTICEABLE:
        for ship in ships:
            here, there = (reasons.berths_through(notes, ship.length, at) for at in (square, best))
            if there and not here:
                return fault(Theme.LITTLE_ROOM, _TOO_SMALL, ship)
    return None


def _clue_ignored(
    view: BattleshipView, notes: Deductions, square: str, better: Explanation
) -> _Fault | None:
    """`better` has a clue to follow: the radar's, a gap or a hit."""
    own, bit = reason_for(view, square), 1 << INDEX[square]
    if better.theme != Theme.WOUNDED_SHIP:
        if own and own.theme in _CLUES:
            return None
        assert better.theme
        sentence = msg("{square} is a guess, and there is a sure hit elsewhere.", square=square)
        return _Fault(better.theme, sentence, better.sentence, better.marks)
    hits = better.marks[0].squares
    if not beside(bit) & notes.wounds:
        sentence = (
            msg("{square} is not next to the hit at {hits}.")
            if len(hits) == 1
            else msg("{square} is not next to the hits at {hits}.")
        )
    elif beside(bit) & mask_named(hits) and not in_line(square, *hits):
        sentence = msg("The hits at {hits} make a line, and {square} is off that line.")
    else:
        return None
    advice = msg("The rest of that ship could be at {square}.", square=better.line[0])
    told = sentence.fill(square=square, hits=all_of(hits))
    return _Fault(Theme.WOUNDED_SHIP, told, advice, better.marks, shown=(better.marks[0],))


def _of_a_power(view: BattleshipView, move: str, appraisal: Appraisal) -> _Fault | None:
    best, commander = appraisal.best, reasons.commander_of(view)
    if not view.footprints[move] or move == best:
        return None
    marks = _marks_of(view, best)
    advice = msg("Playing {move} was likely to do more.", move=reasons.named(view, best))
    if not commander.at_home and not reasons.room_covered(view, move):
        sentence = msg("No ship that is left has room on any of these squares.")
        return _Fault(Theme.NO_ROOM, sentence, advice, marks, Verdict.BLUNDER)
    if best not in appraisal.shares or appraisal.shares[move] >= _POOR:
        return None
    if commander.at_home:
        sentence = msg("The other side has little reason to fire there soon.")
    elif (covered := reasons.room_covered(view, move)) < reasons.room_covered(view, best):
        sentence = plural(
            "This covers only {count} square with room for a ship.",
            "This covers only {count} squares with room for a ship.",
            covered,
        )
    else:
        return None
    return _Fault(Theme.POWER, sentence, advice, marks)
