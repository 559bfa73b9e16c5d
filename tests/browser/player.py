"""A person at a browser, and what a test may ask of them."""

import json
import sqlite3
from contextlib import closing

import httpx
from playwright.sync_api import expect

from scripts.tools import chromium
from sinkdrop.words import first_known
from sinkdrop.words.message import Source

NARROW, PHONE, SIDEWAYS, DESKTOP = (320, 568), (360, 640), (640, 360), (1280, 800)
PATIENCE_MS = 25_000
"""Only a failure waits this long, or an engine that is compiling on a busy machine."""

STORED = "sinkdrop / "
"""What the names in localStorage begin with, for a page at the root."""

# An emulated graphics card would take a third of these tests' time, and the address bar's own pages
# more than half the cost of each new player.
_UNSEEN = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,SpareRendererForSitePerProcess"
SWITCHES = [
    "--disable-gpu",
    "--in-process-gpu",  # with the next, a tenth less work in passing messages between processes
    "--enable-features=NetworkServiceInProcess2",
    f"--disable-features={_UNSEEN}",
    "--js-flags=--wasm-tiering-budget=1000000000",  # optimising Python costs more than it saves
    "--font-render-hinting=none",  # or the headless shell rounds each letter's width
]

UNPAINTED = """
  window.unpainted = new CSSStyleSheet();
  unpainted.replaceSync("body > * { opacity: 0 }");
  document.adoptedStyleSheets = [unpainted];
"""
"""The page is laid out and takes presses as ever. Its pixels cost much, and no test reads them."""

NOT_LEFT = "xpath=self::*[not(ancestor-or-self::*[@inert][parent::main])]"
"""A screen that has been left stays on show, inert, until the next is ready. No test may use it."""

_START_AFRESH = """async ([key, scheme]) => {
  const load = (name) => import(`./static/${name}.js`);
  const [{ keep, keptNames }, players, notices] = await Promise.all(
    ["core/storage", "core/players", "ui/notices"].map(load));
  for (const name of keptNames()) if (name !== "format") keep(name, null);
  keep("key", key);
  const reopened = new Promise((shown) => addEventListener("screenshown", shown, { once: true }));
  await Promise.all([players.loadPlayers(), reopened]);
  document.querySelector("#screen").replaceChildren();
  history.replaceState(null, "", "#/blank");
  players.changeSettings({ scheme });
  notices.showNotice();
  document.documentElement.classList.remove("keyed");
}"""

expect.set_options(timeout=PATIENCE_MS)


def launch(playwright):
    return playwright.chromium.launch(executable_path=chromium(), args=SWITCHES)


def hidden_fleet(database, game_id, seat=1):
    """A fleet's squares, read from the database so that a test can win quickly."""
    with closing(sqlite3.connect(database, timeout=60)) as connection:
        [moves] = connection.execute("SELECT moves FROM matches WHERE id = ?", [game_id]).fetchone()
    [fleet] = [line for line in moves.splitlines() if line.startswith(f"{seat} fleet")]
    ships = [word.split("-") for word in fleet.split() if word[0].isupper()]
    return [
        f"{chr(row)}{column}"
        for ends in ships
        for row in range(ord(ends[0][0]), ord(ends[-1][0]) + 1)
        for column in range(int(ends[0][1:]), int(ends[-1][1:]) + 1)
    ]


class Player:
    def __init__(
        self, browser, url, size=DESKTOP, *, scheme="standard", script="", painted=False, **context
    ):
        self.url, self.language = url, first_known([context.get("locale", "en")])
        self.client = httpx.Client(base_url=f"{url}/api", timeout=PATIENCE_MS / 1000, verify=False)
        stored = {"key": self._new_key(), "settings": {"scheme": scheme}}
        items = [
            {"name": STORED + name, "value": json.dumps(value)} for name, value in stored.items()
        ]
        self.context = browser.new_context(
            **{
                "viewport": {"width": size[0], "height": size[1]},
                "reduced_motion": "reduce",
                "storage_state": {
                    "cookies": [],
                    "origins": [{"origin": url, "localStorage": items}],
                },
                **context,
            }
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(script if painted else UNPAINTED + script)
        self.errors = []
        self.context.on("weberror", lambda event: self.errors.append(str(event.error)))
        self.context.on("console", lambda m: m.type == "error" and self.errors.append(m.text))
        self.page = self.context.new_page()

    def _new_key(self):
        stranger = {"Authorization": "", "Cookie": ""}
        key = self.client.post("/visitors", headers=stranger).json()["key"]
        self.client.headers["Authorization"] = f"Bearer {key}"
        return key

    def leave(self):
        """Goes to a screen that asks the server nothing, and does not draw the game's moves."""
        self.go("away").page.wait_for_selector("#screen > .cover:not([inert])")
        return self

    def start_afresh(self, size, scheme):
        """Makes the page that has been left a new device's, without loading it again."""
        self.page.unroute_all(behavior="ignoreErrors")
        self.page.emulate_media(color_scheme="light")
        self.page.mouse.move(0, 0)
        self.resize(size)
        self.page.evaluate(_START_AFRESH, [self._new_key(), scheme])
        self.errors.clear()
        return self

    def close(self):
        self.context.close()
        self.client.close()

    def forgive(self, *expected):
        """The browser logs each refused or failed request, also those that a test provokes."""
        self.errors[:] = [e for e in self.errors if not any(text in e for text in expected)]

    def go(self, route=""):
        self.page.goto(f"{self.url}/#/{route}")
        return self

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def __call__(self, selector):
        return self.page.locator(selector).locator(NOT_LEFT)

    def word(self, text, **blanks):
        """A message as this player reads it. Any other text is left as it is."""
        worded = self.language.text_of(Source(text))
        return worded.format_map(blanks) if blanks else worded

    def control(self, name):
        named = {"name": self.word(name), "exact": True}
        area = self("#screen:not([inert]), #dialogs")
        roles = [area.get_by_role(role, **named) for role in ("button", "link", "radio")]
        return roles[0].or_(roles[1]).or_(roles[2])

    def click(self, *names):
        for name in names:
            self.control(name).click()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def sees(self, selector, text=None):
        if text is None:
            expect(self(selector).first).to_be_visible()
        else:
            expect(self(selector)).to_contain_text(
                self.word(text) if isinstance(text, str) else text
            )

    def misses(self, selector):
        expect(self.page.locator(selector)).to_have_count(0)

    def api(self, method, path, **body):
        return self.client.request(method, path, json=body or None).raise_for_status().json()

    @property
    def game_id(self):
        return self.page.url.rpartition("/")[2]

    def snapshot(self, game_id=None):
        return self.api("GET", f"/games/{game_id or self.game_id}")

    def create(self, game, opponent="easy", *moves, **body):
        """A game made behind the page's back, with some moves played. Gives its id."""
        game_id = self.api("POST", "/games", game=game, opponent=opponent, **body)["id"]
        self.submit(game_id, *moves)
        return game_id

    def submit(self, game_id, *moves):
        for move in moves:
            while not (now := self.snapshot(game_id))["view"]["can_move"] and move != "resign":
                assert not now["view"]["outcome"]
                self.page.wait_for_timeout(20)
            self.api("POST", f"/games/{game_id}/moves", move=move, version=now["version"])

    def skip(self, *moves):
        """Plays moves in the game on show behind the page's back, and comes back to it."""
        game_id = self.game_id
        self.leave().submit(game_id, *moves)
        while not (view := self.snapshot(game_id)["view"])["can_move"] and not view["outcome"]:
            self.page.wait_for_timeout(20)
        self.opens(game_id)

    def start(self, game, opponent="easy", *moves, **body):
        game_id = self.create(game, opponent, *moves, **body)
        return self.opens(game_id)

    def opens(self, game_id, route="game"):
        self.go(f"{route}/{game_id}").sees(f'.game[data-game="{game_id}"]')
        return game_id

    def store(self, name, value):
        """Puts something in the browser's storage, as an earlier visit would have."""
        pair = [STORED + name, json.dumps(value)]
        self.page.evaluate("pair => localStorage.setItem(...pair)", pair)

    def moves(self):
        return self.snapshot()["view"]["moves"]

    def version(self):
        return int(self(".game").get_attribute("data-version"))

    def awaits_turn(self, after=-1):
        """Waits until a version past `after` is on show, and it is time to move or all is over."""
        self.page.wait_for_function(
            """after => document.querySelector(
                 '.game:not([data-busy], [inert]):is([data-yours], [data-over])'
               )?.dataset.version > after""",
            arg=after,
            polling=10,
        )
        return self.version()

    def has_focus(self, target):
        expect(target).to_be_focused()

    def shows(self, version):
        self.sees(f'.game[data-version="{version}"]:not([data-busy])')

    def cell(self, square, grid="target"):
        return self(f"#{grid}-{ord(square[0]) - ord('A')}-{int(square[1:]) - 1}")

    def column(self, number):
        return self(f"#frame-2-{int(number) - 1}")
