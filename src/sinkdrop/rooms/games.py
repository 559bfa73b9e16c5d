"""The one way that a room changes, and its matches with it."""

from collections.abc import Callable
from contextlib import suppress

from sinkdrop.contract.errors import Damaged, NotFound
from sinkdrop.games import SEATS
from sinkdrop.games.terms import Reason
from sinkdrop.matches import rulings
from sinkdrop.matches.clocks import held
from sinkdrop.matches.ledger import Transaction
from sinkdrop.matches.match import Match, Now, RuledBy, Seat
from sinkdrop.matches.rulings import NO_POINTS, points_for, ruled
from sinkdrop.matches.starting import arranged
from sinkdrop.matches.turns import ended
from sinkdrop.rooms import places, rounds, timetable
from sinkdrop.rooms.room import Room, load_room, save_room

_Matches = dict[str, Match | None]
"""By id. None stands for one that is damaged."""


def amended(
    tx: Transaction, room_id: str, change: Callable[[Room], Room], now: Now
) -> tuple[Room, dict[str, Match]]:
    """The room after a change, and those of its running matches that are not damaged."""
    room, matches = load_room(tx.tables, room_id), _Matches()
    for rows in tx.rows(room.running):
        matches[rows.match.id] = None
        with suppress(Damaged):
            matches[rows.match.id] = tx.opened(rows)
    scored = _with_results(room, matches, now)
    changed = change(places.after_erasures(scored))
    _pass_on_corrections(tx, scored, changed, now)
    while True:
        if (changed := rounds.moved_on(changed, now)) != room:
            save_room(tx.tables, changed._replace(updated=now.wall), room)
            room = load_room(tx.tables, room_id)
        for match_id, at in room.running.items():
            if match := matches.get(match_id):
                if (after := _following(match, room, at, now)) != match:
                    matches[match_id] = tx.save(after)
            elif match_id not in matches and not _is_closed(room, now):
                matches[match_id] = tx.save(match_for(room, at, now))
        # Following the room may have ended a game, whose result is then still to be copied.
        if (changed := _with_results(room, matches, now)) is room:
            return room, {key: match for key in room.running if (match := matches[key])}


def unchanged(room: Room) -> Room:
    return room


def match_for(room: Room, at: int, now: Now) -> Match:
    match, match_id = arranged(room.asked, Seat(), (), now), room.match_id(at)
    game = match.game
    for move in room.pairings[at].opening:
        game = game.play(move)
    moves = len(game.history)
    begun = match._replace(id=match_id, origin=match_id, game=game, version=moves, opening=moves)
    return _following(begun._replace(room_id=room.id, invite=None, offer=None), room, at, now)


def _is_closed(room: Room, now: Now) -> bool:
    bell = timetable.bell(room)
    return room.over or (bell is not None and now.wall >= bell)


def _with_results(room: Room, matches: _Matches, now: Now) -> Room:
    for match_id, at in room.running.items():
        if not (match := matches.get(match_id)):
            if _is_closed(room, now):
                room = rounds.with_result(room, at, NO_POINTS, now, unplayed=True)
        elif points := rulings.points_of(match.game):
            stayed = set(room.pairings[at].places) <= set(room.present)
            settled = stayed and match.ruled_by is RuledBy.HOST  # and not won by a removal
            unplayed = rulings.is_unplayed(match) and not settled
            room = rounds.with_result(room, at, points, now, unplayed=unplayed)
            for seat in rulings.absentees(match):
                room = room.with_place(room.pairings[at].places[seat], on_break=True)
            if not (match.ruled_by or room.over):
                room = rounds.played_again(room, at, now)
    return room


def _pass_on_corrections(tx: Transaction, before: Room, after: Room, now: Now) -> None:
    """A game tells the result that its room counts."""
    for at, (was, game) in enumerate(zip(before.pairings, after.pairings, strict=False)):
        if game.points and game.points != was.points:
            with suppress(NotFound, Damaged):
                tx.save(ruled(tx.match(after.match_id(at)), game.points, RuledBy.HOST, now))


def _following(match: Match, room: Room, at: int, now: Now) -> Match:
    """The match with the room's names, devices, pause, time limit and leavers."""
    if match.game.outcome:
        return match
    rows = [room.places[place] for place in room.pairings[at].places]
    for seat, row in enumerate(rows):
        person, own = room.shown[row.number], room.place_of(row.player_id) == row.number
        match = match.with_seat(
            seat,
            player_id=row.player_id if own else None,
            tokens=row.tokens,
            place=row.number,
            person=person if own else person._replace(keys=frozenset()),
            hosting=own and row.player_id == room.host_id,
        )
    gone = [seat for seat in SEATS if rows[seat].left]
    if room.over or len(gone) == len(SEATS):
        return ruled(match, NO_POINTS, RuledBy.HOST, now)
    if gone and rows[gone[0]].removed:
        return ruled(match, points_for(1 - gone[0]), RuledBy.HOST, now)
    if gone:
        return ended(match, match.game.forfeit(gone[0], Reason.LEFT), now)
    if room.paused != match.paused:
        match = held(match, now)._replace(paused=room.paused)
    if (bell := timetable.bell(room)) is None:
        match = match._replace(arrive_by=None)
    elif match.bell is None and match.deadline is None:
        match = match._replace(arrive_by=now.wall + rulings.ARRIVAL_SECONDS)
    return rulings.kept_to_time(match._replace(bell=bell), now)
