"""An offer can be seen, answered and taken back."""

import asyncio

import pytest

from sinkdrop.contract.errors import Conflict, InvalidField, NotFound
from sinkdrop.contract.terms import OfferState
from sinkdrop.matches.match import OFFER_SECONDS
from tests.matches.seating import ANN, BEN, alone, friends, take_turns, until

pytestmark = pytest.mark.anyio


async def answer(seat, state):
    return await seat.answer(OfferState(state), (await seat.look())["offer"]["serial"])


async def told(*seats):
    return [(await seat.look())["offer"]["text"] for seat in seats]


async def asked_for_a_rematch(referee):
    ann, ben = await friends(referee)
    await ann.resign()
    await ann.rematch()
    return ann, ben


async def invited(referee):
    return await referee.create({"game": "connect4", "opponent": "friend"}, ANN)


@pytest.mark.parametrize(
    "cancel", [lambda s: answer(s, "withdrawn"), lambda s: s.move("resign", 0)]
)
async def test_a_cancelled_invite_counts_for_nobody(referee, cancel):
    hosted = await invited(referee)
    shown = await cancel(referee.seat(hosted["id"], ANN))
    assert shown["view"]["outcome"] == {"winner": None, "reason": "called-off"}
    listing = await referee.player(ANN).games()
    assert (listing["games"][0]["standing"], listing["results"]) == ("Called off", [])
    with pytest.raises(Conflict, match="called this game off"):
        await referee.join(hosted["id"], {"invite": hosted["invite"]})


async def test_accepting_an_invite_again_gives_the_same_seat(referee):
    hosted = await invited(referee)
    tries = [
        await referee.join(hosted["id"], {"invite": hosted["invite"], "nickname": "Ben"}, BEN)
        for _ in range(2)
    ]
    for seating in tries:
        assert (await referee.seat(hosted["id"], seating["token"]).look())["seat"] == 1
    with pytest.raises(Conflict, match="has been used"):
        await referee.join(
            hosted["id"], {"invite": hosted["invite"], "nickname": "Ben"}, "someone-else"
        )


async def test_your_own_invite_opens_your_game(referee):
    hosted = await invited(referee)
    assert "for your friend" in (await referee.preview(hosted["invite"], ANN))["note"]
    assert (await referee.join(hosted["id"], {"invite": hosted["invite"]}, ANN))["seat"] == 0
    assert (await referee.seat(hosted["id"], hosted["token"]).look())["stage"] == "invited"
    await referee.join(hosted["id"], {"invite": hosted["invite"]}, BEN)
    assert [(await referee.preview(hosted["invite"], key))["seat"] for key in (ANN, BEN)] == [0, 1]
    with pytest.raises(NotFound):
        await referee.preview(hosted["invite"], "someone-else")


async def test_two_players_with_one_name_can_be_told_apart(referee):
    hosted = await referee.create({"game": "connect4", "opponent": "friend", "nickname": "Sam"})
    await referee.join(hosted["id"], {"invite": hosted["invite"], "nickname": "sam"})
    players = (await referee.seat(hosted["id"], None).look())["players"]
    assert [player["name"] for player in players] == ["Sam", "sam (2)"]


async def test_a_refused_nickname_names_its_field(referee):
    with pytest.raises(InvalidField) as refused:
        await alone(referee, guest_nickname="\u3164")
    assert refused.value.field == "guest_nickname"


async def test_a_rematch_can_be_withdrawn_or_declined_and_asked_for_again(referee):
    ann, ben = await asked_for_a_rematch(referee)
    late = (await ben.look())["offer"]["serial"]
    await answer(ann, "withdrawn")
    assert await told(ann, ben) == ["You changed your mind.", "Ann changed their mind."]
    await ann.rematch()
    with pytest.raises(Conflict, match="no longer open"):
        await ben.answer(OfferState.ACCEPTED, late)
    await answer(ben, "declined")
    assert await told(ann) == ["Ben said no to a rematch."]
    assert len((await referee.player(ANN).games())["games"]) == 1


async def test_a_rematch_lapses(referee, clock):
    ann, ben = await asked_for_a_rematch(referee)
    watching = asyncio.create_task(until(ann, lambda shown: shown["rematch"] is None))
    await asyncio.sleep(0)
    clock.time += OFFER_SECONDS["rematch"]
    assert (await watching)["offer"]["text"] == "Ben did not answer."
    assert (await ben.rematch())["next"] is None


async def test_there_is_no_rematch_with_a_friend_who_has_left(referee):
    ann, ben = await asked_for_a_rematch(referee)
    await ben.delete()
    shown = await ann.look()
    assert (shown["offer"]["text"], shown["rematch"]) == ("Ben has left.", None)
    assert "rematch" not in shown["can"]
    with pytest.raises(Conflict, match="They have left"):
        await ann.rematch()


async def test_a_deleted_rematch_is_not_offered(referee):
    ann, ben = await asked_for_a_rematch(referee)
    following = (await answer(ben, "accepted"))["next"]
    await referee.seat(following, ANN).call_off()
    await referee.seat(following, ANN).delete()
    assert [(await seat.look())["next"] for seat in (ann, ben)] == [None, following]

    seat = await alone(referee)
    await seat.resign()
    await referee.seat((await seat.rematch())["next"], ANN).delete()
    assert (await seat.look())["next"] is None
    assert (await referee.seat((await seat.rematch())["next"], ANN).look())["version"] == 0


@pytest.mark.parametrize(("order", "games"), [(1, 1), (-1, 2)], ids=["withdrawn", "accepted"])
async def test_a_rematch_that_is_withdrawn_as_it_is_accepted_has_one_outcome(referee, order, games):
    ann, ben = await asked_for_a_rematch(referee)
    serial = (await ann.look())["offer"]["serial"]
    both = ann.answer(OfferState.WITHDRAWN, serial), ben.answer(OfferState.ACCEPTED, serial)
    _, too_late = await asyncio.gather(*both[::order], return_exceptions=True)
    assert isinstance(too_late, Conflict)
    assert len((await referee.player(ANN).games())["games"]) == games


async def test_both_see_what_a_takeback_undoes_and_its_answer(referee):
    ann, ben = await friends(referee)
    await take_turns([ann, ben], "45")
    await ann.undo(2)
    assert await told(ben) == ["Ann asks to take a move back. That undoes the last 2 moves."]
    await answer(ben, "declined")
    assert await told(ann, ben) == ["Ben said no. Your move stands.", "Ann's move stands."]
    await ann.undo(2)
    assert (await answer(ben, "accepted"))["narration"] == ["The move was taken back."]
    assert await told(ann, ben) == ["Agreed: 2 moves went back."] * 2


async def test_takebacks_asked_at_once_have_one_outcome(referee):
    ann, ben = await friends(referee)
    await take_turns([ann, ben], "456")
    await asyncio.gather(ann.undo(3), ben.undo(3))
    shown = await ann.look()
    assert (shown["view"]["moves"], shown["offer"]["state"]) == (["4"], "accepted")


async def test_a_move_ends_a_takeback(referee):
    ann, ben = await friends(referee)
    await ann.move("4", 0)
    await ann.undo(1)
    assert (await ben.move("4", 1))["offer"]["state"] == "lapsed"


async def test_a_series_stands_when_its_rematch_is_called_off(referee):
    _, ben = await asked_for_a_rematch(referee)
    second = referee.seat((await ben.rematch())["next"], ANN)
    await second.call_off()
    await second.rematch()
    shown = await referee.seat((await second.look())["id"], BEN).rematch()
    third = await referee.seat(shown["next"], ANN).look()
    assert (third["tally"]["wins"], third["view"]["turn"]) == ([0, 1], 1)
