"""A puzzle as one line of text, and a file of them, as docs/missions-and-puzzles.md gives it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sinkdrop.coach.terms import Theme
from sinkdrop.games import InvalidRecord
from sinkdrop.games.connect4.power_chips import PowerChips
from sinkdrop.games.game import rules_named
from sinkdrop.games.rules import Rules
from sinkdrop.games.terms import Family
from sinkdrop.puzzles.battleship import battle_moves
from sinkdrop.puzzles.puzzle import Fate, Goal, Puzzle, Refutation
from sinkdrop.words import msg

HEADER = "sinkdrop puzzles 1"
NEWER = msg("These puzzles are from a newer Sinkdrop. Upgrade to open them.")

_LETTERS = {"plain": ".", "paint": "p", "knock": "k", "lock": "l", "anvil": "a", "bomb": "b"}
_KINDS = {letter: kind for kind, letter in _LETTERS.items()}
_SIGNS = {Fate.LOSS: "-", Fate.DRAW: "=", Fate.SLOWER: "+"}
_FATES = {sign: fate for fate, sign in _SIGNS.items()}


def dumps(puzzles: Iterable[Puzzle]) -> str:
    return "\n".join([HEADER, *map(spell, puzzles), ""])


def loads(text: str) -> tuple[Puzzle, ...]:
    header, *lines = text.splitlines()
    if header != HEADER:
        raise InvalidRecord(NEWER)
    return tuple(map(parse, lines))


def spell(puzzle: Puzzle) -> str:
    rules = puzzle.rules
    if rules.family is Family.BATTLESHIP:
        _, fleet, *shots = puzzle.moves
        setup = fleet.removeprefix("fleet ").replace(" ", ",")
        play = ["".join(shots[::2]), *puzzle.solution]
    else:
        deal = rules.deal if isinstance(rules, PowerChips) else ()
        setup = str(rules.first) + "".join(_LETTERS[kind] for kind in deal)
        play = [_packed(puzzle.moves), _packed(puzzle.solution), *map(_spell_wrong, puzzle.wrong)]
    return " ".join([rules.name, puzzle.goal, puzzle.theme, str(puzzle.rating), setup, *play])


def parse(line: str) -> Puzzle:
    name, goal, theme, rating, setup, moves, solution, *wrong = line.split(" ")
    kind, about = rules_named(name), (Goal(goal), Theme(theme), int(rating))
    if kind.family is Family.BATTLESHIP:
        played = battle_moves("fleet " + setup.replace(",", " "), re.findall("[A-J][0-9]+", moves))
        return Puzzle(kind(), played, *about, (solution,))
    deal: dict[str, Any] = {"deal": tuple(map(_KINDS.get, setup[1:]))} if setup[1:] else {}
    rules: Rules = kind(first=int(setup[0]), **deal)
    return Puzzle(rules, _moves(moves), *about, _moves(solution), tuple(map(_wrong, wrong)))


def _packed(moves: Sequence[str]) -> str:
    return "".join(_LETTERS[move[:-2]] + move[-1] if move[1:] else move for move in moves)


def _moves(packed: str) -> tuple[str, ...]:
    if packed.isdecimal():
        return tuple(packed)
    found = re.findall("([a-z]?)([0-9])", packed)
    return tuple(f"{_KINDS[letter]} {column}" if letter else column for letter, column in found)


def _spell_wrong(wrong: Mapping[str, Refutation]) -> str:
    return "".join(_SIGNS[fate] + _packed([move, *line]) for move, (fate, line) in wrong.items())


def _wrong(text: str) -> dict[str, Refutation]:
    lines = [(_FATES[sign], _moves(packed)) for sign, packed in re.findall(r"([-=+])(\w+)", text)]
    return {line[0]: Refutation(fate, line[1:]) for fate, line in lines}
