"""The idea behind a move in a game that is played for a line, with the sentences that tell it.

`attack` finds why a winning move wins, and `plan` why any other move is worth playing.
"""

from dataclasses import replace
from typing import NamedTuple, Self

from sinkdrop.coach.advice import Explanation, Mark
from sinkdrop.coach.connect4 import tactics
from sinkdrop.coach.connect4.tactics import (
    move_mark,
    mover,
    passed,
    path_mark,
    played,
    slot_of,
    threat_marks,
    threatened,
    win_marks,
)
from sinkdrop.coach.terms import MarkKind, Theme
from sinkdrop.coach.wording import in_words, slots_in_words
from sinkdrop.games import Game
from sinkdrop.games.events import Slot
from sinkdrop.games.terms import Trait
from sinkdrop.words import Message, all_of, msg, sentences


class Words(NamedTuple):
    does: str
    """Of the move itself."""
    missed: str = ""
    """When another move was played instead."""
    allowed: str = ""
    """Of the other seat's move before it, which made it possible."""

    def fill(self, **blanks: object) -> Self:
        filled = (each.fill(**blanks) if isinstance(each, Message) else each for each in self)
        return type(self)._make(filled)

    def then(self, sentence: str) -> Self:
        return type(self)._make(each and sentences(each, sentence) for each in self)


class Idea(NamedTuple):
    theme: Theme
    words: Words
    marks: list[Mark]
    """The move's own comes last."""
    line: list[str]
    """From the move on."""

    def told(self) -> Explanation:
        return Explanation(self.theme, self.words.does, self.marks, self.line)

    def as_punishment(self, theme: Theme | None = None, sentence: str = "") -> Explanation:
        """The other seat's move is shown as the next chip to land, not as a move to play."""
        marks = [mark for mark in self.marks if mark.kind != MarkKind.MOVE]
        if all(mark.kind != MarkKind.PATH for mark in marks):
            marks.append(replace(self.marks[-1], kind=MarkKind.PATH))
        return Explanation(theme or self.theme, sentence or self.words.allowed, marks, self.line)


_WIN = Words(
    msg("This wins the game!"),
    msg("Playing {move} would have won at once."),
    msg("This lets the other side win at once with {move}."),
)
_OPEN = Words(
    msg("This makes a line with both ends open: two ways to win."),
    msg("Playing {move} would have made a line with both ends open, and won."),
    msg("This lets the other side play {move}, making a line with both ends open."),
)
_DOUBLE = Words(
    msg("This makes two ways to win at once: {ways}."),
    msg("Playing {move} would have made two ways to win at once."),
    msg("This lets the other side play {move}, making two ways to win at once."),
)
_STACKED = Words(
    msg("This makes two winning spots in column {column}, one on top of the other."),
    msg(
        "Playing {move} would have won in the end, "
        "with two winning spots in column {column}, one on top of the other."
    ),
    msg(
        "This lets the other side win in the end, "
        "with two winning spots in column {column}, one on top of the other."
    ),
)
_STACKED_LATER = msg(
    "In a few more moves, this leads to two winning spots in column {column}, "
    "one on top of the other."
)
_STACKED_ALREADY = msg(
    "This keeps the two winning spots that are already in column {column}, one on top of the other."
)
_FORCING = Words(
    msg("This starts a run of threats: each must be blocked, and the last one wins."),
    msg("Playing {move} would have started a run of threats that wins."),
    msg("This lets the other side make threat after threat, from {move}, until one wins."),
)
_TRAP = Words(
    msg("This sets a trap. The plan is to play {start} soon, and then finish {line}."),
    msg("Playing {move} would have set a trap: {start} soon after, and then {line}."),
    msg("This lets the other side set a trap. Its plan is to play {start}, and finish {line}."),
)
_WAIT = Words(
    msg(
        "The plan is to win on row {row} of column {column}. "
        "Do not play in the spot under it. When they run out of safe moves, they will have to."
    ),
    msg(
        "Playing {move} would have won in the end, on row {row} of column {column}. "
        "The other side would have run out of safe moves, and had to fill the spot under it."
    ),
    msg(
        "Later, the safe moves will run out, and a chip will have to go in column {column}. "
        "Then the other side wins right on top, on row {row}."
    ),
)
_LOWER = msg("Both sides have a winning spot in that column, and the lower one comes first.")
_PARITY = (
    msg("As the board fills turn by turn, whoever went first usually gets rows 1, 3 and so on."),
    msg("As the board fills turn by turn, whoever went second usually gets rows 2, 4 and so on."),
)
"""By row, counted from 0."""
_LONG_WAIT = 7
"""In moves of both seats. In a shorter wait, counting the safe moves is easier than parity."""
_IN_SIGHT = 5
"""How many moves of both seats a person can follow, as numbered chips on the board."""
_LONGEST_TRAP = 17
"""In moves of both seats. If the defence lasts longer, the attack was not what won."""


def win_at_once(game: Game, move: str) -> Idea:
    lines = win_marks(game, [move])[:1]
    words = _WIN.fill(move=in_words(game.rules, move))
    return Idea(Theme.WIN_IN_ONE, words, [*lines, move_mark(game, move)], [move])


def by_force(game: Game, line: list[str]) -> Idea:
    """The idea in a line that `tactics.forced_by` found."""
    seat, move, after = mover(game), line[0], game.play(line[0])
    ways = threatened(after)[:2]
    column, row = slot_of(passed(after), ways[0])
    if len(line) == 3 and len(ways) == 2:
        marks = win_marks(passed(after), ways)
        lines = [set(mark.slots) for mark in marks if mark.kind == MarkKind.LINE]
        in_one_line = len(lines) == 2 and len(lines[0] & lines[1]) > 1
        theme, words = (Theme.OPEN_THREE, _OPEN) if in_one_line else (Theme.DOUBLE_THREAT, _DOUBLE)
    elif line[1:] == [*ways, *ways] and tactics.is_drop(after, line[1]):
        theme, words = Theme.STACKED_THREATS, _stacked(game, move, (column, row))
        marks = threat_marks(after, seat, [(column, row), (column, row + 1)])
    else:
        theme, words = Theme.FORCING, _FORCING
        marks = [tactics.final_line(game, line), path_mark(game, line)]
    named = all_of(in_words(game.rules, way) for way in ways)
    words = words.fill(move=in_words(game.rules, move), ways=named, column=column + 1)
    return Idea(theme, words, [*marks, move_mark(game, move)], line)


def attack(game: Game, line: list[str]) -> Idea | None:
    """The idea behind the first move of a line that is proven to win.

    Every win ends in some tactic, and one that lies far off says nothing about the first move. So
    it must be on the board within a few moves, or after moves that are all forced.
    """
    move = line[0]
    if move in tactics.wins(game):
        return win_at_once(game, move)
    if forced := tactics.forced_by(game, move):
        return by_force(game, forced)
    may_trap, all_forced = len(line) <= _LONGEST_TRAP, True
    for count in range(1, len(line) - 1, 2):
        if count > _IN_SIGHT and not all_forced:
            break
        before = played(game, line[: count - 1])
        reached = before.play(line[count - 1])
        found = _by_waiting(game, line, reached)
        if found := found or (_trap(reached, move) if may_trap and all_forced else None):
            theme, words, marks = found
            path = [path_mark(game, line[:count])] if count > 1 else []
            return Idea(theme, words, [*marks, *path, move_mark(game, move)], line)
        all_forced &= bool(threatened(reached) or threatened(before))
    return None


_Found = tuple[Theme, Words, list[Mark]]


def _by_waiting(game: Game, line: list[str], reached: Game) -> _Found | None:
    """A threat that stands in the game that is `reached`, and on which the line is won."""
    seat, cornered = mover(game), played(game, line[:-2])
    last = cornered.play(line[-2])
    if Trait.POPS in game.rules.traits or line[-1] not in tactics.wins(last):
        return None
    spots = tactics.winning_spots(reached, seat)
    column, row = slot = slot_of(last, line[-1])
    if slot not in spots:
        return None
    if (column, row - 1) in spots:
        marks = threat_marks(reached, seat, [(column, row - 1), slot])
        return Theme.STACKED_THREATS, _stacked(game, line[0], (column, row - 1)), marks
    if threatened(cornered) or tactics.safe_moves(cornered):
        return None
    words = _WAIT.fill(move=in_words(game.rules, line[0]), column=column + 1, row=row + 1)
    marks = [
        *threat_marks(reached, seat, [slot]),
        Mark(MarkKind.AVOID, 1 - seat, ((column, row - 1),)),
    ]
    above = [(column, higher) for higher in range(row + 1, tactics.frame_of(game).rows)]
    if theirs := threat_marks(reached, 1 - seat, above):
        return Theme.LOWER_THREAT, words.then(_LOWER), [*marks, theirs[-1]]
    if len(line) > _LONG_WAIT and suits(game, seat, slot):
        return Theme.ODD_EVEN, words.then(_PARITY[row % 2]), marks
    return Theme.NO_SAFE_MOVES, words, marks


def _stacked(game: Game, move: str, lower: Slot) -> Words:
    """The words depend on whether both spots stand before the move, after it or only later."""
    both = {lower, (lower[0], lower[1] + 1)}
    before, after = (
        both.issubset(tactics.winning_spots(each, mover(game))) for each in (game, game.play(move))
    )
    does = _STACKED_ALREADY if before else _STACKED.does if after else _STACKED_LATER
    words = _STACKED._replace(does=does).fill(move=in_words(game.rules, move), column=lower[0] + 1)
    return words.then(msg("There is no way to block both."))


def _trap(reached: Game, move: str) -> _Found | None:
    """A quiet move after which the winner, given another turn, would win by force."""
    again = passed(reached)
    forced = tactics.forced_win(again)
    if len(forced) <= 1 or not (forced[0].isdigit() and forced[-1].isdigit()):
        return None
    line, start = tactics.final_line(again, forced), slot_of(again, forced[0])
    words = _TRAP.fill(
        move=in_words(again.rules, move),
        start=in_words(again.rules, forced[0]),
        line=slots_in_words(line.slots),
    )
    return Theme.TRAP, words, [line, Mark(MarkKind.AREA, line.seat, (start,))]


def suits(game: Game, seat: int, slot: Slot) -> bool:
    """Whether the slot falls to the seat when columns of even height fill up turn by turn."""
    return tactics.frame_of(game).rows % 2 == 0 and slot[1] % 2 == (seat != game.rules.first)


_BLOCKS_BY_WINNING_LENGTH = {
    3: msg("This stops them from lining up three."),
    4: msg("This stops them from lining up four."),
    5: msg("This stops them from lining up five."),
    6: msg("This stops them from lining up six."),
}
_BLOCKS_ONE = msg("This blocks one way to win, and they might miss the other.")
_HEADS_OFF = {
    Theme.OPEN_THREE: msg("This stops them from making a line with both ends open."),
    Theme.DOUBLE_THREAT: msg("This stops them from making two ways to win at once."),
    Theme.STACKED_THREATS: msg("This stops them from stacking one winning spot on another."),
    Theme.FORCING: msg("This stops them from winning with a run of threats."),
}
_ONLY_SAFE = msg("After any move but this one, they can win at once.")
_THREAT = msg("This gets ready to win with {way}, so they must stop it.")
_MAKES_A_SPOT = Words(
    msg("This makes a winning spot for later, on row {row} of column {column}."),
    msg("Playing {move} would have made a winning spot on row {row} of column {column}."),
)


def plan(game: Game, line: list[str]) -> Idea | None:
    """The idea behind the first move of a line."""
    move = line[0]
    for find in (_block, _only_safe, _heading_off, _threat, _lasting_threat):
        if found := find(game, move):
            theme, words, marks = found
            return Idea(theme, words, [*marks, move_mark(game, move)], line)
    return None


def _block(game: Game, move: str) -> _Found | None:
    ways, safe = threatened(game), tactics.is_safe(game, move)
    if not ways or not (safe or (move in ways and tactics.is_drop(game, move))):
        return None
    marks = win_marks(passed(game), ways)
    sentence = _BLOCKS_BY_WINNING_LENGTH[tactics.frame_of(game).connect] if safe else _BLOCKS_ONE
    return Theme.BLOCK, Words(sentence), marks


def _only_safe(game: Game, move: str) -> _Found | None:
    others = [other for other in game.legal_moves() if other != move]
    if not others or tactics.safe_moves(game) != [move]:
        return None
    seat, slots = mover(game), tuple(slot_of(game, other) for other in others)
    above = threat_marks(game, 1 - seat, [(column, row + 1) for column, row in slots])
    return Theme.UNDER_THREAT, Words(_ONLY_SAFE), [*above, Mark(MarkKind.AVOID, seat, slots)]


def _heading_off(game: Game, move: str) -> _Found | None:
    theirs, after = tactics.forced_win(passed(game)), game.play(move)
    # A threat of one's own would only put their attack off.
    if len(theirs) <= 1 or threatened(after) or tactics.forced_win(after):
        return None
    idea = by_force(passed(game), theirs)
    lines = [mark for mark in idea.marks if mark.kind in (MarkKind.LINE, MarkKind.AREA)]
    return Theme.BLOCK, Words(_HEADS_OFF[idea.theme]), lines


def _threat(game: Game, move: str) -> _Found | None:
    after = game.play(move)
    if not (ways := threatened(after)) or tactics.wins(after):
        return None
    marks = win_marks(passed(after), ways[:1])
    return Theme.THREAT, Words(_THREAT.fill(way=in_words(game.rules, ways[0]))), marks


def _lasting_threat(game: Game, move: str) -> _Found | None:
    if Trait.POPS in game.rules.traits or not tactics.is_safe(game, move):
        return None
    seat, after = mover(game), game.play(move)
    old = tactics.winning_spots(game, seat)
    for column, row in tactics.winning_spots(after, seat):
        if (column, row) not in old and suits(game, seat, (column, row)):
            named = in_words(game.rules, move)
            words = _MAKES_A_SPOT.fill(move=named, column=column + 1, row=row + 1)
            marks = threat_marks(after, seat, [(column, row)])
            return Theme.ODD_EVEN, words.then(_PARITY[row % 2]), marks
    return None
