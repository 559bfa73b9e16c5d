"""Ada passes the device to Bo, who presses everything at every moment. No fleet may show.

The page's clock is stopped, so that each moment lasts for as long as the presses take.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.friends import FRAIL_LINE
from tests.playing import FLEET, SHIPS

NAMES = {"nickname": "Ada", "guest_nickname": "Bo"}
MINELAYER = f"fleet minelayer {SHIPS}"
OPTIONS = {"battleship": {}, "power-attacks": {"rates": {"minelayer": 100}}}
# Ada has been hit, and in Power Attacks has laid a mine and may lay another. It is her turn.
OPENINGS = {
    "battleship": [FLEET, FLEET, "J10", "A1"],
    "power-attacks": [MINELAYER, MINELAYER, "power H8", "J10", "A1"],
}

SNOOP = """
  const SECRETS = ".ship, [href='#mine'], .damaged, [role=gridcell][aria-label*=Carrier]";
  const KEYS = [..."/*0r#,.-=+;a1 ", "Enter", "Enter", "/", "Enter", "ArrowUp", "Tab", "Escape"];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const hit = (key) =>
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));

  window.snoop = { allowed: () => true, seen: new Set(), pressed: new Set() };
  let last = "nothing";
  function look() {
    const told = /(Carrier|Battleship|Cruiser|Submarine|Destroyer|Mines):? (from )?[A-J]\\d/;
    const shown = all(SECRETS).length || told.test(document.body?.textContent);
    if (shown && !snoop.allowed()) snoop.seen.add(last);
  }
  const changes = { subtree: true, childList: true, attributes: true };
  new MutationObserver(look).observe(document, changes);

  const waiting = new Set();
  const realFetch = fetch;
  window.fetch = (url, options) => {
    const answer = realFetch(url, options).then(async (r) => {
      const text = await r.text();
      return Object.assign(r, { text: async () => text, json: async () => JSON.parse(text) });
    });
    if (!/\\/moves/.test(url)) waiting.add(answer);
    return answer.finally(() => waiting.delete(answer));
  };
  // A message takes one turn of the event loop, though the timers are stopped.
  const { port1, port2 } = new MessageChannel();
  async function settle() {
    do {
      await Promise.allSettled(waiting);
      await new Promise((resolve) => ((port1.onmessage = resolve), port2.postMessage(0)));
    } while (waiting.size);
  }

  snoop.settled = settle;

  function press(what) {
    last = what.click ? what.ariaLabel ?? what.textContent : `the key ${what}`;
    snoop.pressed.add(last);
    if (what.click) what.click();
    else hit(what);
    look();
  }
  // Home leaves the game. Coming back to it is like the reload.
  addEventListener("click", (event) => event.target.closest("a") && event.preventDefault());
  const close = () => all(".dialog").length && hit("Escape");
  const controls = () => [...all("#screen button, #screen [id$='-0-0']"), ...KEYS];

  // First all in one instant, since a press can end an animation. Then each by itself, with time
  // for its answer, and with each button of the dialog that it opens.
  snoop.pressEverything = async () => {
    for (const control of controls()) press(control), close();
    await settle();
    close();
    for (const control of controls()) {
      for (let at = 0, count = 1; at < count; at += 1) {
        press(control);
        await settle();
        const inside = control === "Escape" ? [] : all(".dialog .body button");
        count = inside.length;
        if (inside[at]) press(inside[at]), await settle();
        close();
      }
    }
  };
"""


@pytest.fixture
def player(first_visit):
    player = first_visit(reduced_motion="no-preference", script=f"{FRAIL_LINE}; {{{SNOOP}}}")
    player.page.clock.install()
    return player


def stop_the_clock(player):
    player.page.clock.pause_at(player.page.evaluate("Date.now() / 1000 + 1"))


def run_until(player, selector):
    for _ in range(200):
        if player(selector).count():
            return
        player.page.clock.run_for(100)
    raise AssertionError(f"{selector} never came")


def press_everything(player, moment):
    player.page.evaluate("snoop.pressEverything()")
    seen = player.page.evaluate("[...snoop.seen]")
    assert not seen, f"{moment}, a fleet showed after: {seen}"


def pass_on_and_reload(player, *, covered):
    selector = ".cover" if covered else ".game[data-yours]:has(.battle) .status"
    run_until(player, selector)
    press_everything(player, "As Bo's turn begins")
    player.page.reload()
    player.sees(selector, "Bo")
    player.page.evaluate("void (snoop.allowed = () => false)")
    press_everything(player, "After a reload")
    player.sees(selector, "Bo")


@pytest.mark.parametrize("game", OPENINGS)
def test_after_a_shot(player, game):
    player.start(game, "same-device", *OPENINGS[game], options=OPTIONS[game], **NAMES)
    covered = game == "power-attacks"  # where each may lay a mine
    player.click("I'm ready") if covered else player.awaits_turn()
    player.click("My fleet", "Show it")
    expect(player(".ship")).to_have_count(5)
    player.keys("+")
    player.sees("#announcer", "Carrier: A1")
    stop_the_clock(player)

    player.page.evaluate("line.mute = true")
    fire = "cell => (cell.click(), void (snoop.allowed = () => false))"
    player.cell("J9").evaluate(fire)
    press_everything(player, "With the shot on its way")
    run_until(player, ".effects > *")
    press_everything(player, "During the shot's animation")
    run_until(player, ".status:has-text('Bo')")
    player.sees(".battle")
    press_everything(player, "With the shot in sight")
    assert {"My fleet", "Report", "Show my damage"} <= set(
        player.page.evaluate("[...snoop.pressed]")
    )
    pass_on_and_reload(player, covered=covered)
    assert player.moves()[len(OPENINGS[game]) :] == ["J9"]


@pytest.mark.parametrize("game", OPENINGS)
def test_after_placing(player, game):
    held = []
    player.page.route("**/moves*", lambda route: held.append(route), times=1)
    player.start(game, "same-device", options=OPTIONS[game], **NAMES)
    player.click("I'm ready")
    if game == "power-attacks":
        player("[data-commander=minelayer]").click()
    expect(player(".ship")).to_have_count(5)
    stop_the_clock(player)

    named = "() => document.querySelector('.status').textContent.includes('Ada')"
    player.page.evaluate(f"void (snoop.allowed = {named})")
    player.click("Ready")
    press_everything(player, "With the fleet on its way")
    player.keys(";")
    player.sees(".dialog", "Carrier")
    held[0].continue_()
    pass_on_and_reload(player, covered=True)


def test_a_fleet_that_arrives_after_the_shot_is_dropped(player):
    game_id = player.start("battleship", "same-device", FLEET, FLEET, **NAMES)
    player.awaits_turn()
    stop_the_clock(player)
    held = []
    player.page.route(f"**/games/{game_id}?*", lambda route: held.append((route, route.fetch())))
    player.page.evaluate("void (snoop.allowed = () => false)")
    player.click("My fleet", "Show it")
    while not held:
        player.page.wait_for_timeout(10)
    player.cell("J9").click()
    run_until(player, ".status:has-text('Bo')")
    route, answer = held[0]
    route.fulfill(response=answer)
    player.page.evaluate("snoop.settled()")
    assert player.page.evaluate("[...snoop.seen]") == []
