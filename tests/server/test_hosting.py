"""One server as a school would run it: below a path, with a passcode, and watched."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from sinkdrop.api import ROUTES
from sinkdrop.contract.errors import Forbidden
from sinkdrop.server.limits import Limits, Meters
from sinkdrop.terminal.remote import Remote
from sinkdrop.words import language_named, msg, worded
from tests.server.clients import Api, bearer, received
from tests.serving import Server, free_port

PUBLIC = "https://school.example/Year4/games"
KNOWING = {"Sinkdrop-Passcode": "blue%20whale"}


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    port = free_port()
    options = ["--public-url", f"{PUBLIC}/", "--passcode", "Blue whale", "--keep-days", "30"]
    options += ["--metrics-port", str(port), "--limit=wrong-passcodes=5", "--limit=upload-mb=1"]
    with Server(tmp_path_factory.mktemp("school") / "games.db", ["serve", *options]) as server:
        server.metrics, server.root = f"http://127.0.0.1:{port}", f"{server.url}/Year4/games"
        yield server
        assert "Traceback" not in server.log


@pytest.fixture
def api(school):
    with Api(school.root) as client:
        client.headers.update(KNOWING)
        yield client


def live(school, game, **headers):
    url = f"ws{school.root.removeprefix('http')}/api/games/{game['id']}/live"
    return connect(url, additional_headers=bearer(game["token"]) | headers, open_timeout=60)


def test_the_form_asks_for_the_passcode_in_the_browsers_language(school):
    form = httpx.get(f"{school.root}/", headers={"Accept-Language": "ja, es-MX;q=0.9, en;q=0.8"})
    assert '<html lang="es">' in form.text
    assert worded(msg("Come in"), language_named("es")) in form.text
    assert "Come in" not in form.text


def test_the_path_may_be_passed_on_or_stripped_and_goes_into_links(school, api):
    hosted = api.create(opponent="friend")
    proxied = {"Host": "school.example", "Origin": "https://school.example"}
    for root in (school.root, school.url):
        share = f"{root}/api/games/{hosted['id']}/share"
        links = api.get(share, headers=bearer(hosted["token"]) | proxied).json()
        assert links["link"] == f"{PUBLIC}/#/join/{hosted['invite']}"
        assert api.get(f"{root}/static/main.js").status_code == 200
    assert api.get(school.root).headers["location"] == "/Year4/games/"


def test_without_the_passcode_only_health_and_the_pages_files_are_open(school, api):
    game = api.create()
    with Api(school.root) as stranger:
        paths = ["healthz", "static/main.js", "", "openapi.json", f"api/games/{game['id']}"]
        assert [stranger.get(path).status_code for path in paths] == [200, 200, 403, 403, 403]
        assert stranger.get("static/%2e%2e/api/catalogue").status_code == 404
        assert "passcode" in stranger.post("api/visitors").json()["detail"]
    with pytest.raises(InvalidStatus, match="403"):
        live(school, game)


def test_a_browser_is_asked_once_and_guessing_is_limited(school):
    with Api(school.root) as browser, Api(school.root) as guesser:
        browser.headers["X-Forwarded-For"] = guesser.headers["X-Forwarded-For"] = "192.0.2.9"
        assert "not the passcode" in browser.post("", data={"passcode": "red whale"}).text
        inside = browser.post("", data={"passcode": " blue  Whale"}, follow_redirects=True)
        assert (str(inside.url), "main.js" in inside.text) == (f"{school.root}/", True)
        guesses = [guesser.post("", data={"passcode": str(n)}).text for n in range(20)]
        assert "too many" in guesses[-1]
        assert browser.get("api/catalogue").status_code == 200


@pytest.mark.anyio
async def test_the_terminal_sends_the_passcode_from_its_environment(school, monkeypatch):
    remote = Remote(school.root)
    monkeypatch.delenv("SINKDROP_PASSCODE", raising=False)
    with pytest.raises(Forbidden, match="set SINKDROP_PASSCODE"):
        await remote.request("POST", "/visitors")
    monkeypatch.setenv("SINKDROP_PASSCODE", "blue whale")
    assert "key" in await remote.request("POST", "/visitors")
    await remote.aclose()


def test_large_files_have_an_allowance_of_their_own(api):
    sending = {"content": b" " * 700_000, "headers": bearer(api.new_key())}
    answers = [api.post("/api/backup", **sending).status_code for _ in range(4)]
    assert (answers[0], answers[-1]) == (422, 429)
    assert api.create()["id"]


def test_the_largest_backup_may_be_sent_twice_and_fits_through_the_manuals_nginx():
    largest = max(route.largest_file for route in ROUTES) / 2**20
    uploads = Meters(Limits()).uploads
    for _ in range(2):
        uploads.spend("192.0.2.1", largest)
    manual = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text("utf-8")
    assert int(re.search(r"client_max_body_size (\d+)m;", manual)[1]) > largest


def test_metrics_count_moves_sockets_and_refusals_and_name_nobody(school, api):
    game = api.create(nickname="Annabel")
    with live(school, game, **KNOWING) as socket:
        received(socket)
        for move in ('{"move": "4", "version": 0}', '{"move": "5", "version": 7}'):
            socket.send(move)
            received(socket)
        text = httpx.get(school.metrics, verify=False, timeout=60).text
    samples = (each for family in text_string_to_metric_families(text) for each in family.samples)
    value = {(each.name, *each.labels.values()): each.value for each in samples}
    assert value["sinkdrop_sockets",] == value["sinkdrop_live_games",] == 1
    assert value["sinkdrop_move_seconds_count",] == 2
    assert value["sinkdrop_refusals_total", "stale"] == 1
    assert value["sinkdrop_request_seconds_count", "POST /games"] >= 1
    assert not any(private in text for private in ("Annabel", game["id"], "127.0.0.1"))
    assert api.get("/metrics").status_code == 404


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="this system has no systemd")
def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    text = (Path(__file__).parents[2] / "deploy" / "sinkdrop.service").read_text()
    unit = tmp_path / "sinkdrop.service"
    unit.write_text(text.replace("/opt/sinkdrop/bin/sinkdrop", sys.executable))
    checked = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert (checked.returncode, "sinkdrop" in checked.stderr) == (0, False), checked.stderr
