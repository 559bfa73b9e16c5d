"""What a backup holds, and the JSON file that it is kept as. docs/records.md describes it."""

import hashlib
import json
import re
import unicodedata
from collections.abc import Mapping
from typing import Any, NamedTuple

from sinkdrop import games
from sinkdrop.contract.errors import TooLarge
from sinkdrop.contract.terms import FRIEND, Helper
from sinkdrop.games import GAMES, InvalidRecord, SinkdropError
from sinkdrop.games.record import BACKUP_MARK, LARGEST_RECORD
from sinkdrop.games.text import decode
from sinkdrop.matches import keys
from sinkdrop.matches.match import RuledBy, Tally
from sinkdrop.matches.names import read_avatar, read_nickname
from sinkdrop.matches.rows import spelled
from sinkdrop.players.device import MOST_PLAYERS, checked_settings
from sinkdrop.puzzles.progress import Progress
from sinkdrop.storage import values
from sinkdrop.voyage.missions import MOST_STARS
from sinkdrop.words import msg

FORMAT = 2
LARGEST_BACKUP = 64 * 1024 * 1024
"""In bytes. A game of Battleship takes 1,000 to 1,500."""
DAMAGED = msg("This backup is damaged or cut short, so nothing was changed.")

_TIMES = ("created", "updated")
_PLAIN = re.compile(r"[ -~\n]*")
_LONGEST_OPPONENT = 100


class SavedResult(NamedTuple):
    """What remains of a rated game that has expired."""

    origin: str
    updated: float
    game: str
    opponent: str
    side: int
    winner: int | None
    rival: int | None = None


class SavedPlayer(NamedTuple):
    """Elsewhere in a backup, a player is known by a number: their index in its list."""

    id: str
    name: str = ""
    avatar: str | None = None
    settings: Mapping[str, bool | int | str] = {}
    puzzles: Progress = Progress()
    habits_since: float = 0.0
    results: tuple[SavedResult, ...] = ()
    missions: Mapping[str, int] = {}
    """The stars from each."""


class SavedSeat(NamedTuple):
    player: int | None = None
    left: bool = False
    nickname: str = ""
    """For anyone but a player of the device, the name that the game showed."""
    avatar: str | None = None
    helper: Helper | None = None
    hints: tuple[int, ...] = ()


class SavedGame(NamedTuple):
    """A game as the store keeps it, so that a finished one is saved and opened with no replay."""

    id: str
    game: str
    options: str
    moves: str
    opponent: str
    seats: tuple[SavedSeat, SavedSeat]
    created: float
    updated: float
    finished: bool = False
    winner: int | None = None
    called_off: bool = False
    ruled_by: RuledBy | None = None
    practice: bool = False
    helped: bool = False
    mission: str | None = None
    opening: int = 0
    chosen: tuple[str, ...] = ()
    """The names of the options that were asked for."""
    earlier: Tally = Tally()
    damaged: bool = False
    """A finished game that cannot be replayed is still saved, since its result counts."""


class Backup(NamedTuple):
    players: list[SavedPlayer]
    games: list[SavedGame]


def dumps(backup: Backup) -> str:
    contents = _as_written(values.converter.unstructure(backup))
    text = values.as_json({BACKUP_MARK: FORMAT, **contents, "checksum": _checksum(contents)})
    check_size(len(text))
    return text


def check_size(size: int) -> None:
    if size > LARGEST_BACKUP:
        too_large = msg("A backup holds at most {most} MB, and this one is larger.")
        raise TooLarge(too_large.fill(most=LARGEST_BACKUP // 2**20))


def unpacked(data: bytes) -> tuple[int, list[SavedPlayer], list[Any]]:
    """A file's format, its players, and its games for `read_games`. Raises InvalidRecord."""
    check_size(len(data))
    if f'"{BACKUP_MARK}"' not in (text := decode(data)):
        raise InvalidRecord(msg("This is not a Sinkdrop backup."))
    try:
        file = json.loads(text)
        if file[BACKUP_MARK] > FORMAT:
            raise InvalidRecord(msg("This backup is from a newer Sinkdrop. Upgrade to open it."))
        contents = _as_written({part: file[part] for part in ("players", "games")})
        if file["checksum"] != _checksum(contents):
            raise InvalidRecord(
                msg("This backup was edited or damaged after it was saved, so nothing was added.")
            )
        players, saved_games = contents["players"], list(contents["games"])
        if file[BACKUP_MARK] == 1:
            players = [_player_of_format_1(each, file["checksum"]) for each in players]
        return file[BACKUP_MARK], _read_players(players), saved_games
    except InvalidRecord:
        raise
    except values.MALFORMED:
        raise InvalidRecord(DAMAGED) from None


def read_games(version: int, some: list[Any], players: int) -> list[SavedGame]:
    try:
        upgraded = map(_game_of_format_1, some) if version == 1 else some
        return [checked(values.converter.structure(each, SavedGame), players) for each in upgraded]
    except (*values.MALFORMED, SinkdropError):
        raise InvalidRecord(DAMAGED) from None


def checked(game: SavedGame, players: int) -> SavedGame:
    """Saving checks each game too, so whatever is saved can be opened."""
    _check_outline(game.id, game, *(seat.player for seat in game.seats), players=players)
    _require(_is_a_time(game.created) and len(game.moves) + len(game.options) <= LARGEST_RECORD)
    _require(_PLAIN.fullmatch(game.moves + game.options))
    _require(set(game.chosen) <= json.loads(game.options).keys())
    _require(game.finished or not (game.opponent == FRIEND or game.ruled_by))
    _require(game.opening >= 0)
    first, second = game.seats
    _require(first.player != second.player)
    for seat in game.seats:
        _require(read_nickname(seat.nickname, "nickname") == seat.nickname)
        read_avatar(seat.avatar, "avatar")
    return game


def _read_players(saved: list[Any]) -> list[SavedPlayer]:
    players = values.converter.structure(saved, list[SavedPlayer])
    _require(len({each.id for each in players}) == len(players) <= MOST_PLAYERS + 1)
    try:
        for each in players:
            _require(keys.is_id(each.id) and _is_a_time(each.habits_since))
            _require(read_nickname(each.name, "name") == each.name)
            _require(
                all(0 < part < 1e6 for rating in each.puzzles.ratings.values() for part in rating)
            )
            _require(len(each.puzzles.own_puzzles) == len(each.puzzles.mistakes))
            _require(all(0 < stars <= MOST_STARS for stars in each.missions.values()))
            read_avatar(each.avatar, "avatar")
            checked_settings(dict(each.settings))
            for result in each.results:
                _check_outline(result.origin, result, result.rival, players=len(players))
                _require(result.side in (0, 1))
    except SinkdropError as error:
        raise ValueError from error
    return players


def _check_outline(
    origin: str, game: SavedGame | SavedResult, *seated: int | None, players: int
) -> None:
    _require(keys.is_id(origin) and game.game in GAMES and game.winner in (0, 1, None))
    _require(game.opponent.isprintable() and len(game.opponent) <= _LONGEST_OPPONENT)
    _require(_is_a_time(game.updated) and all(at is None or 0 <= at < players for at in seated))


def _require(condition: object) -> None:
    if not condition:
        raise ValueError("Sinkdrop would not have saved this.")


def _is_a_time(seconds: float) -> bool:
    return 0 <= seconds < 2**36


def _as_written(value: Any, name: str = "") -> Any:
    """Other programs save 1.0 as 1 or 1 as 1.0, and an accent apart from its letter."""
    match value:
        case str():
            return unicodedata.normalize("NFC", value)
        case dict():
            return {_as_written(key): _as_written(each, key) for key, each in value.items()}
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


def _player_of_format_1(saved: Mapping[str, Any], checksum: str) -> dict[str, Any]:
    """One with no name had no id either, so they are given one that is this file's own."""
    puzzles = json.loads(saved["notes"].get("puzzles", "{}"))
    for game, (skill, doubt) in puzzles.get("ratings", {}).items():
        puzzles["ratings"][game] = {"skill": skill, "doubt": doubt}
    kept = {"puzzles": puzzles, "habits_since": saved["notes"].get("habits-since", 0)}
    return kept | (saved["profile"] or {"id": keys.derived_id(checksum)})


def _game_of_format_1(saved: Mapping[str, Any]) -> dict[str, Any]:
    game = games.loads(saved["record"])
    return {
        **saved,
        "game": game.name,
        "options": values.as_json(game.options),
        "moves": spelled(game.history),
        "finished": bool(game.outcome or saved["called_off"]),
        "winner": game.outcome.winner if game.outcome else None,
    }
