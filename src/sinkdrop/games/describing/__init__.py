"""The board in words, for a player who cannot see it. Every front end says what this says.

It is told a `Sight`, which is what a front end has on show, so it can give no secret away.
"""

from sinkdrop.games.describing.battleship import BattleInWords
from sinkdrop.games.describing.connect4 import FrameInWords
from sinkdrop.games.describing.contract import Description, SeenBattle, SeenFrame, Sight
from sinkdrop.games.errors import InvalidOption
from sinkdrop.games.game import SEATS
from sinkdrop.games.terms import Family
from sinkdrop.words import msg

__all__ = ["NOT_A_SIGHT", "BattleInWords", "FrameInWords", "describe", "teller_of"]

NOT_A_SIGHT = msg("That is not a view of a game, with a name for each seat.")
_READ = SeenBattle.__required_keys__ | SeenFrame.__required_keys__
_WIDEST = 10
_LONGEST_LIST = 100


def teller_of(sight: Sight) -> BattleInWords | FrameInWords:
    view, names, reader = sight["view"], sight["names"], sight["reader"]
    if view["family"] == Family.BATTLESHIP:
        return BattleInWords(view, names, reader, target_only=sight.get("target_only", False))
    return FrameInWords(view, names, reader)


def describe(sight: Sight) -> Description:
    """For a sight that comes from outside, and may be of no game at all."""
    view = sight["view"]
    refusal = InvalidOption(NOT_A_SIGHT)
    if view["family"] == Family.CONNECT4:
        sizes = [view["rows"], len(view["board"])]
    else:
        sizes = [side for ocean in view["oceans"] for side in (ocean["rows"], ocean["columns"])]
    read = [value for name, value in view.items() if name in _READ]
    if not all(0 < size <= _WIDEST for size in sizes) or not _is_small(read):
        raise refusal
    if not {view["seat"], sight["reader"]} <= {None, *SEATS}:
        raise refusal
    try:
        return teller_of(sight).in_words()
    except (LookupError, ValueError) as error:
        raise refusal from error


def _is_small(value: object) -> bool:
    if isinstance(value, dict):
        value = list(value.values())
    if not isinstance(value, list):
        return True
    return len(value) <= _LONGEST_LIST and all(map(_is_small, value))
