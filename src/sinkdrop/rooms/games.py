"""The one way that a room changes, and its matches with it."""

from collections.abc import Callable
from contextlib import suppress

from sinkdrop.contract.errors import Damaged
from sinkdrop.contract.terms import Stage
from sinkdrop.games import SEATS
from sinkdrop.games.terms import Reason
from sinkdrop.matches.clocks import stopped
from sinkdrop.matches.ledger import Transaction
from sinkdrop.matches.match import Match, Now, Seat
from sinkdrop.matches.starting import arranged
from sinkdrop.matches.turns import ended
from sinkdrop.rooms import rules
from sinkdrop.rooms.room import Room, load_room, save_room


def amended(
    tx: Transaction, room_id: str, change: Callable[[Room], Room], now: Now
) -> tuple[Room, dict[str, Match]]:
    """The room after a change, and those of its running matches that are not damaged."""
    room, matches = load_room(tx.tables, room_id), dict[str, Match | None]()
    for rows in tx.rows(room.running):
        matches[rows.match.id] = None
        with suppress(Damaged):
            matches[rows.match.id] = tx.opened(rows)
    while True:
        changed = rules.with_results(room, _results(room, matches), now)
        if (changed := rules.moved_on(change(changed), now)) != room:
            save_room(tx.tables, changed._replace(updated=now.wall), room)
            room = load_room(tx.tables, room_id)
        for match_id, at in room.running.items():
            if match_id not in matches:
                matches[match_id] = tx.save(match_for(room, at, now))
            elif (match := matches[match_id]) and (
                after := _following(match, room, at, now)
            ) != match:
                matches[match_id] = tx.save(after)
        if not _results(room, matches):
            return room, {key: match for key in room.running if (match := matches[key])}
        change = unchanged  # following the room ended a game, whose result is still to be copied


def unchanged(room: Room) -> Room:
    return room


def _results(room: Room, matches: dict[str, Match | None]) -> dict[int, tuple[float, float]]:
    found = ((at, matches.get(match_id)) for match_id, at in room.running.items())
    return {at: points for at, match in found if match and (points := _points_from(match))}


def match_for(room: Room, at: int, now: Now) -> Match:
    match, match_id = arranged(room.asked, Seat(), (), now), room.match_id(at)
    game = match.game
    for move in room.pairings[at].opening:
        game = game.play(move)
    version = len(game.history)
    begun = match._replace(
        id=match_id, origin=match_id, game=game, version=version, opening=version
    )
    return _following(begun._replace(room_id=room.id, invite=None, offer=None), room, at, now)


def _following(match: Match, room: Room, at: int, now: Now) -> Match:
    """The match with the room's names, devices, pause and leavers."""
    if match.game.outcome:
        return match
    changed, players = match, room.pairings[at].players
    for seat, player in zip(SEATS, players, strict=True):
        place, person = room.places[player], room.shown[player]
        own = room.place_of(place.player_id) == player
        changed = changed.with_seat(
            seat,
            player_id=place.player_id if own else None,
            tokens=place.tokens,
            place=player,
            person=person if own else person._replace(keys=frozenset()),
        )
    gone = [seat for seat in SEATS if room.places[players[seat]].left]
    if room.over or len(gone) == len(SEATS):
        return ruled(changed, (0, 0), now)
    if gone and room.places[players[gone[0]]].removed:
        return ruled(changed, points_for(1 - gone[0]), now)
    if gone:
        return ended(changed, match.game.forfeit(gone[0], Reason.LEFT), now)
    if room.paused != match.paused:
        return stopped(changed, now)._replace(paused=room.paused)
    return changed


def ruled(match: Match, points: tuple[float, float], now: Now) -> Match:
    """The match ended on the host's word. Only the room counts it."""
    if match.game.outcome:
        return match
    settled = ended(match, match.game.called_off(), now)
    return settled._replace(ruling=points, undone_at=settled.version)


def ruled_again(match: Match, points: tuple[float, float]) -> Match:
    """A game that was played out keeps its own ending, whatever the room counts for it."""
    return match._replace(ruling=points) if match.ruling else match


def _points_from(match: Match) -> tuple[float, float] | None:
    if not (outcome := match.game.outcome):
        return None
    return match.ruling or (0, 0) if match.stage is Stage.CALLED_OFF else points_for(outcome.winner)


def points_for(winner: int | None) -> tuple[float, float]:
    return (0.5, 0.5) if winner is None else (1 - winner, winner)
