import json

import pytest
import schemathesis
from hypothesis import given, settings
from hypothesis import strategies as st

from sinkdrop.puzzles.collection import puzzles
from tests.server.clients import bearer, received

pytestmark = pytest.mark.slow

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=5,
)
MOVES = st.fixed_dictionaries({"move": JSON | st.just("4"), "version": JSON | st.integers(-1, 3)})


def test_schemathesis_finds_no_server_error(api, server):
    schema = schemathesis.openapi.from_url(f"{server.url}/openapi.json", timeout=120)
    operations = [result.ok() for result in schema.get_all_operations()]
    assert len(operations) > 50
    for operation in operations:
        key = api.new_key()
        cases = st.one_of(operation.as_strategy(mode) for mode in schemathesis.GenerationMode)
        check_no_server_error(cases, real_things(api, key, operation.path), key)


def real_things(api, key, path):
    """Values for the path's parameters, since a made-up id reaches no further than a 404."""

    def post(route, **body):
        return api.post(f"/api{route}", json=body, headers=bearer(key)).raise_for_status().json()

    if "{room_id}" in path:
        room = post("/rooms", game="connect4", format="swiss")
        for name in ("Ann", "Ben"):
            post(f"/rooms/{room['id']}/join", invite=room["invite"], nickname=name)
        game_id = post(f"/rooms/{room['id']}/rounds")["games"][0]["id"]
        return [{"room_id": room["id"], "game_id": game_id, **also} for also in ({"player": 0}, {})]
    if "{game_id}" in path:
        games = ("power-attacks", "power-chips")
        return [{"game_id": api.create(game, visitor=key)["id"]} for game in games]
    if "{player_id}" in path:
        return [{"player_id": post("/players", name="Ann")["id"]}]
    if "{puzzle_id}" in path:
        return [{"puzzle_id": puzzles(game)[0].id} for game in ("connect4", "battleship")]
    return [{"game": "connect4", "course": "connect4"}]


def check_no_server_error(cases, things, key):
    @settings(max_examples=8)
    @given(case=cases, real=st.sampled_from([*things, {}]))
    def check(case, real):
        case.path_parameters |= {name: real[name] for name in real if name in case.path_parameters}
        assert case.call(headers=bearer(key), timeout=300).status_code < 500

    check()


@settings(max_examples=100)
@given(
    game=st.sampled_from(["battleship", "power-attacks", "connect4", "power-chips"]),
    options=st.dictionaries(
        st.sampled_from(["first", "deal", "rates", "rows", "fleet", "seed"]), JSON, max_size=1
    ),
    nickname=st.text(st.characters(), max_size=5),
)
def test_any_setup_is_started_or_refused(api, game, options, nickname):
    body = json.dumps(
        {"game": game, "opponent": "friend", "options": options, "nickname": nickname}
    )
    answer = api.post("/api/games", content=body, headers={"Content-Type": "application/json"})
    assert answer.status_code in (200, 422)


@settings(max_examples=40)
@given(st.lists(st.text(max_size=30) | st.binary() | (JSON | MOVES).map(json.dumps), max_size=8))
def test_random_socket_messages_each_get_an_answer(api, messages):
    created = api.create()
    with api.live(created["id"], created["token"]) as socket:
        received(socket)
        for message in [*messages, '{"ping": true}']:
            socket.send(message)
            answer = received(socket)
            assert "view" in answer or "code" in answer
        assert answer["id"] == created["id"]
