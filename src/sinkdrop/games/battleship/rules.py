"""Classic Battleship and its house rules."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from random import Random
from typing import ClassVar, Literal

from sinkdrop.games.battleship.answers import Said, UnseenFleet, as_said, spell_answer, spell_shot
from sinkdrop.games.battleship.fleets import Fault, Ship, faults, random_fleet, ships_of
from sinkdrop.games.battleship.grid import (
    NAMES,
    SIZE,
    Sea,
    mask_of,
    on_an_island,
    parse_square,
    spell_fleet,
)
from sinkdrop.games.battleship.layouts import find_layout
from sinkdrop.games.battleship.seas import FLEET, FULL, SEA_OPTIONS, SEAS, sea_code, sea_for
from sinkdrop.games.battleship.state import Battle, Chart, Side
from sinkdrop.games.battleship.typed_fleets import parse_fleet
from sinkdrop.games.errors import IllegalMove, InvalidMove
from sinkdrop.games.events import Event, Outcome, Ply
from sinkdrop.games.options import FIRST, Choice, Option, Switch
from sinkdrop.games.rules import Rules, Step
from sinkdrop.games.terms import EventKind, Family, Reason, Trait
from sinkdrop.words import in_context, laid_out, msg

TOUCHING = Switch("touching", msg("Ships may touch"))
SHOTS = Choice(
    "shots",
    msg("Shots a turn"),
    {
        "single": in_context("shots", "One"),
        "streak": msg("Again after a hit"),
        "salvo": msg("One for each ship afloat"),
    },
)
ANNOUNCE = Choice(
    "announce", msg("Name the ship"), {"sunk": msg("When it sinks"), "hit": msg("On every hit")}
)


@dataclass(frozen=True)
class UnseenOption(Option):
    """Whose fleet is kept off the device: `none`, seat `0`, seat `1` or `both`."""

    implied = "none"

    def read(self, value: object) -> str:
        seats = "none" if value is None else str(value) if value in (0, 1) else value
        return Choice(self.name, self.label, dict.fromkeys(_UNSEEN, "")).read(seats)


_UNSEEN = {"none": (), "0": (0,), "1": (1,), "both": (0, 1)}
UNSEEN = UnseenOption("unseen", msg("Unseen fleets"))
HOUSE_RULES = (FIRST, FLEET, TOUCHING, SHOTS, ANNOUNCE, *SEA_OPTIONS)

CORRECT = "correct"
"""Before squares and their answers, it replaces what was answered there."""
LIFT = "lift"
"""Before a square, it takes back that aim of a salvo."""
PLACE_FIRST = msg("Place your fleet first.")
_NO_POWERS = msg("Classic Battleship has no powers. Fire at a square, such as B4.")

Fired = tuple[Battle, tuple[Event, ...]]


@dataclass(frozen=True)
class Battleship(Rules[Battle]):
    name = "battleship"
    title = msg("Battleship")
    blurb = msg("Hide your fleet, then find and sink theirs.")
    family = Family.BATTLESHIP
    offered: ClassVar[tuple[Option, ...]] = (*HOUSE_RULES, UNSEEN)
    presets: ClassVar[Mapping[str, Mapping[str, object]]] = {
        msg("Russian"): {"fleet": "russian", "touching": False, "shots": "streak"}
    }

    fleet: str = "classic"
    touching: bool = True
    shots: Literal["single", "streak", "salvo"] = "single"
    announce: Literal["sunk", "hit"] = "sunk"
    rows: int = SIZE
    columns: int = SIZE
    islands: str = ""
    unseen: str = "none"

    def __post_init__(self) -> None:
        _ = self.sea  # refuses a sea that cannot work

    @cached_property
    def sea(self) -> Sea:
        return sea_for(self.rows, self.columns, self.islands, self.fleet, self.touching)

    @cached_property
    def full_title(self) -> str:
        if (code := sea_code(self.options)) == FULL:
            return self.title
        sea = SEAS[code].name if code in SEAS else f"{self.rows}×{self.columns}"
        return laid_out("{title} ({sea})", title=self.title, sea=sea)

    @property
    def traits(self) -> tuple[Trait, ...]:
        return Trait.SECRETS, Trait.FLEETS, *[Trait.CALLS] * bool(_UNSEEN[self.unseen])

    @cached_property
    def ships(self) -> tuple[Ship, ...]:
        return ships_of(self.fleet)

    @property
    def unseen_fleet(self) -> UnseenFleet:
        return UnseenFleet(self.ships, self.sea, self.touching, self.announce == "hit")

    def random_fleet(self, rng: Random) -> tuple[int, ...]:
        return random_fleet(self.ships, rng, self.sea, touching=self.touching)

    @cached_property
    def spare_fleet(self) -> tuple[int, ...]:
        """One layout that fits, and always the same one."""
        choices = [self.sea.placements(ship.length) for ship in self.ships]
        return find_layout(choices, touching=self.touching) or ()

    def faults(self, hulls: list[int]) -> list[Fault]:
        return faults(self.ships, hulls, self.sea, touching=self.touching)

    def start(self) -> Battle:
        unseen = Side(hulls=(0,) * len(self.ships))
        first, second = (unseen if at in _UNSEEN[self.unseen] else Side() for at in (0, 1))
        return self._after_placing(Battle((first, second)))

    def is_placing(self, state: Battle) -> bool:
        return state.placing

    def is_answering(self, state: Battle) -> bool:
        return state.answering

    def may_move(self, state: Battle, seat: int) -> bool:
        return not state.sides[seat].hulls if state.placing else seat == state.turn

    def needs_no_turn(self, move: str) -> bool:
        return move.startswith(CORRECT)

    def why_wait(self, state: Battle) -> str:
        placed = msg("Your fleet is already placed. Wait for the other player.")
        return placed if state.placing else super().why_wait(state)

    def legal_moves(self, state: Battle) -> list[str]:
        if state.placing:
            return []
        if state.answering:
            shots = state.sides[state.turn].chart.shots
            answers = self.answers(NAMES[state.aimed[0]], 1 - state.turn)
            possible = (each for each in answers if self.unseen_fleet.could_give((*shots, each)))
            return list(map(spell_answer, possible))
        spent = state.sides[1 - state.turn].chart.fired | mask_of(state.aimed) | self.sea.land
        bits = f"{spent:0100b}"[::-1]  # several times quicker than shifting a 100-bit number
        return [name for name, bit in zip(NAMES, bits, strict=True) if bit == "0"]

    def play(self, state: Battle, seat: int, move: str) -> Step[Battle]:
        if move.startswith("fleet"):
            if not state.placing:
                raise IllegalMove(msg("Your fleet is already placed. Ships cannot move."))
            battle, ply = self.place(state, seat, move.removeprefix("fleet").strip())
            return self._after_placing(battle), ply, None
        if state.placing and move.count("-") > 1:
            raise InvalidMove(msg("Begin with the word fleet, as in 'fleet A1-A5 B1-B4 …'."))
        if move.startswith(CORRECT):
            battle, ply = self._correct(state, seat, move.removeprefix(CORRECT))
        elif state.answering:
            battle, ply = self._answer(state, seat, move)
        elif move.startswith("power"):
            battle, ply = self.use_power(state, seat, move.removeprefix("power").strip())
        else:
            battle, ply = self._shoot(state, seat, parse_square(move, self.sea))
        shooter = ply.events[0].seat
        won = not battle.sides[1 - shooter].afloat
        return battle, ply, Outcome(shooter, Reason.FLEET_SUNK) if won else None

    def lifts(self, state: Battle, move: str) -> str | None:
        if state.answering or not move.startswith(LIFT):
            return None
        square = parse_square(move.removeprefix(LIFT), self.sea)
        if square not in state.aimed:
            raise IllegalMove(msg("You are not aiming at {square}.", square=NAMES[square]))
        return NAMES[square]

    def answers(self, square: str, shooter: int) -> list[Event]:
        """Every answer that these rules have for a shot, whether or not it could be true."""
        names = [ship.name for ship in self.ships]
        hits = names if self.announce == "hit" else [None]
        return [
            Event(EventKind.MISS, shooter, square),
            *(Event(EventKind.HIT, shooter, square, name) for name in hits),
            *(Event(EventKind.SUNK, shooter, square, name) for name in names),
        ]

    def charted(self, answers: Sequence[Said], shooter: int) -> Chart:
        """The chart of an unseen fleet. Raises ImpossibleAnswer if no layout gives the answers."""
        chart = Chart()
        for shot in self.unseen_fleet.accepted(answers, shooter):
            chart = chart.marked(shot, self.ships, self.sea, touching=self.touching)
        return chart

    # The hooks that Power Attacks overrides.

    def place(self, battle: Battle, seat: int, text: str) -> tuple[Battle, Ply]:
        hulls = parse_fleet(text, self.ships, self.sea)
        if found := self.faults(hulls):
            raise IllegalMove(found[0].message)
        ply = Ply(seat, spell_fleet(hulls), (Event(EventKind.PLACED, seat),)).told_as("fleet")
        return battle.with_side(seat, hulls=tuple(hulls)), ply

    def powers(self, battle: Battle) -> dict[str, int]:
        """Each power move open to the seat to move, and the squares that it covers."""
        return {}

    def why_no_power(self, battle: Battle) -> str | None:
        """What keeps the seat to move from using a power now, if anything."""
        return _NO_POWERS

    def use_power(self, battle: Battle, seat: int, text: str) -> tuple[Battle, Ply]:
        raise IllegalMove(_NO_POWERS)

    def begin_turn(self, battle: Battle, seat: int) -> Battle:
        return Battle(battle.sides, seat)

    def shots_left(self, battle: Battle) -> int:
        """How many shots the seat to move is sure of this turn."""
        if self.shots != "salvo":
            return 1
        unshot = (self.sea.water & ~battle.sides[1 - battle.turn].chart.fired).bit_count()
        return min(battle.sides[battle.turn].afloat, unshot) - len(battle.aimed)

    def fire(self, battle: Battle, seat: int, square: int) -> Fired:
        """Answer one shot, and leave the turn as it is."""
        target = battle.sides[1 - seat]
        kind, named = EventKind.MISS, None
        for ship, hull in zip(self.ships, target.hulls, strict=True):
            if hull & ~target.chart.hits == 1 << square:
                kind, named = EventKind.SUNK, ship.name
            elif hull >> square & 1:
                kind, named = EventKind.HIT, ship.name if self.announce == "hit" else None
        shot = _shared_answer(kind, seat, square, named)
        chart = target.chart.marked(shot, self.ships, self.sea, touching=self.touching)
        return battle.with_side(1 - seat, chart=chart), (shot,)

    def after_shot(self, battle: Battle, seat: int, shot: Event) -> Battle:
        if self.shots == "streak" and shot.kind != EventKind.MISS:
            return Battle(battle.sides, seat, acted=True)
        return self.begin_turn(battle, 1 - seat)

    def fire_all(self, battle: Battle, seat: int, squares: Iterable[int]) -> Fired:
        events: tuple[Event, ...] = ()
        for square in squares:
            battle, answers = self.fire(battle, seat, square)
            events += answers
        return battle, events

    def _after_placing(self, battle: Battle) -> Battle:
        if battle.placing:
            return battle._replace(turn=1 if battle.sides[0].hulls else 0)
        return self.begin_turn(battle, self.first)

    def _shoot(self, battle: Battle, seat: int, square: int) -> tuple[Battle, Ply]:
        name = NAMES[square]
        if battle.placing:
            raise IllegalMove(PLACE_FIRST)
        if battle.sides[1 - seat].chart.fired >> square & 1:
            raise IllegalMove(already_fired(name))
        if self.sea.islands >> square & 1:
            raise IllegalMove(on_an_island(name))
        if square in battle.aimed:
            raise IllegalMove(
                msg("You are aiming at {square} already. Pick another square.", square=name)
            )
        salvo = (*battle.aimed, square)
        if self.shots == "salvo" and self.shots_left(battle) > 1:
            aimed = Event(EventKind.AIMED, seat, name)
            return battle._replace(aimed=salvo), Ply(seat, name, (aimed,))
        if battle.sides[1 - seat].unseen:
            called = Event(EventKind.CALLED, seat, name)
            return Battle(battle.sides, 1 - seat, salvo, answering=True), Ply(seat, name, (called,))
        battle, events = self.fire_all(battle, seat, salvo)
        return self.after_shot(battle, seat, events[0]), _shot(seat, name, events)

    def _answer(self, battle: Battle, seat: int, text: str) -> tuple[Battle, Ply]:
        chart, (square, *waiting) = battle.sides[seat].chart, battle.aimed
        said = [*map(as_said, chart.shots), self.unseen_fleet.read(NAMES[square], text)]
        shot = self.unseen_fleet.accepted(said, 1 - seat)[-1]
        chart = chart.marked(shot, self.ships, self.sea, touching=self.touching)
        battle = battle.with_side(seat, chart=chart)._replace(aimed=tuple(waiting))
        ply = Ply(seat, spell_answer(shot), (shot,))
        return battle if waiting else self.after_shot(battle, 1 - seat, shot), ply

    def _correct(self, battle: Battle, seat: int, text: str) -> tuple[Battle, Ply]:
        """Either seat may enter a correction. If both fleets are unseen, it is of their own."""
        owner = seat if battle.sides[seat].unseen else 1 - seat
        if not battle.sides[owner].unseen:
            raise IllegalMove(msg("The game answers these shots itself, so none needs correcting."))
        earlier = battle.sides[owner].chart.shots
        said = {shot.square or "": as_said(shot) for shot in earlier}
        changes = {each.square: each for each in self.unseen_fleet.read_list(text)}
        if not changes or changes.keys() - said.keys():
            raise IllegalMove(msg("Name a square that has an answer, as in 'correct B4 hit'."))
        chart = self.charted(list((said | changes).values()), 1 - owner)
        battle = battle.with_side(owner, chart=chart)
        missed, misses = (shots[-1].kind == EventKind.MISS for shots in (earlier, chart.shots))
        played_on = missed and (battle.acted or battle.aimed or battle.turn != owner)
        if self.shots == "streak" and missed != misses and not played_on:
            battle = self.after_shot(battle, 1 - owner, chart.shots[-1])  # it settles the turn
        changed = [shot for shot in chart.shots if shot.square in changes]
        move = ", ".join(map(spell_shot, changed))
        events = (Event(EventKind.CORRECTED, 1 - owner), *changed)
        return battle, Ply(seat, f"{CORRECT} {move}", events)


@cache
def _shared_answer(kind: EventKind, seat: int, square: int, ship: str | None) -> Event:
    """There are few different answers, so all games share them."""
    return Event(kind, seat, NAMES[square], ship)


_shot = lru_cache(maxsize=4096)(Ply)


@cache
def already_fired(square: str) -> str:
    return msg("You have already fired at {square}. Pick another square.", square=square)
