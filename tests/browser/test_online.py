"""Friends in separate browsers, on connections that fail."""

import random

import pytest

from tests.browser.player import PHONE, hidden_fleet

OUTAGE = (
    "ERR_CONNECTION",
    "ERR_EMPTY_RESPONSE",
    "ERR_FAILED",
    "ERR_SOCKET",
    "WebSocket connection",
)
SHORT_DEAL = {"deal": ["plain", "paint", "plain", "bomb", "lock", "plain"]}

# The page's own sockets, kept where a test can cut them or lose what they hear.
FRAIL_LINE = """
  const Real = WebSocket;
  window.line = {losing: 0, sockets: []};
  window.WebSocket = class extends Real {
    constructor(...offers) {
      super(...offers);
      line.sockets.push(this);
      this.addEventListener("message", event => {
        if (line.losing-- > 0) event.stopImmediatePropagation();
      });
    }
  };
"""


@pytest.fixture
def friend(arrive):
    def new_friend():
        player = arrive(PHONE)
        player.context.add_init_script(FRAIL_LINE)
        return player

    return new_friend


def seated(friend, game, name="Bo", **body):
    host, guest = friend(), friend()
    host.start(game, "friend", nickname="Ada", **body)
    guest.page.goto(host.page.get_by_label("Invite link", exact=True).input_value())
    guest.page.get_by_label("Your nickname").fill(name)
    guest.click("Accept")
    for player in (host, guest):
        player.sees(".game:not([data-table=lobby])")
    return host, guest


def play(player, move):
    kind, _, column = move.rpartition(" ")
    if move[0].isupper():
        player.keys(*move.lower(), "Enter")
    else:
        if player("button.held").count():
            player.control((kind or "plain").title()).first.click()
        player.keys(column)


@pytest.mark.parametrize("game", ["battleship", "power-attacks", "connect4", "power-chips"])
def test_two_friends_and_a_spectator_outlast_cuts_and_a_restart(friend, server, database, game):
    players = seated(friend, game, options=SHORT_DEAL if game == "power-chips" else {})
    watcher, rng = friend(), random.Random(1)
    watcher.go(f"watch/{players[0].game_id}")
    at_sea = game in ("battleship", "power-attacks")
    for player in players if at_sea else ():
        if game == "power-attacks":
            player("[data-commander=gunner]").click()
        player.click("Ready")
        player.sees(".battle")
    watcher.sees(".table")
    watcher.misses(".ship")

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
    assert len(now["view"]["moves"]) == turn + 2 * at_sea


def test_a_lost_update_and_a_lost_answer_heal(friend):
    host, guest = seated(friend, "connect4")
    host.misses(".away")
    guest.misses(".away")
    guest.page.evaluate("line.losing = 1")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    host.page.route("**/moves", lose_the_answer, times=1)
    host.keys("4")
    guest.shows(1)
    guest.sees(".status", "Your turn")
    host.shows(1)
    assert host.snapshot()["view"]["moves"] == ["4"]
    host.forgive(*OUTAGE)


def test_a_socket_that_falls_silent_is_replaced(friend):
    player = friend()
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


def test_a_typed_code_shows_the_offer_and_only_accepting_takes_the_seat(friend):
    host, guest = friend(), friend()
    host.go("new/connect4").click("Online friend", "1 min", "Start")
    host.sees(".invite img")
    guest.go().click("Join a friend")
    guest.page.get_by_label("code or link").fill(f" {host('.code').text_content().lower()} ")
    guest.keys("Enter")
    guest.sees(".terms", "60 seconds a turn")
    assert host.snapshot()["waiting"]
    guest.click("Accept")
    host.sees(".clock", "0:5")
    guest.misses(".button:visible:has-text('Hint')")


def test_reactions_takeback_rematch_presence_and_a_second_tab(friend):
    host, guest = seated(friend, "connect4")
    tab = host.context.new_page()
    tab.goto(host.page.url)
    guest.click("React", "Hello!")
    host.sees(".reaction", "Bo Hello!")
    host.keys("4")
    tab.wait_for_selector(".chips > g")
    tab.close()
    host.click("Undo")
    guest.sees(".request", "Ada asks to take a move back")
    guest.click("Allow")
    host.misses(".chips > g")
    first = host.game_id
    guest.click("Menu", "Resign", "Resign", "Rematch")
    host.sees(".request", "Bo wants a rematch")
    host.click("Rematch")
    guest.sees(".status", "Your turn")
    host.sees(".status", "Bo's turn")
    assert guest.game_id == host.game_id != first
    guest.go()
    host.sees(".away")


def test_a_hostile_nickname_stays_text(friend):
    name = "<img src=x><b>&amp;"
    host, _ = seated(friend, "connect4", name)
    host.keys("4")
    host.sees(".status", f"{name}'s turn")
    host.sees(".plate[data-seat='1'] .name", name)
    host.misses("img")
    host.go().sees(".continue", name)
    host.misses("img")
