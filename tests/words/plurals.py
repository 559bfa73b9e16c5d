"""Languages whose plurals are unlike those that come with Sinkdrop."""

from typing import NamedTuple

from sinkdrop.words import plural
from sinkdrop.words.language import language_of, parsed


class Plurals(NamedTuple):
    rule: str
    texts: list[str]
    forms: dict[int, str]
    """The right text for some counts."""


def _plurals(rule, counts):
    forms = {count: text for text, each in counts.items() for count in each}
    return Plurals(rule, list(counts), forms)


PLURALS = {
    "he": _plurals(
        "n==1 ? 0 : n==2 ? 1 : 2",
        {"מהלך": [1], "שני מהלכים": [2], "מהלכים": [0, 3, 20, 102, 1002]},
    ),
    "lv": _plurals(
        "n%10==1 && n%100!=11 ? 0 : n != 0 ? 1 : 2",
        {"gājiens": [1, 21, 1001], "gājieni": [2, 10, 11, 1011, 1002], "gājienu": [0]},
    ),
    "ru": _plurals(
        "n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2",
        {"ход": [1, 21, 1001], "хода": [2, 24, 1003], "ходов": [0, 5, 11, 112, 1012]},
    ),
}


def moves(count):
    return plural("{count} move", "{count} moves", count)


def counting_in(code):
    """A language that has only the message of `moves`."""
    rule, texts, _ = PLURALS[code]
    lines = [
        'msgid ""',
        f'msgstr "Plural-Forms: nplurals={len(texts)}; plural={rule};\\n"',
        "",
        'msgid "{count} move"',
        'msgid_plural "{count} moves"',
        *(f'msgstr[{at}] "{text}"' for at, text in enumerate(texts)),
    ]
    return language_of(code, parsed("\n".join(lines)))
