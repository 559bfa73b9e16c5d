"""Who is at a match. A friend's turn is timed only once both have been there to play."""

from collections.abc import Collection

from sinkdrop.contract.terms import Stage
from sinkdrop.games import SEATS
from sinkdrop.matches.life.clock import started
from sinkdrop.matches.match import Match, Now, Player

# Presence is a lease, so that it runs out by itself when the server that held it dies.
RENEW_SECONDS = 20
LAPSE_SECONDS = 45
LOOK_SECONDS = 10
"""How long a program with no socket counts as there, after each request."""
CLAIM_SECONDS = 20


def attended(match: Match, connected: Collection[int | None], now: Now) -> Match:
    """Renew the presence of the seats connected to this process, and let stale ones lapse."""
    for seat in SEATS if match.online else ():
        player = match.players[seat]
        if seat in connected:
            if not player.present or abs(now.wall - player.seen) >= RENEW_SECONDS:
                match = match.with_player(seat, present=True, seen=now.wall, heard=now.play)
        elif not _is_there(player, now):
            match = departed(match, seat, now)
    return clock_started(match, now)


def renewed(match: Match, seat: int, now: Now) -> Match:
    """For a match that is being written anyway, so that a busy one needs no write to renew."""
    present = match.players[seat].present
    return match.with_player(seat, seen=now.wall, heard=now.play) if present else match


def departed(match: Match, seat: int, now: Now) -> Match:
    if not match.players[seat].present:
        return match
    return match.with_player(seat, present=False, seen=0.0, heard=now.play)


def heard_from(match: Match, seat: int, now: Now) -> Match:
    """Whoever sends a request is there, and is answered with the game as it stands."""
    player = match.players[seat]
    if player.missed_end:
        return match.with_player(seat, missed_end=False)
    matters = match.timed and not match.game.outcome and not player.present
    if matters and abs(now.wall - player.seen) >= LOOK_SECONDS / 2:
        return match.with_player(seat, seen=now.wall, heard=now.play)
    return match


def clock_started(match: Match, now: Now) -> Match:
    if not match.timed or match.deadline is not None or match.stage is not Stage.PLAYING:
        return match
    ready = not match.paused and all(_is_there(player, now) for player in match.players)
    return started(match, now) if ready else match


def claim_looms(match: Match) -> bool:
    """Whether someone is away from a running clock, so that time alone changes what is allowed."""
    return match.deadline is not None and not all(player.present for player in match.players)


def may_claim(match: Match, seat: int, now: Now) -> bool:
    """Only from someone who keeps the game waiting: a phone may sleep through the other's turn."""
    friend = match.players[1 - seat]
    if match.deadline is None or friend.present or match.game.turn == seat:
        return False
    return now.play - max(friend.heard, match.began) >= CLAIM_SECONDS


def _is_there(player: Player, now: Now) -> bool:
    return abs(now.wall - player.seen) < (LAPSE_SECONDS if player.present else LOOK_SECONDS)
