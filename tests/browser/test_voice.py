"""The voice, with a stand-in for the browser's speech."""

import pytest
from playwright.sync_api import expect

from tests.playing import FLEET, SHIPS

SPEECH = """
  window.said = [];
  window.voices = [{name: "far", lang: "en-US", localService: false, default: true}];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
  const synthesis = {
    queue: [],
    getVoices: () => voices,
    speak(utterance) {
      if (!utterance.text.trim()) return utterance.onend();
      said.push([utterance.voice.name, utterance.text]);
      this.queue.push(utterance);
    },
    cancel() { for (const each of this.queue.splice(0)) setTimeout(each.onerror) },
  };
  Object.defineProperty(window, "speechSynthesis", {value: synthesis});
  window.install = (name, lang) => {
    voices.push({name, lang, localService: true, default: false});
    synthesis.onvoiceschanged?.();
  };
"""


def said(player):
    return [text for _, text in player.page.evaluate("said")]


def speaking(player):
    return player.page.evaluate("speechSynthesis.queue.map(each => each.text)")


def finish_the_sentence(player):
    player.page.evaluate("speechSynthesis.queue.shift().onend()")


@pytest.fixture
def listener(arrive):
    player = arrive(script=f"{SPEECH}; install('near', 'en-GB'); install('nah', 'de_DE')")
    player.go().click("Settings")
    player.page.get_by_role("group", name="Read aloud").get_by_label("On").click()
    player.leave().page.evaluate("said.length = 0")
    return player


def test_it_is_off_at_first_and_offered_only_once_a_local_voice_has_the_language(first_visit):
    player = first_visit(script=SPEECH)
    player.start("connect4", "same-device")
    player.click("Menu", "Settings")
    choice = player.page.get_by_role("group", name="Read aloud")
    player.page.evaluate("install('nah', 'de-DE')")
    expect(choice).to_have_count(0)
    player.page.evaluate("install('near', 'en-GB')")
    expect(choice.get_by_label("Off")).to_be_checked()
    player.submit(player.game_id, "4")
    player.shows(1)
    assert said(player) == []
    choice.get_by_label("On").click()
    assert player.page.evaluate("said") == [["near", "I will read to you as you play."]]


def test_it_keeps_up_with_the_game_reads_the_coach_and_stops_on_leaving(listener):
    game = listener.start("connect4", "easy")
    for column in "45":
        version = listener.version()
        listener.keys(column)
        listener.awaits_turn(version + 1)
        [own] = speaking(listener)
        assert own.startswith("You")
        assert column in own
    finish_the_sentence(listener)
    now = listener.snapshot()
    assert said(listener)[2:] == [" ".join([*now["narration"], now["status"]])]

    listener.click("Hint", "Hint")
    listener.sees("[data-hinting]")
    assert speaking(listener) == [listener(".coach").inner_text()]
    listener.click("Home")
    listener.sees(".games")
    assert speaking(listener) == []

    listener.click("Mute")
    listener.opens(game)
    listener.click("Hint")
    listener.sees("[data-hinting]")
    assert speaking(listener) == []


def test_a_hint_is_given_up_when_its_screen_is_left(listener):
    listener.start("battleship", "same-device", FLEET, FLEET)
    listener.page.route("**/hint*", lambda route: None)
    listener.awaits_turn()
    with listener.page.expect_event("requestfailed", lambda request: "/hint" in request.url):
        listener.click("Hint", "Hint", "Home")
    listener.click("Puzzles")
    listener.sees(".puzzles")
    assert said(listener) == []


def test_it_reads_in_the_players_language(listener):
    listener.go().click("Settings", "Deutsch")
    listener.sees("html[lang=de] .dialog")
    listener.go("puzzle/power-chips-threat").sees(".drop .coach")
    [[voice, text]] = listener.page.evaluate("said")
    assert voice == "nah"
    assert text.startswith(listener(".status").text_content())


def test_on_a_shared_device_it_says_only_what_a_spectator_is_told(listener):
    fleets = [f"fleet scout {SHIPS}"] * 2
    game = listener.start(
        "power-attacks", "same-device", *fleets, options={"rates": {"scout": 100}}
    )
    listener.skip("J1", "J1")
    listener.awaits_turn()
    listener.click("Hint", "Hint")
    listener.sees("[data-hinting]")
    assert said(listener) == []

    listener.submit(game, "power A1")
    listener.shows(5)
    public = listener.client.get(f"/games/{game}", headers={"Authorization": ""}).json()
    assert listener.snapshot()["narration"] != public["narration"]
    assert said(listener) == [" ".join([*public["narration"], public["status"]])]

    listener.start("battleship", "easy", FLEET)
    listener.awaits_turn()
    listener.click("Hint", "Hint")
    listener.sees("[data-hinting]")
    assert speaking(listener) == [listener(".coach").inner_text()]
