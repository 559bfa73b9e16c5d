"""Everything that a menu offers, for the page and the terminal alike."""

from collections.abc import Iterable, Mapping
from typing import Any

from sinkdrop.games import GAMES
from sinkdrop.games.battleship.commanders import COMMANDERS
from sinkdrop.games.battleship.power_attacks import FULL_GAUGE, POWER_COST
from sinkdrop.games.connect4.chips import CHIPS
from sinkdrop.games.options import FIRST
from sinkdrop.games.record import LARGEST_RECORD
from sinkdrop.games.rules import Rules

SAME_DEVICE = "same-device"
FRIEND = "friend"
GUEST_PREFIX = "bot:"
"""Marks an opponent that is someone's own bot, named on the command line."""

LONGEST_NICKNAME = 20
CLOCKS = (30, 60, 180)
REACTIONS: Mapping[str, str] = {
    "hello": "Hello!",
    "nice": "Nice move!",
    "oops": "Oops!",
    "wow": "Wow!",
    "thinking": "Let me think…",
    "good-game": "Good game!",
}
_LEVELS = {
    "easy": "A gentle first opponent.",
    "normal": "Plays sensibly.",
    "hard": "Strong, but it can be beaten.",
    "master": "The best we can make.",
}


def catalogue(guests: Iterable[str] = ()) -> dict[str, Any]:
    computers = [(level, level.title(), blurb) for level, blurb in _LEVELS.items()]
    computers += [(GUEST_PREFIX + name, name, "Your own bot.") for name in guests]
    return {
        "games": [_game(rules) for rules in GAMES.values()],
        "opponents": [{"key": key, "name": name, "blurb": blurb} for key, name, blurb in computers],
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
        "clocks": list(CLOCKS),
        "limits": {"nickname": LONGEST_NICKNAME, "record": LARGEST_RECORD},
    }


def _game(rules: type[Rules[Any]]) -> dict[str, Any]:
    return {
        "name": rules.name,
        "title": rules.title,
        "blurb": rules.blurb,
        "family": rules.family,
        "house_rules": [
            {
                "name": option.name,
                "label": option.label,
                "default": getattr(rules, option.name),
                "choices": [{"value": v, "label": text} for v, text in option.choices().items()],
            }
            for option in rules.offered
            if option.choices() and option not in (FIRST, *rules.fixed)
        ],
        "presets": [{"name": name, "options": dict(rest)} for name, rest in rules.presets.items()],
    }
