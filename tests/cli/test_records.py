import io
import json
from random import Random

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

import sinkdrop
from sinkdrop.cli import main
from sinkdrop.cli.records import read_record
from sinkdrop.games import GAMES
from sinkdrop.games.record import LARGEST_RECORD
from tests.playing import FLEET, battleship, connect4, random_game

WON = sinkdrop.dumps(connect4("4455362", columns=8))


def run(command, record, *flags):
    return CliRunner().invoke(main, [command, "-", *flags], input=record)


def test_show_tells_the_moves_the_board_and_the_result():
    lines = run("show", WON).stdout.splitlines()
    assert lines[0] == "Connect 4 (columns: 8)"
    assert lines[2] == "  1. Seat 0 (X) dropped a chip in column 4."
    assert " . [X][X][X][X] O  .  ." in lines
    assert lines[-1] == "Seat 0 (X) won with 4 chips lined up!"


@pytest.mark.parametrize("name", GAMES)
def test_show_has_a_line_for_each_move_of_any_game(name):
    game = random_game(sinkdrop.new_game(name, seed=1), Random(1))
    done = run("show", sinkdrop.dumps(game))
    assert done.exit_code == 0
    assert f"{len(game.moves):>3}. Seat" in done.stdout


def test_show_can_stop_early_and_draw_every_board():
    shown = run("show", WON, "--move", "3", "--boards").stdout
    assert shown.count(" 1  2  3  4") == 3
    assert shown.endswith("Seat 1 (O)'s turn.\n")
    assert "the last is 7" in run("show", WON, "--move", "8").stderr


@pytest.mark.parametrize("flags", [[], ["--seat", "0"], ["--boards"]])
def test_show_keeps_the_secrets_of_an_unfinished_game(flags):
    fleets = [(FLEET, other) for other in (FLEET, "fleet A1-A5 F1-F4 G1-G3 H1-H3 I1-I2")]
    records = [sinkdrop.dumps(battleship("A1", "J10", fleets=pair)) for pair in fleets]
    one, other = (run("show", record, *flags).stdout for record in records)
    assert one == other
    assert "Seat 0: shots 1, hits 1, accuracy 100%, best run 1. Lost: no ships." in one


def test_show_tells_a_forfeit():
    shown = run("show", sinkdrop.dumps(connect4("4").forfeit(1, "timeout"))).stdout
    assert "2. Seat 1 (O) forfeited." in shown
    assert shown.endswith("Seat 1 (O) ran out of time.\n")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_windows_saves_it_reads_the_same_and_is_untouched(tmp_path, encoding):
    saved, path = WON.upper().replace("\n", " \r\n\r\n").encode(encoding), tmp_path / "my game.txt"
    path.write_bytes(saved)
    assert CliRunner().invoke(main, ["show", str(path)]).stdout == run("show", WON).stdout
    assert path.read_bytes() == saved


def test_a_large_file_is_refused_without_being_read():
    file = io.BytesIO(b"#" * 10 * LARGEST_RECORD)
    with pytest.raises(sinkdrop.InvalidRecord, match="at most 1024 KB"):
        read_record(file)
    assert file.tell() == LARGEST_RECORD + 1


@pytest.mark.parametrize("command", ["show", "review"])
def test_a_bad_record_is_refused_with_its_line(command):
    done = run(command, WON.replace("seat 1: 6", "seat 1: 9"))
    assert done.exit_code == 1
    assert done.stderr.startswith("Error: Line 14: '9' is not a column.")


@given(st.binary() | st.text().map(lambda text: (WON[:60] + text).encode()))
def test_any_file_gives_a_plain_error(data):
    assert run("show", data).stderr.startswith("Error: ")


def test_review_grades_each_move():
    told = run("review", WON).stdout
    assert (
        "  4. Seat 1 (O)  5  blunder  Now the other side can win, if it makes no mistake." in told
    )
    assert "This lets the other side play column 3, making a line with both ends open." in told
    assert "Best play then goes: 3, 2, 6." in told
    assert "The turning point: move 4, by Seat 1 (O)" in told
    assert told.endswith("Some of these grades rest on estimates.\n")


def test_review_leaves_out_the_moves_that_a_record_marks_as_set_up():
    game = connect4("11223", columns=4, rows=4, connect=3)
    record = sinkdrop.dumps(game, opening=3)
    assert sinkdrop.loads(record) == game
    for saved, first in ((record, 3), (record.upper(), 3), (record.replace("move", "trap"), 0)):
        assert json.loads(run("review", saved, "--json").stdout)["grades"][0]["ply"] == first


def test_review_as_json():
    record = sinkdrop.dumps(connect4("11223", columns=4, rows=4, connect=3))
    review = json.loads(run("review", record, "--json").stdout)
    assert [grade["move"] for grade in review["grades"]] == list("11223")
    assert review["exact"]


def test_review_needs_a_finished_game():
    assert "not over" in run("review", sinkdrop.dumps(connect4("44"))).stderr


@pytest.mark.parametrize("command", ["show", "review"])
def test_the_moves_may_stand_in_for_a_file(command):
    told = run(command, sinkdrop.dumps(connect4("4455362"))).stdout
    assert CliRunner().invoke(main, [command, "4455362"]).stdout == told
    assert CliRunner().invoke(main, [command, "3344251", "--zero-based"]).stdout == told
    assert "No such file" in CliRunner().invoke(main, [command, "game1.txt"]).stderr


def test_a_bare_board_is_shown_but_its_unknown_moves_are_not_graded():
    board = str(connect4("4455362").view(None))
    assert run("show", board).stdout.startswith("A board does not tell the order")
    assert "order of its moves" in run("review", board).stderr
