"""The server and the referee in a front end's own process read a URL alike."""

import pytest

from sinkdrop.api import ROUTES, Local
from sinkdrop.api.local import read_url
from sinkdrop.games import SinkdropError
from sinkdrop.threaded_referee import run_off_duty
from tests.server.clients import received


@pytest.mark.parametrize(
    ("request_line", "said"),
    [
        ("GET /analysis?position=4453", "no parameter 'position'. It takes: pos, hint, first"),
        ("GET /analysis?hint=maybe", "'hint' takes true or false, not 'maybe'"),
        ("GET /analysis?first=one", "'first' takes a whole number, not 'one'"),
        ("GET /analysis?first=", "'first' takes a whole number"),
        ("GET /analysis?pos=4&pos=5", "'pos' takes one value, not '4' and '5'"),
        ("GET /games/a?game_id=b", "no parameter 'game_id'"),
        ("POST /replay?body=4", "no parameter 'body'"),
        ("POST /branch?move=4", "needs the parameter 'at'"),
        ("POST /visitors?key=mine", "no parameter 'key'"),
        ("DELETE /rooms/a/players/ann", "'player' takes a whole number"),
    ],
)
def test_a_mistake_is_refused_in_the_same_words(api, tmp_path, request_line, said):
    method, path = request_line.split()
    with pytest.raises(SinkdropError) as refusal:
        run_off_duty(str(tmp_path / "games.db"), lambda here: Local(here).request(method, path))
    assert said in str(refusal.value)
    answer = api.request(method, f"/api{path}")
    assert answer.status_code == 422
    assert answer.json() == {"detail": str(refusal.value), "code": "invalid-request"}


def test_the_servers_own_routes_refuse_an_unknown_parameter_too(api):
    game = api.create(opponent="friend")
    assert api.look(game["id"], game["token"], "/share?seat=0&language=es").status_code == 200
    assert api.look(game["id"], game["token"], "/share?side=0").status_code == 422
    assert api.post("/api/codes/share?x=1", json={"invite": game["invite"]}).status_code == 422
    with api.live(game["id"], query="?side=0") as socket:
        assert "no parameter 'side'" in received(socket)["detail"]


@pytest.mark.parametrize(
    ("path", "query", "expected"),
    [
        ("/analysis", "", {"pos": "", "hint": True, "first": 0, "rules": ""}),
        (
            "/analysis",
            "pos=4+5&hint=False&first=1",
            {"pos": "4 5", "hint": False, "first": 1, "rules": ""},
        ),
        ("/replay", "name=A%26&name=A%26", {"seat": None, "name": ["A&", "A&"], "reader": None}),
    ],
)
def test_values_have_the_routes_own_types(path, query, expected):
    [route] = [route for route in ROUTES if route.path == path]
    assert read_url(route.inputs, {}, query)[0] == expected
