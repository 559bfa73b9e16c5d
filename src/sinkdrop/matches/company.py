"""What passes between friends besides moves: presence, reactions, claims and rematches."""

from collections.abc import Collection

from sinkdrop.games import SEATS, InvalidOption
from sinkdrop.games.text import quote
from sinkdrop.matches import keys
from sinkdrop.matches.catalogue import REACTIONS
from sinkdrop.matches.errors import Conflict, Forbidden
from sinkdrop.matches.match import Match, Reaction
from sinkdrop.matches.turns import advanced

# Presence is a lease, so that it runs out by itself when the server that held it dies.
RENEW_SECONDS = 20
LAPSE_SECONDS = 45
CLAIM_SECONDS = 20


def attended(match: Match, connected: Collection[int | None], now: float) -> Match:
    """Renew the presence of the seats connected to this process, and let stale ones lapse."""
    for seat in SEATS if match.online else ():
        player = match.players[seat]
        if seat in connected:
            if not player.present or now - player.seen >= RENEW_SECONDS:
                match = match.with_player(seat, present=True, seen=now)
        elif player.present and now - player.seen >= LAPSE_SECONDS:
            match = match.with_player(seat, present=False, seen=now)
    return match


def departed(match: Match, seat: int, now: float) -> Match:
    present = match.players[seat].present
    return match.with_player(seat, present=False, seen=now) if present else match


def claim_looms(match: Match) -> bool:
    """Whether someone is away from a timed game, so that time alone can change what is allowed."""
    if not match.clock or match.invite or match.game.outcome:
        return False
    return not all(player.present for player in match.players)


def may_claim(match: Match, seat: int, now: float) -> bool:
    """Only from someone who keeps the game waiting: a phone may sleep through the other's turn."""
    opponent = match.players[1 - seat]
    absent = claim_looms(match) and not opponent.present and match.game.may_move(1 - seat)
    return absent and now - max(opponent.seen, match.updated) >= CLAIM_SECONDS


def looked_in(match: Match, seat: int, now: float) -> Match:
    """A program that asks for the game, with no socket, has not left it."""
    player = match.players[seat]
    overdue = claim_looms(match) and not player.present and now - player.seen >= CLAIM_SECONDS / 4
    return match.with_player(seat, seen=now) if overdue else match


def claimed(match: Match, seat: int, now: float) -> Match:
    if not may_claim(match, seat, now):
        raise Conflict(
            "You can claim a timed game once it is your friend's move, "
            f"and they have been gone for {CLAIM_SECONDS} seconds."
        )
    return advanced(match, match.game.forfeit(1 - seat, "left"), now)


def reacted(match: Match, seat: int, key: str) -> Match:
    if not match.online:
        raise Forbidden("Reactions are for a game against a friend.")
    if key not in REACTIONS:
        raise InvalidOption(
            f"There is no reaction {quote(key)}. There are: {', '.join(REACTIONS)}."
        )
    serial = match.reaction.serial + 1 if match.reaction else 1
    return match._replace(reaction=Reaction(seat, key, serial))


def rematch_asked(match: Match, seat: int) -> Match:
    """Sets `next` once everyone has asked."""
    if not match.game.outcome or match.invite:
        raise Conflict("A rematch comes after a finished game.")
    if match.next or (match.online and match.rematch == seat):
        return match
    if match.online and match.rematch is None:
        return match._replace(rematch=seat)
    return match._replace(next=keys.rematch_id(match.id), rematch=None)


def given_up(match: Match, seat: int) -> Match:
    """The match once this seat has deleted it. A friend keeps their own copy."""
    if match.online and not match.invite and not match.game.outcome:
        raise Conflict("Your friend is still playing. Resign first, then delete the game.")
    return match.with_player(seat, token=None, visitor=None, present=False)._replace(invite=None)
