"""Which of a device's players each player in a backup is, and adding those who are new.

The two are the same person if they have the same id, or sit in the same seat of the same game.
Anyone else in the backup is a stranger. A stranger becomes a new player, unless whoever opens the
backup answers that they already play here.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from sinkdrop.backups.file import Backup, SavedPlayer
from sinkdrop.contract.errors import InvalidField
from sinkdrop.contract.players import Question, Settings, Whose
from sinkdrop.matches.ledger import Transaction
from sinkdrop.matches.match import Now
from sinkdrop.matches.missions import with_stars
from sinkdrop.matches.names import as_read, is_made_up
from sinkdrop.players.device import add_player, change_player, give_name, players_on
from sinkdrop.puzzles.progress import Progress
from sinkdrop.storage import values
from sinkdrop.storage.tables import (
    PlaceRow,
    PlayerRow,
    ProgressRow,
    ResultRow,
    RoomRow,
    SeatRow,
    Tables,
    progress_of,
)
from sinkdrop.words import msg

_NEW = "new"


class AddedPlayers(NamedTuple):
    ids: dict[int | None, str]
    """Each player's id here, by their number in the backup."""
    new: int
    made_up_names: list[str]
    """Such as "Player 2", for whoever had no name and is no longer the only player."""


def questions(backup: Backup, tx: Transaction, here: list[PlayerRow]) -> list[Question]:
    """Enough to tell which strangers are among the players `here`."""
    known, strangers = _recognise(backup, tx.tables, here)
    free = [each for each in here if each not in known.values() and not _is_blank(tx.tables, each)]
    if free and not free[0].name and len(strangers) > 1:
        return [_who_has_played_here(free[0], list(strangers.values()))]
    asked: list[Question] = []
    for saved in strangers.values():
        text, candidates = msg("Whose games are in this backup?"), free
        if saved.name and not is_made_up(saved.name):
            text = msg("Is {name} in this backup someone who plays here?", name=saved.name)
            candidates = [
                each for each in free if each.name.casefold() in (saved.name.casefold(), "")
            ]
        choices: list[Whose] = [
            {"value": f"{saved.id}:{each.identity}", "label": as_read(each.name) or msg("Me")}
            for each in candidates
        ]
        if choices:
            choices.append({"value": f"{saved.id}:{_NEW}", "label": msg("Someone new")})
            asked.append({"id": saved.id, "text": text, "choices": choices})
    return asked


def _who_has_played_here(unnamed: PlayerRow, strangers: list[SavedPlayer]) -> Question:
    """The device's only player has no name, and can be at most one of the strangers."""
    choices: list[Whose] = [
        {"value": f"{each.id}:{unnamed.identity}", "label": as_read(each.name)}
        for each in strangers
    ]
    choices.append({"value": f"{strangers[0].id}:{_NEW}", "label": msg("Someone else")})
    text = msg("Someone has played here with no name. Who was it?")
    return {"id": strangers[0].id, "text": text, "choices": choices}


def add_players(
    backup: Backup, answers: Sequence[str], now: Now, tx: Transaction, here: list[PlayerRow]
) -> AddedPlayers:
    """Each answer is the `value` of a choice in one of the `questions`."""
    tables, chosen = tx.tables, dict(each.partition(":")[::2] for each in answers)
    known, strangers = _recognise(backup, tables, here)
    free = {each.identity: each for each in here if each not in known.values()}
    new = [at for at, saved in strangers.items() if chosen.get(saved.id, _NEW) == _NEW]
    for at in strangers.keys() - new:
        if not (player := free.pop(chosen[strangers[at].id], None)):
            raise InvalidField(msg("Choose a different player for each name."), "whose")
        known[at] = player
    blank = [each for each in free.values() if _is_blank(tables, each)]
    for at in new:
        known[at] = blank.pop() if blank else add_player(tx, here[0].device_id, now)
        tables.put(known[at]._replace(identity=strangers[at].id))
    ids: dict[int | None, str] = {at: player.id for at, player in known.items()}
    for at, player in known.items():
        _add_name_and_settings(tx, player.id, backup.players[at], is_new=at in new)
        _add_progress(tables, player.id, backup.players[at], ids)
    names = {each.id: each.name for each in players_on(tables, here[0].device_id) if each.name}
    named_before = {each.id for each in here if each.name}
    made_up = [
        name for each, name in names.items() if is_made_up(name) and each not in named_before
    ]
    return AddedPlayers(ids, sum(ids[at] in names for at in new), made_up)


def _recognise(
    backup: Backup, tables: Tables, here: list[PlayerRow]
) -> tuple[dict[int, PlayerRow], dict[int, SavedPlayer]]:
    """Those who are known here, and the strangers, both by their number in the backup."""
    by_identity = {player.identity: player for player in here}
    known = {at: by_identity[p.id] for at, p in enumerate(backup.players) if p.id in by_identity}
    seats = {(g.id, side): s.player for g in backup.games for side, s in enumerate(g.seats)}
    games_in_common = Counter(
        (at, player)
        for player in here
        if player not in known.values()
        for game in tables.games_of(player.id)
        if (at := seats.get((game.origin, game.side))) is not None
    )
    for (at, player), _ in games_in_common.most_common():
        if at not in known and player not in known.values():
            known[at] = player
    seated = {seat.player for game in backup.games for seat in game.seats}
    return known, {  # someone with no name, who has done nothing, is not worth adding
        at: each
        for at, each in enumerate(backup.players)
        if at not in known and (each.name or at in seated or _has_progress(each))
    }


def _has_progress(saved: SavedPlayer) -> bool:
    return bool(saved.results or saved.puzzles.results or saved.missions)


def _is_blank(tables: Tables, player: PlayerRow) -> bool:
    """A new device's player, who has done nothing yet, makes way for one from a backup."""
    owned = (SeatRow, PlaceRow, ProgressRow, ResultRow)
    return not (
        player.name
        or any(tables.find(kind, 1, player_id=player.id) for kind in owned)
        or tables.find(RoomRow, 1, host_id=player.id)
    )


def _add_name_and_settings(
    tx: Transaction, player_id: str, saved: SavedPlayer, *, is_new: bool
) -> None:
    """Those that the player has chosen here stand."""
    [player] = tx.tables.find(PlayerRow, id=player_id)
    unnamed = not player.name or (is_made_up(player.name) and not is_made_up(saved.name))
    if saved.name and (is_new or unnamed):
        player = give_name(tx, player._replace(avatar=saved.avatar), saved.name)
    if is_new or not values.loads(player.settings, Settings):
        change_player(tx, player._replace(settings="{}"), {"settings": dict(saved.settings)})


def _add_progress(
    tables: Tables, player_id: str, saved: SavedPlayer, ids: dict[int | None, str]
) -> None:
    """Their puzzles and missions, and the results of games that have expired."""
    row = progress_of(tables, player_id)
    puzzles = values.dumps(values.loads(row.puzzles, Progress).joined(saved.puzzles))
    progress = row._replace(puzzles=puzzles, habits_since=max(row.habits_since, saved.habits_since))
    if (progress := with_stars(progress, saved.missions)) != row:
        tables.put(progress)
    kept = {(game.origin, game.updated) for game in tables.games_of(player_id)}
    expired = (each for each in saved.results if (each.origin, each.updated) not in kept)
    tables.put(*(ResultRow(player_id, *each[:-1], ids.get(each.rival)) for each in expired))
