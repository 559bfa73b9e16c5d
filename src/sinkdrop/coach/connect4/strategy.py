"""Why a move is good or bad when no tactic is near: room for lines, and the line that wins."""

from sinkdrop.coach.advice import Explanation, Mark
from sinkdrop.coach.connect4 import tactics
from sinkdrop.coach.connect4.ideas import Idea, Words
from sinkdrop.coach.connect4.tactics import (
    Connect4Game,
    frame_of,
    is_drop,
    move_mark,
    mover,
    open_lines,
    passed,
    path_mark,
    played,
    slot_of,
    threatened,
)
from sinkdrop.coach.terms import MarkKind, Theme
from sinkdrop.coach.wording import in_words, slots_in_words
from sinkdrop.games.events import Slot
from sinkdrop.games.terms import Trait
from sinkdrop.words import msg

_IN_THE_WAY = Words(
    msg("This gets in the way of {line}, which the other side has started."),
    msg("Playing {move} would have been in the way of {line}, which the other side has started."),
)
_GROWING = Words(
    msg("This adds a chip to {line}, which still has room to be finished."),
    msg("Playing {move} would have added a chip to {line}, which has room to be finished."),
)
_BUILT = Words(
    "",
    msg("Playing {move} first would have won later, with {line}."),
    msg("They can start with {move} and later finish {line}, even against a good defence."),
)
_SHOWN = {1: 7, 2: 5}
"""By the chips that a line then lacks: how many moves of both seats may be shown to build it."""


def shape(game: Connect4Game, line: list[str]) -> Idea | None:
    """What the first move of a line does for the lines that each seat could still make."""
    move, seat = line[0], mover(game)
    if not is_drop(game, move) or not tactics.is_safe(game, move) or game.play(move).outcome:
        return None
    room, tick = _room(game), move_mark(game, move)
    if _is_early(game) and min(room.values()) < max(room.values()) == room[move]:
        words = Words(msg("No other move gives a chip more room to make a line."))
        return Idea(Theme.CENTRE, words, [_reach(game, move), tick], line)
    (own, ours), (other, theirs) = (_fullest(game, each, move) for each in (seat, 1 - seat))
    if other > own:
        theme, words, mark = Theme.IN_THE_WAY, _IN_THE_WAY, Mark(MarkKind.LINE, 1 - seat, theirs)
    elif own:
        theme, words, mark = Theme.GROWING_LINE, _GROWING, Mark(MarkKind.LINE, seat, ours)
    else:
        return None
    words = words.fill(move=in_words(game.rules, move), line=slots_in_words(mark.slots))
    return Idea(theme, words, [mark, tick], line)


def better_shape(game: Connect4Game, move: str, best: str) -> Idea | None:
    """If `best` lies on clearly more lines than the move, early on, or else on a fuller line."""
    room = _room(game)
    if _is_early(game) and 0 < room.get(move, 0) < room.get(best, 0) - 1:
        told = msg(
            "A chip in column {column} would have had more room to make a line than this one.",
            column=slot_of(game, best)[0] + 1,
        )
        marks = [_reach(game, best), move_mark(game, best)]
        return Idea(Theme.CENTRE, Words("", told), marks, [best])
    idea = shape(game, [best])
    if not idea or not idea.words.missed:
        return None
    seat = idea.marks[0].seat
    return idea if _fullest(game, seat, best)[0] > _fullest(game, seat, move)[0] else None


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


def winning_line(game: Connect4Game, line: list[str]) -> Idea | None:
    """If best play is won with a line that its first few moves can be seen to build."""
    if not (won := _won_with(game, line)):
        return None
    for lacks, most in _SHOWN.items():
        for count in range(1, min(most + 1, len(line)), 2):
            path, reached = path_mark(game, line[:count]), played(game, line[:count])
            chips = _chips_in(reached, won.seat, won.slots)
            if path.slots[-1] in won.slots and chips >= max(frame_of(game).connect - lacks, 2):
                named = in_words(game.rules, line[0])
                words = _BUILT.fill(move=named, line=slots_in_words(won.slots))
                marks = [won, *[path] * (count > 1), move_mark(game, line[0])]
                return Idea(Theme.WINNING_LINE, words, marks, line)
    return None


def blocked_line(game: Connect4Game, line: list[str], better: list[str]) -> Explanation | None:
    """If the reply in a line blocks a line that is begun, and with which `better` play wins."""
    after, won = game.play(line[0]), _won_with(game, better)
    if not won or after.outcome or not _chips_in(after, won.seat, won.slots):
        return None
    if (slot := slot_of(after, line[1])) not in won.slots:
        return None
    sentence = msg(
        "Later on, {line} could have won the game. Now they can block it in column {column}.",
        line=slots_in_words(won.slots),
        column=slot[0] + 1,
    )
    return Explanation(Theme.BLOCKED_LINE, sentence, [won, path_mark(after, line[1:2])], line[1:])


def _won_with(game: Connect4Game, line: list[str]) -> Mark | None:
    """The line with which the seat to move wins this play. A pop would move it, so none counts."""
    won = Trait.POPS not in game.rules.traits and tactics.winner_of(game, line) == mover(game)
    return tactics.final_line(game, line) if won else None


def _chips_in(game: Connect4Game, seat: int, line: tuple[Slot, ...]) -> int:
    return sum(bool(game.state.chips[seat] & frame_of(game).bit(*slot)) for slot in line)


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
    lines = open_lines(game, seat, slot_of(game, move))
    return max(((_chips_in(game, seat, line), line) for line in lines), default=(0, ()))
