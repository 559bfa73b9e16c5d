"""The backup as a file: JSON, with a checksum, and each game as its record. See docs/records.md."""

import hashlib
import json
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from math import isfinite
from typing import Any, NamedTuple

from sinkdrop import games
from sinkdrop.contract.errors import Damaged
from sinkdrop.contract.terms import Helper, Stage
from sinkdrop.games import InvalidRecord, SinkdropError
from sinkdrop.games.text import decode
from sinkdrop.matches import keys, notes
from sinkdrop.matches.household import roster
from sinkdrop.matches.household.roster import Profile
from sinkdrop.matches.match import Match, Player, Tally
from sinkdrop.matches.names import read_avatar, read_nickname
from sinkdrop.matches.rows import Row, match_of
from sinkdrop.puzzles.progress import Progress
from sinkdrop.words import msg

FORMAT = 1
LARGEST_BACKUP = 8 * 1024 * 1024
_MARK = "sinkdrop-backup"
_LONGEST_OPPONENT = 100
_MALFORMED = (ValueError, LookupError, TypeError, AttributeError, RecursionError, OverflowError)
_TIMES = ("created", "updated")


class Keeper(NamedTuple):
    """Someone whose games these are. Without a profile, whoever played with no name."""

    profile: Profile | None
    notes: Mapping[str, str]


class Backup(NamedTuple):
    keepers: Sequence[Keeper]
    matches: Sequence[Match]
    """In these, a player's `visitor` is a place in `keepers`, as text."""


def dumps(keepers: Mapping[str, Keeper], rows: Sequence[Row]) -> str:
    """`keepers` are by the digest of their key."""
    places, matches = {digest: at for at, digest in enumerate(keepers)}, []
    for row in rows:
        with suppress(Damaged):
            matches.append(match_of(row))
    contents = {
        "players": [
            {"profile": profile and profile._asdict(), "notes": kept}
            for profile, kept in keepers.values()
        ],
        # A game that a friend is still playing lives on its server, and holds their secrets.
        "games": [
            _game(m, places) for m in matches if not m.online or (m.joined and m.game.outcome)
        ],
    }
    contents = _as_written(contents)
    return json.dumps({_MARK: FORMAT, **contents, "checksum": _checksum(contents)}, indent=1)


def loads(data: bytes) -> Backup:
    """All of it, or InvalidRecord."""
    try:
        text = decode(data)
        file = json.loads(text) if f'"{_MARK}"' in text else None
        if not file:
            raise _Refused(msg("This is not a Sinkdrop backup."))
        if file[_MARK] > FORMAT:
            raise _Refused(msg("This backup is from a newer Sinkdrop. Upgrade to open it."))
        contents = _as_written({part: file[part] for part in ("players", "games")})
        if file["checksum"] != _checksum(contents):
            raise _Refused(
                msg("This backup was edited or damaged after it was saved, so nothing was added.")
            )
        keepers = list(map(_keeper, contents["players"]))
        return Backup(keepers, [_match(game, len(keepers)) for game in contents["games"]])
    except _Refused as refusal:
        raise InvalidRecord(refusal.args[0]) from None
    except (*_MALFORMED, SinkdropError):
        raise InvalidRecord(
            msg("This backup is damaged or cut short, so nothing was changed.")
        ) from None


class _Refused(Exception):
    pass


def _as_written(value: Any, name: str = "") -> Any:
    """Other programs save 1.0 as 1 or 1 as 1.0, and an accent apart from its letter."""
    match value:
        case Mapping():
            return {_as_written(key): _as_written(each, key) for key, each in value.items()}
        case str():
            return unicodedata.normalize("NFC", value)
        case list() | tuple():
            return list(map(_as_written, value))
        case int() | float() if name in _TIMES and not isinstance(value, bool):
            return float(value)
        case float() if value.is_integer():
            return int(value)
    return value


def _checksum(contents: object) -> str:
    """Of what the file means, so that its layout, encoding and order of keys do not matter."""
    return hashlib.sha256(json.dumps(contents, sort_keys=True).encode()).hexdigest()


def _game(match: Match, places: Mapping[str, int]) -> dict[str, Any]:
    return {
        "id": match.origin or match.id,
        "record": games.dumps(match.game),
        "chosen": sorted(match.chosen),
        "opponent": match.opponent,
        "seats": [
            {
                "player": places.get(player.visitor or ""),
                "nickname": player.nickname,
                "avatar": player.avatar,
                "helper": player.helper,
                "hints": player.hints,
            }
            for player in match.players
        ],
        "created": match.created,
        "updated": match.updated,
        "practice": match.practice,
        "called_off": match.stage is Stage.CALLED_OFF,
        "earlier": match.earlier._asdict(),
    }


def _keeper(data: Mapping[str, Any]) -> Keeper:
    kept = {name: data["notes"][name] for name in notes.PERSONAL if name in data["notes"]}
    _number(float(kept.get(notes.HABITS_SINCE, 0)))
    Progress.loads(kept.get(notes.PUZZLES)).joined(Progress())  # raises if it makes no sense
    if not (given := data["profile"]):
        return Keeper(None, kept)
    [profile] = roster.added((), _id(given["id"]), given, may_be_first=bool(given["first"]))
    return Keeper(profile, kept)


def _match(data: Mapping[str, Any], keepers: int) -> Match:
    game, earlier, opponent = games.loads(data["record"]), data["earlier"], data["opponent"]
    game = game.called_off() if data["called_off"] else game
    first, second = (_player(seat, keepers) for seat in data["seats"])
    (won, lost), (scored, conceded) = map(int, earlier["wins"]), map(int, earlier["points"])
    match = Match(
        id=_id(data["id"]),
        game=game,
        chosen={name: game.options[name] for name in data["chosen"]},
        opponent=opponent,
        players=(first, second),
        created=_number(data["created"]),
        updated=_number(data["updated"]),
        version=len(game.history),
        practice=bool(data["practice"]),
        earlier=Tally((won, lost), (scored, conceded), int(earlier["draws"])),
    )
    sound = opponent.isprintable() and len(opponent) <= _LONGEST_OPPONENT
    if not sound or (match.online and not game.outcome) or not (first.visitor or second.visitor):
        raise ValueError("no such game")
    return match


def _player(data: Mapping[str, Any], keepers: int) -> Player:
    return Player(
        visitor=None if data["player"] is None else str(range(keepers)[data["player"]]),
        nickname=read_nickname(data["nickname"], "nickname"),
        avatar=read_avatar(data["avatar"], "avatar"),
        helper=None if data["helper"] is None else Helper(data["helper"]),
        hints=tuple(map(int, data["hints"])),
    )


def _id(text: str) -> str:
    if not keys.is_id(text):
        raise ValueError("not an id")
    return text


def _number(value: float) -> float:
    if not isfinite(value) or not 0 <= value < 2**36:
        raise ValueError("not a time")
    return float(value)
