import asyncio

import pytest

from tests.serving import Server
from tests.terminal.player import Friend, in_both_modes, playing, typed, typing


def test_plain_players_have_their_own_games_and_come_back_from_a_backup(tmp_path):
    typed("play connect4 --vs easy", "4")
    before, after = typed("play", "add Ann", "add ann", "add Ben", "players").output.split("Ben is")
    assert "Against Pip" in before
    assert "There is already a player called ann." in before
    assert "Players: Ann and Ben." in after
    assert "Against Pip" not in typed("play").output

    line = "play connect4 --vs same-device --player ann --nickname Ann --nickname ben"
    told = typed(f"{line} --helpers none hints", "4", "hint", "4").output
    assert "This game is practice" in told
    assert told.index("Ben: 3 hints left") < told.index("Ben: 2 hints left")
    assert "Ann and Ben. 2 moves (practice)" in typed("play --player Ben").output
    assert "no player called 'Cy'" in typed("play --player Cy").output
    assert "add --vs same-device" in typed("play connect4 --helpers hints none").output

    typed(f"backup save {tmp_path}/all.txt")
    told = typed(
        "play", "erase Ann", "no", "players", "erase Ann", "yes", "rename Bo", "players"
    ).output
    assert told.index("Players: Ann and Ben.") < told.index("Players: Bo.")
    assert "1 player" in typed(f"backup open {tmp_path}/all.txt").output
    assert "Against Pip" in typed("play --player Ann").output


@pytest.mark.anyio
async def test_each_player_has_their_own_settings_and_two_share_a_game():
    async with playing() as player:
        for name in ("Ann", "Ben"):
            await player.press("p")
            await player.click("Add a player")
            await player.sees("What is the new player called?")
            await player.press(*name, "enter")
            await player.sees("Unicorn")
            await player.press("down", "enter")
            await player.sees(f"P {name}")
        await player.press("p")
        await player.click("Change the picture")
        await player.sees("Unicorn")
        await player.press("down", "enter")
        await player.until(lambda: player.app.lobby.players.current["avatar"] == "rabbit")
        await player.press("v", "p")
        await player.sees("Rename Ben")
        await player.press("up", "enter")
        await player.sees("P Ann")
        await player.sees("Animation: off")
        await player.press("3")
        await player.click("Two players")
        await player.sees("Who is the second player?")
        await player.press("enter")
        await player.sees("Connect 4: Ann and Ben")
        [ann, ben] = player.app.lobby.players.all
        assert (ann["avatar"], ben["avatar"]) == ("lion", "rabbit")
        assert ben["settings"]["speed"] == "normal"


@pytest.mark.anyio
@in_both_modes
@pytest.mark.parametrize(("game", "spelled"), [("connect4", "D"), ("power-chips", "plain d")])
async def test_a_helper_warns_before_a_move_that_lets_them_win(mode, game, spelled):
    rules = {"deal": ["plain"] * 8} if game == "power-chips" else {}
    async with mode(game, helpers=(None, "warnings"), rules=rules) as player:
        for column, then in zip("12121", "21212", strict=True):
            await player.play(column)
            await player.sees(f"Player {then}'s turn.")
        move = spelled if mode is typing else "4"
        await player.play(move)
        await player.sees("again if you are sure.")
        await player.play(move)
        await player.sees("Player 2 dropped a chip in column 4.")


def test_plain_players_pick_a_picture_and_read_their_record():
    told = typed("play", "add Ann", "picture", "picture FROG", "add Ben", "record").output
    assert told.index("Your picture: Panda. To change it") < told.index("Your picture: Frog.")
    assert "No games yet." in told
    typed("play connect4 --vs same-device --nickname Ben --nickname Ann", *"1212121")
    typed("play connect4 --vs easy", "4", "resign")
    assert "Connect 4, Ann: won 1, lost 0, drawn 0." in typed("play", "record").output
    told = typed("play", "next", "4").output
    assert told.index("To play Bubbles at Connect 4, type next.") < told.index("You dropped")
    assert "Connect 4, Ben: won 0, lost 1" in typed("play --player Ann", "record").output


def test_each_player_has_their_own_seats_on_a_server_until_erased(server):
    friends = {name: Friend(server) for name in ("Ann", "Ben")}
    for name, friend in friends.items():
        typed("play", f"add {name}", "picture bee")
        friend.move("4")
        typed(f"join {friend.invite}", "5")
        assert friend.look()["players"][1].items() >= {"name": name, "avatar": "bee"}.items()
    assert "used or out of date" in typed(f"join {friends['Ann'].invite}").output
    bens, anns = typed("play", "player Ann").output.split("Ann is playing")
    assert (bens.count("Their turn"), anns.count("Their turn")) == (1, 1)

    for name, friend in friends.items():
        assert not friend.look()["view"]["outcome"]
        typed("play", f"erase {name}", "yes")
        assert friend.look()["view"]["outcome"]
        assert friend.look()["players"][1]["name"] == "Player 2"
    assert "Connect 4," not in typed("play", "add Cy").output


def test_a_server_at_this_computer_keeps_the_players_apart_too(tmp_path):
    with Server(f"sqlite:///{tmp_path / 'home.db'}", ["--no-browser"]) as home:
        start = f"play connect4 --vs same-device --server {home.url}"
        typed("play", "add Ann")
        typed(start, "4")
        typed("play", "add Ben")
        typed(start, "4", "4")
        assert "1 move" not in typed("play").output
        told = typed("play", "erase Ben", "yes").output.partition("Ann is playing")[2]
        assert "1 move" in told
        assert "2 moves" not in told


@pytest.mark.anyio
async def test_deleting_a_result_says_that_the_record_changes(server):
    friend = Friend(server)
    friend.move("4")
    await asyncio.to_thread(typed, f"join {friend.invite}", "5")
    friend.move("resign")
    told = (await asyncio.to_thread(typed, "play", "delete 5", "no")).output
    assert "no longer count in your results" in told
    assert "is deleted" not in told
    async with playing() as player:
        await player.sees("You won")
        await player.press("down", "d")
        await player.sees("your results")
