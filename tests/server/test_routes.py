import json
import re
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

import sinkdrop
from sinkdrop.server.site import caution_about
from tests.playing import FLEET, SHIPS, battleship, connect4
from tests.server.clients import bearer, received


def refusal(answer):
    return answer.status_code, answer.json()["code"]


def test_a_game_between_friends(api):
    game, (ann, ben) = api.friends()
    for version, move in enumerate("1212121"):
        shown = api.move(game, (ann, ben)[version % 2], move, version).json()
        assert (shown["version"], shown["seat"]) == (version + 1, version % 2)
    watched = api.look(game).json()
    assert (watched["seat"], watched["view"]["outcome"]) == (None, {"winner": 0, "reason": "line"})
    assert sinkdrop.loads(api.look(game, route="/record").text) == connect4("1212121")


def test_each_refusal_has_its_status_and_code(api):
    game, (ann, ben) = api.friends()
    assert refusal(api.move(game, ann, "nine", 0)) == (422, "invalid-move")
    assert refusal(api.move(game, ben, "4", 0)) == (422, "illegal-move")
    assert refusal(api.move(game, ann, "4", 7)) == (409, "stale")
    assert refusal(api.move(game, ann, 4, 0)) == (422, "invalid-request")
    assert refusal(api.move(game, None, "4", 0)) == (401, "unauthorized")
    assert refusal(api.look(game, api.create()["token"])) == (401, "unauthorized")
    assert refusal(api.look(game, ann, "/hint")) == (403, "forbidden")
    assert refusal(api.look("0" * 24)) == refusal(api.look("%00")) == (404, "not-found")
    assert refusal(api.get("/api/nothing")) == (404, "not-found")
    body = {"game": "connect4", "opponent": "easy", "options": {"rows": 99}}
    assert refusal(api.post("/api/games", json=body)) == (422, "invalid-option")


@pytest.mark.parametrize(
    "body", [b"", b"{", b"[]", b"\xff", b"[" * 5000, b'{"game": 1' + b"0" * 5000 + b"}"]
)
def test_a_body_that_is_no_json_object_is_refused(api, body):
    answer = api.post("/api/games", content=body, headers={"Content-Type": "application/json"})
    assert answer.json()["code"] == "invalid-request"


@pytest.mark.parametrize("change", [{"reader": True}, {"view": {}}, {"names": ["\ud800", "Bo"]}])
def test_only_a_sight_is_described(api, change):
    sight = {"view": connect4("44").view(0).to_dict(), "names": ["Ada", "Bo"], "reader": None}
    headers = {"Content-Type": "application/json"}
    good, bad = (
        api.post("/api/describe", content=json.dumps(body), headers=headers)
        for body in (sight, sight | change)
    )
    assert good.json()["last"] == ["Bo dropped a chip in column 4, row 2."]
    assert (bad.status_code, bad.json()["detail"][:28]) == (422, "That is not a view of a game")


def test_a_shuffled_fleet_can_be_checked_and_placed(api):
    game, (ann, _) = api.friends("battleship", options={"touching": False})
    ships = api.look(game, ann, "/fleet").json()["ships"]
    check = api.post(f"/api/games/{game}/fleet", json={"ships": SHIPS.split()}, headers=bearer(ann))
    assert check.json()["faults"][0]["ships"] == [0, 1]
    assert api.move(game, ann, f"fleet {' '.join(ships)}", 0).json()["version"] == 1


def test_only_the_host_of_a_waiting_game_is_shown_its_invite(api, server):
    hosted = api.create(opponent="friend")
    shared = api.look(hosted["id"], hosted["token"], "/share").json()
    assert shared["link"] == f"{server.url}/#/join/{hosted['invite']}"
    assert shared["qr"].startswith("data:image/svg+xml")
    assert hosted["invite"] not in api.look(hosted["id"], route="/share").text


def test_any_well_formed_code_is_given_a_link(api, server):
    shared = api.post("/api/codes/share", json={"invite": "k7qm 2xpd"}).json()
    assert (shared["link"], shared["local_only"]) == (f"{server.url}/#/join/K7QM-2XPD", True)
    german = api.post("/api/codes/share?language=de", json={"invite": "k7qm 2xpd"}).json()
    assert "nur auf diesem Computer" in german["caution"]
    assert api.post("/api/codes/share", json={"invite": "hello"}).json()["field"] == "invite"


def test_a_record_is_replayed_as_a_seat_saw_it(api):
    record = sinkdrop.dumps(battleship("A1")).encode("utf-16")
    frames = api.post("/api/replay?seat=1&name=Ann&name=Ben", content=record).json()["frames"]
    assert frames[-1]["view"]["moves"] == ["fleet", FLEET, "A1"]
    assert frames[-1]["narration"] == ["Ann fired at A1: hit!"]
    assert refusal(api.post("/api/replay", content=record[:100])) == (422, "invalid-record")


def test_the_socket_carries_moves_to_both_players_and_a_spectator(api):
    game, (ann, ben) = api.friends()
    with (
        api.live(game, ann) as anns,
        api.live(game, subprotocols=["sinkdrop", f"bearer.{ben}"]) as bens,
    ):
        assert (received(bens)["seat"], bens.subprotocol) == (1, "sinkdrop")
        while not received(anns)["players"][1]["present"]:
            pass
        with api.live(game) as watching:
            assert received(watching)["seat"] is None
            anns.send('{"move": "4", "version": 0}')
            for socket in (anns, watching):
                assert received(socket)["view"]["moves"] == ["4"]
            watching.send('{"move": "4", "version": 1}')
            assert received(watching)["code"] == "unauthorized"
        for again in ('{"move": "4", "version": 0}', '{"ping": true}'):
            anns.send(again)
            assert received(anns)["version"] == 1


def test_a_ping_brings_a_snapshot_only_if_one_was_missed(api):
    made = api.create()
    with api.live(made["id"], made["token"]) as socket:
        before = received(socket)["revision"]
        api.move(made["id"], made["token"], "4", 0)
        after = received(socket)
        socket.send(json.dumps({"ping": True, "revision": after["revision"]}))
        assert received(socket) == {"pong": True}
        socket.send(json.dumps({"ping": True, "revision": before}))
        assert received(socket) == after
        socket.send(json.dumps({"ping": True, "revision": after["revision"], "repeat": True}))
        assert received(socket) == received(socket) == {"pong": True}


def test_a_ping_brings_a_snapshot_while_a_timed_game_may_become_claimable(api):
    game, (ann, _) = api.friends(clock=600)
    with api.live(game, ann) as socket:
        socket.send(json.dumps({"ping": True, "revision": received(socket)["revision"]}))
        assert received(socket)["players"][1]["present"] is False


def test_a_socket_with_a_wrong_token_is_told_so_and_closed(api):
    with api.live(api.create()["id"], "x" * 32) as socket:
        assert received(socket)["code"] == "unauthorized"
        with pytest.raises(ConnectionClosed):
            received(socket)


def test_the_manual_lists_every_route(api):
    manual = (Path(__file__).parents[2] / "docs" / "http-api.md").read_text(encoding="utf-8")
    paths = api.get("/openapi.json").json()["paths"]
    served = {(verb.upper(), unnamed(path)) for path in paths for verb in paths[path]}
    assert set(re.findall(r"`(GET|POST|DELETE) ([/\w{}-]+)", unnamed(manual))) == served


def unnamed(text):
    return re.sub(r"\{\w+\}", "{}", text)


@pytest.mark.parametrize(
    ("site", "reach"),
    [
        ("http://127.0.0.1:8000", "this computer"),
        ("http://192.168.1.20:8000", "this network"),
        ("http://kitchen.local:8000", "this network"),
        ("https://games.example.org", ""),
    ],
)
def test_a_link_says_how_far_it_reaches(site, reach):
    caution = caution_about(site)
    assert f"only on {reach}" in caution if reach else not caution
