"""What people are called: reading a name that was typed, and showing one in a match or a room."""

import re
import unicodedata
from collections.abc import Container, Mapping, Sequence
from itertools import count

from sinkdrop.bots.opponents import CAST
from sinkdrop.contract.errors import InvalidField
from sinkdrop.contract.terms import AVATARS, GUEST_PREFIX, LONGEST_NICKNAME, Avatar
from sinkdrop.games.narration import YOU
from sinkdrop.games.text import quote, tidy
from sinkdrop.matches.match import Match, Person
from sinkdrop.storage.tables import PlaceRow, PlayerRow
from sinkdrop.words import language_named, languages, msg, worded

PLAYER = msg("Player {number}")
ANONYMOUS = tuple(PLAYER.fill(number=number) for number in (1, 2))
_ANIMALS = [each for each in Avatar if each not in (Avatar.PIG, Avatar.MONKEY)]
"""What a room gives out, as pictures and names. The two left out are insults in class."""
_JOINERS = "\u200c\u200d"  # invisible, but part of some scripts and emoji
_FLAG = re.compile("🏴\U000e0067\U000e0062[\U000e0061-\U000e007a]{3}\U000e007f")
"""The flags of England, Scotland and Wales are spelled with invisible letters."""
_CUT_FLAG = re.compile("🏴[\U000e0061-\U000e007a]+$")
_BLANKS = "\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\ufffc\U0001d159"
"""Letters, marks and symbols that are drawn as nothing."""


def read_nickname(text: str | None, field: str) -> str:
    nickname = " ".join(unicodedata.normalize("NFC", text or "").split())
    kinds = {unicodedata.category(c) for c in _FLAG.sub("🏴", nickname) if c not in _JOINERS}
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


def avatar_of(row: PlayerRow | PlaceRow) -> Avatar | None:
    return Avatar(row.avatar) if row.avatar else None


def as_read(name: str) -> str:
    """A name such as "Player 2" is stored in English, and each reads it in their own language."""
    return PLAYER.fill(number=name.rpartition(" ")[2]) if is_made_up(name) else name


def is_made_up(name: str) -> bool:
    number = name.rpartition(" ")[2]
    return number.isdecimal() and name == PLAYER.fill(number=number)


def unlike(name: str, taken: Container[str]) -> str:
    """The name, or "Sam (2)" if "sam" is taken. With no name, the first free "Player 1"."""
    endings = ("" if number == 1 else f" ({number})" for number in count(1))
    numbered = (_cut(name, LONGEST_NICKNAME - len(ending)) + ending for ending in endings)
    made_up = (str(PLAYER.fill(number=number)) for number in count(1))
    return next(each for each in (numbered if name else made_up) if each.casefold() not in taken)


def _cut(name: str, length: int) -> str:
    return _CUT_FLAG.sub("", name[:length]).rstrip()


def in_a_room(
    places: Sequence[PlaceRow], people: Mapping[str | None, Person], generated: bool
) -> list[Person]:
    """Who each place shows. One with no name is an animal, as all are if names are `generated`."""
    shown, taken = [], set[str]()
    for place in places:
        person = people.get(place.player_id, Person())
        lap, at = divmod(place.number, len(_ANIMALS))
        name, avatar = place.nickname or person.name, avatar_of(place) or person.avatar
        if name := place.alias or ("" if generated else name):
            name = as_read(unlike(name, taken))
        else:
            name = msg("{animal} {number}", animal=AVATARS[_ANIMALS[at]], number=lap + 1)
        if place.counts:
            taken.add(name.casefold())
        avatar = avatar if avatar and not generated else _ANIMALS[at]
        shown.append(Person(name, avatar, person.keys))
    return shown


def opponent_name(key: str) -> str:
    return CAST[key].name if key in CAST else key.removeprefix(GUEST_PREFIX)


def names_in(match: Match) -> list[str]:
    """By seat, and never the same."""
    first, second = (as_read(seat.name) or ANONYMOUS[at] for at, seat in enumerate(match.seats))
    if match.against_computer:
        second = opponent_name(match.opponent)
    elif match.by_calls:
        second = msg("Friend")
    alike = first.casefold() == second.casefold()
    return [first, msg("{name} (2)", name=second) if alike else second]


def reader_of(match: Match, seat: int | None) -> int | None:
    """Who is spoken to as "you". On a shared device, nobody is."""
    return None if match.shared else seat
