import subprocess
import sys
from pathlib import Path

PROGRAM = """
import asyncio, sys, threading

for name in ("sqlalchemy", "fastapi", "starlette", "pydantic", "pydantic_core", "numba", "numpy"):
    sys.modules[name] = None
threading.Thread.start = None

from sinkdrop.api import Local
from sinkdrop.matches.memory import MemoryStore
from sinkdrop.referee.referee import Referee
from tests.matches.fakes import FakeClock, InlineJobs

async def play():
    async with Referee(MemoryStore(), InlineJobs(), FakeClock()).on_duty() as referee:
        local = Local(referee)
        game = await local.request("POST", "/games", {"game": "connect4", "opponent": "easy"})
        live = local.live(game["id"], game["token"])
        async for shown in live.answers():
            if shown["stage"] == "over":
                path = f"/games/{game['id']}/record?seat=0"
                return print(await local.request("GET", path, secret=game["token"]))
            for tool in shown["view"]["choices"]:
                move = next(each["move"] for each in tool["targets"] if "refusal" not in each)
                assert await live.receive({"move": move, "version": shown["version"]}) is None

asyncio.run(play())
"""


def test_a_game_is_played_with_no_database_server_or_threads():
    root = Path(__file__).parents[2]
    played = subprocess.run(
        [sys.executable, "-c", PROGRAM], cwd=root, capture_output=True, text=True, timeout=120
    )
    assert played.stderr == ""
    assert "connect4" in played.stdout
