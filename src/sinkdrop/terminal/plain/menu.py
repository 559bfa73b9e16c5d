"""The plain mode from start to end: choosing a game, playing it, and its rematches."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from sinkdrop.contract.errors import InvalidField
from sinkdrop.contract.terms import Stage
from sinkdrop.games import InvalidOption, SinkdropError
from sinkdrop.games.game import rules_named
from sinkdrop.matches.keys import read_invite
from sinkdrop.matches.names import opponent_name
from sinkdrop.terminal import news
from sinkdrop.terminal.client import Seat
from sinkdrop.terminal.found import Listed
from sinkdrop.terminal.ladder import told
from sinkdrop.terminal.lobby import LISTING_SECONDS, Lobby
from sinkdrop.terminal.plain import players, puzzles
from sinkdrop.terminal.plain.console import PICTURES, Console
from sinkdrop.terminal.plain.dialogue import Dialogue
from sinkdrop.terminal.plain.room import Waiting
from sinkdrop.terminal.room import Room
from sinkdrop.terminal.setup import Setup
from sinkdrop.terminal.vocabulary import LEAVING, game_and_opponent, in_english, is_called
from sinkdrop.words import laid_out, msg, sentences

_LISTED = 9
_PROMPT = msg("Type a number or a game's name, a link from a friend, puzzles, or quit.")


async def play(lobby: Lobby, setup: Setup, console: Console) -> None:
    with suppress(EOFError):
        if setup.course is not None:
            await puzzles.solve(lobby, console, setup.course)
        menu = _Menu(lobby, setup, console)
        place = await (menu.open(setup) if setup.settled else menu.choose())
        while True:
            if isinstance(place, Room):
                place = await Waiting(place, await place.look(), console).for_a_game()
            place = await Dialogue(*await lobby.enter(place), console).hold()


class _Menu:
    def __init__(self, lobby: Lobby, setup: Setup, console: Console) -> None:
        self._lobby, self._setup, self._console = lobby, setup, console
        self._new = {str(number): game for number, game in enumerate(lobby.games, 1)}
        self._old: dict[str, Listed] = {}
        """By number. A game keeps its number, so that a line typed meanwhile still means it."""

    async def open(self, setup: Setup) -> Seat | Room:
        """If all that is wrong is the player's name, ask for another."""
        while True:
            try:
                return await self._lobby.open(setup)
            except InvalidField as refusal:
                if refusal.field != "nickname":
                    raise
                if not self._console.interactive:
                    raise InvalidOption(
                        sentences(refusal.message, msg("Give it with --nickname."))
                    ) from None
                self._console.say(sentences(refusal.message, msg("Type your name.")))
                setup = replace(setup, nickname=await self._console.read())

    async def choose(self) -> Seat | Room:
        console = self._console
        await self._tell()
        while True:
            while not (await asyncio.wait([console.upcoming()], timeout=LISTING_SECONDS))[0]:
                await self._say_what_is_new()
            try:
                if seat := await self._obey(await console.read()):
                    return seat
            except SinkdropError as refusal:
                console.say(refusal.message, _PROMPT)

    async def _tell(self) -> None:
        console = self._console
        for at, game in enumerate(self._lobby.games.values(), 1):
            console.say(
                laid_out("{at}. {title}. {blurb}", at=at, title=game["title"], blurb=game["blurb"])
            )
        await self._say_what_is_new(again=True)
        console.say(
            msg("To see the opponents in game 1, type ladder 1. To pick one, type 1 vs Pip.")
        )
        if suggestion := self._lobby.suggestion:
            game = self._lobby.games[suggestion["game"]]
            name = opponent_name(suggestion["opponent"])
            console.say(msg("To play {name} at {game}, type next.", name=name, game=game["title"]))
        for _, title in self._lobby.rooms[:1]:
            console.say(msg("To go back to {room}, type room.", room=title))
        console.say(players.who_is_playing(self._lobby.players))
        console.say(msg("For another language, type language."))
        if self._old:
            console.say(msg("To delete a game of yours, type delete and its number."))
        console.say(_PROMPT)

    async def _obey(self, line: str) -> Seat | Room | None:
        lobby, setup, console = self._lobby, self._setup, self._console
        choice, old = in_english(line).rstrip("."), self._old
        if choice in LEAVING:
            raise EOFError
        if choice in ("help", "?", "menu"):
            await self._tell()
        elif choice in PICTURES:
            console.switch_pictures(choice)
        elif (number := choice.removeprefix("delete ")) in old and number != choice:
            await self._delete(old[number])
        elif choice.partition(" ")[0] in players.WORDS:
            before = await lobby.client()
            await players.obey(line, lobby, console)
            if await lobby.client() != before:
                self._old = {}
                await self._say_what_is_new()
        elif choice in ("puzzle", "puzzles"):
            await puzzles.solve(lobby, console)
            await self._tell()
        elif "#" in line or read_invite(line):
            return await self.open(replace(setup, link=line))
        elif choice.startswith("ladder"):
            game = self._game(choice.removeprefix("ladder").strip() or "1")
            console.say(*told(await lobby.ladder(replace(setup, game=game))))
        elif choice:
            return await self._place(choice)
        else:
            console.say(_PROMPT)
        return None

    async def _place(self, choice: str) -> Seat | Room:
        lobby, setup, old = self._lobby, self._setup, self._old
        if choice in old:
            await old[choice].seat.look()  # refuses one that is damaged, or gone
            return old[choice].seat
        if choice == "next" and lobby.suggestion:
            return await lobby.open(setup.against(lobby.suggestion))
        if choice == "room" and lobby.rooms:
            return lobby.rooms[0][0]
        if choice.isdigit() and choice not in self._new:
            last = len(self._new) + len(old)
            raise InvalidOption(msg("Choose a number from 1 to {last}.", last=last))
        game, opponent = game_and_opponent(choice)
        opponent = opponent or setup.opponent
        return await lobby.open(replace(setup, game=self._game(game), opponent=opponent))

    async def _delete(self, game: Listed) -> None:
        if game.entry["stage"] == Stage.OVER:
            question = sentences(msg("Delete this game?"), game.entry["if_deleted"])
            if not await players.agrees(question, self._console):
                return
        await game.seat.delete()
        self._console.say(msg("That game is deleted."))

    def _game(self, text: str) -> str:
        titled = (
            name for name, game in self._lobby.games.items() if is_called(game["title"], text)
        )
        return self._new.get(text) or next(titled, None) or rules_named(text).name

    async def _say_what_is_new(self, *, again: bool = False) -> None:
        await self._lobby.list_games()
        numbers = {game.seat.id: number for number, game in self._old.items()}
        for game in self._lobby.listed[:_LISTED]:
            number = numbers.get(game.seat.id, str(len(self._new) + len(self._old) + 1))
            before, self._old[number] = self._old.get(number), game
            if again or not before or before.entry["standing"] != game.entry["standing"]:
                label = news.listing(game.entry, self._lobby.games, ". ")
                line = news.said(game.entry["standing"], label)
                self._console.say(laid_out("{number}. {line}.", number=number, line=line))
