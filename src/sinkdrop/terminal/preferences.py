"""What the terminal remembers between runs. Losing it loses no game."""

from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Self

from sinkdrop.contract.errors import Unavailable
from sinkdrop.controls import SCHEMES
from sinkdrop.games import InvalidOption
from sinkdrop.matches.names import read_nickname
from sinkdrop.terminal import files

PACES = {"normal": 1.0, "fast": 0.4, "off": 0.0}
"""How long an animation takes, as a share of its full time."""
AUTOMATIC = "auto"
"""In place of a language: the system's."""
_FILE = "terminal.json"


@dataclass
class Preferences:
    scheme: str = "standard"
    pace: str = "normal"
    nickname: str = ""
    server: str = ""
    player: str = ""
    """The id of whoever played last."""
    pictures: str = "on"
    """With "off", play is line by line and nothing is drawn."""
    language: str = AUTOMATIC
    """That of whoever played last, so that the first screen need not wait for the players."""

    @classmethod
    def load(cls) -> Self:
        loaded = cls()
        with suppress(Unavailable):
            choices = {"scheme": SCHEMES, "pace": PACES, "pictures": ("on", "off")}
            for name, value in files.read(_FILE).items():
                known = name in asdict(loaded) and isinstance(value, str)
                if known and (name not in choices or value in choices[name]):
                    setattr(loaded, name, value)
        try:
            read_nickname(loaded.nickname, "nickname")
        except InvalidOption:  # or every new game would be refused for it
            loaded.nickname = ""
        return loaded

    @property
    def draws(self) -> bool:
        return self.pictures == "on"

    def keep_pictures(self, wanted: bool) -> None:
        self.pictures = "on" if wanted else "off"
        self.save()

    def save(self) -> None:
        with suppress(Unavailable):
            files.write(_FILE, asdict(self))
