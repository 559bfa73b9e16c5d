"""The kinds of option a game can have. Each reads its value from Python, JSON or typed text."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from sinkdrop.games.errors import InvalidOption
from sinkdrop.games.text import quote, tidy

_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True)
class Option(ABC):
    recorded: ClassVar[bool] = False
    """Whether a record must state it, because its default is not fixed."""

    name: str
    label: str

    @abstractmethod
    def read(self, value: object) -> object:
        """The value as the rules hold it. Raises InvalidOption."""

    def export(self, value: Any) -> object:
        """The value as JSON holds it."""
        return value

    def spell(self, value: Any) -> str:
        """The value as a record holds it."""
        return str(value).lower()

    def choices(self) -> Mapping[Any, str]:
        """Each value and its label for a house-rules form; none if it is not on the form."""
        return {}

    def refusal(self, value: object, expected: str) -> InvalidOption:
        return InvalidOption(f"The option {self.name} must be {expected}, not {quote(value)}.")


@dataclass(frozen=True)
class Choice(Option):
    labels: Mapping[str, str]

    def read(self, value: object) -> str:
        if isinstance(value, str) and tidy(value) in self.labels:
            return tidy(value)
        raise self.refusal(value, " or ".join(self.labels))

    def choices(self) -> Mapping[str, str]:
        return self.labels


@dataclass(frozen=True)
class Switch(Option):
    def read(self, value: object) -> bool:
        if isinstance(value, bool):
            return value
        if isinstance(value, str) and tidy(value) in _SWITCHES:
            return _SWITCHES[tidy(value)]
        raise self.refusal(value, "true or false")

    def choices(self) -> Mapping[bool, str]:
        return {True: "Yes", False: "No"}


@dataclass(frozen=True)
class Number(Option):
    least: int
    most: int

    def read(self, value: object) -> int:
        for number in range(self.least, self.most + 1):
            if tidy(value) == str(number) if isinstance(value, str) else _is(value, number):
                return number
        raise self.refusal(value, f"a whole number from {self.least} to {self.most}")

    def choices(self) -> Mapping[int, str]:
        return {number: str(number) for number in range(self.least, self.most + 1)}


def _is(value: object, number: int) -> bool:
    return not isinstance(value, bool) and hasattr(value, "__index__") and value == number


FIRST = Number("first", "Who opens", 0, 1)
