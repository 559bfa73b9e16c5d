"""How a bot is named on the command line, and the command that runs it."""

import os
import re
import shlex
import shutil
import symtable
import sys
from pathlib import Path
from typing import NamedTuple

from sinkdrop.bots import LEVELS
from sinkdrop.games import InvalidOption
from sinkdrop.games.text import decode, quote

_PYTHON_FILE = re.compile(r"(.+\.py)(?::(\w*))?", re.IGNORECASE)
_LARGEST_CHECKED = 1024 * 1024


class Spec(NamedTuple):
    name: str
    command: tuple[str, ...]
    hosted: bool = False
    """Whether it is a Python file, which `host` runs."""


def parse_spec(text: str) -> Spec:
    """Read `my_bot.py:Name`, `agent.py` or `node bot.js`. None of the bot's code is run."""
    text = text.strip()
    if not text.isprintable():
        raise _unknown(text)
    if python := _PYTHON_FILE.fullmatch(text):
        path = _expanded(python[1])
        if os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises for an overlong name
            return _python(Path(path), python[2] or "")
        if python[2] or " " not in text:
            raise InvalidOption(f"There is no file {python[1]!r}.")
    return _program(text)


def _expanded(path: str) -> str:
    return os.path.expanduser(path)  # noqa: PTH111 - Path would drop a leading "./"


def _python(path: Path, name: str) -> Spec:
    try:
        if path.stat().st_size <= _LARGEST_CHECKED:
            _check_source(path, name)
    except OSError as error:
        raise InvalidOption(f"{path} cannot be read: {error.strerror}.") from error
    host = (sys.executable, "-P", "-u", "-m", "sinkdrop.bots.guests.host")
    return Spec(name or path.stem, (*host, str(path.resolve()), name), hosted=True)


def _check_source(path: Path, name: str) -> None:
    source = read_source(path)
    try:
        symbols = symtable.symtable(source, path.name, "exec").get_symbols()
    except (SyntaxError, ValueError) as error:
        raise InvalidOption(f"{path} is not valid Python: {error}.") from error
    if name and name not in {symbol.get_name() for symbol in symbols} and "import *" not in source:
        defined = ", ".join(symbol.get_name() for symbol in symbols if symbol.is_namespace())
        raise InvalidOption(f"{path} has no {quote(name)}. It defines: {defined or 'nothing'}.")


def _program(text: str) -> Spec:
    try:
        words = [text] if shutil.which(text) else shlex.split(text, posix=os.name != "nt")
    except ValueError as error:
        raise InvalidOption(f"The command {quote(text)} cannot be read: {error}.") from error
    words = [_expanded(word.strip('"') if os.name == "nt" else word) for word in words]
    # A bare word is a mistyped level far more often than a program that should be run.
    if not words or (len(words) == 1 and not {"/", os.sep} & set(words[0])):
        raise _unknown(text)
    program = shutil.which(words[0])
    if not program:
        raise InvalidOption(f"There is no program {words[0]!r}, or it may not be run.")
    script = next((word for word in words[1:] if re.search(r"\.[a-zA-Z]+$", word)), words[0])
    return Spec(Path(script).stem, (program, *words[1:]))


def _unknown(text: str) -> InvalidOption:
    return InvalidOption(
        f"There is no bot {quote(text)}. Give a level ({', '.join(LEVELS)}), a Python file such "
        "as my_bot.py:Name, or a command such as ./my_bot or 'node my_bot.js'."
    )


def read_source(path: Path) -> str:
    """A Python file's text, even if an editor saved it as UTF-16."""
    return decode(path.read_bytes())
