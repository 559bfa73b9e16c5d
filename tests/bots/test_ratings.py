import pytest

from sinkdrop import OPPONENTS, new_game
from sinkdrop.bots.opponents import CAST
from sinkdrop.bots.strength import anchors_of
from sinkdrop.ladder.ratings import Result, standing

RULES = new_game("connect4").rules


def offers(points):
    """The rungs offered to someone who always takes the suggestion, and scores these."""
    results = []
    for each in points:
        results.append(Result(standing(RULES, results).suggested, each))
    return [OPPONENTS.index(result.opponent) for result in results]


def test_a_newcomer_has_no_rating_and_starts_at_the_bottom():
    new = standing(RULES, [Result("friend", 1), Result("bot:mine", 0)])
    assert (new.rating, new.suggested) == (None, OPPONENTS[0])


def test_wins_climb_in_growing_steps_and_losses_stay_at_the_bottom():
    assert offers([1] * 7) == [0, 1, 3, 6, 9, 11, 11]
    assert offers([0] * 4) == [0] * 4


def test_a_loss_is_never_followed_by_a_harder_opponent():
    assert standing(RULES, [Result("master", 1)] * 9 + [Result("easy", 0)]).suggested == "easy"


def test_a_loss_far_up_the_ladder_does_not_pull_the_suggestion_up():
    assert standing(RULES, [Result("master", 0)]).suggested == "bubbles"
    assert standing(RULES, [Result("bubbles", 1), Result("normal", 0)]).suggested == "easy"


@pytest.mark.parametrize("key", ["shelly", "luna", "master"])
@pytest.mark.parametrize("points", [(0, 1), (0.5, 0.5)])
def test_even_results_settle_at_that_opponent(key, points):
    even = standing(RULES, [Result(key, each) for each in points * 30])
    assert even.suggested == key
    assert -200 < even.rating - anchors_of(RULES)[key] < 0


def test_only_wins_are_counted():
    mine = standing(RULES, [Result("easy", 1)] * 5 + [Result("hard", 1), Result("hard", 0.5)])
    assert [mine.wins[key] for key in ("easy", "normal", "hard")] == [5, 0, 1]


@pytest.mark.parametrize("game", ["battleship", "power-attacks"])
def test_at_sea_those_above_hard_are_its_equals(game):
    rules, equals = new_game(game).rules, OPPONENTS[OPPONENTS.index("hard") :]
    assert len({standing(rules, [Result(key, 1), Result(key, 0)]).rating for key in equals}) == 1
    strong = [Result("hard", 1)] * 9
    for key in equals:  # so none is offered as the easier one after a loss
        assert standing(rules, [*strong, Result(key, 0)]).suggested == key
    assert standing(rules, [Result("hard", 0), *strong]).suggested == "frost"
    assert all("as hard to beat" in CAST[key].style_in(rules.family) for key in equals[1:])
