"""What one friend asks of the other. A match has one offer at a time, and every offer ends."""

from sinkdrop.contract.errors import Conflict, Forbidden
from sinkdrop.contract.terms import REACTIONS, OfferKind, OfferState
from sinkdrop.games import InvalidOption
from sinkdrop.games.text import quote
from sinkdrop.matches import keys
from sinkdrop.matches.life.turns import called_off, closed, stale, undo_length, undone
from sinkdrop.matches.match import Match, Now, Offer, Reaction
from sinkdrop.words import msg


def undo_asked(match: Match, seat: int, now: Now, version: int) -> Match:
    """Take back the seat's last move, or ask a friend's leave to. If both ask, both have it."""
    if match.game.rules.has_secrets:
        raise Forbidden(msg("A shot cannot be taken back, because its answer is already known."))
    if version != match.version:
        raise stale(match, version)
    if not (moves := undo_length(match, seat)):
        raise Conflict(msg("There is no move to take back now."))
    if not match.online:
        return undone(match, moves, now)
    if not (offer := match.open_offer):
        return _made(match, OfferKind.TAKEBACK, seat, now, moves)
    if offer.seat == seat:
        return match
    return _accepted(match._replace(offer=offer._replace(undoes=max(moves, offer.undoes))), now)


def rematch_asked(match: Match, seat: int, now: Now) -> Match:
    """Sets `next` once everyone has asked."""
    if not match.game.outcome or not match.joined:
        raise Conflict(msg("A rematch comes after a finished game."))
    if match.room:
        raise Forbidden(msg("The room chooses your next game."))
    if match.next:
        return match
    if not match.online:
        return match._replace(next=next_id(match))
    if match.has_left(1 - seat):
        raise Conflict(msg("They have left. Send a new invite to play again."))
    if not (offer := match.open_offer):
        return _made(match, OfferKind.REMATCH, seat, now)
    return match if offer.seat == seat else _accepted(match, now)


def next_id(match: Match) -> str | None:
    """The id that the rematch has, or would have if it were agreed now."""
    if match.next or not match.online:
        return match.next or keys.rematch_id(match.id, 0)
    return keys.rematch_id(match.id, match.open_offer.serial) if match.open_offer else None


def answered(match: Match, seat: int, now: Now, state: OfferState, serial: int) -> Match:
    """Whoever made an offer may withdraw it, and the other may accept or decline it."""
    offer = match.offer
    if not offer or offer.serial != serial or offer.state not in (OfferState.OPEN, state):
        raise Conflict(msg("That offer is no longer open."))
    if (offer.seat == seat) != (state is OfferState.WITHDRAWN):
        raise Conflict(msg("You can withdraw your own offer, and answer only your friend's."))
    if offer.state is state:
        return match
    if offer.kind is OfferKind.INVITE:
        return called_off(match, seat, now)
    return _accepted(match, now) if state is OfferState.ACCEPTED else closed(match, state)


def takeback_answered(match: Match, seat: int, now: Now, accept: bool) -> Match:
    offer = match.open_offer
    if not offer or offer.kind is not OfferKind.TAKEBACK or offer.seat == seat:
        raise Conflict(msg("Your friend is not asking to take a move back."))
    return _accepted(match, now) if accept else closed(match, OfferState.DECLINED)


def lapsed(match: Match, now: Now) -> Match:
    if not match.open_offer or now.wall < match.open_offer.lapses:
        return match
    match = closed(match, OfferState.LAPSED)
    return match if match.joined else called_off(match, 0, now)


def reacted(match: Match, seat: int, now: Now, key: str) -> Match:
    if not match.online:
        raise Forbidden(msg("Reactions are for a game against a friend."))
    if key not in REACTIONS:
        unknown = msg("There is no reaction {name}. There are: {names}.")
        raise InvalidOption(unknown.fill(name=quote(key), names=", ".join(REACTIONS)))
    serial = match.reaction.serial + 1 if match.reaction else 1
    return match._replace(reaction=Reaction(seat, key, serial))


def _made(match: Match, kind: OfferKind, seat: int, now: Now, undoes: int = 0) -> Match:
    serial = match.offer.serial + 1 if match.offer else 1
    return match._replace(offer=Offer(kind, seat, serial, now.wall, undoes=undoes))


def _accepted(match: Match, now: Now) -> Match:
    agreed = closed(match, OfferState.ACCEPTED)
    if match.offer and match.offer.kind is OfferKind.TAKEBACK:
        return undone(agreed, match.offer.undoes, now)
    return agreed._replace(next=next_id(match))
