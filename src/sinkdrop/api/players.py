"""A device's key, players and backup, and each player's own games, ladders and habits."""

from sinkdrop.api.routing import Meter, Owner, route
from sinkdrop.backups.file import LARGEST_BACKUP
from sinkdrop.backups.opening import open_backup
from sinkdrop.backups.saving import save_backup
from sinkdrop.bots.history import Habits
from sinkdrop.contract.errors import InvalidRequest
from sinkdrop.contract.menus import DeviceKey, Home, Listing
from sinkdrop.contract.play import Done
from sinkdrop.contract.players import (
    BackupProgress,
    DevicePlayer,
    Ladder,
    NextGame,
    PlayerChanges,
    Players,
    Ratings,
    Restored,
    SavedBackup,
)
from sinkdrop.games import GAMES
from sinkdrop.ladder import stars
from sinkdrop.matches import keys
from sinkdrop.players.device import Device
from sinkdrop.players.player import Player
from sinkdrop.puzzles.solving import Solving
from sinkdrop.rooms.access import RoomAccess
from sinkdrop.words import msg

_FURTHEST_OFFSET = 1_000_000


@route("POST", "/visitors")
async def new_key(owner: Owner) -> DeviceKey:
    return {"key": keys.HOST if owner.is_caller else keys.new_secret()}


@route("GET", "/players")
async def players(device: Device) -> Players:
    return await device.players()


@route("POST", "/players", Meter.NEW_GAMES)
async def add_player(device: Device, body: PlayerChanges) -> DevicePlayer:
    return await device.add(body)


@route("POST", "/players/{player_id}")
async def change_player(device: Device, player_id: str, body: PlayerChanges) -> DevicePlayer:
    return await device.change(player_id, body)


@route("DELETE", "/players/{player_id}")
async def erase_player(device: Device, player_id: str) -> Done:
    await device.erase(player_id)
    return {}


@route("GET", "/backup")
async def backup(device: Device) -> str:
    return (await save_backup(device))["file"]


@route("GET", "/backup/file")
async def backup_with_a_note(device: Device) -> SavedBackup:
    return await save_backup(device)


@route("POST", "/backup", Meter.NEW_GAMES, largest_file=LARGEST_BACKUP)
async def restore_backup(
    device: Device, body: bytes, ask: bool = False, whose: list[str] | None = None
) -> Restored:
    return await open_backup(device, body, whose or (), ask=ask)


@route("GET", "/backup/progress")
async def backup_progress(device: Device) -> BackupProgress:
    return device.services.backups.get(device.id, {"done": 0, "total": 0})


@route("GET", "/home")
async def home(player: Player, rooms: RoomAccess) -> Home:
    return {"games": await player.waiting(), "rooms": await rooms.listed()}


@route("GET", "/games")
async def games(player: Player, offset: int = 0) -> Listing:
    if not 0 <= offset <= _FURTHEST_OFFSET:
        raise InvalidRequest(msg("An offset is from 0 to {most}.", most=_FURTHEST_OFFSET))
    return await player.games(offset)


@route("GET", "/ladders/{game}")
async def ladder(player: Player, game: str) -> Ladder:
    return stars.ladder(game, await player.rated_games())


@route("GET", "/ratings")
async def ratings(player: Player, solving: Solving) -> Ratings:
    rated, shelves = await player.rated_games(), (await solving.menu(""))["shelves"]
    found = [(rules.title, stars.ladder(name, rated)["rating"]) for name, rules in GAMES.items()]
    for shelf in shelves:
        found.append((msg("{game} puzzles", game=shelf["level"]["title"]), shelf["rating"]))
    return {
        "lines": [
            msg("{name}: {text}", name=name, text=rating) for name, rating in found if rating
        ],
        "about": msg(
            "A rating goes up when you beat the computer or solve a puzzle, "
            "and down when you do not."
        ),
    }


@route("GET", "/next-game")
async def next_game(player: Player) -> NextGame:
    return await player.read(lambda tx, me: stars.next_game(tx.tables, me.id))


@route("GET", "/habits", slow=True)
async def habits(player: Player) -> Habits:
    return await player.habits()


@route("DELETE", "/habits")
async def forget_habits(player: Player) -> Done:
    await player.forget_habits()
    return {}
