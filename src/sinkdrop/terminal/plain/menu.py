"""The plain mode from start to end: choosing a game, playing it, and its rematches."""

from contextlib import suppress
from dataclasses import replace

from sinkdrop.games import GAMES, InvalidOption, SinkdropError
from sinkdrop.games.registry import rules_named
from sinkdrop.games.text import tidy
from sinkdrop.terminal import words
from sinkdrop.terminal.lobby import Lobby
from sinkdrop.terminal.plain.commands import LEAVING
from sinkdrop.terminal.plain.console import Console
from sinkdrop.terminal.plain.dialogue import Dialogue
from sinkdrop.terminal.table import Table
from sinkdrop.terminal.wish import Wish

_LISTED = 5


async def play(lobby: Lobby, wish: Wish, console: Console) -> None:
    with suppress(EOFError):
        table = await (lobby.grant(wish) if wish.settled else _choose(lobby, wish, console))
        while True:
            dialogue = Dialogue(lobby, table, await table.seat().look(), console)
            table = table._replace(id=await dialogue.hold())


async def _choose(lobby: Lobby, wish: Wish, console: Console) -> Table:
    new = {str(number): rules for number, rules in enumerate(GAMES.values(), 1)}
    unfinished = (await lobby.unfinished())[:_LISTED]
    old = {str(number): game for number, game in enumerate(unfinished, len(new) + 1)}
    console.say(
        *(f"{number}. {rules.title}. {rules.blurb}" for number, rules in new.items()),
        *(f"{number}. Continue {words.listing(game)}." for number, game in old.items()),
    )
    while True:
        console.say("Type a number or a game's name, a link from a friend, or quit.")
        line = await console.read()
        choice = tidy(line).rstrip(".")
        if choice in LEAVING:
            raise EOFError
        if choice in old:
            return old[choice].table
        try:
            if "#" in line:
                return await lobby.grant(replace(wish, link=line))
            if choice.isdigit() and choice not in new:
                raise InvalidOption(f"Choose a number from 1 to {len(new) + len(old)}.")
            game = new.get(choice) or rules_named(line)
            return await lobby.grant(replace(wish, game=game.name))
        except SinkdropError as refusal:
            console.say(str(refusal))
