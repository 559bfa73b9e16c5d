"""A match as plain data. A game is stored as its options and moves, and read by replaying them."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from sinkdrop.contract.errors import Damaged
from sinkdrop.contract.terms import Avatar, Helper, OfferKind, OfferState, Stage
from sinkdrop.games import SEATS, Game, SinkdropError
from sinkdrop.games.events import Ply
from sinkdrop.games.game import begin, rules_named
from sinkdrop.matches.match import Match, Offer, Player, Reaction, Tally
from sinkdrop.words import msg

_PLAIN_DETAILS = (
    *("version", "undone_at", "origin", "previous", "next", "room", "paused", "opening", "ruling"),
    *("clock", "game_clock", "increment", "began", "lifted"),
)
"""These, and a player's fields, are left out while they are zero or empty, as they start."""
_as_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Row(NamedTuple):
    id: str
    revision: int
    game: str
    options: str
    moves: str
    opponent: str
    details: str
    visitor_0: str | None
    visitor_1: str | None
    invite: str | None
    created: float
    updated: float
    deadline: float | None
    practice: bool
    called_off: bool
    # These follow from the above, and are stored so that a query replays no game.
    finished: bool
    winner: int | None
    due: float | None
    news_for: int
    """A bit for each seat that has missed the end, or has an offer to answer."""

    def seat_of(self, visitor: str) -> int:
        return 0 if self.visitor_0 == visitor else 1


def row_of(match: Match, earlier: tuple[Match, Row] | None = None) -> Row:
    """An `earlier` revision and its row save spelling again what has not changed."""
    game, players, offer = match.game, match.players, match.open_offer
    details = {name: value for name in _PLAIN_DETAILS if (value := getattr(match, name))}
    details["chosen"] = match.chosen
    details["players"] = list(map(_stated, players))
    details["offer"] = match.offer and match.offer._asdict()
    details["reaction"] = match.reaction and match.reaction._asdict()
    details["earlier"] = match.earlier._asdict()
    told = (at for at in SEATS if players[at].missed_end or (offer and offer.seat != at))
    return Row(
        id=match.id,
        revision=match.revision,
        game=game.name,
        options=earlier[1].options if earlier else _as_json(game.options),
        moves=_extended(game, *earlier) if earlier else _spelled(game.history),
        opponent=match.opponent,
        details=_as_json(details),
        visitor_0=players[0].visitor,
        visitor_1=players[1].visitor,
        invite=match.invite,
        created=match.created,
        updated=match.updated,
        deadline=match.deadline,
        practice=match.practice,
        called_off=match.stage is Stage.CALLED_OFF,
        finished=game.outcome is not None,
        winner=game.outcome.winner if game.outcome else None,
        due=match.due,
        news_for=sum(1 << seat for seat in told),
    )


def match_of(row: Row, known: Match | None = None) -> Match:
    """`known` is an earlier revision, which saves replaying the moves that it has."""
    try:
        details = json.loads(row.details)
        visitors = row.visitor_0, row.visitor_1
        first, second = map(_player, details["players"], visitors)
        details["ruling"] = details.get("ruling") and tuple(details["ruling"])
        earlier, offer, reaction = details["earlier"], details["offer"], details["reaction"]
        game = _replayed(row, known.game if known and known.created == row.created else None)
        return Match(
            id=row.id,
            game=game.called_off() if row.called_off else game,
            opponent=row.opponent,
            players=(first, second),
            created=row.created,
            updated=row.updated,
            revision=row.revision,
            invite=row.invite,
            deadline=row.deadline,
            practice=row.practice,
            offer=offer
            and Offer(**offer)._replace(
                kind=OfferKind(offer["kind"]), state=OfferState(offer["state"])
            ),
            chosen=details["chosen"],
            reaction=reaction and Reaction(**reaction),
            earlier=Tally(tuple(earlier["wins"]), tuple(earlier["points"]), earlier["draws"]),
            **{name: details[name] for name in _PLAIN_DETAILS if name in details},
        )
    except (ValueError, LookupError, TypeError, AttributeError, SinkdropError):
        # The cause could quote a hidden fleet, so it stays out of the message and the log.
        raise Damaged(
            msg("This game is damaged, and cannot be opened. You can delete it.")
        ) from None


def nickname_in(row: Row, seat: int) -> str:
    """Read with no replay. Empty if there is none, or the row is damaged."""
    try:
        return str(json.loads(row.details)["players"][seat]["nickname"])
    except (ValueError, LookupError, TypeError):
        return ""


def _stated(player: Player) -> dict[str, Any]:
    return {name: value for name, value in player._asdict().items() if value and name != "visitor"}


def _player(data: dict[str, Any], visitor: str | None) -> Player:
    player = Player(**data)
    return player._replace(
        visitor=visitor,
        tokens=tuple(player.tokens),
        hints=tuple(player.hints),
        avatar=player.avatar and Avatar(player.avatar),
        helper=player.helper and Helper(player.helper),
    )


def _spelled(history: Sequence[Ply]) -> str:
    return "".join([f"{ply.seat} {ply.move}\n" for ply in history])


def _extended(game: Game, earlier: Match, row: Row) -> str:
    known = len(earlier.game.history)
    if game.history[:known] == earlier.game.history:
        return row.moves + _spelled(game.history[known:])
    return _spelled(game.history)


def _replayed(row: Row, known: Game | None) -> Game:
    game = known
    if game is None or not row.moves.startswith(_spelled(game.history)):
        game = begin(rules_named(row.game).configure(json.loads(row.options)))
    for line in row.moves.splitlines()[len(game.history) :]:
        seat, _, move = line.partition(" ")
        game = game.redo(int(seat), move)
    return game
