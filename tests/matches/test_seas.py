"""A sea is chosen once, and then goes wherever the game's options go."""

from functools import partial

import pytest

from sinkdrop.api import Local
from sinkdrop.games import InvalidOption, new_game
from sinkdrop.games.battleship.seas import SEAS, sea_code, sea_options
from sinkdrop.games.guides import house_rules
from sinkdrop.referee.catalogue import catalogue, sea_info
from tests.matches.seating import ANN

pytestmark = pytest.mark.anyio

OWN = {"rows": 5, "columns": 7, "fleet": "3,2", "islands": "C3 D4"}


@pytest.mark.parametrize("sea", [*(each.options for each in SEAS.values()), OWN])
def test_a_sea_comes_back_from_its_code(sea):
    rules = new_game("battleship", **sea).rules
    assert rules.configure(sea_options(sea_code(rules.options))) == rules


def test_a_link_is_read_whole_and_a_drawn_sea_is_known_by_its_name():
    link = "https://school.example/#/new/battleship?rows=6&columns=6&fleet=4%2C3%2C2&from=mail"
    quick = sea_info(sea_options(link))
    assert (quick["code"], quick["about"]) == ("quick", "6×6, 3 ships")
    assert house_rules(new_game("battleship", **quick["options"]).rules) == ["Sea: Quick"]
    with pytest.raises(InvalidOption, match="no sea 'pond'"):
        sea_options("pond")


def test_the_size_is_not_among_the_house_rules_of_battleship():
    rules = {game["name"]: game["house_rules"] for game in catalogue()["games"]}
    assert {"rows", "columns"}.isdisjoint(rule["name"] for rule in rules["battleship"])
    assert "rows" in [rule["name"] for rule in rules["connect4"]]


@pytest.mark.parametrize(("sea", "name"), [(SEAS["quick"].options, "Quick"), (OWN, "5×7")])
async def test_the_sea_is_carried_on(referee, sea, name):
    title, call = f"Power Attacks ({name})", partial(Local(referee).request, secret=ANN)
    asked = {"game": "power-attacks", "opponent": "bubbles", "options": dict(sea)}
    path = f"/games/{(await call('POST', '/games', asked))['id']}"
    assert (await call("POST", f"{path}/resign"))["title"] == f"{title} against Bubbles"
    assert (await call("GET", "/games"))["games"][0]["title"] == title
    suggested = (await call("GET", "/next-game"))["suggestion"]
    assert (suggested["title"], suggested["options"]) == (title, sea)
    step = (await call("GET", f"{path}/next-step"))["opponent"]["game"]
    rematch = await call("GET", f"/games/{(await call('POST', f'{path}/rematch'))['next']}")
    for options in step["options"], rematch["view"]["options"]:
        assert sea.items() <= options.items()
