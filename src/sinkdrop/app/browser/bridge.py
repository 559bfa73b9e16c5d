"""What the referee's worker hands to Python. web/offline/referee.js makes it."""

from collections.abc import Awaitable
from typing import Any, Protocol


class Thought(Protocol):
    result: Awaitable[Any]
    """The pickled outcome, or null if the thinker failed."""

    def cancel(self) -> None: ...


class Bridge(Protocol):
    stored: str
    """All the store's texts by key, as JSON."""

    async def save(self, changes: str) -> str:
        """Write all of these texts or none. They are by key, as JSON, and null deletes one.

        Gives the name of the browser's error, or nothing once they are on disk.
        """

    def think(self, job: Any) -> Thought: ...

    def reply(self, json: str) -> None: ...
