import asyncio
from contextlib import aclosing

import pytest

from sinkdrop import InvalidOption
from sinkdrop.contract.errors import Conflict, Forbidden, InvalidField, NotFound
from sinkdrop.matches.match import OFFER_SECONDS
from sinkdrop.matches.names import read_nickname, unlike
from tests.matches.fakes import on_every_store
from tests.matches.seating import ANN, BEN, first, friends, take_turns

pytestmark = pytest.mark.anyio


@on_every_store
async def test_an_invite_seats_one_person_and_only_when_accepted(referee):
    hosted = await referee.create(
        {"game": "connect4", "opponent": "friend", "nickname": "Ann"}, ANN
    )
    for typed in (
        hosted["invite"].lower().replace("-", " "),
        f"http://x.example/#/join/{hosted['invite']}",
    ):
        assert (await referee.preview(typed))["host"] == "Ann"
    assert (await referee.seat(hosted["id"], None).look())["invite"] is None
    with pytest.raises(NotFound):
        await referee.join(hosted["id"], {"invite": "AAAA-AAAA"})
    tries = (referee.join(hosted["id"], {"invite": hosted["invite"]}) for _ in range(3))
    answers = await asyncio.gather(*tries, return_exceptions=True)
    assert sum(isinstance(answer, Conflict) for answer in answers) == 2
    assert (await referee.seat(hosted["id"], ANN).look())["version"] == 0


@on_every_store
async def test_an_abandoned_invite_expires(referee, clock):
    hosted = await referee.create({"game": "connect4", "opponent": "friend"}, ANN)
    async with aclosing(referee.seat(hosted["id"], None).watch()) as watch:
        await anext(watch)
        clock.time += OFFER_SECONDS["invite"]
        with pytest.raises(NotFound):
            await referee.join(hosted["id"], {"invite": hosted["invite"]})
        with pytest.raises(NotFound):
            await first(watch, lambda shown: False)
    assert (await referee.player(ANN).games())["games"] == []


@pytest.mark.parametrize(
    "nickname",
    [
        "x" * 21,
        "a\x1b[2J",
        "a\0",
        "\u202eAnn",
        "you",
        "\ud800",
        "\u3164",
        "A\u2800",
        "\ufe0f",
        "\u200d",
    ],
)
def test_a_bad_nickname_is_refused(nickname):
    with pytest.raises(InvalidOption, match="nickname"):
        read_nickname(nickname, "nickname")


@pytest.mark.parametrize("nickname", ["Zoë", "<b>'; DROP--", "小明", "👩\u200d🚀"])
@on_every_store
async def test_a_nickname_stays_text(referee, nickname):
    hosted = await referee.create(
        {"game": "connect4", "opponent": "friend", "nickname": f" {nickname}\n"}
    )
    assert (await referee.preview(hosted["invite"]))["host"] == nickname


@on_every_store
async def test_a_takeback_needs_consent(referee):
    ann, ben = await friends(referee)
    await take_turns([ann, ben], "45")
    assert (await ann.undo(2))["takeback"] == 0
    with pytest.raises(Conflict):
        await ann.answer_takeback(True)
    assert (await ben.answer_takeback(False))["view"]["moves"] == ["4", "5"]
    await ann.undo(2)
    assert (await ben.answer_takeback(True))["view"]["moves"] == []


@on_every_store
async def test_a_rematch_needs_both_and_keeps_the_tokens(referee):
    ann, ben = await friends(referee)
    with pytest.raises(Conflict):
        await ann.rematch()
    await ann.move("resign", 0)
    for _ in range(2):
        asked = await ann.rematch()
        assert (asked["rematch"], asked["next"]) == (0, None)
    shown = await referee.seat((await ben.rematch())["next"], BEN).look()
    assert (shown["status"], shown["tally"]["wins"]) == ("Your turn.", [0, 1])


@on_every_store
async def test_there_are_no_hints_against_a_friend(referee):
    ann, _ = await friends(referee)
    with pytest.raises(Forbidden, match="no hints"):
        await ann.hint()


@on_every_store
async def test_presence_and_reactions_reach_the_friend(referee):
    ann, ben = await friends(referee)
    async with aclosing(ann.watch()) as watch:
        assert not (await anext(watch))["players"][1]["present"]
        async with aclosing(ben.watch()) as bens:
            await anext(bens)
            await first(watch, lambda shown: shown["players"][1]["present"])
            await ben.react("hello")
            assert (await anext(watch))["reaction"]["text"] == "Hello!"
        await first(watch, lambda shown: not shown["players"][1]["present"])
    with pytest.raises(InvalidOption):
        await ben.react("free text")


def test_a_flag_may_be_in_a_name_and_is_never_cut_in_two():
    scotland = "🏴" + "".join(chr(0xE0000 + ord(letter)) for letter in "gbsct\x7f")
    name = f"Alasdair Mor {scotland}"
    assert read_nickname(name, "nickname") == name
    assert read_nickname(unlike(name, {name.casefold()}), "nickname") == "Alasdair Mor (2)"
    with pytest.raises(InvalidField, match="invisible"):
        read_nickname(scotland[1:], "nickname")
