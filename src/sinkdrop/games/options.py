"""The kinds of option a game can have. Each reads its value from Python, JSON or typed text."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from sinkdrop.games.errors import InvalidOption
from sinkdrop.games.text import quote, tidy
from sinkdrop.words import msg, one_of

_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True)
class Option(ABC):
    recorded: ClassVar[bool] = False
    """Whether a record must state it, because its default is not fixed."""
    implied: ClassVar[object] = None
    """A value that a record leaves unsaid, so that records from before the option stay the same."""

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

    def shown(self, value: Any) -> str:
        """The value as a player reads it, or nothing if it is not for players."""
        return self.choices().get(value, "")

    def refusal(self, value: object, expected: str) -> InvalidOption:
        return InvalidOption(
            msg(
                "The option {name} must be {expected}, not {value}.",
                name=self.name,
                expected=expected,
                value=quote(value),
            )
        )


@dataclass(frozen=True)
class Choice(Option):
    labels: Mapping[str, str]

    def read(self, value: object) -> str:
        if isinstance(value, str) and tidy(value) in self.labels:
            return tidy(value)
        raise self.refusal(value, one_of(self.labels))

    def choices(self) -> Mapping[str, str]:
        return self.labels


@dataclass(frozen=True)
class Switch(Option):
    def read(self, value: object) -> bool:
        if isinstance(value, bool):
            return value
        if isinstance(value, str) and tidy(value) in _SWITCHES:
            return _SWITCHES[tidy(value)]
        raise self.refusal(value, one_of(["true", "false"]))

    def choices(self) -> Mapping[bool, str]:
        return {True: msg("Yes"), False: msg("No")}


@dataclass(frozen=True)
class Number(Option):
    least: int
    most: int

    def read(self, value: object) -> int:
        for number in range(self.least, self.most + 1):
            if tidy(value) == str(number) if isinstance(value, str) else _is(value, number):
                return number
        raise self.refusal(
            value, msg("a whole number from {least} to {most}", least=self.least, most=self.most)
        )

    def choices(self) -> Mapping[int, str]:
        return {number: str(number) for number in range(self.least, self.most + 1)}


def _is(value: object, number: int) -> bool:
    return not isinstance(value, bool) and hasattr(value, "__index__") and value == number


FIRST = Number("first", msg("Who goes first?"), 0, 1)
