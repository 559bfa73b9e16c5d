"""Adding a backup to a device. This never takes anything away, and doing it twice adds nothing.

A player in the backup is one of the device's if the two have the same id, or sit in the same seat
of the same game. Anyone else is a new player, unless the person who opens it says otherwise.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial

from sinkdrop.backups import file
from sinkdrop.backups.file import Backup, SavedGame, SavedPlayer
from sinkdrop.backups.saving import in_steps, progress_shown
from sinkdrop.contract.errors import Damaged, InvalidField
from sinkdrop.contract.players import Question, Restored, Settings, Whose
from sinkdrop.contract.terms import FRIEND
from sinkdrop.games import InvalidRecord
from sinkdrop.matches import keys
from sinkdrop.matches.jobs import Queue
from sinkdrop.matches.ledger import Transaction
from sinkdrop.matches.match import Now, Person
from sinkdrop.matches.names import as_read, is_made_up
from sinkdrop.matches.rows import MatchRows, match_of, row_of
from sinkdrop.players.device import Device, add_player, changed, give_name, players_on
from sinkdrop.players.player import progress_of
from sinkdrop.puzzles.progress import Progress
from sinkdrop.storage import values
from sinkdrop.storage.tables import MatchRow, PlayerRow, ProgressRow, ResultRow, SeatRow, Tables
from sinkdrop.words import msg, plural, sentences

_NEW = "new"


async def open_backup(
    device: Device, data: bytes, whose: Sequence[str] = (), *, ask: bool = False
) -> Restored:
    """With `ask`, nothing changes while there are questions. `whose` holds their answers."""
    jobs, now = device.services.jobs, device.services.time.now()
    version, players, unread = await jobs.run(Queue.BACKUP, partial(file.unpacked, data))
    backup, added = Backup(players, []), 0
    with progress_shown(device, 2 * len(unread)) as progress:
        async for some in in_steps(device, unread, progress):
            backup.games.extend(
                await jobs.run(Queue.BACKUP, partial(_read, version, some, players))
            )
        if ask and (questions := await device.transaction(partial(_questions, backup))):
            return {"players": 0, "games": 0, "text": "", "questions": questions}
        ids, new, note = await device.transaction(partial(_add_players, backup, whose, now))
        async for games in in_steps(device, backup.games, progress):
            added += await device.transaction(partial(_add_games, games, ids, now))
    text = sentences(
        plural("Restored {count} game.", "Restored {count} games.", added) if added else "",
        plural("Added {count} player.", "Added {count} players.", new) if new else "",
        note,
    )
    nothing = msg("Everything in this backup is here already.")
    return {"players": new, "games": added, "text": text or nothing, "questions": []}


def _read(version: int, some: list[object], players: Sequence[SavedPlayer]) -> list[SavedGame]:
    games = file.read_games(version, some, len(players))
    try:
        for game in games:
            if not game.finished:
                _rows(game, [None] * len(players), 0)
    except Damaged:
        raise InvalidRecord(file.DAMAGED) from None
    return games


def _recognised(backup: Backup, tables: Tables, here: list[PlayerRow]) -> dict[int, PlayerRow]:
    """For each player of the backup who is surely one of the device's, which one."""
    by_identity = {player.identity: player for player in here}
    known = {at: by_identity[p.id] for at, p in enumerate(backup.players) if p.id in by_identity}
    seats = {(g.id, side): s.player for g in backup.games for side, s in enumerate(g.seats)}
    shared = Counter(
        (at, player)
        for player in here
        for game in (() if player in known.values() else tables.games_of(player.id))
        if (at := seats.get((game.origin, game.side))) is not None
    )
    for (at, player), _ in shared.most_common():
        if at not in known and player not in known.values():
            known[at] = player
    return known


def _strangers(backup: Backup, known: Mapping[int, PlayerRow]) -> list[int]:
    """Those who are not recognised, but for one who has neither a name nor anything else."""
    seated = {seat.player for game in backup.games for seat in game.seats}
    return [
        at
        for at, each in enumerate(backup.players)
        if at not in known and (each.name or at in seated or each.results or each.puzzles.results)
    ]


def _is_blank(tables: Tables, player: PlayerRow) -> bool:
    owned = (
        tables.find(kind, 1, player_id=player.id) for kind in (SeatRow, ProgressRow, ResultRow)
    )
    return not player.name and not any(owned)


def _questions(backup: Backup, tx: Transaction, here: list[PlayerRow]) -> list[Question]:
    known, questions = _recognised(backup, tx.tables, here), list[Question]()
    free = [each for each in here if each not in known.values() and not _is_blank(tx.tables, each)]
    strangers = _strangers(backup, known)
    for saved in (backup.players[at] for at in strangers):
        if saved.name and not is_made_up(saved.name):
            text = msg("Is {name} in this backup someone who plays here?", name=saved.name)
            names = (saved.name.casefold(), *([""] if len(strangers) == 1 else []))
            candidates = [each for each in free if each.name.casefold() in names]
        else:
            text, candidates = msg("Whose games are in this backup?"), free
        choices: list[Whose] = [
            {"value": f"{saved.id}:{each.identity}", "label": as_read(each.name) or msg("Me")}
            for each in candidates
        ]
        if choices:
            choices.append({"value": f"{saved.id}:{_NEW}", "label": msg("Someone new")})
            questions.append({"id": saved.id, "text": text, "choices": choices})
    return questions


def _add_players(
    backup: Backup, whose: Sequence[str], now: Now, tx: Transaction, here: list[PlayerRow]
) -> tuple[list[str | None], int, str]:
    """Gives each one's id here, how many are new, and what to say of games that had no name."""
    tables, known = tx.tables, _recognised(backup, tx.tables, here)
    answers, strangers = dict(each.partition(":")[::2] for each in whose), _strangers(backup, known)
    for at in strangers:
        if (answer := answers.get(backup.players[at].id, _NEW)) != _NEW:
            free = [each for each in here if each.identity == answer and each not in known.values()]
            if not free:
                raise InvalidField(msg("Choose a different player for each name."), "whose")
            known[at] = free[0]
    new = [at for at in strangers if at not in known]
    for at in new:
        blank = here[0] not in known.values() and _is_blank(tables, here[0])
        known[at] = here[0] if blank else add_player(tx, here[0].device_id, now)
        tables.put(known[at]._replace(identity=backup.players[at].id))
    ids = [known[at].id if at in known else None for at in range(len(backup.players))]
    for at, player in known.items():
        [player] = tables.find(PlayerRow, id=player.id)
        _bring_up_to_date(tx, player, backup.players[at], ids, is_new=at in new)
    after = players_on(tables, here[0].device_id)
    had_names = {each.id for each in here if each.name}
    note = msg("The games that were played with no name are kept for {name}.")
    notes = (
        note.fill(name=as_read(each.name))
        for each in after
        if is_made_up(each.name) and each.id not in had_names
    )
    named = {each.id for each in after if each.name}
    return ids, sum(ids[at] in named for at in new), sentences(*notes)


def _bring_up_to_date(
    tx: Transaction, player: PlayerRow, saved: SavedPlayer, ids: list[str | None], *, is_new: bool
) -> None:
    """What the player has here stands, and the backup adds what they lack."""
    tables, settings = tx.tables, values.loads(player.settings, Settings)
    unnamed = not player.name or (is_made_up(player.name) and not is_made_up(saved.name))
    if saved.name and (is_new or unnamed):
        player = give_name(tx, player._replace(avatar=saved.avatar), saved.name)
    if is_new or not settings:
        changed(tx, player._replace(settings="{}"), {"settings": dict(saved.settings)})
    row = progress_of(tables, player.id)
    puzzles = values.dumps(values.loads(row.puzzles, Progress).joined(saved.puzzles))
    progress = row._replace(puzzles=puzzles, habits_since=max(row.habits_since, saved.habits_since))
    if progress != row:
        tables.put(progress)
    kept = {(game.origin, game.updated) for game in tables.games_of(player.id)}
    tables.put(
        *(
            ResultRow(player.id, *each[:-1], None if each.rival is None else ids[each.rival])
            for each in saved.results
            if (each.origin, each.updated) not in kept
        )
    )


def _add_games(
    games: list[SavedGame], ids: list[str | None], now: Now, tx: Transaction, here: list[PlayerRow]
) -> int:
    """Gives how many it added or brought on. A game that went two ways is kept both ways."""
    tables = tx.tables
    players: dict[str | None, PlayerRow] = {player.id: player for player in here}
    origins, copies = [game.id for game in games], defaultdict(list)
    for rows in tx.rows(row.id for row in tables.find(MatchRow, origin=origins)):
        if any(seat.player_id in players for seat in rows.seats):
            copies[rows.match.origin].append(rows)
    before = {rows.match.id: rows for known in copies.values() for rows in known}
    for game in games:
        saved, known = _rows(game, [players.get(each) for each in ids], now.wall), copies[game.id]
        same = next((at for at, each in enumerate(known) if _is_the_same(each, saved)), None)
        if same is not None:
            known[same] = _completed(known[same], saved)
        elif any(seat.player_id and not seat.left for seat in saved.seats):
            known.append(saved)
    written = [r for known in copies.values() for r in known if r != before.get(r.match.id)]
    tables.put(*(rows.match for rows in written), *(s for rows in written for s in rows.seats))
    tx.touch([rows.match.id for rows in written if rows.match.id in before])
    # A game takes the place of the result that remained when it expired.
    back = {(s.player_id, r.match.origin, r.match.updated) for r in written for s in r.seats}
    results = tables.find(ResultRow, player_id=list(players), origin=origins)
    tables.delete(*(result for result in results if result[:3] in back))
    return len(written)


def _rows(game: SavedGame, players: Sequence[PlayerRow | None], now: float) -> MatchRows:
    """As a new match. Raises Damaged if it is unfinished, and its moves cannot be replayed."""
    match_id, options, seats = keys.new_id(), json.loads(game.options), []
    for side, seat in enumerate(game.seats):
        player = None if seat.player is None else players[seat.player]
        own = seat.player is not None and (player is None or bool(player.name))
        name, avatar = ("", None) if own else (seat.nickname, seat.avatar)
        seats.append(
            SeatRow(
                match_id, side, player.id if player else None, "", name, avatar, None, seat.left
            )
        )
    details = {
        "chosen": {name: options[name] for name in game.chosen},
        "seats": [{"helper": seat.helper, "hints": seat.hints} for seat in game.seats],
        "version": game.moves.count("\n"),
        "earlier": game.earlier._asdict(),
    }
    row = MatchRow(
        **{name: getattr(game, name) for name in SavedGame._fields[1:] if name in MatchRow._fields},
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


def _is_the_same(here: MatchRows, saved: MatchRows) -> bool:
    """Whether one game leads to the other, with nobody else in a seat that the backup fills."""
    ours, theirs = here.match, saved.match
    if (ours.game, json.loads(theirs.options)) != (theirs.game, _options(ours)):
        return False
    free = all(
        not kept.player_id
        or kept.player_id == seat.player_id
        or not (seat.player_id or seat.tokens)
        for seat, kept in zip(here.seats, saved.seats, strict=True)
    )
    return free and (ours.moves.startswith(theirs.moves) or _is_behind(ours, theirs))


def _options(row: MatchRow) -> object:
    try:
        return json.loads(row.options)
    except ValueError:
        return None


def _is_behind(ours: MatchRow, theirs: MatchRow) -> bool:
    further = theirs.moves.startswith(ours.moves) and theirs.moves != ours.moves
    return further and not ours.finished and ours.opponent != FRIEND


def _completed(here: MatchRows, saved: MatchRows) -> MatchRows:
    """The game with what only its backup has: later moves, or a player who was erased from it."""
    row = here.match
    seats = [
        kept._replace(match_id=row.id, place=seat.place)
        if kept.player_id and not kept.left and (seat.left or not seat.player_id)
        else seat
        for seat, kept in zip(here.seats, saved.seats, strict=True)
    ]
    if _is_behind(row, saved.match):
        with suppress(Damaged):
            match, further = match_of(here), match_of(saved)
            more = len(further.game.history) - len(match.game.history)
            for side, seat in enumerate(further.seats):
                match = match.with_seat(side, hints=seat.hints)
            row = row_of(
                match._replace(
                    game=further.game,
                    version=match.version + more,
                    updated=further.updated,
                    restored=further.restored,
                    practice=match.practice or further.practice,
                )
            )
    return here._replace(match=row, seats=seats)
