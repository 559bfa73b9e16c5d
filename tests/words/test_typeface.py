from pathlib import Path

import pytest
from babel.messages.pofile import read_po
from fontTools.ttLib import TTFont

import sinkdrop

PACKAGE = Path(sinkdrop.__file__).parent
LEFT_TO_THE_SYSTEM = set("\n#&*<=>@[\\]^_{|}←↑→↓")
"""The names of keys and commands, and the marks of blanks."""
ALPHABETS = "áéíñóúü" + "àâæçèêëîïôœùûÿ" + "äöß"


def characters_in(path):
    with path.open("rb") as file:
        entries = [entry for entry in read_po(file) if entry.id]
    texts = [text for entry in entries for text in (entry.id, entry.string)]
    return {character for text in texts for character in "".join(text)}


@pytest.mark.parametrize("weight", ["regular", "bold"])
def test_the_typeface_has_every_character_of_every_catalogue(weight):
    drawn = set(map(chr, TTFont(PACKAGE / "web" / "art" / f"bosun-{weight}.woff2").getBestCmap()))
    needed = {*ALPHABETS, *ALPHABETS.upper(), *"\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}"}
    needed = needed.union(*map(characters_in, (PACKAGE / "words").glob("*.po*")))
    assert needed - drawn - LEFT_TO_THE_SYSTEM == set(), "Draw them in docs/make_font.py."
