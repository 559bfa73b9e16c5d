"""A visitor's key, games and habits."""

from sinkdrop.api.routing import Host, route
from sinkdrop.bots.history import Habits
from sinkdrop.contract.errors import InvalidRequest
from sinkdrop.contract.menus import Home, Listing, VisitorKey
from sinkdrop.contract.play import Done
from sinkdrop.contract.players import Ladder, NextGame
from sinkdrop.matches import keys
from sinkdrop.matches.visitors.visitor import Visitor
from sinkdrop.words import msg

_FURTHEST_OFFSET = 1_000_000


@route("POST", "/visitors")
async def new_key(host: Host) -> VisitorKey:
    return {"key": keys.HOST if host.is_caller else keys.new_secret()}


@route("GET", "/home")
async def home(visitor: Visitor) -> Home:
    return await visitor.home()


@route("GET", "/games")
async def games(visitor: Visitor, offset: int = 0) -> Listing:
    if not 0 <= offset <= _FURTHEST_OFFSET:
        raise InvalidRequest(msg("An offset is from 0 to {most}.", most=_FURTHEST_OFFSET))
    return await visitor.games(offset)


@route("GET", "/ladders/{game}")
async def ladder(visitor: Visitor, game: str) -> Ladder:
    return await visitor.ladder(game)


@route("GET", "/next-game")
async def next_game(visitor: Visitor) -> NextGame:
    return await visitor.next_game()


@route("GET", "/habits")
async def habits(visitor: Visitor) -> Habits:
    return await visitor.habits()


@route("DELETE", "/habits")
async def forget_habits(visitor: Visitor) -> Done:
    await visitor.forget_habits()
    return {}
