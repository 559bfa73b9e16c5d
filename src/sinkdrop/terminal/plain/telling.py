"""What the full screen shows as pictures, set out as lines."""

from collections.abc import Iterator

from sinkdrop.games import SEATS
from sinkdrop.games.connect4.drawing import MARKS
from sinkdrop.matches.catalogue import FRIEND
from sinkdrop.matches.snapshot import Snapshot
from sinkdrop.terminal import words
from sinkdrop.terminal.table import Json, commander_of, is_battle


def opening(snapshot: Snapshot) -> Iterator[str]:
    yield f"{words.heading(snapshot)}. Type help to see what you can type."
    if not is_battle(snapshot):
        marks = zip(words.names(snapshot), MARKS, strict=True)
        yield f"On the board, {' and '.join(f'{mark} is {name}' for name, mark in marks)}."
    yield from words.for_all_to_see(snapshot)


def standing(snapshot: Snapshot, catalogue: Json) -> Iterator[str]:
    """How the game stands after a move, and what the mover has to choose from."""
    view = snapshot["view"]
    if view["outcome"]:
        yield from (snapshot["status"], words.tally(snapshot))
        if snapshot["seat"] is not None:
            yield "Type rematch, review, board or quit."
        return
    if view["can_move"]:
        yield from _power(view, catalogue) if is_battle(snapshot) else _hand(snapshot)
    if question := words.question(snapshot):
        yield f"{question} Type yes or no."
    remaining = (snapshot["clock"] or {}).get("remaining")
    yield snapshot["status"] + (f" {round(remaining)} seconds left." if remaining else "")


def guide(snapshot: Snapshot, catalogue: Json) -> list[str]:
    view = snapshot["view"]
    lines = list(words.HOW_TO_PLAY[view["game"]])
    if is_battle(snapshot):
        lines.append("To fire, type a square, such as B7. report: the battle report.")
    else:
        lines.append(
            f"To drop a chip, type a column from 1 to {view['columns']}. undo: take it back."
        )
    if view["game"] == "power-attacks":
        lines.append("To use your power, type power and where to aim it, as in 'power E5'.")
    if view["game"] == "power-chips":
        lines.append("For a chip with a power, name it first, as in 'anvil 4'.")
        lines += [f"{chip['kind']}: {chip['sentence']}" for chip in catalogue["chips"]]
    if view["options"].get("popout"):
        lines.append("To pop your own bottom chip out, type pop and its column, as in 'pop 3'.")
    lines.append("board: show the board. board on, board off: show it every turn, or not.")
    if snapshot["opponent"] == FRIEND:
        lines.append(
            f"say: send one of {', '.join(each['key'] for each in catalogue['reactions'])}."
        )
        lines.append("claim: win a timed game that your friend has left.")
    else:
        lines.append("hint: a good move, and why.")
    lines.append(
        "resign: give up. rematch, review: after the game. quit: leave, with the game saved."
    )
    return lines


def report(pages: Json) -> list[str]:
    names = pages["names"]
    lines = ["Fleets:"]
    for name, ships in zip(names, pages["fleets"], strict=True):
        lines.append(f"{name}: " + ", ".join(f"{s['name']} {s['status']}" for s in ships) + ".")
    lines.append("Shooting:")
    for name, side in zip(names, pages["shooting"], strict=True):
        shots, hits = words.counted(side["shots"], "shot"), words.counted(side["hits"], "hit")
        lines.append(
            f"{name}: {shots}, {hits}, accuracy {side['accuracy']}%, best run {side['best_run']}."
        )
    lines += ["Log:", *(entry["text"] for entry in pages["log"]), "Hits so far, turn by turn:"]
    for name, hits in zip(names, pages["hits_by_turn"], strict=True):
        lines.append(f"{name}: {', '.join(map(str, hits)) or 'no turn yet'}.")
    return lines


def _power(view: Json, catalogue: Json) -> Iterator[str]:
    if moves := list(view["footprints"]):
        power = commander_of(view["oceans"][view["seat"]], catalogue)["power"]
        yield f"{power} is ready. Use it as in '{moves[len(moves) // 2]}'."


def _hand(snapshot: Snapshot) -> Iterator[str]:
    view, names = snapshot["view"], words.names(snapshot)
    if hand := view["hands"][view["turn"]]:
        score = ", ".join(f"{names[seat]} {view['scores'][seat]}" for seat in SEATS)
        left = words.counted(len(view["unplayed"][view["turn"]]), "chip")
        yield f"Points: {score}. In hand: {' and '.join(hand)}, of {left} left."
