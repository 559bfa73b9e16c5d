"""A heat map, and the move that `hard` would play."""

from sinkdrop.coach.advice import Hint
from sinkdrop.engines.battleship import evidence, shooter, tactics
from sinkdrop.engines.battleship.counter import count
from sinkdrop.games.battleship.commanders import COMMANDERS
from sinkdrop.games.battleship.grid import INDEX
from sinkdrop.games.battleship.view import BattleshipView

CERTAIN = 1 - 1e-9


def hint(view: BattleshipView) -> Hint:
    counted = count(evidence.position_after(view.rules, evidence.known_of(view.rules, view.target)))
    heat = {move: float(counted.chances[INDEX[move]]) for move in view.legal_moves if move in INDEX}
    move = tactics.best_move(view, shooter.choose, seed=0)
    reason = _why_shot(move, heat) if move in heat else _why_power(view, move)
    return Hint(move, reason, counted.exact, heat=heat)


def percent(chance: float) -> str:
    """A chance in whole points, never rounded to a certainty that it is not."""
    points = round(100 * chance)
    return f"{min(max(points, 1), 99) if 0 < chance < CERTAIN else points}%"


def _why_shot(square: str, heat: dict[str, float]) -> str:
    chance = heat[square]
    if chance > CERTAIN:
        return f"A ship must be on {square}."
    if chance > 0.99 * max(heat.values()):
        return f"No square is likelier to hide a ship than {square}: {percent(chance)}."
    return f"{square} is {percent(chance)} to hit, and leaves small ships little room to hide."


def _why_power(view: BattleshipView, move: str) -> str:
    commander = COMMANDERS[view.own.commander or ""]
    if not view.footprints[move]:
        return f"Your {commander.power.lower()} is ready, so use it now."
    if commander.at_home:
        return f"Lay a mine on {place_of(move)}, where they are likely to fire soon."
    return f"Your {commander.power.lower()} is ready, and does the most at {place_of(move)}."


def place_of(power: str) -> str:
    """Where a power move is aimed, in words."""
    aim = power.removeprefix("power ")
    return aim if aim in INDEX else f"column {aim}" if aim.isdigit() else f"row {aim}"
