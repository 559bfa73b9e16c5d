"""A player's ladder for one game, as a menu shows it."""

from collections.abc import Iterable, Sequence

from sinkdrop.bots.opponents import CAST
from sinkdrop.bots.ratings import Result, standing
from sinkdrop.bots.strength import anchors_of
from sinkdrop.contract.players import MOST_STARS, Ladder, NextGame, NextStep
from sinkdrop.contract.terms import Stage
from sinkdrop.games import new_game
from sinkdrop.matches.match import Match
from sinkdrop.matches.ports import Finished
from sinkdrop.referee.catalogue import house_rules
from sinkdrop.words import msg, plural


def ladder(game: str, rated: Iterable[Finished]) -> Ladder:
    """From all of a player's rated games, oldest first."""
    rules = new_game(game).rules
    mine = standing(rules, [_result(each) for each in rated if each.game == rules.name])
    name = CAST[mine.suggested].name
    return {
        "rungs": [
            {
                "key": key,
                "name": CAST[key].name,
                "blurb": CAST[key].sentence,
                "style": CAST[key].style,
                "rating": rating,
                "wins": mine.wins[key],
                "stars": min(mine.wins[key], MOST_STARS),
                "record": _record(mine.wins[key]),
            }
            for key, rating in anchors_of(rules).items()
        ],
        "rating": mine.rating,
        "suggested": mine.suggested,
        "summary": _summary(mine.rating, name),
        "next_step": msg("Play {name}", name=name),
    }


def next_game(rated: Sequence[Finished]) -> NextGame:
    game = next((each.game for each in reversed(rated) if each.opponent in CAST), None)
    if game is None:
        return {"suggestion": None}
    mine = ladder(game, rated)
    return {"suggestion": {"game": game, "opponent": mine["suggested"], "label": mine["next_step"]}}


def next_step(match: Match, seat: int, rated: Iterable[Finished]) -> NextStep:
    """The stars that a game earned, and whom to play after it."""
    step: NextStep = {"reward": None, "opponent": None}
    rules, outcome = match.game.rules, match.game.outcome
    if not outcome or match.stage is not Stage.OVER or match.opponent not in CAST:
        return step
    mine = ladder(rules.name, rated)
    if outcome.winner == seat and match.practice:
        step["reward"] = {"stars": None, "text": msg("No star for a practice game.")}
    elif outcome.winner == seat:
        [rung] = (each for each in mine["rungs"] if each["key"] == match.opponent)
        step["reward"] = {"stars": rung["stars"], "text": rung["record"]}
    options = {each.name: rules.options[each.name] for each in house_rules(rules)}
    step["opponent"] = {
        "label": mine["next_step"],
        "game": {"game": rules.name, "opponent": mine["suggested"], "options": options},
        "changed": mine["suggested"] != match.opponent,
        "summary": mine["summary"],
    }
    return step


def _result(game: Finished) -> Result:
    return Result(game.opponent, 0.5 if game.winner is None else float(game.winner == game.seat))


def _record(wins: int) -> str:
    if not wins:
        return msg("Win a game for a star.")
    return plural("You have won {count} game.", "You have won {count} games.", wins)


def _summary(rating: int | None, name: str) -> str:
    if rating is None:
        return msg("Start with {name}, or pick anyone.", name=name)
    return msg("Your rating is {rating}. Try {name} next.", rating=rating, name=name)
