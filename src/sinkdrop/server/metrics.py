"""What Prometheus can watch. No label holds a name, an id or an address."""

from prometheus_client import Counter, Gauge, Histogram, disable_created_metrics, start_http_server

from sinkdrop.games import SinkdropError
from sinkdrop.referee.referee import Referee

_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30)

SOCKETS = Gauge("sinkdrop_sockets", "Open WebSockets")
MOVES = Histogram("sinkdrop_move_seconds", "Moves on a socket, until committed", buckets=_SECONDS)
REQUESTS = Histogram("sinkdrop_request_seconds", "API requests", ["route"], buckets=_SECONDS)
REFUSALS = Counter("sinkdrop_refusals", "Refused requests and moves", ["code"])
ERASED = Counter("sinkdrop_expired", "What --keep-days has erased", ["kind"])
_WATCHED = Gauge("sinkdrop_live_games", "Games that someone has a socket to")
_READY = Gauge("sinkdrop_engines_ready", "The share of the engines that is compiled")


def expose(referee: Referee, host: str, port: int) -> None:
    """Answer Prometheus from a thread, so that it is answered however busy the games are."""
    _WATCHED.set_function(lambda: len(referee.services.feed.latest))
    _READY.set_function(referee.services.jobs.readiness)
    disable_created_metrics()  # type: ignore[no-untyped-call]
    try:
        start_http_server(port, host)
    except OSError as error:
        raise SinkdropError(f"Cannot serve metrics on port {port}: {error.strerror}.") from error
