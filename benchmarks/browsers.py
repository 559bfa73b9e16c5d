"""Chromium, Firefox or WebKitGTK with one page, and nothing watching it.

Playwright keeps a copy of every response in the page's process, and holds each new worker until it
has attached. Both would be counted as the app's own. It also drives only its own builds of Firefox
and WebKit. On Debian, these are the packages firefox-esr, webkit2gtk-driver and xvfb.
"""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import httpx
import psutil
from websockets.sync.client import connect

from scripts.tools import chromium
from tests.browser.player import SWITCHES

_CHROMIUM = (
    *("--headless", "--no-sandbox", "--no-first-run", "--window-size=1280,720"),
    *("--disable-background-networking", "--disable-component-update"),
    *("--force-prefers-reduced-motion", "--remote-debugging-port=0"),
    # The tests hold back the compiler that optimises WebAssembly, and a player's browser does not.
    *(switch for switch in SWITCHES if not switch.startswith("--js-flags")),
)
_FIREFOX = {
    "user.js": 'user_pref("ui.prefersReducedMotion", 1); user_pref("network.dns.disabled", true);'
}
_WEBKIT = {".config/gtk-3.0/settings.ini": "[Settings]\ngtk-enable-animations=false\n"}
_WEBKIT_WITHOUT_GPU = ("WEBKIT_DISABLE_COMPOSITING_MODE=1", "WEBKIT_SKIA_ENABLE_CPU_RENDERING=1")
_POLL_SECONDS = 0.01
_START_SECONDS = 60
_SCRIPT_SECONDS = 3600


class PageError(Exception):
    """A script failed, or the page went away while it ran."""


class Page:
    """As much of Playwright's page as the benchmarks use."""

    def __init__(self, run, navigate):
        """`run` takes an expression that promises a string, and gives that string."""
        self._run, self._navigate = run, navigate

    def goto(self, url):
        self._navigate(url=url)
        self._until(f"location.href === {json.dumps(url)}")

    def reload(self):
        self.evaluate("() => { window.left = true; setTimeout(() => location.reload()) }")
        self._until("!window.left")

    def evaluate(self, function, argument=None):
        answer = self._run(
            f"(async () => ({function})({json.dumps(argument)}))()"
            ".then((value) => ({ value }), (error) => ({ error: `${error}` })).then(JSON.stringify)"
        )
        if "error" in (outcome := json.loads(answer)):
            raise PageError(outcome["error"])
        return outcome.get("value")

    def _until(self, condition):
        def holds():
            with suppress(PageError):  # between two documents
                return self.evaluate(f"() => {condition}")

        _eventually(holds)


def _eventually(look):
    deadline = time.monotonic() + _START_SECONDS
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError("The browser did not answer.")
        time.sleep(_POLL_SECONDS)
    return found


def _program(*names):
    return next(filter(None, map(shutil.which, names)), None) or sys.exit(f"Install {names[0]}.")


@contextmanager
def _running(*command, files=()):
    """Runs a browser in a new home folder that holds these files, and ends all its processes."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        for name, text in dict(files).items():
            Path(home, name).parent.mkdir(parents=True, exist_ok=True)
            Path(home, name).write_text(text)
        silent = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with psutil.Popen(command, cwd=home, env=os.environ | {"HOME": home}, **silent) as process:
            try:
                yield Path(home)
            finally:
                for each in (*process.children(recursive=True), process):
                    with suppress(psutil.NoSuchProcess):
                        each.terminate()


@contextmanager
def _commands(address):
    """Chromium's protocol and Firefox's wrap a command in the same way."""

    def send(method, **params):
        channel.send(json.dumps({"id": 1, "method": method, "params": params}))
        while "id" not in (answer := json.loads(channel.recv())):
            pass  # It is an event.
        if "result" not in answer:
            raise PageError(answer)
        return answer["result"]

    with connect(address, max_size=None, proxy=None, ping_interval=None) as channel:
        yield send


def _written(file):
    return _eventually(lambda: file.exists() and file.read_text())


@contextmanager
def _chromium():
    with _running(chromium(), *_CHROMIUM, "--user-data-dir=.", "about:blank") as home:
        port = _written(home / "DevToolsActivePort").partition("\n")[0]

        def address():
            targets = httpx.get(f"http://127.0.0.1:{port}/json", trust_env=False).json()
            return next((t["webSocketDebuggerUrl"] for t in targets if t["type"] == "page"), None)

        def run(source):
            return send("Runtime.evaluate", expression=source, awaitPromise=True)["result"]["value"]

        with _commands(_eventually(address)) as send:
            yield Page(run, partial(send, "Page.navigate"))


@contextmanager
def _firefox():
    def run(source):
        answer = send("script.evaluate", expression=source, awaitPromise=True, target=target)
        return answer["result"]["value"]

    options = ("--headless", "--profile", ".", "--remote-debugging-port=0")
    with _running(_program("firefox-esr", "firefox"), *options, files=_FIREFOX) as home:
        port = json.loads(_written(home / "WebDriverBiDiServer.json"))["ws_port"]
        with _commands(f"ws://127.0.0.1:{port}/session") as send:
            send("session.new", capabilities={})
            target = {"context": send("browsingContext.create", type="tab")["context"]}
            yield Page(run, partial(send, "browsingContext.navigate", **target))


@contextmanager
def _webkit():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    driver = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=None, trust_env=False)

    def send(path, **body):
        if (answer := driver.post(path, json=body)).is_error:
            raise PageError(answer.text)
        return answer.json()["value"]

    def begin():
        patient = {"timeouts": {"script": 1000 * _SCRIPT_SECONDS}}
        with suppress(httpx.ConnectError):
            return send("/session", capabilities={"alwaysMatch": patient})["sessionId"]

    def run(source):
        return send(f"/session/{session}/execute/sync", script=f"return {source}", args=[])

    screen = (_program("xvfb-run"), "--auto-servernum", "env", *_WEBKIT_WITHOUT_GPU)
    with driver, _running(*screen, _program("WebKitWebDriver"), f"--port={port}", files=_WEBKIT):
        session = _eventually(begin)
        yield Page(run, partial(send, f"/session/{session}/url"))


BROWSERS = {"Chromium": _chromium, "Firefox": _firefox, "WebKitGTK": _webkit}
"""Each starts its browser as a new device, and gives the `Page`."""
