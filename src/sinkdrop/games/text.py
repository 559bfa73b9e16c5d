"""Text as people type and save it."""

import codecs
import unicodedata

from sinkdrop.games.errors import InvalidRecord

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-"))
_LONGEST_QUOTE = 40
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # begins like UTF-16's mark, so it comes first
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def tidy(text: str) -> str:
    """Lower case, plain letters and dashes, single spaces, and no invisible marks."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_DASHES)
        text = "".join(char for char in text if unicodedata.category(char) != "Cf")
    return " ".join(text.lower().split())


def quote(value: object) -> str:
    """Someone's input, short and free of control codes, for use in a message."""
    if isinstance(value, int) and value.bit_length() > 64:
        return "that number"
    shown = repr(value)
    return shown if len(shown) <= _LONGEST_QUOTE else shown[:_LONGEST_QUOTE] + "…"


def decode(data: bytes) -> str:
    """The text of a file, whichever common encoding it was saved in."""
    encoding = _encoding_of(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        if encoding == "utf-8-sig" and b"\0" not in data:
            return data.decode("cp1252", errors="replace")
        raise InvalidRecord("This is not a text file, or it is cut short.") from None


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if data[1:2] == b"\0":
        return "utf-16-le"
    return "utf-16-be" if data[:1] == b"\0" else "utf-8-sig"
