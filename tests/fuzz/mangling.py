"""Good input with one thing wrong. For a longer search, set SINKDROP_FUZZ to a factor."""

import json
import os

EFFORT = int(os.environ.get("SINKDROP_FUZZ", "1"))

NESTED = "nested"
"""Stands for a list that is too deep for Python to print, until `as_json` spells it."""
AWKWARD = [
    *[None, True, -1, 0, 2, 2**31, 2**63, 10**400, 0.5, 1e308, float("nan"), float("inf")],
    *["", " ", "\ud800", "a\0b", "²", "9" * 4400, "{count}", "%s", "Player ٣", "İ", "\n"],
    *[[], {}, [None], [[]], ["\ud800"], [2**63, -1], {"\ud800": 1}, {"a": 10**400}, NESTED],
]
_SCRAPS = [
    *"0179aAjKxo-.,;:|#\"'[]{}()?!= \t\r\n\0\ud800²٣İ–",
    *["9" * 4400, "[" * 950, "pop ", "power ", "fleet ", "forfeit ", " across", "position", "10"],
]


def as_json(value):
    return json.dumps(value).replace(json.dumps(NESTED), "[" * 950 + "]" * 950)


def spoiled(value, rng):
    """A copy in which one part, at any depth, is something else."""
    if isinstance(value, dict | list) and value and rng.random() < 0.95:
        copy, at = (
            value.copy(),
            rng.choice(list(value if isinstance(value, dict) else range(len(value)))),
        )
        copy[at] = spoiled(value[at], rng)
        return copy
    if isinstance(value, str) and rng.random() < 0.4:
        return mistyped(value, rng)
    return rng.choice(AWKWARD)


def mistyped(text, rng):
    for _ in range(rng.randint(1, 3)):
        at, source = rng.randint(0, len(text)), rng.randint(0, len(text))
        scrap = rng.choice(["", rng.choice(_SCRAPS), text[source : source + rng.randint(1, 20)]])
        text = text[:at] + scrap + text[at + rng.choice([0, 0, 1, 5]) :]
    return text
