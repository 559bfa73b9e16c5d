import json
import shlex
import shutil
import sys
import tempfile
import textwrap
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import sinkdrop
from benchmarks import kaggle
from sinkdrop.bots.guests import BotFailure, Guest, load
from sinkdrop.bots.guests.spec import parse_spec
from sinkdrop.games import GAMES
from tests.bots.processes import is_gone
from tests.playing import battleship, connect4

EXAMPLES = Path(__file__).parents[2] / "examples"
START = connect4("").view(0)


@pytest.fixture
def guest(tmp_path):
    """Load source as a Python bot, or with `program` as one that speaks the protocol."""
    loaded = []

    def make(source, name="", *, program=False, encoding="utf-8", **limits):
        path = tmp_path / "my bots" / f"bot{len(loaded)}.py"
        path.parent.mkdir(exist_ok=True)
        path.write_text(textwrap.dedent(source), encoding=encoding)
        spec = shlex.join([sys.executable, "-u", str(path)]) if program else f"{path}{name}"
        loaded.append(load(spec, **limits))
        return loaded[-1]

    yield make
    for each in loaded:
        each.close()


def failure_of(bot, view=START):
    with pytest.raises(BotFailure) as caught:
        bot.choose(view)
    return caught.value.reason, str(caught.value)


@pytest.mark.parametrize(
    ("spec", "name", "games"),
    [
        (f"{EXAMPLES / 'cautious.py'}:Cautious", "Cautious", GAMES),
        (shlex.join(["node", str(EXAMPLES / "dice.mjs")]), "dice", GAMES),
        (str(EXAMPLES / "kaggle_agent.py"), "kaggle_agent", ["connect4"]),
    ],
    ids=["python", "javascript", "kaggle"],
)
def test_the_examples_play_whole_games(spec, name, games):
    with closing(load(spec)) as bot:
        assert bot.name == name
        for game in (sinkdrop.new_game(each, seed=1) for each in games):
            while not game.outcome:
                game = game.play(bot.choose(game.view(game.turn), seed=1))
            assert len(game.moves) >= 7


@pytest.mark.parametrize(
    ("source", "name", "encoding"),
    [
        ("class A:\n def choose(self, view): return '3'", "", "utf-8-sig"),
        ("# coding: latin-1\nclass É:\n def choose(_, v): return '3'\na = É()", ":a", "latin-1"),
        ("def choose(view): return helper()\ndef helper(): return '3'", "", "utf-8"),
        ("def think(view): return '3'", ":think", "utf-8"),
        ("def agent(o): return 0\ndef act(obs): return agent(obs) + 2", "", "utf-8"),
        ("class Tree:\n def choose(self): pass\ndef go(o, c): return c.inarow - 2", "", "utf-8"),
        ("import numpy\nagent = lambda o, c: numpy.int64(2)", "", "utf-8"),
    ],
)
def test_a_python_bot_may_take_many_forms(guest, source, name, encoding):
    assert guest(source, name, encoding=encoding).choose(START) == "3"


def test_a_kaggle_agent_sees_kaggles_board(guest):
    source = """
        def agent(obs, config):
            print(obs.board, obs["mark"], obs.step, config.rows, config["columns"], config.inarow)
            return 0
    """
    printed = []
    bot = guest(source, echo=printed.append)
    assert bot.choose(connect4("112", columns=5, rows=4, connect=3, first=1).view(0)) == "1"
    assert "only Connect 4" in failure_of(bot, battleship().view(0))[1]
    assert printed[0] == f"{[0] * 10 + [2, 0, 0, 0, 0, 1, 1, 0, 0, 0]} 2 3 4 5 3"


def test_a_kaggle_agent_is_told_all_that_kaggle_tells_it_and_is_run_afresh_for_each_game():
    recorded = json.loads(kaggle.SAVED.read_text())
    assert kaggle.transcript(kaggle.SPY, kaggle.BOARDS * 2, kaggle=False) == recorded


def test_slow_kaggle_moves_draw_on_a_bank_that_each_game_fills(tmp_path):
    (tmp_path / "slow.py").write_text(
        "import time\n"
        "def agent(obs):\n"
        "    time.sleep({0: 0.3, 2: 0, 4: 60}[obs.step])\n"
        "    return int(1000 * obs.remainingOverageTime) - 1"
    )
    with closing(Guest(parse_spec(str(tmp_path / "slow.py")), 0.1, overage=2)) as bot:
        banks = [int(bot.choose(connect4(moves).view(0))) for moves in ("", "12", "")]
        assert banks[0] == banks[2] == 2000
        assert banks[1] <= 1800
        assert failure_of(bot, connect4("1212").view(0))[0] == "timeout"


def test_a_kaggle_file_is_entered_by_its_last_callable_unless_another_is_named(guest):
    source = "def agent(board, depth=0): return depth\ndef act(o, c): return agent(o.board, 2)"
    last, named = guest(source), guest("def agent(o): return 0\nf = min", ":agent")
    assert (last.choose(START), named.choose(START)) == ("3", "1")
    assert "not 'agent'. Here 'act' plays" in last.warning
    assert named.warning.startswith("Kaggle runs 'f', the file's last callable")


@pytest.mark.parametrize("packed", [False, True])
def test_a_kaggle_submission_finds_its_files_and_leaves_none_behind(tmp_path, monkeypatch, packed):
    files = {
        "main.py": "import sys\nsys.path.append('/kaggle_simulations/agent/lib')\nimport net\n"
        "def act(o, c): return net.BIAS + int(open(f'/kaggle_simulations/agent/{c.rows}').read())",
        "lib/net.py": "BIAS = int(open('/kaggle_simulations/agent/6').read())",
        "6": "2",
    }
    folder, scratch = tmp_path / "Zoë's bot", tmp_path / "scratch"
    (folder / "lib").mkdir(parents=True)
    scratch.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    for name, text in files.items():
        (folder / name).write_text(text)
    archive = shutil.make_archive(str(tmp_path / "submission"), "gztar", folder)
    with closing(load(archive if packed else str(folder / "main.py"))) as bot:
        assert (bot.choose(START), bot.warning) == ("5", None)
        assert bot.name == ("submission" if packed else "main")
    assert not list(scratch.iterdir())


def test_an_archive_that_kaggle_would_refuse_is_refused(tmp_path):
    (tmp_path / "bot").mkdir()
    (tmp_path / "bot" / "main.py").write_text("def act(o, c): return 0")
    archive = Path(shutil.make_archive(str(tmp_path / "nested"), "gztar", tmp_path, "bot"))
    with pytest.raises(sinkdrop.InvalidOption, match=r"no main\.py at its top"):
        load(str(archive))
    archive.write_bytes(archive.read_bytes()[:60])
    with pytest.raises(sinkdrop.InvalidOption, match="not a whole"):
        load(str(archive))


def test_the_seed_reaches_numpy_wherever_it_is_imported_and_the_files_own_globals(guest):
    source = """
        import random
        BIAS = random.randrange(10**9)
        def agent(obs):
            import numpy
            return BIAS + int(numpy.random.randint(10**9))
    """
    bot = guest(source)
    first, other, again = (bot.choose(START, seed) for seed in (1, 2, 1))
    assert first == again != other


def test_printing_breaks_nothing(guest):
    source = """
        import os, sys
        print("loading")
        def choose(view):
            print('{"move": "1"}', end="")
            os.write(1, b"\\xff\\n")
            return "4" + sys.stdin.read()
    """
    assert guest(source).choose(START) == "4"


def test_a_program_may_print_and_is_told_the_view(guest):
    source = """
        import json, sys
        for line in sys.stdin:
            request = json.loads(line)
            print("thinking about the \\"move\\"", [1], {"depth": 3}, sep="\\n")
            print(json.dumps({"move": json.dumps(request)}))
    """
    bot, view = guest(source, program=True, seconds=2), battleship("A1").view(1)
    request = json.loads(bot.choose(view))
    assert 0 <= request.pop("seed") < 2**31
    assert request == {"protocol": 1, "seconds": 2, "view": view.to_dict(), "random_fleet": None}


def test_each_game_gets_a_fresh_instance_and_a_seed_repeats(guest):
    source = """
        import random
        class Counter:
            turns = 0
            def choose(self, view):
                self.turns += 1
                return f"{self.turns} {random.random()}"
    """
    bot = guest(source)
    answers = [bot.choose(connect4(m).view(0), seed=5).split() for m in ("", "12", "1234", "")]
    assert [turns for turns, _ in answers] == ["1", "2", "3", "1"]
    assert answers[0][1] == answers[3][1] != answers[1][1]


@pytest.mark.parametrize(
    ("body", "reason", "words"),
    [
        ("while True: pass", "timeout", "gave no move in 1 s"),
        ("1 / 0", "crashed", "ZeroDivisionError: division by zero (bot0.py, line 4)"),
        ("raise SystemExit('\\x1b[2Jbye')", "crashed", "It wrote: [2Jbye"),
        ("while True: print('x' * 9999, end='')", "flooded", "wrote over 1024 KB"),
        ("return 4", "illegal-move", "answered 4. A move is text"),
        ("return", "illegal-move", "answered None"),
    ],
)
def test_a_failure_gives_its_reason_and_the_next_move_starts_afresh(guest, body, reason, words):
    source = f"def choose(view):\n if view.moves:\n  return '2'\n {body}"
    bot = guest(source, seconds=1 if reason == "timeout" else 30)
    found, message = failure_of(bot)
    assert found == reason
    assert message.startswith("bot0 ")
    assert words in message
    assert bot.choose(connect4("1").view(1)) == "2"


@pytest.mark.parametrize(
    ("source", "seconds", "reason", "words"),
    [
        ("input(); print(4); input()", 0.4, "timeout", "It wrote: 4"),
        ("pass", 30, "crashed", "stopped without a move"),
        ("while True: print('spam' * 99)", 30, "flooded", "wrote over"),
        ("input(); print('{\"move\":' * 9999)", 30, "crashed", "stopped without a move"),
    ],
)
def test_a_program_can_fail_too(guest, source, seconds, reason, words):
    found, message = failure_of(guest(source, program=True, seconds=seconds))
    assert found == reason
    assert words in message


def test_a_crash_on_loading_names_the_cause(guest):
    assert "No module named 'not_installed'" in failure_of(guest("import not_installed"))[1]


def test_closing_ends_the_bot_and_all_that_it_started(guest):
    source = """
        import os, subprocess, sys
        def choose(view):
            helper = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
            return f"{os.getpid()} {helper.pid}"
    """
    bot = guest(source)
    pids = bot.choose(START).split()
    bot.close()
    assert [is_gone(int(pid)) for pid in pids] == [True, True]


def test_threads_get_their_own_answers(guest):
    bot = guest("def choose(view): return view.moves[-1]")
    columns = list("1234567" * 5)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda c: bot.choose(connect4(c).view(1)), columns)) == columns


@pytest.mark.parametrize(
    ("spec", "words"),
    [
        ("mastr", "Give a level"),
        ("node", "Give a level"),
        ("", "Give a level"),
        ("missing.py:Bot", "There is no file 'missing.py'"),
        ("missing.py", "There is no file 'missing.py'"),
        ("./missing --fast", "There is no program './missing'"),
        ("node 'bot.js", "cannot be read"),
        (f"{EXAMPLES / 'cautious.py'}:Careful", "has no 'Careful'. It defines: Cautious"),
    ],
)
def test_a_wrong_spec_is_refused_with_the_cause(spec, words):
    with pytest.raises(sinkdrop.InvalidOption, match=words):
        load(spec)


@pytest.mark.parametrize("encoding", ["utf-16", "latin-1"])
def test_a_file_that_python_could_not_decode_is_refused(guest, encoding):
    with pytest.raises(sinkdrop.InvalidOption, match=r"bot0\.py is not valid Python: .*cod"):
        guest("def choose(view):\n pass\n# é", encoding=encoding)


def test_a_syntax_error_is_refused_with_its_line(guest):
    with pytest.raises(sinkdrop.InvalidOption, match="line 2"):
        guest("import random\ndef choose(view)")


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("class A:\n def play(self, view): pass", "A bot needs a method choose(view)."),
        ("depth = 3", "The file defines no class or function."),
    ],
)
def test_a_file_that_holds_no_bot_is_told_so_plainly(guest, source, fault):
    with pytest.raises(BotFailure) as failed:
        guest(source).choose(START)
    assert (str(failed.value), failed.value.reason) == (f"bot0 cannot play. {fault}", "crashed")


@given(st.text(), st.sampled_from(["", ".py", ".py:Bot", "/" + "x" * 5000]))
def test_any_spec_gives_a_bot_or_our_own_error(text, ending):
    with suppress(sinkdrop.InvalidOption):
        assert isinstance(load(text + ending).name, str)  # Loading runs nothing.
