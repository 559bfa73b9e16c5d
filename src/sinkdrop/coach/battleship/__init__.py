"""The Battleship coach."""

from sinkdrop.coach.battleship.hints import hint
from sinkdrop.coach.battleship.reviews import review

__all__ = ["hint", "review"]
