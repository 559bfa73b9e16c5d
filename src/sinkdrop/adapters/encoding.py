"""Turning a view into arrays, and a numbered action into a move.

    encoding = encoding_for(view.rules)
    action = encoding.observe(view)["action_mask"].argmax()
    move = encoding.move(view, action)

docs/training.md gives the layout of the arrays.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sinkdrop.engines.plain.battleship import mask_named
from sinkdrop.games import IllegalMove, View
from sinkdrop.games.battleship.commanders import COMMANDERS
from sinkdrop.games.battleship.grid import (
    INDEX,
    NAMES,
    SIZE,
    halo,
    names_in,
    placements,
    spell_fleet,
)
from sinkdrop.games.battleship.power_attacks import spell_power
from sinkdrop.games.battleship.rules import Battleship
from sinkdrop.games.battleship.view import BattleshipView, OceanView
from sinkdrop.games.connect4.chips import CHIPS
from sinkdrop.games.connect4.frame import Frame
from sinkdrop.games.connect4.power_chips import PowerChips
from sinkdrop.games.connect4.rules import NUMBERS, Connect4
from sinkdrop.games.connect4.view import Connect4View
from sinkdrop.games.rules import Rules
from sinkdrop.games.terms import Phase, ShipStatus, Trait

Observation = dict[str, NDArray[np.int8] | NDArray[np.int16]]
LARGEST_FEATURE = 1000


class Encoding(ABC):
    """For one seat. It is given that seat's views, and sees nothing else."""

    actions: tuple[str, ...]
    """What each action means."""

    @abstractmethod
    def observe(self, view: View) -> Observation:
        """`observation`, `action_mask`, and for some games `features`."""

    def move(self, view: View, action: int) -> str | None:
        """The move that an action makes, or None if it is only a part of one."""
        return self.actions[action]

    def reset(self) -> None:  # noqa: B027 - most encodings have nothing to forget
        """Get ready for a new game."""


def encoding_for(rules: Rules[Any]) -> Encoding:
    if isinstance(rules, Battleship):
        return BattleshipEncoding(rules)
    assert isinstance(rules, Connect4)
    return Connect4Encoding(rules)


def _mask(actions: Iterable[str], open_actions: Iterable[str]) -> NDArray[np.int8]:
    return np.fromiter(map(set(open_actions).__contains__, actions), np.int8)


_DIGIT_VALUES = bytes.maketrans(b"01", b"\0\1")


class Connect4Encoding(Encoding):
    def __init__(self, rules: Connect4) -> None:
        self._dealt = len(rules.deal) if isinstance(rules, PowerChips) else 0
        powers = [kind for kind in CHIPS if kind != "plain"]
        words = powers if self._dealt else ["pop"] * rules.popout
        columns = NUMBERS[: rules.columns]
        self.actions = (*columns, *(f"{word} {column}" for word in words for column in columns))
        self._width = rules.columns * rules.frame.stride
        self._places = _places(rules.frame)
        self._masks: dict[tuple[str, ...], NDArray[np.int8]] = {}

    def observe(self, view: View) -> Observation:
        assert isinstance(view, Connect4View)
        seat, chips, moves = view.seat or 0, view.state.chips, view.legal_moves
        if moves not in self._masks:
            self._masks[moves] = _mask(self.actions, moves)
        # Both seats' chips are written as one binary number, whose digits are then picked out.
        digits = bin((1 << self._width | chips[1 - seat]) << self._width | chips[seat])
        planes = np.frombuffer(digits.encode().translate(_DIGIT_VALUES), np.int8).take(self._places)
        observation: Observation = {"observation": planes, "action_mask": self._masks[moves].copy()}
        if self._dealt:
            observation["features"] = _features(view, seat, self._dealt)
        return observation


@cache
def _places(frame: Frame) -> NDArray[np.intp]:
    """For each row from the top, column and plane, where its digit is, counting from the right."""
    row, column, plane = np.indices((frame.rows, frame.columns, 2))
    places: NDArray[np.intp] = row - frame.rows - (column + plane * frame.columns) * frame.stride
    return places


def _features(view: Connect4View, seat: int, dealt: int) -> NDArray[np.int16]:
    numbers = {kind: number for number, kind in enumerate(CHIPS, 1)}
    features = [
        view.scores[seat],
        view.scores[1 - seat],
        {None: 0, seat: 1, 1 - seat: 2}[view.state.ahead_first],
        0 if view.locked is None else view.locked + 1,
    ]
    for unplayed in (view.unplayed[seat], view.unplayed[1 - seat]):
        features += [numbers[kind] for kind in unplayed] + [0] * (dealt - len(unplayed))
    return np.array(features, np.int16)


_STATUSES = (ShipStatus.AFLOAT, ShipStatus.DAMAGED, ShipStatus.SUNK)


class BattleshipEncoding(Encoding):
    """A fleet is one move but many actions, so this keeps the part of it chosen so far."""

    def __init__(self, rules: Battleship) -> None:
        self._rules = rules
        self._commanders = tuple(COMMANDERS) if Trait.COMMANDERS in rules.traits else ()
        aims = dict.fromkeys(aim for key in self._commanders for aim in COMMANDERS[key].aims)
        berths = (f"{way} from {square}" for way in ("across", "down") for square in NAMES)
        powers = map(spell_power, aims)
        self.actions = (*NAMES, *berths, *self._commanders, *powers)
        self.reset()

    def reset(self) -> None:
        self._commander: str | None = None
        self._hulls: list[int] = []

    def observe(self, view: View) -> Observation:
        assert isinstance(view, BattleshipView)
        self._catch_up(view)
        placing = view.phase == Phase.PLACING and view.turn == view.seat
        own, target = _planes(view.own), _planes(view.target)
        own[0] = names_in(sum(self._hulls))
        planes = np.zeros((SIZE * SIZE, len(own) + len(target)), np.int8)
        for plane, squares in enumerate((*own, *target)):
            planes[[INDEX[square] for square in squares], plane] = 1
        return {
            "observation": planes.reshape(SIZE, SIZE, -1),
            "action_mask": _mask(
                self.actions, self._placing_choices() if placing else view.legal_moves
            ),
            "features": self._features(view),
        }

    def move(self, view: View, action: int) -> str | None:
        name, ships = self.actions[action], self._rules.ships
        placed = len(self._hulls) == len(ships)
        if name not in (view.legal_moves if placed else self._placing_choices()):
            raise IllegalMove(f"Action {action} ({name}) is not open now. See the action mask.")
        if placed:
            return name
        if name in self._commanders:
            self._commander = name
            return None
        self._hulls.append(_berths(ships[len(self._hulls)].length)[name])
        if len(self._hulls) < len(ships) and not self._placing_choices():
            self._hulls = list(self._rules.spare_fleet)
        return spell_fleet(self._hulls, self._commander) if len(self._hulls) == len(ships) else None

    def _catch_up(self, view: BattleshipView) -> None:
        """Take in a fleet that was placed by a move, and not by actions."""
        if view.own.placed and not self._hulls:
            self._commander = view.own.commander
            self._hulls = [mask_named(ship.squares) for ship in view.own.ships]

    def _placing_choices(self) -> Sequence[str]:
        if self._commanders and not self._commander:
            return self._commanders
        taken = sum(self._hulls) if self._rules.touching else halo(sum(self._hulls))
        taken |= self._rules.sea.land
        berths = _berths(self._rules.ships[len(self._hulls)].length)
        return [name for name, hull in berths.items() if not hull & taken]

    def _features(self, view: BattleshipView) -> NDArray[np.int16]:
        to_place = self._rules.ships[len(self._hulls) :]
        features = [to_place[0].length if to_place else 0, view.shots_left]
        for ocean, commander in ((view.own, self._commander), (view.target, view.target.commander)):
            features += [(None, *COMMANDERS).index(commander), ocean.gauge, ocean.extra_shots]
            features += [_STATUSES.index(ship.status) for ship in ocean.ships]
        return np.array(features, np.int16)


def _planes(ocean: OceanView) -> list[Iterable[str]]:
    """Land is shown as misses, so that an agent sees every sea as the same grid."""
    misses, hits, sinkings = (
        [shot.square for shot in ocean.shots if shot.square and shot.kind == kind]
        for kind in ("miss", "hit", "sunk")
    )
    return [
        [square for ship in ocean.ships for square in ship.squares],
        [*misses, *names_in(ocean.sea.land)],
        hits,
        sinkings,
        ocean.aimed,
        ocean.scanned,
        ocean.detected,
        ocean.mines,
    ]


@cache
def _berths(length: int) -> Mapping[str, int]:
    """Each way that a ship can lie, by the action that puts it there."""
    berths = {}
    for hull in placements(length):
        bow, *rest = names_in(hull)
        berths[f"{'down' if rest and rest[0][0] != bow[0] else 'across'} from {bow}"] = hull
    return berths
