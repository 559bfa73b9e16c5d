"""Power Chips: Connect 4 for points, where lines vanish and some chips have powers."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from random import Random
from typing import Self

from sinkdrop.games.connect4.chips import CHIPS, Chip, as_word
from sinkdrop.games.connect4.frame import HAND, Chips, Connect4State, given, without
from sinkdrop.games.connect4.rules import Connect4, parse_move, spell
from sinkdrop.games.errors import IllegalMove, InvalidMove
from sinkdrop.games.events import Event, Outcome, Ply, Slot
from sinkdrop.games.options import FIRST, Option
from sinkdrop.games.rules import Step
from sinkdrop.games.terms import EventKind, Reason, Trait
from sinkdrop.games.text import quote, tidy
from sinkdrop.words import all_of, laid_out, msg, series

LONGEST_DEAL = 100


def shuffled_deal(rng: Random) -> list[str]:
    deal = [chip.kind for chip in CHIPS.values() for _ in range(chip.dealt)]
    rng.shuffle(deal)
    return deal


@dataclass(frozen=True)
class DealOption(Option):
    """A list of kinds, or text such as `plain paint bomb`."""

    recorded = True

    def read(self, value: object) -> tuple[str, ...]:
        kinds = value.replace(",", " ").split() if isinstance(value, str) else value
        if not isinstance(kinds, list | tuple) or not 1 <= len(kinds) <= LONGEST_DEAL:
            raise self.refusal(value, msg("a list of 1 to {most} chips", most=LONGEST_DEAL))
        for kind in kinds:
            if not isinstance(kind, str) or tidy(kind) not in CHIPS:
                raise self.refusal(kind, msg("made of {kinds}", kinds=", ".join(CHIPS)))
        return tuple(map(tidy, kinds))

    def export(self, value: tuple[str, ...]) -> list[str]:
        return list(value)

    def spell(self, value: tuple[str, ...]) -> str:
        return " ".join(value)


@dataclass(frozen=True)
class PowerChips(Connect4):
    name = "power-chips"
    title = msg("Power Chips")
    blurb = msg("Connect 4 for points, with chips that paint, crush and explode.")
    offered = (FIRST, DealOption("deal", msg("Deal")))

    deal: tuple[str, ...] = ()

    @classmethod
    def configure(cls, chosen: Mapping[str, object], seed: int | None = None) -> Self:
        if chosen.get("deal") is None:
            chosen = {**chosen, "deal": shuffled_deal(Random(seed))}
        return super().configure(chosen)

    @property
    def traits(self) -> tuple[Trait, ...]:
        return (Trait.HANDS,)

    def hand(self, board: Connect4State) -> tuple[str, ...]:
        return board.unplayed[board.turn][:HAND]

    def start(self) -> Connect4State:
        return Connect4State((0, 0), self.first, unplayed=(self.deal, self.deal))

    def legal_moves(self, state: Connect4State) -> list[str]:
        return [spell(chip.kind, column) for chip, column in self._choices(state)]

    def footprints(self, board: Connect4State) -> dict[str, tuple[Slot, ...]]:
        return {
            spell(chip.kind, column): self.frame.slots(self._affected(board, chip, column))
            for chip, column in self._choices(board)
            if chip.event
        }

    def play(self, state: Connect4State, seat: int, move: str) -> Step[Connect4State]:
        chip, column = self._read(state, move)
        slot, affected = self.landing(state, column), self._affected(state, chip, column)
        events = [Event(EventKind.DROPPED, seat, chip=chip.kind, slots=self.frame.slots(slot))]
        if affected and chip.event:
            events.append(Event(chip.event, seat, slots=self.frame.slots(affected)))
        chips = chip.effect(given(state.chips, seat, slot), seat, affected)
        chips, chain = self._chain(chips, seat)
        board = self._scored(state, chain)._replace(
            chips=chips,
            turn=1 - seat,
            unplayed=_spent(state, seat, chip),
            locked=column if chip.locks and self._room_elsewhere(chips, column) else None,
        )
        return board, Ply(seat, spell(chip.kind, column), (*events, *chain)), self._outcome(board)

    def _choices(self, board: Connect4State) -> Iterator[tuple[Chip, int]]:
        filled, tops = board.filled, enumerate(self.frame.tops)
        columns = [column for column, top in tops if not filled & top and column != board.locked]
        return product([CHIPS[kind] for kind in dict.fromkeys(self.hand(board))], columns)

    def _read(self, board: Connect4State, move: str) -> tuple[Chip, int]:
        word, column = parse_move(move, self.columns)
        hand = list(dict.fromkeys(self.hand(board)))
        kind = word or (hand[0] if len(hand) == 1 else "plain")
        if kind not in CHIPS:
            raise InvalidMove(
                msg(
                    "There is no {kind} chip. There are: {kinds}.",
                    kind=quote(word),
                    kinds=series(map(as_word, CHIPS)),
                )
            )
        if kind not in hand:
            raise IllegalMove(
                msg(
                    "You hold no {kind} chip, only {held}. Play one as in '{example}'.",
                    kind=as_word(kind),
                    held=all_of(map(as_word, hand)),
                    example=laid_out("{chip} {at}", chip=as_word(hand[0]), at=column + 1),
                )
            )
        if column == board.locked:
            raise IllegalMove(
                msg("Column {column} is locked this turn. Choose another.", column=column + 1)
            )
        return CHIPS[kind], column

    def _affected(self, board: Connect4State, chip: Chip, column: int) -> int:
        slot = self.landing(board, column)
        return chip.reach(self.frame, column, slot) & (board.filled | slot)

    def _chain(self, chips: Chips, seat: int) -> tuple[Chips, list[Event]]:
        """Let chips fall and lines vanish until the board is still."""
        events: list[Event] = []
        while True:
            chips, fell = self.settle(chips, seat)
            events += fell
            first, second = self.frame.lined_up(chips[0]), self.frame.lined_up(chips[1])
            if not first | second:
                return chips, events
            slots = self.frame.slots(first | second)
            points = (first.bit_count(), second.bit_count())
            events.append(Event(EventKind.LINED_UP, seat, slots=slots, points=points))
            events.append(Event(EventKind.VANISHED, seat, slots=slots))
            chips = without(chips, first | second)

    @staticmethod
    def _scored(board: Connect4State, chain: list[Event]) -> Connect4State:
        first, second = (sum(e.points[seat] for e in chain if e.points) for seat in (0, 1))
        if not first and not second:
            return board
        return board._replace(
            scores=(board.scores[0] + first, board.scores[1] + second),
            ahead_first=None if first and second else 1 if first else 0,
        )

    def _room_elsewhere(self, chips: Chips, column: int) -> bool:
        return bool(self.frame.everywhere & ~(chips[0] | chips[1] | self.frame.shafts[column]))

    def _outcome(self, board: Connect4State) -> Outcome | None:
        if board.unplayed[board.turn] and board.filled != self.frame.everywhere:
            return None
        first, second = board.scores
        if first != second:
            return Outcome(int(second > first), Reason.POINTS)
        if board.ahead_first is None:
            return Outcome(None, Reason.LEVEL_POINTS)
        return Outcome(board.ahead_first, Reason.FIRST_TO_SCORE)


def _spent(board: Connect4State, seat: int, chip: Chip) -> tuple[tuple[str, ...], tuple[str, ...]]:
    own = board.unplayed[seat]
    at = own.index(chip.kind)
    rest = own[:at] + own[at + 1 :]
    return (board.unplayed[0], rest) if seat else (rest, board.unplayed[1])
