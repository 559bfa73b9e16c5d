"""Text as people type and save it."""

import io
import json
import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from sinkdrop.words import msg

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-"))
_LONGEST_QUOTE = 40
_FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠")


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
    shown = repr(value)
    return shown if len(shown) <= _LONGEST_QUOTE else shown[:_LONGEST_QUOTE] + "…"


def as_cell(value: object) -> object:
    """A spreadsheet would run a name such as `=1+1`, unless an apostrophe marks it as text."""
    return f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_SIGNS) else value


def decode(data: bytes) -> str:
    """A file's text, read as `json` reads one: UTF-8, 16 or 32, with or without a mark."""
    return data.decode(json.detect_encoding(data), "replace")


def decoded_lines(stream: Any) -> Iterator[str]:
    """As `decode`, for a buffered stream whose lines must be read as they come."""
    text = io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)), "replace")
    return (line.removesuffix("\n") for line in text)


def split_lines(text: str) -> list[str]:
    """Unlike `str.splitlines`, it counts lines as an editor does."""
    return re.split(r"\r{0,2}\n|\r", text)
