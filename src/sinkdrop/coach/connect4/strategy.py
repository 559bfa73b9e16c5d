"""Why a move is good or bad when no tactic is near: room for lines, and slots that decide."""

from sinkdrop.coach.advice import Explanation, Mark
from sinkdrop.coach.connect4 import tactics
from sinkdrop.coach.connect4.judges import Judge, standing
from sinkdrop.coach.connect4.tactics import (
    Connect4Game,
    frame_of,
    is_drop,
    move_mark,
    mover,
    open_lines,
    passed,
    path_mark,
    slot_of,
    threatened,
)
from sinkdrop.coach.terms import MarkKind, Theme
from sinkdrop.games.events import Slot
from sinkdrop.words import msg


def shape(game: Connect4Game, line: list[str]) -> Explanation | None:
    """What the first move of a line does for the lines that each seat could still make."""
    move, seat = line[0], mover(game)
    if not is_drop(game, move) or not tactics.is_safe(game, move) or game.play(move).outcome:
        return None
    room, played = _room(game), move_mark(game, move)
    if _is_early(game) and min(room.values()) < max(room.values()) == room[move]:
        sentence = msg("No other move gives a chip more room to make a line.")
        return Explanation(Theme.CENTRE, sentence, [_reach(game, move), played], line)
    (own, ours), (other, theirs) = (_fullest(game, each, move) for each in (seat, 1 - seat))
    if other > own:
        sentence = msg("This gets in the way of a line that the other side has started.")
        marks = [Mark(MarkKind.LINE, 1 - seat, theirs), played]
        return Explanation(Theme.IN_THE_WAY, sentence, marks, line)
    if own:
        sentence = msg("This adds a chip to a line that still has room to be finished.")
        marks = [Mark(MarkKind.LINE, seat, ours), played]
        return Explanation(Theme.GROWING_LINE, sentence, marks, line)
    return None


def less_room(game: Connect4Game, line: list[str], best: str) -> Explanation | None:
    """If the first move of a line, early in the game, lies on clearly fewer lines than `best`."""
    room = _room(game)
    if not _is_early(game) or not 0 < room.get(line[0], 0) < room.get(best, 0) - 1:
        return None
    sentence = msg(
        "A chip in column {column} would have had more room to make a line than this one.",
        column=slot_of(game, best)[0] + 1,
    )
    marks = [_reach(game, best), move_mark(game, best)]
    return Explanation(Theme.CENTRE, sentence, marks, line[1:])


def wasted_threat(game: Connect4Game, line: list[str], best: str) -> Explanation | None:
    """If the first move of a line gets a win ready and the reply stops it, where `best` waits."""
    after, seat = game.play(line[0]), mover(game)
    if (
        after.outcome
        or threatened(game)
        or not (is_drop(game, line[0]) and is_drop(after, line[1]))
    ):
        return None
    if not tactics.forced_win(passed(after)) or tactics.forced_win(after.play(line[1])):
        return None
    chips, spoilt = _fullest(after, seat, line[1])
    if chips < frame_of(game).connect - 2 or tactics.forced_win(passed(game.play(best))):
        return None
    sentence = msg(
        "This attacks too soon: the other side can simply block in column {column}.",
        column=slot_of(after, line[1])[0] + 1,
    )
    marks = [Mark(MarkKind.LINE, seat, spoilt), path_mark(after, line[1:2])]
    return Explanation(Theme.WASTED_THREAT, sentence, marks, line[1:])


def slot_given_up(game: Connect4Game, line: list[str], judge: Judge) -> Explanation | None:
    """If just one reply punishes the first move of a line, and the move left or opened its slot.

    Only proven values count, so the slot is known to be the one on which the result turns.
    """
    move, after = line[0], game.play(line[0])
    if after.outcome or not is_drop(game, move) or not is_drop(after, reply := line[1]):
        return None
    before, replies = judge.values(game), judge.values(after)
    as_good = [each for each in replies if standing(replies[each]) >= standing(replies[reply])]
    if as_good != [reply] or len(replies) == 1 or reply not in before:
        return None
    if not all(value.verdict.proven for value in (before[reply], *replies.values())):
        return None
    if reply == move:
        theme = Theme.STEP_UP
        sentence = msg(
            "The other side needed the spot just above this chip, in column {column}, "
            "and can now reach it."
        )
    elif standing(before[reply]) > standing(before[move]):
        theme = Theme.KEY_SPOT
        sentence = msg(
            "Both sides needed the spot on row {row} of column {column}, "
            "and now the other side can take it first."
        )
    else:
        return None
    column, row = slot_of(after, reply)
    told = sentence.fill(column=column + 1, row=row + 1)
    return Explanation(theme, told, [path_mark(after, [reply])], line[1:])


def _is_early(game: Connect4Game) -> bool:
    return game.state.filled.bit_count() <= 2 * frame_of(game).columns


def _room(game: Connect4Game) -> dict[str, int]:
    """For each plain drop, how many lines its chip could be part of."""
    drops = (move for move in game.legal_moves() if is_drop(game, move))
    return {move: len(open_lines(game, mover(game), slot_of(game, move))) for move in drops}


def _reach(game: Connect4Game, move: str) -> Mark:
    lines = open_lines(game, mover(game), slot_of(game, move))
    return Mark(MarkKind.AREA, mover(game), tuple(sorted({at for line in lines for at in line})))


def _fullest(game: Connect4Game, seat: int, move: str) -> tuple[int, tuple[Slot, ...]]:
    """Of the seat's open lines through a move's slot: the most chips in one, and that line."""
    chips = set(frame_of(game).slots(game.state.chips[seat]))
    lines = open_lines(game, seat, slot_of(game, move))
    return max(((len(chips.intersection(line)), line) for line in lines), default=(0, ()))
