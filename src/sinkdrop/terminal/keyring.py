"""What this terminal keeps about servers, in `servers.json`: keys, passcodes and unsent moves."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from sinkdrop.contract.errors import Forbidden, Unavailable
from sinkdrop.matches import keys
from sinkdrop.storage.files import data_folder
from sinkdrop.storage.values import converter
from sinkdrop.terminal import files
from sinkdrop.words import msg

FILE = "servers.json"
VERSION = 3
NOBODY = "nobody"
"""In place of a player's id, for an earlier release's key whose owner has been erased."""
_OWN_KEY = re.compile(f"{keys.HOST}|[0-9a-f]{{64}}")


class PasscodeWithheld(Forbidden):
    """A server wants a passcode, and the one that is set is not known to be for it."""


@dataclass
class Account:
    """One player's key to one server, which takes each player for a device of their own."""

    server: str
    player: str
    """Their id on this computer. It is empty if an earlier release did not record it."""
    key: str
    erasing: bool = False
    """Whether the player is erased here, and has yet to be erased there."""


@dataclass(frozen=True)
class UnsentMove:
    server: str
    key: str | None
    game: str
    side: int | None
    move: str
    version: int


@dataclass
class Contents:
    version: int
    accounts: list[Account] = field(default_factory=list)
    passcodes: dict[str, str] = field(default_factory=dict)
    """By server, the digest of the passcode that it last accepted."""
    unsent: list[UnsentMove] = field(default_factory=list)


@dataclass
class _EarlierEntry:
    key: str


class Keyring:
    """The file is read afresh each time, since another terminal may be open."""

    def __init__(self, tell: files.Tell) -> None:
        self._tell = tell
        self.named: set[str] = set()
        """The servers whose address the person has given in this run."""
        self.linked: set[str] = set()
        """The servers of the links that they have opened in this run."""

    def read(self) -> Contents:
        return files.read(FILE, self._convert, self._tell)

    @contextmanager
    def changing(self) -> Iterator[Contents]:
        contents = self.read()
        yield contents
        files.write(FILE, contents)
        for path in data_folder().glob("servers-*.json"):
            path.unlink(missing_ok=True)

    def keys_of(self, player: str) -> dict[str, str]:
        """By server."""
        accounts = self.read().accounts
        return {
            each.server: each.key for each in accounts if each.player == player and not each.erasing
        }

    def passcode_for(self, server: str) -> str:
        """SINKDROP_PASSCODE, if it is for this server.

        Anyone can send a link, so a link's server never gets what is known to be another's.
        """
        passcode = os.environ.get("SINKDROP_PASSCODE", "")
        known = self.read().passcodes.items()
        owners = {owner for owner, digest in known if digest == keys.digest(passcode)}
        return passcode if server in self.named | (owners or self.linked) else ""

    def note_passcode(self, server: str, passcode: str) -> None:
        if self.read().passcodes.get(server) != keys.digest(passcode):
            with self.changing() as contents:
                contents.passcodes[server] = keys.digest(passcode)

    def _convert(self, data: dict[str, Any]) -> Contents:
        """Versions 1 and 2 had one player's keys here, and each other's in `servers-ID.json`.

        Their tokens are not carried over, because each seat was taken with the key that opens it.
        """
        if data.get("version", 0) > VERSION:
            told = msg("The file {path} is from a newer Sinkdrop. Upgrade to use it.")
            raise Unavailable(told.fill(path=files.path_of(FILE)))
        if "version" in data:
            return converter.structure(data, Contents)
        by_player = {"": _earlier_keys(data)}
        for path in sorted(data_folder().glob("servers-*.json")):
            player = path.stem.removeprefix("servers-")
            by_player[player] = files.read(path.name, _earlier_keys, self._tell)
        accounts = [Account(s, p, key) for p, held in by_player.items() for s, key in held.items()]
        return Contents(VERSION, accounts)


def _earlier_keys(data: dict[str, Any]) -> dict[str, str]:
    """A key of this computer's own was kept for a server on its database. Those games open here."""
    entries = converter.structure(data, dict[str, _EarlierEntry])
    held = {server: entry.key for server, entry in entries.items()}
    return {server: key for server, key in held.items() if not _OWN_KEY.fullmatch(key)}
