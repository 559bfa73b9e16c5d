// The table for placing a fleet, which starts from a shuffled one.

import { commanderOf } from "../core/catalogue.js";
import { fill, h, set } from "../core/dom.js";
import { sound } from "../core/sound.js";
import { keep, recall } from "../core/storage.js";
import { face } from "../ui/art.js";
import { focusFirst } from "../ui/focus.js";
import { keyFor } from "../ui/keys.js";
import { announce, explain } from "../ui/notices.js";
import { button, relabel } from "../ui/widgets.js";
import { draftOf } from "../play/match.js";
import { commanderCards } from "./commanders.js";
import { moved, readBerth, spell, squaresOf, turned } from "./draft.js";
import { followDrags } from "./dragging.js";
import { createOcean } from "./ocean.js";
import { createSteering, nameOf } from "./squares.js";

/** @param {boolean} held */
function guidance(held) {
  const [confirm, softkey] = [keyFor("confirm"), keyFor("softkey")];
  if (held) return `Move it. ${keyFor("rotate") ?? softkey} turns it, and ${confirm} puts it down.`;
  if (document.documentElement.matches(".keyed"))
    return `${confirm} picks up a ship. Press ${softkey} to play.`;
  return "Drag a ship to move it. Tap it to turn it.";
}

/**
 * @param {Host} host @param {import("../play/match.js").Match} match
 * @returns {Promise<Table<BattleView>>}
 */
export async function createPlacing(host, match) {
  const view = /** @type {BattleView} */ (match.snapshot.view);
  const own = view.oceans[view.seat ?? 0];
  const rates = /** @type {Record<string, number> | undefined} */ (view.options.rates);
  const draftName = draftOf(match.snapshot);
  /** @type {{ships: string[], commander: string | null}} */
  const draft = recall(draftName) ?? {
    ships: (await match.ask("GET", "fleet")).ships,
    commander: null,
  };
  let berths = draft.ships.map(readBerth);
  /** @type {{ships: number[], message: string}[]} */
  let faults = [];
  /** The ship last touched, and by which of its squares. Keys move it while it is `held`. @type {{ship: number, grip: number} | null} */
  let picked = null;
  let held = false;
  let cursor = berths[0].bow;
  let choosing = !!rates && !draft.commander;

  const { steer } = createSteering();
  const ocean = createOcean("placing", {});
  const guide = h("p.guide", { role: "status" });
  const chief = button("Commander", () => showCommanders(true), { look: "chief" });
  const buttons = [
    button("Shuffle", shuffle, { icon: "shuffle" }),
    button("Rotate", rotate, { icon: "rotate" }),
    button("Ready", ready, { icon: "check", look: "primary" }),
  ];
  const side = h("div.side", {}, guide, rates && chief, h("div.row", {}, buttons));
  const el = h("div.table.placing");

  /** @param {number} square */
  function shipAt(square) {
    const under = berths
      .map((berth, ship) => ({ ship, grip: squaresOf(berth).indexOf(square) }))
      .filter(({ grip }) => grip >= 0);
    return under.find(({ ship }) => ship === picked?.ship) ?? under.at(-1) ?? null;
  }

  function draw() {
    const ships = own.ships.map((ship, at) => ({
      ...ship,
      squares: squaresOf(berths[at]).map(nameOf),
    }));
    ocean.draw({ ...own, ships }, "Your ocean");
    [...ocean.ships.children].forEach((ship, at) => {
      ship.classList.toggle(
        "faulty",
        faults.some((fault) => fault.ships.includes(at)),
      );
      ship.classList.toggle("picked", at === picked?.ship);
      if (at === picked?.ship) ocean.ships.append(ship);
    });
    ocean.aimAt(cursor);
    const words = faults[0]?.message ?? guidance(held);
    if (guide.textContent !== words) fill(guide, words);
    set(guide, { "data-fault": faults.length > 0 });
  }

  async function check() {
    const ships = berths.map(spell);
    keep(draftName, Object.assign(draft, { ships }));
    draw();
    const answer = await match.ask("POST", "fleet", { ships }).catch(explain);
    if (!answer || draft.ships !== ships) return;
    faults = answer.faults;
    draw();
  }

  /** @param {number} square */
  function carry(square) {
    cursor = square;
    if (!picked) return;
    const before = berths[picked.ship];
    berths[picked.ship] = moved(before, picked.grip, square);
    cursor = squaresOf(berths[picked.ship])[picked.grip];
    if (before.bow !== berths[picked.ship].bow) check();
  }

  function rotate() {
    picked = (!held && shipAt(cursor)) || picked || { ship: 0, grip: 0 };
    berths[picked.ship] = turned(berths[picked.ship], picked.grip);
    cursor = squaresOf(berths[picked.ship])[picked.grip];
    sound("tick");
    announce(`${own.ships[picked.ship].name} at ${spell(berths[picked.ship])}.`);
    check();
  }

  async function shuffle() {
    berths = (await match.ask("GET", "fleet")).ships.map(readBerth);
    [picked, held, faults] = [null, false, []];
    sound("splash");
    announce("Shuffled.");
    await check();
  }

  function liftOrPutDown() {
    if (!held) picked = shipAt(cursor);
    if (!picked) return announce("No ship here. Move to a ship to pick it up.");
    held = !held;
    sound("tick");
    announce(
      `${own.ships[picked.ship].name} ${held ? "picked up" : "placed"} at ${spell(berths[picked.ship])}.`,
    );
    if (!held) picked = null;
    return draw();
  }

  function ready() {
    host.play(["fleet", draft.commander, ...berths.map(spell)].filter(Boolean).join(" "));
  }

  followDrags(ocean.grid.el, {
    grab(square) {
      const ship = shipAt(square);
      if (ship) [picked, cursor, held] = [ship, square, false];
      draw();
      return !!ship;
    },
    drag: carry,
    tap: (square, onShip) => (onShip ? rotate() : carry(square)),
  });

  /** @param {boolean} open */
  function showCommanders(open) {
    choosing = open;
    el.classList.toggle("choosing", choosing);
    host.tip(choosing ? "First, choose your commander." : "");
    const commander = commanderOf(draft.commander);
    if (commander) {
      chief.querySelector(".face")?.remove();
      chief.prepend(face(commander.key));
      relabel(chief, `${commander.name}: ${commander.power}`);
    }
    if (choosing && rates)
      fill(
        el,
        h("h2", {}, "Choose your commander"),
        commanderCards(rates, draft.commander, choose),
        host.dock,
      );
    else fill(el, ocean.el, side, host.dock);
    focus();
  }

  /** @param {string} commander */
  function choose(commander) {
    keep(draftName, Object.assign(draft, { commander }));
    sound("power");
    showCommanders(false);
  }

  const focus = () => (choosing ? focusFirst(el) : ocean.grid.focus());

  /** @type {Actor} */
  function act(action, key) {
    if (choosing) return false;
    const square = steer(cursor, action, key);
    if (square !== null) {
      if (held) carry(square);
      else cursor = square;
      draw();
    } else if (action === "confirm") liftOrPutDown();
    else if (action === "rotate" || (action === "softkey" && held)) rotate();
    else if (action === "softkey") ready();
    else return false;
    focus();
    return true;
  }

  showCommanders(choosing);
  check();
  return { el, draw, focus, act };
}
