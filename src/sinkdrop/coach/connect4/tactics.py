"""Threats and forced wins, found by trying moves in the rules, and the marks that show them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache, reduce

from sinkdrop.coach.advice import Mark
from sinkdrop.coach.terms import MarkKind
from sinkdrop.games import SEATS, Game
from sinkdrop.games.connect4.frame import Connect4State, Frame
from sinkdrop.games.connect4.rules import Connect4, parse_move
from sinkdrop.games.events import Slot
from sinkdrop.games.terms import Trait

Connect4Game = Game[Connect4State]
"""A game of Connect 4 or Power Chips."""

_LONGEST_RUN = 7
"""The most moves of the winner's in a run of threats that is looked for."""
_DIRECTIONS = ((1, 0), (1, 1), (1, -1), (0, 1))


def rules_of(game: Connect4Game) -> Connect4:
    assert isinstance(game.rules, Connect4)
    return game.rules


def frame_of(game: Connect4Game) -> Frame:
    return rules_of(game).frame


def for_points(game: Game) -> bool:
    """Whether it is Power Chips, which is played for points and not for one line."""
    return Trait.HANDS in game.rules.traits


def mover(game: Connect4Game) -> int:
    return game.state.turn


def column_of(game: Connect4Game, move: str) -> int:
    return parse_move(move, rules_of(game).columns)[1]


def slot_of(game: Connect4Game, move: str) -> Slot:
    """Where a move's chip lands, or the slot that it is popped from."""
    return (game.play(move).events[0].slots or ())[0]


def is_drop(game: Connect4Game, move: str) -> bool:
    """Whether the move adds one chip and leaves the others as they are."""
    before, after = game.state.chips, game.play(move).state.chips
    changed = before[0] ^ after[0] | before[1] ^ after[1]
    return changed.bit_count() == 1 and not changed & game.state.filled


def played(game: Connect4Game, moves: list[str]) -> Connect4Game:
    return reduce(Game.play, moves, game)


def winner_of(game: Connect4Game, line: list[str]) -> int | None:
    outcome = played(game, line).outcome
    return outcome.winner if outcome else None


def passed(game: Connect4Game) -> Connect4Game:
    """The game if the seat to move could skip its turn. It is for trying moves, not for a judge."""
    return replace(game, state=game.state._replace(turn=1 - mover(game), locked=None))


def wins(game: Connect4Game) -> tuple[str, ...]:
    """The moves that win at once."""
    return () if game.outcome else _wins(game.rules, game.state)


@lru_cache(maxsize=4096)
def _wins(rules: Connect4, board: Connect4State) -> tuple[str, ...]:
    outcomes = {move: rules.play(board, board.turn, move)[2] for move in rules.legal_moves(board)}
    return tuple(move for move, end in outcomes.items() if end and end.winner == board.turn)


def threatened(game: Connect4Game) -> tuple[str, ...]:
    """The moves with which the seat that is waiting would win at once."""
    return wins(passed(game))


def is_safe(game: Connect4Game, move: str) -> bool:
    """Whether a move neither loses nor lets the other seat win at once."""
    after = game.play(move)
    return after.outcome.winner != 1 - mover(game) if after.outcome else not wins(after)


def safe_moves(game: Connect4Game) -> list[str]:
    return [move for move in game.legal_moves() if is_safe(game, move)]


def forced_win(game: Connect4Game, most: int = _LONGEST_RUN) -> list[str]:
    """The shortest win for the seat to move in which each of its moves is a threat, if any."""
    if now := wins(game):
        return [now[0]]
    shortest: list[str] = []
    for move in central_first(game):
        if line := forced_by(game, move, len(shortest) // 2 if shortest else most):
            shortest = line
    return shortest


def forced_by(game: Connect4Game, move: str, most: int = _LONGEST_RUN) -> list[str]:
    """As `forced_win`, from a first move that does not win at once."""
    after = game.play(move)
    if most <= 1 or after.outcome or not (threats := threatened(after)) or wins(after):
        return []
    safe = safe_moves(after)
    if len(safe) > 1:  # only a pop can give a second defence
        return []
    if safe:
        rest = forced_win(after.play(safe[0]), most - 1)
        return [move, safe[0], *rest] if rest else []
    for reply in sorted(after.legal_moves(), key=lambda reply: reply not in threats):
        if last := wins(after.play(reply)):
            return [move, reply, last[0]]
    return []


def central_first(game: Connect4Game) -> list[str]:
    middle = (rules_of(game).columns - 1) / 2
    return sorted(game.legal_moves(), key=lambda move: abs(column_of(game, move) - middle))


def winning_spots(game: Connect4Game, seat: int) -> list[Slot]:
    """The empty slots, in reach or not, that would finish a line for the seat."""
    frame, board = frame_of(game), game.state
    empty = frame.slots(frame.everywhere & ~board.filled)
    return [slot for slot in empty if frame.lined_up(board.chips[seat] | frame.bit(*slot))]


def line_through(game: Connect4Game, seat: int, slot: Slot) -> tuple[Slot, ...]:
    """The longest straight run of the seat's chips that one in this slot would be part of."""
    own = set(frame_of(game).slots(game.state.chips[seat]))

    def run(right: int, up: int) -> tuple[Slot, ...]:
        found = [slot]
        for way in (1, -1):
            at = slot
            while (at := (at[0] + way * right, at[1] + way * up)) in own:
                found.append(at)
        return tuple(sorted(found))

    return max((run(*direction) for direction in _DIRECTIONS), key=len)


def open_lines(game: Connect4Game, seat: int, slot: Slot) -> list[tuple[Slot, ...]]:
    """The lines through a slot that the seat could still make, with no other chip in the way."""
    frame = frame_of(game)
    free = set(frame.slots(frame.everywhere & ~game.state.chips[1 - seat]))
    lines = (
        tuple(
            (slot[0] + step * right, slot[1] + step * up)
            for step in range(-back, frame.connect - back)
        )
        for right, up in _DIRECTIONS
        for back in range(frame.connect)
    )
    return [line for line in lines if free.issuperset(line)]


def threats(game: Connect4Game) -> list[Mark]:
    """For each seat that has any, the empty slots that would finish a line."""
    spots = {} if game.outcome else {seat: winning_spots(game, seat) for seat in SEATS}
    return [Mark(MarkKind.THREAT, seat, tuple(slots)) for seat, slots in spots.items() if slots]


def move_mark(game: Connect4Game, move: str) -> Mark:
    return Mark(MarkKind.MOVE, mover(game), (slot_of(game, move),))


def path_mark(game: Connect4Game, moves: Sequence[str]) -> Mark:
    seat, slots = mover(game), []
    for move in moves:
        slots.append(slot_of(game, move))
        game = game.play(move)
    return Mark(MarkKind.PATH, seat, tuple(slots))


def final_line(game: Connect4Game, moves: list[str]) -> Mark:
    """The line that the last of these moves finishes. A pop's is shaded, with the popped chip."""
    last, move = played(game, moves[:-1]), moves[-1]
    seat, slot = mover(last), slot_of(last, move)
    if is_drop(last, move):
        return Mark(MarkKind.LINE, seat, line_through(last, seat, slot))
    line = last.play(move).events[-1].slots or ()
    return Mark(MarkKind.AREA, seat, tuple(sorted({slot, *line})))


def win_marks(game: Connect4Game, ways: Sequence[str]) -> list[Mark]:
    """For moves with which the seat to move wins at once."""
    drops = [slot_of(game, way) for way in ways if is_drop(game, way)]
    pops = [final_line(game, [way]) for way in ways if not is_drop(game, way)]
    return [*threat_marks(game, mover(game), drops), *pops]


def threat_marks(game: Connect4Game, seat: int, slots: Iterable[Slot]) -> list[Mark]:
    """Those of the slots that would finish a line for the seat, and their lines."""
    spots = winning_spots(game, seat)
    found = tuple(slot for slot in slots if slot in spots)
    lines = [Mark(MarkKind.LINE, seat, line_through(game, seat, slot)) for slot in found]
    return [*lines, Mark(MarkKind.THREAT, seat, found)] if found else []


def across(game: Connect4Game, move: str, marks: list[Mark]) -> list[Mark]:
    """Marks for the other side of a move. If it shifts chips, a line's place is only shaded."""
    shifted = () if is_drop(game, move) else (MarkKind.LINE, MarkKind.THREAT, MarkKind.PATH)
    return [replace(mark, kind=MarkKind.AREA) if mark.kind in shifted else mark for mark in marks]
