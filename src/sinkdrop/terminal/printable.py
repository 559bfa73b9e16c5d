"""Keeps other people's text from steering the terminal."""

import unicodedata

_UNSAFE = ("Cc", "Cf", "Cs", "Zl", "Zp")
_JOINERS = "\u200c\u200d"  # invisible, but part of some scripts and emoji


def printable(text: str) -> str:
    """The text on one line, without control codes or marks that reorder it."""
    if text.isprintable():
        return text
    spaced = (" " if char.isspace() else char for char in text)
    return "".join(c for c in spaced if unicodedata.category(c) not in _UNSAFE or c in _JOINERS)
