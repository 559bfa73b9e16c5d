"""Rooms, in which a class or a party plays a tournament."""

from sinkdrop.api.routing import Caller, Meter, checked_seat, route
from sinkdrop.contract import rooms as contract
from sinkdrop.contract.play import Done
from sinkdrop.contract.requests import Invite, Joining
from sinkdrop.contract.rooms import Destination, RoomCode, RoomData, RoomKey
from sinkdrop.rooms import proposal
from sinkdrop.rooms.access import RoomAccess


@route("POST", "/codes", Meter.INVITES)
async def read_code(caller: Caller, rooms: RoomAccess, body: Invite) -> Destination:
    """For one box that takes any code."""
    if room := await rooms.preview(body["invite"]):
        return {"game": None, "room": room}
    return {"game": await caller.referee.preview(body["invite"], caller.secret), "room": None}


@route("POST", "/rooms", Meter.NEW_GAMES)
async def create_room(rooms: RoomAccess, body: contract.NewRoom) -> RoomKey:
    return await rooms.create(body)


@route("POST", "/room-proposals")
async def propose_room(body: contract.Lesson) -> contract.Proposal:
    """A room that fits the time. This makes nothing."""
    return proposal.proposed(body)


@route("POST", "/rooms/{room_id}/join", Meter.INVITES)
async def join_room(rooms: RoomAccess, room_id: str, body: Joining) -> RoomKey:
    return await rooms.join(room_id, body)


@route("GET", "/rooms/{room_id}")
async def look_at_room(rooms: RoomAccess, room_id: str, boards: bool = False) -> RoomData:
    return await rooms.look(room_id, boards=boards)


@route("GET", "/rooms/{room_id}/results")
async def room_results(rooms: RoomAccess, room_id: str) -> str:
    return await rooms.results(room_id)


@route("GET", "/rooms/{room_id}/spreadsheet")
async def room_spreadsheet(rooms: RoomAccess, room_id: str) -> contract.Spreadsheet:
    return await rooms.spreadsheet(room_id)


@route("POST", "/rooms/{room_id}/break")
async def take_a_break(rooms: RoomAccess, room_id: str, body: contract.Break) -> RoomData:
    return await rooms.take_a_break(room_id, body["on_break"])


@route("POST", "/rooms/{room_id}/leave")
async def leave_room(rooms: RoomAccess, room_id: str) -> RoomData:
    return await rooms.leave(room_id)


@route("POST", "/rooms/{room_id}/rounds", Meter.NEW_GAMES)
async def start_round(rooms: RoomAccess, room_id: str) -> RoomData:
    return await rooms.start_round(room_id)


@route("POST", "/rooms/{room_id}/switches")
async def switch_room(rooms: RoomAccess, room_id: str, body: contract.RoomSwitches) -> RoomData:
    return await rooms.switch(room_id, body)


@route("POST", "/rooms/{room_id}/finish")
async def finish_room(rooms: RoomAccess, room_id: str) -> RoomData:
    return await rooms.finish(room_id)


@route("DELETE", "/rooms/{room_id}")
async def delete_room(rooms: RoomAccess, room_id: str) -> Done:
    await rooms.delete(room_id)
    return {}


@route("POST", "/rooms/{room_id}/players/{player}")
async def rename_in_room(
    rooms: RoomAccess, room_id: str, player: int, body: contract.Renaming
) -> RoomData:
    return await rooms.rename(room_id, player, body["nickname"])


@route("DELETE", "/rooms/{room_id}/players/{player}")
async def remove_from_room(rooms: RoomAccess, room_id: str, player: int) -> RoomData:
    return await rooms.remove(room_id, player)


@route("POST", "/rooms/{room_id}/players/{player}/break")
async def give_a_break(
    rooms: RoomAccess, room_id: str, player: int, body: contract.Break
) -> RoomData:
    return await rooms.give_a_break(room_id, player, body["on_break"])


@route("POST", "/rooms/{room_id}/players/{player}/transfer")
async def transfer_player(rooms: RoomAccess, room_id: str, player: int) -> RoomCode:
    return {"invite": await rooms.transfer(room_id, player)}


@route("POST", "/rooms/{room_id}/games/{game_id}")
async def settle_game(
    rooms: RoomAccess, room_id: str, game_id: str, body: contract.Ruling
) -> RoomData:
    return await rooms.settle(room_id, game_id, checked_seat(body["winner"]))


@route("POST", "/rooms/{room_id}/games/{game_id}/result")
async def correct_result(
    rooms: RoomAccess, room_id: str, game_id: str, body: contract.Ruling
) -> RoomData:
    return await rooms.correct(room_id, game_id, checked_seat(body["winner"]))
