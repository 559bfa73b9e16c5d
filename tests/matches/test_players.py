import pytest

from sinkdrop.api import Local
from sinkdrop.contract.errors import Forbidden, InvalidField, NotFound
from tests.matches.seating import ANN, BEN, alone, friends, take_turns
from tests.playing import FLEET

pytestmark = [pytest.mark.anyio, pytest.mark.parametrize("store", ["memory"], indirect=True)]


async def add(referee, name, device=ANN):
    return await Local(referee).request("POST", "/players", {"name": name}, device)


async def listing(referee, player):
    return await referee.visitor(player["key"]).games()


async def test_the_first_player_has_the_games_so_far_and_the_next_has_none(referee):
    await take_turns([await alone(referee)], "1212121")
    mia, tom = await add(referee, "Mia"), await add(referee, "Tom")
    assert [game["names"][0] for game in (await listing(referee, mia))["games"]] == ["Mia"]
    assert (await listing(referee, tom))["games"] == []
    assert mia["avatar"] != tom["avatar"]
    assert (await Local(referee).request("GET", "/players", secret=BEN))["players"] == []


async def test_a_game_on_one_device_counts_for_both_players(referee):
    mia, tom = await add(referee, "Mia"), await add(referee, "Tom")
    seat = await alone(referee, guest_key=tom["key"], guest_avatar=tom["avatar"])
    shown = await take_turns([seat], "1212121")
    assert shown["players"][1]["avatar"] == tom["avatar"]
    results = [(await listing(referee, each))["results"][0] for each in (mia, tom)]
    assert [(each["won"], each["lost"]) for each in results] == [(1, 0), (0, 1)]
    await seat.delete()
    assert len((await listing(referee, tom))["games"]) == 1


@pytest.mark.parametrize("name", ["", " ", "x" * 21, "\u3164", "You", "mia"])
async def test_a_name_gets_a_nicknames_checks_and_is_not_taken(referee, name):
    await add(referee, "Mia")
    with pytest.raises(InvalidField) as refused:
        await add(referee, name)
    assert refused.value.field == "name"


async def test_a_player_keeps_settings_and_is_renamed_in_their_games(referee):
    local, mia = Local(referee), await add(referee, "Mia")
    seat = await alone(referee, nickname="Mia")
    for change in (
        {"settings": {"theme": "dark"}},
        {"name": "Amelia", "settings": {"sound": False}},
    ):
        changed = await local.request("POST", f"/players/{mia['id']}", change, ANN)
    assert changed["settings"] == {"theme": "dark", "sound": False}
    assert (await seat.look())["players"][0]["name"] == "Amelia"


async def test_erasing_a_player_leaves_nothing_of_them(referee, store):
    mia, tom = await add(referee, "Mia"), await add(referee, "Tom")
    await alone(referee, nickname="Mia", guest_key=tom["key"])
    await alone(referee, opponent="easy", nickname="Mia")
    ann, ben = await friends(referee)
    await take_turns([ann, ben], "44")
    await referee.visitor(ANN).forget_habits()
    await Local(referee).request("DELETE", f"/players/{mia['id']}", secret=ANN)
    assert (await ben.look())["status"] == "You won. Player 1 resigned."
    assert len(store.rows) == 2
    assert "Mia" not in f"{store.rows} {store.notes}"
    assert [name for _, name in store.notes] == ["players"]
    with pytest.raises(NotFound):
        await Local(referee).request("DELETE", f"/players/{mia['id']}", secret=ANN)


def warned(shown):
    targets = shown["view"]["choices"][0]["targets"]
    return {each["move"]: each["warning"] for each in targets if "warning" in each}


async def test_a_helper_warns_only_its_own_player_and_both_see_it(referee):
    seat = await alone(referee, helpers=[None, "warnings"])
    shown = await take_turns([seat], "17171")
    assert warned(shown) == dict.fromkeys("234567", "Careful! After that, they could win.")
    shown = await take_turns([seat], "7")
    assert (warned(shown), shown["practice"]) == ({}, True)
    assert [player["helper"] for player in shown["players"]] == [None, "Gets warnings"]
    assert warned(await take_turns([seat], "2"))["1"] == "Look again: you can win right now!"


async def test_a_helper_warns_before_a_wounded_ship_is_left(referee):
    seat = await alone(referee, "battleship", helpers=["warnings", None])
    shown = await take_turns([seat], [FLEET, FLEET, "A1", "J1"])
    assert set(shown["view"]["legal_moves"]) - set(warned(shown)) == {"A2", "B1"}


async def test_a_helpers_hints_are_few_and_for_one_player(referee):
    seat = await alone(
        referee, "power-chips", helpers=["hints", None], options={"deal": ["plain"] * 9}
    )
    for left in ("2 hints left", "1 hint left", "0 hints left"):
        assert (await seat.hint())["move"] == (await seat.hint())["move"]
        assert (await seat.look())["players"][0]["helper"] == left
        assert "hint" not in (await take_turns([seat], "1"))["can"]
        await take_turns([seat], "2")
    with pytest.raises(Forbidden, match="no hints left"):
        await seat.hint()
    await seat.resign()
    following = await referee.seat((await seat.rematch())["next"], ANN).look()
    assert (following["players"][0]["helper"], following["practice"]) == ("3 hints left", True)
