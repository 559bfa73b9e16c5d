"""Text as people type and save it."""

import codecs
import json
import unicodedata

from sinkdrop.words import msg

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-"))
_LONGEST_QUOTE = 40
_AS_WINDOWS = "sinkdrop-windows-1252"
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
    """A file's text: UTF-8, UTF-16 or UTF-32, with or without a byte order mark, or Windows-1252.

    The libraries that guess an encoding misread short files, such as the position `4453`.
    """
    return data.decode(json.detect_encoding(data), errors=_AS_WINDOWS)


def _rest_as_windows(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start :].decode("cp1252", errors="replace"), len(error.object)


codecs.register_error(_AS_WINDOWS, _rest_as_windows)
