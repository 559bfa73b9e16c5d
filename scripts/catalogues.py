"""Keeps each language's catalogue in step with the template, and finds what is wrong with one."""

from io import BytesIO

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from sinkdrop.terminal.typed_words import COMMANDS, spellings
from sinkdrop.words import worded
from sinkdrop.words.language import (
    NAME_HEADER,
    blanks_of,
    forms_needed,
    forms_of,
    language_of,
    parsed,
    plural_rule,
)


def entries(catalogue):
    """Sorted, and with no lines or dates, so that they change only when a message does."""
    written = BytesIO()
    write_po(
        written, catalogue, width=100, omit_header=True, sort_output=True, include_lineno=False
    )
    return written.getvalue()


def in_step(text, template):
    """The header as it is, then the template's messages and no others. A new one is left empty."""
    old = read_po(BytesIO(text), abort_invalid=True)
    new = Catalog(locale=old.locale, charset="utf-8")
    new.mime_headers = old.mime_headers
    for message in read_po(BytesIO(template)):
        if message.id:
            kept = old.get(message.id, message.context) or message
            same = kept.id == message.id  # or only its plural was reworded
            new.add(
                message.id,
                kept.string if same else None,
                flags=["fuzzy"] * kept.fuzzy,
                user_comments=kept.user_comments,
                context=message.context,
            )
    return text.partition(b"\n\n")[0].rstrip() + b"\n\n" + entries(new)


def faults(text):
    catalogue = parsed(text.decode("utf-8-sig"))
    for header in (NAME_HEADER, "Plural-Forms"):
        if not catalogue.metadata.get(header):
            yield f"the header lacks {header}"
    plurals = forms_needed(plural_rule(catalogue))
    for entry in catalogue:
        if fault := _fault(entry, plurals):
            yield f"{entry.msgid!r} {fault}"
    yield from _shared_words(language_of("", catalogue))


def _fault(entry, plurals):
    forms, english = forms_of(entry), blanks_of(entry.msgid, entry.msgid_plural)
    if not entry.translated():
        return "is not translated"
    if entry.msgid_plural and len(forms) < plurals:
        return f"needs {plurals} forms"
    spare = {"{count}"} if entry.msgid_plural else set()  # "one ship" may spell its number out
    each_fits = all(english - spare <= blanks_of(form) for form in forms)
    if not each_fits or blanks_of(*forms) != english:
        return f"needs just these blanks: {' '.join(sorted(english)) or 'none'}"
    return None


def _shared_words(language):
    meanings = {str(command): command for command in COMMANDS}
    for command in COMMANDS:
        for word in sorted(spellings(worded(command, language).split(","))):
            if meanings.setdefault(word, command) != command:
                yield f"the commands {meanings[word]!r} and {command!r} are both typed {word!r}"
