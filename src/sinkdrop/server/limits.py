"""How much one address may ask of one server process. docs/hosting.md lists every limit."""

from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from time import monotonic

from sinkdrop.contract.errors import NotFound, TooMany
from sinkdrop.words import msg, sentences

LARGEST_BODY = 8 * 1024
LARGEST_MESSAGE = 1024
_REMEMBERED_ADDRESSES = 50_000


@dataclass(frozen=True)
class Limits:
    """The limits that `sinkdrop serve --limit` can change. Rates are a minute, for each address."""

    requests: int = 6000
    files: int = 30_000
    upload_mb: int = 256
    """Enough for the largest backup several times over, since the page may send one twice."""
    new_games: int = 300
    wrong_invites: int = 120
    wrong_passcodes: int = 60
    sockets_per_address: int = 200
    sockets: int = 10_000


class Rate:
    """A bucket for each address, which holds a minute's allowance and refills evenly."""

    def __init__(self, per_minute: int, refusal: str) -> None:
        self._size, self._refusal = per_minute, refusal
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, address: str, amount: float = 1) -> None:
        if self._change(address, -amount) < 0:
            self._change(address, amount)
            raise TooMany(sentences(self._refusal, msg("Wait a minute, then try again.")))

    def refund(self, address: str) -> None:
        self._change(address, 1)

    def _change(self, address: str, amount: float) -> float:
        now = monotonic()
        left, then = self._buckets.pop(address, (self._size, now))
        left = min(self._size, left + (now - then) * self._size / 60) + amount
        self._buckets[address] = (left, now)
        if len(self._buckets) > _REMEMBERED_ADDRESSES:
            self._buckets.popitem(last=False)
        return left


class Meters:
    """What each address has used so far."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self.requests = Rate(limits.requests, msg("That is too many requests."))
        self.files = Rate(limits.files, msg("That is too many requests."))
        self.uploads = Rate(limits.upload_mb, msg("That is too many large files."))
        self.wrong_passcodes = Rate(limits.wrong_passcodes, msg("That is too many wrong codes."))
        self.new_games = Rate(limits.new_games, msg("That is too many new games."))
        self._wrong_invites = Rate(limits.wrong_invites, msg("That is too many wrong codes."))
        self._sockets: Counter[str] = Counter()
        self._all_sockets = 0

    @contextmanager
    def guessing(self, address: str) -> Iterator[None]:
        """Charge for a code up front, so that guesses sent at once all count.

        Only a wrong code stays paid for: no other refusal tells a guesser anything.
        """
        self._wrong_invites.spend(address)
        wrong = False
        try:
            yield
        except NotFound:
            wrong = True
            raise
        finally:
            if not wrong:
                self._wrong_invites.refund(address)

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if self._all_sockets >= self._limits.sockets:
            raise TooMany(msg("This server is full. Try again later."))
        if self._sockets[address] >= self._limits.sockets_per_address:
            raise TooMany(msg("Too many games are open from your address. Close some tabs."))
        self._sockets[address] += 1
        self._all_sockets += 1
        try:
            yield
        finally:
            self._all_sockets -= 1
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]
