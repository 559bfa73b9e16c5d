"""`sinkdrop serve`: the server alone."""

import re
from dataclasses import fields
from typing import TYPE_CHECKING

import click

from sinkdrop.cli.guests import bot_option, guests_of
from sinkdrop.cli.options import database_option, port_option
from sinkdrop.games.text import tidy

if TYPE_CHECKING:
    from sinkdrop.server.limits import Limits

_PUBLIC_URL = re.compile(
    r"(https?://(?:[a-z0-9.-]+|\[[0-9a-f:]+\])(?::[0-9]+)?)((?:/[\w~-][\w.~-]*)*)/?",
    re.ASCII | re.IGNORECASE,
)
_OWN_PATHS = ("api", "static", "healthz", "openapi.json")
_SHORTEST_PASSCODE = 6


@click.command("serve")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@port_option
@database_option
@click.option(
    "--public-url",
    metavar="URL",
    help="The address that players use, such as https://school.example/games.",
)
@click.option(
    "--limit",
    "limits",
    multiple=True,
    metavar="NAME=N",
    help="Change a limit, such as sockets=500.",
)
@click.option(
    "--passcode",
    envvar="SINKDROP_PASSCODE",
    show_envvar=True,
    help="Let in only those who know this.",
)
@click.option(
    "--keep-days",
    type=click.IntRange(1, 36_500),
    metavar="N",
    help="Erase games, rooms and players that go unused for this long.",
)
@click.option(
    "--metrics-port",
    type=click.IntRange(1, 65535),
    metavar="PORT",
    help="Answer Prometheus on this port.",
)
@bot_option
def command(
    host: str,
    port: int,
    db: str | None,
    public_url: str | None,
    limits: tuple[str, ...],
    passcode: str | None,
    keep_days: int | None,
    metrics_port: int | None,
    bots: tuple[str, ...],
) -> None:
    """Run the server alone, for hosting. Every visitor is a stranger."""
    from sinkdrop.server import running
    from sinkdrop.server.site import Site
    from sinkdrop.threaded_referee import open_referee

    site = Site(
        public_url=_public_url(public_url),
        names=frozenset({host.lower()}),
        limits=_read(limits),
        passcode=_passcode(passcode),
        keep_days=keep_days,
    )
    with guests_of(bots) as guests, running.listen(host, port) as listener:
        referee = open_referee(db, guests)
        if metrics_port:
            running.expose_metrics(referee, host, metrics_port)
        click.echo(f"Sinkdrop is at {running.url_of(host, listener.getsockname()[1])}")
        running.serve(listener, referee, site)


def _public_url(url: str | None) -> str | None:
    if url is None:
        return None
    found = _PUBLIC_URL.fullmatch(url.strip())
    if not found:
        fault = "give it as in https://games.example or https://school.example/games"
    elif f"{found[2]}/".split("/")[1] in _OWN_PATHS:
        fault = f"its path cannot begin with one of the server's own: {', '.join(_OWN_PATHS)}"
    else:
        return found[1].lower() + found[2]
    raise click.BadParameter(fault, param_hint="--public-url")


def _passcode(text: str | None) -> str | None:
    if text is not None and len(tidy(text)) < _SHORTEST_PASSCODE:
        fault = f"give at least {_SHORTEST_PASSCODE} characters"
        raise click.BadParameter(fault, param_hint="--passcode")
    return text


def _read(limits: tuple[str, ...]) -> "Limits":
    from sinkdrop.server.limits import Limits

    names = [field.name.replace("_", "-") for field in fields(Limits)]
    chosen = {}
    for limit in limits:
        found = re.fullmatch(r"([a-z-]+)=([1-9][0-9]{0,11})", limit)
        if not found or found[1] not in names:
            raise click.BadParameter(
                f"give NAME=N, with one of {', '.join(names)}", param_hint="--limit"
            )
        chosen[found[1].replace("-", "_")] = int(found[2])
    return Limits(**chosen)
