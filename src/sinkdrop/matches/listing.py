"""How a stored game reads in a list."""

from sinkdrop.contract.menus import ListedGame
from sinkdrop.contract.terms import Attention, OfferKind, Stage
from sinkdrop.games import GAMES
from sinkdrop.matches.match import Match
from sinkdrop.matches.missions import mission_of
from sinkdrop.matches.names import ANONYMOUS, names_in
from sinkdrop.storage.tables import MatchRow
from sinkdrop.words import in_context, msg, plural

_PRESSING = [*Attention, None]
_GONE = msg("It cannot be brought back.")
_OUT_OF_THE_RECORD = msg(
    "It cannot be brought back, and will no longer count in your results or stars."
)


def listed(match: Match, seat: int) -> ListedGame:
    game, stage, names = match.game, match.stage, names_in(match)
    if mission := mission_of(match):
        company = mission.title
    elif match.shared:
        company = msg("{first} and {second}", first=names[0], second=names[1])
    elif match.joined:
        company = msg("Against {name}", name=names[1 - seat])
    else:
        company = msg("With a friend")
    attention, progress = _attention(match, seat), _progress(match)
    return {
        "id": match.id,
        "game": game.name,
        "title": game.rules.full_title,
        "opponent": match.opponent,
        "seat": seat,
        "names": names,
        "moves": len(game.history),
        "over": bool(game.outcome),
        "winner": game.outcome.winner if game.outcome else None,
        "waiting": stage is Stage.INVITED,
        "your_turn": not game.outcome if match.shared or match.by_calls else game.may_move(seat),
        "updated": match.updated,
        "stage": stage,
        "practice": match.practice,
        "damaged": False,
        "attention": attention,
        "urgency": _urgency(match, attention),
        "against": company,
        "progress": _as_practice(progress) if match.practice and not mission else progress,
        "standing": _standing(match, seat, attention),
        "if_deleted": _OUT_OF_THE_RECORD if stage is Stage.OVER and not match.practice else _GONE,
    }


def listed_damaged(row: MatchRow, seat: int) -> ListedGame:
    counted = row.finished and not (row.practice or row.called_off)
    return {
        "id": row.id,
        "game": row.game,
        "title": GAMES[row.game].title if row.game in GAMES else "",
        "opponent": row.opponent,
        "seat": seat,
        "names": list(ANONYMOUS),
        "moves": 0,
        "over": True,
        "winner": None,
        "waiting": False,
        "your_turn": False,
        "updated": row.updated,
        "stage": Stage.CALLED_OFF,
        "practice": False,
        "damaged": True,
        "attention": None,
        "urgency": [len(_PRESSING), 0, -row.updated],
        "against": "",
        "progress": msg("It cannot be opened, but you can delete it"),
        "standing": msg("Damaged"),
        "if_deleted": _OUT_OF_THE_RECORD if counted else _GONE,
    }


def _attention(match: Match, seat: int) -> Attention | None:
    if match.open_offer and match.open_offer.seat != seat:
        return Attention.OFFER
    if match.seats[seat].missed_end:
        return Attention.RESULT
    waited_for = match.joined and not match.shared and match.game.may_move(seat)
    return Attention.YOUR_TURN if waited_for else None


def _urgency(match: Match, attention: Attention | None) -> list[float]:
    """The computer can wait, so a turn against it comes after a friend and after a result."""
    if attention is Attention.YOUR_TURN and not match.online:
        attention = None
    return [_PRESSING.index(attention), int(match.stage is Stage.INVITED), -match.updated]


def _as_practice(progress: str) -> str:
    return msg("{progress} (practice)", progress=progress)


def _progress(match: Match) -> str:
    if match.game.placing and not match.game.outcome:
        return msg("Placing ships")
    moves = sum(ply.is_play for ply in match.game.history[match.opening :])
    if moves or match.game.outcome:
        return plural("{count} move", "{count} moves", moves)
    return msg("No moves yet")


def _standing(match: Match, seat: int, attention: Attention | None) -> str:
    if attention is Attention.OFFER:
        rematch = match.offer and match.offer.kind is OfferKind.REMATCH
        return msg("Rematch?") if rematch else msg("Take back?")
    if match.stage is Stage.INVITED:
        return msg("Invite sent")
    if match.stage is Stage.CALLED_OFF:
        return msg("Called off")
    if not (outcome := match.game.outcome):
        turn = msg("Your turn") if attention else msg("Their turn")
        return in_context("state of a game", "Play on") if match.shared else turn
    if outcome.winner is None:
        return msg("Draw")
    if match.shared:
        return msg("{name} won", name=names_in(match)[outcome.winner])
    return msg("You won") if outcome.winner == seat else msg("You lost")
