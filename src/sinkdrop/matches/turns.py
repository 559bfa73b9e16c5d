"""Moves, undo and the clock. Each gives a new match, or the same one if nothing changes."""

from sinkdrop.games import Game, IllegalMove, InvalidMove
from sinkdrop.games.registry import rewind
from sinkdrop.games.text import tidy
from sinkdrop.matches.catalogue import SAME_DEVICE
from sinkdrop.matches.errors import Conflict, Forbidden, Stale
from sinkdrop.matches.match import Match

_OUT_OF_TURN = ("placed", "resigned")
"""The events of moves that do not answer the move before them, and so are never stale."""


def played(match: Match, seat: int | None, move: str, version: int, now: float) -> Match:
    """The match after a move. With no seat, on one device, it is that of the seat to move."""
    if version != match.version:
        if _already_played(match, seat, move, version):
            return match
        if not 0 <= version < match.version or not tidy(move).startswith(("fleet", "resign")):
            raise _stale(match, version)
    game = match.game.play(move, seat)
    if match.online:
        match = match.with_player(game.history[-1].seat, seen=now)
    return advanced(match, game, now)


def advanced(match: Match, game: Game, now: float) -> Match:
    moved = match._replace(game=game, version=match.version + 1, updated=now, takeback=None)
    return clock_started(moved, now)


def clock_started(match: Match, now: float) -> Match:
    """The clock stands still until both have joined and placed, and after the end."""
    if not match.clock:
        return match
    running = not match.invite and match.game.legal_moves()
    return match._replace(deadline=now + match.clock if running else None)


def timed_out(match: Match, now: float) -> Match:
    if match.deadline is None or now < match.deadline or match.game.turn is None:
        return match
    return advanced(match, match.game.forfeit(match.game.turn, "timeout"), now)


def undo_point(match: Match, seat: int) -> int | None:
    """How many moves would be left if the seat took its last one back; None if it cannot."""
    game = match.game
    if game.rules.has_secrets or game.outcome or match.invite:
        return None
    for count in reversed(range(len(game.history))):
        if match.opponent == SAME_DEVICE or game.history[count].seat == seat:
            return count
    return None


def undone(match: Match, seat: int, version: int, now: float) -> Match:
    """Take back the seat's last move, or against a friend ask to."""
    if match.game.rules.has_secrets:
        raise Forbidden("A shot cannot be taken back, because its answer is already known.")
    if version != match.version:
        raise _stale(match, version)
    if match.online and undo_point(match, seat) is not None:
        return match if match.takeback == seat else match._replace(takeback=seat)
    return _rewound(match, seat, now)


def takeback_answered(match: Match, seat: int, now: float, *, accept: bool) -> Match:
    if match.takeback != 1 - seat:
        raise Conflict("Your friend is not asking to take a move back.")
    return _rewound(match, 1 - seat, now) if accept else match._replace(takeback=None)


def _rewound(match: Match, seat: int, now: float) -> Match:
    count = undo_point(match, seat)
    if count is None:
        raise Conflict("There is no move to take back now.")
    earlier = advanced(match, rewind(match.game, count), now)
    return earlier._replace(undone_at=earlier.version)


def _already_played(match: Match, seat: int | None, move: str, version: int) -> bool:
    """Whether this is a move sent again, because its answer was lost."""
    if not match.undone_at <= version < match.version:
        return False
    history = match.game.history
    sent_at = len(history) - (match.version - version)
    for at, ply in enumerate(history[sent_at:], sent_at):
        if seat in (None, ply.seat) and (at == sent_at or ply.events[0].kind in _OUT_OF_TURN):
            try:
                if rewind(match.game, at).play(move, ply.seat).history[-1] == ply:
                    return True
            except (InvalidMove, IllegalMove):
                continue
    return False


def _stale(match: Match, version: int) -> Stale:
    return Stale(f"The game is at version {match.version}, not {version}. Look again, then move.")
