"""The page's share of a language, as `web/core/words.js` takes it."""

import json
from functools import cache
from html import escape

from typing_extensions import TypedDict

from sinkdrop.words.catalogues import language_named, languages, template
from sinkdrop.words.language import Language, worded
from sinkdrop.words.message import Source, msg

_CATEGORIES = {
    1: ("other",),
    2: ("one", "other"),
    3: ("one", "few", "other"),
    4: ("one", "two", "few", "other"),
    5: ("one", "two", "few", "many", "other"),
    6: ("zero", "one", "two", "few", "many", "other"),
}
"""A browser's names for gettext's forms of the plural, by how many the language has."""
_NO_SCRIPT = msg("Sinkdrop needs JavaScript. Please switch it on.")


class Translation(TypedDict):
    language: str
    messages: dict[str, str | dict[str, str]]


@cache
def page_translation(language: Language) -> Translation:
    messages: dict[str, str | dict[str, str]] = {
        _key(source): dict(zip(_CATEGORIES[len(forms)], forms, strict=True))
        if source.many
        else forms[0]
        for source, forms in language.texts.items()
        if any(file.startswith("web/") for file in template().get(source, ()))
    }
    return {"language": language.code, "messages": messages}


def _key(source: Source) -> str:
    return f"{source.context}\x04{source.text}" if source.context else source.text


def listing_languages(index: str) -> str:
    """index.html with the languages in it, so that the page can choose one before it asks.

    With scripts off nothing can choose, so that is said in them all.
    """
    slot = '<meta name="languages" content="{}" />'
    index = index.replace(slot, slot.format(escape(json.dumps(languages()))))
    notices = (
        f'<p lang="{code}">{escape(worded(_NO_SCRIPT, language_named(code)))}</p>'
        for code in languages()
    )
    return index.replace("</noscript>", f"{''.join(notices)}</noscript>")
