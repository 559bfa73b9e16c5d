"""Opens the offline app in each browser, stops its host, plays each game to its end, and reloads.

python -m benchmarks.app_smoke [--browsers Firefox WebKitGTK]
"""

import argparse
import tempfile
from contextlib import contextmanager
from pathlib import Path

from benchmarks.browsers import BROWSERS
from sinkdrop.app.builder import site
from sinkdrop.games import GAMES
from sinkdrop.games.battleship.seas import SEAS
from sinkdrop.games.terms import Family
from tests.app.hosting import StaticHost, files_of
from tests.app.tablet import PATIENCE_MS, Tab

SHOWN = """([selector, patience]) => new Promise((shown, fail) => {
  const look = () =>
    document.querySelector(selector) ? shown(performance.now() / 1000) : setTimeout(look, 10);
  look();
  setTimeout(() => fail(`No ${selector} among: ${document.body.innerText}`), patience);
})"""
PRESS = "(selector) => document.querySelector(selector).click()"
MEET = """() => {
  const [picture, words] = [...document.querySelector(".game-card").children];
  return Math.abs(picture.getBoundingClientRect().bottom - words.getBoundingClientRect().top) < 1;
}"""
WAITING = ".game:is([data-yours], [data-over]):not([data-busy])"


class BareTab(Tab):
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.go()

    def shows(self, selector):
        """Waits for it, and gives the seconds since the page began to load."""
        return self.page.evaluate(SHOWN, [selector, PATIENCE_MS])

    def press(self, selector):
        self.shows(selector)
        self.page.evaluate(PRESS, selector)


@contextmanager
def built(earlier=None, extras=()):
    """A folder with this checkout's app, or with a copy of an `earlier` one, and any more files."""
    with tempfile.TemporaryDirectory() as folder:
        site.write(Path(folder), (files_of(earlier) if earlier else site.site()) | dict(extras))
        yield Path(folder)


@contextmanager
def offline(browser, folder):
    """The app after one visit to a host that has since been stopped, and that visit's bytes."""
    with BROWSERS[browser]() as page:
        with StaticHost(folder) as host:
            tab = BareTab(page, host.url)
            tab.api("GET", "/engines")
        page.reload()
        yield tab, sum(size for _, size in host.sent)


def play(tab, game, opponent, options):
    """Plays a whole game by pressing the screen, and gives its last snapshot."""
    snapshot = tab.api("POST", "/games", game=game, opponent=opponent, options=options)
    path, screen = f"/games/{snapshot['id']}", f"{WAITING}[data-game='{snapshot['id']}']"
    tab.go(f"game/{snapshot['id']}")
    tab.shows(screen)
    while not (view := (snapshot := tab.api("GET", path))["view"])["outcome"]:
        for control in _controls(view):
            tab.press(control)
        tab.shows(f"{screen}:not([data-version='{snapshot['version']}'])")
    return snapshot


def _controls(view):
    """What to press for the first plain move that is open."""
    if view.get("phase") == "placing":
        commander = ["[data-commander=bomber]"] if "commanders" in view["traits"] else []
        return [*commander, ".game .primary"]
    move = view["legal_moves"][0]
    if view["family"] == Family.BATTLESHIP:
        return [f"#target-{ord(move[0]) - ord('A')}-{int(move[1:]) - 1}"]
    return [f"#frame-2-{int(move.split()[-1]) - 1}"]


def smoke(tab):
    tab.shows(".game-card")
    assert tab.page.evaluate(MEET), "A game's picture does not end where its name begins."
    for game, rules in GAMES.items():
        options = SEAS["quick"].options if rules.family is Family.BATTLESHIP else {}
        ended = play(tab, game, "master", options)
        tab.page.reload()
        tab.shows(f".game[data-over][data-version='{ended['version']}']")
        tab.go(f"grades/{ended['id']}")
        tab.shows(".chart")
        print(f"  {game}: {len(ended['view']['moves'])} moves, kept over a reload, and reviewed")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--browsers", nargs="+", choices=BROWSERS, default=list(BROWSERS))
    parser.add_argument("--site", type=Path, help="try an app that is already built")
    asked = parser.parse_args()
    with built(asked.site) as folder:
        for browser in asked.browsers:
            print(browser)
            with offline(browser, folder) as (tab, _):
                smoke(tab)


if __name__ == "__main__":
    main()
