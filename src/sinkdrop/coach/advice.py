"""What the coach says. `dataclasses.asdict` makes any of it ready for JSON."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Value:
    """What one legal move is worth to the seat that would play it."""

    verdict: str
    """`win`, `draw` or `loss` when proven; otherwise `good`, `fair` or `poor`."""
    label: str
    """A few words, such as "wins in 5"."""
    score: float
    """Higher is better."""


@dataclass(frozen=True)
class Hint:
    move: str
    reason: str
    """One sentence that a child can read."""
    exact: bool
    """False when the figures are estimates."""
    values: dict[str, Value] = field(default_factory=dict)
    """Connect 4 and Power Chips: by legal move."""
    heat: dict[str, float] = field(default_factory=dict)
    """Battleship: each unshot square's chance of holding a ship."""


@dataclass(frozen=True)
class Grade:
    """The coach's word on one move."""

    ply: int
    """How many moves came before it."""
    seat: int
    move: str
    verdict: str
    """`best`, `good`, `weak` or `blunder`."""
    best: str
    comment: str
    standing: float
    """For the chart: after this move, from -1 (seat 1 is winning) to 1 (seat 0 is)."""
    lost_it: bool = False
    """Whether this is the move that lost the game."""


@dataclass(frozen=True)
class Shooting:
    """How much of one seat's shooting was skill, and how much luck."""

    hits: int
    expected_hits: float
    """What the shots were worth when they were fired."""
    best_hits: float
    """What the likeliest squares were worth."""
    luck: float
    """Hits beyond those expected; below zero is bad luck."""


@dataclass(frozen=True)
class Review:
    grades: list[Grade]
    summaries: tuple[str, str]
    """For each seat, a sentence or two on how it played, with no name and no "you"."""
    exact: bool
    shooting: tuple[Shooting, Shooting] | None = None
    """Battleship only."""
