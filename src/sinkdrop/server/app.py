"""The ASGI application: the routes, the middleware and the files of the page."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache, partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

from fastapi import FastAPI, HTTPException
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.openapi.utils import get_openapi
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles
from pydantic import TypeAdapter

from sinkdrop.contract.play import LiveAnswer
from sinkdrop.contract.requests import LiveRequest
from sinkdrop.referee.erasing import keep_expiring
from sinkdrop.referee.referee import Referee
from sinkdrop.server import auth, live, routes
from sinkdrop.server.answers import Json, handle_refusals
from sinkdrop.server.auth import Passcode
from sinkdrop.server.guard import Guard, SubPath
from sinkdrop.server.limits import Meters
from sinkdrop.server.metrics import count_expired
from sinkdrop.server.site import Site
from sinkdrop.words import UnknownLanguage, language_named, page_translation
from sinkdrop.words.page import listing_languages

PAGE = Path(__file__).parents[1] / "web"

_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
"""Left alone, Python takes these from Windows's registry, where any program can change them."""


@cache
def api_schema() -> dict[str, Any]:
    """OpenAPI has no place for a socket's messages, so they are added to its schemas."""
    served = [*routes.router.routes, *routes.described()]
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
                expiring = partial(keep_expiring, referee.services, site.keep_days, count_expired)
                referee.services.chores.start("expire", expiring)
            yield

    # FastAPI's documentation pages load from a CDN, so only the schema is served.
    app = FastAPI(lifespan=lifespan, docs_url=None, redoc_url=None)
    app.state.referee, app.state.site, app.state.meters = referee, site, Meters(site.limits)
    # Not `include_router`, which matches each request twice.
    app.router.routes += [*auth.router.routes, *live.router.routes, *routes.router.routes]
    app.router.routes += routes.table()
    mount_page(app)
    app.openapi = api_schema  # type: ignore[method-assign]
    handle_refusals(app)
    app.add_middleware(GZipMiddleware, minimum_size=2048, compresslevel=3)
    if site.passcode:
        guesses = app.state.meters.wrong_passcodes
        app.add_middleware(Passcode, site.passcode, referee, guesses)
    app.add_middleware(Guard, site=site, meters=app.state.meters)
    if site.sub_path:
        app.add_middleware(SubPath, site.sub_path)
    return app


def mount_page(app: FastAPI) -> None:
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)

    @app.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    async def page() -> HTMLResponse:
        return HTMLResponse(listing_languages((PAGE / "index.html").read_text("utf-8")))

    @app.get("/static/words/{code}.json", include_in_schema=False)
    def words(code: str) -> Json:
        try:
            return Json(page_translation(language_named(code)))
        except UnknownLanguage:
            raise HTTPException(404) from None

    app.mount("/static", StaticFiles(directory=PAGE))
