"""What a seat may do now besides moving, with the hints and warnings that it may have."""

from sinkdrop.contract.errors import Forbidden
from sinkdrop.contract.terms import Ability, Helper, Stage
from sinkdrop.games import IllegalMove
from sinkdrop.matches.clocks import may_claim
from sinkdrop.matches.match import Match, Now
from sinkdrop.matches.starting import may_delete
from sinkdrop.matches.turns import may_call_off, undo_length
from sinkdrop.words import msg

HINTS = 3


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
        Ability.CLAIM: may_claim(match, seat, now),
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


def hints_left(match: Match, seat: int) -> int:
    return HINTS - len(match.seats[seat].hints)


def why_no_hint(match: Match, seat: int) -> str | None:
    """Once anyone has a helper, hints are only for whoever was given them."""
    player = match.seats[seat]
    if match.online:
        return msg("There are no hints against a friend. Review the game when it is over.")
    if match.game.turn != seat or match.stage is not Stage.PLAYING:
        return msg("A hint needs a move to choose. Ask on your turn, once play has begun.")
    if not any(each.helper for each in match.seats) or len(match.game.history) in player.hints:
        return None
    if player.helper is not Helper.HINTS or not hints_left(match, seat):
        return msg("You have no hints left in this game.")
    return None


def check_hint(match: Match, seat: int) -> None:
    if reason := why_no_hint(match, seat):
        on_turn = match.game.turn == seat and match.stage is Stage.PLAYING
        raise Forbidden(reason) if match.online or on_turn else IllegalMove(reason)


def hinted(match: Match, seat: int, now: Now, at: int) -> Match:
    """The match once a hint was given after `at` moves. The same one again costs nothing."""
    player = match.seats[seat]
    if player.helper is Helper.HINTS and at not in player.hints:
        return match.with_seat(seat, hints=(*player.hints, at))
    return match if match.practice else match._replace(practice=True)
