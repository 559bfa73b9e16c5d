"""The owner of a computer's games is known by a secret. Every request here comes from loopback."""

import socket
from types import SimpleNamespace

import pytest

from sinkdrop.games import SinkdropError
from sinkdrop.server.auth import OWNER_HEADER, owner_secret
from sinkdrop.server.startup import owners_link
from sinkdrop.storage.folder import data_folder
from tests.server.clients import Api, bearer, received
from tests.serving import Server, free_port


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """Plain `sinkdrop`, with a data folder of its own and one game of its owner's."""
    folder = tmp_path_factory.mktemp("home")
    server = Server(folder / "games.db", ["--no-browser"])
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(folder))
        secret = owner_secret()
        server.start()
    try:
        with Api(server.url) as program:
            program.headers[OWNER_HEADER] = secret
            game = program.create(visitor=program.new_key())["id"]
        yield SimpleNamespace(url=server.url, link=server.link, secret=secret, game=game)
    finally:
        server.stop()
    assert server.log.count(secret) == 1


def games_at(browser, url):
    answer = browser.get(f"{url}/api/games", headers=bearer("host"))
    return [game["id"] for game in answer.json()["games"]] if answer.is_success else None


def test_the_link_leaves_a_cookie_for_both_names_and_no_secret_in_the_address(home):
    with Api(home.url) as browser:
        assert browser.get(home.link, follow_redirects=True).url == f"{home.url}/"
        assert browser.new_key() == "host"
        for bookmark in (home.url, home.url.replace("127.0.0.1", "localhost")):
            assert games_at(browser, bookmark) == [home.game]
        kinds = {
            (each.path, each.has_nonstandard_attr("HttpOnly"), each.discard)
            for each in browser.cookies.jar
        }
        assert kinds == {("/api", True, False)}
        renewed = browser.post("/api/visitors", headers={"Origin": home.url})
        assert (renewed.json()["key"], list(renewed.cookies.values())) == ("host", [home.secret])


@pytest.mark.parametrize("proof", [{}, {OWNER_HEADER: ""}, {OWNER_HEADER: "x" * 32}])
def test_behind_a_proxy_that_adds_no_header_a_visitor_is_a_stranger(home, proof):
    with Api(home.url) as stranger:
        stranger.headers.update(proof)
        assert stranger.new_key() != "host"
        for path in ("games", "backup", "players", f"games/{home.game}/share"):
            refused = stranger.get(f"/api/{path}", headers=bearer("host"))
            assert (refused.status_code, "the link" in refused.text) == (401, True)
        body = {"game": "connect4", "opponent": "same-device", "guest_key": "host"}
        assert stranger.post("/api/games", json=body).status_code == 401


def test_the_socket_needs_the_proof_too(home):
    with Api(home.url) as browser:
        with browser.live(home.game, "host") as live:
            assert received(live)["code"] == "unauthorized"
        browser.get(home.link, follow_redirects=True)
        cookie = f"{next(iter(browser.cookies))}={home.secret}"
        for proof in ({"Cookie": cookie}, {OWNER_HEADER: home.secret}):
            with browser.live(home.game, "host", proof) as live:
                assert received(live)["seat"] == 0


@pytest.mark.parametrize("secret", ["", "wrong", "é"])
def test_another_link_is_refused_and_a_hosted_server_has_no_owner(home, api, secret):
    for url in (home.url, str(api.base_url)):
        refused = api.get(f"{url}/owner", params={"secret": secret})
        assert (refused.status_code, len(refused.cookies)) == (403, 0)
    api.headers[OWNER_HEADER] = owner_secret()
    assert api.new_key() != "host"
    assert games_at(api, api.base_url) is None


def test_no_link_for_a_friend_holds_the_secret(home):
    with Api(home.url) as browser:
        browser.get(home.link, follow_redirects=True)
        hosted = browser.create(opponent="friend")
        links = browser.look(hosted["id"], hosted["token"], "/share").json()
    assert links["link"] == f"{home.url}/#/join/{hosted['invite']}"
    assert home.secret not in str(links)


def test_a_bookmark_outlives_a_restart_and_another_data_folders_link(home, tmp_path):
    other = Server(tmp_path / "games.db", ["--no-browser"])
    with Api(home.url) as browser:
        browser.get(home.link, follow_redirects=True)
        with other:
            assert games_at(browser, other.url) is None
            browser.get(other.link, follow_redirects=True)
        with other:
            assert games_at(browser, other.url) == []
        assert games_at(browser, home.url) == [home.game]


def test_the_secret_is_private_and_lasts_until_its_file_is_damaged():
    first, path = owner_secret(), data_folder() / "owner-secret"
    assert (owner_secret(), path.stat().st_mode & 0o777) == (first, 0o600)
    path.write_bytes(b"\xff")
    assert first != owner_secret() == path.read_text()
    path.unlink()
    path.mkdir()
    with pytest.raises(SinkdropError, match="cannot be kept"):
        owner_secret()


def test_the_link_avoids_another_program_at_localhost(monkeypatch):
    port = free_port()
    assert owners_link(port, "abc") == f"http://localhost:{port}/owner?secret=abc"
    with socket.create_server(("127.0.0.1", port)):
        # Not every machine has IPv6, so a port that is taken on IPv4 stands in for it.
        create = socket.create_server
        monkeypatch.setattr(socket, "create_server", lambda *_, **__: create(("127.0.0.1", port)))
        assert owners_link(port, "abc") == f"http://127.0.0.1:{port}/owner?secret=abc"
