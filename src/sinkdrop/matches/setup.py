"""Setting up a match, and seating the people in it."""

import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sinkdrop.bots import LEVELS
from sinkdrop.games import Game, InvalidOption
from sinkdrop.games.narration import YOU
from sinkdrop.games.registry import begin, rules_named
from sinkdrop.games.text import quote, tidy
from sinkdrop.matches import keys
from sinkdrop.matches.catalogue import FRIEND, LONGEST_NICKNAME, SAME_DEVICE
from sinkdrop.matches.errors import Conflict, NotFound
from sinkdrop.matches.match import INVITE_SECONDS, Match, Player
from sinkdrop.matches.turns import clock_started

SHORTEST_CLOCK, LONGEST_CLOCK = 5, 7 * 24 * 3600
LONGEST_OPENING = 200
NO_SUCH_INVITE = "That invite is mistyped, used or out of date. Ask your friend for a new one."
_JOINERS = "\u200c\u200d"  # invisible, but part of some scripts and emoji


@dataclass(frozen=True)
class Setup:
    """What someone asks for in starting a game."""

    game: str
    opponent: str
    options: Mapping[str, Any] = field(default_factory=dict)
    nickname: str = ""
    guest_nickname: str = ""
    """Seat 1's, on the same device."""
    clock: int | None = None
    moves: Sequence[str] = ()
    """A position to start from."""


def arranged(setup: Setup, creator: Player, guests: Collection[str], now: float) -> Match:
    opponent = _opponent(setup.opponent, guests)
    game = _opening(setup, opponent)
    second = Player(nickname=read_nickname(setup.guest_nickname) if opponent == SAME_DEVICE else "")
    return Match(
        id=keys.new_id(),
        game=game,
        chosen={name: game.options[name] for name, v in setup.options.items() if v is not None},
        opponent=opponent,
        players=(creator._replace(nickname=read_nickname(setup.nickname), seen=now), second),
        created=now,
        updated=now,
        version=len(game.history),
        invite=keys.new_invite() if opponent == FRIEND else None,
        clock=_clock(setup.clock, opponent),
    )


def check_invite(match: Match, invite: str, now: float) -> None:
    expired = now >= match.created + INVITE_SECONDS
    if not match.invite or keys.read_invite(invite) != match.invite or expired:
        raise NotFound(NO_SUCH_INVITE)
    if match.game.outcome:
        raise Conflict("Your friend has called this game off. Ask for a new invite.")


def joined(match: Match, invite: str, friend: Player, now: float) -> Match:
    if match.online and not match.invite:
        raise Conflict("This invite has been used. Ask your friend for a new one.")
    check_invite(match, invite, now)
    host = match.players[0]._replace(seen=now)
    players = (host, friend._replace(seen=now))
    return clock_started(match._replace(players=players, invite=None, updated=now), now)


def rematch_of(match: Match, now: float) -> Match:
    """The next game of the series: the same seats and tokens, and the other player opens."""
    chosen = {**match.chosen, "first": 1 - match.game.rules.first}
    first, second = (player._replace(present=False, seen=now) for player in match.players)
    following = Match(
        id=keys.rematch_id(match.id),
        game=begin(match.game.rules.configure(chosen)),
        chosen=chosen,
        opponent=match.opponent,
        players=(first, second),
        created=now,
        updated=now,
        clock=match.clock,
        earlier=match.earlier.counting(match.game),
    )
    return clock_started(following, now)


def read_nickname(text: str) -> str:
    nickname = " ".join(unicodedata.normalize("NFC", text).split())
    if len(nickname) > LONGEST_NICKNAME:
        raise InvalidOption(f"A nickname has at most {LONGEST_NICKNAME} characters.")
    if any(unicodedata.category(c) in ("Cc", "Cf", "Cs") and c not in _JOINERS for c in nickname):
        raise InvalidOption("A nickname cannot hold invisible or control characters.")
    if tidy(nickname) == YOU.lower():
        raise InvalidOption(f"'{YOU}' would muddle whose turn it is. Pick another nickname.")
    return nickname


def _opponent(name: str, guests: Collection[str]) -> str:
    known = [*LEVELS, SAME_DEVICE, FRIEND, *guests]
    for spelling in (name, tidy(name).replace(" ", "-")):
        if spelling in known:
            return spelling
    raise InvalidOption(f"There is no opponent {quote(name)}. Choose from: {', '.join(known)}.")


def _opening(setup: Setup, opponent: str) -> Game:
    game = begin(rules_named(setup.game).configure(setup.options))
    if setup.moves and (game.rules.has_secrets or opponent == FRIEND):
        raise InvalidOption(
            "Only Connect 4 and Power Chips can start from a position, and not against a friend."
        )
    if len(setup.moves) > LONGEST_OPENING:
        raise InvalidOption(f"A starting position has at most {LONGEST_OPENING} moves.")
    for move in setup.moves:
        game = game.play(move)
    if game.outcome:
        raise InvalidOption("That position is already over. Start from an earlier move.")
    return game


def _clock(seconds: int | None, opponent: str) -> int | None:
    if seconds is not None and opponent != FRIEND:
        raise InvalidOption("A turn clock is only for a game against a friend.")
    if seconds is not None and not SHORTEST_CLOCK <= seconds <= LONGEST_CLOCK:
        raise InvalidOption(f"A turn clock runs from {SHORTEST_CLOCK} to {LONGEST_CLOCK} seconds.")
    return seconds
