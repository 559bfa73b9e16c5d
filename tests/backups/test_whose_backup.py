"""A backup's games go to the player who played them, and whatever is saved can be opened."""

import json

import pytest

from benchmarks.backups import stock
from sinkdrop.backups import file
from sinkdrop.backups.opening import open_backup
from sinkdrop.backups.saving import save_backup
from sinkdrop.contract.errors import TooLarge
from sinkdrop.referee.erasing import expire
from sinkdrop.storage.tables import MatchRow
from tests.matches.fakes import on_every_store
from tests.matches.seating import ANN, BEN, alone, earn_a_star, get, stars_of

pytestmark = pytest.mark.anyio

DAY = 24 * 3600


async def saved(referee, key=ANN):
    return (await save_backup(referee.device(key)))["file"].encode()


async def stars_on(referee, key):
    players = (await referee.device(key).players())["players"]
    return {player["name"]: await stars_of(referee, player["key"]) for player in players}


@pytest.mark.parametrize(
    ("answer", "stars"),
    [
        ("Mia", {"Mia": 1, "Tom": 0}),
        ("Tom", {"Mia": 0, "Tom": 1}),
        ("Someone new", {"Mia": 0, "Tom": 0, "Player 1": 1}),
        (None, {"Mia": 0, "Tom": 0, "Player 1": 1}),
    ],
)
async def test_games_with_no_name_are_asked_about_or_else_are_a_new_players(referee, answer, stars):
    await earn_a_star(referee, ANN)
    backup, device = await saved(referee), referee.device(BEN)
    for name in ("Mia", "Tom"):
        await device.add({"name": name})
    [question] = (await open_backup(device, backup, ask=True))["questions"]
    assert question["text"] == "Whose games are in this backup?"
    assert await stars_on(referee, BEN) == {"Mia": 0, "Tom": 0}
    whose = [choice["value"] for choice in question["choices"] if choice["label"] == answer]
    await open_backup(device, backup, whose)
    assert await stars_on(referee, BEN) == stars


@pytest.mark.parametrize(
    ("answer", "stars"),
    [("Tom", {"Mia": 0, "Tom": 1}), ("Someone else", {"Mia": 0, "Tom": 0, "Player 1": 1})],
)
async def test_a_familys_backup_asks_which_of_them_has_played_here_with_no_name(
    referee, answer, stars
):
    for name in ("Mia", "Tom"):
        await referee.device(ANN).add({"name": name})
    await earn_a_star(referee, BEN)
    backup, device = await saved(referee), referee.device(BEN)
    [question] = (await open_backup(device, backup, ask=True))["questions"]
    whose = [choice["value"] for choice in question["choices"] if choice["label"] == answer]
    await open_backup(device, backup, whose)
    assert await stars_on(referee, BEN) == stars


@pytest.mark.parametrize("order", [1, -1], ids=["older first", "newer first"])
async def test_a_child_who_takes_a_name_between_two_backups_is_one_player(referee, order):
    await earn_a_star(referee, ANN)
    backups = [await saved(referee)]
    await earn_a_star(referee, (await referee.device(ANN).add({"name": "Mia"}))["key"])
    backups.append(await saved(referee))
    for backup in backups[::order]:
        assert (await open_backup(referee.device(BEN), backup, ask=True))["questions"] == []
    assert await stars_on(referee, BEN) == {"Mia": 2}


async def test_a_player_who_takes_an_erased_players_name_does_not_get_their_games(referee):
    device = referee.device(ANN)
    mia, tom = [await device.add({"name": name}) for name in ("Mia", "Tom")]
    for player in (mia, tom, tom):
        await earn_a_star(referee, player["key"])
    backup = await saved(referee)
    await device.erase(tom["id"])
    await device.change(mia["id"], {"name": "Tom"})
    await open_backup(device, backup)
    assert await stars_on(referee, ANN) == {"Tom": 1, "Tom (2)": 2}


@on_every_store
async def test_hundreds_of_games_are_saved_and_opened_in_several_steps(referee):
    """`python -m benchmarks.backups` does the same with 20,000."""
    await stock(referee, ANN, 600)
    assert (await open_backup(referee.device(BEN), await saved(referee)))["games"] == 600
    assert (await get(referee, "/games", BEN))["results"] == (await get(referee, "/games"))[
        "results"
    ]


async def test_the_limit_leaves_room_for_20_000_games_and_is_the_same_both_ways(
    referee, monkeypatch
):
    await stock(referee, ANN, 20)
    backup = await saved(referee)
    assert 1000 * len(backup) < file.LARGEST_BACKUP
    monkeypatch.setattr(file, "LARGEST_BACKUP", len(backup))
    assert (await open_backup(referee.device(BEN), await saved(referee)))["games"] == 20
    monkeypatch.setattr(file, "LARGEST_BACKUP", len(backup) - 1)
    for refused in (saved(referee), open_backup(referee.device(BEN), backup)):
        with pytest.raises(TooLarge, match="A backup holds at most"):
            await refused


@pytest.mark.parametrize(
    ("finished", "column"),
    [
        (False, "details"),
        (False, "options"),
        (False, "moves"),
        (True, "details"),
        (True, "options"),
    ],
)
async def test_a_damaged_game_is_left_out_and_the_backup_says_so(referee, store, finished, column):
    await earn_a_star(referee, ANN)
    seat = await alone(referee)
    game_id = (await (seat.resign() if finished else seat.look()))["id"]
    [row] = store.tables.find(MatchRow, id=game_id)
    await store.transaction(lambda tables: tables.put(row._replace(**{column: "0 nonsense\n"})))
    answer = await save_backup(referee.device(ANN))
    assert answer["text"] == "Saved 1 game. 1 damaged game was left out."
    assert (await open_backup(referee.device(BEN), answer["file"].encode()))["games"] == 1


@pytest.mark.parametrize("moves", ["0 nonsense\n", "0 1\n0 1\n"])
async def test_a_star_outlives_damage_to_its_games_moves_and_each_backup_says_so(
    referee, store, moves
):
    [row] = store.tables.find(MatchRow, id=await earn_a_star(referee, ANN))
    await store.transaction(lambda tables: tables.put(row._replace(moves=moves)))
    await open_backup(referee.device(BEN), await saved(referee))
    [game] = (await get(referee, "/games", BEN))["games"]
    assert (game["damaged"], await stars_of(referee, BEN)) == (True, 1)
    for key in (ANN, BEN):
        told = (await save_backup(referee.device(key)))["text"]
        assert told == "Saved 1 game. 1 is damaged, so only its result is kept."


async def test_a_sound_finished_game_is_saved_with_no_replay_also_once_it_is_restored(
    referee, monkeypatch
):
    await earn_a_star(referee, ANN)
    monkeypatch.setattr("sinkdrop.matches.rows._replayed", lambda *_: pytest.fail("replayed"))
    await open_backup(referee.device(BEN), await saved(referee))
    assert (await save_backup(referee.device(BEN)))["text"] == "Saved 1 game."


async def test_a_game_from_before_checksums_is_replayed_by_one_backup_only(
    referee, store, monkeypatch
):
    [row] = store.tables.find(MatchRow, id=await earn_a_star(referee, ANN))
    details = json.loads(row.details)
    del details["checksum"]
    await store.transaction(lambda tables: tables.put(row._replace(details=json.dumps(details))))
    first = await saved(referee)
    assert store.tables.find(MatchRow, id=row.id)[0].details == row.details
    monkeypatch.setattr("sinkdrop.matches.rows._replayed", lambda *_: pytest.fail("replayed"))
    assert await saved(referee) == first


async def test_opening_a_backup_counts_as_use_of_its_games(referee, clock):
    await earn_a_star(referee, ANN)
    backup = await saved(referee)
    clock.time += 200 * DAY
    await open_backup(referee.device(BEN), backup)
    for days, games in ((89, 1), (2, 0)):
        clock.time += days * DAY
        await referee.device(BEN).players()
        await expire(referee.services, 90)
        assert len((await get(referee, "/games", BEN))["games"]) == games
    assert await stars_of(referee, BEN) == 1
