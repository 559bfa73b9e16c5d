"""A match that is a mission of the voyage: starting it, judging it, and keeping its stars."""

from collections.abc import Mapping
from random import Random

from sinkdrop.contract.play import MissionStanding
from sinkdrop.matches import keys
from sinkdrop.matches.match import Match, Now, Seat
from sinkdrop.storage import values
from sinkdrop.storage.tables import ProgressRow, Tables, progress_of
from sinkdrop.voyage.goals import PLAYER
from sinkdrop.voyage.missions import MOST_STARS, Mission, missions
from sinkdrop.words import msg, plural

_WITH_HELP = MOST_STARS - 1
"""The most stars after a hint or an undo."""
HELP_COSTS = msg("After a hint or an undo, this try earns two stars at most.")


def begun(mission: Mission, player: Seat, best_try: int, now: Now) -> Match:
    match_id, game = keys.new_id(), mission.set_up(Random())
    return Match(
        id=match_id,
        origin=match_id,
        game=game,
        chosen={},
        opponent=mission.opponent,
        seats=(player, Seat()),
        created=now.wall,
        updated=now.wall,
        version=len(game.history),
        opening=len(game.history),
        practice=True,
        mission=mission.key,
        best_try=best_try,
    )


def mission_of(match: Match) -> Mission | None:
    """A match whose mission is no longer on the map is ordinary practice."""
    return missions().get(match.mission) if match.mission else None


def standing(match: Match) -> MissionStanding | None:
    if not (mission := mission_of(match)):
        return None
    goal, outcome = mission.goal, match.game.outcome
    measured = goal.measure(match.game, match.opening)
    earned = mission.stars_for(measured if outcome else measured + goal.yet_to_come(match.game))
    stars = min(earned, _WITH_HELP) if match.helped else earned
    if not outcome:
        text = mission.tasks[stars - 1]
    elif outcome.winner != PLAYER:
        stars, text = 0, msg("Win a game for a star.")
    elif earned < MOST_STARS:
        text = msg("For the next star: {task}", task=mission.tasks[earned])
    elif match.helped:
        text = msg("For the last star, play with no hint or undo.")
    else:
        text = msg("Mission complete!")
    return {
        "key": mission.key,
        "title": mission.title,
        "stars": stars,
        "stars_text": stars_in_words(stars),
        "text": text,
        "so_far": goal.so_far(measured),
    }


def stars_in_words(count: int) -> str:
    return plural("{count} star", "{count} stars", count)


def stars_in(progress: ProgressRow) -> dict[str, int]:
    """A player's best for each mission that they have won, with the latest to gain a star last."""
    return values.loads(progress.missions, dict[str, int])


def with_stars(progress: ProgressRow, won: Mapping[str, int]) -> ProgressRow:
    """Stars are only ever added."""
    stars = stars_in(progress)
    for key, count in won.items():
        if count > stars.get(key, 0):
            stars.pop(key, None)
            stars[key] = count
    return progress._replace(missions=values.dumps(stars))


def keep_stars(tables: Tables, match: Match) -> None:
    """They are kept with the player, so that they outlast the game."""
    player_id, ended = match.seats[PLAYER].player_id, standing(match)
    if player_id and ended and ended["stars"]:
        tables.put(with_stars(progress_of(tables, player_id), {ended["key"]: ended["stars"]}))
