"""What every game's rules provide."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Protocol, Self, TypeVar

from sinkdrop.games.errors import InvalidOption
from sinkdrop.games.events import Outcome, Ply
from sinkdrop.games.options import Option
from sinkdrop.games.text import quote

if TYPE_CHECKING:
    from sinkdrop.games.game import Game
    from sinkdrop.games.view import View


class State(Protocol):
    """Everything on the table, secrets included."""

    @property
    def turn(self) -> int: ...

    @property
    def scores(self) -> tuple[int, int]: ...


S = TypeVar("S", bound=State)
Step = tuple[S, Ply, Outcome | None]
"""A move's result: the new state, the line for the history, and the outcome if it ends there."""


@dataclass(frozen=True)
class Rules(ABC, Generic[S]):
    """One game with its options chosen. The fields are the options, and all are public."""

    name: ClassVar[str]
    title: ClassVar[str]
    blurb: ClassVar[str]
    family: ClassVar[str]
    """The name of the Classic game that this one is, or is a variant of."""
    has_secrets: ClassVar[bool]
    offered: ClassVar[tuple[Option, ...]]
    fixed: ClassVar[tuple[Option, ...]] = ()
    """Offered options that have only one allowed value here, so no form shows them."""
    presets: ClassVar[Mapping[str, Mapping[str, object]]] = {}

    first: int = 0

    @classmethod
    def option(cls, name: str) -> Option:
        for option in cls.offered:
            if option.name == name:
                return option
        names = ", ".join(option.name for option in cls.offered)
        raise InvalidOption(f"{cls.title} has no option {quote(name)}. It has: {names}.")

    @classmethod
    def configure(cls, chosen: Mapping[str, object], seed: int | None = None) -> Self:
        """These rules with the given options. `seed` fixes any option left to chance."""
        values: dict[str, Any] = {name: cls.option(name).read(chosen[name]) for name in chosen}
        return cls(**values)

    @property
    def options(self) -> dict[str, Any]:
        return {option.name: option.export(getattr(self, option.name)) for option in self.offered}

    def may_move(self, state: S, seat: int) -> bool:
        return seat == state.turn

    def why_wait(self, state: S) -> str:
        """What to tell a seat that may not move."""
        return "It is not your turn yet."

    @abstractmethod
    def start(self) -> S: ...

    @abstractmethod
    def legal_moves(self, state: S) -> list[str]: ...

    @abstractmethod
    def play(self, state: S, seat: int, move: str) -> Step[S]:
        """Play a tidied move for a seat that may move. Raises InvalidMove or IllegalMove."""

    @abstractmethod
    def view(self, game: Game, seat: int | None) -> View: ...
