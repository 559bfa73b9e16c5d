"""The routes, as docs/http-api.md lists them, with no HTTP in them.

The server mounts this table. The offline app and the terminal run it through `Local`.
"""

from sinkdrop.api import games, players, puzzles, rooms, study, voyage
from sinkdrop.api.live import Live
from sinkdrop.api.local import Local
from sinkdrop.api.routing import ROUTES, Caller, language_asked
from sinkdrop.contract.errors import error_of, refusal

__all__ = [
    "ROUTES",
    "Caller",
    "Live",
    "Local",
    "error_of",
    "games",
    "language_asked",
    "players",
    "puzzles",
    "refusal",
    "rooms",
    "study",
    "voyage",
]
