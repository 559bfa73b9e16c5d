"""The plainest true thing to say for a move, or against it."""

from dataclasses import replace

from sinkdrop.coach.advice import Explanation, Mark, Value
from sinkdrop.coach.connect4 import ideas, points, tactics
from sinkdrop.coach.connect4.ideas import Idea
from sinkdrop.coach.connect4.judges import Judge, best_move, line_from, verdict_on
from sinkdrop.coach.connect4.tactics import for_points, move_mark, mover, slot_of, winner_of
from sinkdrop.coach.terms import MarkKind, Prospect, Theme, Verdict
from sinkdrop.coach.wording import in_words
from sinkdrop.engines.support import Engine, engine_for
from sinkdrop.games import Game
from sinkdrop.words import msg, plural, sentences


def explain(game: Game, move: str, judge: Judge) -> Explanation:
    """What a legal move achieves. The line begins with it, and the marks are for this board."""
    why = remark(game, move, judge)
    return why if why.line[1:] else replace(why, line=line_from(game, move, judge))


def remark(game: Game, move: str, judge: Judge) -> Explanation:
    """As `explain`, without the search for a line that the reason does not need."""
    line = _proof(game, move, judge)
    found = reason_for(game, line)
    return found or Explanation(None, _prospect(game, move, judge), [move_mark(game, move)], line)


def refute(game: Game, move: str, judge: Judge) -> Explanation:
    """What is wrong with a legal move. The line and the marks are for the board after it."""
    best, line = best_move(game, judge), line_from(game, move, judge)
    made, missed = (judge.values(game)[each] for each in (move, best))
    if made.score >= missed.score:
        return Explanation(None, msg("No move is better than this one."), [], line[1:])
    if found := reason_against(game, line, best):
        return found
    idea = idea_in(game, _proof(game, best, judge))
    scores = idea and idea.theme in (Theme.POINTS, Theme.CHAIN)
    if not scores and not waste_in(game, [best]) and (wasted := waste_in(game, line)):
        return wasted
    if idea and idea.words.missed and _lacks(game, line, idea, judge):
        return Explanation(idea.theme, idea.words.missed, _beside(game, move, idea.marks), line[1:])
    sentence = _comparison(game, move, best, judge)
    return Explanation(None, sentence, _beside(game, move, [move_mark(game, best)]), line[1:])


def turn_down(game: Game, move: str, judge: Judge) -> Explanation:
    """As `refute`, for someone who is still looking: it does not give the better move away."""
    best, line = best_move(game, judge), line_from(game, move, judge)
    made, missed = (judge.values(game)[each] for each in (move, best))
    if found := reason_against(game, line, best) or waste_in(game, line):
        return found
    if made.verdict == Prospect.LOSS:
        lost_anyway = missed.verdict == Prospect.LOSS
        sentence = msg("Another move puts up more of a fight.") if lost_anyway else _doom(made)
    elif made.verdict == Prospect.WIN:
        sentence = msg("This wins too, but there is an even stronger move.")
    elif missed.verdict == Prospect.WIN:
        sentence = msg("There is a move that is sure to win.")
    else:
        sentence = msg("Another move is stronger.")
    return Explanation(None, sentence, [], line[1:])


def _proof(game: Game, move: str, judge: Judge) -> list[str]:
    """A move, and if it wins by a line the play that shows how."""
    value = judge.values(game)[move]
    return line_from(game, move, judge) if value.verdict == Prospect.WIN and value.moves else [move]


def _lacks(game: Game, line: list[str], idea: Idea, judge: Judge) -> bool:
    """Whether the move that was played does without the better move's idea."""
    move, better = line[0], idea.line[0]
    if idea.theme in (Theme.POINTS, Theme.CHAIN):
        return points.haul(game, move).net < points.haul(game, better).net
    if judge.values(game)[move].verdict == Prospect.WIN:
        return idea.theme == Theme.WIN_IN_ONE
    own = idea_in(game, line)
    return not own or own.theme != idea.theme


def _beside(game: Game, move: str, marks: list[Mark]) -> list[Mark]:
    """Those marks for another move that still hold once this one is on the board."""
    if not tactics.is_drop(game, move):
        return []
    if any(slot_of(game, move) in mark.slots for mark in marks):
        return [mark for mark in marks if mark.kind == MarkKind.MOVE]
    return marks


def _prospect(game: Game, move: str, judge: Judge) -> str:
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
    if verdict_on(value, values[best_move(game, judge)]) != Verdict.BEST:
        return msg("Another move is stronger.")
    if value.verdict == Prospect.LOSS:
        return msg("They can win if they make no mistake, but this is the best try.")
    if others == {Prospect.LOSS}:
        return msg("Every other move lets them force a win.")
    if value.verdict == Prospect.DRAW:
        return msg("This keeps the game level.")
    return msg("This looks like the best chance for later.")


def _comparison(game: Game, move: str, best: str, judge: Judge) -> str:
    made, missed = (judge.values(game)[each] for each in (move, best))
    better = in_words(game.rules, best)
    if made.verdict == missed.verdict == Prospect.WIN:
        return msg("This still wins, but {move} was even stronger.", move=better)
    if made.verdict == missed.verdict == Prospect.LOSS:
        return msg("The game could not be saved, but {move} was a better try.", move=better)
    if made.verdict == Prospect.LOSS:
        return sentences(_doom(made), msg("Playing {move} was better.", move=better))
    if missed.verdict == Prospect.WIN:
        return msg("This lets a sure win slip: {move} was winning.", move=better)
    if verdict_on(made, missed).sound:
        own = reason_for(game, [move])
        return own.sentence if own else msg("This is nearly as good as {move}.", move=better)
    stronger = msg("Playing {move} looks stronger.", move=better)
    return sentences(points.spent_early(game, move, best), stronger)


def _doom(made: Value) -> str:
    if not made.moves:
        return msg("This lets the other side force a win.")
    return plural(
        "This lets the other side force a win in {count} move.",
        "This lets the other side force a win in {count} moves.",
        made.moves,
    )


_NEAR = 5
"""A win within this many moves of both seats says more than that the move also blocks."""


def reason_for(game: Game, line: list[str]) -> Explanation | None:
    """What the first move of a line achieves. A line that ends in a win must be a forced one."""
    idea = idea_in(game, line)
    return idea.told(idea.words.does) if idea else None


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


def waste_in(game: Game, line: list[str]) -> Explanation | None:
    return points.waste(game, line) if for_points(game) and _understood(game) else None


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
