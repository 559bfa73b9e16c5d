"""The referee's refusals, besides those of the rules."""

from sinkdrop.games import SinkdropError


class Unauthorized(SinkdropError):
    """The secret is missing, or opens no seat here."""


class Forbidden(SinkdropError):
    """This seat, or this kind of game, may never do that."""


class NotFound(SinkdropError):
    """There is no such game or invite."""


class Conflict(SinkdropError):
    """That cannot be done at this point of the game."""


class Stale(Conflict):
    """The game has moved on from the version that the request was meant for."""


class TooMany(SinkdropError):
    """A limit has been reached."""


class Unavailable(SinkdropError):
    """The database refused, or cannot be reached. The same request may be sent again."""
