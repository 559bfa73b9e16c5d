"""One judgement of a shot or a power.

A move is judged by what its player knew. It is a mistake only if it missed, and if the grid showed
a clearly better one. The same move, had it hit, is told as luck.
"""

from collections.abc import Collection
from dataclasses import replace
from functools import reduce
from operator import or_
from typing import NamedTuple

from sinkdrop.coach.advice import Explanation, Mark
from sinkdrop.coach.battleship import reasons
from sinkdrop.coach.battleship.judges import AS_GOOD, Appraisal
from sinkdrop.coach.battleship.reasons import afloat, on_target, reason_for, shot_mark
from sinkdrop.coach.judgement import Judgement
from sinkdrop.coach.terms import MarkKind, Theme, Verdict
from sinkdrop.engines.plain.battleship import Deductions, beside, deduce, mask_named
from sinkdrop.games.battleship.grid import INDEX, names_in
from sinkdrop.games.battleship.view import BattleshipView
from sinkdrop.words import all_of, msg, plural, sentences

_FAIR = 0.7
"""A move with this share of the best one's worth has no fault."""
_POOR = 0.5
"""With no clue to follow, a shot is at fault only below this share..."""
_NOTICEABLE = 0.08
"""...and only if the best square's chance is higher by this much."""
_EXPECTED = 0.5
"""A shot with this chance was unlucky to miss."""
_CLUES = (Theme.RADAR, Theme.ONLY_GAP, Theme.WOUNDED_SHIP)


class _Fault(NamedTuple):
    theme: Theme
    sentence: str
    advice: str
    """It names the better move."""
    marks: list[Mark]
    """For the advice."""
    verdict: Verdict = Verdict.WEAK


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
    played = [shot_mark(view, move)] if is_shot else reasons.power_marks(view, move)
    if fault and hit:
        sentence = msg(
            "This found a ship, with some luck: {move} was more likely to.",
            move=reasons.named(view, best),
        )
        return Judgement(move, Verdict.GOOD, best, Explanation(Theme.LUCKY_HIT, sentence, played))
    if fault:
        marks = [replace(mark, kind=MarkKind.AVOID) for mark in played]
        told = fault.sentence if secret else sentences(fault.sentence, fault.advice)
        why = Explanation(fault.theme, told, marks if secret else marks + fault.marks)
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


def _of_a_shot(
    view: BattleshipView, square: str, appraisal: Appraisal, salvo: Collection[str]
) -> _Fault | None:
    best, worths = appraisal.best, appraisal.worths
    if worths[square] >= _FAIR * worths[best]:
        return None
    notes, better = deduce(view.rules, view.target), reasons.why_shot(view, best, appraisal)
    if sentence := _no_room(view, notes, square):
        return _Fault(Theme.NO_ROOM, sentence, "", [shot_mark(view, best)], Verdict.BLUNDER)
    if best in salvo:  # the order of a salvo's shots makes no difference
        return None
    if better.theme in _CLUES and (fault := _clue_ignored(view, notes, square, better)):
        return fault
    if appraisal.exact and not worths[square]:
        sentence = msg("The ships that are left cannot all fit if one is on {square}.")
        return _Fault(Theme.ROOM_FOR_ALL, sentence.fill(square=square), "", [shot_mark(view, best)])
    if appraisal.shares[square] < _POOR and worths[best] - worths[square] >= _NOTICEABLE:
        return _little_room(view, notes, square, best)
    return None


def _no_room(view: BattleshipView, notes: Deductions, square: str) -> str:
    bit, ships = 1 << INDEX[square], afloat(view)
    if not notes.possible & bit:
        return msg("{square} was already known to be empty water.", square=square)
    if reasons.room_for_ships(notes) & bit:
        return ""
    if len(ships) == 1:
        sentence = msg("Only the {ship} is left, and it cannot fit at {square}.")
    else:
        sentence = msg("The gap at {square} is too small for any ship that is left.")
    return sentence.fill(ship=ships[0].name, square=square)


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
    elif beside(bit) & mask_named(hits) and not _in_line(square, *hits):
        sentence = msg("The hits at {hits} make a line, and {square} is off that line.")
    else:
        return None
    advice = msg("The rest of that ship could be at {square}.", square=better.line[0])
    told = sentence.fill(square=square, hits=all_of(hits))
    return _Fault(Theme.WOUNDED_SHIP, told, advice, better.marks)


def _in_line(*squares: str) -> bool:
    return len({name[0] for name in squares}) == 1 or len({name[1:] for name in squares}) == 1


def _little_room(view: BattleshipView, notes: Deductions, square: str, best: str) -> _Fault:
    """By one ship's ways to lie, if that shows it."""
    for ship in afloat(view):
        here, there = (reasons.berths_through(notes, ship.length, at) for at in (square, best))
        if len(there) <= 2 * len(here) or any(hull & notes.wounds for hull in here + there):
            continue
        sentence = (
            msg("There is little room at {square} for the {ship}.")
            if here
            else msg("The gap at {square} is too small for the {ship}.")
        ).fill(square=square, ship=ship.name)
        advice = msg(
            "That ship has more room at {square}, so a shot there is more likely to hit.",
            square=best,
        )
        room = on_target(view, MarkKind.AREA, names_in(reduce(or_, there)))
        return _Fault(Theme.LITTLE_ROOM, sentence, advice, [room, shot_mark(view, best)])
    sentence = msg("The ships that are left are not likely to be at {square}.", square=square)
    advice = msg("A shot at {square} is much more likely to hit.", square=best)
    return _Fault(Theme.OPEN_WATER, sentence, advice, [shot_mark(view, best)])


def _of_a_power(view: BattleshipView, move: str, appraisal: Appraisal) -> _Fault | None:
    best, commander = appraisal.best, reasons.commander_of(view)
    if not view.footprints[move] or move == best:
        return None
    marks = reasons.power_marks(view, best) if best in view.footprints else [shot_mark(view, best)]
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
        sentence = msg("Other squares are more likely to hold a ship than these.")
    return _Fault(Theme.POWER, sentence, advice, marks)
