"""What every game's rules provide.

Rules hold a game's options, and nothing that changes. They are given a state, and give a new one.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Generic, Protocol, Self

from typing_extensions import TypeVar

from sinkdrop.games.errors import InvalidOption
from sinkdrop.games.events import Outcome, Ply
from sinkdrop.games.options import Option
from sinkdrop.games.terms import Family, Trait
from sinkdrop.games.text import quote
from sinkdrop.words import msg


class State(Protocol):
    """Everything on the table, secrets included."""

    @property
    def turn(self) -> int: ...

    @property
    def scores(self) -> tuple[int, int]: ...


S = TypeVar("S", bound=State, default=Any)
"""The state of one family of games: `Battle` or `Connect4State`."""

Step = tuple[S, Ply, Outcome | None]
"""A move's result: the new state, the line for the history, and the outcome if it ends there."""


@dataclass(frozen=True)
class Rules(ABC, Generic[S]):
    """One game with its options chosen. The fields are the options, and all are public."""

    name: ClassVar[str]
    title: ClassVar[str]
    blurb: ClassVar[str]
    family: ClassVar[Family]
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
        raise InvalidOption(
            msg(
                "{game} has no option {name}. It has: {names}.",
                game=cls.title,
                name=quote(name),
                names=names,
            )
        )

    @classmethod
    def configure(cls, chosen: Mapping[str, object], seed: int | None = None) -> Self:
        """These rules with the given options. `seed` fixes any option left to chance."""
        values: dict[str, Any] = {name: cls.option(name).read(chosen[name]) for name in chosen}
        return cls(**values)

    @property
    def options(self) -> dict[str, Any]:
        return {option.name: option.export(getattr(self, option.name)) for option in self.offered}

    @property
    def full_title(self) -> str:
        """With whatever makes it a game of another size, as in "Battleship (Quick)"."""
        return self.title

    @property
    @abstractmethod
    def traits(self) -> tuple[Trait, ...]: ...

    @cached_property
    def has_secrets(self) -> bool:
        return Trait.SECRETS in self.traits

    def without_calls(self) -> Self:
        """These rules, for where the game itself must answer every shot."""
        if Trait.CALLS in self.traits:
            raise InvalidOption(msg("Both fleets must be placed here, so neither can be unseen."))
        return self

    def is_placing(self, state: S) -> bool:
        return False

    def is_answering(self, state: S) -> bool:
        return False

    def may_move(self, state: S, seat: int) -> bool:
        return seat == state.turn

    def needs_no_turn(self, move: str) -> bool:
        """Whether this tidied text may be played by a seat that is not to move."""
        return False

    def why_wait(self, state: S) -> str:
        """What to tell a seat that may not move."""
        return msg("It is not your turn yet.")

    def lifts(self, state: S, move: str) -> str | None:
        """If this tidied text takes back a move that is yet to be answered, that move."""
        return None

    @abstractmethod
    def start(self) -> S: ...

    @abstractmethod
    def legal_moves(self, state: S) -> list[str]: ...

    @abstractmethod
    def play(self, state: S, seat: int, move: str) -> Step[S]:
        """Play a tidied move for a seat that may move. Raises InvalidMove or IllegalMove."""
