from collections import Counter
from random import Random

import pytest
from rich.console import Console

import sinkdrop
from benchmarks.battleship.solitaire import density_shots
from sinkdrop.arena import Tournament, accuracy, report_on, roster
from sinkdrop.arena.accuracy import Accuracy, judged
from sinkdrop.arena.exports import as_html
from sinkdrop.arena.shooting import Density, Shooting, binned, targets_move
from sinkdrop.arena.tables import as_tables
from sinkdrop.arena.tournament import Entrant
from sinkdrop.games.battleship.grid import INDEX, NAMES
from tests.arena.test_umpire import results_of

SMALL = {"rows": 5, "columns": 6, "fleet": "3,2,2", "islands": "C3 A1"}


def against_the_target(shoot, **options):
    game = sinkdrop.new_game("battleship", **options)
    while not game.outcome:
        game = game.play(targets_move(game, 7) if game.turn or game.placing else shoot(game))
    return game


@pytest.mark.parametrize("shots", ["single", "streak", "salvo"])
def test_the_target_leaves_the_worst_shooter_time_to_finish(shots):
    def water_first(game):
        ships = game.state.sides[1].occupied
        return min(game.legal_moves(), key=lambda square: ships >> INDEX[square] & 1)

    game = against_the_target(water_first, shots=shots, **SMALL)
    assert (game.outcome.winner, len(game.view(0).target.shots)) == (0, 28)


def test_the_benchmarks_density_fires_as_the_arenas_does():
    game = against_the_target(lambda game: Density(3).choose(game.view(0)))
    quick = [NAMES[square] for square in density_shots(game.state.sides[1].hulls, 3)]
    assert [shot.square for shot in game.view(0).target.shots] == quick


@pytest.mark.parametrize("rules", [{}, {"shots": "salvo", "touching": False, "first": 1}])
def test_alone_each_bot_shoots_at_the_same_fleets(rules):
    entrants = (Entrant("Density", "easy"), Entrant("Inky", "hard"))
    tournament = Tournament(entrants, "battleship", SMALL | rules, games=4, alone=True)
    results = results_of(tournament)
    games = [(result.names[0], sinkdrop.loads(result.record)) for result in results]
    assert list(Counter(game.moves[1] for _, game in games).values()) == [3] * 4
    rows = report_on(tournament, results).shooting
    assert {row.name for row in rows} == {"Density", "Inky", "Density (built in)"}
    for row in rows:
        shots = [len(game.view(0).target.shots) for name, game in games if name == row.name]
        assert (row.mean, row.histogram) == (sum(shots) / 4, Counter(shots))


def test_the_figures_of_a_shooter():
    row = Shooting.of("a", 5, [44, 40, 40, 60])
    assert (row.cells, row.histogram) == (["4 of 5", "46.00", "4.76", "60"], {40: 2, 44: 1, 60: 1})
    bins = binned([row, Shooting.of("b", 1, [])])
    assert {shots: shares for shots, shares in bins.items() if any(shares)} == {
        "39-40": [0.5, 0],
        "43-44": [0.25, 0],
        "59-60": [0.25, 0],
    }


def test_a_bot_that_never_finishes_has_no_mean_and_its_error_is_shown(tmp_path):
    (tmp_path / "[b]ad.py").write_text("def choose(view):\n    return 'Z9'\n")
    entrants = roster([str(tmp_path)], fewest=1).entrants
    tournament = Tournament(entrants, "battleship", SMALL, games=1, alone=True)
    results = results_of(tournament)
    last = report_on(tournament, results).shooting[-1]
    assert (last.name, last.cells) == ("[b]ad", ["0 of 1", "-", "-", "-"])
    for report in (report_on(tournament, results), report_on(tournament, results[:1])):
        assert "forfeited 1 (illegal-move)" in as_html(report)
        with (console := Console(width=80)).capture() as shown:
            console.print(as_tables(report, 80))
        assert "[b]ad forfeited" in shown.get()


def at_random(seed, **options):
    game, rng = sinkdrop.new_game("connect4", **options), Random(seed)
    while not game.outcome:
        game = game.play(rng.choice(game.legal_moves()))
    return game


@pytest.mark.parametrize(("columns", "rows", "first"), [(4, 4, 0), (5, 4, 1), (5, 5, 0), (4, 7, 1)])
def test_accuracy_agrees_with_every_moves_exact_score(columns, rows, first):
    solver = sinkdrop.Solver(columns=columns, rows=rows)
    for seed in range(4):
        game = at_random(seed, columns=columns, rows=rows, first=first)
        expected = Counter(), Counter()
        for at, ply in list(enumerate(game.history))[2:]:
            scores = solver.scores("".join(game.moves[:at]))
            results = {move: (score > 0) - (score < 0) for move, score in scores.items()}
            best = max(results.values())
            kept = "kept" if results[ply.move] == best else "spoilt"
            expected[ply.seat]["already_lost" if best < 0 else kept] += 1
        assert judged(game, opening=2) == expected


def test_moves_that_are_lost_already_or_unsolved_are_not_in_the_share(monkeypatch):
    monkeypatch.setattr(accuracy, "_NODES", 2_000)
    game = sinkdrop.new_game("connect4", columns=8, rows=7)
    for move in "445531":  # The second 5 lets an open three be made, and then all is lost.
        game = game.play(move)
    first, second = judged(game.forfeit(0, "timeout"), opening=0)
    assert first.total() == second.total() == 3
    assert min(first["unsolved"], second["already_lost"]) == 1
    moves = Counter(kept=3, spoilt=1, already_lost=5, unsolved=9)
    assert Accuracy.of("a", [moves, moves]).cells == ["75.0%", "6", "2", "10", "18"]
