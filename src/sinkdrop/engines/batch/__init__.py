"""Many games stepped at once, for `adapters.batch`. docs/training.md gives the arrays' layout.

Each game has a subclass of `base.Batch`, which keeps its games in arrays and steps them with one
kernel. `batch_for` chooses the subclass.
"""

from typing import Any

from sinkdrop.engines.batch.base import Batch
from sinkdrop.engines.batch.battleship import BattleshipBatch
from sinkdrop.engines.batch.connect4 import Connect4Batch
from sinkdrop.engines.batch.power_chips import PowerChipsBatch
from sinkdrop.engines.support import Engine, knows_commander, supports
from sinkdrop.games import InvalidOption
from sinkdrop.games.battleship.commanders import COMMANDERS
from sinkdrop.games.battleship.rules import Battleship
from sinkdrop.games.connect4.power_chips import PowerChips
from sinkdrop.games.connect4.rules import Connect4
from sinkdrop.games.rules import Rules
from sinkdrop.games.terms import Trait

_MOST_DROPS = 64
"""The open actions of the Connect 4 family are kept in one word."""


def batch_for(
    rules: Rules[Any], size: int, actions: int, *, placing: bool, shuffled: bool
) -> Batch:
    """Raises InvalidOption for rules that the kernels are not declared to know."""
    if isinstance(rules, Battleship) and supports(Engine.BATTLESHIP, rules):
        if Trait.COMMANDERS not in rules.traits or all(map(knows_commander, COMMANDERS)):
            return BattleshipBatch(rules, size, actions, placing=placing)
    elif (
        isinstance(rules, Connect4) and supports(Engine.VARIANTS, rules) and actions <= _MOST_DROPS
    ):
        if isinstance(rules, PowerChips):
            return PowerChipsBatch(rules, size, actions, shuffled=shuffled)
        return Connect4Batch(rules, size, actions)
    raise InvalidOption(
        f"The batch environment cannot play {rules.title} with {rules.options}. "
        "The PettingZoo and Gymnasium environments play any rules."
    )
