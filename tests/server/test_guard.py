import pytest
from starlette.requests import HTTPConnection
from websockets.exceptions import ConnectionClosed, InvalidStatus

from sinkdrop.contract.terms import LARGEST_UPLOAD
from sinkdrop.server.site import Site, address_of
from tests.server.clients import Api, received
from tests.serving import Server

NEW_GAME = {"game": "connect4", "opponent": "same-device"}


def connection(client, host, **headers):
    fields = [
        (name.replace("_", "-").encode(), v.encode())
        for name, v in {"host": host, **headers}.items()
    ]
    return HTTPConnection(
        {"type": "http", "path": "/api/games", "client": (client, 1), "headers": fields}
    )


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "evil.example"},
        {"Host": "127.0.0.1.evil.example"},
        {"Host": "evil.example@127.0.0.1"},
        {"Origin": "http://evil.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_another_site_cannot_drive_the_server(api, headers):
    assert api.post("/api/games", json=NEW_GAME, headers=headers).status_code == 403


def test_another_site_cannot_open_a_socket(api, server):
    game = api.create()["id"]
    with pytest.raises(InvalidStatus, match="403"), api.live(game, origin="http://evil.example"):
        pass
    with api.live(game, origin=server.url) as socket:
        assert received(socket)["id"] == game


def test_a_link_from_another_site_opens_the_page_under_a_strict_policy(api):
    page = api.get("/", headers={"Sec-Fetch-Site": "cross-site"})
    policy = page.raise_for_status().headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


def test_behind_a_proxy_the_public_name_is_served_and_used_in_links():
    site = Site(public_url="https://games.example")
    proxied = connection("127.0.0.1", "games.example", origin="https://games.example")
    site.check(proxied)
    assert site.url_for_friends(proxied) == "https://games.example"


def test_one_ipv6_subscriber_is_one_address():
    assert address_of(connection("2001:db8::1", "x")) == address_of(connection("2001:db8::2", "x"))


def test_an_oversized_body_or_message_is_refused(api):
    assert api.post("/api/games", content=b" " * 9000).status_code == 413
    assert api.post("/api/replay", content=iter([b" " * LARGEST_UPLOAD, b" "])).status_code == 413
    with api.live(api.create()["id"]) as socket:
        received(socket)
        socket.send(" " * 2000)
        with pytest.raises(ConnectionClosed, match="1009"):
            received(socket)


def test_each_rate_has_its_limit(tmp_path):
    limits = ["requests=40", "new-games=2", "wrong-invites=2", "sockets-per-address=1"]
    command = ["serve", *(f"--limit={limit}" for limit in limits)]
    with Server(tmp_path / "games.db", command) as server, Api(server.url) as api:
        hosted, _ = api.create(opponent="friend"), api.create()
        assert "new games" in api.post("/api/games", json=NEW_GAME).json()["detail"]
        codes = [hosted["invite"]] * 3 + ["AAAA-AAAA"] * 2 + [hosted["invite"]]
        answers = [api.post("/api/invites", json={"invite": code}).status_code for code in codes]
        assert answers == [200, 200, 200, 404, 404, 429]
        with api.live(hosted["id"]) as one:
            received(one)
            with api.live(hosted["id"]) as two:
                assert received(two)["code"] == "too-many"
        assert 429 in {api.get("/api/catalogue").status_code for _ in range(80)}
