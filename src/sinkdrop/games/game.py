"""A game in progress: its rules and the moves so far."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from sinkdrop.games.errors import IllegalMove, InvalidMove
from sinkdrop.games.events import Event, Outcome, Ply
from sinkdrop.games.text import quote, tidy

if TYPE_CHECKING:
    from sinkdrop.games.rules import Rules
    from sinkdrop.games.view import View

SEATS = (0, 1)
LONGEST_MOVE = 200
FORFEITS = ("timeout", "left", "crashed", "illegal-move", "flooded")


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Game:
    """An immutable game. It holds both players' secrets, so hand out only its views."""

    rules: Rules[Any]
    state: Any
    history: tuple[Ply, ...] = ()
    outcome: Outcome | None = None

    @property
    def name(self) -> str:
        return self.rules.name

    @property
    def options(self) -> dict[str, Any]:
        return self.rules.options

    @property
    def turn(self) -> int | None:
        """The seat to move; while placing, the lowest yet to place; None once over."""
        return None if self.outcome else self.state.turn

    @property
    def moves(self) -> list[str]:
        return [ply.move for ply in self.history]

    @property
    def events(self) -> tuple[Event, ...]:
        """What the last move did."""
        return self.history[-1].events if self.history else ()

    @property
    def scores(self) -> tuple[int, int]:
        """Points, or in Battleship ships sunk."""
        scores: tuple[int, int] = self.state.scores
        return scores

    def legal_moves(self) -> list[str]:
        """Every move open to the seat whose turn it is, except a fleet and `resign`."""
        return [] if self.outcome else self.rules.legal_moves(self.state)

    def may_move(self, seat: int) -> bool:
        return not self.outcome and self.rules.may_move(self.state, seat)

    def play(self, move: str, seat: int | None = None) -> Game:
        """The game after `move`. Give `seat` to place or resign out of turn."""
        if not isinstance(move, str):
            raise InvalidMove(f"A move is text, such as '4' or 'B7', not {quote(move)}.")
        if len(move) > LONGEST_MOVE:
            raise InvalidMove(f"A move has at most {LONGEST_MOVE} characters.")
        mover, move = self._mover(seat), tidy(move)
        if move == "resign":
            return self._conceded(Ply(mover, move, (Event("resigned", mover),)), "resigned")
        if seat is not None and not self.rules.may_move(self.state, mover):
            raise IllegalMove(self.rules.why_wait(self.state))
        state, ply, outcome = self.rules.play(self.state, mover, move)
        return Game(self.rules, state, self.history + (ply,), outcome)  # noqa: RUF005 - quicker

    def forfeit(self, seat: int, reason: str) -> Game:
        """The game lost by `seat` on a referee's word. Players cannot play this as a move."""
        if reason not in FORFEITS:
            raise InvalidMove(f"A forfeit is for one of: {', '.join(FORFEITS)}.")
        seat = self._mover(seat)
        return self._conceded(Ply(seat, f"forfeit {reason}", (Event("forfeited", seat),)), reason)

    def view(self, seat: int | None) -> View:
        """What a seat may know, or with None a spectator."""
        if seat is not None and seat not in SEATS:
            raise ValueError(f"A seat is 0, 1 or None, not {quote(seat)}.")
        return self.rules.view(self, seat)

    def _mover(self, seat: int | None) -> int:
        if self.outcome:
            raise IllegalMove("The game is over.")
        if seat is None:
            return int(self.state.turn)
        if seat not in SEATS:
            raise IllegalMove(f"A seat is 0 or 1, not {quote(seat)}.")
        return int(seat)

    def _conceded(self, ply: Ply, reason: str) -> Game:
        return Game(self.rules, self.state, (*self.history, ply), Outcome(1 - ply.seat, reason))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return self.rules == other.rules and self.history == other.history

    def __hash__(self) -> int:
        return hash((self.rules, self.history))

    def __repr__(self) -> str:
        return f"<Game {self.name} after {len(self.history)} moves>"
