from functools import reduce

from sinkdrop import Game, coach, new_game


def played(moves):
    return reduce(Game.play, moves, new_game("connect4", columns=8))


def test_each_step_of_a_hint_names_the_next():
    hint = coach.hint(played("17273").view(1))
    steps = [(step.more, step.gives_move) for step in (*hint.steps, hint.comparison)]
    assert steps == [("Where?", False), ("Show me", False), ("Compare", True), ("Show me", True)]


def test_a_moment_judges_every_try():
    moments = coach.review(played("1727374").view(1)).moments
    [replies] = (each.replies for each in moments if each.ply == 5 and each.mistake == "7")
    assert [(replies[move].right, replies[move].verdict) for move in "471"] == [
        (True, "Yes!"),
        (False, "That is the move that was played."),
        (False, "Not quite."),
    ]
