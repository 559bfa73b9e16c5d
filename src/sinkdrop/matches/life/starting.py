"""Arranging a match, taking its seats, and giving them up."""

from collections.abc import Collection

from sinkdrop.bots.opponents import opponent_called
from sinkdrop.contract.errors import Conflict, InvalidField, NotFound
from sinkdrop.contract.requests import NewGame
from sinkdrop.contract.terms import FRIEND, SAME_DEVICE, Avatar, OfferKind, OfferState
from sinkdrop.games import Game, InvalidOption
from sinkdrop.games.game import begin, rules_named
from sinkdrop.games.text import as_key, quote
from sinkdrop.matches import keys
from sinkdrop.matches.life.clock import with_clocks
from sinkdrop.matches.life.helpers import with_helpers
from sinkdrop.matches.life.presence import clock_started
from sinkdrop.matches.life.turns import called_off, closed
from sinkdrop.matches.match import Match, Now, Offer, Player
from sinkdrop.matches.names import read_avatar, read_nickname
from sinkdrop.words import msg

LONGEST_OPENING = 200
NO_SUCH_CODE = msg("That code is mistyped, used or out of date. Ask whoever gave it to you.")
"""Nobody can tell whether a wrong code was meant for a friend's game or for a room."""


def arranged(asked: NewGame, creator: Player, computers: Collection[str], now: Now) -> Match:
    opponent = _opponent(asked["opponent"], computers)
    game, online = _opening(asked, opponent), opponent == FRIEND
    first = creator._replace(
        nickname=read_nickname(asked.get("nickname"), "nickname"),
        avatar=read_avatar(asked.get("avatar"), "avatar"),
    )
    match = Match(
        id=keys.new_id(),
        game=game,
        chosen={
            name: game.options[name]
            for name, value in (asked.get("options") or {}).items()
            if value is not None
        },
        opponent=opponent,
        players=(first, _guest(asked, first) if opponent == SAME_DEVICE else Player()),
        created=now.wall,
        updated=now.wall,
        version=len(game.history),
        invite=keys.new_invite() if online else None,
        offer=Offer(OfferKind.INVITE, 0, 1, now.wall) if online else None,
        practice=bool(game.history),
    )
    return with_helpers(with_clocks(match, asked), asked.get("helpers") or ())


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


def joined(match: Match, invite: str, friend: Player, now: Now) -> Match:
    check_invite(match, invite, friend.visitor, now)
    if (seat := seat_of(match, friend.visitor)) is not None:
        tokens = keys.with_tokens(match.players[seat].tokens, friend.tokens)
        return match.with_player(seat, tokens=tokens)
    # A host with no socket may have gone since their last request, so they must look in again.
    host = match.players[0] if match.players[0].present else match.players[0]._replace(seen=0.0)
    players = (host, friend._replace(seen=now.wall, heard=now.play))
    seated = closed(match, OfferState.ACCEPTED)._replace(players=players, updated=now.wall)
    return clock_started(seated, now)


def rematch_of(match: Match, match_id: str, now: Now) -> Match:
    """The next game of the series: the same seats and tokens, and the other player opens."""
    chosen = {**match.chosen, "first": 1 - match.game.rules.first}
    first, second = (
        Player(each.tokens, each.visitor, each.nickname, avatar=each.avatar, helper=each.helper)
        for each in match.players
    )
    return Match(
        id=match_id,
        game=begin(match.game.rules.configure(chosen)),
        chosen=chosen,
        opponent=match.opponent,
        players=(first, second),
        created=now.wall,
        updated=now.wall,
        clock=match.clock,
        game_clock=match.game_clock,
        increment=match.increment,
        practice=bool(first.helper or second.helper),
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
    return match.with_player(seat, tokens=(), visitor=None, present=False, missed_end=False)


def next_deleted(match: Match, seat: int) -> Match:
    """The match once this seat has deleted its rematch."""
    return match.with_player(seat, deleted_next=True) if match.online else match._replace(next=None)


def renamed(match: Match, visitor: str, name: str = "", avatar: Avatar | None = None) -> Match:
    seat = seat_of(match, visitor)
    if seat is None or (match.players[seat].nickname, match.players[seat].avatar) == (name, avatar):
        return match
    return match.with_player(seat, nickname=name, avatar=avatar)


def _guest(asked: NewGame, first: Player) -> Player:
    key = asked.get("guest_key")
    if key and keys.digest(key) == first.visitor:
        raise InvalidField(msg("Choose two different players."), "guest_key")
    return Player(
        visitor=keys.digest(key) if key else None,
        nickname=read_nickname(asked.get("guest_nickname"), "guest_nickname"),
        avatar=read_avatar(asked.get("guest_avatar"), "guest_avatar"),
    )


def _opponent(name: str, computers: Collection[str]) -> str:
    known = [*computers, SAME_DEVICE, FRIEND]
    for spelling in (name, as_key(name)):
        if spelling in known:
            return spelling
    if character := opponent_called(name):
        return character.key
    unknown = msg("There is no opponent {name}. Choose from: {names}.")
    raise InvalidField(unknown.fill(name=quote(name), names=", ".join(known)), "opponent")


def _opening(asked: NewGame, opponent: str) -> Game:
    game = begin(rules_named(asked["game"]).configure(asked.get("options") or {}))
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
