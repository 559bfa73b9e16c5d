import pytest

from sinkdrop import OPPONENTS, bots
from sinkdrop.terminal.art.canvas import Canvas
from sinkdrop.terminal.art.faces import draw_face
from sinkdrop.terminal.setup import SUGGESTED
from tests.terminal.player import playing, typed


@pytest.fixture(autouse=True)
def computer_stacks_the_last_column(monkeypatch):
    monkeypatch.setattr(bots, "move_for", lambda view, *_: view.legal_moves[-1])


def test_plain_mode_climbs_the_ladder_and_keeps_the_house_rules():
    lines = "next", *"1111", "next", "board", "ladder"
    told = typed("play connect4 --vs next --rule columns=9", *lines).output
    assert "Bubbles: Blub! Hello!" in told
    assert "The next opponent comes after a game" in told
    first, second = told.split("Try Pip next. To do that, type next.")
    assert "Bubbles: You won!" in first
    assert "Connect 4 against Pip." in second
    assert " 9\n" in second
    assert "Tries a new place every time. You have won 1 game." in second


def test_the_plain_menu_lists_the_opponents_and_takes_one_by_name():
    told = typed("play", "ladder 3", "3 vs nobody", "Connect 4 vs Shelly").output
    assert "12. Sage." in told
    assert "There is no opponent 'nobody'." in told
    assert "Connect 4 against Shelly." in told


def test_a_game_named_alone_is_against_normal_and_a_name_will_do_for_a_key():
    assert "against Pinch" in typed("play connect4").output
    assert "against Pip" in typed("play connect4 --vs PIP").output


@pytest.mark.anyio
async def test_a_win_offers_the_next_opponent_and_shows_as_a_star():
    async with playing("connect4", SUGGESTED) as player:
        await player.sees("Bubbles: Blub!")
        for _ in range(4):
            await player.until(lambda: player.snapshot["view"]["can_move"])
            await player.move("1")
        await player.sees("Play Pip")
        await player.click("Play Pip")
        await player.sees("against Pip")
        player.app.go_home()
        await player.sees("Against Pip")
        await player.click("Connect 4")
        await player.sees("Try Pip next.")
        await player.sees("A duckling")
        assert "Bubbles     ★☆☆" in player.text


def test_each_opponent_has_a_face_of_its_own():
    canvases = [Canvas(20, 10) for _ in OPPONENTS]
    for key, canvas in zip(OPPONENTS, canvases, strict=True):
        draw_face(key, canvas)
    assert len({str(canvas.pixels) for canvas in canvases}) == len(OPPONENTS)
