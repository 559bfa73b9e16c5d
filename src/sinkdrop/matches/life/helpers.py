"""Hints, and the helpers that make a game on one device fair between unequal players."""

from collections.abc import Sequence

from sinkdrop.contract.errors import Forbidden, InvalidField
from sinkdrop.contract.terms import Helper, Stage
from sinkdrop.games import IllegalMove
from sinkdrop.games.text import quote
from sinkdrop.matches.match import Match, Now
from sinkdrop.words import msg, one_of

HINTS = 3


def with_helpers(match: Match, helpers: Sequence[str | None]) -> Match:
    if not any(helpers):
        return match
    if not match.shared or len(helpers) != len(match.players):
        fault = msg("Helpers are for two players on one device: give one for each seat, or null.")
        raise InvalidField(fault, "helpers")
    for seat, helper in enumerate(helpers):
        if helper and helper not in list(Helper):
            unknown = msg("There is no helper {name}. Choose {names}.")
            raise InvalidField(unknown.fill(name=quote(helper), names=one_of(Helper)), "helpers")
        match = match.with_player(seat, helper=Helper(helper) if helper else None)
    return match._replace(practice=True)


def hints_left(match: Match, seat: int) -> int:
    return HINTS - len(match.players[seat].hints)


def why_no_hint(match: Match, seat: int) -> str | None:
    """Once anyone has a helper, hints are only for whoever was given them."""
    player = match.players[seat]
    if match.online:
        return msg("There are no hints against a friend. Review the game when it is over.")
    if match.game.turn != seat or match.stage is not Stage.PLAYING:
        return msg("A hint needs a move to choose. Ask on your turn, once play has begun.")
    if not any(each.helper for each in match.players) or len(match.game.history) in player.hints:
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
    player = match.players[seat]
    if player.helper is Helper.HINTS and at not in player.hints:
        return match.with_player(seat, hints=(*player.hints, at))
    return match if match.practice else match._replace(practice=True)
