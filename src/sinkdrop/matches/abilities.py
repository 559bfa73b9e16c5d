"""What a seat may do now besides moving."""

from sinkdrop.contract.terms import Ability
from sinkdrop.matches.clocks import may_claim
from sinkdrop.matches.hints import why_no_hint
from sinkdrop.matches.match import Match, Now
from sinkdrop.matches.starting import may_delete
from sinkdrop.matches.turns import may_call_off, undo_length


def abilities(match: Match, seat: int, now: Now) -> list[Ability]:
    game, offer = match.game, match.open_offer
    asking = offer is not None and offer.seat == seat
    asked = offer is not None and offer.seat != seat
    ended = bool(game.outcome) and match.joined and not match.room_id
    allowed = {
        Ability.RESIGN: not game.outcome,
        Ability.CALL_OFF: may_call_off(match),
        Ability.UNDO: not asking and undo_length(match, seat) > 0,
        Ability.HINT: not why_no_hint(match, seat),
        Ability.CLAIM: not game.outcome if match.by_calls else may_claim(match, seat, now),
        Ability.REMATCH: ended and not (asking or match.next or match.has_left(1 - seat)),
        Ability.ACCEPT: asked,
        Ability.DECLINE: asked,
        Ability.WITHDRAW: asking,
        Ability.RECORD: may_export(match),
        Ability.REACT: match.online,
        Ability.DELETE: may_delete(match),
    }
    return [ability for ability, possible in allowed.items() if possible]


def may_export(match: Match) -> bool:
    return bool(match.game.outcome) or not match.game.rules.has_secrets
