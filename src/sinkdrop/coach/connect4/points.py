"""Why a move is good or bad in a game that is played for points."""

from typing import NamedTuple

from sinkdrop.coach.advice import Explanation, Mark
from sinkdrop.coach.connect4.ideas import Idea, Words
from sinkdrop.coach.connect4.tactics import (
    Connect4Game,
    across,
    column_of,
    frame_of,
    is_drop,
    move_mark,
    mover,
    passed,
    slot_of,
    threat_marks,
)
from sinkdrop.coach.terms import MarkKind, Theme
from sinkdrop.coach.wording import in_words
from sinkdrop.games import Game
from sinkdrop.games.connect4.chips import CHIPS
from sinkdrop.games.events import Slot
from sinkdrop.games.terms import EventKind
from sinkdrop.words import msg, plural

_POWERS = {
    EventKind.PAINTED: Words(
        msg("This paints over one of their chips."),
        msg("Playing {move} would have painted over one of their chips."),
    ),
    EventKind.KNOCKED: Words(
        msg("This knocks their chip out of the bottom of the column."),
        msg("Playing {move} would have knocked out one of their chips."),
    ),
    EventKind.CRUSHED: Words(
        msg("This crushes mostly their chips."),
        msg("Playing {move} would have crushed mostly their chips."),
    ),
    EventKind.BLOWN: Words(
        msg("This blows up mostly their chips."),
        msg("Playing {move} would have blown up mostly their chips."),
    ),
}
_STOPS = {
    EventKind.PAINTED: msg("This paints the chip below it, and stops them from scoring {points}."),
    EventKind.KNOCKED: msg(
        "This knocks out the bottom chip, and stops them from scoring {points}."
    ),
    EventKind.CRUSHED: msg(
        "This crushes the chips below it, and stops them from scoring {points}."
    ),
    EventKind.BLOWN: msg(
        "This blows up the chips around it, and stops them from scoring {points}."
    ),
}
_WASTED = msg("This wastes {chip}: it hits none of their chips.")
_BACKFIRED = msg("This wastes {chip}: it hits mostly its own side's chips.")


class Haul(NamedTuple):
    """What one move scores."""

    gained: int
    conceded: int
    links: int
    """How many times lines vanished."""

    @property
    def net(self) -> int:
        return self.gained - self.conceded


def haul(game: Game, move: str) -> Haul:
    seat, after = mover(game), game.play(move)
    gained, conceded = (after.scores[each] - game.scores[each] for each in (seat, 1 - seat))
    return Haul(gained, conceded, sum(each.kind == EventKind.LINED_UP for each in after.events))


def richest(game: Game) -> tuple[int, str]:
    """The most that the seat to move can gain on the other at once, and a move that does.

    Among equals it is a plain chip, so that no power is named where none is needed.
    """
    gains = ((haul(game, move).net, move) for move in game.legal_moves())
    return max(gains, key=lambda gain: (gain[0], gain[1].isdigit()), default=(0, ""))


def scoring(game: Game, line: list[str]) -> Idea | None:
    """If the first move of a line gains points."""
    move, got = line[0], haul(game, line[0])
    if got.net <= 0:
        return None
    points, named = _points(got.gained), in_words(game.rules, move)
    if got.conceded:
        points = msg("{points} against {count}", points=points, count=got.conceded)
    if got.links == 1:
        words = Words(
            msg("This makes a line, which scores {points} and then vanishes."),
            msg("Playing {move} would have scored {points}."),
            msg("This lets the other side score {points} with {move}."),
        )
    else:
        words = Words(
            msg("This sets off a chain: chips fall into a new line, for {points}."),
            msg("Playing {move} would have set off a chain, for {points}."),
            msg("This lets the other side set off a chain with {move}, for {points}."),
        )
    theme = Theme.POINTS if got.links == 1 else Theme.CHAIN
    marks = [*_lines(game, move), move_mark(game, move)]
    return Idea(theme, words.fill(move=named, points=points), marks, line)


def plan(game: Game, line: list[str]) -> Idea | None:
    """The idea behind a first move that scores nothing."""
    move, after = line[0], game.play(line[0])
    if after.outcome or haul(game, move).links:
        return None
    named, played = in_words(game.rules, move), move_mark(game, move)
    struck = _struck(game, move)
    area = [Mark(MarkKind.AREA, mover(game), struck.slots)] if struck else []
    danger, theirs = richest(passed(game))
    if danger > 0 and richest(after)[0] <= 0:
        words = Words(
            msg("This stops them from scoring {points}."),
            msg("Playing {move} would have stopped them from scoring {points}."),
        )
        marks = _lines(passed(game), theirs)
        if struck and not is_drop(game, move):
            words, marks = words._replace(does=_STOPS[struck.kind]), marks + area
        words = words.fill(move=named, points=_points(haul(passed(game), theirs).gained))
        return Idea(Theme.BLOCK, words, [*marks, played], line)
    ready, ours = richest(passed(after))
    if ready > max(richest(game)[0], 0):
        words = Words(
            msg("Next turn the lock is gone, and {way} could score {points}.")
            if game.state.locked == column_of(game, ours)
            else msg("This gets ready for next turn, when {way} could score {points}."),
            msg("Playing {move} now, and {way} next turn, could have scored {points}."),
        ).fill(
            move=named,
            way=in_words(game.rules, ours),
            points=_points(haul(passed(after), ours).gained),
        )
        lines = across(game, move, _lines(passed(after), ours))
        return Idea(Theme.THREAT, words, [*lines, played], line)
    if struck and struck.theirs > struck.own:
        return Idea(Theme.POWER, _POWERS[struck.kind].fill(move=named), [*area, played], line)
    return None


def given_away(game: Game, line: list[str], best: str) -> Idea | None:
    """If the reply in a line scores more than any could after `best`, and that is the main loss."""
    after = game.play(line[0])
    made, missed, reply = haul(game, line[0]).net, haul(game, best).net, haul(after, line[1]).net
    spared = reply - max(richest(game.play(best))[0], 0)
    return scoring(after, line[1:]) if spared > 0 and spared >= missed - made else None


def own_goal(game: Game, line: list[str]) -> Explanation | None:
    """If the first move of a line scores more for the other seat than for its own."""
    got = haul(game, line[0])
    if got.net >= 0:
        return None
    sentence = msg("This drops their chips into line, for {points}.", points=_points(got.conceded))
    theme, marks = Theme.CHAIN if got.links > 1 else Theme.POINTS, _lines(game, line[0])
    return Explanation(theme, sentence, across(game, line[0], marks), line[1:])


def waste(game: Game, line: list[str]) -> Explanation | None:
    """If the first move of a line spends a power chip, and gets nothing by it."""
    move = line[0]
    struck = _struck(game, move)
    if not struck or haul(game, move).gained or 0 < struck.theirs >= struck.own:
        return None
    chip = CHIPS[game.play(move).events[0].chip or ""]
    sentence = (_BACKFIRED if struck.theirs else _WASTED).fill(chip=chip.one)
    column = slot_of(game, move)[0]
    shaft = frame_of(game).slots(frame_of(game).shafts[column])
    return Explanation(
        Theme.WASTED_CHIP, sentence, [Mark(MarkKind.AREA, mover(game), shaft)], line[1:]
    )


def spent_early(game: Game, move: str, best: str) -> str:
    """If a move uses a power chip for no points, where the best move keeps it."""
    used, instead = (CHIPS.get(game.play(each).events[0].chip or "") for each in (move, best))
    if not used or not used.event or used == instead or haul(game, move).gained:
        return ""
    return msg("This uses up {chip}, which could have been kept for later.", chip=used.one)


class _Struck(NamedTuple):
    kind: EventKind
    slots: tuple[Slot, ...]
    theirs: int
    own: int


def _struck(game: Connect4Game, move: str) -> _Struck | None:
    """The chips already on the board that a move's power acts on, if it has such a power."""
    events, seat, frame = game.play(move).events, mover(game), frame_of(game)
    kind = CHIPS[events[0].chip or ""].event
    if kind not in _POWERS:
        return None
    slots = next((event.slots or () for event in events if event.kind == kind), ())
    reach = sum(frame.bit(*slot) for slot in slots)
    theirs, own = ((reach & game.state.chips[each]).bit_count() for each in (1 - seat, seat))
    return _Struck(kind, slots, theirs, own)


def _lines(game: Game, move: str) -> list[Mark]:
    """The line that a move's chip finishes, and shaded, the other slots that score or are hit."""
    struck, events = _struck(game, move), game.play(move).events
    hit = struck.slots if struck else ()
    lines = [] if hit else threat_marks(game, mover(game), [slot_of(game, move)])[:1]
    scored = (each.slots or () for each in events if each.kind == EventKind.LINED_UP)
    rest = set(hit).union(*scored).difference(*(line.slots for line in lines))
    return [*lines, Mark(MarkKind.AREA, mover(game), tuple(sorted(rest)))] if rest else lines


def _points(count: int) -> str:
    return plural("{count} point", "{count} points", count)
