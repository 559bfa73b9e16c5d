"""Stories that a short random run seldom tells."""

import pytest

from sinkdrop.referee.erasing import expire
from tests.household.server import Clock, Server

pytestmark = pytest.mark.anyio

DAY = 24 * 3600


class Family:
    def __init__(self, folder):
        self.clock = Clock()
        self.server = Server(folder, self.clock)

    async def ask(self, key, request, body=None):
        return await self.server.routes.request(*request.split(), body, key)

    async def add(self, device, name):
        return (await self.ask(device, "POST /players", {"name": name}))["key"]

    async def play(self, first, second, opponent):
        """The first player resigns."""
        asked = {"game": "connect4", "opponent": opponent, "guest_key": second}
        game = await self.ask(first, "POST /games", asked)
        if game["invite"]:
            await self.ask(second, f"POST /games/{game['id']}/join", {"invite": game["invite"]})
        await self.ask(first, f"POST /games/{game['id']}/resign")
        return f"/games/{game['id']}"

    async def save(self, device):
        return (await self.ask(device, "GET /backup")).encode()

    async def listings(self, device):
        players = (await self.ask(device, "GET /players"))["players"]
        return {each["name"]: await self.ask(each["key"], "GET /games") for each in players}

    async def wait(self, days):
        self.clock.time += days * DAY
        await self.listings("tablet")
        await expire(self.server.referee.services, 90)


@pytest.fixture
async def family(tmp_path):
    yield (family := Family(tmp_path / "server"))
    await family.server.close()


async def test_a_friends_copy_on_the_same_device_does_not_give_anyone_a_game_twice(family):
    ana, ben = await family.add("tablet", "Ana"), await family.add("phone", "Ben")
    for _ in range(8):  # two copies of a game are found in an order that is left to chance
        await family.play(ana, ben, "friend")
    for device in ("phone", "tablet"):
        await family.ask("tablet", "POST /backup", await family.save(device))
    assert [len(each["games"]) for each in (await family.listings("tablet")).values()] == [8, 8]


async def test_getting_a_deleted_game_back_counts_as_using_it(family):
    ana, ben = await family.add("tablet", "Ana"), await family.add("tablet", "Ben")
    game, backup = await family.play(ana, ben, "same-device"), await family.save("tablet")
    await family.ask(ana, f"DELETE {game}")
    await family.wait(89)
    await family.ask("tablet", "POST /backup", backup)
    await family.wait(2)
    assert len((await family.listings("tablet"))["Ana"]["games"]) == 1


async def test_a_game_that_comes_back_for_one_player_leaves_the_others_result(family):
    ana, ben = await family.add("phone", "Ana"), await family.add("phone", "Ben")
    game = await family.play(ana, ben, "same-device")
    await family.ask("tablet", "POST /backup", await family.save("phone"))
    await family.ask(ben, f"DELETE {game}")
    backup = await family.save("phone")
    await family.wait(91)
    await family.ask("tablet", "POST /backup", backup)
    bens = (await family.listings("tablet"))["Ben"]
    assert (bens["games"], [each["won"] for each in bens["results"]]) == ([], [1])


async def test_a_place_in_a_room_does_not_go_to_a_player_from_a_backup(family):
    await family.add("phone", "Ana")
    room = await family.ask(None, "POST /rooms", {"game": "connect4", "format": "swiss"})
    await family.ask("tablet", f"POST /rooms/{room['id']}/join", {"invite": room["invite"]})
    await family.ask("tablet", "POST /backup", await family.save("phone"))
    players = (await family.ask("tablet", "GET /players"))["players"]
    rooms = {p["name"]: len((await family.ask(p["key"], "GET /home"))["rooms"]) for p in players}
    assert rooms == {"Player 1": 1, "Ana": 0}


async def test_a_second_player_1_from_a_backup_is_player_2(family):
    for device in ("phone", "tablet"):
        await family.add(device, "Player 1")
    await family.ask("tablet", "POST /backup", await family.save("phone"))
    assert list(await family.listings("tablet")) == ["Player 1", "Player 2"]
