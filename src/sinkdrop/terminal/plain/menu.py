"""Plain mode outside a game: the menu, and its commands about players."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from sinkdrop.contract.errors import InvalidField
from sinkdrop.contract.menus import SeaInfo
from sinkdrop.contract.players import DevicePlayer
from sinkdrop.contract.terms import AVATARS, Avatar, Stage
from sinkdrop.games import InvalidOption, SinkdropError
from sinkdrop.games.battleship.seas import FULL
from sinkdrop.games.game import rules_named
from sinkdrop.matches.keys import read_invite
from sinkdrop.matches.names import opponent_name
from sinkdrop.terminal import snapshots
from sinkdrop.terminal.client import Room, Seat
from sinkdrop.terminal.files import AUTOMATIC
from sinkdrop.terminal.lobby import LISTING_SECONDS, Listed, Lobby
from sinkdrop.terminal.plain import coaching
from sinkdrop.terminal.plain.console import PICTURE_COMMANDS, Console
from sinkdrop.terminal.plain.game import GameDialogue
from sinkdrop.terminal.plain.room import RoomDialogue
from sinkdrop.terminal.players import (
    Players,
    erase_question,
    ladder_lines,
    language_setting,
    record_lines,
)
from sinkdrop.terminal.setup import Setup, sea_called
from sinkdrop.terminal.typed_words import game_and_opponent, in_english, is_called
from sinkdrop.words import (
    UnknownLanguage,
    all_of,
    laid_out,
    language_named,
    languages,
    msg,
    sentences,
    series,
)

_LISTED = 9
_PROMPT = msg("Type a number or a game's name, a link from a friend, puzzles, or quit.")


async def play(lobby: Lobby, setup: Setup, console: Console) -> None:
    with suppress(EOFError):
        if setup.course is not None:
            await coaching.solve(lobby, console, setup.course)
        menu = _Menu(lobby, setup, console)
        place = await (menu.open(setup) if setup.settled else menu.choose())
        room = None
        while True:
            if isinstance(place, Room):
                room, place = place, await RoomDialogue(place, lobby, console).for_a_game()
            seat, first, catalogue = await lobby.enter(place)
            if first["room"] and first["seat"] is not None:
                room = Room(seat.client, first["room"])
            game = GameDialogue(seat, first, catalogue, console, lobby.outbox, room)
            place = await game.hold()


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
        console.say(_sea_told(await self._sea()))
        if suggestion := self._lobby.suggestion:
            name, title = opponent_name(suggestion["opponent"]), suggestion["title"]
            console.say(msg("To play {name} at {game}, type next.", name=name, game=title))
        for _, title in self._lobby.rooms[:1]:
            console.say(msg("To go back to {room}, type room.", room=title))
        console.say(who_is_playing(self._lobby.players))
        console.say(msg("For another language, type language."))
        if self._old:
            console.say(msg("To delete a game of yours, type delete and its number."))
        console.say(_PROMPT)

    async def _obey(self, line: str) -> Seat | Room | None:
        lobby, setup, console = self._lobby, self._setup, self._console
        choice, old = in_english(line).rstrip("."), self._old
        if choice in ("help", "?", "menu"):
            await self._tell()
        elif choice in PICTURE_COMMANDS:
            console.say(*console.switch_pictures(choice))
        elif (number := choice.removeprefix("delete ")) in old and number != choice:
            await self._delete(old[number])
        elif choice.partition(" ")[0] in PLAYER_COMMANDS:
            before = await lobby.client()
            await manage_players(line, lobby, console)
            if await lobby.client() != before:
                self._old = {}
                await self._say_what_is_new()
        elif choice in ("puzzle", "puzzles"):
            await coaching.solve(lobby, console)
            await self._tell()
        elif choice.partition(" ")[0] == "sea":
            await self._choose_sea(line.partition(" ")[2])
        elif "#" in line or read_invite(line):
            return await self.open(replace(setup, link=line))
        elif choice.startswith("ladder"):
            game = self._game(choice.removeprefix("ladder").strip() or "1")
            console.say(*ladder_lines(await lobby.ladder(replace(setup, game=game))))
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
        opponent, sea = opponent or setup.opponent, (await self._sea())["code"]
        return await lobby.open(replace(setup, game=self._game(game), opponent=opponent, sea=sea))

    async def _sea(self) -> SeaInfo:
        return sea_called(self._setup.sea) if self._setup.sea else await self._lobby.players.sea()

    async def _choose_sea(self, text: str) -> None:
        """With no name, list them."""
        if text:
            await self._lobby.players.keep_sea(sea_called(text)["code"])
            self._setup = replace(self._setup, sea="")
            self._console.say(_sea_told(await self._sea()))
            return
        seas = self._lobby.catalogue["seas"]["drawn"]
        self._console.say(
            *(msg("{name}: {list}.", name=sea["name"], list=sea["about"]) for sea in seas),
            msg("Type sea and one of these names, or the link of a sea."),
        )

    async def _delete(self, game: Listed) -> None:
        if game.entry["stage"] == Stage.OVER:
            question = sentences(msg("Delete this game?"), game.entry["if_deleted"])
            if not await agrees(question, self._console):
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
                label = self._lobby.label(game.entry, ". ")
                line = snapshots.said(game.entry["standing"], label)
                self._console.say(laid_out("{number}. {line}.", number=number, line=line))


def _sea_told(sea: SeaInfo) -> str:
    quick = msg("For a short game, type sea quick.") if sea["code"] == FULL else ""
    chosen = msg("{rule}: {choice}", rule=msg("Sea"), choice=series([sea["name"], sea["about"]]))
    return sentences(msg("{text}.", text=chosen), quick, msg("For the other seas, type sea."))


PLAYER_COMMANDS = ("players", "player", "add", "rename", "picture", "erase", "record", "language")
_PLAYERS_HELP = msg(
    "player Ann: play as Ann. add Ann: make her a player. rename Anna: change your name. "
    "erase Ann: erase her."
)
_MORE_HELP = msg("picture: choose your picture. record: list your wins and losses.")


def who_is_playing(players: Players) -> str:
    if player := players.named:
        return msg("{name} is playing. To change that, type players.", name=player["name"])
    return msg("For each person to have their own games and stars, type players.")


async def manage_players(line: str, lobby: Lobby, console: Console) -> None:
    """A line that begins with one of PLAYER_COMMANDS."""
    word, *rest = in_english(line).split()
    name = " ".join(line.split()[-len(rest) :]) if rest else ""  # with its capitals
    players = lobby.players
    if word == "record":
        console.say(*await record_lines(await lobby.client(), lobby.games))
        return
    if word == "language":
        await _choose_language(name.lower(), players, console)
        return
    if word == "picture" and players.named:
        console.say(await _repicture(players, players.named, name))
        return
    if word == "add" and name:
        await players.add(name)
    elif word == "player" and name:
        await players.choose(await players.find(name))
    elif word == "rename" and name and players.named:
        await players.change(players.named, {"name": name})
    elif word == "erase" and name:
        player = await players.find(name)
        if await agrees(erase_question(player), console):
            await lobby.erase(player)
    else:
        names = [each["name"] for each in players.all if each["name"]]
        listed = [msg("Players: {names}.", names=all_of(names))] if names else []
        console.say(*listed, _PLAYERS_HELP, _MORE_HELP)
        return
    console.say(who_is_playing(players))


async def agrees(question: str, console: Console) -> bool:
    console.say(question, msg("Type yes or no."))
    return in_english(await console.read()) == "yes"


async def _repicture(players: Players, player: DevicePlayer, typed: str) -> str:
    for key, name in AVATARS.items():
        if is_called(name, typed):
            await players.change(player, {"avatar": key})
            return msg("Your picture: {picture}.", picture=name)
    return sentences(
        msg("Your picture: {picture}.", picture=AVATARS[player["avatar"] or Avatar.PANDA]),
        msg("To change it, type picture and one of: {names}.", names=series(AVATARS.values())),
    )


async def _choose_language(name: str, players: Players, console: Console) -> None:
    """With no name, list them."""
    if not name:
        known = (laid_out("{code} ({name})", code=c, name=own) for c, own in languages().items())
        console.say(
            msg("Type language and one of these: {list}.", list=series([*known, AUTOMATIC]))
        )
        return
    try:
        await players.choose_language(name if name == AUTOMATIC else language_named(name).code)
    except UnknownLanguage as error:
        console.say(error.args[0])
    else:
        console.say(language_setting())
