"""The clocks: one for each turn, and one for each player's whole game. Both run in play time."""

from math import inf

from sinkdrop.contract.errors import InvalidField
from sinkdrop.contract.requests import NewGame
from sinkdrop.games import Game
from sinkdrop.matches.match import Match, Now
from sinkdrop.words import msg

SHORTEST_CLOCK, LONGEST_CLOCK = 5, 7 * 24 * 3600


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
    spent = match.players[seat].spent + (max(0, now.play - match.began) if running else 0)
    return max(0, match.game_clock - spent) if match.game_clock else inf


def started(match: Match, now: Now) -> Match:
    """The match with a standing clock set going, for the seat to move."""
    allowed = min(match.clock or inf, time_left(match, match.game.turn or 0, now))
    return match._replace(began=now.play, deadline=now.play + allowed)


def stopped(match: Match, now: Now) -> Match:
    if match.deadline is None or (seat := match.game.turn) is None:
        return match
    if match.game_clock:
        match = match.with_player(seat, spent=match.game_clock - time_left(match, seat, now))
    return match._replace(deadline=None)


def passed_on(match: Match, game: Game, now: Now) -> Match:
    """The match with this game, one move on. Making a lifted aim again earns no time."""
    if match.lifted and game.turn == match.game.turn:
        return match._replace(game=game, lifted=match.lifted - 1)
    if match.deadline is None:
        return match._replace(game=game, lifted=0)
    mover, moved = match.game.turn or 0, stopped(match, now)._replace(game=game, lifted=0)
    if match.increment and game.turn != mover:
        moved = moved.with_player(mover, spent=moved.players[mover].spent - match.increment)
    return started(moved, now)
