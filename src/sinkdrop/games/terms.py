"""The fixed sets of names that go into records and onto the wire."""

from enum import StrEnum
from typing import Self


class Term(StrEnum):
    """Equal to its string, and printed as one, so a program need not know that it is an enum."""

    __repr__ = str.__repr__
    __hash__ = str.__hash__


class Family(Term):
    """The Classic game that some rules are, or are a variant of. It picks the board and keys."""

    BATTLESHIP = "battleship"
    CONNECT4 = "connect4"


class Trait(Term):
    """What some rules have. Ask for one of these, never for a game's name or class."""

    SECRETS = "secrets"
    FLEETS = "fleets"
    CALLS = "calls"
    COMMANDERS = "commanders"
    HANDS = "hands"
    POPS = "pops"


_PUBLIC = True


class EventKind(Term):
    """Until the game is over, only the mover sees an event whose kind is not marked public."""

    public: bool

    def __new__(cls, value: str, public: bool = False) -> Self:
        kind = str.__new__(cls, value)
        kind._value_, kind.public = value, public
        return kind

    PLACED = "placed", _PUBLIC
    AIMED = "aimed", _PUBLIC
    CALLED = "called", _PUBLIC
    CORRECTED = "corrected", _PUBLIC
    MISS = "miss", _PUBLIC
    HIT = "hit", _PUBLIC
    SUNK = "sunk", _PUBLIC
    POWER = "power", _PUBLIC
    DETECTED = "detected"
    MINE = "mine", _PUBLIC
    DROPPED = "dropped", _PUBLIC
    POPPED = "popped", _PUBLIC
    PAINTED = "painted", _PUBLIC
    KNOCKED = "knocked", _PUBLIC
    LOCKED = "locked", _PUBLIC
    CRUSHED = "crushed", _PUBLIC
    BLOWN = "blown", _PUBLIC
    FELL = "fell", _PUBLIC
    LINED_UP = "lined-up", _PUBLIC
    VANISHED = "vanished", _PUBLIC
    RESIGNED = "resigned", _PUBLIC
    FORFEITED = "forfeited", _PUBLIC


class Reason(Term):
    """Why a game ended."""

    FLEET_SUNK = "fleet-sunk"
    LINE = "line"
    POINTS = "points"
    FIRST_TO_SCORE = "first-to-score"
    RESIGNED = "resigned"
    TIMEOUT = "timeout"
    LEFT = "left"
    CRASHED = "crashed"
    ILLEGAL_MOVE = "illegal-move"
    FLOODED = "flooded"
    FULL_BOARD = "full-board"
    REPETITION = "repetition"
    NO_MOVE = "no-move"
    TOO_LONG = "too-long"
    LEVEL_POINTS = "level-points"
    CALLED_OFF = "called-off"
    RULED = "ruled"


class Phase(Term):
    PLACING = "placing"
    BATTLE = "battle"
    OVER = "over"


class ShipStatus(Term):
    AFLOAT = "afloat"
    DAMAGED = "damaged"
    SUNK = "sunk"


class ToolKind(Term):
    SHOT = "shot"
    POWER = "power"
    CHIP = "chip"
    POP = "pop"
