import asyncio

import httpx
import pytest

from sinkdrop.terminal import client
from tests.terminal.player import in_both_modes, playing, typed, typing

pytestmark = pytest.mark.anyio


class Class:
    """A host, and the one other player, Bo, speaking HTTP to the server."""

    def __init__(self, server, **asked):
        self._http = httpx.Client(base_url=f"{server.url}/api", verify=False, timeout=30)
        self._http.headers["Connection"] = "close"
        made = self._post("/rooms", "", game="connect4", **{"format": "round-robin", **asked})
        self._path, self._host, self.code = f"/rooms/{made['id']}", made["token"], made["invite"]
        self.link = f"{server.url}/#/join/{self.code}"
        self._bo = self._post(f"{self._path}/join", "", invite=self.code, nickname="Bo")["token"]

    def host(self, route, **body):
        return self._post(f"{self._path}/{route}", self._host, **body)

    def look(self):
        return self._http.get(self._path, headers={"Authorization": f"Bearer {self._bo}"}).json()

    def bo_resigns(self):
        self._post(f"/games/{self.look()['game']}/resign", self._bo)

    def _post(self, path, secret, **body):
        headers = {"Authorization": f"Bearer {secret}"} if secret else {}
        return self._http.post(path, json=body, headers=headers).raise_for_status().json()


@in_both_modes
async def test_a_room_from_its_code_to_the_final_standings(server, mode):
    room = Class(server, game_clock={"seconds": 180, "increment": 2})
    async with mode(link=room.code, server=server.url) as player:
        await player.sees("This room asks for your name.")
        await (player.do("Ada") if mode is typing else player.press(*"Ada", "enter"))
        await player.sees("2 players are here.")
        await player.sees("Ada (you)")
        room.host("rounds")
        await player.sees("Bo 3:00")
        room.host("switches", paused=True)
        await player.sees("The host has paused the room.")
        room.host("switches", paused=False)
        await player.sees("turn.")
        room.bo_resigns()
        await player.sees("You won")
        await (player.do("room") if mode is typing else player.click("Back to the room"))
        await player.sees("Ada won!")
        await player.sees("Ada (you)")


@in_both_modes
@pytest.mark.parametrize("pastime", ["Do a puzzle", "Play the computer"])
async def test_the_next_game_finds_a_spare_player(server, mode, pastime, monkeypatch):
    monkeypatch.setattr(client, "ROOM_SECONDS", 0.1)
    monkeypatch.setattr(client, "RESULT_SECONDS", 0.1)
    room = Class(server, minutes=30)
    room.host("join", invite=room.code, nickname="Cy")
    room.host("rounds")
    async with mode(link=room.link, server=server.url, nickname="Ada") as player:
        await player.sees("min left")
        word, sign = ("puzzles", "uzzle") if "puzzle" in pastime else ("computer", "Bubbles")
        await (player.do(word) if mode is typing else player.click(pastime))
        await player.sees(sign)
        room.host(f"games/{room.look()['game']}", winner=0)
        [names] = [game["names"] for game in room.look()["games"]]
        names.remove("Ada")
        await player.sees(f"against {names[0]}")


def test_a_restart_finds_its_place_again_and_leaving_gives_it_up(server):
    room = Class(server)
    assert "--nickname" in typed(f"join {room.link}").output
    typed(f"join {room.link} --nickname Ada")
    for command, *lines in ([f"join {room.link}"], ["play --continue"], ["play", "room"]):
        assert "Ada (you)" in typed(command, *lines).output
    assert len(room.look()["standings"]) == 2
    typed("play --continue", "leave")
    assert "no unfinished game" in typed("play --continue").output


async def test_the_first_screen_leads_back_to_a_room(server):
    room = Class(server)
    await asyncio.to_thread(typed, f"join {room.link} --nickname Ada")
    async with playing() as player:
        await player.click("Back to the room")
        await player.sees("Ada (you)")


async def test_a_clock_for_the_whole_game_is_offered_with_a_friend(server):
    async with playing(server=server.url, opponent="friend") as player:
        await player.press("3")
        await player.click("House rules")
        await player.click("No clock")
        await player.click("5 min each")
        await player.lacks("3 min each")
        await player.press("escape")
        await player.click("Online friend")
        await player.sees("Send this link")
        assert player.snapshot["clock"]["totals"] == [300, 300]
