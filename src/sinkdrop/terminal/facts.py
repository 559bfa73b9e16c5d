"""What both modes need to know of a snapshot."""

from sinkdrop.contract.play import OfferData, Snapshot
from sinkdrop.contract.terms import SAME_DEVICE, OfferState, Stage


def is_over(snapshot: Snapshot) -> bool:
    return snapshot["stage"] in (Stage.OVER, Stage.CALLED_OFF)


def is_unfinished(snapshot: Snapshot) -> bool:
    """Whether this player has a game to come back to."""
    return snapshot["seat"] is not None and not is_over(snapshot)


def computer_to_move(snapshot: Snapshot) -> bool:
    turn = snapshot["view"]["turn"]
    return turn is not None and snapshot["players"][turn]["computer"]


def has_won(snapshot: Snapshot) -> bool:
    """Whether the winner is at this keyboard."""
    outcome = snapshot["view"]["outcome"]
    if not outcome or outcome["winner"] is None or snapshot["seat"] is None:
        return False
    return snapshot["opponent"] == SAME_DEVICE or outcome["winner"] == snapshot["seat"]


def open_offer(snapshot: Snapshot) -> OfferData | None:
    offer = snapshot["offer"]
    return offer if offer and offer["state"] == OfferState.OPEN else None


def names(snapshot: Snapshot) -> list[str]:
    return [player["label"] for player in snapshot["players"]]


def reader(snapshot: Snapshot) -> int | None:
    """The seat that is spoken to as "you"."""
    return None if snapshot["opponent"] == SAME_DEVICE else snapshot["seat"]
