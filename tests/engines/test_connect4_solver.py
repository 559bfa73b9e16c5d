import subprocess
import sys
import threading
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait
from itertools import cycle, islice

import pytest

import sinkdrop
from sinkdrop import IllegalMove, InvalidMove, InvalidOption
from sinkdrop.engines.connect4 import OutOfNodes, Position, Searcher, TranspositionTable
from tests.engines.connect4_positions import game_after, random_positions, true_score, true_scores

DRAWN_GAME = "547125662261271266215743771576315353334444"


@pytest.fixture(scope="module")
def solver():
    return sinkdrop.Solver(book=False)


@pytest.mark.parametrize(
    ("name", "count"),
    [("L3_R1", 500), ("L2_R1", 500), ("L1_R1", 500), ("L2_R2", 200), ("L1_R2", 15), ("L1_R3", 2)],
)
def test_published_scores(solver, shared_data, name, count):
    lines = (shared_data / "connect4" / f"Test_{name}").read_text().splitlines()[:count]
    expected = {moves: int(score) for moves, score in map(str.split, lines)}
    assert {moves: solver.solve(moves) for moves in expected} == expected


def test_random_positions_agree_with_bitbully(solver):
    for moves in random_positions(400, range(18, 40)):
        assert solver.solve(moves) == true_score(moves), moves


def test_every_column_agrees_with_bitbully(solver):
    for moves in random_positions(60, range(20, 40), seed=1):
        assert solver.scores(moves) == true_scores(moves), moves


def test_two_threads_agree_with_bitbully():
    solver = sinkdrop.Solver(book=False, threads=2)
    for moves in random_positions(12, [12], seed=2):
        assert solver.solve(moves) == true_score(moves), moves


def test_a_crowded_table_changes_no_score():
    searcher = Searcher(TranspositionTable(16), book=False)
    for moves in random_positions(12, [12], seed=3):
        assert searcher.score(Position.parse(moves)) == true_score(moves), moves


def test_a_range_clamps_the_score():
    searcher = Searcher(TranspositionTable(16), book=False)
    for moves in random_positions(40, range(20, 40), seed=4):
        for low, high in [(-1, 1), (2, 3), (-9, -4), (0, 0), (19, 21)]:
            clamped = min(max(true_score(moves), low), high)
            assert searcher.score(Position.parse(moves), low, high) == clamped


@pytest.mark.parametrize(
    ("moves", "score"),
    [
        ("172737", 18),
        ("27374", -18),
        ("21113141657234567765432765432234567765432", 1),
        (DRAWN_GAME[:40], 0),
        (DRAWN_GAME[:41], 0),
        (DRAWN_GAME, 0),
    ],
)
def test_the_last_moves_of_a_game(solver, moves, score):
    assert solver.solve(moves) == score


def test_the_best_line_ends_as_the_score_says(solver):
    for moves in random_positions(30, range(16, 30), seed=5):
        score, whole = solver.solve(moves), moves + solver.best_line(moves)
        winner = game_after(whole).outcome.winner
        if score == 0:
            assert (winner, len(whole)) == (None, 42)
        else:
            assert winner == (len(moves) + (score < 0)) % 2
            assert 22 - (len(whole) + 1) // 2 == abs(score)


@pytest.mark.parametrize(
    "text",
    ["4 4 5 3", "4,4,5,3", "ddec", "d1 d2 e1 c1", "https://example.org/?pos=4453", "４４５３"],
)
def test_any_spelling_is_the_same_position(text):
    assert Position.parse(text) == Position.parse("4453")


@pytest.mark.parametrize(
    ("moves", "error", "words"),
    [
        ("1111111", IllegalMove, "Move 7 .* full"),
        ("1212121", IllegalMove, "Move 7 wins"),
        ("12121213", IllegalMove, "Move 8 .* over"),
        ("408", InvalidMove, "--zero-based"),
        ("48", InvalidMove, "Move 2"),
        ("4\ud800", InvalidMove, "not a position"),
        ("4" * 10**6, InvalidMove, "too long"),
        (4453, InvalidMove, "string"),
    ],
    ids=range(8),
)
def test_a_bad_position_is_refused_with_its_cause(solver, moves, error, words):
    with pytest.raises(error, match=words):
        solver.solve(moves)


@pytest.mark.parametrize("threads", [0, 65, "2"])
def test_a_bad_number_of_threads_is_refused(threads):
    with pytest.raises(InvalidOption, match="threads"):
        sinkdrop.Solver(threads=threads)


@pytest.mark.parametrize("threads", [1, 2])
def test_a_cancelled_search_stops_and_spoils_nothing(threads):
    solver = sinkdrop.Solver(book=False, threads=threads)
    running = threading.active_count()
    with ThreadPoolExecutor(1) as pool:
        search = pool.submit(solver.solve, "")
        while not wait([search], timeout=0.1).done:
            solver.cancel()
        assert isinstance(search.exception(), CancelledError)
    assert threading.active_count() <= running
    assert solver.solve("444444333355") == true_score("444444333355")


def test_many_positions_come_back_in_order_however_hard_or_spelt():
    positions = random_positions(150, range(14, 40), seed=6)
    scores = sinkdrop.Solver().solve_all([*positions, "", "d d e e", "４４５３"], threads=3)
    assert list(scores) == [*map(true_score, positions), 1, 18, -2]


def test_many_positions_are_read_only_as_they_are_needed(solver):
    scores = solver.solve_all(cycle(["172737", "27374"]))
    assert list(islice(scores, 10_000)) == [18, -18] * 5000
    assert solver.solve("172737") == 18


@pytest.mark.parametrize(("bad", "error"), [("1111111", IllegalMove), (None, InvalidMove)])
def test_a_bad_position_among_many_is_refused_in_its_turn(solver, bad, error):
    scores = solver.solve_all(["172737", bad, "27374"])
    assert next(scores) == 18
    with pytest.raises(error, match=r"^Position 2, .*(1111111|None)"):
        next(scores)


def test_a_bad_position_is_numbered_from_the_very_first(solver):
    with pytest.raises(InvalidMove, match=r"^Position 5001, 'oops': "):
        list(solver.solve_all([*["172737"] * 5000, "oops"]))


def test_one_position_is_not_taken_for_many(solver):
    with pytest.raises(InvalidMove, match="many positions"):
        solver.solve_all("4453")


def test_many_searches_stop_when_cancelled_or_dropped(solver):
    running = threading.active_count()
    cancelled, dropped = (solver.solve_all(["172737", "2416615552", "", "4"]) for _ in range(2))
    assert list(islice(cancelled, 2)) == list(islice(dropped, 2)) == [18, 4]
    dropped.close()
    solver.cancel()
    with pytest.raises(CancelledError):
        next(cancelled)
    assert threading.active_count() <= running


def test_a_search_cut_short_again_and_again_still_finds_the_score():
    [moves] = random_positions(1, [12], seed=2)
    searcher, stops = Searcher(TranspositionTable(16), book=False), 0
    while True:
        searcher.budget = searcher.nodes + 300 * (stops + 1)
        try:
            score = searcher.score(Position.parse(moves))
            break
        except OutOfNodes:
            stops += 1
    assert stops > 1
    assert score == true_score(moves)


def test_reset_forgets_earlier_searches():
    searcher, position = Searcher(TranspositionTable(16), book=False), Position.parse("2416615552")
    searcher.score(position)
    once = searcher.nodes
    searcher.reset()
    searcher.score(position)
    assert searcher.nodes == 2 * once


def test_a_second_process_runs_the_cached_kernel(solver):
    assert solver.solve("2416615552") == 4
    script = (
        "import sinkdrop; from sinkdrop.engines.connect4.search import narrow;"
        "print(sinkdrop.Solver(book=False).solve('2416615552'), len(narrow.stats.cache_hits))"
    )
    second = subprocess.run([sys.executable, "-c", script], capture_output=True)
    assert second.stdout.split() == [b"4", b"1"], second.stderr
