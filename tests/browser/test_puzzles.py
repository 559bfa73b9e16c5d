from playwright.sync_api import expect

import sinkdrop
from sinkdrop.puzzles.collection import with_id


def on_show(player):
    player.sees('.puzzle[data-state="asking"]')
    return with_id(player.page.url.rpartition("id=")[2])


def opened(player, puzzle):
    player.go(f"puzzle/{puzzle.game.name}?id={puzzle.id}")
    return on_show(player)


def test_a_wrong_try_is_punished_and_the_puzzle_can_still_be_solved(player):
    puzzle = opened(player, next(p for p in sinkdrop.puzzles("connect4") if p.steps == 2))
    wrong, (_, punishment) = next(iter(puzzle.wrong[0].items()))
    player.sees(".status", "Win in 2 moves.")
    player.column(wrong).dblclick()
    player.sees(".coach", "Not quite.")
    expect(player(".chips > g")).to_have_count(len(puzzle.moves) + 1 + len(punishment))
    player.click("Try again")
    expect(player(".chips > g")).to_have_count(len(puzzle.moves))
    player.keys(puzzle.solution[0])
    player.sees(".coach", "Keep going")
    player.keys(puzzle.solution[2])
    player.sees(".status", "Well done!")
    player.keys("Enter")
    player.page.wait_for_url(lambda url: "id=" in url and puzzle.id not in url)
    following = on_show(player)
    player.page.reload()
    assert on_show(player) is following
    player.click("Puzzles")
    player.sees(".puzzles", "1 solved")
    player.go("history").click("My ratings")
    player.sees(".dialog", "Connect 4 puzzles: ")


def test_a_deduction_shows_why_a_square_is_not_sure(player):
    puzzle = opened(player, sinkdrop.puzzles("battleship")[0])
    wrong = next(move for move in puzzle.game.legal_moves() if move not in puzzle.solution)
    player.cell(wrong).click()
    player.sees(".coach", f"then {wrong} would be water")
    player.click("Hint")
    player.sees(".coach", "still afloat")
    player.cell(puzzle.solution[0]).click()
    player.sees(".coach", "Solved!")


def test_from_home_to_the_days_puzzle_and_through_a_lesson(player):
    player.go().click("Puzzles")
    player.page.get_by_role("link", name="Today's puzzle").click()
    on_show(player)
    player.click("Answer")
    player.sees('.puzzle[data-state="over"]')
    player.go("voyage/four-in-a-line")(".lesson").click()
    player.sees(".coach", "three of your chips")
    for _ in range(3):
        puzzle = on_show(player)
        player.keys(puzzle.solution[0])
        player.click("Next puzzle")
        player.page.wait_for_url(lambda url, left=puzzle.id: f"id={left}" not in url)
        player.misses('.puzzle[data-state="over"]')
    player.sees(".card", "solved 3 of its 3")
    player.click("Keep going")
    expect(player(".orders .lesson .star.won")).to_have_count(3)
