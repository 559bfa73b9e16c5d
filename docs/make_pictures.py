"""Takes the manual's screenshots, of real games: python -m docs.make_pictures"""

import asyncio
import os
import tempfile
from base64 import b64encode
from contextlib import suppress
from functools import reduce
from html import escape
from itertools import count
from pathlib import Path

import httpx
from playwright.sync_api import sync_playwright

import sinkdrop
from sinkdrop.voyage.missions import missions
from tests.browser.player import PHONE, Player, launch
from tests.serving import Server
from tests.terminal.player import playing

FOLDER = Path(__file__).parent / "images"
WINDOW = (1120, 700)
SHIPS = "B2-B6 E9-H9 I2-I4 D4-F4 G6-G7"
ON_PHONES = ("home", "ladder", "power-attacks", "power-chips", "review")
SIBLINGS = {"nickname": "Mia", "avatar": "panda", "guest_nickname": "Noah", "guest_avatar": "lion"}
TWO_THREATS = "47414445766551657"
"""Its review opens on a move that allowed a double threat."""
CELL = (10, 20)


def play_on(player, turns, until=bool):
    """Take the coach's hints for some turns, and then until the view is as wanted."""
    for turn in range(99):
        player.awaits_turn()
        now = player.snapshot()
        if turn >= turns and until(now["view"]):
            return
        move = player.api("GET", f"/games/{now['id']}/hint")["move"]
        player.submit(now["id"], move)
        player.awaits_turn(now["version"] + 1)


def climb(player, opponents):
    """Win a game of Connect 4 against each. `master` chooses, since a hint would earn no star."""
    for opponent in opponents:
        player.start("connect4", opponent)
        while not (now := player.snapshot())["view"]["outcome"]:
            game = reduce(sinkdrop.Game.play, now["view"]["moves"], sinkdrop.new_game("connect4"))
            player.submit(now["id"], sinkdrop.bot("master").choose(game.view(0)))
            player.awaits_turn(now["version"])


def sail(player, count):
    """Play the first missions, with the coach's hints."""
    for key in list(missions())[:count]:
        game_id = player.api("POST", f"/missions/{key}")["id"]
        while not (view := player.snapshot(game_id)["view"])["outcome"]:
            if view["can_move"]:
                asked = "hint" if view["legal_moves"] else "fleet"
                player.submit(game_id, player.api("GET", f"/games/{game_id}/{asked}")["move"])


def scenes(player):
    """Each picture's name, once it is on the screen."""
    for who in ("", "guest_"):
        player.api(
            "POST", "/players", name=SIBLINGS[f"{who}nickname"], avatar=SIBLINGS[f"{who}avatar"]
        )
    climb(player, ["bubbles"] * 3 + ["easy"] * 2 + ["shelly"])
    sail(player, 9)
    player.go("voyage").sees(".map")
    yield "voyage"
    player.go().sees(".to-map .star")
    player.sees(".who [aria-pressed]")
    yield "home"
    player.go("new/connect4").sees(".ladder .star.won")
    yield "ladder"
    player.start("battleship", "hard", f"fleet {SHIPS}")
    play_on(player, 22)
    yield "battleship"
    player.start("power-attacks", "normal")
    player.sees(".commanders")
    yield "commanders"
    player.start("power-attacks", "normal", f"fleet bomber {SHIPS}")
    play_on(player, 9, lambda view: view["footprints"])
    footprints = player.snapshot()["view"]["footprints"]
    widest = max(footprints, key=lambda move: len(footprints[move]))
    player.keys("0", *widest.removeprefix("power ").lower())
    yield "power-attacks"
    player.start("connect4", "master", moves=list(mixed_position()))
    player.click("Hint", "Where?", "Show me", "Compare")
    player.sees(".value")
    yield "connect4"
    deal = sinkdrop.new_game("power-chips", seed=1).options["deal"]
    deal.insert(9, deal.pop(deal.index("bomb")))
    player.start(
        "power-chips", "same-device", *dealt_moves(deal), options={"deal": deal}, **SIBLINGS
    )
    player.control("Bomb").click()
    player.column(3).hover()
    yield "power-chips"
    player.start("connect4", "same-device", *TWO_THREATS, **SIBLINGS)
    player.click("Review")
    player.sees("[data-moment]")
    player.click("Why not?")
    player.sees(".mark-line")
    yield "review"


def dealt_moves(deal):
    game = sinkdrop.new_game("power-chips", deal=deal)
    while len(game.moves) < 20:
        choices = (sinkdrop.bot("normal", seed).choose(game.view(game.turn)) for seed in range(99))
        spare = [move for move in game.legal_moves() if "bomb" not in move]
        game = game.play(next((move for move in choices if move in spare), spare[0]))
    return game.moves


def mixed_position():
    """One in which some columns win, some draw and some lose."""
    solver = sinkdrop.Solver()
    for seed in count():
        moves = "".join(game_between("normal", "normal", seed)[:16])
        with suppress(sinkdrop.IllegalMove):
            if {max(-1, min(1, score)) for score in solver.scores(moves).values()} == {-1, 0, 1}:
                return moves
    raise AssertionError


def game_between(first, second, seed):
    game, bots = sinkdrop.new_game("connect4"), [sinkdrop.bot(b, seed) for b in (first, second)]
    while not game.outcome:
        game = game.play(bots[game.turn].choose(game.view(game.turn)))
    return game.moves


def big_screen(player):
    """The third round of a Swiss of 31 computer players."""
    room = player.api("POST", "/rooms", game="connect4", format="swiss")
    path, tokens = f"/rooms/{room['id']}", []
    with httpx.Client(base_url=player.client.base_url, timeout=60) as guest:
        for _ in range(31):
            tokens.append(
                guest.post(f"{path}/join", json={"invite": room["invite"]}).json()["token"]
            )
        seeds = count()
        for length in (None, None, 13):
            for game in player.api("POST", f"{path}/rounds")["games"]:
                for version, move in enumerate(game_between("easy", "easy", next(seeds))[:length]):
                    seat = {"Authorization": f"Bearer {tokens[game['players'][version % 2]]}"}
                    body = {"move": move, "version": version}
                    guest.post(f"/games/{game['id']}/moves", json=body, headers=seat)
    player.go(f"screen/{room['id']}?code={room['invite']}").sees(".boards li")
    return picture(player)


def picture(player):
    player.page.evaluate("document.documentElement.classList.remove('keyed'); document.fonts.ready")
    return player.page.screenshot()


def as_svg(rows):
    """A terminal's cells. Half blocks are drawn, since no font makes them meet exactly."""
    (width, height), parts = CELL, []
    for row, segments in enumerate(rows):
        cells = [(letter, segment.style) for segment in segments for letter in segment.text]
        for column, (letter, style) in enumerate(cells):
            x, y = column * width, row * height
            ink, paper = (
                c.get_truecolor().hex for c in (style.color or style.bgcolor, style.bgcolor)
            )
            parts.append(f'<path d="M{x} {y}h{width}v{height}H{x}z" fill="{paper}"/>')
            if letter in "▀▄":
                top = y + height // 2 * (letter == "▄")
                parts.append(f'<path d="M{x} {top}h{width}v{height // 2}H{x}z" fill="{ink}"/>')
            else:
                look = f'fill="{ink}" font-weight="{700 if style.bold else 400}"'
                parts.append(f'<text x="{x}" y="{y + 15}" {look}>{escape(letter)}</text>')
    size = f'width="{80 * width}" height="{24 * height}"'
    return f'<svg {size} style="font:16.6px DejaVu Sans Mono,monospace">{"".join(parts)}</svg>'


async def terminal_screens():
    async with playing() as player:
        screens = [player.segments]
    async with playing("power-attacks", "normal") as player:
        await player.sees("Captain Skye")
        await player.pilot.pause()
        screens.append(player.segments)
        await player.press("enter")
        await player.place()
        for square in ("c3", "e5", "g7", "d8", "h2", "b6", "f9", "i5", "e2", "a9", "j1", "c9"):
            await player.until(lambda: player.snapshot["view"]["legal_moves"])
            await player.move(*square, "enter")
        await player.until(lambda: player.snapshot["view"]["legal_moves"])
        await player.press("0", "g", "4")
        await player.pilot.pause()
        screens.append(player.segments)
    async with playing("power-chips", rules={"deal": "plain " * 7 + "bomb paint lock"}) as player:
        for column in "43546255327433":
            await player.move(column)
        await player.pilot.pause()
        screens.append(player.segments)
    return map(as_svg, screens)


def side_by_side(browser, name, columns, parts):
    page = browser.new_page(viewport={"width": 2000, "height": 1000})
    style = f"display:inline-grid;grid-template-columns:repeat({columns},auto);gap:12px"
    page.set_content(f'<div style="{style}">{"".join(parts)}</div>')
    page.locator("div").screenshot(path=FOLDER / f"{name}.png", omit_background=True)


def main():
    with tempfile.TemporaryDirectory() as folder, Server(f"{folder}/games.db") as server:
        os.environ.update(SINKDROP_DB=f"{folder}/terminal.db", XDG_DATA_HOME=folder)
        screens = asyncio.run(terminal_screens())
        with sync_playwright() as playwright:
            browser, phones = launch(playwright), []
            player = Player(browser, server.url, WINDOW, painted=True)
            for name in scenes(player):
                (FOLDER / f"{name}.png").write_bytes(picture(player))
                player.resize(PHONE)
                player.page.emulate_media(color_scheme="dark" if "power" in name else "light")
                if name in ON_PHONES:
                    source = f"data:image/png;base64,{b64encode(picture(player)).decode()}"
                    phones.append(f'<img src="{source}" style="border-radius:20px">')
                player.resize(WINDOW)
                player.page.emulate_media(color_scheme="light")
            (FOLDER / "room.png").write_bytes(big_screen(player))
            side_by_side(browser, "phones", len(phones), phones)
            side_by_side(browser, "terminal", 2, screens)


if __name__ == "__main__":
    main()
