"""The app's store: all of it in memory, and each transaction in IndexedDB before it counts.

IndexedDB holds a text for each row. Its key is the table's name and the row's primary key, such as
`["seats", "5bad…", 0]`, and the text is the row as a JSON object. See web/offline/indexeddb.js.
"""

import json
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from sinkdrop.app.browser.bridge import Bridge
from sinkdrop.contract.errors import Unavailable
from sinkdrop.storage.memory import Address, Changes, MemoryStore
from sinkdrop.storage.tables import TABLES, Row, key_of
from sinkdrop.storage.upgrade import upgraded
from sinkdrop.storage.values import MALFORMED, as_json
from sinkdrop.words import msg

_FULL = msg("This device is full, so that was not saved. Please free some space.")
_REFUSED = msg("This browser refuses to save games. Let this site store data, then reload.")
_KINDS = {table.name: kind for kind, table in TABLES.items()}


class BrowserStore(MemoryStore):
    def __init__(self, bridge: Bridge, warn: Callable[[str], None]) -> None:
        self._bridge, self._warn = bridge, warn
        rows, old = [], {}
        for key, text in json.loads(bridge.stored).items():
            with suppress(*MALFORMED):  # it stays where it is, and the rest is still of use
                if (table := json.loads(key)[0]) in _KINDS:
                    rows.append(_KINDS[table](**json.loads(text)))
                else:
                    old[key] = text
        new = _from_version_1(old)
        self._pending_upgrade = dict.fromkeys(old) | _texts(
            {(type(row), key_of(row)): row for row in new}
        )
        """An upgrade is written with the first change, so a write that fails leaves version 1."""
        super().__init__([*rows, *new])

    async def save(self, changes: Changes) -> None:
        if error := await self._bridge.save(as_json(self._pending_upgrade | _texts(changes))):
            warning = _FULL if error == "QuotaExceededError" else _REFUSED
            # The page sends a move again without a word, and nobody waits on the computer's.
            self._warn(warning)
            raise Unavailable(warning)
        self._pending_upgrade = {}


def _texts(changes: Changes) -> dict[str, str | None]:
    return {_key(address): row and as_json(row._asdict()) for address, row in changes.items()}


def _key(address: Address) -> str:
    kind, key = address
    return as_json([TABLES[kind].name, *key])


def _from_version_1(texts: Mapping[str, str]) -> list[Row]:
    """That held `["game", id]` and `["note", owner, name]`, with the contents of database 0003."""
    now, games, notes = time.time(), list[Any](), []
    for key, text in texts.items():
        with suppress(*MALFORMED):
            match json.loads(key):
                case ["game", _]:
                    games.append(dict(json.loads(text)))
                case ["note", owner, name]:
                    notes.append((owner, name, text, now))
    return [_KINDS[table](**fields) for table, fields in upgraded(games, notes, now)]
