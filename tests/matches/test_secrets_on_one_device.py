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


async def test_only_placing_and_a_turn_with_a_mine_in_it_need_a_cover(referee):
    seat = await alone(referee, "power-attacks", options={"rates": {"minelayer": 50, "scout": 100}})
    fleets = [FLEET.replace("fleet", f"fleet {key}") for key in ("minelayer", "scout")]
    covers = [
        (await take_turns([seat], moves))["discreet"]["cover"]
        for moves in ([fleets[0]], [fleets[1]], ["J1"], ["power A1", "J1"], ["power H8"], ["J2"])
    ]
    # The scout has found only the other's own ships, in a place that the other saw swept.
    assert covers == [True, False, False, True, False, False]
