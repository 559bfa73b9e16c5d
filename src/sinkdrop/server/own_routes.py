"""The few routes that only a server has: its health, and links to itself."""

from typing import Literal
from urllib.parse import urlsplit

import segno
from fastapi import APIRouter, Request
from typing_extensions import TypedDict

from sinkdrop.contract.errors import InvalidField
from sinkdrop.contract.play import CodeLinks, Links
from sinkdrop.contract.requests import Invite
from sinkdrop.matches.keys import read_invite
from sinkdrop.server.caller import caller_of
from sinkdrop.server.routes import REFUSED
from sinkdrop.server.site import is_loopback
from sinkdrop.words import msg

router = APIRouter(responses=REFUSED)


class Health(TypedDict):
    status: Literal["ok"]


@router.get("/healthz")
@router.head("/healthz", include_in_schema=False)
async def health(request: Request) -> Health:
    await request.app.state.referee.check_health()
    return {"status": "ok"}


@router.get("/api/games/{game_id}/share")
async def share(request: Request, game_id: str, seat: int | None = None) -> Links:
    snapshot = await caller_of(request).seat(game_id, seat).look()
    site = request.app.state.site.url_for_friends(request)
    links: Links = {"watch_link": f"{site}/#/watch/{snapshot['id']}", "local_only": _is_local(site)}
    if invite := snapshot["invite"]:
        to_code = _links_to(invite, site)
        links |= {"invite": invite, "link": to_code["link"], "qr": to_code["qr"]}
    return links


@router.post("/api/codes/share")
async def share_code(request: Request, body: Invite) -> CodeLinks:
    """The code is not looked up, so this tells a guesser nothing."""
    if not (invite := read_invite(body["invite"])):
        raise InvalidField(msg("That is not a code."), "invite")
    return _links_to(invite, request.app.state.site.url_for_friends(request))


def _links_to(invite: str, site: str) -> CodeLinks:
    link = f"{site}/#/join/{invite}"
    qr = segno.make_qr(link, error="m").svg_data_uri(scale=6, border=3, light="#fff")
    return {"invite": invite, "site": site, "link": link, "qr": qr, "local_only": _is_local(site)}


def _is_local(site: str) -> bool:
    return is_loopback(urlsplit(site).hostname or "")
