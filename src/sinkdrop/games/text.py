"""Text as people type and save it."""

import csv
import io
import json
import re
import reprlib
import unicodedata
from collections.abc import Iterable, Iterator
from typing import Any

from sinkdrop.words import msg

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-"))
_LONGEST_QUOTE = 40
_BEFORE_A_FORMULA = re.compile(r"^(?=[\t\r])|(?:^|(?<=[;\t\r\n]))(?=[ \"]*[-=+@＝＋－＠])")


def tidy(text: str) -> str:
    """Lower case, plain letters and dashes, single spaces, and no invisible marks."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_DASHES)
        text = "".join(char for char in text if unicodedata.category(char) != "Cf")
    return " ".join(text.lower().split())


def as_key(text: str) -> str:
    """A name such as `same-device`, however it is spaced or capitalised."""
    return tidy(text).replace(" ", "-")


def quote(value: object) -> str:
    """Someone's input, short and free of control codes, for use in a message."""
    if isinstance(value, int) and value.bit_length() > 64:
        return msg("that number")
    shown = reprlib.repr(value) if isinstance(value, list | dict | tuple) else repr(value)
    return shown if len(shown) <= _LONGEST_QUOTE else shown[:_LONGEST_QUOTE] + "…"


def csv_text(rows: Iterable[Iterable[object]], line_end: str = "\r\n") -> str:
    """A spreadsheet would run a name such as `=1+1`, unless an apostrophe marks it as text.

    Some split cells at a semicolon too, so `a;=1+1` is quoted, and marked after the semicolon.
    """
    written = io.StringIO()
    plain = csv.writer(written, lineterminator=line_end)
    quoting = csv.writer(written, lineterminator=line_end, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        cells = [_BEFORE_A_FORMULA.sub("'", c) if isinstance(c, str) else c for c in row]
        splits = any(re.search("[;\t]", str(cell)) for cell in cells)
        (quoting if splits else plain).writerow(cells)
    return written.getvalue()


def decode(data: bytes) -> str:
    """A file's text, read as `json` reads one: UTF-8, 16 or 32, with or without a mark."""
    return data.decode(json.detect_encoding(data), "replace")


def decoded_lines(stream: Any) -> Iterator[str]:
    """As `decode`, for a buffered stream whose lines must be read as they come."""
    for line in io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)), "replace", "\n"):
        yield from split_lines(line)[: -1 if line.endswith("\n") else None]


def split_lines(text: str) -> list[str]:
    """Unlike `str.splitlines`, it counts lines as an editor does."""
    return re.split(r"\r{0,2}\n|\r", text)
