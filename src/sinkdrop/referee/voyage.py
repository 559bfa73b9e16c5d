"""One player's voyage: the map with their stars on it, their next stop, and starting a mission.

The map has an island for each opponent of the ladder. Its stops are the missions against that
opponent, and then the opponent themselves.
"""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from sinkdrop.bots.opponents import CAST
from sinkdrop.contract.errors import Damaged, NotFound
from sinkdrop.contract.voyage import Island, MissionData, NextStop, Starred, VoyageMap
from sinkdrop.games import GAMES
from sinkdrop.ladder.stars import rated_games, stars_won
from sinkdrop.matches.ledger import Transaction
from sinkdrop.matches.match import Match, Seat
from sinkdrop.matches.missions import begun, stars_in, stars_in_words
from sinkdrop.players.player import Player
from sinkdrop.puzzles.lessons import lessons_by_key
from sinkdrop.puzzles.progress import Progress
from sinkdrop.referee.referee import check_room_for_a_game
from sinkdrop.storage import values
from sinkdrop.storage.tables import PlayerRow, progress_of
from sinkdrop.voyage.missions import Mission, missions
from sinkdrop.words import msg


async def voyage_of(player: Player) -> VoyageMap:
    progress, rated = await player.read(
        lambda tx, me: (progress_of(tx.tables, me.id), rated_games(tx.tables, me.id))
    )
    won, puzzles = stars_in(progress), values.loads(progress.puzzles, Progress)
    shown = [_mission(each, won.get(each.key, 0), puzzles) for each in missions().values()]
    ladder = stars_won(rated)
    islands = [_island(opponent, shown, ladder) for opponent in CAST]
    return {"islands": islands, "next": _next_stop(islands, latest=next(reversed(won), ""))}


async def start_mission(player: Player, key: str) -> Match:
    """If the player has left this mission unfinished, it is that match."""
    if not (mission := missions().get(key)):
        raise NotFound(msg("There is no such mission."))
    services = player.services

    def start(tx: Transaction, me: PlayerRow) -> Match:
        for game in tx.tables.games_of(me.id, pending=True):
            if game.opponent == mission.opponent and not game.finished:
                with suppress(Damaged):
                    if (match := tx.match(game.id)).mission == key:
                        return match
        check_room_for_a_game(tx.tables, Seat(me.id))
        best_try = stars_in(progress_of(tx.tables, me.id)).get(key, 0)
        return tx.save(begun(mission, Seat(me.id), best_try, services.time.now()))

    match = await player.write(start)
    services.computer.warm_up(match)
    return match


def _starred(key: str, title: str, stars: int) -> Starred:
    return {"key": key, "title": title, "stars": stars, "stars_text": stars_in_words(stars)}


def _mission(mission: Mission, stars: int, puzzles: Progress) -> MissionData:
    lesson = None
    if taught := lessons_by_key().get(mission.lesson):
        # Its puzzles take a while to read in, and a newcomer has solved none.
        solved = puzzles.solved(taught.puzzles) if puzzles.results else 0
        lesson = _starred(taught.key, taught.title, solved)
    return {
        **_starred(mission.key, mission.title, stars),
        "opponent": mission.opponent,
        "line": mission.line,
        "game": mission.game,
        "commander": mission.commander,
        "chip": mission.chip,
        "tasks": mission.tasks,
        "lesson": lesson,
    }


def _island(
    opponent: str, shown: Sequence[MissionData], ladder: Counter[tuple[str, str]]
) -> Island:
    games = [_starred(name, rules.title, ladder[name, opponent]) for name, rules in GAMES.items()]
    stars = sum(game["stars"] for game in games)
    return {
        "opponent": opponent,
        "missions": [each for each in shown if each["opponent"] == opponent],
        "games": games,
        "stars": stars,
        "stars_text": stars_in_words(stars),
    }


def _next_stop(islands: Sequence[Island], latest: str) -> NextStop:
    """The first stop with the fewest stars, going on from the latest mission to gain a star.

    So a player who passes over a stop is not sent back to it until they have sailed the rest.
    """
    stops: list[tuple[Starred, str]] = []
    total = 0
    for island in islands:
        opponent = island["opponent"]
        host = _starred(opponent, msg("Play {name}", name=CAST[opponent].name), island["stars"])
        stops += [(stop, opponent) for stop in (*island["missions"], host)]
        total += sum(each["lesson"]["stars"] for each in island["missions"] if each["lesson"])
    total += sum(stop["stars"] for stop, _ in stops)
    after = next((at for at, (stop, _) in enumerate(stops, 1) if stop["key"] == latest), 0)
    stop, opponent = min(stops[after:] + stops[:after], key=lambda each: each[0]["stars"])
    return {**_starred(stop["key"], stop["title"], total), "opponent": opponent}
