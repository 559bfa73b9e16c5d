"""The routes, for a front end in the referee's own process, and how a route's URL is read.

The server reads a path and a query with the same function, so both refuse the same mistakes.
"""

import re
from collections.abc import Mapping
from inspect import Parameter
from types import UnionType
from typing import Any, Union, get_args, get_origin
from urllib.parse import parse_qs, unquote

from sinkdrop.api.live import Live
from sinkdrop.api.routing import ROUTES, Caller, Route, language_asked
from sinkdrop.contract.errors import InvalidRequest, NotFound
from sinkdrop.games.text import quote
from sinkdrop.referee.referee import Referee
from sinkdrop.words import Language, msg, worded

_BOOLEANS = dict.fromkeys(("true", "yes", "on", "1"), True)
_BOOLEANS |= dict.fromkeys(("false", "no", "off", "0"), False)


class Local:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee

    async def request(
        self, method: str, path: str, body: object = None, secret: str | None = None
    ) -> Any:
        """`path` is below /api, with any query. Raises SinkdropError. The body is not checked."""
        path, _, query = path.partition("?")
        route, in_path = _routed(method, path)
        inputs, language = read_url(route.inputs, in_path, query)
        answer = await route.answer(self._caller(secret), inputs | {"body": body})
        return worded(answer, language)

    def live(
        self, game_id: str, secret: str | None, seat: int | None = None, language: str = ""
    ) -> Live:
        return Live(self._caller(secret).seat(game_id, seat), language_asked(language))

    def _caller(self, secret: str | None) -> Caller:
        return Caller(self._referee, secret, is_host=True)


def _routed(method: str, path: str) -> tuple[Route, dict[str, str]]:
    for route in ROUTES:
        pattern = route.path.replace("{", "(?P<").replace("}", ">[^/]+)")
        if route.method == method and (found := re.fullmatch(pattern, path)):
            return route, {name: unquote(text) for name, text in found.groupdict().items()}
    raise NotFound(msg("That needs a server."))


def read_url(
    wanted: Mapping[str, Parameter], in_path: Mapping[str, str], query: str
) -> tuple[dict[str, Any], Language]:
    """The value of each `wanted` parameter but the body, and the language that is asked for.

    Only a programmer meets these refusals, so they stay in English.
    """
    texts = parse_qs(query, keep_blank_values=True)
    allowed = [*(name for name in wanted if name != "body" and name not in in_path), "language"]
    if unknown := [name for name in texts if name not in allowed]:
        raise InvalidRequest(
            f"This route has no parameter {quote(unknown[0])}. It takes: {', '.join(allowed)}."
        )
    language = language_asked(_value("language", str, texts.pop("language", [""])))
    texts |= {name: [text] for name, text in in_path.items()}
    inputs = {name: each.default for name, each in wanted.items() if name != "body"}
    inputs |= {name: _value(name, wanted[name].annotation, texts[name]) for name in texts}
    if missing := [name for name, value in inputs.items() if value is Parameter.empty]:
        raise InvalidRequest(f"This route needs the parameter {quote(missing[0])}.")
    return inputs, language


def _value(name: str, kind: Any, texts: list[str]) -> Any:
    if get_origin(kind) in (Union, UnionType):  # with None, for a parameter that is left out
        kind = get_args(kind)[0]
    if get_origin(kind) is list:
        return [_value(name, get_args(kind)[0], [text]) for text in texts]
    try:
        [text] = set(texts)
        return _BOOLEANS[text.lower()] if kind is bool else kind(text)
    except (KeyError, ValueError):
        takes = {bool: "true or false", int: "a whole number"}.get(kind, "one value")
        given = " and ".join(map(quote, texts[:2]))
        raise InvalidRequest(f"The parameter {quote(name)} takes {takes}, not {given}.") from None
