"""Everything that a menu offers, for the page and the terminal alike."""

from collections.abc import Iterable, Mapping
from typing import Any

from sinkdrop.bots.opponents import CAST
from sinkdrop.contract.menus import Catalogue, GameInfo
from sinkdrop.contract.terms import FORMATS, LARGEST_UPLOAD, LONGEST_NICKNAME, REACTIONS, Helper
from sinkdrop.controls import CONTROLS
from sinkdrop.games import GAMES
from sinkdrop.games.battleship.commanders import COMMANDERS
from sinkdrop.games.battleship.power_attacks import FULL_GAUGE, POWER_COST
from sinkdrop.games.battleship.rules import UNSEEN
from sinkdrop.games.connect4.chips import CHIPS
from sinkdrop.games.describing.phrases import LEGEND
from sinkdrop.games.rules import Rules
from sinkdrop.matches.names import opponent_name
from sinkdrop.matches.starting import menu_options
from sinkdrop.words import msg

CLOCKS = (30, 60, 180)
HELPERS: Mapping[Helper, tuple[str, str]] = {
    Helper.WARNINGS: (msg("Warnings"), msg("A word before a move that throws something away.")),
    Helper.HINTS: (msg("Hints"), msg("A few hints from the coach, for this player alone.")),
}
GAME_CLOCKS = ((180, 2), (300, 5), (600, 10))


def catalogue(guests: Iterable[str] = ()) -> Catalogue:
    blurbs = {key: each.sentence for key, each in CAST.items()}
    blurbs |= dict.fromkeys(guests, msg("A guest bot."))
    return {
        "games": [_game(rules) for rules in GAMES.values()],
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
    }
