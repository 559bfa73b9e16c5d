"""The terminal's own small files in the data folder, and the preferences that one of them holds."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, Self, TypeVar

from sinkdrop.contract.errors import Unavailable
from sinkdrop.controls import SCHEMES
from sinkdrop.games import InvalidOption
from sinkdrop.matches.names import read_nickname
from sinkdrop.storage.files import data_folder, write_whole
from sinkdrop.storage.values import MALFORMED, converter
from sinkdrop.words import msg

T = TypeVar("T")
Tell = Callable[[str], object]
"""Passes a sentence on to the person at the keyboard."""

PACES = {"normal": 1.0, "fast": 0.4, "off": 0.0}
"""How long an animation takes, as a share of its full time."""
AUTOMATIC = "auto"
"""In place of a language: the system's."""


def path_of(name: str) -> Path:
    return data_folder() / name


def read(name: str, convert: Callable[[Any], T], tell: Tell | None) -> T:
    """What `convert` makes of a file's JSON object, or of an empty one if there is no file.

    A damaged file counts as empty. If there is someone to `tell`, it is also moved out of the way,
    so that no later write destroys it.
    """
    path = path_of(name)
    try:
        try:
            return convert({**json.loads(path.read_bytes())})
        except MALFORMED:
            if tell:
                tell(_set_aside(path))
    except (FileNotFoundError, NotADirectoryError):
        pass
    except OSError as error:
        raise Unavailable(
            msg("The file {path} cannot be read: {cause}.", path=path, cause=error.strerror)
        ) from error
    return convert({})


def _set_aside(path: Path) -> str:
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    aside = path.rename(next(name for name in names if not name.exists()))
    told = msg("The file {path} is damaged, so it is not used. It is kept as {name}.")
    return told.fill(path=path, name=aside.name)


def write(name: str, value: object) -> None:
    """Replace the file in one step, with one that is synced and that only its owner can read."""
    path = path_of(name)
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_whole(path, json.dumps(converter.unstructure(value), indent=2).encode())
    except OSError as error:
        raise Unavailable(
            msg("The file {path} cannot be written: {cause}.", path=path, cause=error.strerror)
        ) from error


@dataclass
class Preferences:
    """What the terminal remembers between runs. Losing it loses no game."""

    scheme: str = "standard"
    pace: str = "normal"
    nickname: str = ""
    """What to call a player who has no name."""
    server: str = ""
    player: str = ""
    """The id of the named player who played last."""
    pictures: str = "on"
    """With "off", play is line by line and nothing is drawn."""
    language: str = AUTOMATIC
    """That of whoever played last, so that the first screen need not wait for the players."""

    def __post_init__(self) -> None:
        """A value that this release does not know costs only that one preference."""
        self.scheme = self.scheme if self.scheme in SCHEMES else "standard"
        self.pace = self.pace if self.pace in PACES else "normal"
        try:
            read_nickname(self.nickname, "nickname")
        except InvalidOption:
            self.nickname = ""

    @classmethod
    def load(cls, tell: Tell | None = None) -> Self:
        with suppress(Unavailable):
            return read("terminal.json", lambda data: converter.structure(data, cls), tell)
        return cls()

    @property
    def draws(self) -> bool:
        return self.pictures != "off"

    def keep_pictures(self, wanted: bool) -> None:
        self.pictures = "on" if wanted else "off"
        self.save()

    def save(self) -> None:
        with suppress(Unavailable):
            write("terminal.json", self)
