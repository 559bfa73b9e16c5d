"""Make the samples of today's database and backup: python -m tests.compatibility.make_sample

Two households play through the routes. What each key and token is then shown goes in expected.json.
Run it when a format's version rises, and never for a version that has been released.
"""

import asyncio
import json
from pathlib import Path

import sinkdrop
from sinkdrop.api import Local
from sinkdrop.backups.file import FORMAT
from sinkdrop.referee.referee import Referee
from sinkdrop.storage.database import REVISION
from sinkdrop.storage.sql import SqlStore
from tests.matches.fakes import FakeClock, InlineJobs
from tests.playing import FLEET

SAMPLES = Path(__file__).parent
TABLET, PHONE, TEACHER = "key-of-a-tablet", "key-of-a-phone", "key-of-a-teacher"
KEPT = {
    *("id", "name", "avatar", "settings", "players", "games", "rooms", "results", "record"),
    *("game", "opponent", "against", "names", "seat", "stage", "practice", "version", "moves"),
    *("view", "outcome", "winner", "turn", "won", "lost", "drawn", "wins", "points", "helper"),
    *("rungs", "stars", "rating", "suggested", "shelves", "level", "progress", "series"),
    *("standings", "player", "is_host", "round", "over", "left", "invite", "previous", "next"),
}
"""The fields that say what was stored. The rest is wording, which is free to change."""


def kept(answer):
    if isinstance(answer, dict):
        wanted = [at for at in answer if at in KEPT and (answer[at] or at != "avatar")]
        return {at: answer[at] if at == "settings" else kept(answer[at]) for at in wanted}
    return list(map(kept, answer)) if isinstance(answer, list | tuple) else answer


class Story:
    def __init__(self, referee, clock):
        self.local, self.clock = Local(referee), clock
        self.seats, self.rooms = [], []
        """Each way in, as an id and a secret."""

    async def get(self, path, secret):
        return await self.local.request("GET", path, None, secret)

    async def post(self, path, secret, **body):
        self.clock.time += 1
        return await self.local.request("POST", path, body, secret)

    async def start(self, key, opponent, game="connect4", **asked):
        seating = await self.post("/games", key, game=game, opponent=opponent, **asked)
        self.seats.append((seating["id"], seating["token"]))
        return seating

    async def friends(self, key, name, other, other_name, game="connect4"):
        hosted = await self.start(key, "friend", game, nickname=name)
        joining = {"invite": hosted["invite"], "nickname": other_name}
        joined = await self.post(f"/games/{hosted['id']}/join", other, **joining)
        self.seats.append((hosted["id"], joined["token"]))
        return hosted["id"]

    async def play(self, game_id, secrets, moves):
        for number, move in enumerate(moves):
            secret = secrets[number % len(secrets)]
            version = (await self.get(f"/games/{game_id}", secret))["version"]
            await self.post(f"/games/{game_id}/moves", secret, move=move, version=version)

    async def earn_a_star(self, key, name):
        winner = None
        while winner != 0:
            game_id = (await self.start(key, "bubbles", nickname=name))["id"]
            while not (view := (await self.get(f"/games/{game_id}", key))["view"])["outcome"]:
                await asyncio.sleep(0.01)
                if view["can_move"]:
                    game = sinkdrop.loads(await self.get(f"/games/{game_id}/record", key))
                    wins = [move for move in game.legal_moves() if game.play(move).outcome]
                    await self.play(game_id, [key], (wins or game.legal_moves())[:1])
            winner = view["outcome"]["winner"]

    async def room(self, host, pupils, **asked):
        room = await self.post("/rooms", host, game="connect4", **asked)
        path, tokens = f"/rooms/{room['id']}", []
        for key, name in pupils:
            joined = await self.post(f"{path}/join", key, invite=room["invite"], nickname=name)
            tokens.append(joined["token"])
        for game in (await self.post(f"{path}/rounds", host))["games"]:
            await self.play(game["id"], [tokens[at] for at in game["players"]], "1212121")
            self.seats += [(game["id"], tokens[at]) for at in game["players"]]
        for game in (await self.post(f"{path}/rounds", host))["games"]:
            self.seats += [(game["id"], tokens[at]) for at in game["players"]]
        self.rooms += [(room["id"], secret) for secret in (host, room["token"], *tokens)]

    async def tell(self):
        """Gives the keys of the tablet's players. Whoever has the phone takes no name."""
        await self.earn_a_star(TABLET, "")
        names = ("Mia", "Zoë", "Tom")
        players = [await self.post("/players", TABLET, name=name) for name in names]
        mia, zoe, tom = (player["key"] for player in players)
        await self.post(f"/players/{players[1]['id']}", TABLET, settings={"theme": "dark"})
        await self.earn_a_star(zoe, "Zoë")
        await self.earn_a_star(PHONE, "")
        for key in (zoe, PHONE):
            puzzle = (await self.get("/courses/connect4", key))["puzzle"]
            await self.post(f"/puzzles/{puzzle['id']}/solution", key)
        together = {"nickname": "Mia", "guest_key": zoe, "guest_nickname": "Zoë"}
        shared = await self.start(mia, "same-device", **together)
        await self.play(shared["id"], [mia], "1212121")
        await self.post(f"/games/{shared['id']}/rematch", mia)
        with_granny = {"nickname": "Tom", "guest_nickname": "Granny", "helpers": ["hints", None]}
        battle = await self.start(tom, "same-device", "battleship", **with_granny)
        await self.play(battle["id"], [tom], [FLEET, FLEET, "A1"])
        await self.play(await self.friends(zoe, "Zoë", PHONE, "Ben"), [zoe, PHONE], "1212121")
        battle_id = await self.friends(PHONE, "Ben", tom, "Tom", "battleship")
        await self.play(battle_id, [PHONE, tom], [FLEET, FLEET, "A1"])
        deleted = await self.friends(tom, "Tom", PHONE, "Ben")
        await self.play(deleted, [tom, PHONE], "1212121")
        await self.local.request("DELETE", f"/games/{deleted}", None, tom)
        del self.seats[-2]
        await self.start(mia, "friend", nickname="Mia")
        pupils = [(mia, "Mia"), (zoe, "Zoë"), (PHONE, "Ben"), (PHONE, "Cy"), (None, "Di")]
        await self.room(TEACHER, pupils, format="swiss")
        await self.room(tom, pupils[:3], format="round-robin", generated_names=True)
        return [mia, zoe, tom]

    async def shown(self, keys):
        paths = ("/games", "/home", "/ladders/connect4", "/puzzles")
        requests = [
            *((path, key) for key in (*keys, PHONE, TEACHER) for path in paths),
            *((f"/games/{game_id}", secret) for game_id, secret in self.seats),
            *((f"/rooms/{room_id}", secret) for room_id, secret in self.rooms),
            ("/players", TABLET),
        ]
        for request in requests:  # a result is news only until it is looked at
            await self.get(*request)
        return {" ".join(request): kept(await self.get(*request)) for request in requests}

    async def backed_up(self):
        """What the tablet's players should have, wherever their backup is opened."""
        players = []
        for player in (await self.get("/players", TABLET))["players"]:
            listing = kept(await self.get("/games", player["key"]))
            listing["games"] = [
                {at: game[at] for at in ("game", "opponent", "seat", "moves", "winner", "stage")}
                for game in listing["games"]
                if game["opponent"] != "friend" or game["stage"] == "over"
            ]
            players.append(kept(player) | listing)
        return players


def write(path, value):
    path.write_text(json.dumps(value, ensure_ascii=False, separators=(",", ":")) + "\n", "utf-8")


async def main(database, backup):
    for folder in (database, backup):
        folder.mkdir(exist_ok=True)
    (database / "games.db").unlink(missing_ok=True)
    clock = FakeClock()
    referee = Referee(SqlStore(str(database / "games.db")), InlineJobs(), clock)
    async with referee.on_duty():
        story = Story(referee, clock)
        keys = await story.tell()
        answers = await story.shown(keys)
        write(
            database / "expected.json",
            {"now": clock.time, "players": {TABLET: keys}, "answers": answers},
        )
        (backup / "backup.json").write_text(await story.get("/backup", TABLET), "utf-8")
        write(backup / "expected.json", await story.backed_up())
    (database / "games.db-journal").unlink()


if __name__ == "__main__":
    asyncio.run(main(SAMPLES / f"database-{REVISION}", SAMPLES / f"backup-{FORMAT}"))
