from playwright.sync_api import expect

from tests.browser.player import NARROW


def add(player, name, picture):
    player.go("players").click("Add a player")
    player.page.get_by_label("Name").fill(name)
    player.click(picture, "Done")


def test_players_keep_their_own_games_and_settings_and_come_back_from_a_backup(arrive, tmp_path):
    player = arrive(NARROW, has_touch=True)
    player.create("connect4", "easy", "4")
    add(player, "Ann", "Frog")
    player.sees(".who [aria-pressed=true]", "Ann")
    player.sees(".listed", "Against Pip")
    add(player, "ann", "Lion")
    player.sees(".fault", "already a player")
    player.page.get_by_label("Name").fill("<b>Ben")
    player.click("Done")
    player.sees(".who [aria-pressed=true]", "<b>Ben")
    player.misses(".listed")
    player.click("Settings", "Dark", "Close", "Ann")
    player.sees("html[data-theme=light] .listed")
    player.click("<b>Ben")
    player.page.reload()
    player.sees("html[data-theme=dark] .who [aria-pressed=true]", "<b>Ben")

    player.go("new/connect4").click("Two players")
    player.page.get_by_text("Make it fair").click()
    player("[name='Help for Ann'][value=warnings]").click()
    player.click("Start")
    player.sees(".player:has([href='#face-avatar-lion']) .tag", "Practice")
    player.sees(".player:has([href='#face-avatar-frog']) .tag", "Gets warnings")
    player.submit(player.game_id, *"12121")
    player.shows(5)
    for _ in range(2):
        player.column(7).tap()
    player.sees(".dock", "Pick it again if you are sure.")
    player.go().click("Ann")
    player.sees(".listed:has-text('Ben and Ann')", "5 moves (practice)")

    player.click("Players")
    with player.page.expect_download() as saving:
        player.click("Save a backup")
    saving.value.save_as(tmp_path / "backup.txt")
    player.click("Erase Ann", "Erase")
    expect(player(".player-list li")).to_have_count(1)
    player.go().sees(".who [aria-pressed=true]", "Ben")
    player.click("Players")
    player("input[type=file]").set_input_files(tmp_path / "backup.txt")
    expect(player(".player-list li")).to_have_count(2)
    player.sees("#notice", "Restored 2 games. Added 1 player.")
    player.click("Change Ann")
    player.page.get_by_label("Name").fill("Anna")
    player.keys("Enter")
    player.sees(".player-list", "Anna")
    player.go().click("Anna")
    player.sees(".listed:has-text('Against Pip')")
    player.forgive("422")
