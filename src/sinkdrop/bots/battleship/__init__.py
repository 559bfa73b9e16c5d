"""Computer players for Battleship and Power Attacks."""

from collections.abc import Sequence
from random import Random

from sinkdrop.bots.battleship import casual
from sinkdrop.games import View
from sinkdrop.games.battleship.commanders import COMMANDERS
from sinkdrop.games.battleship.notation import spell_fleet
from sinkdrop.games.battleship.power_attacks import PowerAttacks
from sinkdrop.games.battleship.rules import Battleship
from sinkdrop.games.battleship.view import BattleshipView


def choose(view: BattleshipView, level: str, rng: Random, history: Sequence[View] = ()) -> str:
    """A move for the view's seat. Only `master` learns from `history`."""
    if view.phase == "placing":
        return _place(view, level, rng, history)
    if level in ("easy", "normal"):
        return casual.choose(view, rng, careful=level == "normal")
    from sinkdrop.engines.battleship import search, shooter, tactics

    if level == "hard":
        return tactics.best_move(view, shooter.choose, rng.getrandbits(60))
    from sinkdrop.bots.battleship import habits

    prior = habits.placing(history).weights
    return tactics.best_move(view, search.search, rng.getrandbits(60), prior)


def _place(view: BattleshipView, level: str, rng: Random, history: Sequence[View]) -> str:
    if level == "master":
        from sinkdrop.bots.battleship import hiding

        hulls = hiding.hide(view.rules, rng, history)
    else:
        hulls = view.rules.random_fleet(rng)
    commander = rng.choice(list(COMMANDERS)) if isinstance(view.rules, PowerAttacks) else None
    return spell_fleet(hulls, commander)


def warm_up() -> None:
    """Compile or load every kernel that `hard`, `master` and the coach use."""
    from sinkdrop.engines.battleship import counter, evidence, luck, search, shooter
    from sinkdrop.engines.battleship.networks import trained
    from sinkdrop.engines.battleship.position import MISS, UNNAMED

    position, mind = evidence.position_after(Battleship(), []), shooter.new_mind()
    shooter.consider(position, mind)
    square = shooter.choose(position, mind, trained(), 0)
    search.misses_after(position, square, mind, trained(), 1.0, 0)
    luck.luck_of(position, counter.count(position, room=200), (square, MISS, UNNAMED), mind)
