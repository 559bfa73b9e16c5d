"""Why a shot or a power is a good one, in terms of ships and gaps."""

from functools import lru_cache, reduce
from operator import or_

from sinkdrop.coach.advice import Explanation, Mark
from sinkdrop.coach.battleship.judges import CERTAIN, Appraisal
from sinkdrop.coach.terms import MarkKind, Theme
from sinkdrop.engines.plain.battleship import Deductions, beside, deduce, mask_named
from sinkdrop.games.battleship.commanders import COMMANDERS, Commander
from sinkdrop.games.battleship.grid import EVERYWHERE, INDEX, SIZE, mask_of, names_in, placements
from sinkdrop.games.battleship.view import BattleshipView, ShipView
from sinkdrop.games.narration import power_in_words
from sinkdrop.words import all_of, msg, plural, sentences

_DARK = mask_of(at for at in range(SIZE * SIZE) if sum(divmod(at, SIZE)) % 2)
_A_PATTERN = 4
"""A checkerboard is spoken of once one colour has had this many more squares ruled out."""

_Found = tuple[Theme, str, dict[MarkKind, int]]


def reason_for(view: BattleshipView, square: str) -> Explanation | None:
    """What makes a square a good one for the view's seat to fire at, if anything plain does."""
    notes = deduce(view.rules, view.target)
    if not notes.possible >> INDEX[square] & 1:
        return None
    for find in (_radar, _only_gap, _wounded_ship, _checkerboard):
        if found := find(view, notes, square):
            theme, sentence, masks = found
            marks = [on_target(view, kind, names_in(mask)) for kind, mask in masks.items()]
            return Explanation(theme, sentence, [*marks, shot_mark(view, square)], [square])
    return None


def on_target(view: BattleshipView, kind: MarkKind, squares: tuple[str, ...]) -> Mark:
    return Mark(kind, 1 - (view.seat or 0), squares=squares)


def shot_mark(view: BattleshipView, square: str) -> Mark:
    return on_target(view, MarkKind.MOVE, (square,))


def afloat(view: BattleshipView) -> list[ShipView]:
    """The ships that are left to sink, the longest first."""
    ships = (ship for ship in view.target.ships if ship.status != "sunk")
    return sorted(ships, key=lambda ship: -ship.length)


@lru_cache(maxsize=64)
def _berths(notes: Deductions, length: int) -> tuple[int, ...]:
    """Where a ship afloat could lie. It allows too much, never too little."""
    unshot = notes.possible | notes.aimed
    return tuple(
        hull for hull in placements(length) if hull & unshot and not hull & ~(unshot | notes.wounds)
    )


def berths_through(notes: Deductions, length: int, square: str) -> list[int]:
    return [hull for hull in _berths(notes, length) if hull >> INDEX[square] & 1]


def room_for_ships(notes: Deductions) -> int:
    """The untried squares that lie in a gap big enough for some ship afloat."""
    hulls = (hull for length in set(notes.lengths) for hull in _berths(notes, length))
    return reduce(or_, hulls, 0) & notes.possible


def gap_at(notes: Deductions, length: int, square: str) -> int:
    """The open squares across and down from one at which a ship of this length does not fit."""
    hulls = (hull for less in range(2, length) for hull in berths_through(notes, less, square))
    return reduce(or_, hulls, 1 << INDEX[square])


def in_line(*squares: str) -> bool:
    return len({name[0] for name in squares}) == 1 or len({name[1:] for name in squares}) == 1


def _radar(view: BattleshipView, notes: Deductions, square: str) -> _Found | None:
    if not notes.spotted >> INDEX[square] & 1:
        return None
    return Theme.RADAR, msg("The radar saw a ship on {square}.", square=square), {}


def _only_gap(view: BattleshipView, notes: Deductions, square: str) -> _Found | None:
    for ship in afloat(view):
        berths = _berths(notes, ship.length)
        if not berths or not all(hull >> INDEX[square] & 1 for hull in berths):
            continue
        if in_line(*names_in(gap := reduce(or_, berths))):
            sentence = msg(
                "The {ship} fits in only one gap, so part of it must be on {square}.",
                ship=ship.name,
                square=square,
            )
            return Theme.ONLY_GAP, sentence, {MarkKind.LINE: gap}
    return None


def _wounded_ship(view: BattleshipView, notes: Deductions, square: str) -> _Found | None:
    next_to = beside(1 << INDEX[square]) & notes.wounds
    through = [
        hull & notes.wounds
        for length in set(notes.lengths)
        for hull in berths_through(notes, length, square)
        if hull & next_to
    ]
    if not through:
        return None
    hits = max(sorted(through), key=int.bit_count)
    sentence = (
        msg("More of the ship that was hit at {hits} could be at {square}.")
        if hits.bit_count() == 1
        else msg("{square} is in line with the hits at {hits}.")
    ).fill(hits=all_of(names_in(hits)), square=square)
    return Theme.WOUNDED_SHIP, sentence, {MarkKind.CLUE: hits}


def _checkerboard(view: BattleshipView, notes: Deductions, square: str) -> _Found | None:
    colour = _DARK if _DARK >> INDEX[square] & 1 else EVERYWHERE ^ _DARK
    ruled_out = view.rules.sea.water & ~notes.possible
    same, other = ((ruled_out & each).bit_count() for each in (colour, ~colour))
    if notes.wounds or min(notes.lengths) == 1 or same < other + _A_PATTERN:
        return None
    sentence = msg(
        "Shots in a checkerboard pattern find every ship, as none is small enough to hide "
        "between them. {square} is part of that pattern.",
        square=square,
    )
    return Theme.CHECKERBOARD, sentence, {MarkKind.AREA: colour & notes.possible}


def why_shot(view: BattleshipView, square: str, appraisal: Appraisal) -> Explanation:
    """For one of the best squares."""
    chance, fired = appraisal.chances.get(square), shot_mark(view, square)
    if chance == 0:
        sentence = msg("{square} is a spare shot: the salvo already covers every likely square.")
        return Explanation(None, sentence.fill(square=square), [fired], [square])
    if found := reason_for(view, square):
        return found
    if chance and chance > CERTAIN and appraisal.exact:
        sentence = msg("The ships that are left fit only if one of them is on {square}.")
        return Explanation(Theme.ROOM_FOR_ALL, sentence.fill(square=square), [fired], [square])
    told: str = (
        msg("No square is more likely to hide a ship than {square}.")
        if chance and appraisal.is_likeliest(square)
        else msg("{square} is a good place to search.")
    ).fill(square=square)
    notes = deduce(view.rules, view.target)
    for ship in afloat(view):
        hulls = berths_through(notes, ship.length, square)
        if len(hulls) > 1 and not (reach := reduce(or_, hulls)) & notes.wounds:
            told = sentences(told, msg("The {ship} has room to hide there.", ship=ship.name))
            room = on_target(view, MarkKind.AREA, names_in(reach))
            return Explanation(Theme.OPEN_WATER, told, [room, fired], [square])
    return Explanation(Theme.OPEN_WATER, told, [fired], [square])


def why_power(view: BattleshipView, move: str) -> Explanation:
    commander = commander_of(view)
    if not view.footprints[move]:
        sentence = msg("There is no need to save {power} for later.")
    elif commander.at_home:
        sentence = msg("They are likely to fire there soon.")
    else:
        sentence = plural(
            "Here, {power} covers {count} square where a ship could be hiding.",
            "Here, {power} covers {count} squares where a ship could be hiding.",
            room_covered(view, move),
            power=commander.power,
        )
    return Explanation(
        Theme.POWER, sentence.fill(power=commander.power), power_marks(view, move), [move]
    )


def room_covered(view: BattleshipView, move: str) -> int:
    """How many of the squares that a power is aimed at have room for a ship."""
    room = room_for_ships(deduce(view.rules, view.target))
    return (room & mask_named(view.footprints[move])).bit_count()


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
