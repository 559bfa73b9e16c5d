"""The players of one device, and their backup. These take the device's own visitor key."""

from sinkdrop.api.routing import Meter, route
from sinkdrop.contract.play import Done
from sinkdrop.contract.players import Players, ProfileChanges, ProfileData, Restored
from sinkdrop.matches.household import backup
from sinkdrop.matches.household.backup_file import LARGEST_BACKUP
from sinkdrop.matches.household.players import Household


@route("GET", "/players")
async def players(home: Household) -> Players:
    return await home.players()


@route("POST", "/players", Meter.NEW_GAMES)
async def add_player(home: Household, body: ProfileChanges) -> ProfileData:
    return await home.add(body)


@route("POST", "/players/{player_id}")
async def change_player(home: Household, player_id: str, body: ProfileChanges) -> ProfileData:
    return await home.change(player_id, body)


@route("DELETE", "/players/{player_id}")
async def erase_player(home: Household, player_id: str) -> Done:
    await home.erase(player_id)
    return {}


@route("GET", "/backup")
async def save_backup(home: Household) -> str:
    return await backup.saved(home)


@route("POST", "/backup", Meter.NEW_GAMES, largest_file=LARGEST_BACKUP)
async def restore_backup(home: Household, body: bytes) -> Restored:
    return await backup.restored(home, body)
