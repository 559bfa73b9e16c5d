"""A match: a game, its two seats, and what stands between them."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from sinkdrop.contract.terms import (
    CALLS,
    FRIEND,
    GUEST_PREFIX,
    SAME_DEVICE,
    Avatar,
    Helper,
    OfferKind,
    OfferState,
    Stage,
)
from sinkdrop.games import Game
from sinkdrop.games.terms import Reason, Term

COMPUTER_SEAT = 1
OFFER_SECONDS = {OfferKind.INVITE: 3 * 24 * 3600, OfferKind.TAKEBACK: 120, OfferKind.REMATCH: 600}
THINKING_SECONDS = 3
"""After this, any process may take over the computer's turn. Only one move can be committed."""


class Now(NamedTuple):
    wall: float
    """In Unix seconds."""
    play: float
    """Seconds in which moves could be made. Turns are timed by this; see `play_time`."""


class RuledBy(Term):
    """What gave a room's game a result that its moves did not."""

    HOST = "host"
    TIME = "time"
    ABSENCE = "absence"


class Person(NamedTuple):
    """What a seat looks up of its player, or in a room of their place. No match stores it."""

    name: str = ""
    avatar: Avatar | None = None
    keys: frozenset[str] = frozenset()
    """The digests of the player's keys."""


class Seat(NamedTuple):
    """One side of a match. `storage.tables.SeatRow` explains the fields before `person`."""

    player_id: str | None = None
    tokens: str = ""
    nickname: str = ""
    avatar: Avatar | None = None
    place: int | None = None
    left: bool = False
    person: Person = Person()
    present: bool = False
    """Whether they have a socket open."""
    seen: float = 0.0
    """When they were last known to be at the game, or 0 if they are known to have gone."""
    heard: float = 0.0
    """The play time of the last sign of them."""
    missed_end: bool = False
    deleted_next: bool = False
    spent: float = 0.0
    """Of their time for the whole game, less increments, before the running turn."""
    helper: Helper | None = None
    hints: tuple[int, ...] = ()
    """For each hint of their helper's that they have used, how many moves had been played."""
    hosting: bool = False
    """Whether they have the room to look after too. They are then never timed, nor absent."""

    @property
    def seated(self) -> bool:
        """Whether anyone can open the seat."""
        return not self.left and bool(self.tokens or self.player_id)

    @property
    def name(self) -> str:
        return self.nickname or self.person.name

    @property
    def picture(self) -> Avatar | None:
        return self.avatar or self.person.avatar


class Offer(NamedTuple):
    kind: OfferKind
    seat: int
    serial: int
    made: float
    state: OfferState = OfferState.OPEN
    undoes: int = 0
    """How many moves a takeback takes back."""

    @property
    def lapses(self) -> float:
        return self.made + OFFER_SECONDS[self.kind]


class Tally(NamedTuple):
    wins: tuple[int, int] = (0, 0)
    points: tuple[int, int] = (0, 0)
    draws: int = 0

    def counting(self, game: Game) -> "Tally":
        if not game.outcome or game.outcome.reason is Reason.CALLED_OFF:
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
    origin: str
    """The id that it had where it was first played, which a backup keeps."""
    game: Game
    chosen: Mapping[str, Any]
    """The options that were asked for. A rematch keeps these, and shuffles anything else anew."""
    opponent: str
    seats: tuple[Seat, Seat]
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
    """The code is kept once it is used, as a way back for those who have a seat."""
    offer: Offer | None = None
    clock: int | None = None
    game_clock: int | None = None
    increment: int = 0
    began: float = 0.0
    """The play time at which the running turn did."""
    deadline: float | None = None
    """In play time. None while the clock stands still."""
    turn_spent: float = 0.0
    """Of the running turn's time, before a pause."""
    lifted: int = 0
    """Aims that were taken back this turn. Making them again earns no time."""
    practice: bool = False
    """Whether it has had a set-up position, an undo, a hint, a helper or an unseen fleet."""
    helped: bool = False
    """Whether it has had an undo or a hint."""
    mission: str | None = None
    """The key of the voyage's mission that it is a try at."""
    best_try: int = 0
    """The stars that the player had for that mission when this try began."""
    restored: float = 0.0
    """When it was last brought here by a backup."""
    previous: str | None = None
    next: str | None = None
    reaction: Reaction | None = None
    earlier: Tally = Tally()
    """The series before this game."""
    room_id: str | None = None
    paused: bool = False
    opening: int = 0
    """How many moves set the position up, for a room or by request. They are nobody's."""
    bell: float | None = None
    """When, by the wall, the room's time is up."""
    arrive_by: float | None = None
    """When, by the wall, that room stops waiting for this game to get going."""
    ruled_by: RuledBy | None = None

    @property
    def timed(self) -> bool:
        return bool(self.clock or self.game_clock)

    @property
    def online(self) -> bool:
        return self.opponent == FRIEND

    @property
    def shared(self) -> bool:
        return self.opponent == SAME_DEVICE

    @property
    def by_calls(self) -> bool:
        return self.opponent == CALLS

    @property
    def against_computer(self) -> bool:
        return self.opponent not in (FRIEND, SAME_DEVICE, CALLS)

    @property
    def computer_to_move(self) -> bool:
        return self.against_computer and self.game.turn == COMPUTER_SEAT

    @property
    def open_offer(self) -> Offer | None:
        return self.offer if self.offer and self.offer.state is OfferState.OPEN else None

    @property
    def joined(self) -> bool:
        """Whether both seats have been taken."""
        offer = self.offer
        return not offer or offer.state is OfferState.ACCEPTED or offer.kind is not OfferKind.INVITE

    @property
    def stage(self) -> Stage:
        if outcome := self.game.outcome:
            return Stage.CALLED_OFF if outcome.reason is Reason.CALLED_OFF else Stage.OVER
        if not self.joined:
            return Stage.INVITED
        return Stage.PLACING if self.game.placing else Stage.PLAYING

    @property
    def due(self) -> float | None:
        """When, by the wall, some process must act on this match unasked."""
        times = [] if self.game.outcome else [self.bell, self.arrive_by]
        if self.offer and (self.open_offer or not self.joined):
            times.append(self.offer.lapses)
        if self.computer_to_move and not self.opponent.startswith(GUEST_PREFIX):
            times.append(self.updated + THINKING_SECONDS)
        return min(filter(None, times), default=None)

    @property
    def news(self) -> object:
        """Differs between two revisions of one version if a watcher would see a difference."""
        # The tokens change when a room's host moves a player, which shuts the old device out.
        people = [
            (s.present, s.seated, s.deleted_next, s.name, s.picture, s.hints, s.tokens)
            for s in self.seats
        ]
        return (
            people,
            self.offer,
            self.deadline,
            self.next,
            self.reaction,
            self.paused,
            self.practice,
            self.helped,
        )

    def seats_of(self, digest: str | None) -> list[int]:
        """Those that a token or a player's key opens."""
        return [
            at
            for at, seat in enumerate(self.seats)
            if not seat.left and (digest in seat.person.keys or digest in seat.tokens.split())
        ]

    def has_left(self, seat: int) -> bool:
        return not self.seats[seat].seated and self.online and self.joined

    def with_seat(self, seat: int, **changes: Any) -> "Match":
        changed = self.seats[seat]._replace(**changes)
        return self._replace(seats=(self.seats[0], changed) if seat else (changed, self.seats[1]))
