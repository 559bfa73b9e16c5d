"""In the pseudo-language, a word with no accent has missed the catalogue, and « needs its »."""

import re

import pytest

from sinkdrop import dumps
from sinkdrop.games.connect4.chips import CHIPS
from sinkdrop.terminal.wording import reader
from sinkdrop.words import PSEUDO, language_named
from tests.playing import battleship, connect4
from tests.terminal.player import typed
from tests.terminal.tour import DEAL, Tour, texts_on

_KEYS_AND_NAMES = {"Esc", "Ctrl", "Bo", "English", "Deutsch", "lan"}
_LINKS_AND_MOVES = re.compile(rf"http\S+|\w{{4}}-\w{{4}}|\b({'|'.join([*CHIPS, 'power'])}) \w?\d")
"""They are spelled alike in every language."""
_TWO = "--vs same-device --nickname Zoë --nickname Léa"
_QUESTIONS = ["help", "board", "describe", "status", "last", "hint", "answer"]


def unmarked(text):
    words = re.findall(r"[^\W\d]+", _LINKS_AND_MOVES.sub("", text))
    english = (word for word in words if word.isascii() and re.search(".[aeiouy]|[aeiou].", word))
    return sorted(set(english) - _KEYS_AND_NAMES)


def faults_on(player):
    faults = []
    for text, scrolls in texts_on(player):
        faults += [f"English: {word}" for word in unmarked(text)]
        if not scrolls and (
            text.count("«") != text.count("»") or re.search("…(?!»)", text.strip(" …"))
        ):
            faults.append(f"Cut off: {text}")
    return faults


@pytest.mark.anyio
@pytest.mark.parametrize(
    "part", ["menus", "puzzles", "battle", "powers", "dropping", "chips", "online"]
)
async def test_no_screen_has_english_or_is_cut_off(part, request, known_fleets):
    reader.asked, tour = language_named(PSEUDO), Tour(faults_on)
    await getattr(tour, part)(*[request.getfixturevalue("server")] if part == "online" else [])
    assert not tour.faults, "\n".join(tour.faults)


@pytest.mark.parametrize(
    ("command", "lines"),
    [
        ("play", ["9", "ladder 1", "players", "add Zoë", "picture", "record", "erase Zoë", "yes"]),
        ("play battleship --vs easy", ["ok", "A1", "A1", "Z9", "row A", "B7?", "ships", "report"]),
        ("play power-attacks --vs easy", ["shuffle", "ok", "power", *_QUESTIONS, "resign"]),
        (
            f"play connect4 {_TWO} --rule rows=8",
            [*"44553692", "review", *_QUESTIONS, "why", "moves"],
        ),
        (
            f"play power-chips {_TWO} --rule deal={DEAL}",
            [*"11", "bomb 4", "chips", "undo", *_QUESTIONS],
        ),
        ("puzzle", ["6", "1", *_QUESTIONS, "menu", "3", "A1", *_QUESTIONS, "menu", "4", "answer"]),
        ("puzzle battleship --no-pictures", ["board", "row B", "answer"]),
    ],
)
def test_the_plain_mode_has_no_english(command, lines, known_fleets):
    told = typed(f"{command} --language {PSEUDO}", *lines).output
    assert told.count("«") > 10
    assert not [line for line in told.splitlines() if unmarked(line)]


@pytest.mark.parametrize("command", ["show", "review"])
@pytest.mark.parametrize("family", ["connect4", "battleship"])
def test_a_record_is_told_with_no_english(command, family):
    game = (
        connect4("4455362", rows=8)
        if family == "connect4"
        else battleship("A1", "J9", "J1", "resign")
    )
    told = typed(f"{command} - --language {PSEUDO}", dumps(game)).output
    assert told.count("«") > 10
    assert not [line for line in told.splitlines() if set(unmarked(line)) - {"rows"}]
