"""The players of this computer, which of them is playing, and what both modes say of them."""

from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from sinkdrop.contract import players as contract
from sinkdrop.contract.errors import NotFound
from sinkdrop.contract.menus import GameInfo, Listing, SeaInfo
from sinkdrop.contract.play import Done
from sinkdrop.contract.players import DevicePlayer, Ladder, PlayerChanges
from sinkdrop.contract.requests import NewGame
from sinkdrop.contract.terms import SAME_DEVICE
from sinkdrop.controls import SCHEMES
from sinkdrop.games import InvalidOption
from sinkdrop.games.battleship.seas import FULL
from sinkdrop.games.text import quote, tidy
from sinkdrop.terminal.client import Client
from sinkdrop.terminal.files import AUTOMATIC, PACES, Preferences
from sinkdrop.terminal.setup import sea_called
from sinkdrop.terminal.wording import language, reader, shown
from sinkdrop.words import laid_out, msg, sentences


async def players_of(device: Client) -> list[DevicePlayer]:
    """Its named players, or else its one player with no name."""
    answer = await device.ask(contract.Players, "GET", "/players")
    return [answer["unnamed"]] if answer["unnamed"] else answer["players"]


class Players:
    """They are loaded when first needed, so that the first screen does not wait for a database."""

    def __init__(self, device: Callable[[], Awaitable[Client]], preferences: Preferences) -> None:
        self._device, self.preferences = device, preferences
        self.all: list[DevicePlayer] = []

    @property
    def current(self) -> DevicePlayer | None:
        """The one who was last chosen, or any if they are gone. None until they are loaded."""
        chosen = (each for each in self.all if each["id"] == self.preferences.player)
        return next(chosen, next(iter(self.all), None))

    @property
    def named(self) -> DevicePlayer | None:
        """The current player, if they have a name."""
        return self.current if self.current and self.current["name"] else None

    async def playing(self) -> DevicePlayer:
        if not self.all:
            await self.load()
        assert self.current
        return self.current

    async def client(self) -> Client:
        """With the key of whoever is playing."""
        return replace(await self._device(), secret=(await self.playing())["key"])

    async def load(self) -> None:
        self.all = await players_of(await self._device())
        self._follow_language()

    async def with_the_devices_key(self) -> str | None:
        """The id of the player whom this computer's own key opens, unless they were erased."""
        answer = await (await self._device()).ask(contract.Players, "GET", "/players")
        return answer["device_plays_as"]

    def called(self, name: str) -> DevicePlayer | None:
        """As it is stored, or as it is shown: a made-up name is in the reader's language."""
        for player in self.all:
            if player["name"] and tidy(name) in (tidy(player["name"]), tidy(shown(player["name"]))):
                return player
        return None

    async def find(self, name: str) -> DevicePlayer:
        await self.load()
        if player := self.called(name):
            return player
        unknown = msg("There is no player called {name}. Add one in the menu: sinkdrop play")
        raise NotFound(unknown.fill(name=quote(name)))

    async def choose(self, player: DevicePlayer) -> None:
        """The settings in use are kept for the one who leaves, and the newcomer's replace them."""
        preferences, leaving = self.preferences, self.current
        if leaving and leaving["id"] != player["id"]:
            await self.change(leaving, {"settings": self._settings()})
            scheme, pace = (str(player["settings"].get(name)) for name in ("scheme", "speed"))
            preferences.scheme = scheme if scheme in SCHEMES else preferences.scheme
            preferences.pace = pace if pace in PACES else preferences.pace
        preferences.player, preferences.nickname = player["id"], ""
        self._follow_language()
        preferences.save()

    async def choose_language(self, code: str) -> None:
        """Kept with the player at once, because the page reads it there too."""
        await self.change(await self.playing(), {"settings": {"language": code}})
        reader.asked = None

    async def sea(self) -> SeaInfo:
        """The one that they last chose, here or on the page."""
        with suppress(InvalidOption):
            return sea_called(str((await self.playing())["settings"].get("sea", FULL)))
        return sea_called(FULL)

    async def keep_sea(self, code: str) -> None:
        await self.change(await self.playing(), {"settings": {"sea": code}})

    async def add(self, name: str) -> DevicePlayer:
        """And choose them."""
        settings = self._settings() | {"language": self.preferences.language}
        body = PlayerChanges(name=name, settings=settings)
        player = await (await self._device()).ask(DevicePlayer, "POST", "/players", body)
        await self.load()
        await self.choose(player)
        return player

    async def change(self, player: DevicePlayer, changes: PlayerChanges) -> None:
        await (await self._device()).ask(DevicePlayer, "POST", f"/players/{player['id']}", changes)
        await self.load()

    async def erase(self, player: DevicePlayer) -> None:
        await (await self._device()).ask(Done, "DELETE", f"/players/{player['id']}")
        await self.load()
        if player["id"] == self.preferences.player:
            self.preferences.player = self.preferences.nickname = ""
            self.preferences.save()

    def with_guest(self, game: NewGame) -> NewGame:
        """If the second seat at this keyboard has another player's name, it is that player's."""
        guest = self.called(game.get("guest_nickname") or "")
        if game["opponent"] != SAME_DEVICE or not guest or guest is self.current:
            return game
        return {**game, "guest_nickname": None, "guest_key": guest["key"]}

    def _follow_language(self) -> None:
        preferences, settings = self.preferences, self.current["settings"] if self.current else {}
        code = str(settings.get("language", AUTOMATIC if self.named else preferences.language))
        reader.follow(code)
        if code != preferences.language:
            preferences.language = code
            preferences.save()

    def _settings(self) -> contract.Settings:
        """Under the page's names for them."""
        return {"scheme": self.preferences.scheme, "speed": self.preferences.pace}


def erase_question(player: DevicePlayer) -> str:
    return msg("Erase {name}, with their games and stars?", name=player["name"])


def language_setting() -> str:
    return msg("Language: {name}", name=language().name)


def ladder_lines(ladder: Ladder) -> Iterator[str]:
    for at, rung in enumerate(ladder["rungs"], 1):
        about = sentences(rung["blurb"], rung["style"], rung["record"] if rung["wins"] else "")
        yield laid_out("{at}. {name}. {about}", at=at, name=rung["name"], about=about)
    yield ladder["summary"]


async def record_lines(player: Client, games: Mapping[str, GameInfo]) -> list[str]:
    """The player's wins and losses, and then their ratings."""
    record = (await player.ask(Listing, "GET", "/games"))["record"]
    ratings = await player.ask(contract.Ratings, "GET", "/ratings")
    told = msg("{game}, {against}: won {won}, lost {lost}, drawn {drawn}.")
    lines: list[str] = [told.fill(**{**it, "game": games[it["game"]]["title"]}) for it in record]
    if ratings["lines"]:
        lines += [ratings["about"], *ratings["lines"]]
    return lines or [msg("No games yet. Go and make a splash!")]
