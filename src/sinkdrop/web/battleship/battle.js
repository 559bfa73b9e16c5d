// The table for a battle: two oceans, and the cursor that fires at one of them.

import { SAME_DEVICE, commanderOf } from "../core/catalogue.js";
import { fill, h, set } from "../core/dom.js";
import { sound } from "../core/sound.js";
import { icon } from "../ui/art.js";
import { createPlate } from "../ui/plate.js";
import { button, relabel } from "../ui/widgets.js";
import { aimsIn } from "./aiming.js";
import { playEvents } from "./effects.js";
import { createOcean } from "./ocean.js";
import { createSteering, nameOf, squareAt } from "./squares.js";
import { fleetStrip, gauge } from "./status.js";

/** An ocean as someone looking over the owner's shoulder may see it. @param {OceanView} ocean */
const discreet = (ocean) => ({
  ...ocean,
  ships: ocean.ships.map((ship) => ({
    ...ship,
    squares: [],
    status: ship.status === "damaged" ? "afloat" : ship.status,
  })),
  detected: [],
  mines: [],
});

/** @param {Host} host @param {Scene<BattleView>} scene @returns {Table<BattleView>} */
export function createTable(host, scene) {
  const own = scene.view.seat ?? 0;
  const foe = 1 - own;
  const { steer, mistyped } = createSteering();
  let cursor = squareAt(4, 4);
  /** The seat whose ocean is the large one on a small screen. */
  let front = foe;
  let peeking = false;
  let animating = false;
  /** @type {import("./aiming.js").Aim | null} */
  let armed = null;

  const oceans = [0, 1].map((seat) =>
    createOcean(seat === own ? "own" : "target", {
      aim: (square, byTouch) => seat === aimedSeat() && aim(square, byTouch),
      pick: () => seat === aimedSeat() && fire(),
    }),
  );
  const plates = [0, 1].map(createPlate);
  const swap = h(
    "button.swap",
    { type: "button", "aria-label": "Switch grids", onclick: switchGrids },
    icon("swap"),
  );
  const power = button("Power", usePower, { icon: "bolt", look: "power" });
  const peek = button("My fleet", togglePeek, { icon: "eye" });
  host.tools?.append(power, peek);
  for (const seat of [own, foe]) {
    for (const { el } of [oceans[seat], plates[seat]])
      el.classList.add(seat === own ? "own" : "foe");
  }
  const el = h(
    "div.table.battle",
    {},
    plates[own].el,
    plates[foe].el,
    oceans[own].el,
    oceans[foe].el,
    swap,
    host.dock,
  );

  const commander = () => commanderOf(scene.view.oceans[own].commander);
  const aimedSeat = () => (armed && commander()?.at_home ? own : foe);
  const focus = () => oceans[front].grid.focus();

  function draw(next = scene) {
    const { view, players, opponent } = next;
    if (view.moves.length !== scene.view.moves.length || !view.can_move) disarm();
    scene = next;
    animating = false;
    if (!host.tools && view.events.length) front = 1 - view.events[0].seat;
    const shared = opponent === SAME_DEVICE && !view.outcome;
    view.oceans.forEach((ocean, seat) => {
      const hidden = shared && seat === own && !peeking && aimedSeat() !== own;
      const label = seat === view.seat ? "Your ocean" : `${players[seat].name}'s ocean`;
      const seen = hidden ? discreet(ocean) : ocean;
      oceans[seat].draw(seen, label);
      plates[seat].draw(scene, ocean.commander);
      fill(plates[seat].score, gauge(ocean));
      fill(plates[seat].detail, fleetStrip(seen.ships));
      set(oceans[seat].el, { "data-front": seat === front });
    });
    set(peek, { hidden: !shared, "aria-pressed": peeking });
    set(power, {
      hidden: !commander() || view.seat === null || !!view.outcome,
      "data-ready": Object.keys(view.footprints).length > 0,
      "aria-pressed": !!armed,
    });
    relabel(power, commander()?.power ?? "Power");
    aim(cursor);
  }

  function disarm() {
    if (!armed) return;
    armed = null;
    bringForward(foe);
  }

  /** @param {number} square */
  function aim(square, byTouch = false) {
    cursor = square;
    const { view } = scene;
    const aiming = view.can_move && !!host.tools && !animating;
    const footprint = armed ? view.footprints[armed.move(cursor)] : [];
    oceans.forEach((ocean, seat) =>
      aiming && seat === aimedSeat() ? ocean.aimAt(cursor, footprint) : ocean.aimAt(null),
    );
    const again =
      aiming && byTouch && `${nameOf(cursor)}: tap again to ${armed ? "use it" : "fire"}`;
    if (!again) for (const ocean of oceans) ocean.grid.forgetTap();
    host.tip(again || (aiming && armed ? armedTip(armed) : ""));
  }

  /** @param {import("./aiming.js").Aim} current */
  function armedTip(current) {
    const aims = aimsIn(scene.view);
    const turns = aims.indexOf(current) < aims.length - 1;
    return `${current.tip}, or press again to ${turns ? "turn it" : "cancel"}.`;
  }

  const fire = () => host.play(armed ? armed.move(cursor) : nameOf(cursor));

  /** Steps through the ways to aim, and then puts the power away. */
  function usePower() {
    const aims = aimsIn(scene.view);
    // A power with nothing to aim is played at once; the server says why if it is not ready.
    if (!aims.length) host.play("power");
    else {
      armed = aims[armed ? aims.indexOf(armed) + 1 : 0] ?? null;
      sound("tick");
      bringForward(aimedSeat());
      draw();
    }
    focus();
  }

  /** @param {number} seat */
  function bringForward(seat) {
    const focused = oceans[front].grid.el === document.activeElement;
    front = seat;
    oceans.forEach((ocean, each) => set(ocean.el, { "data-front": each === front }));
    if (focused) focus();
  }

  function switchGrids() {
    bringForward(1 - front);
    // On a shared device, turning to the own ocean is a request to see it.
    peeking = front === own;
    if (!animating && host.tools) draw();
    focus();
  }

  function togglePeek() {
    peeking = !peeking;
    bringForward(peeking ? own : foe);
    draw();
    focus();
  }

  /** @type {Actor} */
  function act(action, key) {
    if (scene.view.outcome || !host.tools) return false;
    const nonsense = mistyped();
    const square = steer(cursor, action, key);
    if (square !== null) {
      if (front !== aimedSeat()) switchGrids();
      aim(square);
      focus();
    } else if (action === "confirm") {
      // The server's refusal says what a square looks like.
      if (nonsense) host.play(nonsense);
      else if (front === aimedSeat()) fire();
      else switchGrids();
    } else if (action === "softkey") switchGrids();
    else if (action === "power" && commander()) usePower();
    else if (action === "rotate" && armed) usePower();
    else return false;
    return true;
  }

  /** @param {Hint | null} hint */
  function advise(hint) {
    oceans[foe].showHeat(hint?.heat ?? {});
    if (!hint || !host.tools) return;
    const aims = [null, ...aimsIn(scene.view)];
    for (const each of aims) {
      const square = [cursor, ...Array(100).keys()].find(
        (at) => (each ? each.move(at) : nameOf(at)) === hint.move,
      );
      if (square === undefined) continue;
      armed = each;
      cursor = square;
    }
    bringForward(aimedSeat());
    draw();
    oceans[foe].showHeat(hint.heat, hint.move);
  }

  /** @param {BattleView} view */
  function animate(view) {
    animating = true;
    aim(cursor);
    if (!host.tools) bringForward(1 - view.events[0].seat);
    return playEvents(view, oceans);
  }

  return { el, draw, focus, act, advise, animate };
}
