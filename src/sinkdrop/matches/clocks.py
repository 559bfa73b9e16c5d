"""The clocks, for each turn and for each player's whole game, and who is at a match.

The two belong together, since a friend's turn is timed only once both have been there to play.
"""

from collections.abc import Collection
from math import inf

from sinkdrop.contract.errors import InvalidField
from sinkdrop.contract.requests import NewGame
from sinkdrop.contract.terms import Stage
from sinkdrop.games import SEATS, Game
from sinkdrop.matches.match import Match, Now, Seat
from sinkdrop.words import msg

SHORTEST_CLOCK, LONGEST_CLOCK = 5, 7 * 24 * 3600
GAME_CLOCKS = ((180, 2), (300, 5), (600, 10))
"""Those that are offered: the seconds for the whole game, and those added after each turn."""
# Presence is a lease, so that it runs out by itself when the server that held it dies.
RENEW_SECONDS = 30
LAPSE_SECONDS = 45
LOOK_SECONDS = 10
"""How long a program with no socket counts as there, after each request."""
CLAIM_SECONDS = 20


def with_clocks(match: Match, asked: NewGame) -> Match:
    turn, whole = asked.get("clock"), asked.get("game_clock")
    for field, seconds in (("clock", turn), ("game_clock", whole and whole["seconds"])):
        if seconds is not None and not match.online:
            raise InvalidField(msg("A clock is only for a game against a friend."), field)
        if seconds is not None and not SHORTEST_CLOCK <= seconds <= LONGEST_CLOCK:
            limits = msg("A clock runs from {least} to {most} seconds.")
            raise InvalidField(limits.fill(least=SHORTEST_CLOCK, most=LONGEST_CLOCK), field)
    increment = whole.get("increment", 0) if whole else 0
    if not 0 <= increment <= LONGEST_CLOCK:
        limits = msg("An increment runs from 0 to {most} seconds.", most=LONGEST_CLOCK)
        raise InvalidField(limits, "game_clock")
    return match._replace(clock=turn, game_clock=whole and whole["seconds"], increment=increment)


def time_left(match: Match, seat: int, now: Now) -> float:
    """On the seat's clock for the whole game."""
    running = match.deadline is not None and match.game.turn == seat
    spent = match.seats[seat].spent + (max(0, now.play - match.began) if running else 0)
    return max(0, match.game_clock - spent) if match.game_clock else inf


def started(match: Match, now: Now) -> Match:
    """The match with a standing clock set going, for the seat to move."""
    if match.seats[seat := match.game.turn or 0].hosting:
        return match
    allowed = min((match.clock or inf) - match.turn_spent, time_left(match, seat, now))
    return match._replace(began=now.play, deadline=now.play + allowed)


def stopped(match: Match, now: Now) -> Match:
    if match.deadline is None or (seat := match.game.turn) is None:
        return match
    if match.game_clock:
        match = match.with_seat(seat, spent=match.game_clock - time_left(match, seat, now))
    return match._replace(deadline=None)


def held(match: Match, now: Now) -> Match:
    """Like `stopped`, for a turn that will go on from where it is."""
    used = 0 if match.deadline is None else max(0, now.play - match.began)
    return stopped(match, now)._replace(turn_spent=match.turn_spent + used)


def passed_on(match: Match, game: Game, now: Now) -> Match:
    """The match with this game, one move on. Making a lifted aim again earns no time."""
    if match.lifted and game.turn == match.game.turn:
        return match._replace(game=game, lifted=match.lifted - 1)
    mover, moved = match.game.turn or 0, stopped(match, now)
    moved = moved._replace(game=game, lifted=0, turn_spent=0)
    if match.deadline is None:
        return moved
    if match.increment and game.turn != mover:
        moved = moved.with_seat(mover, spent=moved.seats[mover].spent - match.increment)
    return started(moved, now)


def attended(match: Match, connected: Collection[int | None], now: Now) -> Match:
    """Renew the presence of the seats connected to this process, and let stale ones lapse."""
    ages = [abs(now.wall - match.seats[seat].seen) for seat in SEATS if seat in connected]
    due = max(ages, default=0) >= RENEW_SECONDS  # one write renews both
    for seat, player in enumerate(match.seats if match.online else ()):
        if seat in connected:
            if due or not player.present:
                match = match.with_seat(seat, present=True, seen=now.wall, heard=now.play)
        elif not _was_seen(player, now):
            match = departed(match, seat, now)
    return clock_started(match, now)


def renewed(match: Match, seat: int, now: Now) -> Match:
    """For a match that is being written anyway, so that a busy one needs no write to renew."""
    present = match.seats[seat].present
    return match.with_seat(seat, seen=now.wall, heard=now.play) if present else match


def departed(match: Match, seat: int, now: Now) -> Match:
    if not match.seats[seat].present:
        return match
    return match.with_seat(seat, present=False, seen=0.0, heard=now.play)


def heard_from(match: Match, seat: int, now: Now) -> Match:
    """Whoever sends a request is there, and is answered with the game as it stands."""
    player = match.seats[seat]
    if player.missed_end:
        return match.with_seat(seat, missed_end=False)
    matters = (match.timed or match.bell) and not match.game.outcome and not player.present
    if matters and abs(now.wall - player.seen) >= LOOK_SECONDS / 2:
        return match.with_seat(seat, seen=now.wall, heard=now.play)
    return match


def clock_started(match: Match, now: Now) -> Match:
    """Once both are there to play, nobody is waited for any longer, and any clock runs."""
    waiting = match.arrive_by or (match.timed and match.deadline is None)
    if not waiting or match.paused or match.stage is not Stage.PLAYING:
        return match
    if not all(is_there(player, now) for player in match.seats):
        return match
    match = match._replace(arrive_by=None) if match.arrive_by else match
    return started(match, now) if match.timed else match


def claim_looms(match: Match) -> bool:
    """Whether someone is away from a running clock, so that time alone changes what is allowed."""
    return match.deadline is not None and not all(player.present for player in match.seats)


def may_claim(match: Match, seat: int, now: Now) -> bool:
    """Only from someone who keeps the game waiting: a phone may sleep through the other's turn."""
    friend = match.seats[1 - seat]
    if match.deadline is None or friend.present or match.game.turn == seat:
        return False
    return now.play - max(friend.heard, match.began) >= CLAIM_SECONDS


def is_there(player: Seat, now: Now) -> bool:
    return player.hosting or _was_seen(player, now)


def _was_seen(player: Seat, now: Now) -> bool:
    return abs(now.wall - player.seen) < (LAPSE_SECONDS if player.present else LOOK_SECONDS)
