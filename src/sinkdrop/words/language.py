"""A language, and how messages are put into it for a reader."""

import gettext
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, is_dataclass, replace
from io import BytesIO
from typing import TYPE_CHECKING, Any, TypeVar

from sinkdrop.words.message import Message, Source

if TYPE_CHECKING:
    from polib import POEntry, POFile

BLANK = re.compile(r"\{[^{}]*\}|[{}]")
"""A stray brace counts too, so that it is noticed."""
NAME_HEADER = "X-Native-Name"
COMMON_COUNTS = range(200)

PluralRule = Callable[[int], int]
"""From a count, which of a message's plural forms to use."""


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    name: str
    """Its own name for itself."""
    texts: Mapping[Source, tuple[str, ...]] = field(default_factory=dict, repr=False)
    """Each message has one text, or one for each form of the plural."""
    plural_form: PluralRule = lambda count: int(count != 1)

    def text_of(self, source: Source, count: object = None) -> str:
        """With its blanks still open, and in English if the catalogue lacks it."""
        forms = self.texts.get(source)
        if source.many and isinstance(count, int):
            return forms[self.plural_form(count)] if forms else english_of(source)[count != 1]
        return forms[0] if forms else source.text


ENGLISH = Language("en", "English")


def parsed(text: str) -> "POFile":
    import polib  # English needs no catalogue

    return polib.pofile(text)


def language_of(code: str, catalogue: "POFile") -> Language:
    """An entry that could not be filled in is left out, so that a slip shows as English."""
    rule = plural_rule(catalogue)
    size = forms_needed(rule)
    texts = {
        source_of(entry): forms_of(entry)
        for entry in catalogue.translated_entries()
        if len(forms_of(entry)) >= (size if entry.msgid_plural else 1)
        and blanks_of(*forms_of(entry)) <= blanks_of(entry.msgid, entry.msgid_plural)
    }
    return Language(code, catalogue.metadata.get(NAME_HEADER, code), texts, rule)


def plural_rule(catalogue: "POFile") -> PluralRule:
    """As gettext reads it from the catalogue's header."""
    header = type(catalogue)()
    header.metadata = {"Content-Type": "text/plain; charset=utf-8"} | catalogue.metadata
    rule: PluralRule = vars(gettext.GNUTranslations(BytesIO(header.to_binary())))["plural"]
    return rule


def forms_needed(rule: PluralRule) -> int:
    """French and some others have a form just for millions."""
    return 1 + max(map(rule, [*COMMON_COUNTS, 1_000_000]))


def source_of(entry: "POEntry") -> Source:
    return Source(entry.msgid, entry.msgid_plural or None, entry.msgctxt)


def forms_of(entry: "POEntry") -> tuple[str, ...]:
    return tuple(text for _, text in sorted(entry.msgstr_plural.items())) or (entry.msgstr,)


def english_of(source: Source) -> tuple[str, ...]:
    return (source.text, source.many) if source.many else (source.text,)


def blanks_of(*texts: str) -> set[str]:
    return {blank for text in texts for blank in BLANK.findall(text)}


T = TypeVar("T")
_WORDLESS = {str, int, bool, float, type(None)}


def worded(answer: T, language: Language) -> T:
    """A message, or any answer that holds some, in the language."""
    if language is ENGLISH:
        return answer
    translated: T = _translated(answer, language)
    return translated


def _translated(value: Any, language: Language) -> Any:
    if type(value) in _WORDLESS:  # most of a snapshot
        return value
    if isinstance(value, Message):
        text = language.text_of(value.source, value.blanks.get("count"))
        return text.format_map(_translated(value.blanks, language)) if value.blanks else text
    if isinstance(value, dict):
        return {key: _translated(item, language) for key, item in value.items()}
    if type(value) in (list, tuple):
        return type(value)(_translated(item, language) for item in value)
    if is_dataclass(value) and not isinstance(value, type):
        parts = {field.name: getattr(value, field.name) for field in fields(value)}
        return replace(value, **_translated(parts, language))
    return value
