import pytest

from tests.matches.seating import ANN, alone, take_turns
from tests.playing import FLEET

pytestmark = pytest.mark.anyio


async def test_a_mine_is_not_in_what_shows_unasked(referee):
    seat = await alone(referee, "power-attacks", options={"rates": {"minelayer": 100}})
    fleet = FLEET.replace("fleet", "fleet minelayer")
    shown = await take_turns([seat], [fleet, fleet, "J1", "J1", "power H8"])
    assert shown["view"]["oceans"][0]["mines"] == ["H8"]
    assert "H8" not in str(shown["discreet"])
    assert not any(ship["squares"] for ship in shown["discreet"]["ocean"]["ships"])


async def test_the_report_shows_only_what_both_know_unless_asked(referee):
    seat = await alone(referee, "battleship", options={"announce": "sunk"})
    shown = await take_turns([seat], [FLEET, FLEET, "J10", "A1"])
    own = referee.seat(shown["id"], ANN, 0)
    carriers = [(await own.report(reveal=asked))["fleets"][0][0] for asked in (False, True)]
    assert [ship["status"] for ship in carriers] == ["afloat", "damaged"]
