"""Stars, and all else that follows from a player's rated games.

A win against an opponent of the ladder earns a star, up to three from each opponent in each of the
four games. A game is rated once it is played to its end, unless it is practice: one with a set-up
position or a helper (`matches/starting.py`), an undo (`matches/turns.py`) or a hint
(`matches/hints.py`). The same games give the rating. Stars are not stored. They are counted from
the games, and from the results that remain of games that have expired.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from sinkdrop.bots.opponents import CAST
from sinkdrop.bots.strength import anchors_of
from sinkdrop.contract import menus
from sinkdrop.contract.players import Ladder, NextGame, NextStep
from sinkdrop.contract.terms import FRIEND, SAME_DEVICE, Stage
from sinkdrop.games import InvalidOption, new_game
from sinkdrop.games.battleship.seas import sea_part
from sinkdrop.games.rules import Rules
from sinkdrop.games.terms import Family
from sinkdrop.ladder.ratings import Result, standing
from sinkdrop.matches.match import Match
from sinkdrop.matches.names import as_read, opponent_name
from sinkdrop.matches.starting import menu_options
from sinkdrop.storage.tables import MatchRow, Played, PlayerRow, ResultRow, Tables
from sinkdrop.storage.values import MALFORMED
from sinkdrop.words import msg, plural

MOST_STARS = 3
_PEOPLE = {SAME_DEVICE: msg("Two players"), FRIEND: msg("Online friend")}
_RUNGS = {key: at for at, key in enumerate(CAST)}


def is_rated(game: Played | MatchRow) -> bool:
    return game.finished and not (game.practice or game.called_off)


def rated_games(tables: Tables, player_id: str, games: list[Played] | None = None) -> list[Played]:
    """Oldest first. `games` saves looking the player's games up again."""
    kept = filter(is_rated, tables.games_of(player_id) if games is None else games)
    ended = {
        "id": "",
        "finished": True,
        "called_off": False,
        "practice": False,
        "rival_nickname": "",
    }
    expired = [
        Played(**ended, **{name: getattr(result, name) for name in ResultRow._fields[1:]})  # type: ignore[arg-type]
        for result in tables.find(ResultRow, player_id=player_id)
    ]
    return sorted([*expired, *kept], key=lambda game: game.updated)


def ladder(game: str, rated: Iterable[Played]) -> Ladder:
    """From all of a player's rated games, oldest first."""
    rules = new_game(game).rules
    played = [each for each in rated if each.game == rules.name]
    mine, stars = standing(rules, map(_result, played)), stars_won(played)
    name = CAST[mine.suggested].name
    return {
        "rungs": [
            {
                "key": key,
                "name": CAST[key].name,
                "blurb": CAST[key].sentence,
                "style": CAST[key].style_in(rules.family),
                "rating": rating,
                "wins": mine.wins[key],
                "stars": stars[rules.name, key],
                "record": _record(mine.wins[key]),
            }
            for key, rating in anchors_of(rules).items()
        ],
        "rating": mine.rating,
        "suggested": mine.suggested,
        "summary": _summary(mine.rating is None, name),
        "next_step": msg("Play {name}", name=name),
    }


def stars_won(rated: Iterable[Played]) -> Counter[tuple[str, str]]:
    """By game and opponent."""
    wins = Counter((each.game, each.opponent) for each in rated if each.winner == each.side)
    return Counter({against: min(count, MOST_STARS) for against, count in wins.items()})


def next_game(tables: Tables, player_id: str) -> NextGame:
    rated = rated_games(tables, player_id)
    last = next((each for each in reversed(rated) if each.opponent in CAST), None)
    if last is None:
        return {"suggestion": None}
    mine, rules = ladder(last.game, rated), new_game(last.game).rules
    for row in tables.find(MatchRow, id=last.id):  # unless it has expired
        with suppress(*MALFORMED, InvalidOption):  # or is damaged
            rules = rules.configure(_sea_of(rules, json.loads(row.options)))
    return {
        "suggestion": {
            "game": last.game,
            "opponent": mine["suggested"],
            "options": _sea_of(rules, rules.options),
            "title": rules.full_title,
            "label": mine["next_step"],
        }
    }


def _sea_of(rules: Rules, options: Mapping[str, object]) -> dict[str, Any]:
    return sea_part(options) if rules.family == Family.BATTLESHIP else {}


def next_step(match: Match, seat: int, rated: Iterable[Played]) -> NextStep:
    """The stars that a game earned, and whom to play after it."""
    step: NextStep = {"reward": None, "opponent": None}
    rules, outcome = match.game.rules, match.game.outcome
    if not outcome or match.stage is not Stage.OVER or match.opponent not in CAST or match.mission:
        return step
    mine = ladder(rules.name, rated)
    if outcome.winner == seat and match.practice:
        step["reward"] = {"stars": None, "text": msg("No star for a practice game.")}
    elif outcome.winner == seat:
        [rung] = (each for each in mine["rungs"] if each["key"] == match.opponent)
        step["reward"] = {"stars": rung["stars"], "text": rung["record"]}
    options = {each.name: rules.options[each.name] for each in menu_options(rules)}
    options |= _sea_of(rules, rules.options)
    step["opponent"] = {
        "label": mine["next_step"],
        "game": {"game": rules.name, "opponent": mine["suggested"], "options": options},
        "changed": mine["suggested"] != match.opponent,
        "summary": mine["summary"],
    }
    return step


def results(rated: Sequence[Played]) -> list[menus.Result]:
    """Wins, losses and draws, in each game against each opponent."""
    return [result for result, _ in _counted((game, "") for game in rated)]


def record(tables: Tables, rated: Sequence[Played]) -> list[menus.RecordLine]:
    """As `results`, up the ladder, and with a line for each person who shared the device."""
    shared_with = list({game.rival_id for game in rated if game.opponent == SAME_DEVICE})
    names = {player.id: player.name for player in tables.find(PlayerRow, id=shared_with)}
    rivals = (
        game.rival_nickname or names.get(game.rival_id or "", "")
        if game.opponent == SAME_DEVICE
        else ""
        for game in rated
    )
    lines: list[menus.RecordLine] = []
    for each, name in _counted(zip(rated, rivals, strict=True)):
        opponent = _PEOPLE.get(each["opponent"]) or opponent_name(each["opponent"])
        lines.append({**each, "against": as_read(name) or opponent})
    return sorted(lines, key=lambda line: (line["game"], _RUNGS.get(line["opponent"], len(_RUNGS))))


def _counted(rated: Iterable[tuple[Played, str]]) -> list[tuple[menus.Result, str]]:
    points: dict[tuple[str, str, str], Counter[float]] = defaultdict(Counter)
    for each, rival in rated:
        points[each.game, each.opponent, rival][_result(each).points] += 1
    return [
        ({"game": game, "opponent": opponent, "won": n[1], "lost": n[0], "drawn": n[0.5]}, rival)
        for (game, opponent, rival), n in sorted(points.items())
    ]


def _result(game: Played) -> Result:
    return Result(game.opponent, 0.5 if game.winner is None else float(game.winner == game.side))


def _record(wins: int) -> str:
    if not wins:
        return msg("Win a game for a star.")
    return plural("You have won {count} game.", "You have won {count} games.", wins)


def _summary(is_new: bool, name: str) -> str:
    if is_new:
        return msg("Start with {name}, or pick anyone.", name=name)
    return msg("Try {name} next.", name=name)
