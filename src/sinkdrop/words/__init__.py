"""Text for players. Logic returns a `Message`, which is put into its reader's language last.

>>> said = msg("{name} resigned.", name="Ada")
>>> said, worded(said, language_named("es"))
('Ada resigned.', 'Ada se rindió.')

The page's `core/words.js` has the same functions, and both feed one catalogue, `sinkdrop.pot`.
"""

from sinkdrop.words.catalogues import (
    PSEUDO,
    UnknownLanguage,
    first_known,
    language_named,
    languages,
)
from sinkdrop.words.language import ENGLISH, Language, worded
from sinkdrop.words.message import (
    Message,
    all_of,
    clauses,
    decimal,
    in_context,
    joined,
    laid_out,
    lines,
    msg,
    one_of,
    plural,
    sentences,
    series,
)
from sinkdrop.words.page import Translation, page_translation

__all__ = [
    "ENGLISH",
    "PSEUDO",
    "Language",
    "Message",
    "Translation",
    "UnknownLanguage",
    "all_of",
    "clauses",
    "decimal",
    "first_known",
    "in_context",
    "joined",
    "laid_out",
    "language_named",
    "languages",
    "lines",
    "msg",
    "one_of",
    "page_translation",
    "plural",
    "sentences",
    "series",
    "worded",
]
