"""A game in progress, which is its rules and the moves so far, and how to start or replay one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic

from sinkdrop.games.battleship import view as battleship
from sinkdrop.games.battleship.power_attacks import PowerAttacks
from sinkdrop.games.battleship.rules import Battleship
from sinkdrop.games.connect4 import view as connect4
from sinkdrop.games.connect4.power_chips import PowerChips
from sinkdrop.games.connect4.rules import Connect4
from sinkdrop.games.errors import IllegalMove, InvalidMove, InvalidOption
from sinkdrop.games.events import Event, History, Outcome, Ply
from sinkdrop.games.rules import Rules, S
from sinkdrop.games.terms import EventKind, Family, Reason
from sinkdrop.games.text import quote, tidy
from sinkdrop.games.view import View
from sinkdrop.words import msg

SEATS = (0, 1)
LONGEST_MOVE = 200
FORFEITS = (Reason.TIMEOUT, Reason.LEFT, Reason.CRASHED, Reason.ILLEGAL_MOVE, Reason.FLOODED)

_VIEWS: Mapping[Family, Callable[[Any, Any, History, Outcome | None, int | None], View]] = {
    Family.BATTLESHIP: battleship.view_of,
    Family.CONNECT4: connect4.view_of,
}


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Game(Generic[S]):
    """An immutable game. It holds both players' secrets, so hand out only its views."""

    rules: Rules[S]
    state: S
    history: History = ()
    outcome: Outcome | None = None

    @classmethod
    def from_view(cls, view: View) -> Game:
        """The game that a view shows, to search with. Refused while it has secrets."""
        if isinstance(view, connect4.Connect4View):
            return Game(view.rules, view.state, view.history, view.outcome)
        if not view.outcome:
            raise IllegalMove(
                msg("{game} has secrets, so a view holds no whole game.", game=view.rules.title)
            )
        return replace(continued(begin(view.rules), view.history), outcome=view.outcome)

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
        return self.state.scores

    @property
    def placing(self) -> bool:
        """Whether a fleet is yet to be placed."""
        return self.rules.is_placing(self.state)

    @property
    def answering(self) -> bool:
        """Whether the seat to move must answer a shot at their unseen fleet."""
        return self.rules.is_answering(self.state)

    def legal_moves(self) -> list[str]:
        """Every move open to the seat whose turn it is, except a fleet and `resign`."""
        return [] if self.outcome else self.rules.legal_moves(self.state)

    def may_move(self, seat: int) -> bool:
        return not self.outcome and self.rules.may_move(self.state, seat)

    def play(self, move: str, seat: int | None = None) -> Game[S]:
        """The game after `move`. Give `seat` to place or resign out of turn."""
        if not isinstance(move, str):
            raise InvalidMove(
                msg("A move is text, such as '4' or 'B4', not {move}.", move=quote(move))
            )
        if len(move) > LONGEST_MOVE:
            raise InvalidMove(msg("A move has at most {most} characters.", most=LONGEST_MOVE))
        mover, move = self._mover(seat), tidy(move)
        if move == "resign":
            return self._conceded(move, Event(EventKind.RESIGNED, mover), Reason.RESIGNED)
        in_turn = seat is None or self.rules.may_move(self.state, mover)
        if not (in_turn or self.rules.needs_no_turn(move)):
            raise IllegalMove(self.rules.why_wait(self.state))
        state, ply, outcome = self.rules.play(self.state, mover, move)
        if self.rules.has_secrets:
            ply = ply.screened()
        return Game(self.rules, state, self.history + (ply,), outcome)  # noqa: RUF005 - quicker

    def forfeit(self, seat: int, reason: str) -> Game[S]:
        """The game lost by `seat` on a referee's word. Players cannot play this as a move."""
        if reason not in FORFEITS:
            raise InvalidMove(
                msg("A forfeit is for one of: {reasons}.", reasons=", ".join(FORFEITS))
            )
        forfeited = Event(EventKind.FORFEITED, self._mover(seat))
        return self._conceded(f"forfeit {reason}", forfeited, Reason(reason))

    def redo(self, seat: int, move: str) -> Game[S]:
        """Apply one line of a history, which unlike a player's move may be a forfeit."""
        word, _, reason = move.partition(" ")
        return self.forfeit(seat, reason) if word == "forfeit" else self.play(move, seat)

    def called_off(self) -> Game[S]:
        """The game ended with no result. Its record says only that it is unfinished."""
        return replace(self, outcome=Outcome(None, Reason.CALLED_OFF))

    def ruled(self, winner: int | None) -> Game[S]:
        """The game with a result that comes from outside it, whatever its moves say."""
        return replace(self, outcome=Outcome(winner, Reason.RULED))

    def view(self, seat: int | None) -> View:
        """What a seat may know, or with None a spectator."""
        if seat is not None and seat not in SEATS:
            raise ValueError(f"A seat is 0, 1 or None, not {quote(seat)}.")
        return _VIEWS[self.rules.family](self.rules, self.state, self.history, self.outcome, seat)

    def _mover(self, seat: int | None) -> int:
        if self.outcome:
            raise IllegalMove(msg("The game is over."))
        if seat is None:
            return self.state.turn
        if seat not in SEATS:
            raise IllegalMove(msg("A seat is 0 or 1, not {seat}.", seat=quote(seat)))
        return int(seat)

    def _conceded(self, move: str, event: Event, reason: Reason) -> Game[S]:
        ply = Ply(event.seat, move, (event,))
        return Game(self.rules, self.state, (*self.history, ply), Outcome(1 - ply.seat, reason))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return self.rules == other.rules and self.history == other.history

    def __hash__(self) -> int:
        return hash((self.rules, self.history))

    def __repr__(self) -> str:
        return f"<Game {self.name} after {len(self.history)} moves>"


GAMES: Mapping[str, type[Rules]] = {
    rules.name: rules for rules in (Battleship, PowerAttacks, Connect4, PowerChips)
}
_BY_LETTERS = {name.replace("-", ""): rules for name, rules in GAMES.items()} | {
    "connectfour": Connect4
}


def rules_named(name: str) -> type[Rules]:
    """The rules of a game, however its name is spaced or capitalised."""
    letters = "".join(filter(str.isalnum, tidy(name))) if isinstance(name, str) else ""
    if letters not in _BY_LETTERS:
        raise InvalidOption(
            msg(
                "There is no game {name}. Choose from: {games}.",
                name=quote(name),
                games=", ".join(GAMES),
            )
        )
    return _BY_LETTERS[letters]


def new_game(name: str, /, *, seed: int | None = None, **options: object) -> Game:
    """Start a game. `seed` fixes what is left to chance: the deal in Power Chips."""
    return begin(rules_named(name).configure(options, seed))


def begin(rules: Rules[S]) -> Game[S]:
    return Game(rules, rules.start())


def replay(rules: Rules[S], history: Iterable[Ply]) -> Iterator[Game[S]]:
    """The game at its start and after each move. A view's history serves once the game is over."""
    game = begin(rules)
    yield game
    for ply in history:
        game = game.redo(ply.seat, ply.move)
        yield game


def continued(game: Game[S], moves: Iterable[Ply | tuple[int, str]]) -> Game[S]:
    """The game after more moves, each with its seat. The history is copied once, not for each."""
    history = list(game.history)
    for seat, move, *_ in moves:
        game = Game(game.rules, game.state, (), game.outcome).redo(seat, move)
        history += game.history
    return replace(game, history=tuple(history))


def rewind(game: Game, count: int) -> Game:
    """The game as it stood after its first `count` moves."""
    return continued(begin(game.rules), game.history[:count])


def lifted(game: Game, seat: int, move: str) -> Game | None:
    """If the text takes back one of the seat's aims, the game as if that had never been made."""
    if not game.may_move(seat) or not (aim := game.rules.lifts(game.state, tidy(move))):
        return None
    at = max(at for at, ply in enumerate(game.history) if ply.move == aim)
    return continued(begin(game.rules), (*game.history[:at], *game.history[at + 1 :]))
