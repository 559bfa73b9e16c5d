"""Moves, turns and results in words. Every front end says what this module says.

The `reader` is the seat that is spoken to, as "you".

>>> from sinkdrop import new_game
>>> view = new_game("connect4").play("4").view(1)
>>> narrate(view, ["Ada", "Ben"], reader=1), status(view, ["Ada", "Ben"], reader=1)
(['Ada dropped a chip in column 4.'], 'Your turn.')
"""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from operator import itemgetter
from typing import NamedTuple

from sinkdrop.games.battleship.commanders import COMMANDERS, EXTRA_SHOTS
from sinkdrop.games.battleship.view import BattleshipView
from sinkdrop.games.connect4.chips import CHIPS
from sinkdrop.games.connect4.rules import Connect4, parse_move
from sinkdrop.games.events import Event, Outcome, Ply
from sinkdrop.games.rules import Rules
from sinkdrop.games.terms import EventKind, Phase, Reason
from sinkdrop.games.view import View
from sinkdrop.words import Message, msg, plural, sentences, series

Names = Sequence[str]
"""What to call each seat."""

_Pair = tuple[Message, Message]
"""A sentence as it is said to a player, and as it is said of them."""

YOU = msg("You")
"""The label for the reader's seat. It is never a seat's name."""
SEAT_NAMES = tuple(msg("Seat {seat}", seat=seat) for seat in (0, 1))


class Who(NamedTuple):
    """A player, as one reader hears of them."""

    name: str
    is_reader: bool

    def said(self, to_them: Message, of_them: Message, /, **blanks: object) -> str:
        """Other languages change the verb for "you", so a sentence about a player is a pair."""
        told = to_them if self.is_reader else of_them
        return Message(told.source, {**told.blanks, "name": self.name, **blanks})


def seats_for(names: Names, reader: int | None) -> tuple[Who, Who]:
    return Who(names[0], reader == 0), Who(names[1], reader == 1)


def called(names: Names, reader: int | None) -> list[str]:
    """The names as labels."""
    return [YOU if seat == reader else name for seat, name in enumerate(names)]


def move_in_words(rules: Rules, move: str) -> str:
    """Such as "an anvil chip in column 1", from a move in its usual spelling."""
    if not isinstance(rules, Connect4):
        word, _, aim = move.partition(" ")
        return power_in_words(msg("the power"), aim) if word == "power" else move
    kind, column = parse_move(move, rules.columns)
    if kind == "pop":
        return msg("a pop from column {column}", column=column + 1)
    if kind:
        return msg("{chip} in column {column}", chip=CHIPS[kind].one, column=column + 1)
    return msg("column {column}", column=column + 1)


def power_in_words(power: str, aim: str) -> str:
    if aim.isalpha():
        return msg("{power} along row {row}", power=power, row=aim)
    if aim.isdigit():
        return msg("{power} down column {column}", power=power, column=aim)
    return msg("{power} at {square}", power=power, square=aim) if aim else power


def narrate(view: View, names: Names = SEAT_NAMES, reader: int | None = None) -> list[str]:
    """The last move, with its most important event first."""
    return by_importance(view.history[-1:], names, reader)


def news_in(view: View, *, at_once: bool = False) -> Sequence[Ply]:
    """The moves that are new to the view's seat, the latest first.

    That is its own last move, or else the other side's whole turn. If that turn came `at_once`, as
    a computer's does, the seat has had no time to read of its own move, so its news stays.
    """
    plies = view.history[::-1]
    if not plies or plies[0].seat == view.seat or not plies[0].is_play:
        return plies[:1]
    turn = list(takewhile(lambda ply: ply.seat == plies[0].seat and ply.is_play, plies))
    own = plies[len(turn) : len(turn) + at_once]
    news = [ply for ply in own if len(ply.events) > 1 or ply.events[0].kind is EventKind.SUNK]
    answered = [ply for ply in turn if any(event.kind not in _PLANS for event in ply.events)]
    return [*(answered if turn[0] in answered else turn), *news]


_PLANS = (EventKind.AIMED, EventKind.CALLED)
_RANKS = {
    EventKind.SUNK: -4,
    EventKind.LINED_UP: -4,
    EventKind.MINE: -3,
    EventKind.POWER: -2,
    EventKind.DETECTED: -2,
    EventKind.HIT: -1,
    EventKind.AIMED: 1,
}
"""The rest are 0. So a chip's effect stays after its drop, which it refers to."""


def by_importance(plies: Sequence[Ply], names: Names, reader: int | None) -> list[str]:
    """A sentence for each event of these moves, the most important first."""
    seats = seats_for(names, reader)
    told = [
        (_RANKS.get(event.kind, 0), _sentence(event, ply.move, seats))
        for ply in plies
        for event in ply.events
    ]
    return [sentence for _, sentence in sorted(told, key=itemgetter(0)) if sentence]


def narrate_ply(ply: Ply, names: Names = SEAT_NAMES, reader: int | None = None) -> list[str]:
    """A sentence for each event, in order. Some, such as chips falling, are seen and not told."""
    seats = seats_for(names, reader)
    told = (_sentence(event, ply.move, seats) for event in ply.events)
    return list(filter(None, told))


def _sentence(event: Event, move: str, seats: tuple[Who, Who]) -> str:
    mover, slots = seats[event.seat], event.slots or ()
    if event.kind in _DEEDS:
        return mover.said(
            *(_NAMED_HIT if event.ship and event.kind == EventKind.HIT else _DEEDS[event.kind]),
            square=event.square,
            ship=event.ship,
            chip=event.chip and CHIPS[event.chip].one,
            column=slots and slots[0][0] + 1,
        )
    match event.kind:
        case EventKind.POWER:
            power = power_in_words(COMMANDERS[event.commander or ""].power, move.partition(" ")[2])
            return mover.said(msg("You used {power}!"), msg("{name} used {power}!"), power=power)
        case EventKind.DETECTED if event.squares:
            return msg("The radar found a ship at {squares}.", squares=series(event.squares))
        case EventKind.DETECTED:
            return msg("The radar found only water.")
        case EventKind.MINE:
            return seats[1 - event.seat].said(
                msg("A mine went off at {square}! You earned {shots} extra shots."),
                msg("A mine went off at {square}! {name} earned {shots} extra shots."),
                square=event.square,
                shots=EXTRA_SHOTS,
            )
        case EventKind.CORRECTED:
            return msg("An answer was corrected.")
        case EventKind.PAINTED:
            return msg("It painted the chip below.")
        case EventKind.KNOCKED:
            return msg("It knocked out the bottom chip.")
        case EventKind.LOCKED:
            return msg("It locked column {column}.", column=slots[0][0] + 1)
        case EventKind.CRUSHED:
            return plural("It crushed {count} chip.", "It crushed {count} chips.", len(slots))
        case EventKind.BLOWN:
            return plural("It blew up {count} chip.", "It blew up {count} chips.", len(slots))
        case EventKind.LINED_UP:
            scored = zip(seats, event.points or (), strict=True)
            return sentences(*(_lined_up(who, chips) for who, chips in scored if chips))
    return ""


def _lined_up(who: Who, chips: int) -> str:
    return who.said(
        plural("You lined up {count} chip!", "You lined up {count} chips!", chips),
        plural("{name} lined up {count} chip!", "{name} lined up {count} chips!", chips, name=""),
    )


_DEEDS: Mapping[EventKind, _Pair] = {
    EventKind.PLACED: (msg("You placed the fleet."), msg("{name} placed the fleet.")),
    EventKind.AIMED: (msg("You aimed at {square}."), msg("{name} aimed at {square}.")),
    EventKind.CALLED: (msg("You called {square}."), msg("{name} called {square}.")),
    EventKind.MISS: (msg("You fired at {square}: miss."), msg("{name} fired at {square}: miss.")),
    EventKind.HIT: (msg("You fired at {square}: hit!"), msg("{name} fired at {square}: hit!")),
    EventKind.SUNK: (
        msg("You fired at {square} and sank the {ship}!"),
        msg("{name} fired at {square} and sank the {ship}!"),
    ),
    EventKind.DROPPED: (
        msg("You dropped {chip} in column {column}."),
        msg("{name} dropped {chip} in column {column}."),
    ),
    EventKind.POPPED: (
        msg("You popped a chip out of column {column}."),
        msg("{name} popped a chip out of column {column}."),
    ),
    EventKind.RESIGNED: (msg("You resigned."), msg("{name} resigned.")),
}
_NAMED_HIT = (
    msg("You fired at {square}: hit on the {ship}!"),
    msg("{name} fired at {square}: hit on the {ship}!"),
)


_TURN = msg("Your turn."), msg("{name}'s turn.")
_SHOTS = msg("Your turn: {shots} shots."), msg("{name}'s turn: {shots} shots.")
_ANSWER = msg("What do you have at {square}?"), msg("What does {name} have at {square}?")
_PLACE = msg("Place your fleet."), msg("{name}, place your fleet.")
_WON = msg("You won."), msg("{name} won.")
_WINS: Mapping[Reason, _Pair] = {
    Reason.FLEET_SUNK: (
        msg("You won by sinking the whole fleet!"),
        msg("{name} won by sinking the whole fleet!"),
    ),
    Reason.LINE: (
        msg("You won with {high} chips lined up!"),
        msg("{name} won with {high} chips lined up!"),
    ),
    Reason.FIRST_TO_SCORE: (
        msg("You won by reaching {high} points first!"),
        msg("{name} won by reaching {high} points first!"),
    ),
    Reason.RULED: _WON,
}
_LOSSES: Mapping[Reason, _Pair] = {
    Reason.RESIGNED: (msg("You resigned."), msg("{name} resigned.")),
    Reason.TIMEOUT: (msg("You ran out of time."), msg("{name} ran out of time.")),
    Reason.LEFT: (msg("You left the game."), msg("{name} left the game.")),
    Reason.CRASHED: (msg("You stopped working."), msg("{name} stopped working.")),
    Reason.ILLEGAL_MOVE: (
        msg("You played an illegal move."),
        msg("{name} played an illegal move."),
    ),
    Reason.FLOODED: (msg("You wrote too much output."), msg("{name} wrote too much output.")),
}
_NO_WINNER: Mapping[Reason, Message] = {
    Reason.FULL_BOARD: msg("A draw: the board is full."),
    Reason.REPETITION: msg("A draw: the same position came up three times."),
    Reason.NO_MOVE: msg("A draw: there is no move left."),
    Reason.TOO_LONG: msg("A draw: the game has gone on too long."),
    Reason.RULED: msg("A draw!"),
    Reason.CALLED_OFF: msg("This game was called off. It counts for nobody."),
}


def status(view: View, names: Names = SEAT_NAMES, reader: int | None = None) -> str:
    seats = seats_for(names, reader)
    if view.outcome:
        return _result(view.outcome, view.scores, seats)
    mover = seats[view.turn or 0]
    if isinstance(view, BattleshipView):
        if view.phase is Phase.PLACING:
            if view.can_move and view.seat is not None:
                return seats[view.seat].said(*_PLACE)
            return msg("{name} is placing ships.", name=mover.name)
        if view.called:
            return mover.said(*_ANSWER, square=view.called)
        if view.shots_left > 1:
            return mover.said(*_SHOTS, shots=view.shots_left)
    return mover.said(*_TURN)


def _result(outcome: Outcome, scores: tuple[int, int], seats: tuple[Who, Who]) -> str:
    winner, reason = outcome
    low, high = sorted(scores)
    if reason == Reason.LEVEL_POINTS:
        return plural("A draw: {count} point each.", "A draw: {count} points each.", high)
    if winner is None:
        return _NO_WINNER[reason]
    if reason == Reason.POINTS:
        return seats[winner].said(
            plural(
                "You won, {count} point to {low}!",
                "You won, {count} points to {low}!",
                high,
                low=low,
            ),
            plural(
                "{name} won, {count} point to {low}!",
                "{name} won, {count} points to {low}!",
                high,
                low=low,
                name="",
            ),
        )
    if reason in _WINS:
        return seats[winner].said(*_WINS[reason], high=high)
    return sentences(seats[winner].said(*_WON), seats[1 - winner].said(*_LOSSES[reason]))
