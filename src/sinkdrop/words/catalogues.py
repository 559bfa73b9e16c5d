"""Which languages there are. Each is one file here, such as `es.po`, read when it is asked for."""

import logging
import math
import re
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files

from sinkdrop.words.language import (
    BLANK,
    ENGLISH,
    Language,
    english_of,
    language_of,
    parsed,
    source_of,
)
from sinkdrop.words.message import Source, laid_out, msg, one_of

_NOT_LANGUAGES = ("c", "posix")
"""What a system with no locale gives."""


class UnknownLanguage(ValueError):
    """Its message lists the languages that there are."""


@cache
def languages() -> Mapping[str, str]:
    """Each one's own name for itself, by its code. English comes first."""
    return {ENGLISH.code: ENGLISH.name} | {code: excerpt(code).name for code in _codes()}


@cache
def excerpt(code: str, *texts: str) -> Language:
    """A language with only the messages that hold these texts. A whole one is slow to parse."""
    return ENGLISH if code == ENGLISH.code else _catalogue(code, texts)


def language_named(code: str) -> Language:
    """By a code such as `es`, `es-MX` or `es_MX.UTF-8`, or by its own name. "" means English."""
    if found := _code_of(code) or _code_called(code):
        return _loaded(found)
    known = (laid_out("{code} ({name})", code=key, name=name) for key, name in languages().items())
    raise UnknownLanguage(
        msg(
            "There is no language {name}. Choose {languages}.",
            name=repr(code[:20]),
            languages=one_of(known),
        )
    )


def first_known(wanted: Iterable[str]) -> Language:
    """For a system's list of preferences, where a language that we lack is no mistake."""
    return _loaded(next(filter(None, map(_code_of, wanted)), ENGLISH.code))


@cache
def template() -> Mapping[Source, tuple[str, ...]]:
    """Every message, with the files that use it."""
    entries = parsed(_read("sinkdrop.pot"))
    return {source_of(each): tuple(file for file, _ in each.occurrences) for each in entries}


def _code_of(text: str) -> str | None:
    tag = re.split(r"[.@]", text.strip().lower().replace("_", "-"))[0]
    plain = tag.partition("-")[0]
    if tag == PSEUDO.lower():
        return PSEUDO
    if not text or plain in (ENGLISH.code, *_NOT_LANGUAGES):
        return ENGLISH.code
    known = {code.lower(): code for code in _codes()}
    return known.get(tag) or known.get(plain)


def _code_called(name: str) -> str | None:
    return {own.lower(): code for code, own in languages().items()}.get(name.strip().lower())


@cache
def _codes() -> list[str]:
    names = sorted(file.name for file in files(__package__).iterdir())
    return [name.removesuffix(".po") for name in names if name.endswith(".po")]


@cache
def _loaded(code: str) -> Language:
    if code == PSEUDO:
        return _pseudo_language(template())
    return ENGLISH if code == ENGLISH.code else _catalogue(code)


def _catalogue(code: str, holding: Iterable[str] = ("",)) -> Language:
    """People edit these by hand, and a slip in one must not stop the game."""
    try:
        header, *entries = _read(f"{code}.po").split("\n\n")
        wanted = [entry for text in holding for entry in entries if text in entry]
        return language_of(code, parsed("\n\n".join([header, *wanted])))
    except (OSError, LookupError, ValueError) as error:
        logging.getLogger(__name__).warning(
            "%s.po is unreadable, and shows as English: %s", code, error
        )
        return Language(code, code)


def _read(name: str) -> str:
    return files(__package__).joinpath(name).read_text("utf-8-sig")


PSEUDO = "en-XA"
_GROWTH = 0.4
_ACCENTED = dict(zip("aeiouyAEIOUY", "áéíöüÿÁÉÍÖÜŸ", strict=True))
_BLANK_OR_VOWEL = re.compile(f"{BLANK.pattern}|([{''.join(_ACCENTED)}])")


def _pseudo_language(sources: Iterable[Source]) -> Language:
    """A made-up language for tests: English, accented, bracketed and 40% longer.

    Text without accents has missed the catalogue, and text without its closing mark was cut off.
    """
    texts = {each: tuple(map(_disguised, english_of(each))) for each in sources}
    return Language(PSEUDO, _disguised("Pseudo"), texts)


def _disguised(text: str) -> str:
    words = BLANK.sub("", text)
    vowels = sum(letter in _ACCENTED for letter in words)
    if not vowels:
        return text
    extra = max(0, math.ceil(len(words) * _GROWTH) - len("«»"))
    shares = (1 + (extra + place) // vowels for place in range(vowels))

    def stretched(found: re.Match[str]) -> str:
        return _ACCENTED[found[1]] * next(shares) if found[1] else found[0]

    return f"«{_BLANK_OR_VOWEL.sub(stretched, text)}»"
