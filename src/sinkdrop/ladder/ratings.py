"""Where a player stands on the ladder of one game. The opponents' own ratings never move."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from openskill.models import ThurstoneMostellerFull

from sinkdrop.bots.opponents import OPPONENTS
from sinkdrop.bots.strength import anchors_of
from sinkdrop.games.rules import Rules

_LOWEST = 100
_LONGEST_STEP = 3
_NEWCOMER, _DOUBT = 900, 550
"""Anyone might sit down: a first-timer, or an expert."""
_LUCK = 200
"""The spread of one game's play, which puts the model on the Elo scale."""
_DRIFT = 25
"""How much a player may change between two games, so that old results fade."""
_RECENT = 100
"""With that drift, games before these hardly count."""
_MODEL = ThurstoneMostellerFull(beta=_LUCK, tau=_DRIFT, gamma=lambda *_: 1.0)


class Result(NamedTuple):
    opponent: str
    points: float
    """1 for the player's win, a half for a draw, 0 for a loss."""


class Standing(NamedTuple):
    rating: int | None
    """None before the first game."""
    wins: dict[str, int]
    """Against each opponent."""
    suggested: str
    """Whom they should beat about half the time. A newcomer starts at the bottom."""


def standing(rules: Rules[Any], results: Iterable[Result]) -> Standing:
    """From a player's rated games, oldest first. Those against anyone else are passed over."""
    anchors = anchors_of(rules)
    played = [result for result in results if result.opponent in anchors]
    wins = {key: played.count(Result(key, 1)) for key in anchors}
    player = _MODEL.rating(_NEWCOMER, _DOUBT)
    for opponent, points in played[-_RECENT:]:
        anchor = _MODEL.rating(anchors[opponent], 1)
        [[player], _] = _MODEL.rate([[player], [anchor]], ranks=[1 - points, points])
    reach = _within_reach(played)

    def mismatch(key: str) -> tuple[float, bool, int]:
        """Among equals, a loss is no reason to change, and a win leads to the least beaten."""
        return abs(anchors[key] - player.mu), played[-1] != Result(key, 0), wins[key]

    # Wins alone say little of how good someone is, so they climb until they meet their match.
    unbeaten = sum(wins.values()) == len(played)
    suggested = reach[-1] if unbeaten else min(reach, key=mismatch)
    # What they have shown for sure, so that a rating tends to start low and rise.
    rating = max(round(player.ordinal(z=1.5)), _LOWEST) if played else None
    return Standing(rating, wins, suggested)


def _within_reach(played: list[Result]) -> tuple[str, ...]:
    """The steps up start small and grow with each win, and a loss is never followed by one."""
    held = [OPPONENTS.index(opponent) for opponent, points in played if points]
    highest = max(held, default=0) + min(len(held), _LONGEST_STEP)
    if played and not played[-1].points:
        highest = min(highest, OPPONENTS.index(played[-1].opponent))
    return OPPONENTS[: highest + 1]
