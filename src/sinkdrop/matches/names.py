"""What the players of a match are called."""

import unicodedata

from sinkdrop.bots import OPPONENTS
from sinkdrop.bots.opponents import CAST
from sinkdrop.contract.errors import InvalidField
from sinkdrop.contract.terms import AVATARS, GUEST_PREFIX, LONGEST_NICKNAME, Avatar
from sinkdrop.games.narration import YOU
from sinkdrop.games.text import quote, tidy
from sinkdrop.matches.match import Match
from sinkdrop.words import language_named, languages, msg, worded

PLAYER = msg("Player {number}")
ANONYMOUS = tuple(PLAYER.fill(number=number) for number in (1, 2))
_ANIMALS = {str(animal): avatar for avatar, animal in AVATARS.items()}
_COMPUTER = msg("Computer")
_JOINERS = "\u200c\u200d"  # invisible, but part of some scripts and emoji
_BLANKS = "\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\ufffc\U0001d159"
"""Letters, marks and symbols that are drawn as nothing."""


def read_nickname(text: str | None, field: str) -> str:
    nickname = " ".join(unicodedata.normalize("NFC", text or "").split())
    kinds = {unicodedata.category(c) for c in nickname if c not in _JOINERS}
    hidden = kinds & {"Cc", "Cf", "Cs"} or set(nickname) & set(_BLANKS)
    if len(nickname) > LONGEST_NICKNAME:
        fault = msg("A nickname has at most {most} characters.", most=LONGEST_NICKNAME)
    elif hidden or (nickname and all(kind[0] in "MZ" for kind in kinds)):
        fault = msg("A nickname cannot hold invisible or control characters.")
    elif tidy(nickname) == YOU.lower():
        fault = msg("'{you}' would muddle whose turn it is. Pick another nickname.", you=YOU)
    else:
        return _as_stored(nickname)
    raise InvalidField(fault, field)


def _as_stored(name: str) -> str:
    """A made-up name comes back from a client in its reader's language. See `as_read`."""
    number = name.rpartition(" ")[2]
    if not number.isdecimal():
        return name
    player = PLAYER.fill(number=number)
    readings = [worded(player, language_named(code)) for code in languages()]
    return str(player) if name in readings else name


def read_avatar(text: str | None, field: str) -> Avatar | None:
    if text and text not in list(Avatar):
        unknown = msg("There is no avatar {name}. Choose from: {names}.")
        raise InvalidField(unknown.fill(name=quote(text), names=", ".join(Avatar)), field)
    return Avatar(text) if text else None


def animal_name(avatar: Avatar, number: int | str) -> str:
    return msg("{animal} {number}", animal=AVATARS[avatar], number=number)


def as_read(name: str, *, in_room: bool = False) -> str:
    """A name that Sinkdrop made up is stored in English, and each reads it in their language."""
    word, _, number = name.partition(" ")
    if not number.isdecimal():
        return name
    if in_room and word in _ANIMALS:
        return animal_name(_ANIMALS[word], number)
    return player if (player := PLAYER.fill(number=number)) == name else name


def opponent_name(key: str) -> str:
    return CAST[key].name if key in CAST else key.removeprefix(GUEST_PREFIX)


def names_in(match: Match) -> list[str]:
    """By seat, and never the same."""
    first, second = (
        as_read(each.nickname, in_room=bool(match.room)) or ANONYMOUS[seat]
        for seat, each in enumerate(match.players)
    )
    if match.against_computer:
        second = opponent_name(match.opponent)
    alike = first.casefold() == second.casefold()
    return [first, msg("{name} (2)", name=second) if alike else second]


def names_for_programs(match: Match) -> list[str]:
    """For the fields `name` and `names`, where each of our own opponents is "Computer"."""
    first, second = names_in(match)
    return [first, _COMPUTER if match.opponent in OPPONENTS else second]


def reader_of(match: Match, seat: int | None) -> int | None:
    """Who is spoken to as "you". On a shared device, nobody is."""
    return None if match.shared else seat
