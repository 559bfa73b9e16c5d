"""The sentences that say why a shot or a power is good or bad."""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from math import inf
from operator import or_

from sinkdrop.coach.advice import Explanation, Mark
from sinkdrop.coach.battleship.judges import AS_GOOD, CERTAIN, Appraisal
from sinkdrop.coach.terms import MarkKind, Theme, Verdict
from sinkdrop.engines.plain.battleship import Deductions, beside, deduce
from sinkdrop.games.battleship.commanders import COMMANDERS, Commander
from sinkdrop.games.battleship.grid import EVERYWHERE, INDEX, SIZE, mask_of, names_in, placements
from sinkdrop.games.battleship.view import BattleshipView
from sinkdrop.games.narration import power_in_words
from sinkdrop.words import all_of, msg, plural, sentences

_DARK = mask_of(at for at in range(SIZE * SIZE) if sum(divmod(at, SIZE)) % 2)
_A_PATTERN = 4
"""A checkerboard is spoken of once one colour has this many fewer squares left to try."""

_Found = tuple[Theme, str, dict[MarkKind, int]]


def reason_for(view: BattleshipView, square: str) -> Explanation | None:
    """What makes a square a good one for the view's seat to fire at, if anything plain does."""
    notes, bit = deduce(view.rules, view.target), 1 << INDEX[square]
    if not notes.possible & bit:
        return None
    for find in (_radar, _only_gap, _wounded_ship, _checkerboard):
        if found := find(notes, square):
            theme, sentence, masks = found
            marks = [on_target(view, kind, names_in(mask)) for kind, mask in masks.items()]
            return Explanation(theme, sentence, [*marks, shot_mark(view, square)], [square])
    return None


def on_target(view: BattleshipView, kind: MarkKind, squares: tuple[str, ...]) -> Mark:
    return Mark(kind, 1 - (view.seat or 0), squares=squares)


def shot_mark(view: BattleshipView, square: str) -> Mark:
    return on_target(view, MarkKind.MOVE, (square,))


def _berths(notes: Deductions, length: int) -> Iterator[int]:
    """Where a ship afloat could lie. It allows too much, never too little."""
    unshot = notes.possible | notes.aimed
    return (
        hull for hull in placements(length) if hull & unshot and not hull & ~(unshot | notes.wounds)
    )


def _radar(notes: Deductions, square: str) -> _Found | None:
    if not notes.spotted >> INDEX[square] & 1:
        return None
    return Theme.RADAR, msg("The radar saw a ship on {square}.", square=square), {}


def _only_gap(notes: Deductions, square: str) -> _Found | None:
    for length in sorted(set(notes.lengths), reverse=True):
        berths = list(_berths(notes, length))
        gap = reduce(or_, berths, 0)
        rows, columns = zip(
            *(divmod(INDEX[name], SIZE) for name in (square, *names_in(gap))), strict=True
        )
        straight = len(set(rows)) == 1 or len(set(columns)) == 1
        if berths and straight and all(hull >> INDEX[square] & 1 for hull in berths):
            sentence = plural(
                "A ship of {count} square fits in only one gap, so it must be on {square}.",
                "A ship of {count} squares fits in only one gap, so it must be on {square}.",
                length,
                square=square,
            )
            return Theme.ONLY_GAP, sentence, {MarkKind.LINE: gap}
    return None


def _wounded_ship(notes: Deductions, square: str) -> _Found | None:
    bit = 1 << INDEX[square]
    next_to = beside(bit) & notes.wounds
    through = [
        hull & notes.wounds
        for length in set(notes.lengths)
        for hull in _berths(notes, length)
        if hull & bit and hull & next_to
    ]
    if not through:
        return None
    hits = max(sorted(through), key=int.bit_count)
    sentence = (
        msg("The ship that was hit at {hits} could reach {square}.")
        if hits.bit_count() == 1
        else msg("{square} is in line with the hits at {hits}.")
    ).fill(hits=all_of(names_in(hits)), square=square)
    return Theme.WOUNDED_SHIP, sentence, {MarkKind.CLUE: hits}


def _checkerboard(notes: Deductions, square: str) -> _Found | None:
    colour = _DARK if _DARK >> INDEX[square] & 1 else EVERYWHERE ^ _DARK
    same, other = ((each & ~notes.possible).bit_count() for each in (colour, EVERYWHERE ^ colour))
    if notes.wounds or min(notes.lengths) == 1 or same < other + _A_PATTERN:
        return None
    sentence = msg(
        "{square} keeps to a checkerboard: no ship is small enough to hide between its squares.",
        square=square,
    )
    return Theme.CHECKERBOARD, sentence, {MarkKind.AREA: colour & notes.possible}


_SCALE = (
    (Verdict.BEST, AS_GOOD),
    (Verdict.GOOD, 0.6),
    (Verdict.WEAK, 0.15),
    (Verdict.BLUNDER, -inf),
)
"""The least share of the best move's worth that earns each verdict."""


def verdict_on(move: str, appraisal: Appraisal) -> Verdict:
    if appraisal.best not in appraisal.shares:  # a power, where a plain shot was as good
        return Verdict.GOOD
    return next(verdict for verdict, least in _SCALE if appraisal.shares[move] >= least)


def better_than(move: str, appraisal: Appraisal) -> str:
    """The move to hold up beside this one: where there are chances, the likeliest."""
    chances = appraisal.chances
    if verdict_on(move, appraisal) == Verdict.BEST:
        return move
    return max(chances, key=chances.__getitem__) if chances else appraisal.best


def why_shot(view: BattleshipView, square: str, appraisal: Appraisal) -> Explanation:
    """For one of the best squares."""
    chances, theme = appraisal.chances, None
    if not chances:
        sentence = msg("{square} looks as promising as any square.")
    elif not chances[square]:
        sentence = msg("{square} is a spare shot: the salvo already covers every likely square.")
    elif found := reason_for(view, square):
        return found
    elif chances[square] > CERTAIN and appraisal.exact:
        sentence = msg("A ship must be on {square}.")
    elif percent(chances[square]) == percent(max(chances.values())):
        theme = Theme.OPEN_WATER
        sentence = msg("No square has more ways to hide a ship than {square}: {chance}.")
    else:
        sentence = msg("{square} is a good place to search: {chance} to hit.")
    sentence = sentence.fill(square=square, chance=percent(chances.get(square, 0)))
    return Explanation(theme, sentence, [shot_mark(view, square)], [square])


def on_shot(view: BattleshipView, square: str, appraisal: Appraisal) -> Explanation:
    better, chances = better_than(square, appraisal), appraisal.chances
    if better == square:
        return replace(why_shot(view, square, appraisal), line=[])
    sound = verdict_on(square, appraisal).sound
    fired = on_target(view, MarkKind.CLUE if sound else MarkKind.AVOID, (square,))
    blanks = {"square": square, "better": better}
    if not chances:
        sentence = msg("{better} looked more promising than {square}.", **blanks)
        return Explanation(None, sentence, [fired, shot_mark(view, better)])
    why, own = reason_for(view, better), reason_for(view, square)
    if why and own and why.theme == own.theme:
        why = None
    marks = [fired, *(why.marks if why else [shot_mark(view, better)])]
    blanks |= {"chance": percent(chances[square]), "best": percent(chances[better])}
    if not chances[square] and appraisal.exact:
        sentence = msg("No ship could be on {square}. {better} was {best} to hit.", **blanks)
        return Explanation(Theme.NO_ROOM, sentence, marks)
    sentence = msg("{square} was {chance} to hit, and {better} was {best}.", **blanks)
    if why:
        return Explanation(why.theme, sentences(sentence, why.sentence), marks)
    return Explanation(None, sentence, marks)


def turn_down(view: BattleshipView, square: str, appraisal: Appraisal) -> Explanation:
    """For someone who is still looking: it does not give the better square away."""
    chance, theme = appraisal.chances.get(square), None
    if chance is None:
        sentence = msg("Another square looks more promising than {square}.")
    elif not chance and appraisal.exact:
        theme, sentence = Theme.NO_ROOM, msg("No ship could be on {square}.")
    else:
        sentence = msg("{square} is {chance} to hit. Another square is likelier.")
    sentence = sentence.fill(square=square, chance=percent(chance or 0))
    return Explanation(theme, sentence, [on_target(view, MarkKind.AVOID, (square,))])


def why_power(view: BattleshipView, move: str) -> Explanation:
    commander = commander_of(view)
    if not view.footprints[move]:
        sentence = msg("{power} is ready, and there is no need to save it.")
    elif commander.at_home:
        sentence = msg("They are likely to fire there soon.")
    else:
        sentence = msg("{power} is ready, and is likely to find the most on these squares.")
    return Explanation(
        Theme.POWER, sentence.fill(power=commander.power), power_marks(view, move), [move]
    )


def on_power(view: BattleshipView, move: str, appraisal: Appraisal) -> Explanation:
    better = better_than(move, appraisal)
    if better == move:
        return Explanation(Theme.POWER, msg("A fine use of the power."), power_marks(view, move))
    if better not in view.footprints:
        sentence = msg("A plain shot at {square} would have done as much.", square=better)
        return Explanation(None, sentence, [shot_mark(view, better)])
    sentence = msg("Using {move} was likely to do more.", move=named(view, better))
    return Explanation(Theme.POWER, sentence, power_marks(view, better))


def commander_of(view: BattleshipView) -> Commander:
    return COMMANDERS[view.own.commander or ""]


def named(view: BattleshipView, move: str) -> str:
    """A legal move in words, with a power by its own name."""
    if move not in view.footprints:
        return move
    return power_in_words(commander_of(view).power, move.partition(" ")[2])


def power_marks(view: BattleshipView, move: str) -> list[Mark]:
    seat, squares = view.seat or 0, view.footprints[move]
    ocean = seat if commander_of(view).at_home else 1 - seat
    return [Mark(MarkKind.MOVE, ocean, squares=squares)] if squares else []


def percent(chance: float) -> str:
    """A chance in whole points, never rounded to a certainty that it is not."""
    points = round(100 * chance)
    return msg("{number}%", number=min(max(points, 1), 99) if 0 < chance < CERTAIN else points)
