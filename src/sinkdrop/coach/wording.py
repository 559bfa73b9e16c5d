"""How a hint is worded, and the words that reviews use in every game.

A hint has three steps, which `in_steps` puts together:

1. What to look for, such as "You can win right now. Can you see how?". That is `_LOOK_FOR`, here.
2. Where, such as "Look in columns 3 to 5.". That is `_where`, in `connect4/hints.py` and
   `battleship/hints.py`.
3. The move and its reason, such as "Try column 4. This wins the game!". The reasons are in
   `connect4/ideas.py`, `connect4/strategy.py`, `connect4/points.py` (Power Chips) and
   `battleship/reasons.py`. For a move with no idea that has a name, see `_prospect` in
   `connect4/reasons.py`.

These are the English texts. Each translation is in a `.po` file in `sinkdrop/words`.
"""

from collections.abc import Sequence

from sinkdrop.coach.advice import Mark, Step
from sinkdrop.coach.terms import Theme
from sinkdrop.games.events import Slot
from sinkdrop.games.narration import move_in_words
from sinkdrop.games.rules import Rules
from sinkdrop.games.terms import Trait
from sinkdrop.words import msg, sentences, series

_SPELLED_OUT = 11

_LOOK_FOR = {
    None: msg("Think about what each move lets happen next."),
    Theme.WIN_IN_ONE: msg("You can win right now. Can you see how?"),
    Theme.BLOCK: msg("Look at their chips. What do they want to do next?"),
    Theme.UNDER_THREAT: msg("Careful! Most moves let them win. Look for a safe one."),
    Theme.OPEN_THREE: msg("Look for a line with room to grow at both ends."),
    Theme.DOUBLE_THREAT: msg("Look for one move that makes two ways to win."),
    Theme.STACKED_THREATS: msg("Look for two winning spots, one on top of the other."),
    Theme.FORCING: msg("Look for a threat that they must block, and then another."),
    Theme.TRAP: msg("Look for a way to get an attack ready."),
    Theme.NO_SAFE_MOVES: msg("Who will run out of safe moves first?"),
    Theme.ODD_EVEN: msg("Look for a winning spot that can wait while the board fills up."),
    Theme.THREAT: msg("Look for a line of yours that can grow."),
    Theme.LOWER_THREAT: msg("When both sides have a winning spot in a column, which comes first?"),
    Theme.GROWING_LINE: msg("Look for a line of yours that can grow."),
    Theme.IN_THE_WAY: msg("Look at their chips. What do they want to do next?"),
    Theme.CENTRE: msg("Where can a chip be part of the most lines?"),
    Theme.POINTS: msg("You can score right now. Can you see how?"),
    Theme.CHAIN: msg("When a line vanishes, chips fall. Can they fall into another line?"),
    Theme.POWER: msg("You have a power. Where would it do the most?"),
    Theme.WOUNDED_SHIP: msg("You have hit a ship that is still afloat. Where is the rest of it?"),
    Theme.ONLY_GAP: msg("Think of the ships that are left. Where do they still fit?"),
    Theme.CHECKERBOARD: msg("Spread your shots out, like one colour of a checkerboard."),
    Theme.OPEN_WATER: msg("Look for open water, where ships have the most room."),
    Theme.ROOM_FOR_ALL: msg("Every hit needs a ship. Which ships are left, and can they all fit?"),
    Theme.RADAR: msg("What did your radar see?"),
}


def in_words(rules: Rules, move: str) -> str:
    """With a hand to choose from, a column alone would not say which chip."""
    if Trait.HANDS in rules.traits and move.isdigit():
        return msg("a plain chip in column {column}", column=int(move))
    return move_in_words(rules, move)


def slots_in_words(line: Sequence[Slot]) -> str:
    """A line of the board, so that it can be found without its mark."""
    (first, row), (last, end_row) = line[0], line[-1]
    if first == last:
        return msg("the line up column {column}", column=first + 1)
    if row == end_row:
        return msg("the line along row {row}", row=row + 1)
    return msg("the diagonal from column {first} to {last}", first=first + 1, last=last + 1)


def line_in_words(line: Sequence[str]) -> str:
    """The play that follows a move, as it would be typed. A long line is cut short."""
    if len(line) > _SPELLED_OUT:
        return msg("Best play then begins: {moves}.", moves=series(line[:_SPELLED_OUT]))
    return msg("Best play then goes: {moves}.", moves=series(line))


def in_steps(
    theme: Theme | None, where: Step, move: str, reason: str, marks: list[Mark]
) -> list[Step]:
    """What to look for, then where, then the move, which is in words."""
    answer = sentences(msg("Try {move}.", move=move), reason)
    return [
        Step(_LOOK_FOR[theme], more=msg("Where?")),
        Step(where.text, where.marks, more=msg("Show me")),
        Step(answer, marks, gives_move=True),
    ]
