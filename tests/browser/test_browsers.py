"""What differs between browsers, acted out in Chromium; and the page's own seams."""

import re
from pathlib import Path

import sinkdrop

PAGE = Path(sinkdrop.__file__).parent / "web"

INTERRUPTED_AUDIO = """
  window.resumed = 0;
  window.AudioContext = class extends AudioContext {
    get state() { return "interrupted" }
    async resume() { resumed += 1 }
  };
"""

TRANSLATE = """async () => {
  const {useTranslation, msg, plural, inContext} = await import("./static/core/words.js");
  useTranslation({language: "pl", messages: {
    "Pass to {name}": "{name}: teraz ty",
    "clock\\u0004None": "Brak",
    "{count} move": ["{count} ruch", "{count} ruchy", "{count} ruchów"],
  }, plurals: [2, 0, 1, 1, 1, 2]});
  return [
    msg("Pass to {name}", {name: "{count} $&"}), inContext("clock", "None"), msg("None"),
    ...[1, 3, 12345].map(count => plural("{count} move", "{count} moves", count)),
    plural("{count} draw", "{count} draws", 2),
  ];
}"""


def test_an_old_browser_is_told_which_ones_work(first_visit):
    player = first_visit(script="delete AbortSignal.timeout")
    player.go().sees("#too-old", "Safari 16")
    player.sees("#too-old:visible")
    player.misses(".games")


def test_games_are_found_again_once_the_browser_has_erased_its_storage(first_visit):
    player = first_visit()
    game_id = player.create("connect4", "same-device", "4")
    with player.page.expect_response("**/visitors"):
        player.go()
    player.page.evaluate("localStorage.clear()")
    player.page.reload()
    player.sees(f"a[href='#/game/{game_id}']")


def test_sound_that_ios_has_interrupted_is_resumed(first_visit):
    player = first_visit(script=INTERRUPTED_AUDIO)
    player.go().click("Mute", "Sound on")
    assert player.page.evaluate("resumed") > 0


def test_safari_gets_its_prefix_for_user_select():
    styles = "".join(path.read_text(encoding="utf-8") for path in PAGE.rglob("*.css"))
    assert styles.count("-webkit-user-select") == styles.count(" user-select") > 0


def test_no_address_starts_at_the_root_so_the_page_works_under_a_sub_path():
    texts = [path for path in PAGE.rglob("*") if path.suffix in (".html", ".js", ".css", ".json")]
    rooted = re.compile(r"""["'`(]/(static|api)/|"start_url": "/""")
    assert [path.name for path in texts if rooted.search(path.read_text(encoding="utf-8"))] == []


def test_a_loaded_catalogue_words_blanks_contexts_and_plurals(first_visit):
    player = first_visit()
    assert player.go().page.evaluate(TRANSLATE) == [
        "{count} $&: teraz ty",
        "Brak",
        "None",
        "1 ruch",
        "3 ruchy",
        "12\N{NO-BREAK SPACE}345 ruchów",
        "2 draws",
    ]
