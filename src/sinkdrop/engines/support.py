"""Which engine plays which rules. Importing this loads neither Numba nor NumPy.

A kernel holds its own copy of the rules, so it is used only for what it is declared to know.
Everything else goes to `engines.plain`, which is slower and asks the rules themselves.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields
from math import isqrt
from typing import Any, NamedTuple

from sinkdrop.engines.estimate import Estimate
from sinkdrop.engines.plain import connect4 as plain
from sinkdrop.engines.solvable import HEIGHTS, WIDTHS, Board, board_of
from sinkdrop.games.battleship.commanders import COMMANDERS, Commander
from sinkdrop.games.battleship.fleets import ships_of
from sinkdrop.games.battleship.power_attacks import PowerAttacks
from sinkdrop.games.battleship.rules import Battleship
from sinkdrop.games.battleship.view import BattleshipView
from sinkdrop.games.connect4.chips import CHIPS, Chip
from sinkdrop.games.connect4.frame import Connect4State
from sinkdrop.games.connect4.power_chips import PowerChips
from sinkdrop.games.connect4.rules import Connect4
from sinkdrop.games.rules import Rules
from sinkdrop.games.terms import Term
from sinkdrop.games.view import View


class Engine(Term):
    SOLVER = "solver"
    """`engines.connect4`, which is exact."""
    VARIANTS = "variants"
    """`engines.connect4_variants`."""
    BATTLESHIP = "battleship"
    PLAIN = "plain"
    """The only one that is not compiled."""


class Support(NamedTuple):
    """One class of rules that an engine knows. A subclass may change anything, so it is not."""

    rules: type[Rules[Any]]
    options: Mapping[str, Callable[[Any], bool]]
    """The test of each option's value. An option that is not named must be at its default."""

    def covers(self, rules: Rules[Any]) -> bool:
        return type(rules) is self.rules and all(
            self.options.get(field.name, among(field.default))(getattr(rules, field.name))
            for field in fields(rules)
        )


def among(*values: object) -> Callable[[object], bool]:
    return values.__contains__


def _like_any(new: Chip | Commander, known: Iterable[Chip | Commander], but: set[str]) -> bool:
    compared = [field for field in new._fields if field not in but]
    return any(all(getattr(new, at) == getattr(old, at) for at in compared) for old in known)


def knows_chip(kind: str) -> bool:
    """Whether it acts as a chip that the tables were made for does, on slots of its own."""
    known = (CHIPS[kind] for kind in ("plain", "paint", "knock", "lock", "anvil", "bomb"))
    free = {"kind", "name", "sentence", "dealt", "event", "reach", "locks"}
    return _like_any(CHIPS[kind], known, but=free)


def knows_commander(key: str) -> bool:
    """Whether its power acts as one that the tactics model does, on squares of its own."""
    keys = ("bomber", "rocketeer", "submariner", "gunner", "scout", "minelayer")
    free = {"key", "name", "power", "sentence", "rate", "quick_rate", "aims"}
    return _like_any(COMMANDERS[key], (COMMANDERS[key] for key in keys), but=free)


def _fits_the_kernels(fleet: str) -> bool:
    ships = ships_of(fleet)
    return len(ships) <= 10 and all(ship.length <= 5 for ship in ships)


_SEATS = {"first": among(0, 1)}
_SIDE = among(*range(4, 11))
_FRAMES = {"columns": _SIDE, "rows": _SIDE, "connect": among(3, 4, 5, 6)}
_OCEANS = {
    "fleet": _fits_the_kernels,
    "rows": _SIDE,
    "columns": _SIDE,
    "islands": lambda islands: True,
    "touching": among(True, False),
    "shots": among("single", "streak", "salvo"),
    "announce": among("sunk", "hit"),
    "unseen": among("none", "0", "1", "both"),
}
_SUPPORTED = {
    Engine.SOLVER: [
        Support(Connect4, {**_SEATS, "columns": among(*WIDTHS), "rows": among(*HEIGHTS)})
    ],
    Engine.VARIANTS: [
        Support(Connect4, {**_SEATS, **_FRAMES, "popout": among(True, False)}),
        Support(PowerChips, {**_SEATS, "deal": lambda deal: all(map(knows_chip, set(deal)))}),
    ],
    Engine.BATTLESHIP: [
        Support(Battleship, {**_SEATS, **_OCEANS}),
        Support(PowerAttacks, {**_SEATS, **_OCEANS, "rates": lambda rates: True}),
    ],
}


def supports(engine: Engine, rules: Rules[Any]) -> bool:
    return engine == Engine.PLAIN or any(each.covers(rules) for each in _SUPPORTED[engine])


def engine_for(rules: Rules[Any]) -> Engine:
    """The strongest engine that knows these rules. Once there is a view, ask `engine_of`."""
    return next(engine for engine in Engine if supports(engine, rules))


def solver_board(rules: Rules[Any]) -> Board | None:
    """The board, if the solver knows these rules."""
    if isinstance(rules, Connect4) and supports(Engine.SOLVER, rules):
        return board_of(rules)
    return None


def engine_of(view: View) -> Engine:
    """As `engine_for`, but also minding the commanders, who are chosen in play."""
    oceans = view.oceans if isinstance(view, BattleshipView) else ()
    known = all(knows_commander(ocean.commander) for ocean in oceans if ocean.commander)
    return engine_for(view.rules) if known else Engine.PLAIN


_PLAIN_EFFORT = 15


def analyse(
    rules: Connect4, board: Connect4State, nodes: int, margin: int | None = None
) -> dict[str, Estimate]:
    """Each legal move's estimate, best first, under any rules of the Connect 4 family.

    With a `margin`, only the moves that come within it of the best are given, which is quicker.
    `nodes` are a kernel's. The plain search takes far fewer, so that it too answers promptly.
    """
    if not supports(Engine.VARIANTS, rules):
        return plain.analyse(rules, board, _PLAIN_EFFORT * isqrt(nodes), margin)
    from sinkdrop.engines.connect4_variants import search

    return search.analyse(rules, board, nodes, margin)
