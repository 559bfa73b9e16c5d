"""What one seat, or a spectator, is sent of a match."""

from collections.abc import Sequence

from sinkdrop.bots.opponents import remark
from sinkdrop.coach.warnings import warnings
from sinkdrop.contract.play import ClockData, Discreet, ReactionData, Snapshot
from sinkdrop.contract.terms import REACTIONS, Helper, OfferKind, Stage
from sinkdrop.games import SEATS, View
from sinkdrop.games.battleship.commanders import COMMANDERS
from sinkdrop.games.battleship.power_attacks import PowerAttacks
from sinkdrop.games.battleship.view import BattleshipView
from sinkdrop.games.contract import AnyView, Target
from sinkdrop.games.narration import by_importance, called, narrate, news_in, status
from sinkdrop.matches.abilities import abilities
from sinkdrop.matches.calls import calls_of, status_by_calls, with_their_choices
from sinkdrop.matches.clocks import time_left
from sinkdrop.matches.hints import help_warning, hints_left
from sinkdrop.matches.match import COMPUTER_SEAT, Match, Now, RuledBy
from sinkdrop.matches.missions import mission_of, standing
from sinkdrop.matches.names import names_in, reader_of
from sinkdrop.matches.notices import notices
from sinkdrop.matches.offers import offer_told
from sinkdrop.matches.turns import PAUSED
from sinkdrop.words import msg, plural, sentences

_LAST_SECONDS = 60
_RULED = {
    RuledBy.HOST: msg("The host settled this game: {name} won."),
    RuledBy.TIME: msg("Time is up. {name} was ahead, and won."),
    RuledBy.ABSENCE: msg("{name} won, as the other player was not there."),
}
_RULED_A_DRAW = {
    RuledBy.HOST: msg("The host settled this game: a draw."),
    RuledBy.TIME: msg("Time is up, so it is a draw."),
}


def snapshot(match: Match, seat: int | None, now: Now) -> Snapshot:
    view, tally = match.game.view(seat), match.earlier.counting(match.game)
    names, reader, stage = names_in(match), reader_of(match, seat), match.stage
    labels, asked = called(names, reader), match.open_offer
    offer = offer_told(match, names, reader)
    waiting = stage is Stage.INVITED
    warned = seat is not None and match.seats[seat].helper is Helper.WARNINGS
    idle = waiting and not (match.game.placing and view.can_move)
    narration, headline = _told(match, view, names, reader)
    shown: Snapshot = {
        "id": match.id,
        "seat": seat,
        "opponent": match.opponent,
        "version": match.version,
        "revision": match.revision,
        "stage": stage,
        "practice": match.practice,
        "help_warning": help_warning(match) if seat is not None else None,
        "opening": match.opening,
        "mission": standing(match),
        "view": _with_warnings(view) if warned else _view(match, view),
        "title": _title(match, reader, names),
        "status": offer["text"] if offer and idle else _status(match, view, names, reader, now),
        "narration": narration,
        "headline": headline,
        "notices": [],
        "discreet": _discreet(match, seat, names) if match.shared else None,
        "calls": calls_of(match, view),
        "players": [
            {
                "name": names[at],
                "label": labels[at],
                "avatar": player.picture,
                "helper": player.helper and _helper(match, at),
                "computer": match.against_computer and at == COMPUTER_SEAT,
                "present": player.present if match.online else None,
                "left": match.has_left(at),
            }
            for at, player in enumerate(match.seats)
        ],
        "waiting": waiting,
        "invite": match.invite if seat == 0 and waiting else None,
        "can": [] if seat is None else abilities(match, seat, now),
        "tally": {"wins": list(tally.wins), "points": list(tally.points), "draws": tally.draws},
        "clock": _clock(match, now),
        "offer": offer,
        "takeback": asked.seat if asked and asked.kind is OfferKind.TAKEBACK else None,
        "rematch": asked.seat if asked and asked.kind is OfferKind.REMATCH else None,
        "next": match.next and _next(match, seat),
        "reaction": _reaction(match),
        "room": match.room_id,
        "paused": match.paused,
        "remark": remark(match.opponent, view),
        "charging": _charging(match) if view.can_move else {},
    }
    shown["notices"] = list(notices(match, shown))
    return shown


def _charging(match: Match) -> dict[str, str]:
    rules = match.game.rules
    return rules.charging() if match.game.placing and isinstance(rules, PowerAttacks) else {}


def _view(match: Match, view: View) -> AnyView:
    if match.by_calls and view.seat == 0 and isinstance(view, BattleshipView):
        return with_their_choices(match, view)
    return view.to_dict()


def _with_warnings(view: View) -> AnyView:
    shown, found = view.to_dict(), warnings(view)
    target: Target
    for tool in shown["choices"]:
        for target in tool["targets"]:
            if target["move"] in found:
                target.setdefault("warning", found[target["move"]])
    return shown


def _helper(match: Match, seat: int) -> str:
    if match.seats[seat].helper is Helper.WARNINGS:
        return msg("Gets warnings")
    return plural("{count} hint left", "{count} hints left", hints_left(match, seat))


def _title(match: Match, reader: int | None, names: Sequence[str]) -> str:
    game = match.game.rules.full_title
    if not match.joined:
        return msg("{game} with a friend", game=game)
    if reader is None:
        return msg("{game}: {first} and {second}", game=game, first=names[0], second=names[1])
    return msg("{game} against {name}", game=game, name=names[1 - reader])


def _narration(match: Match, view: View, names: Sequence[str], reader: int | None) -> list[str]:
    if (mission := mission_of(match)) and match.version == match.opening:
        return [mission.title]
    if not match.version or match.version != match.undone_at:
        return narrate(view, names, reader)
    if view.outcome:
        return []
    return [msg("An aim was lifted.") if match.lifted else msg("The move was taken back.")]


def _told(
    match: Match, view: View, names: Sequence[str], reader: int | None
) -> tuple[list[str], list[str]]:
    """The narration and the headline, which are the same unless several moves are news."""
    narration = _narration(match, view, names, reader)
    if view.outcome:
        return narration, []  # The status tells it.
    news = news_in(view, at_once=match.against_computer)
    if len(news) < 2 or match.version in (match.undone_at, match.opening):
        return narration, list(narration)
    return narration, by_importance(news, names, reader)


def _discreet(match: Match, seat: int | None, names: Sequence[str]) -> Discreet | None:
    view = match.game.view(None)
    if seat is None or view.outcome or not isinstance(view, BattleshipView):
        return None
    narration, headline = _told(match, view, names, None)
    return {
        "ocean": view.oceans[seat].to_dict(),
        "narration": narration,
        "headline": headline,
        "cover": match.game.placing or _may_act_at_home(match.game.view(view.turn)),
    }


def _may_act_at_home(view: View) -> bool:
    """Whether this seat can use a power in its own ocean now, such as to lay a mine."""
    assert isinstance(view, BattleshipView)
    return bool(view.footprints) and COMMANDERS[view.own.commander or ""].at_home


def _clock(match: Match, now: Now) -> ClockData | None:
    if not (seconds := match.clock or match.game_clock):
        return None
    totals = [round(time_left(match, at, now), 1) for at in SEATS] if match.game_clock else None
    remaining = None
    if match.deadline is not None:
        remaining = round(max(0.0, match.deadline - max(now.play, match.began)), 1)
    return {
        "seconds": seconds,
        "per_turn": bool(match.clock),
        "remaining": remaining,
        "totals": totals,
        "turn_spent": round(match.turn_spent, 1),
    }


def _status(match: Match, view: View, names: Sequence[str], reader: int | None, now: Now) -> str:
    if match.paused:
        return PAUSED
    if match.by_calls and (prompt := status_by_calls(view)):
        return prompt
    if view.outcome and match.ruled_by and match.stage is Stage.OVER:
        if (winner := view.outcome.winner) is None:
            return _RULED_A_DRAW[match.ruled_by]
        return _RULED[match.ruled_by].fill(name=names[winner])
    if not view.outcome and match.bell and match.bell - now.wall <= _LAST_SECONDS:
        return sentences(status(view, names, reader), msg("Last minute!"))
    return status(view, names, reader)


def _next(match: Match, seat: int | None) -> str | None:
    """A rematch is not offered to someone who has deleted it, nor to anyone once it is erased."""
    readers = match.seats if seat is None else [match.seats[seat]]
    return None if all(player.deleted_next for player in readers) else match.next


def _reaction(match: Match) -> ReactionData | None:
    if not match.reaction:
        return None
    seat, key, serial = match.reaction
    return {"seat": seat, "key": key, "serial": serial, "text": REACTIONS[key]}
