"""Talking to a real server as a program would."""

import json

import httpx
from websockets.sync.client import connect


def bearer(secret):
    return {"Authorization": f"Bearer {secret}"} if secret else {}


def received(socket):
    return json.loads(socket.recv(timeout=30))


class Api(httpx.Client):
    def __init__(self, url):
        super().__init__(base_url=url, timeout=60, verify=False)

    def new_key(self):
        return self.post("/api/visitors").json()["key"]

    def create(self, game="connect4", opponent="same-device", visitor=None, **body):
        body |= {"game": game, "opponent": opponent}
        answer = self.post("/api/games", json=body, headers=bearer(visitor))
        return answer.raise_for_status().json()

    def friends(self, game="connect4", **body):
        """The game's id and both tokens."""
        hosted = self.create(game, "friend", **body)
        joined = self.post(f"/api/games/{hosted['id']}/join", json={"invite": hosted["invite"]})
        return hosted["id"], (hosted["token"], joined.raise_for_status().json()["token"])

    def move(self, game_id, token, move, version):
        body = {"move": move, "version": version}
        return self.post(f"/api/games/{game_id}/moves", json=body, headers=bearer(token))

    def look(self, game_id, token=None, route=""):
        return self.get(f"/api/games/{game_id}{route}", headers=bearer(token))

    def live(self, game_id, token=None, headers=None, query="", **options):
        url = f"ws://{self.base_url.netloc.decode()}/api/games/{game_id}/live{query}"
        headers = bearer(token) | (headers or {})
        return connect(url, additional_headers=headers, open_timeout=60, **options)
