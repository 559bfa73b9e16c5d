"""One tab of the app, and what a test or a benchmark may ask of it."""

import pickle
from functools import partial

from playwright.sync_api import expect

from sinkdrop.words import language_named
from tests.browser.player import NOT_LEFT, UNPAINTED, Player

PATIENCE_MS = 60_000

_REQUEST = """async (request) => {
  const { transport } = await import("./static/core/transport.js");
  window.secret ??= (await transport.request({ method: "POST", path: "/visitors" })).key;
  return transport.request({ ...request, secret }).catch((e) => ({ refused: e.message }));
}"""
_THINK = """async ([job, cancelled]) => {
  window.thinker ??= (await import("./static/offline/engines.js")).startEngines();
  const { port1, port2 } = new MessageChannel();
  thinker.think(Uint8Array.from(job), port2);
  if (cancelled) setTimeout(() => port1.postMessage("cancel"), 50);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve([...(data ?? [])])));
}"""


def new_device(browser):
    context = browser.new_context(reduced_motion="reduce")
    context.add_init_script(UNPAINTED)
    return context


class Tab:
    def __init__(self, context, url, route=""):
        self.url, self.page = url, context.new_page()
        self.page.set_default_timeout(PATIENCE_MS)
        self.go(route)

    def __call__(self, selector):
        return self.page.locator(selector).locator(NOT_LEFT)

    def go(self, route=""):
        self.page.goto(f"{self.url}#/{route}")

    def sees(self, text):
        shown = self.page.get_by_text(text).locator(NOT_LEFT).filter(visible=True)
        expect(shown.first).to_be_visible(timeout=PATIENCE_MS)

    def api(self, method, path, **body):
        """A request over the page's own transport. A refusal is {"refused": its sentence}."""
        return self.page.evaluate(_REQUEST, {"method": method, "path": path, "body": body or None})

    def send(self, method, path, **body):
        """As `api`, without waiting for the answer."""
        request = {"method": method, "path": path, "body": body or None}
        self.page.evaluate(f"(request) => void ({_REQUEST})(request)", request)

    def sees_game(self):
        self(".game").wait_for()

    def looks_for_update(self):
        """The state that the new release's service worker ends in."""
        return self.page.evaluate("""async () => {
          const { installing } = await (await navigator.serviceWorker.ready).update();
          await new Promise((changed) => installing.addEventListener("statechange", changed));
          return installing.state;
        }""")

    def python(self, source):
        """Runs statements in an engines' worker of its own, and gives their `result`."""
        error, result = pickle.loads(self._think(source, cancelled=False))
        if error:
            raise error
        return result

    def interrupts(self, source):
        assert not self._think(source, cancelled=True)

    def _think(self, source, cancelled):
        job = partial(eval, f"exec({source!r}, scope := {{}}) or scope['result']", {})
        return bytes(self.page.evaluate(_THINK, [list(pickle.dumps(job)), cancelled]))


class AppPlayer(Player):
    """For the served page's tests."""

    def __init__(self, tab):
        self.tab, self.page, self.context = tab, tab.page, tab.page.context
        self.url, self.language = tab.url.removesuffix("/"), language_named("en")
        self.errors = []  # no request fails in the app, and `offline` watches its console

    def api(self, method, path, **body):
        answer = self.tab.api(method, path, **body)
        assert "refused" not in (answer or ())
        return answer
