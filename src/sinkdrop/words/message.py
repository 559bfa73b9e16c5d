"""A message: one whole sentence or label, with named blanks."""

from collections.abc import Iterable, Mapping
from functools import cache, reduce
from typing import NamedTuple, Self


class Source(NamedTuple):
    """What the catalogue knows a message by."""

    text: str
    many: str | None = None
    """The plural, chosen by the blank `count`."""
    context: str | None = None


class Message(str):
    """Text in English that remembers how it was made, so that it can be worded again.

    Being text, it suits every public field. Adding to it or changing its case gives plain text,
    which no other language can follow: put it in a blank of another message instead.
    """

    __slots__ = ("blanks", "source")
    source: Source
    blanks: Mapping[str, object]

    def __new__(cls, source: Source, blanks: Mapping[str, object]) -> Self:
        text = source.many if source.many and blanks["count"] != 1 else source.text
        message = str.__new__(cls, text.format_map(blanks) if blanks else text)
        message.source, message.blanks = source, blanks
        return message

    def fill(self, **blanks: object) -> "Message":
        """For a message that is kept in a table with its blanks open."""
        return Message(self.source, {**self.blanks, **blanks})

    def __reduce__(self) -> tuple[type[Self], tuple[Source, Mapping[str, object]]]:
        return type(self), (self.source, self.blanks)


_source = cache(Source)  # finding one is several times quicker than making it


def msg(text: str, /, **blanks: object) -> Message:
    """`text` must be written out in the call, for the catalogue to find it."""
    return Message(_source(text), blanks)


def plural(one: str, many: str, count: int, /, **blanks: object) -> Message:
    """A message that depends on a number, which fills the blank `count`."""
    return Message(Source(one, many), {"count": count, **blanks})


def in_context(context: str, text: str, /, **blanks: object) -> Message:
    """For a short text that English uses in two senses, such as "Lock"."""
    return Message(Source(text, context=context), blanks)


def laid_out(pattern: str, /, **blanks: object) -> Message:
    """Messages in a pattern that has no words of its own, and so stays out of the catalogue."""
    return Message(Source(pattern), blanks)


def decimal(value: float) -> str:
    """As in "2.5", with the reader's own decimal mark."""
    whole, _, fraction = f"{value:g}".partition(".")
    number = in_context("decimal number", "{whole}.{fraction}", whole=whole, fraction=fraction)
    return number if fraction else whole


def joined(separator: str, parts: Iterable[str]) -> str:
    """Like `str.join`, but the parts stay messages. Empty ones are left out."""
    return _joined(laid_out(f"{{first}}{separator}{{second}}"), filter(None, parts))


def sentences(*parts: str) -> str:
    return joined(" ", parts)


def lines(*parts: str) -> str:
    return joined("\n", parts)


def series(items: Iterable[object]) -> str:
    """As in "A, B, C"."""
    return _joined(msg("{first}, {second}"), list(items))


def clauses(parts: Iterable[str]) -> str:
    """As in "A, B; C". Empty ones are left out."""
    return _joined(msg("{first}; {second}"), filter(None, parts))


def all_of(items: Iterable[object]) -> str:
    """As in "A, B and C"."""
    return _ending_in(msg("{first} and {second}"), list(items))


def one_of(items: Iterable[object]) -> str:
    """As in "A, B or C"."""
    return _ending_in(msg("{first} or {second}"), list(items))


def _ending_in(pair: Message, items: list[object]) -> str:
    return pair.fill(first=series(items[:-1]), second=items[-1]) if items[1:] else series(items)


def _joined(pair: Message, items: Iterable[object]) -> str:
    first, *rest = [item if isinstance(item, str) else str(item) for item in items] or [""]
    return reduce(lambda so_far, item: pair.fill(first=so_far, second=item), rest, first)
