"""Checks on the arguments that the environments share."""

from operator import index
from typing import Any

from sinkdrop.games import InvalidMove, InvalidOption
from sinkdrop.games.rules import Rules
from sinkdrop.games.terms import Trait
from sinkdrop.games.text import quote


def whole_number(name: str, value: object, least: int, most: int) -> int:
    number = _whole(value)
    if number is None or not least <= number <= most:
        raise InvalidOption(
            f"{name} is a whole number from {least} to {most:,}, not {quote(value)}."
        )
    return number


def read_seed(seed: object) -> int | None:
    if seed is not None and _whole(seed) is None:
        raise InvalidOption(f"seed is a whole number or None, not {quote(seed)}.")
    return _whole(seed)


def read_placing(placing: object, rules: Rules[Any]) -> bool:
    if not isinstance(placing, bool):
        raise InvalidOption(f"placing is True or False, not {quote(placing)}.")
    if placing and Trait.FLEETS not in rules.traits:
        raise InvalidOption(f"{rules.title} has no fleets to place.")
    return placing


def read_action(action: object, actions: int) -> int:
    number = _whole(action)
    if number is None or not 0 <= number < actions:
        raise InvalidMove(f"An action is a number from 0 to {actions - 1}, not {quote(action)}.")
    return number


def _whole(value: Any) -> int | None:
    try:
        return None if isinstance(value, bool) else index(value)
    except TypeError:
        return None
