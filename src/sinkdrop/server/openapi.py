"""The routes as an OpenAPI schema. Only this needs FastAPI, which is slow to load."""

from functools import cache
from importlib.metadata import version
from inspect import Parameter, Signature
from typing import Annotated, Any, get_args, get_origin

from fastapi import APIRouter, Query
from fastapi.openapi.utils import get_openapi
from pydantic import TypeAdapter

from sinkdrop.api.routing import ROUTES, Route
from sinkdrop.contract.play import LiveAnswer, Refusal
from sinkdrop.contract.requests import LiveRequest
from sinkdrop.server.answers import Excel
from sinkdrop.server.routes import OWN_ROUTES, response_for, takes_a_file

_TAKES_A_FILE = {"requestBody": {"content": {"text/plain": {"schema": {"type": "string"}}}}}
_LANGUAGE = Parameter("language", Parameter.KEYWORD_ONLY, annotation=str, default="")


@cache
def api_schema() -> dict[str, Any]:
    """OpenAPI has no place for a socket's messages, so they are added to its schemas."""
    router = APIRouter(responses={"4XX": {"model": Refusal}, 503: {"model": Refusal}})
    for method, path, handler in OWN_ROUTES:
        router.add_api_route(path, handler, methods=[method])
    for route in ROUTES:
        _describe(route, router)
    schema = get_openapi(title="Sinkdrop", version=version("sinkdrop"), routes=router.routes)
    messages: dict[str, Any] = {"LiveRequest": LiveRequest, "LiveAnswer": LiveAnswer}
    for name, kind in messages.items():
        union = TypeAdapter(kind).json_schema(ref_template="#/components/schemas/{model}")
        known = schema["components"]["schemas"]
        schema["components"]["schemas"] = union.pop("$defs") | known | {name: union}
    return schema


def _describe(route: Route, router: APIRouter) -> None:
    def stand_in() -> None: ...

    inputs = [_for_fastapi(each) for each in route.inputs.values() if each.annotation is not bytes]
    stand_in.__signature__ = Signature([*inputs, _LANGUAGE])  # type: ignore[attr-defined]
    response = response_for(route)
    router.add_api_route(
        f"/api{route.path}",
        stand_in,
        methods=[route.method],
        name=route.handler.__name__,
        description=route.handler.__doc__,
        response_model=None if response is Excel else route.handler.__annotations__["return"],
        response_class=response,
        openapi_extra=_TAKES_A_FILE if takes_a_file(route) else None,
    )


def _for_fastapi(parameter: Parameter) -> Parameter:
    kind = parameter.annotation
    if any(get_origin(each) is list for each in (kind, *get_args(kind))):
        kind = Annotated[kind, Query()]
    return parameter.replace(kind=Parameter.KEYWORD_ONLY, annotation=kind)
