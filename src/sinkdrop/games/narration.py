"""Events, turns and results in words. Every front end says what this module says."""

from collections.abc import Sequence

from sinkdrop.games.battleship.commanders import COMMANDERS, EXTRA_SHOTS
from sinkdrop.games.battleship.view import BattleshipView
from sinkdrop.games.events import Event, Ply
from sinkdrop.games.view import View

YOU = "You"
Names = Sequence[str]
"""What to call each seat. The reader's own is YOU."""

SEAT_NAMES = ("Seat 0", "Seat 1")

# The past tense reads the same for "You" and for a name.
_EVENTS = {
    "placed": "{who} placed the fleet.",
    "aimed": "{who} aimed at {square}.",
    "miss": "{who} fired at {square}: miss.",
    "hit": "{who} fired at {square}: hit{on_ship}!",
    "sunk": "{who} fired at {square} and sank the {ship}!",
    "power": "{who} used {power}{where}!",
    "detected": "The radar found {contacts}.",
    "mine": f"That set off a mine! {{other}} earned {EXTRA_SHOTS} extra shots.",
    "dropped": "{who} dropped {chip} in column {column}.",
    "popped": "{who} popped a chip out of column {column}.",
    "painted": "It painted the chip below.",
    "knocked": "It knocked out the bottom chip.",
    "locked": "It locked column {column}.",
    "crushed": "It crushed {chips}.",
    "blown": "It blew up {chips}.",
    "resigned": "{who} resigned.",
}
_OUTCOMES = {
    "fleet-sunk": "{winner} won by sinking the whole fleet!",
    "line": "{winner} won with {high} chips lined up!",
    "points": "{winner} won, {high} points to {low}!",
    "first-to-score": "{winner} won by reaching {high} points first!",
    "resigned": "{winner} won. {loser} resigned.",
    "timeout": "{winner} won. {loser} ran out of time.",
    "left": "{winner} won. {loser} left the game.",
    "crashed": "{winner} won. {loser} stopped working.",
    "illegal-move": "{winner} won. {loser} played an illegal move.",
    "flooded": "{winner} won. {loser} wrote too much output.",
    "full-board": "A draw: the board is full.",
    "repetition": "A draw: the same position came up three times.",
    "no-move": "A draw: there is no move left.",
    "level-points": "A draw: {high} points each.",
}


def narrate(view: View, names: Names = SEAT_NAMES) -> list[str]:
    """The last move, a sentence an event."""
    return narrate_ply(view.history[-1], names) if view.history else []


def narrate_ply(ply: Ply, names: Names = SEAT_NAMES) -> list[str]:
    return [sentence for event in ply.events if (sentence := _sentence(ply, event, names))]


def status(view: View, names: Names = SEAT_NAMES) -> str:
    """Whose turn it is, or who won and why."""
    if view.outcome:
        winner = view.outcome.winner or 0
        return _OUTCOMES[view.outcome.reason].format(
            winner=names[winner],
            loser=names[1 - winner],
            high=max(view.scores),
            low=min(view.scores),
        )
    name = names[view.turn or 0]
    turn = "Your turn" if name == YOU else f"{name}'s turn"
    if isinstance(view, BattleshipView):
        if view.phase == "placing":
            return "Place your fleet." if view.can_move else f"{name} is placing ships."
        if view.shots_left > 1:
            return f"{turn}: {view.shots_left} shots."
    return f"{turn}."


def _sentence(ply: Ply, event: Event, names: Names) -> str:
    if event.points:
        gains = zip(names, event.points, strict=True)
        return " ".join(f"{name} lined up {points} chips!" for name, points in gains if points)
    slots, aim = event.slots or (), ply.move.partition(" ")[2]
    return _EVENTS.get(event.kind, "").format(
        who=names[event.seat],
        other=names[1 - event.seat],
        square=event.square,
        ship=event.ship,
        on_ship=f" on the {event.ship}" if event.ship else "",
        power=COMMANDERS[event.commander].power if event.commander else "",
        where=_where(aim),
        contacts=f"a ship at {', '.join(event.squares)}" if event.squares else "only water",
        chip=_chip(event.chip or "plain"),
        column=slots[0][0] + 1 if slots else "",
        chips="1 chip" if len(slots) == 1 else f"{len(slots)} chips",
    )


def _where(aim: str) -> str:
    if aim.isalpha():
        return f" along row {aim}"
    if aim.isdigit():
        return f" down column {aim}"
    return f" at {aim}" if aim else ""


def _chip(kind: str) -> str:
    if kind == "plain":
        return "a chip"
    return f"{'an' if kind[0] in 'aeiou' else 'a'} {kind} chip"
