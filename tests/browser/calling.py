"""Two people who play by calling shots, each on a device that knows nothing of the other's."""

TINY = {"rows": 5, "columns": 5, "fleet": "3,2"}


def sit_down(player, fleet, first):
    player.start("battleship", "calls", f"fleet {fleet}", options=TINY | {"first": first})
    player.awaits_turn()


def call(shooter, defender, square, heard=None):
    """A turn: two taps by the shooter, and one by the defender. Gives what the defender said."""
    before = shooter.version(), defender.version()
    shooter.cell(square).click()
    shooter.sees(".called", square)
    defender.cell(shooter(".called").inner_text(), "own").click()
    defender.awaits_turn(before[1])
    said = defender(".say b").text_content().removeprefix(f"{square}: ")
    shooter.click(heard or said)
    shooter.sees(f'.clash, .game[data-version="{before[0] + 2}"]:not([data-busy])')
    return said


def play_with_one_wrong_answer(ann, ben):
    sit_down(ann, "A1-A3 C1-C2", first=0)
    sit_down(ben, "E1-E3 B4-B5", first=1)
    assert call(ann, ben, "B4", heard="miss") == "hit"
    assert call(ben, ann, "D4") == "miss"
    assert call(ann, ben, "B5") == "sunk (Destroyer)"
    ann.sees(".clash", "B4 miss and B5 sunk (Destroyer)")
    assert ann(".clash .mark-clue > g").count() == 2
    ann.click("Change B4", "hit")
    ann.sees(".called", "B5")
    ann.page.reload()
    ann.sees(".called", "B5")
    ann.click("sunk (Destroyer)")
    ann.sees(".status", "Pick the square that they call.")
    for theirs, mine in (("A1", "E1"), ("A2", "E2"), ("A3", "E3")):
        ann.awaits_turn()
        call(ben, ann, theirs)
        call(ann, ben, mine)
    ann.sees(".status", "You won by sinking the whole fleet!")
    ben.sees(".status", "Friend won by sinking the whole fleet!")
