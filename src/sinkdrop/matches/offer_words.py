"""An offer and its answer, in words."""

from collections.abc import Mapping, Sequence

from sinkdrop.contract.play import OfferData
from sinkdrop.contract.terms import OfferKind, OfferState
from sinkdrop.games.narration import seats_for
from sinkdrop.matches.match import Match, Offer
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
