"""The referee's refusals, besides those of the rules, and how one is sent and read back."""

from collections.abc import Mapping

from sinkdrop.contract.play import Refusal
from sinkdrop.contract.terms import Code
from sinkdrop.games import IllegalMove, InvalidMove, InvalidOption, InvalidRecord, SinkdropError
from sinkdrop.games.errors import ImpossibleAnswer, IsABackup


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


class Damaged(SinkdropError):
    """This one stored game cannot be read. It can still be deleted."""


class InvalidRequest(SinkdropError):
    """The request is not of the shape that its route takes."""


class InvalidField(InvalidOption):
    """One field of a form is at fault."""

    def __init__(self, message: str, field: str) -> None:
        super().__init__(message)
        self.field = field


class TooLarge(SinkdropError):
    """The body is over its limit."""


class TooMany(SinkdropError):
    """A limit has been reached."""


class Unavailable(SinkdropError):
    """The store refused, or cannot be reached. The same request may be sent again."""


_ERRORS: Mapping[Code, type[SinkdropError]] = {
    Code.UNAUTHORIZED: Unauthorized,
    Code.FORBIDDEN: Forbidden,
    Code.NOT_FOUND: NotFound,
    Code.STALE: Stale,
    Code.CONFLICT: Conflict,
    Code.DAMAGED: Damaged,
    Code.TOO_LARGE: TooLarge,
    Code.INVALID_MOVE: InvalidMove,
    Code.ILLEGAL_MOVE: IllegalMove,
    Code.INVALID_OPTION: InvalidOption,
    Code.IS_A_BACKUP: IsABackup,
    Code.INVALID_RECORD: InvalidRecord,
    Code.INVALID_REQUEST: InvalidRequest,
    Code.TOO_MANY: TooMany,
    Code.UNAVAILABLE: Unavailable,
}


def refusal(error: SinkdropError) -> Refusal:
    codes = (code for code, kind in _ERRORS.items() if isinstance(error, kind))
    told: Refusal = {"detail": error.message, "code": next(codes, Code.INVALID_REQUEST)}
    if isinstance(error, InvalidField):
        told["field"] = error.field
    if isinstance(error, ImpossibleAnswer):
        told["squares"] = error.squares
    return told


def error_of(told: Refusal) -> SinkdropError:
    """A code from a newer server is still a refusal."""
    if "field" in told:
        return InvalidField(told["detail"], told["field"])
    return _ERRORS.get(told["code"], SinkdropError)(told["detail"])
