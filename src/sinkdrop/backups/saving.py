"""Gathering a device's players and games into a backup."""

import json
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from operator import methodcaller

from sinkdrop.backups import file
from sinkdrop.backups.file import Backup, SavedGame, SavedPlayer, SavedResult
from sinkdrop.contract.errors import Unavailable
from sinkdrop.contract.players import BackupProgress, SavedBackup, Settings
from sinkdrop.contract.terms import FRIEND
from sinkdrop.games import SinkdropError
from sinkdrop.matches.jobs import Queue
from sinkdrop.matches.ledger import Transaction
from sinkdrop.matches.missions import stars_in
from sinkdrop.matches.rows import MatchRows, is_damaged, match_of, with_checksum
from sinkdrop.players.device import Device
from sinkdrop.puzzles.progress import Progress
from sinkdrop.storage import values
from sinkdrop.storage.tables import MatchRow, PlayerRow, ResultRow, T, Tables, progress_of
from sinkdrop.words import plural, sentences

_AT_ONCE = 250

_Numbers = Mapping[str | None, int]
"""Each player's number in the backup, by their id."""


async def save_backup(device: Device) -> SavedBackup:
    def outline(tx: Transaction, players: list[PlayerRow]) -> tuple[_Numbers, Backup, list[str]]:
        numbers: _Numbers = {player.id: at for at, player in enumerate(players)}
        games = [game for player in players for game in tx.tables.games_of(player.id)]
        # A game that a friend is still playing lives on its server, and holds their secrets.
        ids = dict.fromkeys(g.id for g in games if g.finished or g.opponent != FRIEND)
        saved = [_player(tx.tables, each, numbers) for each in players]
        return numbers, Backup(saved, []), list(ids)

    services, lost = device.services, 0
    numbers, backup, ids = await device.transaction(outline)
    with progress_shown(device, len(ids)) as progress:
        async for some in in_steps(device, ids, progress):
            found = await services.ledger.transaction(methodcaller("rows", some))
            games, proven = await services.jobs.run(Queue.BACKUP, partial(_games, found, numbers))
            with suppress(Unavailable):  # a full disk must not stop a backup
                await services.store.transaction(partial(_keep_checksums, proven))
            backup.games.extend(games)
            lost += len(found) - len(games)
        backup.games.sort(key=lambda game: (game.updated, game.id))
        text = await services.jobs.run(Queue.BACKUP, partial(file.dumps, backup))
    saved = plural("Saved {count} game.", "Saved {count} games.", len(backup.games))
    left_out = plural(
        "{count} damaged game was left out.", "{count} damaged games were left out.", lost
    )
    damaged = sum(game.damaged for game in backup.games)
    result_only = plural(
        "{count} is damaged, so only its result is kept.",
        "{count} are damaged, so only their results are kept.",
        damaged,
    )
    told = sentences(saved, result_only if damaged else "", left_out if lost else "")
    return {"file": text, "text": told}


@contextmanager
def progress_shown(device: Device, total: int) -> Iterator[BackupProgress]:
    running = device.services.backups
    progress = running[device.id] = {"done": 0, "total": total}
    try:
        yield progress
    finally:
        running.pop(device.id, None)


async def in_steps(
    device: Device, games: Sequence[T], progress: BackupProgress
) -> AsyncIterator[list[T]]:
    """A few games at a time, so that moves and questions about progress get a turn between."""
    for at in range(0, len(games), _AT_ONCE):
        yield (some := list(games[at : at + _AT_ONCE]))
        progress["done"] += len(some)
        await device.services.clock.sleep(0.001)


def _player(tables: Tables, player: PlayerRow, numbers: _Numbers) -> SavedPlayer:
    progress = progress_of(tables, player.id)
    return SavedPlayer(
        id=player.identity,
        name=player.name,
        avatar=player.avatar,
        settings=values.loads(player.settings, Settings),
        puzzles=values.loads(progress.puzzles, Progress),
        habits_since=progress.habits_since,
        missions=stars_in(progress),
        results=tuple(
            SavedResult(*result[1:-1], numbers.get(result.rival_id))
            for result in sorted(tables.find(ResultRow, player_id=player.id), key=lambda r: r[:3])
        ),
    )


def _games(found: Sequence[MatchRows], numbers: _Numbers) -> tuple[list[SavedGame], list[MatchRow]]:
    """Those that can be saved, and the rows with no checksum that a replay has shown sound."""
    games, proven = [], []
    for rows in found:
        with suppress(*values.MALFORMED, SinkdropError):
            if not rows.match.finished:
                match_of(rows)  # opening the backup will replay it
            games.append(file.checked(_game(rows, numbers), len(numbers)))
            if not games[-1].damaged and '"checksum"' not in rows.match.details:
                proven.append(rows.match)
    return games, proven


def _keep_checksums(proven: list[MatchRow], tables: Tables) -> None:
    """Games from database 0003 or earlier have none, and every backup would replay them."""
    unchanged = set(proven) & set(tables.find(MatchRow, id=[row.id for row in proven]))
    tables.put(*map(with_checksum, unchanged))


def _game(rows: MatchRows, numbers: _Numbers) -> SavedGame:
    row, details = rows.match, json.loads(rows.match.details)
    seats = []
    for seat, person, stored in zip(rows.seats, rows.people, details["seats"], strict=True):
        player = numbers.get(seat.player_id)
        seats.append(stored | seat._asdict() | {"player": player})
        if player is None:
            shown = {
                "nickname": seat.nickname or person.name,
                "avatar": seat.avatar or person.avatar,
            }
            seats[-1] |= shown | {"left": False}
    saved = details | row._asdict() | {"id": row.origin, "seats": seats}
    saved["damaged"] = is_damaged(rows)
    return values.converter.structure(saved | {"chosen": sorted(details["chosen"])}, SavedGame)
