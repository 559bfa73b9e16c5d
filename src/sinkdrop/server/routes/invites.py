"""Inviting a friend, and taking the seat."""

from urllib.parse import urlsplit

import segno
from fastapi import APIRouter

from sinkdrop.server import bodies
from sinkdrop.server.answers import Json
from sinkdrop.server.caller import Calling, Seated
from sinkdrop.server.site import is_loopback

router = APIRouter(prefix="/api")


@router.post("/invites")
async def preview(caller: Calling, body: bodies.Invite) -> Json:
    with caller.meters.guessing(caller.address):
        return Json(await caller.referee.preview(body.invite, caller.secret))


@router.post("/games/{game_id}/join")
async def join(caller: Calling, game_id: str, body: bodies.Joining) -> Json:
    with caller.meters.guessing(caller.address):
        seating = await caller.referee.join(
            game_id, body.invite, body.nickname or "", caller.secret
        )
    return Json({"id": seating.id, "token": seating.token})


@router.get("/games/{game_id}/share")
async def share(caller: Calling, seated: Seated) -> Json:
    snapshot, site = await seated.look(), caller.site.url_for_friends(caller.connection)
    links = {
        "watch_link": f"{site}/#/watch/{snapshot['id']}",
        "local_only": is_loopback(urlsplit(site).hostname or ""),
    }
    if invite := snapshot["invite"]:
        link = f"{site}/#/join/{invite}"
        picture = segno.make_qr(link, error="m").svg_data_uri(scale=6, border=3, light="#fff")
        links |= {"invite": invite, "link": link, "qr": picture}
    return Json(links)
