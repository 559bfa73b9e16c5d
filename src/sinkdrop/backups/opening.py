"""Adding a backup to a device. This never takes anything away, and doing it twice adds nothing.

The whole file is checked first. Then its players are added in one transaction, and its games in
several. If that is cut short, opening the backup again adds the rest.
"""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial

from sinkdrop.backups import file, whose
from sinkdrop.backups.file import Backup, SavedGame
from sinkdrop.backups.saving import in_steps, progress_shown
from sinkdrop.contract.errors import Damaged
from sinkdrop.contract.players import Restored
from sinkdrop.contract.terms import FRIEND
from sinkdrop.games import InvalidRecord
from sinkdrop.matches import keys
from sinkdrop.matches.jobs import Queue
from sinkdrop.matches.ledger import Transaction
from sinkdrop.matches.match import Person
from sinkdrop.matches.names import as_read
from sinkdrop.matches.rows import MatchRows, checksum_of, match_of, row_of
from sinkdrop.players.device import Device
from sinkdrop.storage import values
from sinkdrop.storage.tables import MatchRow, PlayerRow, ResultRow, SeatRow
from sinkdrop.words import msg, plural, sentences

_IN_COLUMNS = [name for name in SavedGame._fields if name in MatchRow._fields and name != "id"]


async def open_backup(
    device: Device, data: bytes, answers: Sequence[str] = (), *, ask: bool = False
) -> Restored:
    """With `ask`, nothing changes if it is unclear whose some games are. It gives questions."""
    jobs, now = device.services.jobs, device.services.time.now()
    version, players, unread = await jobs.run(Queue.BACKUP, partial(file.unpacked, data))
    backup, count = Backup(players, []), 0
    with progress_shown(device, 2 * len(unread)) as progress:
        async for some in in_steps(device, unread, progress):
            read = partial(_read_games, version, some, len(players))
            backup.games.extend(await jobs.run(Queue.BACKUP, read))
        if ask and (questions := await device.transaction(partial(whose.questions, backup))):
            return {"players": 0, "games": 0, "text": "", "questions": questions}
        added = await device.transaction(partial(whose.add_players, backup, answers, now))
        async for games in in_steps(device, backup.games, progress):
            count += await device.transaction(partial(_add_games, games, added.ids, now.wall))
    return {"players": added.new, "games": count, "text": _summary(count, added), "questions": []}


def _summary(games: int, added: whose.AddedPlayers) -> str:
    kept_for = msg("The games that were played with no name are kept for {name}.")
    return sentences(
        plural("Restored {count} game.", "Restored {count} games.", games) if games else "",
        plural("Added {count} player.", "Added {count} players.", added.new) if added.new else "",
        *(kept_for.fill(name=as_read(name)) for name in added.made_up_names),
    ) or msg("Everything in this backup is here already.")


def _read_games(version: int, some: list[object], players: int) -> list[SavedGame]:
    games = file.read_games(version, some, players)
    try:
        for game in games:
            if not game.finished:
                _as_rows(game, {}, 0)
    except Damaged:
        raise InvalidRecord(file.DAMAGED) from None
    return games


def _add_games(
    games: list[SavedGame],
    ids: Mapping[int | None, str],
    now: float,
    tx: Transaction,
    here: list[PlayerRow],
) -> int:
    """Gives how many games it added or changed."""
    tables, by_id = tx.tables, {player.id: player for player in here}
    players = {at: by_id[each] for at, each in ids.items() if each in by_id}
    origins = [game.id for game in games]
    found = tx.rows(row.id for row in tables.find(MatchRow, origin=origins))
    before = {
        rows.match.id: rows for rows in found if any(s.player_id in by_id for s in rows.seats)
    }
    copies = defaultdict[str, dict[str, MatchRows]](dict)
    for match_id, rows in before.items():
        copies[rows.match.origin][match_id] = rows
    for game in games:
        _merge(_as_rows(game, players, now), copies[game.id])
    written = [r for each in copies.values() for r in each.values() if r != before.get(r.match.id)]
    tables.put(*(rows.match for rows in written), *(s for rows in written for s in rows.seats))
    tx.touch([rows.match.id for rows in written if rows.match.id in before])
    # A game takes the place of the result that remained when it expired.
    back = {(s.player_id, m.origin, m.updated) for m, seats, _ in written for s in _kept(seats)}
    results = tables.find(ResultRow, player_id=list(by_id), origin=origins)
    tables.delete(*(r for r in results if (r.player_id, r.origin, r.updated) in back))
    return len(written)


def _merge(saved: MatchRows, copies: dict[str, MatchRows]) -> None:
    """Give the game once to each player who keeps it. `copies` are this device's, by their ids."""
    new = saved._replace(seats=[seat._replace(left=bool(seat.player_id)) for seat in saved.seats])
    for seat in _kept(saved.seats):
        alike = [each for each in copies.values() if _goes_the_same_way(each.match, saved.match)]
        own = [each for each in alike if _is_kept_in(each, seat)]
        free = [each for each in alike if all(map(_has_room_for, each.seats, saved.seats))]
        copy = max(own or free, key=partial(_likeness, saved), default=new)
        copies[copy.match.id] = _brought_on(_seated(copy, seat, saved.match.restored), saved)


def _kept(seats: Sequence[SeatRow]) -> list[SeatRow]:
    return [seat for seat in seats if seat.player_id and not seat.left]


def _is_kept_in(copy: MatchRows, seat: SeatRow) -> bool:
    there = copy.seats[seat.side]
    return there.player_id == seat.player_id and not there.left


def _has_room_for(there: SeatRow, seat: SeatRow) -> bool:
    return seat.player_id in (None, there.player_id) or not (there.player_id or there.tokens)


def _likeness(saved: MatchRows, copy: MatchRows) -> tuple[float, ...]:
    """The best copy has the same players in it, and then has gone furthest."""
    shared = sum(_is_kept_in(copy, seat) for seat in _kept(saved.seats))
    return shared, copy.match.moves.count("\n"), copy.match.restored


def _goes_the_same_way(ours: MatchRow, saved: MatchRow) -> bool:
    """A game that went two ways is kept both ways."""
    with suppress(ValueError):  # ours is damaged
        if ours.game == saved.game and json.loads(ours.options) == json.loads(saved.options):
            return ours.moves.startswith(saved.moves) or _is_behind(ours, saved)
    return False


def _is_behind(ours: MatchRow, saved: MatchRow) -> bool:
    further = saved.moves.startswith(ours.moves) and saved.moves != ours.moves
    return further and not ours.finished and ours.opponent != FRIEND


def _seated(copy: MatchRows, seat: SeatRow, now: float) -> MatchRows:
    """The copy with this player back in it, if they had deleted it or were erased."""
    if _is_kept_in(copy, seat):
        return copy
    seats = list(copy.seats)
    seats[seat.side] = seat._replace(match_id=copy.match.id, place=seats[seat.side].place)
    return copy._replace(match=copy.match._replace(restored=now), seats=seats)


def _brought_on(copy: MatchRows, saved: MatchRows) -> MatchRows:
    """The copy with any later moves that the backup has."""
    with suppress(Damaged):
        if _is_behind(copy.match, saved.match):
            match, further = match_of(copy), match_of(saved)
            for side, seat in enumerate(further.seats):
                match = match.with_seat(side, hints=seat.hints)
            match = match._replace(
                game=further.game,
                version=match.version + len(further.game.history) - len(match.game.history),
                updated=further.updated,
                restored=further.restored,
                practice=match.practice or further.practice,
                helped=match.helped or further.helped,
            )
            return copy._replace(match=row_of(match))
    return copy


def _as_rows(game: SavedGame, players: Mapping[int | None, PlayerRow], now: float) -> MatchRows:
    """As a new match. Raises Damaged if it is unfinished, and its moves cannot be replayed."""
    match_id, options, seats = keys.new_id(), json.loads(game.options), []
    for side, saved in enumerate(game.seats):
        player = players.get(saved.player)
        seat = SeatRow(match_id, side, player.id if player else None, left=saved.left)
        if saved.player is None or (player and not player.name):  # no name can be looked up
            seat = seat._replace(nickname=saved.nickname, avatar=saved.avatar)
        seats.append(seat)
    details = {
        "chosen": {name: options[name] for name in game.chosen},
        "seats": [{"helper": seat.helper, "hints": seat.hints} for seat in game.seats],
        "version": game.moves.count("\n"),
        "helped": game.helped,
        "mission": game.mission,
        "opening": game.opening,
        "earlier": game.earlier._asdict(),
        "ruled_by": game.ruled_by,
        "checksum": None if game.damaged else checksum_of(game.options, game.moves),
    }
    row = MatchRow(
        **{name: getattr(game, name) for name in _IN_COLUMNS},
        id=match_id,
        origin=game.id,
        details=values.as_json(details),
        restored=now,
        revision=0,
        invite=None,
        room_id=None,
        deadline=None,
        due=None,
        news_for=0,
    )
    rows = MatchRows(row, seats, [Person(), Person()])
    return rows if game.finished else rows._replace(match=row_of(match_of(rows)))
