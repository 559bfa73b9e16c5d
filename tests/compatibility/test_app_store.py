"""The app's store, with a dict in place of IndexedDB."""

import json
from contextlib import asynccontextmanager

import pytest

from sinkdrop.api import Local
from sinkdrop.app.browser.store import BrowserStore
from sinkdrop.contract.errors import Unavailable
from sinkdrop.referee.referee import Referee
from tests.compatibility.test_stored import SAMPLES, check_same, expected_in
from tests.matches.fakes import FakeClock, InlineJobs

pytestmark = pytest.mark.anyio

KEY = "host"


class Disk:
    def __init__(self, texts):
        self.texts, self.error, self.warnings = texts, "", []

    @property
    def stored(self):
        return json.dumps(self.texts)

    async def save(self, changes):
        if not self.error:
            written = self.texts | json.loads(changes)
            self.texts = {key: text for key, text in written.items() if text is not None}
        return self.error

    @asynccontextmanager
    async def app(self):
        store = BrowserStore(self, self.warnings.append)
        async with Referee(store, InlineJobs(), FakeClock()).on_duty() as referee:
            yield Local(referee).request


def household(sample):
    """What IndexedDB held, and what each player was then told."""
    folder = SAMPLES / sample
    return json.loads((folder / "household.json").read_bytes()), expected_in(folder)


async def check_whole(request, expected):
    players = (await request("GET", "/players", None, KEY))["players"]
    for now, then in zip(players, expected, strict=True):
        assert now | {"key": then["player"]["key"]} == then["player"]
        for key in (now["key"], then["player"]["key"]):
            for path, answer in then["answers"].items():
                check_same(answer, await request("GET", path, None, key))


@pytest.mark.parametrize("sample", sorted(path.name for path in SAMPLES.glob("app-*")))
async def test_a_household_opens_whole_each_time_beside_damaged_texts(sample):
    texts, expected = household(sample)
    disk = Disk(texts | {'["game", "torn"]': '{"id": "to', '["matches","torn"]': "{}", "?": ""})
    for _ in range(2):
        async with disk.app() as request:
            await check_whole(request, expected)


async def test_a_game_from_before_there_were_players_opens():
    async with Disk(json.loads((SAMPLES / "app-1/shelf.json").read_bytes())).app() as request:
        [game] = (await request("GET", "/games", None, KEY))["games"]
        assert (await request("GET", f"/games/{game['id']}", None, KEY))["view"]["moves"] == ["4"]


async def test_an_upgrade_that_a_full_device_refuses_loses_nothing():
    texts, expected = household("app-1")
    disk = Disk(texts)
    disk.error = "QuotaExceededError"
    async with disk.app() as request:
        with pytest.raises(Unavailable, match="is full"):
            await request("POST", "/players", {"name": "Cy"}, KEY)
        assert (disk.texts, len(disk.warnings)) == (texts, 1)
        disk.error = ""
        await check_whole(request, expected)
    async with disk.app() as request:
        await check_whole(request, expected)
