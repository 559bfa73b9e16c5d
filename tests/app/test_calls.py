from tests.app.tablet import AppPlayer, Tab
from tests.browser.calling import play_with_one_wrong_answer


def test_two_tablets_with_no_network_play_a_game_by_calls(offline, device, host):
    with host as running:
        other = Tab(device, running.url)
        other.sees("ready to play with no network")
    device.set_offline(True)
    ann, ben = AppPlayer(other), AppPlayer(offline)
    ann.click("Play online", "Call your shots")
    ann.sees(".brief", "10 by 10. Ships of 5, 4, 3, 3 and 2, which may touch.")
    play_with_one_wrong_answer(ann, ben)
