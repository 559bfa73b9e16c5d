"""Computer players for Battleship and Power Attacks."""

from collections.abc import Sequence
from random import Random

from sinkdrop.bots.battleship import casual
from sinkdrop.bots.battleship.casual import Stage
from sinkdrop.bots.dials import Dials
from sinkdrop.bots.lessons import Lesson
from sinkdrop.engines.plain.density import rate_moves
from sinkdrop.engines.plain.notes import take_notes
from sinkdrop.engines.support import Engine, engine_of
from sinkdrop.games.battleship.commanders import COMMANDERS
from sinkdrop.games.battleship.grid import INDEX, spell_fleet
from sinkdrop.games.battleship.view import BattleshipView
from sinkdrop.games.terms import Phase, Trait


def choose(view: BattleshipView, dials: Dials, rng: Random, lessons: Sequence[Lesson] = ()) -> str:
    """A move for the view's seat. Only `master` learns from `lessons`."""
    stage = dials.stage(rng)
    if view.phase == Phase.PLACING:
        return _place(view, stage, rng, lessons if stage == Stage.MASTER else ())
    if stage < Stage.COUNTS:
        move = casual.choose(view, stage, dials.leaning, rng)
    elif stage >= Stage.HARD and engine_of(view) == Engine.BATTLESHIP:
        move = _aimed_by_kernel(view, stage, rng, lessons)
    else:
        return _by_density(view, rng)
    return move if _sensible(view, move) else _by_density(view, rng)


def _aimed_by_kernel(
    view: BattleshipView, stage: int, rng: Random, lessons: Sequence[Lesson]
) -> str:
    from sinkdrop.engines.battleship import search, shooter, tactics

    if stage < Stage.MASTER:
        return tactics.best_move(view, shooter.choose, rng.getrandbits(60))
    from sinkdrop.bots.battleship import habits

    prior = habits.placing(lessons).weights
    return tactics.best_move(view, search.search, rng.getrandbits(60), prior)


def _sensible(view: BattleshipView, move: str) -> bool:
    """Legal, and not at known water, where a salvo's spare shots would otherwise stray."""
    if move not in view.legal_moves:
        return False
    return not view.target.aimed or bool(
        take_notes(view.rules, view.target).possible >> INDEX[move] & 1
    )


def _by_density(view: BattleshipView, rng: Random) -> str:
    rated = rate_moves(view)
    best = max(rated.values())
    return rng.choice([move for move in rated if rated[move] == best])


def _place(view: BattleshipView, stage: int, rng: Random, lessons: Sequence[Lesson]) -> str:
    if stage >= Stage.HIDES_WELL and engine_of(view) == Engine.BATTLESHIP:
        from sinkdrop.bots.battleship import hiding

        hulls = hiding.hide(view.rules, rng, lessons)
    else:
        hulls = view.rules.random_fleet(rng)
    commander = rng.choice(list(COMMANDERS)) if Trait.COMMANDERS in view.rules.traits else None
    return spell_fleet(hulls, commander)
