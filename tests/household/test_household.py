"""Whole households, against a model. `household.py` has the steps, and `model.py` the model."""

import sqlite3

import pytest

from sinkdrop.backups import opening, whose
from sinkdrop.matches import starting
from sinkdrop.players import device, erasing
from sinkdrop.referee import erasing as expiring
from sinkdrop.storage import vacuum
from sinkdrop.storage.tables import PlayerRow, SeatRow
from tests.household.household import STEPS, Household

pytestmark = pytest.mark.anyio


async def test_every_game_and_star_stays_with_its_player_and_no_erased_name_is_stored(tmp_path):
    household = Household(tmp_path, seed=1)
    await household.run(120)
    assert set(household.done) >= {*STEPS, "a crash"}


async def test_so_they_do_when_backups_go_to_and_fro_and_it_is_unclear_whose_they_are(tmp_path):
    household = Household(tmp_path, seed=2)
    await household.run(50, ["play_alone", "play_online", "save_backup", "open_backup"])
    assert household.done["an answer"]


def erasing_one_child_erases_their_siblings(patch):
    def erase_everyone(tx, player_id, now):
        [player] = tx.tables.find(PlayerRow, id=player_id)
        for each in device.players_on(tx.tables, player.device_id):
            erasing.erase_player(tx, each.id, now)

    patch(device, "erase_player", erase_everyone)
    return "wrong players", "add_player erase_player"


def nobody_is_asked_whose_a_backup_is(patch):
    patch(whose, "questions", lambda *_: [])
    return "did not ask", "play_alone save_backup open_backup"


def games_with_no_name_go_to_whoever_is_there(patch):
    patch(whose, "_is_blank", lambda tables, player: True)
    patch(Household, "_check_questions", lambda *_: None)  # or that check would be first to fail
    return "wrong players", "play_alone save_backup open_backup"


def a_backup_knows_players_by_their_names(patch):
    def by_name(backup, tables, here):
        saved = dict(enumerate(backup.players))
        known = {at: player for at in saved for player in here if player.name == saved[at].name}
        return known, {at: each for at, each in saved.items() if at not in known}

    patch(whose, "_recognise", by_name)
    return "wrong players|did not ask|who is known", "rename_player save_backup open_backup"


def opening_a_backup_twice_doubles_its_games(patch):
    patch(opening, "_goes_the_same_way", lambda *_: False)
    return "wrong games", "play_alone save_backup open_backup"


def a_rematch_never_reaches_whoever_deleted_the_game(patch):
    def rematch_of(match, *rest, real=starting.rematch_of):
        rematch = real(match, *rest)
        for side, seat in enumerate(match.seats):
            rematch = rematch.with_seat(side, left=seat.left)
        return rematch

    patch(starting, "rematch_of", rematch_of)
    return "wrong games", "add_player play_together delete_game rematch"


def stars_expire_with_their_games(patch):
    patch(expiring, "_keep_results", lambda tx, rows: None)
    return "wrong record or stars", "play_alone let_months_pass"


def a_friends_game_keeps_an_erased_name(patch):
    def erase(tx, player_id, now):
        [player] = tx.tables.find(PlayerRow, id=player_id)
        seats = tx.tables.find(SeatRow, player_id=player_id)
        erasing.erase_player(tx, player_id, now)
        for seat in seats:
            kept = tx.tables.find(SeatRow, match_id=seat.match_id, side=seat.side)
            tx.reseat([each._replace(nickname=player.name) for each in kept])

    patch(device, "erase_player", erase)
    return "wrong name in a game", "add_player play_online erase_player"


def the_journal_keeps_an_erased_name(patch):
    class KeepsItsJournal(sqlite3.Cursor):
        def execute(self, statement, *values):
            return super().execute(statement.replace("size_limit=0", "size_limit=-1"), *values)

    class Connection(sqlite3.Connection):
        def cursor(self):
            return super().cursor(KeepsItsJournal)

    def connect(*arguments, **settings):
        return sqlite3.connect(*arguments, **settings, factory=Connection)

    patch(vacuum, "vacuum_if_marked", lambda connection: None)
    patch(sqlite3.dbapi2, "connect", connect)
    return "an erased name is stored", "add_player erase_player"


def a_crash_leaves_an_erase_half_done(patch):
    async def erase(self, identity, real=device.Device.erase):
        def leave_games(tx, players):
            [player] = (each for each in players if each.identity == identity)
            erasing.vacate(tx, tx.tables.find(SeatRow, player_id=player.id), [])

        await self.transaction(leave_games)
        await real(self, identity)

    patch(device.Device, "erase", erase)
    return "the erased player can still play", "play_alone erase_player"


@pytest.mark.parametrize(
    "plant",
    [
        erasing_one_child_erases_their_siblings,
        nobody_is_asked_whose_a_backup_is,
        games_with_no_name_go_to_whoever_is_there,
        a_backup_knows_players_by_their_names,
        opening_a_backup_twice_doubles_its_games,
        a_rematch_never_reaches_whoever_deleted_the_game,
        stars_expire_with_their_games,
        a_friends_game_keeps_an_erased_name,
        the_journal_keeps_an_erased_name,
        a_crash_leaves_an_erase_half_done,
    ],
)
async def test_it_catches_a_planted_fault(plant, tmp_path, monkeypatch):
    """Each gives the check that should fail, and the steps that soonest lead there."""
    failure, steps = plant(monkeypatch.setattr)
    with pytest.raises(AssertionError, match=f"^({failure})"):
        await Household(tmp_path, seed=1).run(100, steps.split())
