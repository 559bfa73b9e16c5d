"""The ladder of opponents, for both modes."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from sinkdrop.bots import OPPONENTS
from sinkdrop.contract.menus import Catalogue, GameInfo, RecordLine
from sinkdrop.contract.play import Snapshot
from sinkdrop.contract.players import Ladder
from sinkdrop.contract.requests import NewGame
from sinkdrop.contract.terms import Stage
from sinkdrop.terminal.client import Client
from sinkdrop.words import laid_out, msg, sentences


class NextStep(NamedTuple):
    ladder: Ladder
    game: NewGame
    """Against the suggested opponent, with the same house rules."""


async def next_step(client: Client, ended: Snapshot, catalogue: Catalogue) -> NextStep | None:
    """What follows a game of one's own against one of the twelve, once it is over."""
    if ended["stage"] != Stage.OVER or ended["seat"] is None or ended["opponent"] not in OPPONENTS:
        return None
    view = ended["view"]
    ladder = await client.ladder(view["game"])
    [rules] = (each["house_rules"] for each in catalogue["games"] if each["name"] == view["game"])
    options = {rule["name"]: view["options"][rule["name"]] for rule in rules}
    game = NewGame(game=view["game"], opponent=ladder["suggested"], options=options)
    if (own := ended["players"][0])["avatar"]:
        game["nickname"], game["avatar"] = own["name"], own["avatar"]
    return NextStep(ladder, game)


def told(ladder: Ladder) -> Iterator[str]:
    for at, rung in enumerate(ladder["rungs"], 1):
        about = sentences(rung["blurb"], rung["style"], rung["record"] if rung["wins"] else "")
        yield laid_out("{at}. {name}. {about}", at=at, name=rung["name"], about=about)
    yield ladder["summary"]


def record_told(record: Sequence[RecordLine], games: Mapping[str, GameInfo]) -> list[str]:
    return [
        msg(
            "{game}, {against}: won {won}, lost {lost}, drawn {drawn}.",
            game=games[line["game"]]["title"],
            against=line["against"],
            won=line["won"],
            lost=line["lost"],
            drawn=line["drawn"],
        )
        for line in record
    ] or [msg("No games yet. Go and make a splash!")]
