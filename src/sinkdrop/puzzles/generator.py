"""Makes the sets of puzzles that come with Sinkdrop: even across difficulties, and varied in theme.

It looks for them in casual games. No opponent plays those, so a seed always gives the same set.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import partial
from itertools import count
from random import Random

from sinkdrop.coach.connect4.judges import judge_for
from sinkdrop.coach.connect4.points import haul
from sinkdrop.coach.connect4.tactics import is_safe, wins
from sinkdrop.coach.terms import Theme
from sinkdrop.engines.plain.battleship import beside
from sinkdrop.games import new_game
from sinkdrop.games.battleship.grid import EVERYWHERE, NAMES, placements, spell_fleet, squares_in
from sinkdrop.games.battleship.rules import Battleship
from sinkdrop.games.connect4.power_chips import shuffled_deal
from sinkdrop.games.connect4.view import Connect4View
from sinkdrop.puzzles.lessons import lessons
from sinkdrop.puzzles.making import deductions, pose
from sinkdrop.puzzles.puzzle import DIFFICULTIES, Puzzle

EACH_DIFFICULTY = {"connect4": 240, "battleship": 50, "power-chips": 50}
_PATIENCE = 3
"""Games for each puzzle wanted. After that, a common theme may fill what room is left."""


def generate(game: str, each: int, seed: int = 0) -> Iterator[Puzzle]:
    """So many of each difficulty, no two from one game, and none the mirror image of another."""
    taught = {lesson.theme for lesson in lessons(game)}
    levels: Counter[int] = Counter()
    themes: Counter[tuple[int, Theme]] = Counter()
    seen: set[Hashable] = set()
    for played in count():
        if levels.total() == each * len(DIFFICULTIES):
            return
        most = each / 2 if played < _PATIENCE * levels.total() + each else each
        wanted = [
            puzzle
            for puzzle in PLAYOUTS[game](Random(f"{seed} {played}"))
            if puzzle and puzzle.theme in taught and levels[puzzle.difficulty] < each
            if themes[puzzle.difficulty, puzzle.theme] < most and shape_of(puzzle) not in seen
        ]
        if wanted:
            rarest = min(wanted, key=lambda puzzle: themes[puzzle.difficulty, puzzle.theme])
            levels[rarest.difficulty] += 1
            themes[rarest.difficulty, rarest.theme] += 1
            seen.add(shape_of(rarest))
            yield rarest


def shape_of(puzzle: Puzzle) -> Hashable:
    """The same for a frame and its mirror image. Two random oceans are never alike."""
    view = puzzle.game.view(None)
    return min(view.board, view.board[::-1]) if isinstance(view, Connect4View) else puzzle.moves


_SLOW_PLIES = range(8, 15)
"""Beyond the opening book, and too early to be solved at a glance."""
_CARE = 0.9
_HEEDLESS = (0.0, 0.3, 1.0)
_NODES = 100_000


def _connect4(rng: Random) -> Iterator[Puzzle | None]:
    game = new_game("connect4")
    judge = judge_for(game.rules)
    while not game.outcome:
        if len(game.history) not in _SLOW_PLIES:
            yield pose(game, judge)
        moves = _central_first(game.legal_moves(), rng)
        careful = filter(
            partial(is_safe, game), [*wins(game), *moves] if rng.random() < _CARE else ()
        )
        game = game.play(next(careful, moves[0]))


def _power_chips(rng: Random) -> Iterator[Puzzle | None]:
    game = new_game("power-chips", deal=shuffled_deal(rng)[: rng.randint(12, 18)])
    judge, heedless = judge_for(game.rules, _NODES), rng.choice(_HEEDLESS)
    while not game.outcome:
        yield pose(game, judge)
        moves = _central_first(game.legal_moves(), rng)
        # Lines left unmade keep the score close, and pile up the chips that a chain needs.
        quiet = (move for move in moves if not haul(game, move).links)
        game = game.play(moves[0] if rng.random() < heedless else next(quiet, moves[0]))


def _central_first(moves: Sequence[str], rng: Random) -> list[str]:
    """Shuffled, with a leaning to the middle."""
    return sorted(moves, key=lambda move: rng.expovariate(5 - abs(4 - int(move[-1]))))


def _battleship(rng: Random) -> Iterator[Puzzle | None]:
    """It fires beside a wounded ship, and otherwise hunts one ship with the worst of luck."""
    hulls = Battleship().random_fleet(rng)
    quarry, fired = rng.choice(hulls[:3]), 0
    shots: list[str] = []
    while afloat := sum(hull for hull in hulls if hull & ~fired):
        berths = [hull for hull in placements(quarry.bit_count()) if not hull & (fired | quarry)]
        aims = beside(afloat & fired) & ~fired or rng.choice(berths or [EVERYWHERE & ~fired])
        square = rng.choice(list(squares_in(aims)))
        shots.append(NAMES[square])
        fired |= 1 << square
    yield from deductions(spell_fleet(hulls), shots)


PLAYOUTS: Mapping[str, Callable[[Random], Iterator[Puzzle | None]]] = {
    "connect4": _connect4,
    "battleship": _battleship,
    "power-chips": _power_chips,
}
"""Each plays one game, and gives what it finds at each move."""
