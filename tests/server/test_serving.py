"""What browsers and load balancers expect of the server."""

import asyncio
import mimetypes
import subprocess
import sys
from unittest.mock import Mock

from sinkdrop.server import startup
from sinkdrop.server.app import PAGE, page_routes
from sinkdrop.server.site import Site
from tests.server.clients import bearer

NOT_LOADED = {".ts", ".txt", ".md"}


def test_no_type_of_the_pages_files_is_left_to_the_system(monkeypatch):
    suffixes = {path.suffix for path in PAGE.rglob("*.*") if path.is_file()} - NOT_LOADED
    registry = mimetypes.MimeTypes()
    for suffix in suffixes:
        registry.add_type("text/wrong", suffix)
    monkeypatch.setattr(mimetypes, "_db", registry)
    page_routes()
    types = {suffix: mimetypes.guess_type(f"file{suffix}")[0] for suffix in suffixes}
    assert "text/wrong" not in types.values()
    assert (types[".css"], types[".svg"]) == ("text/css", "image/svg+xml")


def test_a_start_loads_nothing_that_few_requests_need():
    script = "import sys, sinkdrop.server.startup, sinkdrop.threaded_referee; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    slow = {"alembic", "fastapi", "numpy", "segno", "sqlalchemy.dialects.postgresql", "xlsxwriter"}
    assert not slow.intersection(loaded)


def test_health_is_answered_to_head_and_under_any_name(api):
    answer = api.head("/healthz", headers={"Host": "balancer.example"})
    assert (answer.status_code, answer.content) == (200, b"")


def test_an_idle_connection_outlasts_a_load_balancers(monkeypatch):
    for name in ("_SteadyServer", "compiling", "sys"):
        monkeypatch.setattr(startup, name, Mock())
    startup.serve(Mock(), Mock(), Site())
    assert startup._SteadyServer.call_args.args[0].timeout_keep_alive > 600


def test_a_browser_that_has_lost_its_key_gets_it_back(api, server):
    def key(**headers):
        return api.post("/api/visitors", headers={"Origin": server.url, **headers}).json()["key"]

    first = key()
    assert key() == key(**bearer("host")) == first
    older = api.post("/api/visitors").json()["key"]  # a program's, and so a new one
    assert key(**bearer(older)) == key() == older != first
    (cookie,) = api.cookies.jar
    assert (cookie.path, cookie.has_nonstandard_attr("HttpOnly")) == ("/api", True)
    assert api.get("/api/games").status_code == 401


def test_on_windows_the_loop_is_one_that_outlives_a_dropped_client(monkeypatch):
    for name in ("_SteadyServer", "compiling", "sys"):
        monkeypatch.setattr(startup, name, Mock(platform="win32"))
    startup.serve(Mock(), Mock(), Site())
    config = startup._SteadyServer.call_args.args[0]
    assert config.get_loop_factory() is asyncio.SelectorEventLoop
    assert config.limit_concurrency < 512
