"""Ending a room's game from outside: on the host's word, when time is up, or for an absence."""

from itertools import pairwise

from sinkdrop import bots
from sinkdrop.games import SEATS, Game
from sinkdrop.games.game import replay
from sinkdrop.games.terms import Reason
from sinkdrop.matches.clocks import clock_started, is_there
from sinkdrop.matches.match import Match, Now, RuledBy
from sinkdrop.matches.turns import advanced, ended

Points = tuple[float, float]
"""What a game is worth to each seat."""

NO_POINTS: Points = (0, 0)
ARRIVAL_SECONDS = 120
"""In a room with a time limit, how long players have to come to a game and place their ships."""


def points_for(winner: int | None) -> Points:
    return (0.5, 0.5) if winner is None else (1 - winner, winner)


def points_of(game: Game) -> Points | None:
    """None until it is over."""
    if not (outcome := game.outcome):
        return None
    return NO_POINTS if outcome.reason is Reason.CALLED_OFF else points_for(outcome.winner)


def ruled(match: Match, points: Points, by: RuledBy, now: Now) -> Match:
    """The match with this result, in place of any other that it had."""
    if points_of(match.game) == points:
        return match
    winner = points.index(1) if 1 in points else None
    game = match.game.ruled(winner) if any(points) else match.game.called_off()
    over = ended(match, game, now)
    return over._replace(ruled_by=by, undone_at=over.version)


def kept_to_time(match: Match, now: Now) -> Match:
    """The match once its room's time limit has had its effect."""
    if match.bell is None or match.game.outcome:
        return match
    there = [is_there(seat, now) for seat in match.seats]
    if now.wall >= match.bell:
        # Someone who came need not keep watching an opponent who does not move.
        excused = match.arrive_by is None and there[match.game.turn or 0]
        came = [excused or there[at] or has_played(match, at) for at in SEATS]
        return _decided(match, came, now)
    if match.arrive_by is None or now.wall < match.arrive_by:
        return match
    if not all(there):
        return _decided(match, there, now)
    for seat in SEATS:
        if match.game.placing and match.game.may_move(seat):
            fleet = bots.bot("normal").choose(match.game.view(seat))
            match = advanced(match, match.game.play(fleet, seat), now)
    return clock_started(match, now)


def has_played(match: Match, seat: int) -> bool:
    return any(ply.is_play and ply.seat == seat for ply in match.game.history[match.opening :])


def is_unplayed(match: Match) -> bool:
    """Whether it ended with neither player having done anything, not even resign."""
    resigned = match.game.outcome and match.game.outcome.reason is Reason.RESIGNED
    return not (resigned or any(has_played(match, seat) for seat in SEATS))


def absentees(match: Match) -> list[int]:
    """The seats that kept a room with a time limit waiting for nothing."""
    losers = [at for at, points in enumerate(points_of(match.game) or ()) if not points]
    if match.ruled_by is RuledBy.ABSENCE:
        return losers
    timed_out = match.bell and match.game.outcome and match.game.outcome.reason is Reason.TIMEOUT
    return [seat for seat in losers if timed_out and not has_played(match, seat)]


def _decided(match: Match, came: list[bool], now: Now) -> Match:
    if came[0] != came[1]:
        return ruled(match, points_for(came.index(True)), RuledBy.ABSENCE, now)
    if not all(has_played(match, seat) for seat in SEATS):
        return ruled(match, NO_POINTS, RuledBy.TIME if all(came) else RuledBy.ABSENCE, now)
    return ruled(match, points_for(_leader(match.game)), RuledBy.TIME, now)


def _leader(game: Game) -> int | None:
    """Who had the higher score when both had last had the same number of turns."""
    first, scores = game.rules.first, (0, 0)
    for before, after in pairwise(replay(game.rules, game.history)):
        if before.turn != first and after.turn == first:
            scores = after.scores
    return None if scores[0] == scores[1] else scores.index(max(scores))
