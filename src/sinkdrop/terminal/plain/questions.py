"""Questions about the board, as people type them. None of them is a move."""

import re
from collections.abc import Callable
from functools import partial

from sinkdrop.contract.play import Snapshot
from sinkdrop.games import InvalidMove
from sinkdrop.games.battleship.grid import NAMES, ROWS, names_in, parse_ships, parse_square
from sinkdrop.games.connect4.rules import parse_move
from sinkdrop.games.contract import BattleView
from sinkdrop.games.describing import BattleInWords, FrameInWords, teller_of
from sinkdrop.games.describing.battleship import OceanInWords
from sinkdrop.games.describing.contract import Sight
from sinkdrop.games.terms import Family
from sinkdrop.games.text import tidy
from sinkdrop.terminal import snapshots
from sinkdrop.terminal.snapshots import names_of, reader_of
from sinkdrop.terminal.typed_words import in_english
from sinkdrop.words import msg, sentences

Answer = Callable[[], list[str]]
"""Raises InvalidMove if the question names no place on this board."""

_POLITE = re.compile(r"^(?:(?:what is|what's|whats|read|show|describe) )?(?:(?:in|on|at|the) )*")
_LINE = re.compile(r"(row|column|col)(?: (\w+)|([a-j]|\d+))?")
_DROP = re.compile(r"column( ?\d+| [a-j])")
_SQUARE = re.compile(r"(?=.*\d)[\w ,.-]{2,5}")
_SLOT = re.compile(r"(?:column |col )?(?P<column>[a-j]|\d+(?!\d))[ ,-]*(?:row )?(?P<row>\d+)")
_TOPICS = {
    **dict.fromkeys(("last", "last move", "last shot"), "last"),
    **dict.fromkeys(("status", "score", "turn"), "status"),
    **dict.fromkeys(("ships", "ships left"), "ships"),
    **dict.fromkeys(("chips", "chips left", "chips to come", "hand"), "chips"),
    **dict.fromkeys(("describe", "board", "ocean"), "describe"),
    **dict.fromkeys(("diagonals", "diagonal"), "diagonals"),
    "rows": "rows",
    "columns": "columns",
}


def how_to_ask(family: Family) -> str:
    if family == Family.BATTLESHIP:
        return msg(
            "To hear the board, type row B, column 4, B4 with a question mark, "
            "describe, last, status or ships."
        )
    return msg(
        "To hear the board, type column 4, row 1, diagonals, describe, last, status or chips."
    )


def time_left(snapshot: Snapshot) -> str:
    totals = snapshots.totals(snapshot)
    return totals and msg("Time left: {totals}.", totals=totals)


class Questions:
    def __init__(
        self, sight: Sight, status: str, *, private: Sight | None = None, script: bool = False
    ) -> None:
        """`private` is for questions that begin with "my", if others can see this screen.

        In a `script`, "column 4" is a move, and only "column 4?" asks.
        """
        self._sight, self._private = sight, private or sight
        self._status, self._script = status, script

    def find(self, line: str) -> Answer | None:
        line, dropping = tidy(line), self._sight["view"]["family"] == Family.CONNECT4
        if self._script and dropping and _DROP.fullmatch(line):
            return None
        asked = _in_english(line.strip("¿? ."))
        text = _POLITE.sub("", asked)
        own = text.startswith("my ")
        marked = own or "?" in line or text != asked
        text, teller = text.removeprefix("my "), teller_of(self._private if own else self._sight)
        if text in _TOPICS:
            return partial(self._topic, _TOPICS[text], teller, own=own)
        if isinstance(teller, BattleInWords):
            return _at_sea(text, teller.asked_about(own=own), marked=marked)
        return _at_the_frame(text, teller, marked=marked)

    def board(self) -> list[str]:
        return self._topic("describe", teller_of(self._sight), own=False)

    def _topic(self, topic: str, teller: BattleInWords | FrameInWords, *, own: bool) -> list[str]:
        if topic == "last":
            return teller.last()
        if topic == "status":
            return [self._status, *teller.status()]
        ships: list[str]
        if isinstance(teller, FrameInWords):
            [grid], title = teller.in_words()["grids"], []
            ships, chips = [msg("This game has no ships.")], teller.left()
            diagonals = grid["diagonals"]
        else:
            ocean = teller.asked_about(own=own)
            grid, ships, chips = ocean.in_words(), teller.fleet(ocean), []
            title = [msg("{text}.", text=ocean.title)] if teller.oceans[1:] else []
            diagonals = [msg("Ships lie across or down, never on a diagonal.")]
        return {
            "describe": [*title, *grid["whole"]],
            "rows": grid["rows"],
            "columns": grid["columns"],
            "diagonals": diagonals,
            "ships": ships,
            "chips": chips or [msg("This game has no chips to come.")],
        }[topic]


def _in_english(text: str) -> str:
    """Each word, as in "mi fila B". A letter is a row, though it may also be short for yes."""
    words = (in_english(text) if len(text) > 1 else text).split()
    return " ".join(in_english(word) if len(word) > 1 else word for word in words)


def _at_sea(text: str, ocean: OceanInWords, *, marked: bool) -> Answer | None:
    sea = snapshots.sea_of(ocean.seen)

    def line(way: str, name: str) -> list[str]:
        by_letter = name.isalpha()
        if name.upper() not in (*ROWS[: sea.rows], *map(str, range(1, sea.columns + 1))):
            bounds = msg("Rows go from A to {row}, and columns from 1 to {column}.")
            raise InvalidMove(bounds.fill(row=ROWS[sea.rows - 1], column=sea.columns))
        at = ROWS.index(name.upper()) if by_letter else int(name) - 1
        if way and by_letter != (way == "row"):
            ask = msg(
                "Rows have letters, and columns have numbers. Type row {row} or column {column}."
            )
            raise InvalidMove(ask.fill(row=ROWS[at], column=at + 1))
        return [ocean.row(at) if by_letter else ocean.column(at)]

    if found := _LINE.fullmatch(text):
        return partial(line, found[1], (found[2] or found[3] or "").lstrip("0"))
    if marked and re.fullmatch(r"[a-z]|\d+", text):
        return partial(line, "", text)
    square = text.removeprefix("square ")
    if (marked or square != text) and _SQUARE.fullmatch(square):
        return lambda: [ocean.square(NAMES[parse_square(square, sea)])]
    return None


def _at_the_frame(text: str, frame: FrameInWords, *, marked: bool) -> Answer | None:
    def column(name: str) -> int:
        return parse_move(name, frame.columns)[1]

    def row(name: str) -> int:
        if name not in map(str, range(1, frame.rows + 1)):
            raise InvalidMove(msg("Rows go from 1 at the bottom to {last}.", last=frame.rows))
        return int(name) - 1

    if found := _LINE.fullmatch(text):
        name = found[2] or found[3] or ""
        if found[1] == "row":
            return lambda: [frame.row(row(name))]
        return lambda: [frame.column(column(name))]
    if (marked or "row" in text) and (slot := _SLOT.fullmatch(text)):
        return lambda: [frame.slot(column(slot["column"]), row(slot["row"]))]
    if marked and re.fullmatch(r"[a-z]|\d+", text):
        return lambda: [frame.column(column(text))]
    return None


def questions_about(snapshot: Snapshot, draft: list[str], *, script: bool) -> Questions:
    """The `draft` is a fleet that is still being placed, each ship by its two ends."""
    view, reader = snapshot["view"], reader_of(snapshot)
    private: Sight = {"view": view, "names": names_of(snapshot), "reader": reader}
    public: Sight = {**private, "view": snapshots.public_view(snapshot)}
    if view["family"] == Family.BATTLESHIP and draft:
        private["view"] = public["view"] = _with_draft(view, draft)
    status = sentences(snapshot["status"], snapshots.countdown(snapshot), time_left(snapshot))
    return Questions(public, status, private=private, script=script)


def _with_draft(view: BattleView, draft: list[str]) -> BattleView:
    oceans = [each.copy() for each in view["oceans"]]
    own = oceans[view["seat"] or 0]
    own["ships"] = [
        {**ship, "squares": list(names_in(hull))}
        for ship, hull in zip(own["ships"], parse_ships(" ".join(draft)), strict=True)
    ]
    return {**view, "oceans": oceans}
