"""The ASGI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache, partial
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.openapi.utils import get_openapi
from pydantic import TypeAdapter

from sinkdrop.contract.play import LiveAnswer
from sinkdrop.contract.requests import LiveRequest
from sinkdrop.referee.referee import Referee
from sinkdrop.server import key_cookie, live, own_routes, routes
from sinkdrop.server.answers import handle_refusals
from sinkdrop.server.erasing import Eraser
from sinkdrop.server.guard import Guard
from sinkdrop.server.limits import Meters
from sinkdrop.server.page import mount_page
from sinkdrop.server.passcode import Passcode
from sinkdrop.server.site import Site
from sinkdrop.server.sub_path import SubPath


@cache
def api_schema() -> dict[str, Any]:
    """OpenAPI has no place for a socket's messages, so they are added to its schemas."""
    served = [*own_routes.router.routes, *routes.table(described=True).routes]
    schema = get_openapi(title="Sinkdrop", version=version("sinkdrop"), routes=served)
    messages: dict[str, Any] = {"LiveRequest": LiveRequest, "LiveAnswer": LiveAnswer}
    for name, kind in messages.items():
        union = TypeAdapter(kind).json_schema(ref_template="#/components/schemas/{model}")
        known = schema["components"]["schemas"]
        schema["components"]["schemas"] = union.pop("$defs") | known | {name: union}
    return schema


def create_app(referee: Referee, site: Site) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with referee.on_duty():
            if site.keep_days:
                expiring = partial(Eraser(referee).keep_expiring, site.keep_days)
                referee.services.chores.start("expire", expiring)
            yield

    # FastAPI's documentation pages load from a CDN, so only the schema is served.
    app = FastAPI(lifespan=lifespan, docs_url=None, redoc_url=None)
    app.state.referee, app.state.site, app.state.meters = referee, site, Meters(site.limits)
    table = routes.table(described=False)
    for router in (key_cookie.router, live.router, own_routes.router, table):
        app.router.routes += router.routes  # an included router matches each request twice
    mount_page(app)
    app.openapi = api_schema  # type: ignore[method-assign]
    handle_refusals(app)
    app.add_middleware(GZipMiddleware, minimum_size=2048, compresslevel=3)
    if site.passcode:
        guesses = app.state.meters.wrong_passcodes
        app.add_middleware(Passcode, site.passcode, referee.services.store, guesses)
    app.add_middleware(Guard, site=site, meters=app.state.meters)
    if site.sub_path:
        app.add_middleware(SubPath, site.sub_path)
    return app
