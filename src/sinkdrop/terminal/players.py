"""The players of this computer, and which of them is playing. Nobody has to be."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from sinkdrop.contract import players as contract
from sinkdrop.contract.errors import NotFound
from sinkdrop.contract.play import Done
from sinkdrop.contract.players import ProfileChanges, ProfileData
from sinkdrop.contract.requests import NewGame
from sinkdrop.contract.terms import SAME_DEVICE
from sinkdrop.controls import SCHEMES
from sinkdrop.games.text import quote, tidy
from sinkdrop.matches.keys import HOST
from sinkdrop.terminal.client import Client
from sinkdrop.terminal.preferences import AUTOMATIC, PACES, Preferences
from sinkdrop.terminal.wording import language, reader, shown
from sinkdrop.words import msg


class Players:
    def __init__(self, device: Callable[[], Awaitable[Client]]) -> None:
        self._device = device
        self.preferences = Preferences.load()
        self.all: list[ProfileData] = []
        self._loaded = False

    @property
    def current(self) -> ProfileData | None:
        """The one who was last chosen; or if they are gone, the first."""
        chosen = (each for each in self.all if each["id"] == self.preferences.player)
        return next(chosen, next(iter(self.all), None))

    @property
    def holder(self) -> str:
        """Whoever is playing, as the keyring knows them."""
        return holder_of(self.current) if self.current else ""

    def key_of(self, holder: str) -> str:
        return next((each["key"] for each in self.all if each["id"] == holder), HOST)

    async def recall(self) -> None:
        """Find who played last. With nobody to find, a game on a server needs no database."""
        if self.preferences.player and not self._loaded:
            await self.load()

    async def client(self) -> Client:
        """With the key of whoever is playing."""
        if not self._loaded:
            await self.load()
        device = await self._device()
        player = self.current
        return replace(device, secret=player["key"], player=self.holder) if player else device

    async def load(self) -> None:
        answer = await (await self._device()).ask(contract.Players, "GET", "/players")
        self.all, self._loaded = answer["players"], True
        self._follow_language()

    def called(self, name: str) -> ProfileData | None:
        """As it is stored, or as it is shown: a made-up name is in the reader's language."""
        for player in self.all:
            if tidy(name) in (tidy(player["name"]), tidy(shown(player["name"]))):
                return player
        return None

    async def named(self, name: str) -> ProfileData:
        await self.load()
        if player := self.called(name):
            return player
        unknown = msg("There is no player called {name}. Add one in the menu: sinkdrop play")
        raise NotFound(unknown.fill(name=quote(name)))

    async def choose(self, player: ProfileData) -> None:
        """The settings in use are kept for the one who leaves, and the newcomer's replace them."""
        preferences, leaving = self.preferences, self.current
        if leaving and leaving["id"] != player["id"]:
            await self.change(leaving, {"settings": self._settings()})
            scheme, pace = (str(player["settings"].get(name)) for name in ("scheme", "speed"))
            preferences.scheme = scheme if scheme in SCHEMES else preferences.scheme
            preferences.pace = pace if pace in PACES else preferences.pace
        preferences.player = player["id"]
        self._follow_language()
        preferences.save()

    async def choose_language(self, code: str) -> None:
        """Kept with the player at once, because the page reads it there too."""
        await self.client()
        if self.current:
            await self.change(self.current, {"settings": {"language": code}})
        self.preferences.language, reader.asked = code, None
        reader.follow(code)
        self.preferences.save()

    async def add(self, name: str) -> ProfileData:
        """And choose them."""
        body = ProfileChanges(
            name=name, settings=self._settings() | {"language": self.preferences.language}
        )
        player = await (await self._device()).ask(ProfileData, "POST", "/players", body)
        await self.load()
        await self.choose(player)
        return player

    async def change(self, player: ProfileData, changes: ProfileChanges) -> None:
        await (await self._device()).ask(ProfileData, "POST", f"/players/{player['id']}", changes)
        await self.load()

    async def erase(self, player: ProfileData) -> None:
        await (await self._device()).ask(Done, "DELETE", f"/players/{player['id']}")
        await self.load()

    def seated(self, game: NewGame, *, here: bool) -> NewGame:
        """With names and pictures. A second player is known by name, and gets the game too."""
        game, first = game.copy(), self.current
        if first:
            game["nickname"], game["avatar"] = (
                game.get("nickname") or first["name"],
                first["avatar"],
            )
        second = self.called(game.get("guest_nickname") or "")
        if here and game["opponent"] == SAME_DEVICE and second and second != first:
            game["guest_nickname"], game["guest_avatar"] = second["name"], second["avatar"]
            game["guest_key"] = second["key"]
        return game

    def _follow_language(self) -> None:
        if player := self.current:
            code = str(player["settings"].get("language", AUTOMATIC))
            if code != self.preferences.language:
                self.preferences.language = code
                self.preferences.save()
                reader.follow(code)

    def _settings(self) -> contract.Settings:
        """Under the page's names for them."""
        return {"scheme": self.preferences.scheme, "speed": self.preferences.pace}


def holder_of(player: ProfileData) -> str:
    return "" if player["key"] == HOST else player["id"]


def erase_question(player: ProfileData) -> str:
    return msg("Erase {name}, with their games and stars?", name=player["name"])


def language_setting() -> str:
    return msg("Language: {name}", name=language().name)
