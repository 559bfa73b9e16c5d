"""The routes, for a front end in the referee's own process. It sends only what the types allow."""

import re
from collections.abc import Sequence
from inspect import Parameter
from typing import Any, get_args, get_origin
from urllib.parse import parse_qs, unquote

from sinkdrop.api.live import Live
from sinkdrop.api.routing import ROUTES, Caller, Route, language_asked
from sinkdrop.contract.errors import NotFound
from sinkdrop.referee.referee import Referee
from sinkdrop.words import msg, worded


class Local:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee

    async def request(
        self, method: str, path: str, body: object = None, secret: str | None = None
    ) -> Any:
        """`path` is below /api, with any query. Raises SinkdropError."""
        path, _, query = path.partition("?")
        route, in_path = _routed(method, path)
        texts = parse_qs(query, keep_blank_values=True) | in_path
        language = language_asked(texts.get("language", [""])[-1])
        inputs = {
            name: _value(texts[name], each) if name in texts else each.default
            for name, each in route.inputs.items()
        }
        answer = await route.answer(self._caller(secret), inputs | {"body": body})
        return worded(answer, language)

    def live(
        self, game_id: str, secret: str | None, seat: int | None = None, language: str = ""
    ) -> Live:
        return Live(self._caller(secret).seat(game_id, seat), language_asked(language))

    def _caller(self, secret: str | None) -> Caller:
        return Caller(self._referee, secret, is_host=True)


def _routed(method: str, path: str) -> tuple[Route, dict[str, list[str]]]:
    for route in ROUTES:
        pattern = route.path.replace("{", "(?P<").replace("}", ">[^/]+)")
        if route.method == method and (found := re.fullmatch(pattern, path)):
            return route, {name: [unquote(text)] for name, text in found.groupdict().items()}
    raise NotFound(msg("That needs a server."))


def _value(texts: Sequence[str], parameter: Parameter) -> object:
    kinds = (parameter.annotation, *get_args(parameter.annotation))
    if any(get_origin(kind) is list for kind in kinds):
        return list(texts)
    if bool in kinds:
        return texts[-1].lower() == "true"
    return int(texts[-1]) if int in kinds else texts[-1]
