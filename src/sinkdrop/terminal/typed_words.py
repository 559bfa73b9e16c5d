"""What is typed in the reader's language, with or without accents. English always works too."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache

from sinkdrop.bots.opponents import CAST
from sinkdrop.games.connect4.chips import CHIPS, as_word
from sinkdrop.games.text import tidy
from sinkdrop.terminal import wording
from sinkdrop.words import Language, in_context, worded

COMMANDS = (
    in_context("command", "quit"),
    in_context("command", "help"),
    in_context("command", "yes"),
    in_context("command", "no"),
    in_context("command", "withdraw"),
    in_context("command", "say"),
    in_context("command", "board"),
    in_context("command", "my board"),
    in_context("command", "board on"),
    in_context("command", "board off"),
    in_context("command", "report"),
    in_context("command", "my report"),
    in_context("command", "short report"),
    in_context("command", "full report"),
    in_context("command", "short review"),
    in_context("command", "pictures on"),
    in_context("command", "pictures off"),
    in_context("command", "my"),
    in_context("command", "row"),
    in_context("command", "rows"),
    in_context("command", "column"),
    in_context("command", "columns"),
    in_context("command", "diagonals"),
    in_context("command", "describe"),
    in_context("command", "last"),
    in_context("command", "status"),
    in_context("command", "ships"),
    in_context("command", "chips"),
    in_context("command", "hint"),
    in_context("command", "answer"),
    in_context("command", "review"),
    in_context("command", "undo"),
    in_context("command", "resign"),
    in_context("command", "cancel"),
    in_context("command", "claim"),
    in_context("command", "rematch"),
    in_context("command", "room"),
    in_context("command", "ladder"),
    in_context("command", "next"),
    in_context("command", "more"),
    in_context("command", "why"),
    in_context("command", "moves"),
    in_context("command", "go"),
    in_context("command", "ok"),
    in_context("command", "shuffle"),
    in_context("command", "delete"),
    in_context("command", "puzzles"),
    in_context("command", "menu"),
    in_context("command", "players"),
    in_context("command", "player"),
    in_context("command", "add"),
    in_context("command", "rename"),
    in_context("command", "erase"),
    in_context("command", "picture"),
    in_context("command", "record"),
    in_context("command", "leave"),
    in_context("command", "break"),
    in_context("command", "back"),
    in_context("command", "computer"),
    in_context("command", "standings"),
    in_context("command", "language"),
    in_context("command", "sea"),
)
"""A catalogue may give several words for one, as in "ja, j". The first is the one shown."""
_MOVES = (in_context("first word of a move", "pop"), in_context("first word of a move", "power"))
_VERSUS = in_context("typed between a game and an opponent", "vs")
_TO = in_context("typed between the two ends of a ship", "to")
_SPELLED_OUT = {"ä": "ae", "ö": "oe", "ü": "ue"}
_LETTERS = str.maketrans({"œ": "oe", "’": "'", "-": " ", "¿": "", "¡": ""})


def in_english(line: str) -> str:
    """The line tidied, with the command that begins it in English."""
    words, known = tidy(line).split(), commands_in(wording.language())
    for length in range(min(len(words), _longest(known)), 0, -1):
        if command := known.get(_bare(" ".join(words[:length]))):
            return " ".join([command, *words[length:]])
    return " ".join(words)


def is_leaving(line: str | None) -> bool:
    """None is the end of input."""
    return line is None or in_english(line) in ("quit", "exit", "q")


def word_for(command: str) -> str:
    """What to tell the reader to type, given the English."""
    message = COMMANDS[COMMANDS.index(command)]
    return wording.shown(message).partition(",")[0]


def after(name: str, text: str) -> str | None:
    """If a text begins with the name of something, such as a ship, what follows it."""
    words = tidy(text).replace(":", ": ").split()
    known = spellings([name, wording.shown(name)])
    for length in range(len(words), 0, -1):
        if _bare(" ".join(words[:length])) in known:
            return " ".join(words[length:])
    return None


def as_move(line: str) -> str:
    """A chip, a pop or a power may be named in the reader's language, and is sent in English."""
    names = [(kind, name) for kind in CHIPS for name in (CHIPS[kind].name, as_word(kind))]
    for english, name in (*names, *zip(_MOVES, _MOVES, strict=True)):
        if (rest := after(name, line)) is not None and tidy(line).split()[0] != english:
            return f"{english} {rest}".strip()
    return line


def to_type(move: str) -> str:
    """The reverse of `as_move`."""
    first, _, rest = move.partition(" ")
    words = {str(word): word for word in (*map(as_word, CHIPS), *_MOVES)}
    return f"{wording.shown(words.get(first, first))} {rest}".strip()


def as_ships(text: str) -> str:
    """A ship may be typed as it is told, as in "A1 bis A5"."""
    to = wording.shown(_TO)
    return re.sub(rf"(?<=\d) ({re.escape(to)}|{re.escape(_bare(to))}) (?=[a-z])", "-", tidy(text))


def opponent_key(text: str) -> str | None:
    """By key, or by name in English or the reader's language."""
    called = (key for key, each in CAST.items() if tidy(text) == key or is_called(each.name, text))
    return next(called, None)


def game_and_opponent(line: str) -> tuple[str, str]:
    """The halves of "1 vs Pip"."""
    game, _, opponent = line.replace(f" {wording.shown(_VERSUS)} ", " vs ").partition(" vs ")
    return game, opponent_key(opponent) or opponent


def is_called(name: str, text: str) -> bool:
    return after(name, text) == ""


def spellings(texts: Iterable[str]) -> set[str]:
    """Without accents, as in "zuruck", and as German does without them, in "zurueck"."""
    spelled_out = str.maketrans(_SPELLED_OUT)
    return {_bare(each) for text in texts for each in (text, tidy(text).translate(spelled_out))}


@cache
def commands_in(language: Language) -> Mapping[str, str]:
    """Each English command, by every way to type it."""
    own = {
        spelling: str(command)
        for command in COMMANDS
        for spelling in spellings(worded(command, language).split(","))
    }
    return own | {str(command): str(command) for command in COMMANDS}


def _longest(known: Iterable[str]) -> int:
    return max(len(each.split()) for each in known)


def _bare(text: str) -> str:
    letters = unicodedata.normalize("NFD", tidy(text).casefold().translate(_LETTERS))
    return "".join(char for char in letters if not unicodedata.combining(char)).strip(" .:!?")
