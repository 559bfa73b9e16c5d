"""A walk through every full screen at 80 by 24, in whichever language the terminal speaks."""

import asyncio
import re

from textual.widgets import Input

from sinkdrop.terminal.wording import shown
from sinkdrop.words import msg
from tests.terminal.player import playing
from tests.terminal.test_rooms import Class

NAMES = {"nickname": "Zoë", "guest_nickname": "Léa"}
DEAL = "plain,paint,knock,lock,anvil,bomb" + ",plain" * 6


def texts_on(player):
    """What each widget shows, and whether the rest of it is a scroll away."""
    screen, lines = player.app.screen, player.lines
    for widget, (region, clip) in screen._compositor.visible_widgets.items():
        if not widget.displayed_children or widget.border_title:
            x, y, width, height = region.intersection(clip)
            rows = lines[y : y + (1 if widget.displayed_children else height)]
            around = (each for each in widget.ancestors_with_self if hasattr(each, "max_scroll_y"))
            scrolls = any(each.show_vertical_scrollbar for each in around)
            if not isinstance(widget, Input):
                yield "\n".join(row[x : x + width] for row in rows), scrolls


class Tour:
    """`inspect` is handed the player at each stop, and gives what is wrong there."""

    def __init__(self, inspect):
        self._inspect, self.faults = inspect, []

    async def _look(self, english):
        await self._player.sees(_start_of(english))
        for _ in range(40):  # the layout may lag behind the text
            await asyncio.sleep(0.02)
            if not (faults := self._inspect(self._player)):
                return
        self.faults.append("\n".join([*faults, self._player.text]))

    async def _press(self, keys, english):
        await self._player.press(*keys.split())
        await self._look(english)

    async def _click(self, label, english):
        await self._player.click(_start_of(label))
        await self._look(english)

    async def _close(self, key="escape"):
        screen = self._player.app.screen
        await self._player.press(key)
        await self._player.until(lambda: self._player.app.screen is not screen)

    async def menus(self):
        async with playing(opponent="next") as self._player:
            await self._look("Puzzles")
            await self._click("Language: {name}", "Automatic")
            await self._close()
            await self._press("p", "Add a player…")
            await self._click("Add a player…", "What is the new player called?")
            await self._press("Z o ë enter", "Panda")
            await self._close("enter")
            await self._player.sees("P Zoë")
            await self._press("p", "Wins and losses")
            await self._player.click(_start_of("Wins and losses"))
            await self._player.until(lambda: self._player.app.screen.query("VerticalScroll"))
            await self._look("Back")
            await self._close()
            await self._press("p", "Wins and losses")
            await self._click("Erase {name}…", "No, keep them")
            await self._close()
            await self._click("Join a friend or a room…", "Paste the link")
            await self._press("7 enter", "Done")
            await self._close()
            for game in "1234":
                await self._press(game, "Who will you play?")
                await self._player.sees("☆")
                for _ in range(15 if game == "1" else 1):
                    await self._press("down", "Who will you play?")
                await self._click("House rules…", "Change")
                await self._close()
                await self._close()

    async def puzzles(self):
        async with playing() as self._player:
            await self._click("Puzzles", "Today's puzzle")
            for game in (1, 2, 3):
                await self._press("down " * game + "enter", "Answer")
                await self._press("t t", "Answer")
                await self._player.press("s")
                await self._player.until(lambda: self._player.app.screen.resting)
                await self._look("Next")
                await self._press("escape", "Today's puzzle")
            await self._press("down " * 5 + "enter", "Four in a line")
            await self._press("enter", "Answer")
            await self._press("7", "Try again")

    async def battle(self):
        async with playing("battleship", "easy") as self._player:
            await self._player.until(lambda: self._player.app.screen.board._berths)
            await self._look("Shuffle")
            await self._press("down enter", "Set down")
            await self._press("enter", "Shuffle")
            await self._press("/", "Fire")
            await self._player.move("a", "1", "enter")
            await self._player.until(lambda: self._player.snapshot["view"]["can_move"])
            await self._press("t", "Give up the star?")
            await self._press("down enter", "T says more.")
            await self._press("*", "Fleets")
            for _ in range(3):
                await self._press("/", "Fleets")
            await self._close()
            await self._press("l", "What has happened")
            await self._close()
            await self._press("?", "Back")
            await self._close()
            await self._press("escape", "Save and quit")
            await self._click("Resign…", "Yes, resign")
            await self._click("Yes, resign", "Rematch")

    async def powers(self):
        async with playing("power-attacks", **NAMES) as self._player:
            for _ in NAMES:
                await self._look("No peeking, {name}!")
                await self._press("enter", "Choose")
                await self._close("enter")
                await self._player.until(lambda: self._player.app.screen.board._berths)
                await self._look("Shuffle")
                await self._close("/")
            await self._look("Fire")
            await self._press("/", "Press again to see your ships.")

    async def dropping(self):
        async with playing("connect4", rules={"rows": 5, "popout": True}, **NAMES) as self._player:
            for column in "445536":
                await self._player.move(column)
            await self._look("Drop")
            await self._press("2", "Rematch")
            await self._click("Review", "All moves")
            await self._press("7", "Try again")
            await self._press("l", "Review")

    async def chips(self):
        async with playing("power-chips", rules={"deal": DEAL}, **NAMES) as self._player:
            for column in "123456":
                await self._player.move(column)
                await self._look("Drop")
            await self._press("escape", "Save and quit")
            await self._click("Save and choose another game", "Puzzles")
            await self._player.sees("Léa")
            await self._press("down", "Delete")
            await self._press("d", "Yes, delete it")

    async def online(self, server):
        async with playing("connect4", "friend", server=server.url, clock=60) as self._player:
            await self._player.sees("/#/join/")
            await self._look("Send this link to your friend:")
            await self._press("x", "Yes, call it off")
        room = Class(server, game_clock={"seconds": 180, "increment": 2})
        async with playing(link=room.link, server=server.url, nickname="Zoë") as self._player:
            await self._look("Points")
            room.host("rounds")
            await self._look("Log")
            room.bo_resigns()
            await self._look("Back to the room")
            await self._click("Back to the room", "Points")


def _start_of(english):
    """Enough of a message to know it by, up to any blank, and too little to be wrapped."""
    return max(re.split(r"\{\w+\}", shown(msg(english))), key=len).strip()[:18]
