"""The store: all of it in memory, and each write in IndexedDB before it counts.

A game's key is `["game", id]` and a note's is `["note", owner, name]`, in JSON. A game's text is
its row as a JSON object.
"""

import json
from collections.abc import Callable

from sinkdrop.app.browser.host import Host
from sinkdrop.contract.errors import Unavailable
from sinkdrop.matches.memory import MemoryStore, Note
from sinkdrop.matches.rows import Row
from sinkdrop.words import msg

_FULL = msg("This device is full, so that was not saved. Please free some space.")
_REFUSED = msg("This browser refuses to save games. Let this site store data, then reload.")


class BrowserStore(MemoryStore):
    def __init__(self, host: Host, warn: Callable[[str], None]) -> None:
        super().__init__()
        self._host, self._warn = host, warn
        for key, text in json.loads(host.stored).items():
            try:
                self._take_in(json.loads(key), text)
            except (ValueError, TypeError, KeyError):
                continue  # It stays where it is, and the rest is still of use.

    async def save(self, key: str | Note, value: Row | str | None) -> None:
        name = ["note", *key] if isinstance(key, Note) else ["game", key]
        text = json.dumps(value._asdict()) if isinstance(value, Row) else value
        if error := await self._host.save(json.dumps(name), text):
            warning = _FULL if error == "QuotaExceededError" else _REFUSED
            # The page sends a move again without a word, and nobody waits on the computer's.
            self._warn(warning)
            raise Unavailable(warning)

    def _take_in(self, key: list[str], text: str) -> None:
        match key:
            case ["game", game_id]:
                fields = json.loads(text)
                self.rows[game_id] = Row(**{at: fields[at] for at in Row._fields if at in fields})
            case ["note", owner, name]:
                self.notes[Note(owner, name)] = text
