import re
from importlib.resources import files

import pytest

from scripts import catalogues
from sinkdrop.words import (
    ENGLISH,
    PSEUDO,
    UnknownLanguage,
    decimal,
    first_known,
    language_named,
    languages,
    msg,
    page_translation,
    worded,
)
from sinkdrop.words import catalogues as reading
from sinkdrop.words.language import BLANK
from sinkdrop.words.message import Source
from tests.words.plurals import PLURALS, counting_in, moves

HEADER = b"""# A note.
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"
"X-Native-Name: Italiano\\n"

"""
SHOTS = b'msgid "{count} shot"\nmsgid_plural "{count} shots"\n'
TRANSLATED = [code for code in languages() if code != "en"]


def test_each_language_names_itself():
    names = {"en": "English", "de": "Deutsch", "es": "Español", "fr": "Français"}
    assert languages().items() >= names.items()


@pytest.mark.parametrize("name", ["es", "ES", " es-MX", "es_AR.UTF-8", "es_ES@euro", "español"])
def test_a_language_is_known_as_people_and_systems_write_it(name):
    assert language_named(name).code == "es"


@pytest.mark.parametrize("name", ["xx", "espagnol", "../words/es", "e" * 5000])
def test_an_unknown_language_is_refused_with_the_list(name):
    with pytest.raises(UnknownLanguage, match=r"^.{,70}en \(English\), .*es \(Español\)"):
        language_named(name)
    assert first_known([name]) is ENGLISH
    assert first_known([name, "fr", "de"]).code == "fr"


def test_decimals_follow_the_language():
    scores = [decimal(2.5), decimal(3.0)]
    assert (scores, worded(scores, language_named("de"))) == (["2.5", "3"], ["2,5", "3"])


def test_the_page_is_given_its_own_messages_only():
    messages = page_translation(language_named("es"))["messages"]
    assert messages["Settings"] == worded(msg("Settings"), language_named("es")) != "Settings"
    assert "replay\x04Play" in messages
    assert "Pass the keyboard to {name}." not in messages
    assert page_translation(ENGLISH)["messages"] == {}


@pytest.mark.parametrize("code", PLURALS)
def test_a_plural_follows_the_catalogues_rule(code):
    language, forms = counting_in(code), PLURALS[code].forms
    assert {count: worded(moves(count), language) for count in forms} == forms


@pytest.mark.parametrize("rule", [b"nplurals=2", b"nplurals=2; plural=n !! 1;"])
def test_a_catalogue_with_a_broken_plural_rule_shows_as_english(rule, tmp_path, monkeypatch):
    header = HEADER.replace(b"nplurals=2; plural=(n != 1);", rule)
    (tmp_path / "it.po").write_bytes(header + b'msgid "Draw"\nmsgstr "Pari"\n')
    monkeypatch.setattr(reading, "files", lambda package: tmp_path)
    assert worded(msg("Draw"), reading._catalogue("it")) == "Draw"


def test_the_pseudo_language_is_marked_and_longer_and_not_offered():
    pseudo = language_named(PSEUDO)
    assert pseudo.text_of(Source("{name} won.")) == "«{name} wön.»"
    assert PSEUDO not in languages()
    for source, (text, *_) in pseudo.texts.items():
        assert BLANK.findall(text) == BLANK.findall(source.text)
        if text != source.text:
            assert len(BLANK.sub("", text)) >= 1.4 * len(BLANK.sub("", source.text)) - 1e-9


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        (b'msgid "Draw"\nmsgstr ""', "'Draw' is not translated"),
        (b'#, fuzzy\nmsgid "Draw"\nmsgstr "Pari"', "'Draw' is not translated"),
        (b'msgid "{name} won."\nmsgstr "Ha vinto."', "needs just these blanks: {name}"),
        (b'msgid "{name} won."\nmsgstr "{nome} ha vinto."', "needs just these blanks: {name}"),
        (b'msgid "Draw"\nmsgstr "Pari {"', "needs just these blanks: none"),
        (SHOTS + b'msgstr[0] "{count} colpo"', "needs 2 forms"),
        (SHOTS + b'msgstr[0] "colpo"\nmsgstr[1] "colpi"', "needs just these blanks: {count}"),
        (b'msgctxt "command"\nmsgid "undo"\nmsgstr "annulla, h\xc3\xadnt"', "both typed 'hint'"),
    ],
)
def test_a_fault_in_a_catalogue_is_found(entry, fault):
    (found,) = catalogues.faults(HEADER + entry)
    assert fault in found


@pytest.mark.parametrize("slip", [b"msgstr Pari", b'msgstr "Parit\xe0"'])
def test_a_catalogue_that_cannot_be_read_is_named_and_shows_as_english(
    slip, tmp_path, monkeypatch, caplog
):
    (tmp_path / "it.po").write_bytes(HEADER + b'msgid "Draw"\n' + slip + b"\nDraw\n")
    monkeypatch.setattr(reading, "files", lambda package: tmp_path)
    assert worded(msg("Draw"), reading._catalogue("it")) == "Draw"
    assert "it.po is unreadable" in caplog.text


def test_a_catalogue_is_kept_in_step_with_the_template():
    wanted = b'msgid "Draw"\nmsgstr ""\n\nmsgid "Fire"\nmsgstr ""\n\n'
    kept = b'# At sea.\nmsgid "Fire"\nmsgstr "Fuoco"\n\n'
    stale = b'msgid "Gone"\nmsgstr "Andato"\n\n'
    made = catalogues.in_step(HEADER + stale + kept, wanted)
    assert made == HEADER + b'msgid "Draw"\nmsgstr ""\n\n' + kept
    assert catalogues.in_step(made, wanted) == made


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_catalogue_says_who_translated_it(code):
    header = (files("sinkdrop.words") / f"{code}.po").read_text("utf-8").partition("\n\n")[0]
    assert "translated" in header


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_square_that_is_given_as_an_example_is_on_the_smallest_sea(code):
    catalogue = (files("sinkdrop.words") / f"{code}.po").read_text("utf-8")
    assert re.findall(r"\b(?:[F-J][1-9]|[A-J](?:[6-9]|10))\b", catalogue) == []
