"""Classic Battleship and its house rules."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, ClassVar

from sinkdrop.games.battleship.battle import Battle
from sinkdrop.games.battleship.fleets import FLEETS, Fault, Ship, faults, random_fleet
from sinkdrop.games.battleship.grid import NAMES, mask_of
from sinkdrop.games.battleship.notation import parse_ships, parse_square, spell_fleet
from sinkdrop.games.battleship.view import BattleshipView, view_of
from sinkdrop.games.errors import IllegalMove, InvalidMove
from sinkdrop.games.events import Event, Outcome, Ply
from sinkdrop.games.options import FIRST, Choice, Option, Switch
from sinkdrop.games.rules import Rules, Step

if TYPE_CHECKING:
    from sinkdrop.games.game import Game

FLEET = Choice(
    "fleet",
    "Fleet",
    {"classic": "Classic", "mobile": "Mobile edition", "russian": "Russian (ten ships)"},
)
TOUCHING = Switch("touching", "Ships may touch")
SHOTS = Choice(
    "shots",
    "Shots a turn",
    {"single": "One", "streak": "Again after a hit", "salvo": "One for each ship afloat"},
)
ANNOUNCE = Choice("announce", "Name the ship", {"sunk": "When it sinks", "hit": "On every hit"})

Fired = tuple[Battle, tuple[Event, ...]]


@dataclass(frozen=True)
class Battleship(Rules[Battle]):
    name = "battleship"
    title = "Battleship"
    blurb = "Hide your fleet, then find and sink theirs."
    family = "battleship"
    has_secrets = True
    offered: ClassVar[tuple[Option, ...]] = (FIRST, FLEET, TOUCHING, SHOTS, ANNOUNCE)
    presets: ClassVar[Mapping[str, Mapping[str, object]]] = {
        "Russian": {"fleet": "russian", "touching": False, "shots": "streak"}
    }

    fleet: str = "classic"
    touching: bool = True
    shots: str = "single"
    announce: str = "sunk"

    @property
    def ships(self) -> tuple[Ship, ...]:
        return FLEETS[self.fleet]

    def random_fleet(self, rng: Random) -> tuple[int, ...]:
        return random_fleet(self.ships, rng, touching=self.touching)

    def faults(self, hulls: list[int]) -> list[Fault]:
        return faults(self.ships, hulls, touching=self.touching)

    def start(self) -> Battle:
        return Battle()

    def may_move(self, state: Battle, seat: int) -> bool:
        return not state.sides[seat].hulls if state.placing else seat == state.turn

    def why_wait(self, state: Battle) -> str:
        placed = "Your fleet is already placed. Wait for the other player."
        return placed if state.placing else super().why_wait(state)

    def legal_moves(self, state: Battle) -> list[str]:
        if state.placing:
            return []
        spent = state.sides[1 - state.turn].chart.fired | mask_of(state.aimed)
        bits = f"{spent:0100b}"[::-1]  # several times quicker than shifting a 100-bit number
        return [name for name, bit in zip(NAMES, bits, strict=True) if bit == "0"]

    def play(self, state: Battle, seat: int, move: str) -> Step[Battle]:
        if move.startswith("fleet"):
            if not state.placing:
                raise IllegalMove("Your fleet is already placed. Ships cannot move.")
            battle, ply = self.place(state, seat, move.removeprefix("fleet").strip())
            return self._after_placing(battle), ply, None
        if state.placing and move.count("-") > 1:
            raise InvalidMove("Begin with the word fleet, as in 'fleet A1-A5 B1-B4 …'.")
        if move.startswith("power"):
            battle, ply = self.use_power(state, seat, move.removeprefix("power").strip())
        else:
            battle, ply = self._shoot(state, seat, parse_square(move))
        won = not battle.sides[1 - seat].afloat
        return battle, ply, Outcome(seat, "fleet-sunk") if won else None

    def view(self, game: Game, seat: int | None) -> BattleshipView:
        return view_of(self, game, seat)

    # The hooks that Power Attacks overrides.

    def place(self, battle: Battle, seat: int, text: str) -> tuple[Battle, Ply]:
        hulls = parse_ships(text)
        if found := self.faults(hulls):
            raise IllegalMove(found[0].message)
        events = (Event("placed", seat),)
        ply = Ply(seat, spell_fleet(hulls), events, public=Ply(seat, "fleet", events))
        return battle.with_side(seat, hulls=tuple(hulls)), ply

    def powers(self, battle: Battle) -> dict[str, int]:
        """Each power move open to the seat to move, and the squares that it covers."""
        return {}

    def use_power(self, battle: Battle, seat: int, text: str) -> tuple[Battle, Ply]:
        raise IllegalMove("Classic Battleship has no powers. Fire at a square, such as B7.")

    def begin_turn(self, battle: Battle, seat: int) -> Battle:
        return Battle(battle.sides, seat)

    def shots_left(self, battle: Battle) -> int:
        """How many shots the seat to move is sure of this turn."""
        if self.shots != "salvo":
            return 1
        unshot = len(NAMES) - battle.sides[1 - battle.turn].chart.fired.bit_count()
        return min(battle.sides[battle.turn].afloat, unshot) - len(battle.aimed)

    def fire(self, battle: Battle, seat: int, square: int) -> Fired:
        """Answer one shot, and leave the turn as it is."""
        target = battle.sides[1 - seat]
        shot = Event("miss", seat, NAMES[square])
        for ship, hull in zip(self.ships, target.hulls, strict=True):
            if hull & ~target.chart.hits == 1 << square:
                shot = Event("sunk", seat, NAMES[square], ship.name)
            elif hull >> square & 1:
                named = ship.name if self.announce == "hit" else None
                shot = Event("hit", seat, NAMES[square], named)
        chart = target.chart.marked(shot, self.ships, touching=self.touching)
        return battle.with_side(1 - seat, chart=chart), (shot,)

    def after_shot(self, battle: Battle, seat: int, shot: Event) -> Battle:
        if self.shots == "streak" and shot.kind != "miss":
            return battle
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
            raise IllegalMove("Place your fleet first.")
        if battle.sides[1 - seat].chart.fired >> square & 1 or square in battle.aimed:
            raise IllegalMove(f"You have already fired at {name}. Pick another square.")
        salvo = (*battle.aimed, square)
        if self.shots == "salvo" and self.shots_left(battle) > 1:
            return battle._replace(aimed=salvo), Ply(seat, name, (Event("aimed", seat, name),))
        battle, events = self.fire_all(battle, seat, salvo)
        return self.after_shot(battle, seat, events[0]), Ply(seat, name, events)
