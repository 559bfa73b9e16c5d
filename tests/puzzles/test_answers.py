import pytest

import sinkdrop
from sinkdrop.games.battleship.grid import parse_square, spell_fleet
from sinkdrop.puzzles.answers import answer, hints, shown_solution
from sinkdrop.puzzles.battleship import battle_moves
from sinkdrop.puzzles.collection import PUZZLE_GAMES

SAMPLES = {game: sinkdrop.puzzles(game)[::12] for game in PUZZLE_GAMES}


@pytest.mark.parametrize("game", PUZZLE_GAMES)
def test_the_solution_solves_it_and_the_hints_lead_there(game):
    for puzzle in SAMPLES[game]:
        told = [answer(puzzle, puzzle.solution[2 * n], n) for n in range(puzzle.steps)]
        assert [(each.right, each.solved) for each in told[:-1]] == [(True, False)] * len(told[1:])
        assert told[-1].solved
        end = told[-1].scenes[-1].game
        assert end == shown_solution(puzzle).scenes[-1].game
        assert puzzle.goal != "win" or end.outcome.winner == puzzle.seat
        assert puzzle.goal != "hit" or end.events[0].kind != "miss"
        assert puzzle.solution[0][-1] in hints(puzzle)[-1].text
        assert all(len(hints(puzzle, step)) == 3 for step in range(puzzle.steps))


@pytest.mark.parametrize("game", ["connect4", "power-chips"])
def test_every_other_first_move_is_shown_what_it_comes_to(game):
    for puzzle in SAMPLES[game]:
        for move in set(puzzle.game.legal_moves()) - {puzzle.solution[0]}:
            told = answer(puzzle, move)
            end = told.scenes[-1].game
            assert not told.right
            assert end.moves == [*puzzle.moves, *told.line]
            lost = puzzle.wrong[0][move].fate == "loss"
            if end.outcome or puzzle.goal == "save" or (lost and game == "power-chips"):
                assert end.outcome.winner == (1 - puzzle.seat if lost else None)
            assert end.outcome or told.line[1:]


def test_a_wrong_square_is_shown_a_fleet_that_gives_the_same_answers_and_misses_it():
    for puzzle in SAMPLES["battleship"]:
        seen = puzzle.game.view(0).target
        for square in puzzle.game.legal_moves()[::9]:
            if square in puzzle.solution:
                continue
            [scene] = answer(puzzle, square).scenes
            assert scene.game == puzzle.game
            drawn = iter(mark.squares for mark in scene.marks if mark.kind == "line")
            drawn = sorted(drawn, key=len, reverse=True)
            hulls = [ship.squares or drawn.pop(0) for ship in seen.ships]
            fleet = spell_fleet(sum(1 << parse_square(at) for at in hull) for hull in hulls)
            other = sinkdrop.new_game("battleship")
            for move in battle_moves(fleet, [shot.square for shot in seen.shots]):
                other = other.play(move)
            assert other.view(0).target.shots == seen.shots
            assert other.play(square).events[0].kind == "miss"


def test_a_move_may_be_typed_any_way_but_must_be_a_move():
    puzzle = SAMPLES["connect4"][0]
    assert answer(puzzle, " " + "ABCDEFG"[int(puzzle.solution[0]) - 1]).solved
    for move, step in [("9", 0), ("resign", 0), (puzzle.solution[0], 1), ("1", -1)]:
        with pytest.raises(sinkdrop.SinkdropError):
            answer(puzzle, move, step)
