"""The page's share of a language, as `web/core/words.js` takes it."""

import json
from functools import cache
from html import escape

from typing_extensions import TypedDict

from sinkdrop.words.catalogues import excerpt, languages, template
from sinkdrop.words.language import COMMON_COUNTS, Language, worded
from sinkdrop.words.message import Source, msg

_NO_SCRIPT = msg("Sinkdrop needs JavaScript. Please switch it on.")


class Translation(TypedDict):
    language: str
    messages: dict[str, str | list[str]]
    """A message that depends on a number has a text for each form of the plural."""
    plurals: list[int]
    """For each count from 0, which form it takes."""


@cache
def page_translation(language: Language) -> Translation:
    messages = {
        _key(source): list(forms) if source.many else forms[0]
        for source, forms in language.texts.items()
        if any(file.startswith("web/") for file in template().get(source, ()))
    }
    plurals = list(map(language.plural_form, COMMON_COUNTS))
    return {"language": language.code, "messages": messages, "plurals": plurals}


def _key(source: Source) -> str:
    return f"{source.context}\x04{source.text}" if source.context else source.text


def listing_languages(index: str) -> str:
    """index.html with the languages in it, so that the page can choose one before it asks.

    With scripts off nothing can choose, so that is said in them all.
    """
    slot = '<meta name="languages" content="{}" />'
    index = index.replace(slot, slot.format(escape(json.dumps(languages()))))
    notices = (
        f'<p lang="{code}">{escape(worded(_NO_SCRIPT, excerpt(code, _NO_SCRIPT)))}</p>'
        for code in languages()
    )
    return index.replace("</noscript>", f"{''.join(notices)}</noscript>")
