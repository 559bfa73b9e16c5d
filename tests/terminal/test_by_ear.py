"""Plain mode with no pictures. The player knows only what it is told."""

import asyncio
import json
import re

import pytest

from sinkdrop import new_game
from sinkdrop.storage.tables import MatchRow
from sinkdrop.terminal.files import Preferences
from tests import hearing
from tests.playing import SHIPS
from tests.terminal.player import typed, typing

pytestmark = pytest.mark.anyio
TWO = "--vs same-device --nickname Ada --nickname Bo"
DRAWN = re.compile(r"[#*\[\]]| \. ")


class Listener:
    def __init__(self, typist, tables):
        self.typist, self._tables = typist, tables

    @property
    def truth(self):
        [row] = self._tables.find(MatchRow)
        game = new_game(row.game, **json.loads(row.options))
        for seat, move in (line.split(" ", 1) for line in row.moves.splitlines()):
            game = game.redo(int(seat), move)
        return game

    async def says(self, line, until="> "):
        """What comes back."""
        before = len(self.typist.text)
        await self.typist.do(line)
        for _ in range(60_000):
            heard = self.typist.text[before:]
            if heard.endswith("> ") and re.search(until, heard):
                assert not DRAWN.search(heard)
                return heard.removesuffix("> ").strip()
            await asyncio.sleep(0.001)
        raise AssertionError(self.typist.text)

    async def plays(self, move):
        return await self.says(move, until="Your turn|Series:")


@pytest.fixture
def _no_pictures():
    Preferences().keep_pictures(False)


@pytest.mark.usefixtures("_no_pictures")
@pytest.mark.parametrize("game", ["battleship", "power-attacks"])
async def test_a_battle_from_the_words_alone(game, tables):
    powered = game == "power-attacks"
    async with typing(game, "bubbles", rules={"rates": {"scout": 50}} if powered else {}) as typist:
        player = Listener(typist, tables)
        await player.says("Destroyer J9 to J10")
        assert "Destroyer: J9 to J10." in await player.says("ships")
        await player.says("shuffle")
        told = await player.plays("scout ok" if powered else "ok")
        while "Series:" not in told:
            heard = {}
            for line in (await player.says("rows")).splitlines():
                heard |= hearing.squares_heard(line)
            hearing.check_ocean(heard, player.truth)
            square = hearing.best_square(heard, hearing.lengths_heard(await player.says("ships")))
            assert (await player.says(f"{square}?")) == f"{square}, {heard[square]}."
            told = await player.plays(f"power {square}" if "is ready" in told else square)
        assert ("The radar found" in typist.text) == powered
        assert ("You won" in told) == (player.truth.outcome.winner == 0)
        shots = len(player.truth.view(0).target.shots)
        assert f"from {shots} shots." in (await player.says("report")).splitlines()[0]


@pytest.mark.usefixtures("_no_pictures")
@pytest.mark.parametrize("game", ["connect4", "power-chips"])
async def test_a_game_of_chips_from_the_words_alone(game, tables):
    async with typing(game, "bubbles") as typist:
        player, told = Listener(typist, tables), ""
        while "Series:" not in told:
            columns = [await player.says(f"column {number}") for number in range(1, 8)]
            stacks = list(map(hearing.stack_heard, columns))
            assert stacks == hearing.stacks_of(player.truth)
            free = [at for at, line in enumerate(columns) if not re.search("full|locked", line)]
            held = re.match(r"You hold (\w+)", await player.says("chips"))
            column = hearing.best_column(stacks, free) + 1
            told = await player.plays(f"{held[1]} {column}" if held else column)
        assert ("You won" in told) == (player.truth.outcome.winner == 0)


def test_a_puzzle_of_each_family_from_the_words_alone():
    def hear(course, *lines):
        told = typed(f"puzzle {course} --no-pictures", *lines).output
        assert not DRAWN.search(told)
        return told.partition("or quit.\n")[2].splitlines()

    # A course goes on posing the same puzzle until it is tried.
    stacks = list(map(hearing.stack_heard, hear("connect4-win-in-one", "columns")))
    free = [at for at, stack in enumerate(stacks) if len(stack) < 6]
    assert "Solved!" in " ".join(hear("connect4-win-in-one", hearing.best_column(stacks, free) + 1))

    told = hear("battleship", "rows", "ships")
    heard = {s: kind for line in told[:10] for s, kind in hearing.squares_heard(line).items()}
    square = hearing.sure_square(heard, *hearing.lengths_heard(" ".join(told[10:])))
    assert "Solved!" in " ".join(hear("battleship", square))


def test_questions_as_people_type_them():
    asked = {
        "Row B: miss at B7; the rest untried.": ["row B", "ROW b?", "rowb", "b?", "read row b"],
        "Column 7: miss at B7; the rest untried.": ["column 7", "col 07", "col7", "7?"],
        "B7, miss, last shot.": ["B7?", "b 7 ?", "7b?", "?b7", "What is at B7", "square b7"],
        "Ada's last shot: B7, miss.": ["last", "Last move?"],
        "Type row C or column 3.": ["row 3", "column c"],
        "Rows go from A to J": ["row", "row k", "column 11", "column 0"],
        "'k1' is not a square.": ["k1?"],
    }
    lines = [line for spellings in asked.values() for line in spellings]
    told = typed(f"play battleship {TWO}", SHIPS, SHIPS, "B7", "J1", *lines).output
    assert {answer: told.count(answer) for answer in asked} == {a: len(q) for a, q in asked.items()}
    assert told.count(" fired at ") == 2 + 2  # and the two times that `last` tells it


@pytest.mark.parametrize(
    ("language", "game", "question", "answer"),
    [
        ("es", "battleship", "¿mi fila A?", "Fila A: "),
        ("es", "connect4", "columna 4 fila 2", "Columna 4, fila 2, "),
        ("fr", "connect4", "colonne 4", "Colonne 4"),
        ("fr", "connect4", "décrire", "Colonnes 1 à 7 : vides."),
        ("fr", "battleship", "ma rangée A", "A5 ; ailleurs"),
        ("de", "battleship", "j?", " J: "),
    ],
)
def test_questions_in_the_readers_language(language, game, question, answer):
    fleets = [SHIPS, SHIPS] if game == "battleship" else []
    told = typed(f"play {game} {TWO} --language {language}", *fleets, question).output
    assert answer in told.splitlines()[-2]


def test_a_script_drops_in_column_4_and_asks_with_a_question_mark():
    lines = ["column 4", "column 4?", "D1?", "column 4 row 2", "row 1", "row 7", "col b"]
    told = typed(f"play connect4 {TWO}", *lines).output
    assert told.partition("Bo's turn.\n")[2].splitlines()[:6] == [
        "Column 4, from the bottom: Ada's. Room for 5 more.",
        "Column 4, row 1, Ada's.",
        "Column 4, row 2, empty, on top of Ada's.",
        "Row 1: Ada's in column 4; the rest empty.",
        "Rows go from 1 at the bottom to 6.",
        "Column 2: empty.",
    ]
    told = typed(f"play connect4 {TWO} --no-pictures", "column 4", "4").output
    assert "Bo dropped a chip in column 4, row 2." in told


def test_a_column_whose_chips_are_upset_is_told_unasked():
    deal = "--rule deal=plain,plain,anvil,plain,plain"
    told = typed(f"play power-chips {TWO} {deal} --no-pictures", "2", "5", "anvil 5").output
    assert re.findall("Column .*", told) == ["Column 5, from the bottom: Ada's. Room for 5 more."]


def test_the_points_are_told_when_they_change_and_the_chips_left_near_the_end():
    deal = ",".join(["plain"] * 8)
    told = typed(f"play power-chips {TWO} --rule deal={deal}", *"121212133").output
    assert [line for line in told.splitlines() if "holds" in line][5:9] == [
        "Bo holds Plain and Plain.",
        "Ada holds Plain and Plain. 5 chips left.",
        "Bo has 0 points. Ada has 4 points. Bo holds Plain and Plain. 5 chips left.",
        "Ada holds Plain and Plain. 4 chips left.",
    ]


def test_pictures_stay_off_until_they_are_asked_for():
    lines = [*"1717176", "7", "board", "short review", "review", "board", "column 1?"]
    told = typed(f"play connect4 {TWO} --no-pictures", *lines).output
    assert not DRAWN.search(told)
    assert "Column 7, from the bottom: Bo's 4 times." in told
    assert re.search(r"\nAda: [\w ]+: move 7, column 6\. .+\n", told)
    assert not DRAWN.search(typed(f"play connect4 {TWO}", "board").output)
    assert DRAWN.search(typed(f"play connect4 {TWO}", "pictures on", "board").output)
    assert DRAWN.search(typed("puzzle connect4").output)
    told = typed(f"play battleship {TWO}", "pictures off", "ok", "ok", "B7", "full report").output
    assert "Log:" in told
    assert "turn by turn" not in told


def test_a_salvo_is_told_in_short():
    aims = ["J1", "J2", "J3", "A1", "J4"]
    told = typed(f"play battleship {TWO} --no-pictures --rule shots=salvo", SHIPS, SHIPS, *aims)
    assert "Ada fired at A1: hit!\nAda missed at J1 to J4.\nBo's turn" in told.output


def test_on_a_shared_device_secrets_wait_for_the_word_my():
    def heard(commander, *lines):
        start = f"play power-attacks {TWO} --no-pictures --rule rates={commander}=100"
        told = typed(start, *[f"{commander} {SHIPS}"] * 2, *lines).output
        return told.partition("Ada used")[2]

    questions = ["board", "rows", "ships", "status", "last", "H8?", "A1?"]
    covered = heard("minelayer", "power H8", *questions)
    assert not re.search(r"Mines|A1 to|, mine", covered)
    assert "H8, mine.\nA1, Carrier." in heard("minelayer", "power H8", "my H8?", "my A1?")
    assert not re.search("contact|found|no ship", heard("scout", "power E2", *questions))
    assert "Radar contacts: D1, D2, D3, E1 and E2." in heard("scout", "power E2", "my status")
