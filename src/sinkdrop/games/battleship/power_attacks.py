"""Power Attacks: Battleship with commanders and a gauge."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from math import ceil, log
from typing import ClassVar

from sinkdrop.games.battleship.commanders import COMMANDERS, EXTRA_SHOTS, Commander
from sinkdrop.games.battleship.grid import NAMES, Sea, names_in, parse_square, spell_fleet
from sinkdrop.games.battleship.rules import (
    HOUSE_RULES,
    PLACE_FIRST,
    SHOTS,
    Battleship,
    Fired,
)
from sinkdrop.games.battleship.state import Battle
from sinkdrop.games.errors import IllegalMove, InvalidMove, InvalidOption
from sinkdrop.games.events import Event, Ply
from sinkdrop.games.options import Number, Option
from sinkdrop.games.terms import EventKind, Trait
from sinkdrop.games.text import quote, tidy
from sinkdrop.words import msg, plural

Rates = tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class RatesOption(Option):
    """A mapping, or text such as `bomber=8 scout=7`. Those left out suit the sea."""

    recorded = True

    def read(self, value: object) -> Rates:
        given = value
        if isinstance(value, str):
            words = re.split(r"[ ,=:]+", tidy(value))
            given = None if len(words) % 2 else dict(zip(words[::2], words[1::2], strict=True))
        if not isinstance(given, Mapping) or not given.keys() <= COMMANDERS.keys():
            raise self.refusal(
                value, msg("a rate for any of {commanders}", commanders=", ".join(COMMANDERS))
            )
        rate = Number(self.name, self.label, 0, 200)
        return tuple((key, rate.read(given[key])) for key in COMMANDERS if key in given)

    def export(self, value: Rates) -> dict[str, int]:
        return dict(value)

    def spell(self, value: Rates) -> str:
        return " ".join(f"{key}={rate}" for key, rate in value)


POWER_COST = 100
FULL_GAUGE = 200
CHARGE_FOR_A_LOSS = 25
_QUICK_SHARE = 6 * 6 / len(NAMES)
_MOST_HINDRANCE = 2


@dataclass(frozen=True)
class PowerAttacks(Battleship):
    name = "power-attacks"
    title = msg("Power Attacks")
    blurb = msg("Battleship with a commander and a special power.")
    offered = (*HOUSE_RULES, RatesOption("rates", msg("Charge rates")))
    fixed: ClassVar[tuple[Option, ...]] = (SHOTS,)
    presets: ClassVar[Mapping[str, Mapping[str, object]]] = {}

    rates: Rates = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "rates", tuple((self.usual_rates() | dict(self.rates)).items()))
        if self.shots != "single":
            raise InvalidOption(
                msg(
                    "Power Attacks is played with single shots, not {shots}: "
                    "the powers are what give extra ones.",
                    shots=self.shots,
                )
            )

    @property
    def traits(self) -> tuple[Trait, ...]:
        return *super().traits, Trait.COMMANDERS

    def usual_rates(self) -> dict[str, int]:
        return {key: _usual_rate(key, self.sea) for key in COMMANDERS}

    def aims(self, commander: str) -> Mapping[str, int]:
        """What may follow `power` in this commander's move, and the water that it covers."""
        return _aims(commander, self.sea)

    def legal_moves(self, state: Battle) -> list[str]:
        return [*super().legal_moves(state), *self.powers(state)]

    def place(self, battle: Battle, seat: int, text: str) -> tuple[Battle, Ply]:
        commander, _, ships = text.partition(" ")
        if commander not in COMMANDERS:
            raise InvalidMove(
                msg(
                    "Name your commander before the ships, as in 'fleet bomber A1-A5 …'. "
                    "Choose from: {commanders}.",
                    commanders=", ".join(COMMANDERS),
                )
            )
        battle, ply = super().place(battle, seat, ships)
        move = spell_fleet(battle.sides[seat].hulls, commander)
        return battle.with_side(seat, commander=commander), ply._replace(move=move)

    def begin_turn(self, battle: Battle, seat: int) -> Battle:
        rate = dict(self.rates)[_commander(battle, seat).key]
        return _charged(super().begin_turn(battle, seat), seat, rate)

    def shots_left(self, battle: Battle) -> int:
        return 1 + battle.sides[battle.turn].extra_shots

    def charging(self) -> dict[str, str]:
        """How soon each commander's power is ready. At a rate of 0, only losses charge it."""
        return {
            key: plural("Ready in {count} turn", "Ready in {count} turns", ceil(POWER_COST / rate))
            for key, rate in self.rates
            if rate
        }

    def fire(self, battle: Battle, seat: int, square: int) -> Fired:
        battle, events = super().fire(battle, seat, square)
        target = battle.sides[1 - seat]
        if events[0].kind == EventKind.SUNK:
            battle = _charged(battle, 1 - seat, CHARGE_FOR_A_LOSS)
        if target.mines >> square & 1:
            mines, extra_shots = target.mines ^ 1 << square, target.extra_shots + EXTRA_SHOTS
            battle = battle.with_side(1 - seat, mines=mines, extra_shots=extra_shots)
            events += (Event(EventKind.MINE, seat, NAMES[square]),)
        return battle, events

    def after_shot(self, battle: Battle, seat: int, shot: Event) -> Battle:
        if extra_shots := battle.sides[seat].extra_shots:
            return battle.with_side(seat, extra_shots=extra_shots - 1)._replace(acted=True)
        return super().after_shot(battle, seat, shot)

    def powers(self, battle: Battle) -> dict[str, int]:
        seat = battle.turn
        if self.why_no_power(battle):
            return {}
        spent = _out_of_reach(battle, seat)
        return {
            spell_power(aim): squares & ~spent
            for aim, squares in self.aims(_commander(battle, seat).key).items()
            if squares & ~spent or not aim
        }

    def why_no_power(self, battle: Battle) -> str | None:
        if battle.placing:
            return PLACE_FIRST
        if battle.acted:
            return msg("A power is used once a turn, before any shot. Fire at a square.")
        gauge = battle.sides[battle.turn].gauge
        return _still_charging(gauge) if gauge < POWER_COST else None

    def use_power(self, battle: Battle, seat: int, text: str) -> tuple[Battle, Ply]:
        if reason := self.why_no_power(battle):
            raise IllegalMove(reason)
        commander = _commander(battle, seat)
        aim = _read_aim(commander, text, self.sea)
        covered = self.aims(commander.key)[aim] & ~_out_of_reach(battle, seat)
        if aim and not covered:
            raise IllegalMove(why_nothing_there(commander))
        battle = _charged(battle, seat, -POWER_COST)._replace(acted=True)
        battle, results = commander.effect(self, battle, seat, covered)
        if commander.ends_turn:
            battle = self.begin_turn(battle, 1 - seat)
        return battle, _told(commander, seat, aim, covered, results)


@lru_cache(maxsize=256)
def _aims(commander: str, sea: Sea) -> Mapping[str, int]:
    return COMMANDERS[commander].aims_on(sea)


@lru_cache(maxsize=256)
def _usual_rate(key: str, sea: Sea) -> int:
    """A smaller sea has fewer turns, so gauges fill faster, as does a power that islands hinder."""
    commander = COMMANDERS[key]
    smallness = log(sea.water.bit_count() / len(NAMES), _QUICK_SHARE)  # 0 when full, 1 on Quick
    rate: float = commander.rate * (commander.quick_rate / commander.rate) ** smallness
    hindrance = _reach(key, Sea(sea.rows, sea.columns)) / _reach(key, sea)
    return min(round(rate * min(hindrance, _MOST_HINDRANCE)), POWER_COST)


def _reach(commander: str, sea: Sea) -> int:
    """The water under the better half of a commander's aims, since nobody picks the worse."""
    covered = sorted(squares.bit_count() for squares in _aims(commander, sea).values())
    return sum(covered[len(covered) // 2 :]) or 1


def _commander(battle: Battle, seat: int) -> Commander:
    return COMMANDERS[battle.sides[seat].commander or ""]


def _charged(battle: Battle, seat: int, charge: int) -> Battle:
    return battle.with_side(seat, gauge=min(FULL_GAUGE, battle.sides[seat].gauge + charge))


@cache
def _still_charging(gauge: int) -> str:
    return msg(
        "Your power is still charging: {gauge} of {cost}. Fire at a square.",
        gauge=gauge,
        cost=POWER_COST,
    )


def why_nothing_there(commander: Commander) -> str:
    """The refusal of a power that could affect no square."""
    if commander.at_home:
        return msg("That needs open water in your own ocean that nobody has fired at.")
    return msg("There is no water left to fire at there. Aim somewhere else.")


def spell_power(aim: str) -> str:
    return f"power {aim}".strip()


def _out_of_reach(battle: Battle, seat: int) -> int:
    own, target = battle.sides[seat], battle.sides[1 - seat]
    if _commander(battle, seat).at_home:
        return own.chart.fired | own.occupied | own.mines
    return target.chart.fired


def _read_aim(commander: Commander, text: str, sea: Sea) -> str:
    if NAMES[0] in commander.aims:
        return NAMES[parse_square(text, sea)]
    aim = text.upper().lstrip("0") or text
    if aim not in _aims(commander.key, sea):
        raise InvalidMove(
            msg(
                "{power} cannot be aimed at {text}. Use it as in '{example}'.",
                power=commander.power,
                text=quote(text),
                example=spell_power(next(iter(commander.aims))),
            )
        )
    return aim


def _told(
    commander: Commander, seat: int, aim: str, covered: int, results: tuple[Event, ...]
) -> Ply:
    """The power's line in the history. Where it was aimed at home stays secret."""
    shown = () if commander.at_home else names_in(covered)
    used = Event(EventKind.POWER, seat, commander=commander.key, squares=shown)
    ply = Ply(seat, spell_power(aim), (used, *results))
    return ply.told_as(spell_power("")) if commander.at_home else ply
