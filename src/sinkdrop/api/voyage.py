"""The voyage. A mission that has been started is played by the routes of any other game."""

from sinkdrop.api.routing import Meter, route
from sinkdrop.contract.voyage import NextStop, Started, VoyageMap
from sinkdrop.players.player import Player
from sinkdrop.referee.voyage import start_mission, voyage_of


@route("GET", "/voyage")
async def voyage(player: Player) -> VoyageMap:
    return await voyage_of(player)


@route("GET", "/voyage/next")
async def next_stop(player: Player) -> NextStop:
    return (await voyage_of(player))["next"]


@route("POST", "/missions/{mission}", Meter.NEW_GAMES)
async def start(player: Player, mission: str) -> Started:
    return {"id": (await start_mission(player, mission)).id}
