"""Routes that need no stored game."""

from sinkdrop.api.routing import checked_seat, route
from sinkdrop.coach.contract import ReviewData
from sinkdrop.contract.errors import InvalidRequest
from sinkdrop.contract.menus import Catalogue, Readiness, SeaInfo
from sinkdrop.contract.requests import Answers, GameChoice
from sinkdrop.contract.study import AdviceBoard, Analysis, Branch, Pasted, Replay
from sinkdrop.contract.terms import LONGEST_NICKNAME
from sinkdrop.games import SEATS, describing, guides
from sinkdrop.games.battleship.seas import sea_options
from sinkdrop.games.contract import Guide
from sinkdrop.games.describing.contract import Description, Sight
from sinkdrop.games.game import rules_named
from sinkdrop.matches.names import ANONYMOUS
from sinkdrop.referee.catalogue import sea_info
from sinkdrop.referee.referee import Referee
from sinkdrop.words import msg


@route("GET", "/catalogue")
async def catalogue(referee: Referee) -> Catalogue:
    return referee.catalogue()


@route("GET", "/engines")
async def engines(referee: Referee) -> Readiness:
    return referee.readiness()


@route("POST", "/guide")
async def guide(body: GameChoice) -> Guide:
    return guides.guide(rules_named(body["game"]).configure(body.get("options") or {}))


@route("GET", "/sea")
async def sea(code: str, touching: bool = True) -> SeaInfo:
    """The sea of a key or a link, or the reason why it cannot be played on."""
    return sea_info({**sea_options(code), "touching": touching})


@route("POST", "/describe")
async def describe(body: Sight) -> Description:
    """The board in words."""
    return describing.describe(body)


@route("POST", "/replay", slow=True)
async def replay(
    referee: Referee,
    body: bytes,
    seat: int | None = None,
    name: list[str] | None = None,
    reader: int | None = None,
) -> Replay:
    """The `reader` is the seat that is spoken to as "you"."""
    if name and len(name) != len(SEATS):
        raise InvalidRequest(msg("Give a name for each of the two seats, or none."))
    names = [each[:LONGEST_NICKNAME] for each in name] if name else ANONYMOUS
    return await referee.study.replay(body, checked_seat(seat), names, checked_seat(reader))


@route("POST", "/branch", slow=True)
async def branch(referee: Referee, body: bytes, at: int, move: list[str] | None = None) -> Branch:
    """Plays other moves from a point in a record."""
    return await referee.study.branch(body, at, move or [])


@route("POST", "/review", slow=True)
async def review(
    referee: Referee, body: bytes, seat: int | None = None, opening: int = 0
) -> ReviewData:
    """The first `opening` moves set a position up, and get no grade."""
    return await referee.study.review(body, checked_seat(seat), opening)


@route("GET", "/analysis", slow=True)
async def analysis(
    referee: Referee, pos: str = "", hint: bool = True, first: int = 0, rules: str = ""
) -> Analysis:
    return await referee.study.analyse(pos, rules, hinted=hint, first=first)


@route("POST", "/advice", slow=True)
async def advice(referee: Referee, body: Answers) -> AdviceBoard:
    """Where to fire next in a game of Battleship that is played somewhere else."""
    return await referee.study.advise(body)


@route("POST", "/position", slow=True)
async def position(
    referee: Referee, body: bytes, zero_based: bool = False, rules: str = ""
) -> Pasted:
    return await referee.study.paste(body, rules, zero_based=zero_based)
