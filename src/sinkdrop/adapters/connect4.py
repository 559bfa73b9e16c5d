"""Connect 4 and Power Chips as arrays. docs/training.md gives the layout."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from sinkdrop.adapters.encoding import Encoding, Observation, mask
from sinkdrop.games import View
from sinkdrop.games.connect4.chips import CHIPS
from sinkdrop.games.connect4.frame import Frame
from sinkdrop.games.connect4.power_chips import PowerChips
from sinkdrop.games.connect4.rules import NUMBERS, Connect4
from sinkdrop.games.connect4.view import Connect4View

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
            self._masks[moves] = mask(self.actions, moves)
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
