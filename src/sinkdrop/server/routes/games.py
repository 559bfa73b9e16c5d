"""Starting a game, and playing it."""

from dataclasses import asdict

from fastapi import APIRouter
from fastapi.responses import PlainTextResponse

from sinkdrop.matches.setup import Setup
from sinkdrop.server import bodies
from sinkdrop.server.answers import Json
from sinkdrop.server.caller import Calling, Seated

router = APIRouter(prefix="/api/games")


@router.post("")
async def create(caller: Calling, body: bodies.NewGame) -> Json:
    caller.meters.new_games.spend(caller.address)
    setup = Setup(**body.model_dump(exclude_none=True))
    return Json(asdict(await caller.referee.create(setup, caller.secret)))


@router.get("/{game_id}")
async def look(seated: Seated) -> Json:
    return Json(await seated.look())


@router.delete("/{game_id}")
async def delete(seated: Seated) -> Json:
    await seated.delete()
    return Json({})


@router.post("/{game_id}/moves")
async def move(seated: Seated, body: bodies.Move) -> Json:
    return Json(await seated.move(body.move, body.version))


@router.get("/{game_id}/fleet")
async def shuffle_fleet(seated: Seated) -> Json:
    return Json({"ships": await seated.shuffle()})


@router.post("/{game_id}/fleet")
async def check_fleet(seated: Seated, body: bodies.Fleet) -> Json:
    return Json({"faults": await seated.faults(body.ships)})


@router.post("/{game_id}/undo")
async def undo(seated: Seated, body: bodies.AtVersion) -> Json:
    return Json(await seated.undo(body.version))


@router.post("/{game_id}/takeback")
async def answer_takeback(seated: Seated, body: bodies.TakebackAnswer) -> Json:
    return Json(await seated.answer_takeback(body.accept))


@router.post("/{game_id}/rematch")
async def rematch(caller: Calling, seated: Seated) -> Json:
    caller.meters.new_games.spend(caller.address)
    return Json(await seated.rematch())


@router.post("/{game_id}/claim")
async def claim(seated: Seated) -> Json:
    return Json(await seated.claim())


@router.post("/{game_id}/reactions")
async def react(seated: Seated, body: bodies.Reaction) -> Json:
    return Json(await seated.react(body.reaction))


@router.get("/{game_id}/board")
async def board(seated: Seated) -> Json:
    return Json({"text": await seated.board()})


@router.get("/{game_id}/report")
async def report(seated: Seated) -> Json:
    return Json(await seated.report())


@router.get("/{game_id}/hint")
async def hint(seated: Seated) -> Json:
    return Json(await seated.hint())


@router.get("/{game_id}/record", response_class=PlainTextResponse)
async def record(seated: Seated) -> str:
    return await seated.record()
