"""The plain menu's lines about players, and their language."""

from sinkdrop.contract.players import ProfileData
from sinkdrop.contract.terms import AVATARS
from sinkdrop.terminal.ladder import record_told
from sinkdrop.terminal.lobby import Lobby
from sinkdrop.terminal.plain.console import Console
from sinkdrop.terminal.players import Players, erase_question, language_setting
from sinkdrop.terminal.preferences import AUTOMATIC
from sinkdrop.terminal.vocabulary import in_english, is_called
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

WORDS = ("players", "player", "add", "rename", "picture", "erase", "record", "language")
_HELP = msg(
    "player Ann: play as Ann. add Ann: make her a player. rename Anna: change your name. "
    "erase Ann: erase her."
)
_MORE_HELP = msg("picture: choose your picture. record: list your wins and losses.")


def who_is_playing(players: Players) -> str:
    if player := players.current:
        return msg("{name} is playing. To change that, type players.", name=player["name"])
    return msg("For each person to have their own games and stars, type players.")


async def obey(line: str, lobby: Lobby, console: Console) -> None:
    """A line that begins with one of WORDS."""
    word, *rest = in_english(line).split()
    name = " ".join(line.split()[-len(rest) :]) if rest else ""  # with its capitals
    players = lobby.players
    if word == "record":
        console.say(*record_told(await (await lobby.client()).record(), lobby.games))
        return
    if word == "language":
        await _choose_language(name.lower(), players, console)
        return
    if word == "picture" and players.current:
        console.say(await _repicture(players, players.current, name))
        return
    if word == "add" and name:
        await players.add(name)
    elif word == "player" and name:
        await players.choose(await players.named(name))
    elif word == "rename" and name and players.current:
        await players.change(players.current, {"name": name})
    elif word == "erase" and name:
        player = await players.named(name)
        if await agrees(erase_question(player), console):
            await lobby.erase(player)
    else:
        names = [each["name"] for each in players.all]
        console.say(*([msg("Players: {names}.", names=all_of(names))] if names else []), _HELP)
        console.say(_MORE_HELP)
        return
    console.say(who_is_playing(players))


async def agrees(question: str, console: Console) -> bool:
    console.say(question, msg("Type yes or no."))
    return in_english(await console.read()) == "yes"


async def _repicture(players: Players, player: ProfileData, typed: str) -> str:
    for key, name in AVATARS.items():
        if is_called(name, typed):
            await players.change(player, {"avatar": key})
            return msg("Your picture: {picture}.", picture=name)
    return sentences(
        msg("Your picture: {picture}.", picture=AVATARS[player["avatar"]]),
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
