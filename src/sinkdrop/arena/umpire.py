"""Playing games between bots, and ruling on those that fail."""

import sys
from collections import Counter, deque
from collections.abc import Callable, Iterator
from functools import partial
from hashlib import sha256
from random import Random
from time import perf_counter
from typing import NamedTuple

from sinkdrop import bots
from sinkdrop.arena.accuracy import judged
from sinkdrop.arena.shooting import Density, targets_move
from sinkdrop.arena.tournament import DENSITY, TARGET, Entrant, Fixture, Tournament
from sinkdrop.bots.guests import BotFailure, Guest
from sinkdrop.bots.guests.spec import Spec
from sinkdrop.bots.history import REMEMBERED
from sinkdrop.bots.strength import needs_engine
from sinkdrop.games import SEATS, Game, IllegalMove, InvalidMove, View, dumps
from sinkdrop.games.text import quote

Turn = tuple[str, int, int]
"""A bot's name, its seat, and how many moves it has made in the game."""


class FailureLog:
    """Knows when a bot will fail again, so that one that always hangs does not cost hours.

    A bot that has failed `limit` times at some turn, and never answered there, is not asked again.
    One that has played a game out in that seat fails only sometimes, and is always asked.
    """

    def __init__(self, limit: int) -> None:
        """With a limit of 0 it is always asked."""
        self._limit = limit
        self._answered: set[Turn] = set()
        self._played_out: set[tuple[str, int]] = set()
        self._failures = Counter[tuple[Turn, str]]()
        self._given_up: dict[Turn, BotFailure] = {}

    def answered(self, turn: Turn) -> None:
        self._answered.add(turn)

    def played_out(self, names: tuple[str, str]) -> None:
        self._played_out.update((name, seat) for seat, name in enumerate(names))

    def failed(self, turn: Turn, failure: BotFailure) -> None:
        self._failures[turn, failure.reason] += 1
        if self._failures[turn, failure.reason] == self._limit and turn not in self._answered:
            self._given_up[turn] = failure

    def presumed_failure(self, turn: Turn) -> BotFailure | None:
        return None if turn[:2] in self._played_out else self._given_up.get(turn)


class Clock(NamedTuple):
    """One seat's thinking time in one game, in seconds."""

    moves: int = 0
    total: float = 0
    slowest: float = 0

    def after(self, spent: float) -> "Clock":
        return Clock(self.moves + 1, self.total + spent, max(self.slowest, spent))


class Result(NamedTuple):
    """One finished game. Each pair is by seat."""

    number: int
    names: tuple[str, str]
    winner: int | None
    reason: str
    scores: tuple[int, int]
    efforts: tuple[int, ...]
    """Shots fired, or chips played."""
    clocks: tuple[Clock, ...]
    fault: str | None
    """For a forfeit, what the loser did."""
    record: str
    fingerprint: bytes
    """The same for two games only if the same bots made the same moves."""
    presumed: bool = False
    """Whether the loser forfeited without being asked, having always failed at that move."""
    judged: tuple[Counter[str], ...] = ()
    """If the solver was asked, what it made of the moves."""


class Umpire:
    """Plays one game at a time, and keeps each outside bot's process between games."""

    def __init__(self, tournament: Tournament, most_processes: int = sys.maxsize) -> None:
        self._tournament, self._most_processes = tournament, max(2, most_processes)
        self._failures = FailureLog(tournament.patience)
        self._guests: dict[str, Guest] = {}
        """The one that played longest ago comes first."""
        start = tournament.start(tournament.fixture(0, 0))
        built_in = (player for _, player in tournament.entrants if isinstance(player, str))
        if tournament.alone or any(needs_engine(key, start.rules) for key in built_in):
            bots.warm_up(start.view(None))

    def play(self, pair: int, games: range) -> Iterator[Result]:
        remembered = REMEMBERED if self._tournament.learn else 0
        names = (name for name, _ in self._tournament.pairs[pair])
        histories = {name: deque[View](maxlen=remembered) for name in names}
        for index in games:
            yield self._play(self._tournament.fixture(pair, index), histories)

    def close(self) -> None:
        for guest in self._guests.values():
            guest.close()

    def _play(self, fixture: Fixture, histories: dict[str, deque[View]]) -> Result:
        game, fault, presumed = self._tournament.start(fixture), None, None
        names = (fixture.seats[0].name, fixture.seats[1].name)
        # A seat's seed must not reveal the other's, which decides where its fleet lies.
        seeds = [Random(f"{fixture.seed} {seat} {names[seat]}").getrandbits(48) for seat in SEATS]
        clocks, opening = [Clock(), Clock()], len(game.history)
        while (seat := game.turn) is not None:
            entrant = fixture.seats[seat]
            if entrant == TARGET:
                game = game.play(targets_move(game, seeds[seat]))
                continue
            turn = (entrant.name, seat, clocks[seat].moves)
            if presumed := self._failures.presumed_failure(turn):
                game, fault = game.forfeit(seat, presumed.reason), str(presumed)
                break
            try:
                move, spent = self._ask(entrant, turn, game.view(seat), seeds[seat], histories)
                clocks[seat] = clocks[seat].after(spent)
                game = _played(game, move, entrant.name)
            except BotFailure as failure:
                game, fault = game.forfeit(seat, failure.reason), str(failure)
        assert game.outcome
        if not fault:
            self._failures.played_out(names)
        if self._tournament.learn:
            for seat, name in enumerate(names):
                histories[name].append(game.view(seat))
        record = dumps(game)
        return Result(
            fixture.number,
            names,
            *game.outcome,
            game.scores,
            tuple(_effort(game, seat) for seat in SEATS),
            tuple(clocks),
            fault,
            record,
            sha256(f"{names} {record}".encode()).digest(),
            bool(presumed),
            judged(game, opening) if self._tournament.accuracy else (),
        )

    def _ask(
        self, entrant: Entrant, turn: Turn, view: View, seed: int, histories: dict[str, deque[View]]
    ) -> tuple[str, float]:
        if entrant.player == DENSITY.player:
            return _timed(Density(seed).choose, view)
        if isinstance(entrant.player, str):
            return _timed(bots.bot(entrant.player, seed, histories[entrant.name]).choose, view)
        guest = self._guest(entrant.name, entrant.player)
        try:
            guest.start()
            answer = _timed(partial(guest.choose, seed=seed), view)
        except BotFailure as failure:
            self._failures.failed(turn, failure)
            raise
        self._failures.answered(turn)
        return answer

    def _guest(self, name: str, spec: Spec) -> Guest:
        settings = self._tournament
        echo = partial(_echo, name) if settings.echo else None
        guest = self._guests.pop(name, None) or Guest(
            spec, settings.seconds, echo, settings.overage
        )
        self._guests[name] = guest
        if len(self._guests) > self._most_processes:
            self._guests.pop(next(iter(self._guests))).close()
        return guest


def _timed(choose: Callable[[View], str], view: View) -> tuple[str, float]:
    began = perf_counter()
    return choose(view), perf_counter() - began


def _played(game: Game, move: str, name: str) -> Game:
    try:
        return game.play(move)
    except (InvalidMove, IllegalMove) as error:
        raise BotFailure("illegal-move", f"{name} played {quote(move)}. {error}") from error


def _effort(game: Game, seat: int) -> int:
    kinds = ("miss", "hit", "sunk", "dropped", "popped")
    return sum(e.kind in kinds for ply in game.history if ply.seat == seat for e in ply.events)


def _echo(name: str, line: str) -> None:
    print(f"[{name}] {line}", file=sys.stderr, flush=True)
