"""What the full screen shows as pictures, told in lines of text."""

from collections.abc import Iterator

from sinkdrop.contract.menus import Catalogue
from sinkdrop.contract.play import Snapshot
from sinkdrop.contract.terms import FRIEND, Ability
from sinkdrop.games.connect4.view import MARKS
from sinkdrop.games.contract import FrameView, Guide, Report
from sinkdrop.games.describing import FrameInWords
from sinkdrop.games.terms import Family, Trait
from sinkdrop.terminal import snapshots
from sinkdrop.terminal.plain.questions import how_to_ask, time_left
from sinkdrop.terminal.snapshots import is_over, names_of, reader_of
from sinkdrop.terminal.typed_words import to_type, word_for
from sinkdrop.words import all_of, laid_out, msg, one_of, plural, sentences, series

_LAST_CHIPS = 5


def opening(snapshot: Snapshot, *, drawn: bool) -> Iterator[str]:
    yield msg("{title}. Type help to see what you can type.", title=snapshot["title"])
    if snapshot["seat"] is None:
        yield snapshots.WATCHING
    if not drawn:
        yield how_to_ask(snapshot["view"]["family"])
    elif snapshot["view"]["family"] == Family.CONNECT4:
        marks = zip(names_of(snapshot), MARKS, strict=True)
        told = all_of(msg("{mark} is {name}", mark=mark, name=name) for name, mark in marks)
        yield msg("On the board, {marks}.", marks=told)
    yield from snapshots.news(None, snapshot)


class TurnSummary:
    """How the game stands after a move. What the player has heard already is left out."""

    def __init__(self) -> None:
        self._taught: set[int | None] = set()
        self._scores = [0, 0]

    def told(self, snapshot: Snapshot) -> Iterator[str]:
        view = snapshot["view"]
        if is_over(snapshot):
            yield from _ending(snapshot)
            return
        if view["family"] == Family.CONNECT4 and view["can_move"] and Trait.HANDS in view["traits"]:
            yield self._hand(view, FrameInWords(view, names_of(snapshot), reader_of(snapshot)))
        if ready := snapshots.ready_power(view):
            power, move = ready[0], to_type(ready[1][len(ready[1]) // 2])
            example = msg("{power} is ready. Use it as in '{move}'.", power=power, move=move)
            yield msg("{power} is ready.", power=power) if view["seat"] in self._taught else example
            self._taught.add(view["seat"])
        yield time_left(snapshot)
        yield sentences(snapshot["status"], snapshots.countdown(snapshot))

    def _hand(self, view: FrameView, frame: FrameInWords) -> str:
        seat, scored = view["seat"] or 0, view["scores"] != self._scores
        self._scores, left = view["scores"], len(view["unplayed"][seat])
        ending = msg("{text}.", text=snapshots.chips_left(left)) if left <= _LAST_CHIPS else ""
        return sentences(frame.points() if scored else "", frame.hand(seat), ending)


def _ending(snapshot: Snapshot) -> Iterator[str]:
    yield snapshot["status"]
    if snapshots.has_tally(snapshot):
        yield snapshots.tally(snapshot["tally"], names_of(snapshot))
    if snapshot["seat"] is not None and snapshot["room"]:
        yield msg("Type room to go back for your next game, or review, board or quit.")
    elif snapshot["seat"] is not None:
        words = [*["rematch"] * (Ability.REMATCH in snapshot["can"]), "review", "board", "quit"]
        yield msg("Type {commands}.", commands=one_of(map(word_for, words)))


def answers(snapshot: Snapshot) -> Iterator[str]:
    """What can be typed about an offer, or a friend who is away."""
    if Ability.ACCEPT in snapshot["can"]:
        yield msg("Type yes or no.")
    if Ability.WITHDRAW in snapshot["can"]:
        yield msg("To take that back, type withdraw.")
    if Ability.CLAIM in snapshot["can"]:
        yield msg("To win the game that your friend has left, type claim.")


def guide(snapshot: Snapshot, how: Guide, catalogue: Catalogue) -> Iterator[str]:
    view, traits = snapshot["view"], how["traits"]
    yield from (step["text"] for step in how["steps"])
    yield from snapshots.house_rules(how["house_rules"])
    if view["family"] == Family.BATTLESHIP:
        yield msg("To fire, type a square, such as B4. report: the battle report.")
    else:
        yield msg(
            "To drop a chip, type a column from 1 to {last}. undo: take it back.",
            last=view["columns"],
        )
    if Trait.COMMANDERS in traits:
        yield msg("To use your power, type power and where to aim it, as in 'power E5'.")
    if Trait.HANDS in traits:
        yield msg("For a chip with a power, name it first, as in 'anvil 4'.")
        yield from (snapshots.said(chip["name"], chip["sentence"]) for chip in catalogue["chips"])
    if Trait.POPS in traits:
        yield msg("To pop your own bottom chip out, type pop and its column, as in 'pop 3'.")
    yield msg("board: show the board. board on, board off: show it every turn, or not.")
    yield how_to_ask(view["family"])
    if view["family"] == Family.BATTLESHIP:
        yield msg("For your own ocean, begin with my, as in my ships or my row B.")
        yield msg("short report, full report: the battle report in two lines, or every shot.")
    if snapshot["discreet"]:
        yield msg("my board, my report: the same with your own ships, when nobody is looking.")
    yield msg("pictures off, pictures on: tell the board in words, or draw it. It is remembered.")
    yield msg("short review: after the game, the moments that mattered, with nothing to find.")
    if snapshot["opponent"] == FRIEND:
        yield msg(
            "say: send one of {keys}.", keys=series(each["text"] for each in catalogue["reactions"])
        )
        yield msg("yes, no, withdraw: answer an offer, or take yours back.")
        yield msg("claim: win a timed game that your friend has left.")
        yield msg("cancel: call off a game that has not begun.")
    else:
        yield msg("hint: a clue, and more each time. answer: a good move, and why.")
        yield msg("ladder: the computer opponents. next: after the game, play the one suggested.")
    yield msg("resign: give up. rematch, review: after the game. quit: leave, with the game saved.")


def report(pages: Report, *, charted: bool) -> Iterator[str]:
    names = pages["names"]
    yield msg("Fleets:")
    for name, ships in zip(names, pages["fleets"], strict=True):
        told = (
            laid_out("{ship} {status}", ship=s["name"], status=snapshots.SHIP_STATUS[s["status"]])
            for s in ships
        )
        yield msg("{name}: {list}.", name=name, list=series(told))
    yield msg("Shooting:")
    for name, side in zip(names, pages["shooting"], strict=True):
        yield msg(
            "{name}: {shots}, {hits}, accuracy {percent}%, best run {run}.",
            name=name,
            shots=plural("{count} shot", "{count} shots", side["shots"]),
            hits=plural("{count} hit", "{count} hits", side["hits"]),
            percent=side["accuracy"],
            run=side["best_run"],
        )
    yield msg("Log:")
    yield from (entry["text"] for entry in pages["log"])
    if not charted:
        return
    yield msg("Hits so far, turn by turn:")
    for name, hits in zip(names, pages["hits_by_turn"], strict=True):
        yield msg("{name}: {list}.", name=name, list=series(hits) or msg("no turn yet"))
