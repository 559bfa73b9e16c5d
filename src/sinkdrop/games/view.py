"""What one seat, or a spectator, may know of a game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from sinkdrop.games.events import Event, Outcome, Ply

if TYPE_CHECKING:
    from sinkdrop.games.game import Game
    from sinkdrop.games.rules import Rules


@dataclass(frozen=True, repr=False)
class View(ABC):
    """All that a bot or a client is given. `seat` is None for a spectator."""

    rules: Rules[Any]
    seat: int | None
    turn: int | None
    can_move: bool
    """Whether this seat may move now. While placing, both may."""
    legal_moves: tuple[str, ...]
    history: tuple[Ply, ...]
    scores: tuple[int, int]
    outcome: Outcome | None

    @staticmethod
    def common(game: Game, seat: int | None) -> dict[str, Any]:
        """The fields that every kind of view has, for a seat."""
        turn, history = game.turn, game.history
        if game.rules.has_secrets and not game.outcome:
            history = tuple([ply if ply.seat == seat else ply.public or ply for ply in history])
        return {
            "rules": game.rules,
            "seat": seat,
            "turn": turn,
            "can_move": seat is not None and game.may_move(seat),
            "legal_moves": tuple(game.legal_moves()) if seat == turn else (),
            "history": history,
            "scores": game.scores,
            "outcome": game.outcome,
        }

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

    def to_dict(self) -> dict[str, Any]:
        """The view in plain lists and dictionaries, ready for JSON."""
        return {
            "game": self.game,
            "options": self.options,
            "seat": self.seat,
            "turn": self.turn,
            "can_move": self.can_move,
            "legal_moves": list(self.legal_moves),
            "moves": self.moves,
            "events": [event.to_dict() for event in self.events],
            "scores": list(self.scores),
            "outcome": self.outcome._asdict() if self.outcome else None,
        }

    @abstractmethod
    def __str__(self) -> str:
        """The board as plain text."""

    @abstractmethod
    def _repr_svg_(self) -> str:
        """The board as a picture, which notebooks show."""

    def __repr__(self) -> str:
        return f"<View of {self.game} for seat {self.seat} after {len(self.history)} moves>"
