"""How long a game between beginners takes."""

from sinkdrop.games.battleship.rules import Battleship
from sinkdrop.games.connect4.power_chips import PowerChips
from sinkdrop.games.connect4.rules import Connect4
from sinkdrop.games.rules import Rules

MOVES_A_SQUARE = {"battleship": 1.15, "power-attacks": 1.0, "connect4": 0.5}
"""For each square of the sea, or slot of the frame. `benchmarks.lessons` measures these."""
SECONDS_A_SHOT, SECONDS_A_CHIP, SECONDS_TO_PLACE = 4, 5, 30
"""These are assumed, and not measured."""


def typical_moves(rules: Rules) -> float:
    """Of both players together."""
    if isinstance(rules, PowerChips):
        return 2 * len(rules.deal)
    assert isinstance(rules, Battleship | Connect4)
    return MOVES_A_SQUARE[rules.name] * rules.rows * rules.columns


def seconds_a_move(rules: Rules) -> int:
    return SECONDS_A_SHOT if isinstance(rules, Battleship) else SECONDS_A_CHIP


def typical_seconds(rules: Rules) -> float:
    placing = SECONDS_TO_PLACE if isinstance(rules, Battleship) else 0
    return placing + typical_moves(rules) * seconds_a_move(rules)
