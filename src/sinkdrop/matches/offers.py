"""What one friend asks of the other: an invite, a takeback or a rematch.

A match has one offer at a time. It is open, and then accepted, declined, withdrawn or lapsed.
"""

from collections.abc import Mapping, Sequence

from sinkdrop.contract.errors import Conflict, Forbidden
from sinkdrop.contract.play import OfferData
from sinkdrop.contract.terms import REACTIONS, OfferKind, OfferState
from sinkdrop.games import InvalidOption
from sinkdrop.games.narration import seats_for
from sinkdrop.games.terms import Trait
from sinkdrop.games.text import quote
from sinkdrop.matches import keys
from sinkdrop.matches.match import Match, Now, Offer, Reaction
from sinkdrop.matches.rulings import kept_to_time
from sinkdrop.matches.turns import called_off, closed, stale, timed_out, undo_length, undone
from sinkdrop.words import Message, msg, plural, sentences

_CHANGED_MIND = msg("You changed your mind."), msg("{name} changed their mind.")
_OFFERS: Mapping[OfferKind, Mapping[OfferState, tuple[Message, Message]]] = {
    OfferKind.INVITE: {
        OfferState.OPEN: (msg("Waiting for your friend to join."), msg("Waiting for a friend.")),
        OfferState.ACCEPTED: (
            msg("{other} joined the game."),
            msg("{other} joined {name}'s game."),
        ),
        OfferState.WITHDRAWN: (
            msg("You cancelled the invite."),
            msg("{name} cancelled the invite."),
        ),
        OfferState.LAPSED: (msg("Nobody took your invite."), msg("Nobody took {name}'s invite.")),
    },
    OfferKind.TAKEBACK: {
        OfferState.WITHDRAWN: _CHANGED_MIND,
        OfferState.OPEN: (
            msg("You asked to take a move back."),
            msg("{name} asks to take a move back."),
        ),
        OfferState.ACCEPTED: (msg("{other} said yes."), msg("{name}'s move was taken back.")),
        OfferState.DECLINED: (
            msg("{other} said no. Your move stands."),
            msg("{name}'s move stands."),
        ),
        OfferState.LAPSED: (
            msg("There was no answer. Your move stands."),
            msg("{name}'s move stands."),
        ),
    },
    OfferKind.REMATCH: {
        OfferState.WITHDRAWN: _CHANGED_MIND,
        OfferState.OPEN: (msg("You asked for a rematch."), msg("{name} asks for a rematch.")),
        OfferState.ACCEPTED: (msg("{other} said yes to a rematch."), msg("The rematch is on.")),
        OfferState.DECLINED: (msg("{other} said no to a rematch."), msg("No rematch for now.")),
        OfferState.LAPSED: (
            msg("{other} did not answer."),
            msg("{name}'s offer of a rematch ran out."),
        ),
    },
}
"""To whoever made the offer, and to anyone else."""


def undo_asked(match: Match, seat: int, now: Now, version: int) -> Match:
    """Take back the seat's last move, or ask a friend's leave to. If both ask, both have it."""
    if match.game.rules.has_secrets and Trait.CALLS not in match.game.rules.traits:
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
    if match.room_id:
        raise Forbidden(msg("The room chooses your next game."))
    if match.next:
        return match
    if not match.online:
        return match._replace(next=keys.new_id())
    if match.has_left(1 - seat):
        raise Conflict(msg("They have left. Send a new invite to play again."))
    if not (offer := match.open_offer):
        return _made(match, OfferKind.REMATCH, seat, now)
    return match if offer.seat == seat else _accepted(match, now)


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


def _lapsed(match: Match, now: Now) -> Match:
    if not match.open_offer or now.wall < match.open_offer.lapses:
        return match
    match = closed(match, OfferState.LAPSED)
    return match if match.joined else called_off(match, 0, now)


def as_of(match: Match, now: Now) -> Match:
    """The match once time has done its work."""
    return _lapsed(kept_to_time(timed_out(match, now), now), now)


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
    return agreed._replace(next=keys.new_id())


def offer_told(match: Match, names: Sequence[str], reader: int | None) -> OfferData | None:
    if not (offer := match.offer):
        return None
    left = offer.state is OfferState.LEFT
    return {
        "kind": offer.kind,
        "seat": offer.seat,
        "state": offer.state,
        "serial": offer.serial,
        "text": msg("{name} has left.", name=names[match.has_left(1)])
        if left
        else _text(offer, names, reader),
    }


def _text(offer: Offer, names: Sequence[str], reader: int | None) -> str:
    count = offer.undoes
    if count > 1 and offer.state is OfferState.ACCEPTED:
        return plural("Agreed: {count} move went back.", "Agreed: {count} moves went back.", count)
    asker = seats_for(names, reader)[offer.seat]
    text = asker.said(*_OFFERS[offer.kind][offer.state], other=names[1 - offer.seat])
    if count > 1 and offer.state is OfferState.OPEN:
        more = plural("That undoes the last move.", "That undoes the last {count} moves.", count)
        return sentences(text, more)
    return text
