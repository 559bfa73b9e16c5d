"""The ASGI application."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from sinkdrop.matches.referee import Referee
from sinkdrop.server.answers import handle_refusals
from sinkdrop.server.guard import Guard
from sinkdrop.server.limits import Meters
from sinkdrop.server.routes import games, invites, live, study, visitors
from sinkdrop.server.site import Site

PAGE = Path(__file__).parents[1] / "web"


def create_app(referee: Referee, site: Site) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with referee.on_duty():
            yield

    # FastAPI's documentation pages load from a CDN, so only the schema is served.
    app = FastAPI(
        title="Sinkdrop",
        version=version("sinkdrop"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
    )
    app.state.referee, app.state.site, app.state.meters = referee, site, Meters(site.limits)
    for routes in (games, live, invites, visitors, study):
        app.include_router(routes.router)

    @app.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(PAGE / "index.html")

    mimetypes.add_type("text/javascript", ".js")  # Windows's registry may say text/plain
    app.mount("/static", StaticFiles(directory=PAGE))
    handle_refusals(app)
    app.add_middleware(GZipMiddleware, minimum_size=2048, compresslevel=3)
    app.add_middleware(Guard, site=site, meters=app.state.meters)
    return app
