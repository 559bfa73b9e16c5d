"""Connect 4 moves and positions, read as people type them."""

import re
from urllib.parse import unquote

from sinkdrop.games.errors import InvalidMove
from sinkdrop.games.text import quote, tidy

NUMBERS = tuple(str(column) for column in range(1, 11))
_LETTERS = "abcdefghij"
_COLUMNS = {
    spelling: column
    for column, number in enumerate(NUMBERS)
    for spelling in (number, "0" + number, _LETTERS[column])
}
_MOVE = re.compile(r"(?:([a-z]{3,}) ?)?([0-9]{1,2})|(?:([a-z]{3,}) )?([a-j])")
_IN_URL = re.compile(r"[?&#]pos=([^&#]*)")
_STANDARD_COLUMNS = 7
_LONGEST_POSITION = 500


def parse_move(move: str, columns: int) -> tuple[str, int]:
    """The word before the column, if any, and the column from 0, of a tidied move."""
    word, column = "", _COLUMNS.get(move)
    if column is None and (found := _MOVE.fullmatch(move)):
        word, column = found[1] or found[3] or "", _COLUMNS.get(found[2] or found[4])
    if column is None or column >= columns:
        raise InvalidMove(f"{quote(move)} is not a column. Choose a number from 1 to {columns}.")
    return "" if word in ("drop", "column") else word, column


def parse_position(text: str, zero_based: bool = False) -> str:
    """The moves of a 7×6 position as digits from 1, such as `4453`. They may yet be illegal."""
    if len(text) > _LONGEST_POSITION:
        raise InvalidMove(f"A position has at most {_LONGEST_POSITION} characters.")
    if in_url := _IN_URL.search(tidy(text)):
        text = unquote(in_url[1]).replace("+", " ")
    packed = re.sub(r"[ ,;]", "", tidy(text))
    if re.fullmatch(r"[0-9]*", packed):
        columns = _numbered(packed, zero_based)
    elif re.fullmatch(r"[a-z]+", packed):
        columns = [ord(letter) - ord("a") for letter in packed]
    elif re.fullmatch(r"([a-z][0-9])+", packed):
        columns = _slotted(packed)
    else:
        raise InvalidMove(f"{quote(text)} is not a position. List the columns played, as in 4453.")
    for number, column in enumerate(columns, 1):
        if column >= _STANDARD_COLUMNS:
            raise InvalidMove(f"Move {number} of {quote(text)} is off the board's 7 columns.")
    return "".join(NUMBERS[column] for column in columns)


def _numbered(digits: str, zero_based: bool) -> list[int]:
    if "0" in digits and not zero_based:
        raise InvalidMove(
            "Columns count from 1, and this position has a 0. "
            "For columns counted from 0, use --zero-based."
        )
    return [int(digit) - (not zero_based) for digit in digits]


def _slotted(slots: str) -> list[int]:
    columns: list[int] = []
    for letter, row in zip(slots[::2], slots[1::2], strict=True):
        columns.append(ord(letter) - ord("a"))
        if (lands := columns.count(columns[-1])) != int(row):
            raise InvalidMove(f"Move {len(columns)} lands on {letter}{lands}, not {letter}{row}.")
    return columns
