"""Starting a game, joining it, and playing it."""

from functools import partial

from sinkdrop.api.routing import Caller, Meter, route
from sinkdrop.coach.contract import HintData
from sinkdrop.contract import requests
from sinkdrop.contract.errors import Unauthorized
from sinkdrop.contract.menus import Invitation
from sinkdrop.contract.play import Board, Done, Layout, Seating, Snapshot
from sinkdrop.contract.players import NextStep
from sinkdrop.contract.terms import OfferState
from sinkdrop.games.contract import Report
from sinkdrop.ladder import stars
from sinkdrop.matches import keys
from sinkdrop.matches.access import MatchAccess
from sinkdrop.referee.referee import Referee
from sinkdrop.words import msg

_ANSWERS = {
    "accept": OfferState.ACCEPTED,
    "decline": OfferState.DECLINED,
    "withdraw": OfferState.WITHDRAWN,
}


@route("POST", "/games", Meter.NEW_GAMES)
async def create(caller: Caller, body: requests.NewGame) -> Seating:
    if body.get("guest_key") == keys.HOST and not caller.is_owner:
        raise Unauthorized(msg("The owner's games open only for the owner of this computer."))
    return await caller.referee.create(body, caller.secret)


@route("POST", "/invites", Meter.INVITES)
async def preview(caller: Caller, body: requests.Invite) -> Invitation:
    return await caller.referee.preview(body["invite"], caller.secret)


@route("POST", "/games/{game_id}/join", Meter.INVITES)
async def join(caller: Caller, game_id: str, body: requests.Joining) -> Seating:
    return await caller.referee.join(game_id, body, caller.secret)


@route("GET", "/games/{game_id}")
async def look(seated: MatchAccess) -> Snapshot:
    return await seated.look()


@route("DELETE", "/games/{game_id}")
async def delete(seated: MatchAccess) -> Done:
    await seated.delete()
    return {}


@route("POST", "/games/{game_id}/moves")
async def move(seated: MatchAccess, body: requests.Move) -> Snapshot:
    return await seated.move(body["move"], body["version"])


@route("GET", "/games/{game_id}/fleet")
async def shuffle_fleet(seated: MatchAccess, commander: str | None = None) -> Layout:
    return await seated.shuffle(commander)


@route("POST", "/games/{game_id}/fleet")
async def check_fleet(seated: MatchAccess, body: requests.Draft) -> Layout:
    return await seated.layout(body)


@route("POST", "/games/{game_id}/resign")
async def resign(seated: MatchAccess) -> Snapshot:
    return await seated.resign()


@route("POST", "/games/{game_id}/call-off")
async def call_off(seated: MatchAccess) -> Snapshot:
    return await seated.call_off()


@route("POST", "/games/{game_id}/claim")
async def claim(seated: MatchAccess) -> Snapshot:
    return await seated.claim()


@route("POST", "/games/{game_id}/undo")
async def undo(seated: MatchAccess, body: requests.AtVersion) -> Snapshot:
    return await seated.undo(body["version"])


@route("POST", "/games/{game_id}/takeback")
async def answer_takeback(seated: MatchAccess, body: requests.TakebackAnswer) -> Snapshot:
    return await seated.answer_takeback(body["accept"])


@route("POST", "/games/{game_id}/rematch", Meter.NEW_GAMES)
async def rematch(seated: MatchAccess) -> Snapshot:
    return await seated.rematch()


@route("POST", "/games/{game_id}/offer")
async def answer_offer(seated: MatchAccess, body: requests.OfferAnswer) -> Snapshot:
    return await seated.answer(_ANSWERS[body["answer"]], body["serial"])


@route("POST", "/games/{game_id}/reactions")
async def react(seated: MatchAccess, body: requests.Reacting) -> Snapshot:
    return await seated.react(body["reaction"])


@route("GET", "/games/{game_id}/board")
async def board(seated: MatchAccess, reveal: bool = True) -> Board:
    return {"text": await seated.board(reveal=reveal)}


@route("GET", "/games/{game_id}/report")
async def report(seated: MatchAccess, reveal: bool = False) -> Report:
    return await seated.report(reveal=reveal)


@route("GET", "/games/{game_id}/hint", slow=True)
async def hint(seated: MatchAccess) -> HintData:
    return await seated.hint()


@route("GET", "/games/{game_id}/next-step")
async def next_step(referee: Referee, seated: MatchAccess) -> NextStep:
    match, seat = await seated.seated()
    rated = partial(stars.rated_games, player_id=match.seats[seat].player_id or "")
    return stars.next_step(match, seat, await referee.services.store.transaction(rated))


@route("GET", "/games/{game_id}/record")
async def record(seated: MatchAccess) -> str:
    return await seated.record()
