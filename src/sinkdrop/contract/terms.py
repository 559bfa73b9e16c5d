"""The fixed sets of names that the referee stores and sends."""

from collections.abc import Mapping

from sinkdrop.games.terms import Term
from sinkdrop.words import msg

LONGEST_NICKNAME = 20
LARGEST_UPLOAD = 128 * 1024
"""Far more than a record that is short enough to be studied."""
SAME_DEVICE = "same-device"
FRIEND = "friend"
CALLS = "calls"
"""Someone with a grid of their own, whose shots and answers the player enters."""
GUEST_PREFIX = "bot:"
"""Marks an opponent that is someone's own bot, named on the command line."""


class Stage(Term):
    INVITED = "invited"
    PLACING = "placing"
    PLAYING = "playing"
    OVER = "over"
    CALLED_OFF = "called-off"


class Ability(Term):
    """Something besides moving that a seat may do."""

    RESIGN = "resign"
    CALL_OFF = "call-off"
    UNDO = "undo"
    HINT = "hint"
    CLAIM = "claim"
    REMATCH = "rematch"
    ACCEPT = "accept"
    DECLINE = "decline"
    WITHDRAW = "withdraw"
    RECORD = "record"
    REACT = "react"
    DELETE = "delete"


class OfferKind(Term):
    INVITE = "invite"
    TAKEBACK = "takeback"
    REMATCH = "rematch"


class OfferState(Term):
    OPEN = "open"
    ACCEPTED = "accepted"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    LAPSED = "lapsed"
    LEFT = "left"
    """One of the two deleted the game."""


class Format(Term):
    """How a room pairs its players."""

    OPEN = "open"
    ROUND_ROBIN = "round-robin"
    SWISS = "swiss"


FORMATS: Mapping[Format, tuple[str, str]] = {
    Format.OPEN: (msg("Open play"), msg("Whoever is free is paired, until you stop.")),
    Format.ROUND_ROBIN: (msg("Round robin"), msg("Everyone plays everyone. Good for a few.")),
    Format.SWISS: (msg("Swiss"), msg("A few rounds, against players on the same points.")),
}


class Due(Term):
    """The one thing for a room's host to do next."""

    START = "start"
    NEXT_ROUND = "next-round"
    RESUME = "resume"
    FINISH = "finish"
    RESULTS = "results"


class Attendance(Term):
    """How someone who has a place in a room stands towards it."""

    HERE = "here"
    ON_BREAK = "on-break"
    LEFT = "left"
    REMOVED = "removed"


class Helper(Term):
    WARNINGS = "warnings"
    HINTS = "hints"


class Avatar(Term):
    PANDA = "panda"
    LION = "lion"
    RABBIT = "rabbit"
    FROG = "frog"
    PUPPY = "puppy"
    KOALA = "koala"
    TIGER = "tiger"
    PIG = "pig"
    MONKEY = "monkey"
    DRAGON = "dragon"
    UNICORN = "unicorn"
    BEE = "bee"


AVATARS: Mapping[Avatar, str] = {
    Avatar.PANDA: msg("Panda"),
    Avatar.LION: msg("Lion"),
    Avatar.RABBIT: msg("Rabbit"),
    Avatar.FROG: msg("Frog"),
    Avatar.PUPPY: msg("Puppy"),
    Avatar.KOALA: msg("Koala"),
    Avatar.TIGER: msg("Tiger"),
    Avatar.PIG: msg("Pig"),
    Avatar.MONKEY: msg("Monkey"),
    Avatar.DRAGON: msg("Dragon"),
    Avatar.UNICORN: msg("Unicorn"),
    Avatar.BEE: msg("Bee"),
}
REACTIONS: Mapping[str, str] = {
    "hello": msg("Hello!"),
    "nice": msg("Nice move!"),
    "oops": msg("Oops!"),
    "wow": msg("Wow!"),
    "thinking": msg("Let me think…"),
    "good-game": msg("Good game!"),
}


class Attention(Term):
    """Why a listed game needs its player, most pressing first."""

    OFFER = "offer"
    YOUR_TURN = "your-turn"
    RESULT = "result"


class Code(Term):
    """Why a request was refused."""

    UNAUTHORIZED = "unauthorized"
    FORBIDDEN = "forbidden"
    NOT_FOUND = "not-found"
    STALE = "stale"
    CONFLICT = "conflict"
    DAMAGED = "damaged"
    TOO_LARGE = "too-large"
    INVALID_MOVE = "invalid-move"
    ILLEGAL_MOVE = "illegal-move"
    INVALID_OPTION = "invalid-option"
    IS_A_BACKUP = "is-a-backup"
    INVALID_RECORD = "invalid-record"
    INVALID_REQUEST = "invalid-request"
    TOO_MANY = "too-many"
    UNAVAILABLE = "unavailable"
