"""A visitor's key, games and habits."""

from typing import Annotated

from fastapi import APIRouter, Query

from sinkdrop.matches import keys
from sinkdrop.server.answers import Json
from sinkdrop.server.caller import Calling

router = APIRouter(prefix="/api")


@router.post("/visitors")
async def new_key(caller: Calling) -> Json:
    return Json({"key": keys.HOST if caller.site.is_host(caller.connection) else keys.new_secret()})


@router.get("/games")
async def games(caller: Calling, offset: Annotated[int, Query(ge=0, le=1_000_000)] = 0) -> Json:
    return Json(await caller.visitor.games(offset))


@router.get("/habits")
async def habits(caller: Calling) -> Json:
    return Json(await caller.visitor.habits())


@router.delete("/habits")
async def forget_habits(caller: Calling) -> Json:
    await caller.visitor.forget_habits()
    return Json({})
