"""The ASGI application: the routes, the middleware and the files of the page."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles

from sinkdrop.referee.erasing import keep_expiring
from sinkdrop.referee.referee import Referee
from sinkdrop.server import auth, live, routes
from sinkdrop.server.answers import ERROR_HANDLERS, Json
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


def create_app(referee: Referee, site: Site) -> Starlette:
    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        async with referee.on_duty():
            if site.keep_days:
                expiring = partial(keep_expiring, referee.services, site.keep_days, count_expired)
                referee.services.chores.start("expire", expiring)
            yield

    served = [
        WebSocketRoute("/api/games/{game_id}/live", live.live),
        Route("/api/visitors", auth.device_key, methods=["POST"]),
        Route("/owner", auth.admit_owner),
        Route("/openapi.json", _schema),
        *routes.mounted(),
        *page_routes(),
    ]
    app = Starlette(routes=served, exception_handlers=ERROR_HANDLERS, lifespan=lifespan)
    app.state.referee, app.state.site, app.state.meters = referee, site, Meters(site.limits)
    app.add_middleware(GZipMiddleware, minimum_size=2048, compresslevel=3)
    if site.passcode:
        guesses = app.state.meters.wrong_passcodes
        app.add_middleware(Passcode, site.passcode, referee, guesses)
    app.add_middleware(Guard, site=site, meters=app.state.meters)
    if site.sub_path:
        app.add_middleware(SubPath, site.sub_path)
    return app


def page_routes() -> list[BaseRoute]:
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    files = Mount("/static", StaticFiles(directory=PAGE))
    return [Route("/", _page), Route("/static/words/{code}.json", _words), files]


async def _page(request: Request) -> HTMLResponse:
    return HTMLResponse(listing_languages((PAGE / "index.html").read_text("utf-8")))


def _words(request: Request) -> Json:
    try:
        return Json(page_translation(language_named(request.path_params["code"])))
    except UnknownLanguage:
        raise HTTPException(404) from None


def _schema(request: Request) -> Json:
    from sinkdrop.server.openapi import api_schema

    return Json(api_schema())
