"""Everything that a menu offers, for the page and the terminal alike."""

from collections.abc import Iterable, Mapping
from typing import Any

from sinkdrop.bots.opponents import CAST
from sinkdrop.controls import CONTROLS
from sinkdrop.games import GAMES
from sinkdrop.games.battleship.commanders import COMMANDERS
from sinkdrop.games.battleship.power_attacks import FULL_GAUGE, POWER_COST
from sinkdrop.games.connect4.chips import CHIPS
from sinkdrop.games.describing.phrases import LEGEND
from sinkdrop.games.options import FIRST, Option
from sinkdrop.games.rules import Rules
from sinkdrop.matches.contract.menus import Catalogue, GameInfo
from sinkdrop.matches.terms import GUEST_PREFIX, Avatar, Format, Helper
from sinkdrop.words import msg

LONGEST_NICKNAME = 20
LARGEST_UPLOAD = 128 * 1024
"""Far more than a record that is short enough to be studied."""
CLOCKS = (30, 60, 180)
AVATARS: Mapping[Avatar, str] = {
    Avatar.PANDA: msg("Panda"),
    Avatar.LION: msg("Lion"),
    Avatar.RABBIT: msg("Rabbit"),
    Avatar.FROG: msg("Frog"),
    Avatar.PUPPY: msg("Puppy"),
    Avatar.KOALA: msg("Koala"),
    Avatar.TIGER: msg("Tiger"),
    Avatar.PIG: msg("Pig"),
    Avatar.MONKEY: msg("Monkey"),
    Avatar.DRAGON: msg("Dragon"),
    Avatar.UNICORN: msg("Unicorn"),
    Avatar.BEE: msg("Bee"),
}
HELPERS: Mapping[Helper, tuple[str, str]] = {
    Helper.WARNINGS: (msg("Warnings"), msg("A word before a move that throws something away.")),
    Helper.HINTS: (msg("Hints"), msg("A few hints from the coach, for this player alone.")),
}
FORMATS: Mapping[Format, tuple[str, str]] = {
    Format.OPEN: (msg("Open play"), msg("Whoever is free is paired, until you stop.")),
    Format.ROUND_ROBIN: (msg("Round robin"), msg("Everyone plays everyone. Good for a few.")),
    Format.SWISS: (msg("Swiss"), msg("A few rounds, against players on the same points.")),
}
GAME_CLOCKS = ((180, 2), (300, 5), (600, 10))
REACTIONS: Mapping[str, str] = {
    "hello": msg("Hello!"),
    "nice": msg("Nice move!"),
    "oops": msg("Oops!"),
    "wow": msg("Wow!"),
    "thinking": msg("Let me think…"),
    "good-game": msg("Good game!"),
}


def opponent_name(key: str) -> str:
    return CAST[key].name if key in CAST else key.removeprefix(GUEST_PREFIX)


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


def house_rules(rules: Rules[Any] | type[Rules[Any]]) -> list[Option]:
    """The options that a menu offers."""
    return [each for each in rules.offered if each.choices() and each not in (FIRST, *rules.fixed)]


def _game(rules: type[Rules[Any]]) -> GameInfo:
    return {
        "name": rules.name,
        "title": rules.title,
        "blurb": rules.blurb,
        "family": rules.family,
        "traits": list(rules.configure({}).traits),
        "house_rules": [
            {
                "name": option.name,
                "label": option.label,
                "default": getattr(rules, option.name),
                "choices": [{"value": v, "label": text} for v, text in option.choices().items()],
            }
            for option in house_rules(rules)
        ],
        "presets": [{"name": name, "options": dict(rest)} for name, rest in rules.presets.items()],
    }
