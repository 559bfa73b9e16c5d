"""Arranging a match, taking its seats, and giving them up."""

from collections.abc import Collection, Sequence
from typing import Any

from sinkdrop.bots.opponents import opponent_called
from sinkdrop.contract.errors import Conflict, InvalidField, NotFound
from sinkdrop.contract.requests import NewGame
from sinkdrop.contract.terms import CALLS, FRIEND, SAME_DEVICE, Helper, OfferKind, OfferState, Stage
from sinkdrop.games import Game, InvalidOption
from sinkdrop.games.game import begin, rules_named
from sinkdrop.games.options import FIRST, Option
from sinkdrop.games.rules import Rules
from sinkdrop.games.terms import Trait
from sinkdrop.games.text import as_key, quote
from sinkdrop.matches import keys
from sinkdrop.matches.calls import rules_against
from sinkdrop.matches.clocks import clock_started, with_clocks
from sinkdrop.matches.match import Match, Now, Offer, Seat
from sinkdrop.matches.turns import called_off, closed, may_call_off, resigned
from sinkdrop.words import msg, one_of

LONGEST_OPENING = 200
NO_SUCH_CODE = msg("That code is mistyped, used or out of date. Ask whoever gave it to you.")
"""Nobody can tell whether a wrong code was meant for a friend's game or for a room."""


def arranged(asked: NewGame, creator: Seat, computers: Collection[str], now: Now) -> Match:
    opponent, match_id = _opponent(asked["opponent"], computers), keys.new_id()
    game, online = _opening(asked, opponent), opponent == FRIEND
    match = Match(
        id=match_id,
        origin=match_id,
        game=game,
        chosen={
            name: game.options[name]
            for name, value in (asked.get("options") or {}).items()
            if value is not None
        },
        opponent=opponent,
        seats=(creator, Seat()),
        created=now.wall,
        updated=now.wall,
        version=len(game.history),
        invite=keys.new_invite() if online else None,
        offer=Offer(OfferKind.INVITE, 0, 1, now.wall) if online else None,
        practice=bool(game.history) or Trait.CALLS in game.rules.traits,
        opening=len(game.history),
    )
    return _with_helpers(with_clocks(match, asked), asked.get("helpers") or ())


def menu_options(rules: Rules[Any] | type[Rules[Any]]) -> list[Option]:
    """The options that a menu offers."""
    return [each for each in rules.offered if each.choices() and each not in (FIRST, *rules.fixed)]


def seat_of(match: Match, digest: str | None) -> int | None:
    return next(iter(match.seats_of(digest)), None)


def check_invite(match: Match, invite: str, digest: str | None, now: Now) -> None:
    """An invite is good for its open seat, and as a way back for whoever has a seat already."""
    known = match.invite is not None and keys.read_invite(invite) == match.invite
    if known and seat_of(match, digest) is not None:
        return
    if match.online and match.joined:
        raise Conflict(msg("This invite has been used. Ask your friend for a new one."))
    if not known or not match.offer or now.wall >= match.offer.lapses:
        raise NotFound(NO_SUCH_CODE)
    if match.game.outcome:
        raise Conflict(msg("Your friend has called this game off. Ask for a new invite."))


def joined(match: Match, invite: str, friend: Seat, digest: str | None, now: Now) -> Match:
    """`digest` is that of the key that the friend sent, which may open a seat already."""
    check_invite(match, invite, digest, now)
    if (seat := seat_of(match, digest)) is not None:
        tokens = keys.with_token(match.seats[seat].tokens, friend.tokens)
        return match.with_seat(seat, tokens=tokens)
    # A host with no socket may have gone since their last request, so they must look in again.
    host = match.seats[0] if match.seats[0].present else match.seats[0]._replace(seen=0.0)
    seats = (host, friend._replace(seen=now.wall, heard=now.play))
    seated = closed(match, OfferState.ACCEPTED)._replace(seats=seats, updated=now.wall)
    return clock_started(seated, now)


def rematch_of(match: Match, match_id: str, now: Now) -> Match:
    """The next game of the series: the same seats and tokens, and the other player opens."""
    first_to_move = match.game.rules.first
    played = match.stage is not Stage.CALLED_OFF
    chosen = {**match.chosen, "first": 1 - first_to_move if played else first_to_move}
    rules = rules_against(match.opponent, type(match.game.rules), chosen)
    first, second = (
        Seat(each.player_id, each.tokens, each.nickname, each.avatar, helper=each.helper)
        for each in match.seats
    )
    return Match(
        id=match_id,
        origin=match_id,
        game=begin(rules),
        chosen=chosen,
        opponent=match.opponent,
        seats=(first, second),
        created=now.wall,
        updated=now.wall,
        clock=match.clock,
        game_clock=match.game_clock,
        increment=match.increment,
        practice=bool(first.helper or second.helper) or Trait.CALLS in rules.traits,
        previous=match.id,
        earlier=match.earlier.counting(match.game),
    )


def may_delete(match: Match) -> bool:
    return not (match.online and match.joined) or bool(match.game.outcome)


def deleted(match: Match, seat: int, now: Now) -> Match:
    """The match once this seat has given it up. A friend keeps their own copy."""
    if not may_delete(match):
        raise Conflict(msg("Your friend is still playing. Resign first, then delete the game."))
    match = closed(match, OfferState.LEFT) if match.joined else called_off(match, seat, now)
    return match.with_seat(seat, tokens="", left=True, present=False, missed_end=False)


def abandoned(match: Match, seat: int, now: Now) -> Match:
    """For a player who is being erased, so that no friend is left waiting for them."""
    if not may_delete(match):
        match = (called_off if may_call_off(match) else resigned)(match, seat, now)
    return deleted(match, seat, now)


def next_deleted(match: Match, seat: int) -> Match:
    """The match once this seat has deleted its rematch."""
    return match.with_seat(seat, deleted_next=True) if match.online else match._replace(next=None)


def _with_helpers(match: Match, helpers: Sequence[str | None]) -> Match:
    if not any(helpers):
        return match
    if not match.shared or len(helpers) != len(match.seats):
        fault = msg("Helpers are for two players on one device: give one for each seat, or null.")
        raise InvalidField(fault, "helpers")
    for seat, helper in enumerate(helpers):
        if helper and helper not in list(Helper):
            unknown = msg("There is no helper {name}. Choose {names}.")
            raise InvalidField(unknown.fill(name=quote(helper), names=one_of(Helper)), "helpers")
        match = match.with_seat(seat, helper=Helper(helper) if helper else None)
    return match._replace(practice=True)


def _opponent(name: str, computers: Collection[str]) -> str:
    known = [*computers, SAME_DEVICE, FRIEND, CALLS]
    for spelling in (name, as_key(name)):
        if spelling in known:
            return spelling
    if character := opponent_called(name):
        return character.key
    unknown = msg("There is no opponent {name}. Choose from: {names}.")
    raise InvalidField(unknown.fill(name=quote(name), names=", ".join(known)), "opponent")


def _opening(asked: NewGame, opponent: str) -> Game:
    game = begin(rules_against(opponent, rules_named(asked["game"]), asked.get("options") or {}))
    moves = asked.get("moves") or []
    if moves and (game.rules.has_secrets or opponent == FRIEND):
        raise InvalidOption(
            msg(
                "Only Connect 4 and Power Chips can start from a position, "
                "and not against a friend."
            )
        )
    if len(moves) > LONGEST_OPENING:
        raise InvalidOption(
            msg("A starting position has at most {most} moves.", most=LONGEST_OPENING)
        )
    for move in moves:
        game = game.play(move)
    if game.outcome:
        raise InvalidOption(msg("That position is already over. Start from an earlier move."))
    return game
