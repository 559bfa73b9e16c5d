"""Everything that a menu offers, for the page and the terminal alike."""

from collections.abc import Iterable, Mapping
from typing import Any

from sinkdrop.bots.opponents import CAST
from sinkdrop.contract.menus import Catalogue, GameInfo, SeaInfo
from sinkdrop.contract.terms import FORMATS, LARGEST_UPLOAD, LONGEST_NICKNAME, REACTIONS, Helper
from sinkdrop.controls import CONTROLS
from sinkdrop.games import GAMES
from sinkdrop.games.battleship.commanders import COMMANDERS
from sinkdrop.games.battleship.fleets import LONGEST_SHIP, MOST_SHIPS, ships_of
from sinkdrop.games.battleship.grid import SIZE
from sinkdrop.games.battleship.power_attacks import FULL_GAUGE, POWER_COST
from sinkdrop.games.battleship.rules import UNSEEN, Battleship
from sinkdrop.games.battleship.seas import (
    SEAS,
    SMALLEST,
    sea_code,
    sea_options,
    sea_part,
)
from sinkdrop.games.connect4.chips import CHIPS
from sinkdrop.games.connect4.solved import PERFECT_PLAY
from sinkdrop.games.describing.phrases import LEGEND
from sinkdrop.games.rules import Rules
from sinkdrop.matches.clocks import GAME_CLOCKS
from sinkdrop.matches.names import opponent_name
from sinkdrop.matches.starting import menu_options
from sinkdrop.words import msg, plural, series

CLOCKS = (30, 60, 180)
HELPERS: Mapping[Helper, tuple[str, str]] = {
    Helper.WARNINGS: (msg("Warnings"), msg("A word before a move that throws something away.")),
    Helper.HINTS: (msg("Hints"), msg("A few hints from the coach, for this player alone.")),
}


def catalogue(guests: Iterable[str] = ()) -> Catalogue:
    blurbs = {key: each.sentence for key, each in CAST.items()}
    blurbs |= dict.fromkeys(guests, msg("A guest bot."))
    return {
        "games": [_game(rules) for rules in GAMES.values()],
        "seas": {
            "drawn": [sea_info(sea_options(key)) for key in SEAS],
            "sides": list(range(SMALLEST, SIZE + 1)),
            "ships": [
                {"name": ship.name, "length": ship.length, "hull": ship.hull}
                for length in range(1, LONGEST_SHIP + 1)
                for ship in ships_of(str(length))
            ],
            "most_ships": MOST_SHIPS,
        },
        "opponents": [
            {"key": key, "name": opponent_name(key), "blurb": blurb}
            for key, blurb in blurbs.items()
        ],
        "commanders": [
            {
                "key": commander.key,
                "name": commander.name,
                "power": commander.power,
                "sentence": commander.sentence,
                "rate": commander.rate,
                "at_home": commander.at_home,
            }
            for commander in COMMANDERS.values()
        ],
        "power": {"cost": POWER_COST, "full": FULL_GAUGE},
        "chips": [
            {"kind": chip.kind, "name": chip.name, "sentence": chip.sentence, "dealt": chip.dealt}
            for chip in CHIPS.values()
        ],
        "reactions": [{"key": key, "text": text} for key, text in REACTIONS.items()],
        "helpers": [{"key": key, "name": n, "blurb": blurb} for key, (n, blurb) in HELPERS.items()],
        "formats": [{"key": key, "name": n, "blurb": blurb} for key, (n, blurb) in FORMATS.items()],
        "game_clocks": [{"seconds": seconds, "increment": more} for seconds, more in GAME_CLOCKS],
        "clocks": list(CLOCKS),
        "controls": CONTROLS,
        "legend": LEGEND,
        "limits": {"nickname": LONGEST_NICKNAME, "record": LARGEST_UPLOAD},
    }


def sea_info(options: Mapping[str, object]) -> SeaInfo:
    """Raises InvalidOption, with the reason, if no game can be played there."""
    rules = Battleship.configure(options)
    code, ships = sea_code(rules.options), len(rules.ships)
    size = f"{rules.rows}×{rules.columns}"
    return {
        "code": code,
        "name": SEAS[code].name if code in SEAS else msg("Own sea"),
        "about": series([size, plural("{count} ship", "{count} ships", ships)]),
        "options": sea_part(rules.options),
        "rows": rules.rows,
        "columns": rules.columns,
        "islands": rules.islands.split(),
        "lengths": [ship.length for ship in rules.ships],
    }


def _game(rules: type[Rules[Any]]) -> GameInfo:
    return {
        "name": rules.name,
        "title": rules.title,
        "blurb": rules.blurb,
        "family": rules.family,
        "traits": list(rules.configure({}).traits),
        "by_calls": UNSEEN in rules.offered,
        "house_rules": [
            {
                "name": option.name,
                "label": option.label,
                "default": getattr(rules, option.name),
                "choices": [{"value": v, "label": text} for v, text in option.choices().items()],
            }
            for option in menu_options(rules)
        ],
        "presets": [{"name": name, "options": dict(rest)} for name, rest in rules.presets.items()],
        "solved": [
            {"options": known.options, "sentence": sentence}
            for known, sentence in PERFECT_PLAY.items()
            if type(known) is rules
        ],
    }
