"""When a seat may have a hint, and what taking one changes."""

from sinkdrop.bots.opponents import CAST
from sinkdrop.contract.errors import Forbidden
from sinkdrop.contract.play import HelpWarning
from sinkdrop.contract.terms import Helper, Stage
from sinkdrop.games import IllegalMove
from sinkdrop.matches.match import Match, Now
from sinkdrop.matches.missions import HELP_COSTS, standing
from sinkdrop.voyage.missions import MOST_STARS
from sinkdrop.words import msg

HINTS = 3
"""How many a player gets who was given hints as their helper."""


def hints_left(match: Match, seat: int) -> int:
    return HINTS - len(match.seats[seat].hints)


def why_no_hint(match: Match, seat: int) -> str | None:
    """Once anyone has a helper, hints are only for whoever was given them."""
    player = match.seats[seat]
    if match.online:
        return msg("There are no hints against a friend. Review the game when it is over.")
    if not _is_choosing(match, seat):
        return msg("A hint needs a move to choose. Ask on your turn, once play has begun.")
    if not any(each.helper for each in match.seats) or len(match.game.history) in player.hints:
        return None
    if player.helper is not Helper.HINTS or not hints_left(match, seat):
        return msg("You have no hints left in this game.")
    return None


def help_warning(match: Match) -> HelpWarning | None:
    """What to ask a player before their first hint or undo, if anyone stands to lose by it."""
    if match.stage is not Stage.PLAYING:
        return None
    give_up = msg("Give up the star?")
    if mission := standing(match):
        at_stake = match.best_try < mission["stars"] == MOST_STARS
        return {"question": give_up, "text": HELP_COSTS} if at_stake else None
    if match.practice:
        return None
    if match.shared:
        text = msg("After a hint or an undo this game is practice, and counts for neither of you.")
        return {"question": msg("Do you both agree?"), "text": text}
    text = msg("After a hint or an undo this game is practice, and a win earns no star.")
    return {"question": give_up, "text": text} if match.opponent in CAST else None


def check_hint(match: Match, seat: int) -> None:
    if reason := why_no_hint(match, seat):
        forbidden = match.online or _is_choosing(match, seat)
        raise Forbidden(reason) if forbidden else IllegalMove(reason)


def _is_choosing(match: Match, seat: int) -> bool:
    game = match.game
    return game.turn == seat and match.stage is Stage.PLAYING and not game.answering


def with_hint(match: Match, seat: int, now: Now, at: int) -> Match:
    """The match once a hint was given after `at` moves. The same one again costs nothing."""
    player = match.seats[seat]
    if player.helper is Helper.HINTS and at not in player.hints:
        return match.with_seat(seat, hints=(*player.hints, at))
    return match if match.helped else match._replace(practice=True, helped=True)
