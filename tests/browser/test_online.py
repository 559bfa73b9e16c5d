"""Connections that fail."""

import random

import pytest

from tests.browser.friends import FRAIL_LINE, OUTAGE, lose_the_answer, seated
from tests.browser.player import hidden_fleet

SHORT_DEAL = {"deal": ["plain", "paint", "plain", "bomb", "lock", "plain"]}


def play(player, move):
    kind, _, column = move.rpartition(" ")
    if move[0].isupper():
        player.keys(*move.lower(), "Enter")
    else:
        if player("button.held").count():
            player.control((kind or "plain").title()).first.click()
        player.keys(column)


def all_but_sink(database, first, second, watcher):
    """Leaves each fleet with five squares afloat. Gives the number of moves so far."""
    game_id = first.game_id
    for player in (first, second, watcher):
        player.leave()
    fleets = (hidden_fleet(database, game_id, seat)[:-5] for seat in (1, 0))
    for theirs, ours in zip(*fleets, strict=True):
        first.submit(game_id, theirs)
        second.submit(game_id, ours)
    for player, route in [(first, "game"), (second, "game"), (watcher, "watch")]:
        player.opens(game_id, route)
    return len(first.moves())


@pytest.mark.parametrize("game", ["power-attacks", "power-chips"])
def test_two_friends_and_a_spectator_outlast_cuts_and_a_restart(friend, server, database, game):
    players = seated(friend(), friend(), game, options=SHORT_DEAL if game == "power-chips" else {})
    watcher, rng = friend(), random.Random(1)
    watcher.go(f"watch/{players[0].game_id}")
    at_sea = game == "power-attacks"
    for player in players if at_sea else ():
        player("[data-commander=gunner]").click()
        player.click("Ready")
        player.sees(".battle")
    watcher.sees(".playfield")
    watcher.misses(".ship")

    skipped = all_but_sink(database, *players, watcher) if at_sea else 0
    for turn in range(100):
        now = players[0].snapshot()
        if now["view"]["outcome"]:
            break
        mover = players[now["view"]["turn"]]
        mover.shows(now["version"])
        legal = mover.snapshot()["view"]["legal_moves"]
        if at_sea:
            legal = [s for s in hidden_fleet(database, now["id"], 1 - turn % 2) if s in legal]
        if turn % 4 == 1:
            rng.choice([*players, watcher]).page.evaluate("line.sockets.at(-1).close()")
        if turn == 4:
            server.kill()
            watcher.sees(".offline", "Reconnecting")
        play(mover, legal[0])
        if turn == 4:
            server.start()
        mover.shows(now["version"] + 1)

    for player in (*players, watcher):
        player.shows(now["version"])
        player.sees(".tally")
        player.misses(".offline:not(:empty)")
        assert player(".ship").count() == (10 if at_sea else 0)
        player.forgive(*OUTAGE)
    assert len(now["view"]["moves"]) == skipped + turn
    if not at_sea:
        watcher.click("Review")  # with no key of theirs, which would be refused
        watcher.sees(".moments, .replay")


def test_moves_go_by_socket_and_then_by_post_and_are_played_once(friend):
    host, guest = seated(friend(), friend(), "connect4")
    posted = []
    host.page.route("**/moves", lambda route: (posted.append(route), route.continue_()))
    guest.page.evaluate("line.losing = 1")
    host.keys("4")
    guest.shows(1)
    guest.keys("1")
    host.shows(2)
    assert not posted

    host.page.evaluate("line.mute = true")
    host.page.route("**/moves", lose_the_answer, times=1)
    host.keys("4")
    host.shows(3)
    assert host.moves() == ["4", "1", "4"]
    assert len(posted) == 1  # once more, after the one whose answer was lost
    host.page.evaluate("line.mute = false")
    host.forgive(*OUTAGE)


def test_with_the_network_down_a_move_waits_and_home_works(first_visit):
    player = first_visit(script=FRAIL_LINE)
    game_id = player.start("connect4", "same-device")
    player.context.set_offline(True)
    player.page.evaluate("line.sockets.at(-1).close()")
    player.keys("4")
    player.sees(".offline", "Your move is waiting")
    player.sees(".unsent use")
    player.click("Home")
    player.sees(".home .offline", "Reconnecting")
    player.click("My games")
    player.sees("h1", "Oh dear")
    assert player.snapshot(game_id)["version"] == 0
    player.context.set_offline(False)
    player.sees("h1", "My games")
    player.opens(game_id)
    player.shows(1)
    assert player.moves() == ["4"]
    player.forgive(*OUTAGE, "dynamically imported module")


def test_a_waiting_move_that_the_game_has_passed_by_is_owned_up_to(player):
    game_id = player.create("connect4", "same-device", "1")
    key = player.client.headers["Authorization"].split()[1]
    waiting = {"id": game_id, "seat": None, "secret": key, "move": "4", "version": 0}
    player.go().store("outbox", {game_id: waiting})
    player.page.reload()
    player.sees("#toast", "your move was not played")
    assert player.snapshot(game_id)["view"]["moves"] == ["1"]
    player.forgive("409")


def test_a_wait_for_the_compiler_shows_its_progress(first_visit):
    player = first_visit()
    game_id = player.create("connect4", "same-device")
    thinking = player.snapshot(game_id)
    thinking["players"][0]["computer"], thinking["view"]["can_move"] = True, False
    player.page.route(f"**/games/{game_id}", lambda route: route.fulfill(json=thinking))
    player.page.route_web_socket("**/live", lambda socket: None)
    readiness = {"progress": 0.4}
    player.page.route("**/engines", lambda route: route.fulfill(json=readiness))
    player.opens(game_id)
    player.sees(".warming progress[value='0.4']")
    readiness["progress"] = 1
    player.misses("progress")


def test_a_socket_that_falls_silent_is_replaced(first_visit):
    player = first_visit(script=FRAIL_LINE)
    player.page.clock.install()
    player.start("connect4")
    player.page.wait_for_function("() => line.sockets[0]?.readyState === 1")
    player.page.evaluate("line.losing = Infinity")
    player.page.clock.run_for(13_000)
    player.sees(".offline", "Reconnecting")
    player.page.evaluate("line.losing = 0")
    player.page.clock.run_for(13_000)
    player.misses(".offline:not(:empty)")
    player.forgive(*OUTAGE)


def test_a_fleet_that_is_waiting_to_be_sent_cannot_be_changed(friend):
    player = friend()
    player.start("battleship")
    carrier, ids = player("#placing [aria-label*=Carrier]"), "all => all.map(cell => cell.id)"
    before = carrier.evaluate_all(ids)
    player.page.route("**/moves*", lambda route: route.abort())
    player.page.evaluate("line.mute = true")
    player.click("Ready")
    player.sees(".offline", "Your move is waiting")
    carrier.first.tap()
    assert carrier.evaluate_all(ids) == before
    player.page.evaluate("line.mute = false")
    player.page.unroute("**/moves*")
    player.sees("#own")
    player.forgive(*OUTAGE)
