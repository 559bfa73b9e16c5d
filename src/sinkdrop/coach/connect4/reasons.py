"""One judgement of a move: its verdict, and the plainest true thing to say for it or against it."""

from dataclasses import replace

from sinkdrop.coach.advice import Explanation, Mark, Value
from sinkdrop.coach.connect4 import ideas, points, strategy, tactics
from sinkdrop.coach.connect4.ideas import Idea
from sinkdrop.coach.connect4.judges import Judge, best_move, line_from, spoils, verdict_on
from sinkdrop.coach.connect4.tactics import across, for_points, move_mark, mover, slot_of, winner_of
from sinkdrop.coach.judgement import Judgement
from sinkdrop.coach.terms import MarkKind, Prospect, Theme, Verdict
from sinkdrop.coach.wording import in_words
from sinkdrop.engines.support import Engine, engine_for
from sinkdrop.games import SEATS, Game
from sinkdrop.words import msg, sentences

SLOW = (
    Theme.TRAP,
    Theme.NO_SAFE_MOVES,
    Theme.ODD_EVEN,
    Theme.LOWER_THREAT,
    Theme.WASTED_THREAT,
    Theme.WINNING_LINE,
    Theme.BLOCKED_LINE,
)
"""These pay off many moves later."""

_CHANGES = {
    (Prospect.WIN, Prospect.DRAW): msg(
        "There was a way to win, but now it is a draw if nobody makes a mistake."
    ),
    (Prospect.WIN, Prospect.LOSS): msg("There was a way to win, but now the other side can win."),
    (Prospect.DRAW, Prospect.LOSS): msg(
        "The game was heading for a draw, but now the other side can win."
    ),
}
"""By the result of the best move, and of the move that was made."""
_FAR_WINS = {
    Prospect.DRAW: msg(
        "A perfect player could have won in {moves} moves, but now the game is heading for a draw."
    ),
    Prospect.LOSS: msg(
        "A perfect player could have won in {moves} moves, but now the other side can win."
    ),
}
_FAR = 6
"""From this many of the winner's moves, nobody is expected to have seen a win."""


def judgement(game: Game, move: str, judge: Judge, *, secret: bool = False) -> Judgement:
    """Of a legal move. The line and the marks are for the board after it.

    It is `secret` for someone who is still looking, and then it names no better move.
    """
    values, best = judge.values(game), best_move(game, judge)
    verdict = verdict_on(values[move], values[best])
    line = [move] if verdict == Verdict.BEST else line_from(game, move, judge)
    # The search rates an unplayed chip low, but anyone can see the waste.
    if verdict == Verdict.GOOD and _waste(game, line, best):
        verdict = Verdict.WEAK
    if verdict.sound:
        why = _merit(game, move, judge)
        why = replace(why, marks=_afterwards(game, move, why.marks), line=line[1:])
    else:
        why = _fault(game, line, best, judge, secret=secret)
        why = replace(why, sentence=sentences(_change(values[move], values[best]), why.sentence))
    return Judgement(move, verdict, best, why)


def explain(game: Game, move: str, judge: Judge) -> Explanation:
    """Why to play one of the best moves. The line begins with it. The marks are for this board."""
    why = _merit(game, move, judge)
    return replace(
        why,
        sentence=why.sentence
        or msg("The coach likes this best, but has no simple reason to show."),
        line=why.line if why.line[1:] else line_from(game, move, judge),
    )


def _merit(game: Game, move: str, judge: Judge) -> Explanation:
    line = _proof(game, move, judge)
    if found := reason_for(game, line):
        return found
    shape = strategy.shape(game, line) if _understood(game) else None
    why = shape.told() if shape else Explanation(None, "", [move_mark(game, move)], line)
    return replace(why, sentence=sentences(why.sentence, _prospect(game, move, judge)))


def _fault(game: Game, line: list[str], best: str, judge: Judge, *, secret: bool) -> Explanation:
    """What is wrong with the first move of a line. What shows soonest on the board comes first."""
    move, values = line[0], judge.values(game)
    decisive = _understood(game) and not for_points(game) and spoils(values[move], values[best])
    missed = None if secret else _missed(game, line, best, judge)
    scores = missed and missed.theme in (Theme.POINTS, Theme.CHAIN)
    reasons = [
        reason_against(game, line, best),
        None if scores else _waste(game, line, best),
        strategy.wasted_threat(game, line, best) if decisive else None,
        missed,
    ]
    found = min(filter(None, reasons), key=lambda why: why.theme in SLOW, default=None)
    if found := found or (_by_best_play(game, line, judge, secret=secret) if decisive else None):
        return found
    if secret:
        return Explanation(None, msg("Another move is stronger."), [], line[1:])
    if _understood(game) and (idea := strategy.better_shape(game, move, best)):
        return _instead(game, line, idea)
    unexplained = msg("The coach would play {move}, but has no simple reason to show.")
    told = points.spent_early(game, move, best), unexplained.fill(move=in_words(game.rules, best))
    return Explanation(None, sentences(*told), [move_mark(game, best)], line[1:])


def _by_best_play(game: Game, line: list[str], judge: Judge, *, secret: bool) -> Explanation | None:
    """The line that wins after a mistake, or else one that would have won without it."""
    if len(game.history) < len(SEATS):  # with no chip down yet, no line can be seen coming
        return None
    if line[1:] and (theirs := strategy.winning_line(game.play(line[0]), line[1:])):
        return theirs.as_punishment()
    values = judge.values(game)
    winning = (move for move in values if values[move].verdict == Prospect.WIN)
    for move in sorted(winning, key=lambda move: -values[move].score):
        better = line_from(game, move, judge)
        if blocked := strategy.blocked_line(game, line, better):
            return blocked
        idea = None if secret else strategy.winning_line(game, better)
        if idea and not _in_its_path(game, line[0], idea.marks):
            return _instead(game, line, idea)
    return None


def _change(made: Value, best: Value) -> str:
    """What a mistake did to the result, as far as that is proven."""
    if known := _CHANGES.get((best.verdict, made.verdict)):
        return (
            _FAR_WINS[made.verdict].fill(moves=best.moves) if (best.moves or 0) >= _FAR else known
        )
    if best.verdict == Prospect.LOSS:
        return msg("The other side could win already, but now it is quicker.") if made.moves else ""
    if made.verdict == Prospect.LOSS:
        return msg("Now the other side can win, if it makes no mistake.")
    if best.verdict == Prospect.WIN and made.verdict != Prospect.WIN:
        return msg("There was a sure way to win.")
    return ""


def _proof(game: Game, move: str, judge: Judge) -> list[str]:
    """A move, and if it wins by a line the play that shows how."""
    value = judge.values(game)[move]
    return line_from(game, move, judge) if value.verdict == Prospect.WIN and value.moves else [move]


def _missed(game: Game, line: list[str], best: str, judge: Judge) -> Explanation | None:
    """The best move's idea, if the first move of a line does without it."""
    move, idea = line[0], idea_in(game, _proof(game, best, judge))
    if not idea or not idea.words.missed:
        return None
    if idea.theme in (Theme.POINTS, Theme.CHAIN):
        lacks = points.haul(game, move).net < points.haul(game, best).net
    elif judge.values(game)[move].verdict == Prospect.WIN:
        lacks = idea.theme == Theme.WIN_IN_ONE
    else:
        own = idea_in(game, line)
        lacks = not own or own.theme != idea.theme
    return _instead(game, line, idea) if lacks else None


def _instead(game: Game, line: list[str], idea: Idea) -> Explanation:
    """Another move's idea, on the board after the first move of a line."""
    hidden = _in_its_path(game, line[0], idea.marks)
    marks = across(game, line[0], [mark for mark in idea.marks if mark not in hidden])
    return Explanation(idea.theme, idea.words.missed, marks, line[1:])


def _in_its_path(game: Game, move: str, marks: list[Mark]) -> list[Mark]:
    """The numbered chips that cannot be drawn once the move has taken one's slot."""
    slot = slot_of(game, move)
    return [mark for mark in marks if mark.kind == MarkKind.PATH and slot in mark.slots]


def _afterwards(game: Game, move: str, marks: list[Mark]) -> list[Mark]:
    """A move's own marks, once it is on the board. Numbered chips then begin with the reply."""
    onward = (
        Mark(mark.kind, 1 - mark.seat, mark.slots[1:]) if mark.kind == MarkKind.PATH else mark
        for mark in marks
    )
    return across(game, move, list(onward))


def _prospect(game: Game, move: str, judge: Judge) -> str:
    """What a sound move is proven to lead to, if anything."""
    values, ending = judge.values(game), game.play(move).outcome
    value = values[move]
    others = {each.verdict for other, each in values.items() if other != move}
    if ending and ending.winner != 1 - mover(game):
        return (
            msg("This ends the game in a draw.")
            if ending.winner is None
            else msg("This wins the game!")
        )
    if not others:
        return msg("This is the only move left.")
    if value.verdict == Prospect.WIN:
        return msg("With careful play from here, this is sure to win.")
    if value.verdict == Prospect.LOSS:
        toughest = all(each.score <= value.score for each in values.values())
        return msg("This is a hard position, and no move defends it better.") if toughest else ""
    if others == {Prospect.LOSS}:
        return msg("After any move but this one, they can win if they make no mistake.")
    drawn = value.verdict == Prospect.DRAW
    return msg("This leads to a draw, if nobody makes a mistake.") if drawn else ""


_NEAR = 5
"""A win within this many moves of both seats says more than that the move also blocks."""


def reason_for(game: Game, line: list[str]) -> Explanation | None:
    """What the first move of a line achieves. A line that ends in a win must be a forced one."""
    idea = idea_in(game, line)
    return idea.told() if idea else None


def reason_against(game: Game, line: list[str], best: str) -> Explanation | None:
    """What the first move of a line does wrong, or lets the other seat do, unlike `best`."""
    after = game.play(line[0])
    if for_points(game) and (found := points.own_goal(game, line)):
        return found
    lost = winner_of(game, line) == 1 - mover(game)
    if after.outcome:
        return Explanation(None, msg("This loses the game at once.")) if lost else None
    if not _understood(game) or not line[1:]:
        return None
    if for_points(game):
        idea = points.given_away(game, line, best)
    elif not lost or best in tactics.wins(game):
        return None
    elif tactics.wins(after):
        return _gift(game, line[0])
    elif forced := tactics.forced_win(after):
        idea = ideas.by_force(after, forced)
    else:
        idea = ideas.attack(after, line[1:])
    return idea.as_punishment() if idea else None


def idea_in(game: Game, line: list[str]) -> Idea | None:
    if for_points(game):
        scored = points.scoring(game, line)
        return scored or (points.plan(game, line) if _understood(game) else None)
    if line[0] in tactics.wins(game):
        return ideas.win_at_once(game, line[0])
    if not _understood(game) or game.play(line[0]).outcome:
        return None
    if winner_of(game, line) != mover(game) or (tactics.threatened(game) and len(line) > _NEAR):
        return ideas.plan(game, line)
    return ideas.attack(game, line) or ideas.plan(game, line)


def _waste(game: Game, line: list[str], best: str) -> Explanation | None:
    """If the first move of a line throws a power chip away, and the best move does not."""
    if not for_points(game) or not _understood(game) or points.waste(game, [best]):
        return None
    return points.waste(game, line)


def _understood(game: Game) -> bool:
    """Under rules that no kernel knows, a threat may be no threat, so no tactic is named."""
    return engine_for(game.rules) != Engine.PLAIN


def _gift(game: Game, move: str) -> Explanation:
    """A move after which the other seat wins at once."""
    after = game.play(move)
    standing = [
        way for way in tactics.wins(after) if way in tactics.threatened(game) and way != move
    ]
    idea = ideas.win_at_once(after, (standing or tactics.wins(after))[0])
    reply = idea.line[0]
    if standing:
        sentence = msg(
            "The other side was ready to win with {move}, and this does not stop it.",
            move=in_words(game.rules, reply),
        )
        return idea.as_punishment(Theme.BLOCK, sentence)
    column, row = slot_of(game, move)
    if slot_of(after, reply) == (column, row + 1):
        sentence = msg(
            "This lets the other side win right on top of it, in column {column}.",
            column=column + 1,
        )
        return idea.as_punishment(Theme.UNDER_THREAT, sentence)
    return idea.as_punishment()
