"""How a bot or a folder of bots is named on the command line, and the command that runs each."""

import os
import re
import shlex
import shutil
import symtable
import sys
import tokenize
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from sinkdrop.bots import OPPONENTS
from sinkdrop.bots.guests import submission
from sinkdrop.games import InvalidOption
from sinkdrop.games.terms import Term
from sinkdrop.games.text import quote

_PYTHON_FILE = re.compile(r"(.+\.(?:py|tar\.gz|tgz))(?::(\w*))?", re.IGNORECASE)
_LARGEST_CHECKED = 1024 * 1024
_JAVASCRIPT = (".js", ".mjs", ".cjs")
_IMPORT = re.compile(r"^[ \t]*(?:from[ \t]+(\w+)|import[ \t]+([\w, \t]+))", re.MULTILINE)


class Spec(NamedTuple):
    name: str
    command: tuple[str, ...]
    is_python: bool = False
    """Whether it is a Python file or a Kaggle archive, which `runner` runs."""
    file: Path | None = None


class Setting(Term):
    """What a Python file's neighbours are to it."""

    ALONE = "alone"
    AMONG_BOTS = "among-bots"
    IMPORTED = "imported"
    """Among bots, one of which imports it, so that it may be only a helper."""


class BrokenFile(InvalidOption):
    """The file is there, but is not a bot that could start."""

    def __init__(self, message: str, file: Path | None = None) -> None:
        super().__init__(message)
        self.file = file


def parse_spec(text: str) -> Spec:
    """Read `my_bot.py:Name`, `agent.py` or `node bot.js`. None of the bot's code is run."""
    text = text.strip()
    if not text.isprintable():
        raise _unknown(text)
    if python := _PYTHON_FILE.fullmatch(text):
        path = _expanded(python[1])
        if os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises for an overlong name
            return python_spec(Path(path), python[2] or "")
        if python[2] or " " not in text:
            raise InvalidOption(f"There is no file {python[1]!r}.")
    return _program(text)


def _expanded(path: str) -> str:
    return os.path.expanduser(path)  # noqa: PTH111 - Path would drop a leading "./"


def python_spec(path: Path, name: str = "", setting: Setting = Setting.ALONE) -> Spec:
    try:
        if submission.is_archive(path):
            _check_archive(path)
        elif path.stat().st_size <= _LARGEST_CHECKED:
            _check_source(path, name)
    except OSError as error:
        raise BrokenFile(f"{path.name} cannot be read: {error.strerror}.", path) from error
    runner = (sys.executable, "-P", "-u", "-m", "sinkdrop.bots.guests.runner")
    stem = path.stem.removesuffix(".tar")
    return Spec(name or stem, (*runner, str(path.resolve()), name, setting), True, path)


def _check_archive(path: Path) -> None:
    try:
        if submission.has_entry(path):
            return
    except submission.UNREADABLE as error:
        raise BrokenFile(f"{path.name} is not a whole .tar.gz archive.", path) from error
    raise BrokenFile(f"{path.name} has no {submission.ENTRY} at its top, as Kaggle needs.", path)


def _check_source(path: Path, name: str) -> None:
    try:
        source = read_source(path)
        symbols = symtable.symtable(source, path.name, "exec").get_symbols()
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        cause = str(error).rstrip(".")
        raise BrokenFile(f"{path.name} is not valid Python: {cause}.", path) from error
    if name and name not in {symbol.get_name() for symbol in symbols} and "import *" not in source:
        defined = ", ".join(symbol.get_name() for symbol in symbols if symbol.is_namespace())
        raise BrokenFile(f"{path} has no {quote(name)}. It defines: {defined or 'nothing'}.", path)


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
    return Spec(Path(script).stem, (program, *words[1:]), file=Path(script))


def _unknown(text: str) -> InvalidOption:
    return InvalidOption(
        f"There is no bot {quote(text)}. Give a level ({', '.join(OPPONENTS)}), a Python file "
        "such as my_bot.py:Name, or a command such as ./my_bot or 'node my_bot.js'."
    )


def read_source(path: Path) -> str:
    """A Python file's text, in the encoding that Python itself would read it in."""
    with tokenize.open(path) as file:
        return file.read()


def bots_in(folder: Path) -> Iterator[Spec | BrokenFile | Path]:
    """For each entry in order of name: its bot, why it is broken, or if it is no bot its path."""
    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith((".", "__"))]
    except OSError as error:
        raise InvalidOption(f"{folder} cannot be read: {error.strerror}.") from error
    imported = {name for path in paths if _is_python(path) for name in _imports(path)}
    for path in sorted(paths, key=lambda path: (path.name.casefold(), path.name)):
        try:
            yield _spec_in_folder(path, path.stem in imported) or path
        except BrokenFile as error:
            yield error


def _spec_in_folder(path: Path, imported: bool) -> Spec | None:
    if _is_python(path):
        return python_spec(path, setting=Setting.IMPORTED if imported else Setting.AMONG_BOTS)
    if not path.is_file():
        return None
    if submission.is_archive(path):
        return python_spec(path)
    if path.suffix.lower() in _JAVASCRIPT:
        if not (node := shutil.which("node")):
            raise BrokenFile(f"{path.name} needs Node.js, which is not installed.", path)
        return Spec(path.stem, (node, str(path.resolve())), file=path)
    # Some disks mark every file as a program, and Windows does.
    if path.suffix.lower() in ("", ".exe", ".sh") and os.access(path, os.X_OK):
        return Spec(path.stem, (str(path.resolve()),), file=path)
    return None


def _is_python(path: Path) -> bool:
    return path.suffix.lower() == ".py" and path.is_file()


def _imports(path: Path) -> list[str]:
    with suppress(OSError, SyntaxError, ValueError):  # It is reported in its own turn.
        lines = _IMPORT.findall(read_source(path))
        names = " ".join(map("".join, lines)).replace(",", " ").split()
        return [name for name in names if name != path.stem]
    return []
