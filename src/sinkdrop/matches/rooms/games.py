"""A room's matches, which follow what the room says. These too are pure functions."""

from sinkdrop.contract.terms import Stage
from sinkdrop.games import SEATS
from sinkdrop.games.terms import Reason
from sinkdrop.matches.life.clock import stopped
from sinkdrop.matches.life.starting import arranged
from sinkdrop.matches.life.turns import ended
from sinkdrop.matches.match import Match, Now, Player
from sinkdrop.matches.rooms.room import Room


def match_for(room: Room, at: int, now: Now) -> Match:
    match = arranged(room.asked, Player(), (), now)
    game = match.game
    for move in room.bouts[at].opening:
        game = game.play(move)
    version = len(game.history)
    begun = match._replace(id=room.match_id(at), game=game, version=version, opening=version)
    return following(begun._replace(room=room.id, invite=None, offer=None), room, at, now)


def following(match: Match, room: Room, at: int, now: Now) -> Match:
    """The match with the room's names, devices, pause and leavers; the same one if it has them."""
    if match.game.outcome:
        return match
    changed, players = match, room.bouts[at].players
    for seat, player in zip(SEATS, players, strict=True):
        changed = changed.with_player(
            seat,
            tokens=room.entrants[player].tokens,
            visitor=room.entrants[player].visitor,
            nickname=room.name_of(player),
            avatar=room.avatar_of(player),
        )
    gone = [seat for seat in SEATS if room.entrants[players[seat]].left]
    if room.over or len(gone) == len(SEATS):
        return ruled(changed, (0, 0), now)
    if gone and room.entrants[players[gone[0]]].removed:
        return ruled(changed, points_for(1 - gone[0]), now)
    if gone:
        return ended(changed, match.game.forfeit(gone[0], Reason.LEFT), now)
    if room.paused != match.paused:
        return stopped(changed, now)._replace(paused=room.paused)
    return match if changed.players == match.players else changed


def ruled(match: Match, points: tuple[float, float], now: Now) -> Match:
    """The match ended on the host's word. Only the room counts it."""
    if match.game.outcome:
        return match
    settled = ended(match, match.game.called_off(), now)
    return settled._replace(ruling=points, undone_at=settled.version)


def ruled_again(match: Match, points: tuple[float, float]) -> Match:
    """A game that was played out keeps its own ending, whatever the room counts for it."""
    return match._replace(ruling=points) if match.ruling else match


def points_from(match: Match) -> tuple[float, float] | None:
    if not (outcome := match.game.outcome):
        return None
    return match.ruling or (0, 0) if match.stage is Stage.CALLED_OFF else points_for(outcome.winner)


def points_for(winner: int | None) -> tuple[float, float]:
    return (0.5, 0.5) if winner is None else (1 - winner, winner)
