"""In seeded games of every kind, a label agrees with its sentence, its marks and its summary."""

import re
from collections import Counter
from random import Random

import pytest

import sinkdrop
from sinkdrop import coach
from sinkdrop.coach.terms import GENERAL
from sinkdrop.games import replay
from tests.coach import claims
from tests.playing import random_move

BLAME = re.compile(
    r"but now|Now the other|There was a sure|This lets|would have|does not stop|wastes|uses up"
    r"|This loses|their chips into line|would play|and later finish|is stronger|too soon"
    r"|could have (scored|won)|other side wins|covers only|cannot all fit|too small|too long"
    r"|little reason|is a guess|not next to|off that line|already known|No ship that is left"
)
PRAISE = re.compile(
    r"This (wins|stops|blocks|makes|gets|scores|sets|starts|adds|keeps|paints|crushes)"
    r"|The plan is|lock is gone|[Tt]his leads to|No other move|This (knocks|blows)|defends it"
    r"|After any move but|sure to win|could be hiding|no need to save|more likely to hide"
    r"|good place|bad luck|some luck"
)
HEADINGS = {"best": "Best", "good": "Good|Lucky", "weak": "Weak", "blunder": "Big mistake"}
ISLANDS = {"rows": 6, "columns": 7, "islands": "B2 C4 D3 E6 F1", "fleet": "4,3,2"}
GAMES = [
    ("connect4", {}, 5),
    ("connect4", {"popout": True, "columns": 5, "rows": 4}, 1),
    ("power-chips", {"deal": "plain paint plain anvil plain bomb plain plain lock plain"}, 1),
    ("battleship", {}, 2),
    ("battleship", {"shots": "salvo"}, 1),
    ("battleship", ISLANDS, 3),
    ("power-attacks", {}, 2),
    ("power-attacks", ISLANDS, 6),
]


def a_beginners_game(name, options, seed):
    """Two fair players, who now and then play anywhere at all."""
    game, rng = sinkdrop.new_game(name, seed=seed, **options), Random(seed)
    bot = sinkdrop.bot("normal", seed)
    while not game.outcome and len(game.moves) < 150:
        wild = not game.placing and rng.random() < 0.3
        game = game.play(random_move(game, rng) if wild else bot.choose(game.view(game.turn)))
    return game if game.outcome else game.play("resign")


def check_words(sound, sentence):
    assert not (BLAME if sound else PRAISE).search(sentence), sentence
    assert sound or BLAME.search(sentence), sentence
    assert not sound or "other side can win" not in sentence
    assert not re.search("%|force a win|is ready", sentence)


def check_at_the_frame(before, grade):
    safe = [move for move in before.legal_moves() if not claims.loses_at_once(before, move)]
    if safe and grade.move not in safe and "hands" not in before.rules.traits:
        assert not grade.verdict.sound
    if re.search(
        r"but now (it is a draw|the game is heading|the other)|Now the other", grade.comment
    ):
        assert grade.verdict == "blunder"


def check_at_sea(ended, grade):
    shots = ended.view(grade.seat).target.shots
    hit = any(shot.square == grade.move and shot.kind != "miss" for shot in shots)
    assert grade.verdict.sound or not hit
    assert "bad luck" not in grade.comment or not hit
    assert "some luck" not in grade.comment or hit or grade.move.startswith("power")
    assert any(mark.kind == "avoid" for mark in grade.marks) != grade.verdict.sound
    assert all(set(mark.squares) <= set(ended.rules.sea.names) for mark in grade.marks)


def check_summary(summary, grades, at_sea):
    count = Counter(grade.verdict for grade in grades)
    if at_sea:
        assert f"Good moves: {count['best'] + count['good']} of {len(grades)}." in summary
        return
    assert f"Best moves: {count['best']} of {len(grades)}." in summary
    assert f". {count['blunder'] or 'No'} big mistake" in summary
    by_number = {str(grade.ply + 1): grade for grade in grades}
    for number in re.findall(r"Move (\d+) lost", summary):
        assert by_number[number].verdict == "blunder"
    for number in re.findall(r"hold out was at move (\d+)", summary):
        assert not by_number[number].verdict.sound


@pytest.mark.parametrize(("name", "options", "count"), GAMES, ids=lambda each: str(each)[:20])
def test_no_label_disagrees_with_its_sentence_or_its_summary(name, options, count):
    for seed in range(count):
        game = a_beginners_game(name, options, seed)
        review, at_sea = coach.review(game.view(None)), game.rules.family == "battleship"
        positions, grades = list(replay(game.rules, game.history)), review.grades
        for grade in grades:
            assert re.match(HEADINGS[grade.verdict], grade.heading)
            check_words(grade.verdict.sound, grade.comment)
            claims.check_pointing(grade.comment, grade.marks)
            check_at_sea(game, grade) if at_sea else check_at_the_frame(positions[grade.ply], grade)
        for seat, summary in enumerate(review.summaries):
            own = [grade for grade in grades if grade.seat == seat]
            check_summary(summary, own, at_sea)
            filler = [
                g.comment for g in own if g.verdict.sound and g.theme in GENERAL and g.comment
            ]
            assert len(filler) == len(set(filler))
        for moment in review.moments:
            [grade] = (each for each in grades if each.ply == moment.ply)
            assert (moment.kind == "good-move") == grade.verdict.sound
            assert moment.replies[grade.move].right == grade.verdict.sound
            assert grade.best in moment.answers
            for move, reply in moment.replies.items():
                assert reply.right == (move in moment.answers)
                check_words(reply.right, reply.sentence)
                claims.check_pointing(reply.sentence, reply.marks)
            claims.check_pointing(moment.steps[-1].text, moment.steps[-1].marks)


def test_on_the_standard_board_a_blunder_is_exactly_a_move_that_changes_the_result():
    for seed in range(5, 8):
        grades = coach.review(a_beginners_game("connect4", {}, seed).view(None)).grades
        for before, grade in zip([1, *(each.standing for each in grades)], grades, strict=False):
            assert (grade.verdict == "blunder") == (grade.standing != before)
