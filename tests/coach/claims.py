"""What each theme claims, checked by playing moves in the rules. It uses nothing of the coach's."""

import re
from dataclasses import replace
from itertools import pairwise, product

from tests.playing import play


def slot(game, move):
    return game.play(move).events[0].slots[0]


def owner(game, at):
    stack = game.view(None).board[at[0]]
    return stack[at[1]] if at[1] < len(stack) else None


def skip(game):
    return replace(game, state=game.state._replace(turn=1 - game.turn, locked=None))


def winner(game):
    return game.outcome.winner if game.outcome else None


def wins(game):
    return [move for move in game.legal_moves() if winner(game.play(move)) == game.turn]


def loses_at_once(game, move):
    after = game.play(move)
    return winner(after) == 1 - game.turn or bool(wins(after))


def cornered(game):
    return all(loses_at_once(game, move) for move in game.legal_moves())


def wins_by_threats(game, moves=7):
    """Whether the seat to move wins with nothing but threats, whatever the replies."""
    return bool(wins(game)) or any(forces(game, move, moves) for move in game.legal_moves())


def forces(game, move, moves=7):
    after = game.play(move)
    if moves < 2 or after.outcome or not wins(skip(after)):
        return False
    answers = (after.play(reply) for reply in after.legal_moves())
    return all(
        winner(each) == game.turn or (not each.outcome and wins_by_threats(each, moves - 1))
        for each in answers
    )


def finishes_a_line(game, seat, at):
    frame = game.rules.frame
    return owner(game, at) is None and frame.lined_up(game.state.chips[seat] | frame.bit(*at))


def marked(marks, kind):
    return [mark for mark in marks if mark.kind == kind]


def threat_slots(marks):
    return [at for mark in marked(marks, "threat") for at in mark.slots]


def check_marks(game, line, marks):
    """Lines are straight and long enough, and a move or a path is where its chips land."""
    for mark in marks:
        assert mark.slots
        assert all(0 <= c < game.rules.columns and 0 <= r < game.rules.rows for c, r in mark.slots)
    for mark in marked(marks, "line"):
        steps = {(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(mark.slots)}
        assert len(mark.slots) >= game.rules.connect
        assert len(steps) == 1
        assert steps <= {(1, 0), (1, 1), (1, -1), (0, 1)}
        if not game.options.get("popout"):
            assert all(owner(game, at) != 1 - mark.seat for at in mark.slots)
    for mark in marked(marks, "move"):
        assert (mark.seat, mark.slots) == (game.turn, (slot(game, line[0]),))
    for mark in marked(marks, "path"):
        landings = [slot(play(game, *line[:at]), line[at]) for at in range(len(mark.slots))]
        assert (mark.seat, list(mark.slots)) == (game.turn, landings)


def check_pointing(sentence, marks):
    """Whatever a sentence points at is marked: a square, a column, a line, a gap or a score."""
    squares = {square for mark in marks for square in mark.squares}
    assert set(re.findall(r"\b[A-J]\d+\b", sentence)) <= squares, sentence
    slots = {at for mark in marks for at in mark.slots}
    columns = {at[0] + 1 for at in slots} | {int(square[1:]) for square in squares}
    assert set(map(int, re.findall(r"column (\d+)", sentence))) <= columns, sentence
    for row, column in re.findall(r"row (\d+) of column (\d+)", sentence):
        assert (int(column) - 1, int(row) - 1) in slots, sentence
    shown = [mark for mark in marks if mark.kind in ("line", "area", "clue", "threat")]
    things = r"\b(line|lining|trap|gap|points?|spots?|chain|threats?|pattern|room to|ways to)\b"
    assert shown or not re.search(things, sentence), sentence
    assert len(slots) >= 4 or "points" not in sentence, sentence
    runs = {_described(mark.slots) for mark in shown if mark.slots}
    named = r"line up column \d+|line along row \d+|diagonal from column \d+ to \d+"
    assert set(re.findall(named, sentence)) <= runs, sentence


def _described(run):
    columns, rows = ({at[axis] + 1 for at in run} for axis in (0, 1))
    if len(columns) == 1:
        return f"line up column {min(columns)}"
    if len(rows) == 1:
        return f"line along row {min(rows)}"
    return f"diagonal from column {min(columns)} to {max(columns)}"


def check_idea(game, why):
    """`why` speaks for the first move of its line, which the seat to move plays."""
    check_marks(game, why.line, why.marks)
    end = play(game, *why.line)
    if why.theme is None:
        return
    if why.theme in ("centre", "growing-line", "in-the-way"):
        _shapes(game, why)
        return
    for_points = "hands" in game.rules.traits
    (_points if for_points else _lines)(game, why, end)


def lines_open(game, move):
    """How many lines through a move's slot hold none of the other seat's chips."""
    rules, here = game.rules, slot(game, move)
    board = set(product(range(rules.columns), range(rules.rows)))
    free = {at for at in board if owner(game, at) != 1 - game.turn}
    lines = (
        {(column + step * across, row + step * up) for step in range(rules.connect)}
        for column, row in board
        for across, up in ((1, 0), (0, 1), (1, 1), (1, -1))
    )
    return sum(here in line and line <= free for line in lines)


def _shapes(game, why):
    move = why.line[0]
    if why.theme == "centre":
        assert "No other move gives a chip more room" in why.sentence
        drops = [each for each in game.legal_moves() if each.isdigit()]
        assert all(lines_open(game, each) <= lines_open(game, move) for each in drops)
    else:
        [line] = marked(why.marks, "line")
        assert (line.seat == game.turn) == (why.theme == "growing-line")
        assert slot(game, move) in line.slots
        assert {owner(game, at) for at in line.slots} == {None, line.seat}


def _reached(game, why):
    """The game after the moves that the marks show."""
    paths = marked(why.marks, "path")
    return play(game, *why.line[: len(paths[0].slots) if paths else 1])


_STACKED = {
    "already in column": [True, True],
    "This makes": [False, True],
    "few more moves": [False, False],
}
"""Whether both winning spots stand before the move, and after it."""


def _lines(game, why, end):
    seat, move, said = game.turn, why.line[0], why.sentence
    after, spots = game.play(move), threat_slots(why.marks)
    match why.theme:
        case "win-in-one":
            assert winner(after) == seat
        case "open-three" | "double-threat":
            assert (len(wins(skip(after))) > 1, cornered(after), winner(end)) == (True, True, seat)
            assert all(finishes_a_line(after, seat, at) for at in spots)
            if why.theme == "open-three":
                one, other = (mark.slots for mark in marked(why.marks, "line"))
                whole = sorted({*one, *other})
                assert len({(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(whole)}) == 1
        case "stacked-threats":
            (column, row), above = spots
            assert above == (column, row + 1)
            assert all(finishes_a_line(_reached(game, why), seat, at) for at in spots)
            assert (winner(end), end.events[0].slots[0]) == (seat, above)
            assert f"column {column + 1}" in said
            stand = [all(finishes_a_line(each, seat, at) for at in spots) for each in (game, after)]
            for words, when in _STACKED.items():
                assert words not in said or stand == when
        case "forcing":
            assert forces(game, move)
            assert winner(end) == seat
            assert all(wins(skip(play(game, *why.line[:at]))) for at in range(1, len(why.line), 2))
        case "trap":
            [start] = marked(why.marks, "area")[0].slots
            assert forces(skip(_reached(game, why)), str(start[0] + 1))
            assert winner(end) == seat
            assert f"column {start[0] + 1}" in said
        case "no-safe-moves" | "odd-even" | "lower-threat":
            (column, row), *theirs = spots
            assert f"row {row + 1}" in said
            assert f"column {column + 1}" in said
            assert bool(theirs) == (why.theme == "lower-threat")
            for at in theirs:
                assert (at[0], at[1] > row) == (column, True)
                assert finishes_a_line(_reached(game, why), 1 - seat, at)
            assert finishes_a_line(_reached(game, why), seat, (column, row))
            if marked(why.marks, "avoid"):
                last = play(game, *why.line[:-2])
                assert cornered(last)
                assert not wins(skip(last))
                assert slot(last, why.line[-2]) == (column, row - 1)
                assert (winner(end), end.events[0].slots[0]) == (seat, (column, row))
            if why.theme == "odd-even":
                assert ("rows 1, 3" in said) == (row % 2 == 0) == (seat == game.options["first"])
        case _:
            _plans(game, why)


def _plans(game, why):
    seat, move, said = game.turn, why.line[0], why.sentence
    after, spots = game.play(move), threat_slots(why.marks)
    match why.theme:
        case "block" if "lining up" in said:
            assert wins(skip(game))
            assert not wins(after)
        case "block" if "one way" in said:
            assert move in wins(skip(game))
            assert wins(after)
        case "block":
            assert wins_by_threats(skip(game))
            assert not wins_by_threats(after)
        case "under-threat":
            assert [m for m in game.legal_moves() if not loses_at_once(game, m)] == [move]
        case _:
            assert why.theme == "threat"
            assert wins(skip(after))
            assert all(finishes_a_line(after, seat, at) for at in spots)


def gain(game, move):
    after = game.play(move)
    return [after.scores[seat] - game.scores[seat] for seat in (game.turn, 1 - game.turn)]


def _takings(game):
    """What each move that comes out ahead scores."""
    return {own for own, other in (gain(game, move) for move in game.legal_moves()) if own > other}


def links(game, move):
    return sum(event.kind == "lined-up" for event in game.play(move).events)


def struck(game, move):
    """How many of the other seat's chips, and of its own, a power chip acts on."""
    owners = [owner(game, at) for at in game.view(game.turn).footprints[move]]
    return owners.count(1 - game.turn), owners.count(game.turn)


def _points(game, why, end):
    move, said = why.line[0], why.sentence
    after = game.play(move)
    match why.theme:
        case "points" | "chain":
            assert f"{gain(game, move)[0]} points" in said
            assert (links(game, move) > 1) == (why.theme == "chain")
        case "block":
            assert any(f"{points} points" in said for points in _takings(skip(game)))
            assert not _takings(after)
        case "threat":
            again, rest = skip(after), said.rpartition(" now, and ")[2]
            [way] = [each for each in again.legal_moves() if in_words(game, each) in rest]
            own, other = gain(again, way)
            assert (own > other, f"{own} points" in said) == (True, True)
            assert "the lock" not in said or slot(again, way)[0] == game.state.locked
        case _:
            assert why.theme == "power"
            theirs, own = struck(game, move)
            assert theirs > own


def in_words(game, move):
    kind, _, column = move.rpartition(" ")
    if kind == "pop":
        return f"a pop from column {column}"
    if "hands" not in game.rules.traits:
        return f"column {column}"
    return f"{'an' if kind == 'anvil' else 'a'} {kind or 'plain'} chip in column {column}"
