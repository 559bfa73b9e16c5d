"""Each tour takes a player, in any language, through some screens, and yields at each."""

from tests.browser.player import Player
from tests.browser.test_coach import LATE
from tests.playing import FLEET, SHIPS

LONG_NAMES = {"nickname": "W" * 20, "guest_nickname": "Maximiliana-Augustin"}


def guides(player):
    for game in ("battleship", "power-attacks", "power-chips"):
        player.go(f"new/{game}")(f".poster [href='#scene-{game}']").wait_for(state="attached")
        player.click("How to play")
        player.sees(".steps")
        yield f"how to play {game}"


def menus(player):
    player.create("connect4", "same-device", **LONG_NAMES)
    player.create("battleship", "normal", "resign")
    player.go().sees(".listed")
    yield "home"
    player.click("Settings")
    yield "settings"
    player.click("Show the keys")
    yield "keys"
    player.go("history").sees(".figures")
    yield "history"
    player.go("new/battleship").click("Online friend")
    player("summary").filter(has_text=player.word("House rules")).click()
    yield "set-up"
    player.click("More seas")
    yield "seas"
    player.click("Make your own sea")
    yield "the sea editor"
    player.click("Close")
    yield from guides(player)
    player.go("nowhere").sees("h1", "Oh dear")
    yield "a dead link"


def at_sea(player):
    player.start("power-attacks", "same-device", options={"rates": {"scout": 100}}, **LONG_NAMES)
    yield "cover"
    player.click("I'm ready")
    player.sees(".commanders")
    yield "commanders"
    player("[data-commander=scout]").click()
    yield "placing"
    player.skip(*[f"fleet scout {SHIPS}"] * 2, "power A1", "A1", "J1")
    player.awaits_turn()
    player.click("Radar")
    yield "battle"
    for page in ("Report", "Shooting", "Log", "Chart"):
        player.click(page)
        player.sees(".sheet")
        yield page
    player.click("Close", "Menu")
    yield "menu"
    player.click("Board in words")
    player.sees(".words")
    player("details").evaluate_all("all => all.forEach(each => each.open = true)")
    yield "the board in words"
    player.click("Close", "Menu")
    player.click("Resign")
    yield "resigning"
    player.click("Resign")
    player.sees(".tally")
    yield "the end of a battle"


def chips(player):
    player.start("power-chips", "same-device", **LONG_NAMES)
    yield "power chips"
    player.click("Deal")
    yield "deal"
    player.start("connect4", "same-device", *"112244553", options={"columns": 10, "rows": 10})
    yield "the end on the largest board"
    player.start("connect4", "easy", options={"popout": True})
    player.click("Menu", "Settings", "Phone keypad", "Close")
    yield "keypad over the frame"
    player.start("battleship", "easy", FLEET)
    player.awaits_turn()
    yield "keypad at sea"


def online(player):
    player.go("join").sees("form")
    yield "join"
    player.start("connect4", "friend", clock=60)
    yield "lobby"
    player.click("Take the invite back", "Take it back")
    player.sees(".cover")
    yield "called off"
    host = Player(player.context.browser, player.url)
    game_id = host.create("connect4", "friend", clock=180, nickname="M" * 20)
    player.go(f"join/{host.snapshot(game_id)['invite']}").sees(".terms")
    player.page.get_by_label(player.word("Your nickname")).fill(LONG_NAMES["nickname"])
    yield "invite"
    player.click("Accept")
    player.sees(".clock:visible")
    host.submit(game_id, "4")
    host.api("POST", f"/games/{game_id}/undo", version=1)
    player.sees(".offer .button")
    host.api("POST", f"/games/{game_id}/reactions", reaction="hello")
    player.sees(".reaction")
    yield "a takeback and a reaction in a timed game"
    player.click("React")
    yield "reactions"
    host.submit(game_id, "resign")
    host.api("POST", f"/games/{game_id}/rematch")
    host.close()
    player.click("Close")
    player.sees("[data-over] .offer .button")
    yield "the offer of a rematch"


def coach(player):
    player.go("analysis?game=power-chips&deal=plain+bomb+lock&pos=44bomb3").sees(".dealt .value")
    yield "analysis of Power Chips"
    player.go(f"analysis?pos={LATE}").sees(".value")
    yield "analysis"
    player.click("Play on")
    yield "playing on"
    player.start("connect4", "same-device", *"1212121")
    player.click("Review")
    player.sees("[data-moment]")
    yield "a moment of Connect 4"
    player.click("Whole game")
    player.sees(".dock:has(.chart) .verdict")  # on a small phone the chart gives way to the coach
    yield "review of Connect 4"
    deal = {"deal": "plain plain plain anvil plain"}
    player.start("power-chips", "same-device", *"17273", "anvil 6", "4", "resign", options=deal)
    player.click("Review")
    player.sees("[data-moment]")
    yield "a moment of Power Chips"
    player.click("Whole game")
    player.sees(".verdict")
    yield "review of Power Chips"
    player.start("battleship", "master", FLEET, "A1")
    player.awaits_turn(3)
    player.click("Hint", "Hint", "Where?", "Show me", "Compare")
    player.sees(".heat .best")
    yield "heat map"
    player.click("Menu", "Resign", "Resign", "Review", "Whole game")
    player.sees(".chart")
    yield "review of Battleship"
    player.click("Luck or skill?")
    yield "luck or skill"
    player.go("habits").sees(".maps")
    yield "habits"


def puzzles(player):
    player.go("puzzles").sees(".puzzles")
    yield "puzzles"
    player.go("puzzle/battleship-room-for-all").sees(".battle .coach")
    yield "a lesson at sea"
    player.go("puzzle/power-chips-threat").sees(".drop .coach")
    yield "a lesson with chips in hand"
    player.go(f"analysis?pos={LATE}&also=1").click("Open a position")
    yield "the paste box"


def voyage(player):
    player.go("voyage/the-only-gap").sees(".orders")
    yield "a mission's card"
    player.click("Close")
    yield "the map"
    player.opens(player.api("POST", "/missions/air-strike")["id"])
    yield "a mission"
    player.click("Menu", "Resign", "Resign")
    player.sees(".earned")
    yield "the end of a mission"


def household(player):
    player.go("players").click("Add a player")
    player.page.get_by_label(player.word("Name"), exact=True).fill(LONG_NAMES["nickname"])
    yield "a new player"
    player.click("Done")
    player.sees(".who [aria-pressed]")
    yield "home with a player"
    player.go("new/power-attacks").sees(".ladder")
    yield "the ladder"
    player.click("Two players")
    player("summary").filter(has_text=player.word("Make it fair")).click()
    yield "helpers"
    player.go("players").sees(".player-list li")
    yield "players"
    player(".player-list .button").last.click()
    yield "erasing a player"


def calling(player):
    player.start("battleship", "calls", FLEET, "C3", "miss", "E1")
    player.sees(".say")
    yield "what to say"
    player.cell("C4").click()
    player("button.ship").last.click()
    player.sees(".clash")
    player.forgive("422")
    yield "answers that clash"
    player.go("advice?answers=C3+hit").sees(".heat .best")
    yield "advice"


TOURS = [menus, at_sea, calling, chips, online, coach, puzzles, voyage, household]
