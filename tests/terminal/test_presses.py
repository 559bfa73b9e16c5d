"""On one device a secret stays covered, and a press does what the screen says."""

import asyncio
import json

import pytest

from sinkdrop.games.battleship import commanders
from sinkdrop.terminal import files
from sinkdrop.terminal.art import faces, frame
from sinkdrop.terminal.art.ocean import Ocean
from sinkdrop.terminal.screens import base, match
from tests.playing import FLEET, SHIPS
from tests.terminal.player import in_both_modes, playing, square_at, typed, typing
from tests.terminal.test_battle import HULLS

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("known_fleets")]


async def begin(game, *moves, rules=""):
    """A game of Ada and Bo on one device, to be continued."""
    command = f"play {game} --vs same-device --nickname Ada --nickname Bo {rules}"
    await asyncio.to_thread(typed, command, *moves)


async def test_quick_presses_do_not_pass_the_cover(monkeypatch):
    await begin("battleship", FLEET)
    monkeypatch.setattr(base, "PAUSE_SECONDS", 60)
    async with playing(resume=True) as player:
        await player.sees("Pass the keyboard to Bo.")
        await player.press("enter", "enter", "/")
        await player.click("I am Bo")
        assert "No peeking, Ada!" in player.text


async def test_presses_that_run_on_do_not_count_in_the_others_turn(monkeypatch):
    await begin("battleship", FLEET, FLEET)
    async with playing(resume=True) as player:
        await player.sees("Ada's turn.")
        monkeypatch.setattr(base, "PAUSE_SECONDS", 60)
        await player.move("enter")
        await player.has_the_turn(1)
        await player.press("enter", "/", "/")
        await player.click_at(*square_at("C3"))
        await player.click("Fire")
        assert not player.app.screen.board.waiting
        assert player.snapshot["version"] == 3
        assert not HULLS & set(player.text)


@pytest.mark.parametrize("pace", ["off", "fast"])
async def test_no_key_shows_the_shooters_fleet_once_the_turn_is_over(pace, monkeypatch):
    await begin("battleship", FLEET, FLEET)
    async with playing(resume=True, pace=pace) as player:
        monkeypatch.setattr(match, "HANDOVER_SECONDS", 60)
        drawn = []
        monkeypatch.setattr(Ocean, "draw_ship", lambda _, hull, *rest: drawn.append(hull))
        await player.press("/")
        await player.sees("Look away, Bo!")
        assert drawn == []
        await player.press("/")
        await player.until(lambda: drawn)  # in her own turn, Ada may look
        await player.press("/", "j", "9", "enter")
        drawn.clear()
        await player.until(lambda: player.app.screen._feed.newest["version"] == 3)
        await player.press("/", "/")  # with animation, the shot is still in the air
        await player.sees("Bo's turn.")
        for key in "/0tur/":
            await player.press(key)
            assert "Bo's turn." in player.text
        await player.click_at(55, 6)
        await player.press("*")
        await player.sees("Battle report")
        assert "Show my damage" not in player.text
        assert drawn == []


async def test_the_plain_cover_is_for_placing_and_a_second_enter_does_not_pass_it():
    async with typing("battleship", nickname="Ada", guest_nickname="Bo") as player:
        await player.place()
        for _ in range(2):
            await player.sees("Pass to Bo. Bo, type go")
            await player.do("")
        assert "Bo, place" not in player.text
        await player.do("go")
        await player.place()
        for name, lines in ("Ada", ["J1"]), ("Bo", ["J1"]), ("Ada", ["my ships", "J2"]):
            await player.sees(f"{name}'s turn.")
            for line in lines:
                await player.do(line)
        await player.sees("Bo's turn.")
    wiped = player.text.split("\n" * 100)
    assert len(wiped) == 4  # after each fleet, and after Ada has asked for her ships
    assert "Carrier" not in wiped[-1]
    assert "type go" not in wiped[-2] + wiped[-1]


async def test_a_mine_and_a_hint_show_nothing_of_your_own_ocean():
    await begin("power-attacks", *[f"minelayer {SHIPS}"] * 2, rules="--rule rates=minelayer=100")
    async with playing(resume=True) as player:
        await player.pass_the_keyboard()
        await player.press("t")
        await player.sees("Do you both agree?")
        assert not HULLS & set(player.text)
        await player.press("down", "enter")
        await player.sees("T says more.")
        while not player.app.screen.board.hint:
            await player.press("t")
            assert not HULLS & set(player.text)
        assert not player.app.screen.board.hint["move"].startswith("power")
        aimed = player.app.screen.board._cursor.square
        await player.press("0")
        await player.until(lambda: "Target grid" in player.text)
        assert not player.app.screen.board._known(0)["ships"][0]["squares"]
        await player.move("h", "8", "enter")
        await player.sees(f"Enter fires at {aimed}.")
        assert not {"H8", "**"} & {*player.text.replace(".", " ").split()}


async def test_the_report_and_your_own_ocean_wait_to_be_asked_for():
    await begin("battleship", FLEET, FLEET, "J10", "A1")
    async with playing(resume=True) as player:
        await player.sees("Ada's turn.")
        assert "▪" not in player.text
        await player.press("*")
        await player.sees("afloat")
        assert "damaged" not in player.text
        await player.press("0")
        await player.sees("damaged")
        await player.press("*", "/", "/")
        await player.sees("This is your ocean.")
        await player.press("enter")
        await player.sees("/ shows ships")
        assert player.snapshot["view"]["moves"][-1] == "A1"
        assert not HULLS & set(player.text)


def test_the_plain_board_and_report_wait_to_be_asked_for():
    typed("play battleship --vs same-device", FLEET, FLEET, "J10", "A1")
    unasked = typed("play --continue", "board", "report").output
    asked = typed("play --continue", "my board", "my report").output
    assert [("#" in told, "damaged" in told) for told in (unasked, asked)] == [(0, 0), (1, 1)]


@pytest.mark.parametrize("pause", [0, 60])
async def test_presses_as_the_game_ends_leave_the_result(monkeypatch, pause):
    await begin("connect4", *"414141")
    async with playing(resume=True, keys="keypad") as player:
        monkeypatch.setattr(base, "PAUSE_SECONDS", pause)
        await player.move("5")
        await player.press(*"55/", *"65" * bool(pause))
        assert "Ada won" in player.text
        assert (await player.app.screen._seat.look())["next"] is None


@in_both_modes
async def test_a_salvo_aim_can_be_lifted(mode):
    async with mode("battleship", "easy", rules={"shots": "salvo"}) as player:
        await player.place()
        await player.sees("Your turn")
        await player.play("J1")
        await player.sees("aimed at J1")
        await player.play("J1")
        await player.sees("An aim was lifted.")


@in_both_modes
async def test_known_water_gets_a_warning_and_a_spent_square_its_reason(mode):
    rules = "--rule touching=no --rule shots=streak"
    await begin("battleship", *["A1-A5 C1-C4 E1-E3 G1-G3 I1-I2"] * 2, "I1", "I2", rules=rules)
    async with mode(resume=True) as player:
        await player.play("I1")
        await player.sees("You have already fired at I1.")
        await player.play("J1")
        await player.sees("No ship can be on J1.")
        assert "fired at J1" not in player.text
        await player.play("J1")
        await player.sees("fired at J1")


async def test_the_keys_stay_on_the_large_grid_of_a_wide_screen():
    async with playing("battleship", "easy", size=(140, 44)) as player:
        await player.place()
        await player.sees("Enter fires at E5.")
        await player.press("/")
        await player.sees("This is your ocean. / goes back.")
        assert "Target grid" in player.text
        await player.press("down")
        await player.sees("Enter fires at F5.")
        assert "Your ocean" in player.text


async def test_the_keypad_alone_reaches_everything():
    async with playing(keys="keypad") as player:
        await player.press(*"65")
        await player.sees("Who will you play?")
        while player.app.focused.chosen != "house-rules":
            await player.press("8")
        await player.press("5")
        await player.sees("Who goes first?")
        await player.press("#")
        while player.app.focused.chosen != "easy":
            await player.press("2")
        await player.press("5")
        await player.sees("Choose your commander.")
        await player.press("5")
        await player.has_a_fleet()
        await player.press("*", "0")
        await player.sees("Choose your commander.")
        await player.press(*"865")
        await player.has_a_fleet()
        await player.move("5")
        assert player.snapshot["view"]["oceans"][0]["commander"] == "scout"
        await player.press("#")
        await player.sees("Resign")


async def test_a_stored_nickname_that_is_now_refused_stops_no_game():
    files.path_of("terminal.json").parent.mkdir(parents=True, exist_ok=True)
    files.path_of("terminal.json").write_text(json.dumps({"nickname": "\u3164"}))
    async with playing("connect4", "easy") as player:
        await player.sees("Your turn.")


def test_with_one_kind_in_hand_a_bare_column_plays_it():
    told = typed("play power-chips --vs same-device --rule deal=lock,lock,plain,plain", "4").output
    assert "dropped a lock chip in column 4." in told


async def test_more_commanders_than_fit_scroll_and_need_no_picture(monkeypatch):
    monkeypatch.setitem(
        commanders.COMMANDERS,
        "diver",
        commanders.COMMANDERS["gunner"]._replace(key="diver", name="Diver Dot"),
    )
    async with playing("power-attacks", "easy") as player:
        await player.press("left")
        await player.sees("Diver Dot")
        await player.press("enter")
        await player.has_a_fleet()
        await player.sees("Diver Dot")
    assert faces.portrait("diver") not in map(faces.portrait, ("bomber", "gunner"))
    assert frame.chip(0, 5, "magnet") != frame.chip(0, 5)
