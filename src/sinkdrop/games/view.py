"""What one seat, or a spectator, may know of a game."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any

from sinkdrop.games.contract import AnyView, ViewData
from sinkdrop.games.events import Event, History, Outcome
from sinkdrop.games.rules import Rules, S

_Common = tuple[
    Any, int | None, int | None, bool, tuple[str, ...], History, tuple[int, int], Outcome | None
]


@dataclass(frozen=True, repr=False)
class View(ABC):
    """All that a bot or a client is given. `seat` is None for a spectator."""

    rules: Rules
    seat: int | None
    turn: int | None
    can_move: bool
    """Whether this seat may move now. While placing, both may."""
    legal_moves: tuple[str, ...]
    history: History
    scores: tuple[int, int]
    outcome: Outcome | None

    @staticmethod
    def common(
        rules: Rules[S], state: S, history: History, outcome: Outcome | None, seat: int | None
    ) -> _Common:
        """The fields above, in order, for a seat."""
        if outcome:
            return rules, seat, None, False, (), history, state.scores, outcome
        if rules.has_secrets:
            history = tuple([ply if ply.seat == seat else ply.public or ply for ply in history])
        can_move = seat is not None and rules.may_move(state, seat)
        moves = tuple(rules.legal_moves(state)) if can_move else ()
        return rules, seat, state.turn, can_move, moves, history, state.scores, None

    @property
    def game(self) -> str:
        return self.rules.name

    @property
    def options(self) -> dict[str, Any]:
        return self.rules.options

    @property
    def moves(self) -> list[str]:
        """The moves so far. Another's fleet reads `fleet`, and their mine `power`."""
        return [ply.move for ply in self.history]

    @property
    def events(self) -> tuple[Event, ...]:
        """What the last move did."""
        return self.history[-1].events if self.history else ()

    @abstractmethod
    def to_dict(self) -> AnyView:
        """The view in plain lists and dictionaries, ready for JSON."""

    def _common_data(self) -> ViewData:
        outcome = self.outcome
        return {
            "game": self.game,
            "traits": list(self.rules.traits),
            "options": self.options,
            "seat": self.seat,
            "turn": self.turn,
            "can_move": self.can_move,
            "legal_moves": list(self.legal_moves),
            "moves": self.moves,
            "events": [event.to_dict() for event in self.events],
            "scores": list(self.scores),
            "outcome": {"winner": outcome.winner, "reason": outcome.reason} if outcome else None,
        }

    @abstractmethod
    def __str__(self) -> str:
        """The board as plain text."""

    @abstractmethod
    def _repr_svg_(self) -> str:
        """The board as a picture, which notebooks show."""

    def __repr__(self) -> str:
        return f"<View of {self.game} for seat {self.seat} after {len(self.history)} moves>"
