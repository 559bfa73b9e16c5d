"""The words around the board: the top bar, and the corner for prompts and narration."""

from collections.abc import Sequence

from sinkdrop.matches.catalogue import SAME_DEVICE
from sinkdrop.matches.snapshot import Snapshot
from sinkdrop.terminal import words
from sinkdrop.terminal.art import furniture
from sinkdrop.terminal.art.canvas import Area, Canvas, wrapped
from sinkdrop.terminal.art.palette import FAINT, GOLD, GREEN, INK, ORANGE, SKY, Colour
from sinkdrop.terminal.table import computer_to_move

_SLOW_SECONDS = 5


def has_won(snapshot: Snapshot) -> bool:
    """Whether the winner is at this keyboard."""
    outcome = snapshot["view"]["outcome"]
    if not outcome or outcome["winner"] is None:
        return False
    return bool(snapshot["opponent"] == SAME_DEVICE or outcome["winner"] == snapshot["seat"])


def draw_status(canvas: Canvas, snapshot: Snapshot, waited: float, *, newest: bool) -> None:
    """`waited` is the seconds since the snapshot came."""
    view, text = snapshot["view"], snapshot["status"]
    paper = GREEN if has_won(snapshot) else SKY if view["outcome"] else None
    if snapshot.get("offline"):
        text, paper = "The connection is lost. Trying again…", ORANGE
    elif snapshot["waiting"] and not view["outcome"]:
        text = "Waiting for a friend to join."
    elif view["can_move"]:
        paper = GOLD
    elif computer_to_move(snapshot) and newest:
        text += " Still thinking" if waited > _SLOW_SECONDS else " Thinking"
        text += "." * (1 + int(2 * waited) % 3)
    if remaining := (snapshot["clock"] or {}).get("remaining"):
        text += f"  {max(0, round(remaining - waited))} s"
    furniture.top_bar(canvas, text, words.heading(snapshot), paper)


def draw_notes(canvas: Canvas, room: Area, lead: str, ink: Colour, notes: Sequence[str]) -> None:
    """A leading message, then as much of the latest narration as fits, the newest last."""
    lines = wrapped(lead, room.width)
    canvas.lines(room, lines, ink)
    used = max(1, len(lines))
    room = room.below(used + (room.height - used > 3))
    told: list[tuple[str, Colour]] = []
    for age, note in enumerate(reversed(notes)):
        lines = wrapped(note, room.width)
        if told and len(told) + len(lines) > room.height:
            break
        told[:0] = [(line, FAINT if age else INK) for line in lines]
    for at, (line, shade) in enumerate(told):
        canvas.lines(room.below(at), [line], shade)
