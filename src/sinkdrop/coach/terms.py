"""The fixed sets of names in what the coach says."""

from sinkdrop.games.terms import Term


class Verdict(Term):
    """On a move that was played."""

    BEST = "best"
    GOOD = "good"
    WEAK = "weak"
    BLUNDER = "blunder"

    @property
    def sound(self) -> bool:
        return self in (Verdict.BEST, Verdict.GOOD)


class Prospect(Term):
    """Of a move that could be played: a proven result, or else a guess."""

    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"
    GOOD = "good"
    FAIR = "fair"
    POOR = "poor"

    @property
    def proven(self) -> bool:
        return self in (Prospect.WIN, Prospect.DRAW, Prospect.LOSS)


class Theme(Term):
    """The idea behind an explanation. docs/coach-reference.md says what each one claims."""

    WIN_IN_ONE = "win-in-one"
    BLOCK = "block"
    UNDER_THREAT = "under-threat"
    OPEN_THREE = "open-three"
    DOUBLE_THREAT = "double-threat"
    STACKED_THREATS = "stacked-threats"
    FORCING = "forcing"
    TRAP = "trap"
    NO_SAFE_MOVES = "no-safe-moves"
    ODD_EVEN = "odd-even"
    LOWER_THREAT = "lower-threat"
    WASTED_THREAT = "wasted-threat"
    WINNING_LINE = "winning-line"
    BLOCKED_LINE = "blocked-line"
    THREAT = "threat"
    GROWING_LINE = "growing-line"
    IN_THE_WAY = "in-the-way"
    CENTRE = "centre"

    POINTS = "points"
    CHAIN = "chain"
    POWER = "power"
    WASTED_CHIP = "wasted-chip"

    WOUNDED_SHIP = "wounded-ship"
    ONLY_GAP = "only-gap"
    CHECKERBOARD = "checkerboard"
    OPEN_WATER = "open-water"
    RADAR = "radar"
    NO_ROOM = "no-room"
    LITTLE_ROOM = "little-room"
    ROOM_FOR_ALL = "room-for-all"
    LUCKY_HIT = "lucky-hit"


GENERAL = (
    None,
    Theme.CENTRE,
    Theme.GROWING_LINE,
    Theme.IN_THE_WAY,
    Theme.CHECKERBOARD,
    Theme.OPEN_WATER,
)
"""No reason, or one that is true of many moves and so says little about any one."""


class MarkKind(Term):
    MOVE = "move"
    """Where the move that is spoken of goes."""
    AREA = "area"
    """Somewhere to look, or all that a power covers."""
    CLUE = "clue"
    """Chips or pegs that give the idea away."""
    LINE = "line"
    """A whole line or ship, from end to end, as it would lie."""
    THREAT = "threat"
    """Empty slots that would finish a line."""
    PATH = "path"
    """Where the next chips land, in order. The seats take turns, from the mark's own."""
    AVOID = "avoid"
    """Where not to play."""


class MomentKind(Term):
    TURNING_POINT = "turning-point"
    MISTAKE = "mistake"
    HOLD_OUT = "hold-out"
    """The game was lost already, but another move would have lasted longer."""
    GOOD_MOVE = "good-move"
