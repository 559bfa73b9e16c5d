"""Whose language the terminal speaks, and what can be typed in it."""

import json
import re
import subprocess
import sys

import pytest

from sinkdrop.games.connect4.chips import CHIPS
from sinkdrop.terminal import typed_words
from sinkdrop.terminal.files import Preferences
from sinkdrop.terminal.wording import language, reader
from sinkdrop.words import Language, in_context, language_named, msg, worded
from tests.terminal.player import Friend, playing, typed

TWO = "--vs same-device --nickname Ada --nickname Bo"


def said(code, english, **blanks):
    return worded(msg(english, **blanks), language_named(code))


def word(code, command):
    return worded(in_context("command", command), language_named(code)).partition(",")[0]


@pytest.mark.parametrize(
    ("environment", "code"),
    [
        ({}, "en"),
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "pt_BR.UTF-8"}, "en"),
        ({"LANG": "de_DE", "LC_MESSAGES": "fr_CA"}, "fr"),
        ({"LC_ALL": "es_MX", "LC_MESSAGES": "fr_CA"}, "es"),
        ({"LC_ALL": "", "LANG": "es"}, "es"),
        ({"LANGUAGE": "ca:es:en", "LANG": "fr_FR"}, "es"),
        ({"LANGUAGE": "en:es", "LANG": "es_ES"}, "en"),
        ({"LANGUAGE": "es", "LC_ALL": "C"}, "en"),
    ],
)
def test_the_language_follows_the_locale(environment, code, monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, environment.get(name, ""))
    reader.follow("auto")
    assert language().code == code


@pytest.mark.parametrize("command", ["play", "join ABCD", "puzzle", "show 44", "backup save -", ""])
def test_an_unknown_language_is_refused_with_the_list(command):
    result = typed(f"{command} --language xx")
    assert result.exit_code == 2
    assert "There is no language 'xx'. Choose en (English), de (Deutsch)" in result.output


def test_english_reads_no_catalogue():
    program = (
        "import sys; from sinkdrop.cli import main;"
        "main(['show', '44'], standalone_mode=False); sys.exit('polib' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True, capture_output=True)


def test_refusals_are_translated_and_what_programs_read_is_not(monkeypatch):
    monkeypatch.setenv("LC_ALL", "de_DE.UTF-8")
    monkeypatch.setenv("LANGUAGE", "de")
    none = "You have no unfinished game. Start one with: sinkdrop play"
    assert said("de", none) in typed("play --continue").output
    record = "sinkdrop record 1\ngame: connect4\nrows: 4\n\n1. seat 0: resign\nend\n"
    review = json.loads(typed("review - --json", record).output)
    assert review == json.loads(typed("review - --json --language en", record).output)
    assert review != json.loads(typed("review - --json --language de", record).output)


@pytest.mark.parametrize("code", ["es", "fr", "de"])
def test_every_command_is_understood_in_both_languages_with_or_without_accents(code):
    reader.asked = language_named(code)
    plain = str.maketrans("áàâäéèêíîóôöúùûüñç", "aaaaeeeiiooouuuunc")
    for command in typed_words.COMMANDS:
        own = word(code, command)
        for line in (str(command), own, own.upper(), own.translate(plain)):
            assert typed_words.in_english(line) == command


@pytest.mark.parametrize("code", ["es", "fr", "de"])
def test_every_chip_is_understood_by_its_name_in_both_languages(code):
    reader.asked = language_named(code)
    for kind, chip in CHIPS.items():
        for name in (kind, worded(chip.name, reader.asked)):
            assert typed_words.as_move(f"{name} 4") == f"{kind} 4"


def test_a_game_is_played_in_the_languages_own_words():
    deal = "--rule deal=plain,anvil,plain,plain"
    lines = ["yunque 4", word("es", "undo"), "anvil 3", word("es", "resign")]
    told = typed(f"play power-chips {TWO} {deal} --language es", *lines).output
    assert "columna 4" in told
    assert "columna 3" in told
    assert said("es", "{name} resigned.", name="Bo") in told
    assert "Burbujas" in typed("play connect4 --vs burbujas --language es").output
    assert "Vier gewinnt gegen Zwick" in typed("play --language de", "3 gegen zwick").output


@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("de", "Flugzeugträger F1 bis F5"),
        ("es", "portaaviones F1 a F5"),
        ("fr", "Porte-avions F1 a F5"),
    ],
)
def test_a_ship_is_typed_as_it_is_told(code, line, known_fleets):
    assert " F1-F5, " in typed(f"play battleship --language {code}", line).output


def test_a_move_to_type_is_told_in_the_languages_own_words():
    command = f"play power-chips {TWO} --rule deal=anvil,anvil,anvil --language de"
    told = typed(command, "lösung", "bombe 2").output
    assert re.search(r"Amboss \d.*Amboss 2", told, re.DOTALL)
    assert "anvil" not in told


def test_a_resignation_on_a_server_is_told_once(server):
    told = typed(
        f"play connect4 --server {server.url} --no-pictures --language es", "resign"
    ).output
    assert told.count(said("es", "You resigned.")) == 1


def test_each_player_keeps_their_own_and_the_flag_is_for_one_run():
    typed("play", "add Ana", "language Español", "add Ben", "language de")
    turn = {code: said(code, "Your turn.") for code in ("es", "de", "fr", "en")}
    assert turn["de"] in typed("play connect4").output
    assert turn["es"] in typed("play connect4 --player Ana").output
    assert turn["fr"] in typed("play connect4 --player Ben --language fr").output
    assert turn["de"] in typed("play connect4").output
    assert "Español" in typed("play", "language xx", "language auto").output
    assert turn["en"] in typed("play connect4").output


@pytest.mark.anyio
async def test_it_is_changed_on_the_first_screen_and_remembered():
    async with playing() as player:
        await player.click("Language: English")
        await player.click("Français")
        await player.sees("Puissance 4")
    assert Preferences.load().language == "fr"


@pytest.mark.anyio
async def test_it_is_changed_in_an_online_game_for_this_player_alone(server):
    friend = Friend(server, nickname="Bo")
    async with playing(link=friend.invite) as player:
        await player.sees("Bo's turn.")
        await player.press("escape")
        await player.click("Language: English")
        await player.click("Deutsch")
        await player.sees(said("de", "{name}'s turn.", name="Bo"))
        friend.move("4")
        await player.sees(said("de", "Your turn."))
        assert friend.look()["status"] == "Player 2's turn."


@pytest.mark.anyio
async def test_a_server_that_lacks_the_language_answers_in_english(server):
    friend, reader.asked = Friend(server, nickname="Bo"), Language("tlh", "tlhIngan Hol")
    async with playing(link=friend.invite) as player:
        friend.move("4")
        await player.sees("Your turn.")


@pytest.mark.anyio
async def test_a_result_too_long_for_the_top_bar_is_said_beside_the_board():
    reader.asked = language_named("de")
    winner, loser = "Annemarie-Josephine", "Maximilian-Alexander"
    async with playing("connect4", nickname=loser, guest_nickname=winner) as player:
        await player.press("escape")
        await player.click(said("de", "Resign…"))
        await player.click(said("de", "Yes, resign"))
        await player.sees(said("de", "{name} won.", name=winner))
        await player.sees(f"{said('de', '{name} won.', name=winner)} {loser} hat aufgegeben.")
