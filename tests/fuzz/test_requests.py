"""No request or backup gives a 500, or is stored so that later requests fail."""

import json
from contextlib import suppress
from random import Random

import httpx
import pytest

from sinkdrop.backups import file
from sinkdrop.puzzles.collection import puzzles
from sinkdrop.server.app import create_app
from sinkdrop.server.limits import Limits
from sinkdrop.server.site import Site
from tests.fuzz.mangling import EFFORT, NESTED, as_json, spoiled
from tests.matches.seating import earn_a_star
from tests.playing import FLEET

pytestmark = [pytest.mark.anyio, pytest.mark.parametrize("store", ["sqlite"], indirect=True)]

PLAYER = {"name": "Ann", "avatar": "frog", "settings": {"sound": True, "language": "de"}}
SHARED = {"game": "connect4", "opponent": "same-device"}
CLOCK = {"seconds": 300, "increment": 5}


class Visitor:
    """A device with one player. A fault in the server is raised here, in place of its 500."""

    def __init__(self, client, number):
        self.client, self.key = client, f"key-of-visitor-{number:020}"

    async def send(self, path, body=None, key=None):
        headers = {"Authorization": f"Bearer {key or self.key}", "Content-Type": "application/json"}
        content = body if body is None or isinstance(body, bytes) else as_json(body)
        method = "GET" if body is None else "POST"
        answer = await self.client.request(method, f"/api{path}", content=content, headers=headers)
        assert answer.status_code < 500
        return answer

    async def get(self, path, body=None, key=None):
        answer = await self.send(path, body, key)
        assert answer.status_code == 200, answer.text
        return answer.json()

    async def check_all_is_well(self):
        everyone = await self.get("/players")
        for player in everyone["players"] or [everyone["unnamed"]]:
            for path in ("/next-game", "/ladders/connect4", "/habits", "/puzzles"):
                await self.get(path, key=player["key"])
            for room in (await self.get("/home", key=player["key"]))["rooms"]:
                await self.get(f"/rooms/{room['id']}", key=player["key"])
            for game in (await self.get("/games", key=player["key"]))["games"]:
                for path in ("", "/next-step"):
                    await self.send(f"/games/{game['id']}{path}", key=player["key"])
        await self.get("/backup", (await self.send("/backup")).content)


@pytest.fixture
async def client(referee):
    limits = Limits(requests=10**9, new_games=10**9, wrong_invites=10**9)
    transport = httpx.ASGITransport(create_app(referee, Site(limits=limits)))
    async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as opened:
        yield opened


async def good_requests(visitor):
    game = (await visitor.get("/games", SHARED))["id"]
    invited = await visitor.get("/games", SHARED | {"opponent": "friend"})
    battle = (await visitor.get("/games", SHARED | {"game": "battleship"}))["id"]
    room = await visitor.get("/rooms", {"game": "connect4", "format": "swiss"})
    joining = {"invite": room["invite"], "nickname": "Ben", "avatar": "frog"}
    return [
        ("/players", PLAYER),
        ("/games", SHARED | {"options": {"rows": 6}, "moves": ["4"], "helpers": ["hints", None]}),
        ("/games", SHARED | {"nickname": "Al", "guest_nickname": "Bo", "guest_key": "k" * 30}),
        ("/games", {"game": "power-chips", "opponent": "friend", "game_clock": CLOCK}),
        (
            "/games",
            {"game": "power-attacks", "opponent": "friend", "options": {"rates": {"scout": 7}}},
        ),
        (
            "/rooms",
            {"game": "connect4", "format": "swiss", "rounds": 3, "clock": 30, "options": {}},
        ),
        (f"/rooms/{room['id']}/join", joining),
        ("/codes", {"invite": room["invite"]}),
        ("/invites", {"invite": invited["invite"]}),
        (f"/games/{game}/moves", {"move": "4", "version": 0}),
        (f"/games/{game}/undo", {"version": 1}),
        (f"/games/{battle}/fleet", {"ships": ["A1-A5"], "commander": "scout"}),
        (f"/games/{battle}/fleet", {"berths": [{"bow": 0, "length": 5, "down": True}]}),
        (f"/puzzles/{puzzles('connect4')[0].id}/moves", {"move": "4", "step": 0}),
        ("/guide", {"game": "battleship", "options": {"fleet": [3, 2], "islands": ["A1"]}}),
    ]


async def test_requests(client):
    rng, careful = Random(1), Visitor(client, -1)
    for path, body in await good_requests(careful):
        await careful.get(path, body)
    for number in range(2 * EFFORT):
        visitor = Visitor(client, number)
        for path, body in await good_requests(visitor) * 5:
            await visitor.send(path, spoiled(body, rng) or {})
        await visitor.check_all_is_well()


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/players", {"name": "Ann", "settings": {"a": "\ud800"}}),
        *(("/games", SHARED | {"options": {name: NESTED}}) for name in ("rows", "popout")),
        ("/games", SHARED | {"game": "power-chips", "options": {"deal": NESTED}}),
    ],
)
async def test_what_once_gave_a_500_is_refused(client, path, body):
    visitor = Visitor(client, 0)
    assert (await visitor.send(path, body)).status_code in (400, 422)
    await visitor.check_all_is_well()


async def test_backups_whose_checksum_is_right(client, referee):
    source, rng = Visitor(client, -1), Random(1)
    await source.get("/players", PLAYER)
    await earn_a_star(referee, source.key)
    await source.get(f"/puzzles/{puzzles('connect4')[0].id}/solution", b"")
    await source.get("/games", SHARED | {"options": {"rows": 5}, "moves": ["4"]})
    battle = await source.get("/games", SHARED | {"game": "battleship"})
    await source.get(f"/games/{battle['id']}/moves", {"move": FLEET, "version": 0})
    good = await source.get("/backup")
    assert (await source.send("/replay", as_json(good).encode())).json()["code"] == "is-a-backup"
    good["games"] = [
        file.SavedGame._field_defaults | {"earlier": {"draws": 1}} | g for g in good["games"]
    ]
    for number in range(40 * EFFORT):
        part = rng.choice(["players", "games"])
        contents = {"players": good["players"], "games": good["games"]}
        contents[part] = spoiled(contents[part], rng)
        checksum = ""
        with suppress(OverflowError):  # a time that no float can hold has no checksum
            checksum = file._checksum(file._as_written(contents))
        visitor = Visitor(client, number)
        backup = json.dumps(good | contents | {"checksum": checksum}).encode()
        if (await visitor.send("/backup", backup)).status_code == 200:
            await visitor.check_all_is_well()
