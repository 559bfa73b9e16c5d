"""Finds the puzzle in a position, proves it and rates it.

A rating comes from what a person would have to see. No opponent's play goes into it.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from operator import or_

from sinkdrop.coach.advice import Value
from sinkdrop.coach.connect4.judges import Judge, judge_for, line_from
from sinkdrop.coach.connect4.points import haul
from sinkdrop.coach.connect4.reasons import reason_for
from sinkdrop.coach.connect4.tactics import for_points, threatened
from sinkdrop.coach.terms import Prospect, Theme
from sinkdrop.engines.plain.battleship import beside
from sinkdrop.engines.support import Engine, engine_for
from sinkdrop.games import Game, IllegalMove, View, replay
from sinkdrop.games.battleship.grid import EVERYWHERE, INDEX, placements
from sinkdrop.games.battleship.rules import Battleship
from sinkdrop.games.battleship.state import Battle
from sinkdrop.games.connect4.rules import Connect4
from sinkdrop.games.game import begin
from sinkdrop.games.terms import Trait
from sinkdrop.puzzles.battleship import MOST_SHOTS, TARGET, Clues, battle_moves, why_certain
from sinkdrop.puzzles.puzzle import LONGEST_COUNT, Fate, Goal, Puzzle, Refutation
from sinkdrop.words import msg

_MOST = 3


def from_mistakes(view: View, *, opening: int = 0) -> list[Puzzle]:
    """Up to three, from a seat's view of a finished game. House rules give none.

    The first `opening` moves set a position up, and are nobody's mistakes.
    """
    if not view.outcome or view.seat is None:
        raise IllegalMove(msg("Puzzles are made from your own games, once they are over."))
    by_answer: dict[str, Puzzle] = {}
    for puzzle in _missed(view, view.seat, opening):
        by_answer.setdefault(puzzle.solution[0], puzzle)  # one oversight can last many moves
    return sorted(by_answer.values(), key=lambda puzzle: puzzle.rating)[:_MOST]


def _missed(view: View, seat: int, opening: int) -> Iterator[Puzzle]:
    rules, history = view.rules, view.history
    if rules == Battleship(first=rules.first):
        fleets = [ply.move for ply in history if ply.seat != seat and ply.move.startswith("fleet")]
        fired = [event for ply in history if ply.seat == seat for event in ply.events]
        shots = [event.square for event in fired if event.square]
        for puzzle in deductions(fleets[0], shots) if shots else ():
            if shots[len(puzzle.moves) // 2 - 1 :][:1] not in ([], list(puzzle.solution)):
                yield puzzle
    elif rules == Connect4(first=rules.first) or (
        engine_for(rules) == Engine.VARIANTS and Trait.HANDS in rules.traits
    ):
        judge = judge_for(rules)
        for game, ply in reversed(
            list(zip(replay(rules, history), history, strict=False))[opening:]
        ):
            if (
                ply.seat == seat
                and (posed := _pose_oversight(game, judge))
                and ply.move in posed.wrong[0]
            ):
                yield posed


LAST_CHIPS = 6
"""Power Chips is searched to its end once the two seats have this few chips left."""
_QUICK_WIN = 2
_LONGEST_WIN = 9
_LONGEST_LOSS = 4
"""In the winner's moves. A slower loss is beyond seeing, so only the reply to it is kept."""
_DEFENCES = (Theme.BLOCK, Theme.UNDER_THREAT)
_NO_ATTACKS = (*_DEFENCES, Theme.THREAT)
_FATES = {Prospect.LOSS: Fate.LOSS, Prospect.DRAW: Fate.DRAW, Prospect.WIN: Fate.SLOWER}


def pose(game: Game, judge: Judge) -> Puzzle | None:
    """The position as a puzzle, if one move alone wins or saves it, for a reason with a name."""
    if len(game.legal_moves()) < 3 or sum(map(len, game.state.unplayed)) > LAST_CHIPS:
        return None
    values = judge.values(game)
    move, second, *_ = sorted(values, key=lambda each: -values[each].score)
    best, next_best = values[move], values[second]
    if best.verdict == next_best.verdict or not all(v.verdict.proven for v in values.values()):
        return None
    if best.verdict == Prospect.WIN and (for_points(game) or _within(best, _LONGEST_WIN)):
        line = line_from(game, move, judge)
        why = reason_for(game, line)
        if why and why.theme and (for_points(game) or why.theme not in _NO_ATTACKS):
            return _puzzle(game, judge, Goal.WIN, why.theme, line)
    if (
        not for_points(game)
        and next_best.verdict == Prospect.LOSS
        and _within(next_best, _LONGEST_LOSS)
    ):
        why = reason_for(game, [move])
        if why and why.theme in _DEFENCES:
            return _puzzle(game, judge, Goal.SAVE, why.theme, [move])
    return None


def _pose_oversight(game: Game, judge: Judge) -> Puzzle | None:
    """As `pose`, or else a quick win or a block that the result of the game did not hang on."""
    if (proper := pose(game, judge)) or for_points(game):
        return proper
    values = judge.values(game)
    move, *others = sorted(values, key=lambda each: -values[each].score)
    if not others or values[move].score == values[others[0]].score:
        return None
    if values[move].verdict == Prospect.WIN and _within(values[move], _QUICK_WIN):
        goal, line = Goal.WIN, line_from(game, move, judge)
    elif values[others[0]].verdict == Prospect.LOSS and _within(values[others[0]], 1):
        goal, line = Goal.HOLD, [move]
    else:
        return None
    why = reason_for(game, line)
    return _puzzle(game, judge, goal, why.theme, line) if why and why.theme else None


def _within(value: Value, moves: int) -> bool:
    return bool(value.moves and value.moves <= moves)


def _puzzle(game: Game, judge: Judge, goal: Goal, theme: Theme, line: list[str]) -> Puzzle:
    wrong, at = [], game
    asked = len(line) if len(line) < 2 * LONGEST_COUNT else 1
    for ply, move in enumerate(line[:asked]):
        if ply % 2 == 0:
            if not (refuted := _wrong_moves(at, move, judge)):
                break
            wrong.append(refuted)
        at = at.play(move)
    rate = _rating_of_points if for_points(game) else _rating_of_a_line
    rating = rate(game, line, wrong[0])
    return Puzzle(game.rules, tuple(game.moves), goal, theme, rating, tuple(line), tuple(wrong))


def _wrong_moves(game: Game, move: str, judge: Judge) -> Mapping[str, Refutation]:
    """None if another move is as good and the game goes on, since the data holds one line."""
    values = judge.values(game)
    right = [
        each
        for each, value in values.items()
        if (
            value.verdict == Prospect.WIN if for_points(game) else value.score == values[move].score
        )
    ]
    if right != [move] and not all(game.play(each).outcome for each in right):
        return {}
    refuted = {}
    for each, value in values.items():
        if each not in right:
            near = for_points(game) or (
                value.verdict == Prospect.LOSS and _within(value, _LONGEST_LOSS)
            )
            line = line_from(game, each, judge)[1 : None if near else 2]
            refuted[each] = Refutation(_FATES[value.verdict], tuple(line))
    return refuted


def deductions(fleet: str, shots: Sequence[str]) -> list[Puzzle]:
    """The puzzles that arise as these shots are fired at a fleet."""
    game, found = begin(Battleship()), []
    for move in battle_moves(fleet, shots[:MOST_SHOTS]):
        game = game.play(move)
        if game.turn == 0 and not game.placing and (puzzle := _pose_deduction(game)):
            found.append(puzzle)
        if game.outcome:
            break
    return found


def _pose_deduction(game: Game[Battle]) -> Puzzle | None:
    if not all(game.state.sides[TARGET].chart.wrecks):
        return None
    clues = Clues.of(game)
    if len(certain := clues.certain()) != 1:
        return None
    theme = why_certain(clues, certain[0]).theme
    assert theme
    rating = _rating_of_a_deduction(clues, theme, certain[0])
    return Puzzle(game.rules, tuple(game.moves), Goal.HIT, theme, rating, tuple(certain))


def _rating_of_a_line(game: Game, line: list[str], wrong: Mapping[str, Refutation]) -> int:
    """By how far ahead it lies, how many of its moves threaten nothing, and the clutter."""
    clutter = 8 * len(game.history)
    if line[1:] or game.play(line[0]).outcome:
        quiet = 0
        for ply, move in enumerate(line[:-1]):
            game = game.play(move)
            quiet += ply % 2 == 0 and not threatened(game)
        depth = len(line) // 2
        return 200 + clutter + 370 * min(depth, 1) + 150 * max(depth - 1, 0) + 110 * min(quiet, 3)
    depth = max(len(refutation.line) for refutation in wrong.values()) // 2
    return 300 + clutter + 330 * depth + (0 if threatened(game) else 150)


def _rating_of_points(game: Game, line: list[str], wrong: Mapping[str, Refutation]) -> int:
    """By how many chips are left, and whether greed finds it."""
    made = haul(game, line[0])
    lure = max(haul(game, move).net for move in wrong)
    greed = 0 if made.net > lure else 250 if made.net == lure else 450
    powered = not line[0].isdecimal()
    return 200 + 220 * (len(line) - 1) + greed + 100 * powered + 80 * made.links + 12 * len(wrong)


def _rating_of_a_deduction(clues: Clues, theme: Theme, square: str) -> int:
    """By the kind of reason, and how many other squares look as likely."""
    unshot = EVERYWHERE & ~clues.barred & ~clues.hits
    in_line = reduce(or_, (run for run in placements(3) if (run & clues.hits).bit_count() == 2), 0)
    tempting = unshot & in_line or unshot & beside(clues.hits)
    depth = 0 if theme is Theme.WOUNDED_SHIP else 250
    if tempting >> INDEX[square] & 1:
        return 350 + depth + 260 * (tempting.bit_count() - 1) + 2 * unshot.bit_count()
    return 650 + 14 * unshot.bit_count() + (450 if tempting else 0)
