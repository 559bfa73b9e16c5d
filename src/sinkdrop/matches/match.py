"""A match: a game, the people at it, and what stands between them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from sinkdrop.games import Game
from sinkdrop.matches.catalogue import FRIEND, GUEST_PREFIX, SAME_DEVICE

COMPUTER_SEAT = 1
INVITE_SECONDS = 3 * 24 * 3600
THINKING_SECONDS = 3
"""After this, any process may take over the computer's turn. Only one move can be committed."""


class Player(NamedTuple):
    token: str | None = None
    """The digest of the seat's token."""
    visitor: str | None = None
    """The digest of the key of the visitor who lists this game as theirs."""
    nickname: str = ""
    present: bool = False
    seen: float = 0.0


class Tally(NamedTuple):
    wins: tuple[int, int] = (0, 0)
    points: tuple[int, int] = (0, 0)
    draws: int = 0

    def counting(self, game: Game) -> Tally:
        if not game.outcome:
            return self
        winner, scores = game.outcome.winner, game.scores
        return Tally(
            wins=(self.wins[0] + (winner == 0), self.wins[1] + (winner == 1)),
            points=(self.points[0] + scores[0], self.points[1] + scores[1]),
            draws=self.draws + (winner is None),
        )


class Reaction(NamedTuple):
    seat: int
    key: str
    serial: int


class Match(NamedTuple):
    id: str
    game: Game
    chosen: Mapping[str, Any]
    """The options that were asked for. A rematch keeps these, and shuffles anything else anew."""
    opponent: str
    players: tuple[Player, Player]
    created: float
    updated: float
    """When the game last changed."""
    revision: int = 0
    """Rises with every write, which is conditional on it."""
    version: int = 0
    """Rises with every move or undo. A move names the version that it answers."""
    undone_at: int = 0
    """The version that the last undo led to."""
    invite: str | None = None
    clock: int | None = None
    deadline: float | None = None
    takeback: int | None = None
    rematch: int | None = None
    next: str | None = None
    reaction: Reaction | None = None
    earlier: Tally = Tally()
    """The series before this game."""

    @property
    def online(self) -> bool:
        return self.opponent == FRIEND

    @property
    def against_computer(self) -> bool:
        return self.opponent not in (FRIEND, SAME_DEVICE)

    @property
    def computer_to_move(self) -> bool:
        return self.against_computer and self.game.turn == COMPUTER_SEAT

    @property
    def due(self) -> float | None:
        """When some process must act on this match unasked."""
        if self.invite:
            return self.created + INVITE_SECONDS
        if self.computer_to_move and not self.opponent.startswith(GUEST_PREFIX):
            return self.updated + THINKING_SECONDS
        return self.deadline

    @property
    def news(self) -> object:
        """Differs between two revisions if a watcher would see a difference."""
        presence = (self.players[0].present, self.players[1].present)
        offers = (self.invite, self.takeback, self.rematch, self.next)
        return self.version, presence, offers, self.reaction

    def with_player(self, seat: int, **changes: Any) -> Match:
        player = self.players[seat]._replace(**changes)
        players = (self.players[0], player) if seat else (player, self.players[1])
        return self._replace(players=players)


@dataclass(frozen=True)
class Seating:
    """What someone is handed on taking a seat. This is the only copy of the token."""

    id: str
    token: str
    invite: str | None = None
