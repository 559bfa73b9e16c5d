"""Moves, undo, and the ways in which a game ends."""

from sinkdrop.contract.errors import Conflict, Stale
from sinkdrop.contract.terms import OfferState, Stage
from sinkdrop.games import SEATS, Game, IllegalMove, InvalidMove
from sinkdrop.games.game import lifted, rewind
from sinkdrop.games.terms import EventKind, Reason, Trait
from sinkdrop.games.text import tidy
from sinkdrop.matches.clocks import CLAIM_SECONDS, may_claim, passed_on, renewed, stopped
from sinkdrop.matches.match import COMPUTER_SEAT, Match, Now
from sinkdrop.words import msg

RESIGN = "resign"
PAUSED = msg("The host has paused the room.")
_OUT_OF_TURN = (EventKind.PLACED, EventKind.RESIGNED)
"""The events of moves that do not answer the move before them, and so are never stale."""


def played(match: Match, seat: int | None, move: str, version: int, now: Now) -> Match:
    """The match after a move. With no seat, on one device, it is that of the seat to move."""
    if not match.joined and tidy(move) == RESIGN:
        return called_off(match, 0, now)
    if version != match.version:
        if _already_played(match, seat, move, version):
            return match
        if not 0 <= version < match.version or not tidy(move).startswith(("fleet", RESIGN)):
            raise stale(match, version)
    if match.paused and tidy(move) != RESIGN:
        raise Conflict(PAUSED)
    if game := lifted(match.game, (match.game.turn or 0) if seat is None else seat, move):
        return _taken_back(match, game, now)._replace(lifted=match.lifted + 1)
    game = match.game.play(move, seat)
    return advanced(renewed(match, game.history[-1].seat, now), game, now)


def advanced(match: Match, game: Game, now: Now) -> Match:
    """The match with its game one move further on."""
    if game.outcome:
        return ended(match, game, now)
    match = closed(match, OfferState.LAPSED) if match.joined else match
    return passed_on(match, game, now)._replace(version=match.version + 1, updated=now.wall)


def resigned(match: Match, seat: int, now: Now) -> Match:
    if match.game.history and match.game.history[-1][:2] == (seat, RESIGN):
        return match
    return played(match, seat, RESIGN, match.version, now)


def may_call_off(match: Match) -> bool:
    """Until both friends have had a turn."""
    if not match.online or match.room_id or match.game.outcome:
        return False
    movers = set()
    for ply in match.game.history:
        if ply.is_play:
            movers.add(ply.seat)
        if len(movers) == len(SEATS):
            return False
    return True


def called_off(match: Match, seat: int, now: Now) -> Match:
    if match.stage is Stage.CALLED_OFF:
        return match
    if not may_call_off(match):
        raise Conflict(msg("Only a game with a friend that has not begun can be called off."))
    off = ended(closed(match, OfferState.WITHDRAWN), match.game.called_off(), now)
    return off._replace(undone_at=off.version)


def timed_out(match: Match, now: Now) -> Match:
    if match.deadline is None or now.play < match.deadline or match.game.turn is None:
        return match
    return ended(match, match.game.forfeit(match.game.turn, Reason.TIMEOUT), now)


def claimed(match: Match, seat: int, now: Now) -> Match:
    """In a game with called shots, this is how the player says that the other side gave up."""
    if match.by_calls:
        return resigned(match, 1 - seat, now)
    if not may_claim(match, seat, now):
        raise Conflict(
            msg(
                "You can claim a timed game once it is your friend's move, "
                "and they have been gone for {seconds} seconds.",
                seconds=CLAIM_SECONDS,
            )
        )
    return ended(match, match.game.forfeit(1 - seat, Reason.LEFT), now)


def undo_length(match: Match, seat: int) -> int:
    """How many moves would go if the seat took its last one back; 0 if it cannot."""
    if Trait.CALLS in match.game.rules.traits:
        return int(_was_entered_by_ear(match))
    if match.game.rules.has_secrets or match.stage is not Stage.PLAYING:
        return 0
    plies = enumerate(reversed(match.game.history[match.opening :]), 1)
    return next((count for count, ply in plies if match.shared or ply.seat == seat), 0)


def _was_entered_by_ear(match: Match) -> bool:
    """Whether the last move may be a mis-tap. Against the computer, only a final answer can be."""
    if match.next or not match.game.history or match.game.events[0].kind in _OUT_OF_TURN:
        return False
    return match.by_calls or bool(match.game.outcome and match.game.outcome.winner == COMPUTER_SEAT)


def undone(match: Match, moves: int, now: Now) -> Match:
    """The clock waits for both again, in case whoever asked has gone."""
    game = rewind(match.game, len(match.game.history) - moves)
    return _taken_back(stopped(match, now), game, now)._replace(
        practice=True, helped=True, turn_spent=0
    )


def closed(match: Match, state: OfferState) -> Match:
    """The match with its open offer, if it has one, ended so."""
    offer = match.open_offer
    return match._replace(offer=offer._replace(state=state)) if offer else match


def stale(match: Match, version: int) -> Stale:
    return Stale(
        msg(
            "The game is at version {current}, not {sent}. Look again, then move.",
            current=match.version,
            sent=version,
        )
    )


def _taken_back(match: Match, game: Game, now: Now) -> Match:
    version = match.version + 1
    return match._replace(game=game, version=version, undone_at=version, updated=now.wall)


def ended(match: Match, game: Game, now: Now) -> Match:
    match = stopped(match, now)
    first, second = (
        player._replace(missed_end=player.seated and not match.shared) for player in match.seats
    )
    return closed(match, OfferState.LAPSED)._replace(
        paused=False,
        game=game,
        version=match.version + 1,
        updated=now.wall,
        seats=(first, second),
    )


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
