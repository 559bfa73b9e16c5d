// Placing a fleet, which starts from a shuffled one, and choosing its commander.

import { isKeyed } from "../board/describe.js";
import { catalogue, commanderOf } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { ignoreRefusal } from "../core/refusal.js";
import { sound } from "../core/sound.js";
import { keep } from "../core/storage.js";
import { msg } from "../core/words.js";
import { waitingMoveIn } from "../play/outbox.js";
import { face, icon } from "../ui/art.js";
import { focusFirst } from "../ui/focus.js";
import { keyFor } from "../ui/keys.js";
import { announce, attempt, toast } from "../ui/notices.js";
import { button } from "../ui/widgets.js";
import { moved, squaresOf, withShipsAt } from "./draft.js";
import { drawOcean } from "./ocean.js";
import { gridOf } from "./squares.js";

/** @typedef {import("./draft.js").Draft} Draft */

const SAME_PRESS_MS = 400;

/** @param {OceanData} sea @param {PointerEvent & {currentTarget: Element}} event on the grid */
function squareUnder(sea, { currentTarget, clientX, clientY }) {
  const { left, top, width } = currentTarget.getBoundingClientRect();
  const [row, column] = [clientY - top, clientX - left].map((far) => (far / width) * sea.columns);
  return gridOf(sea).squareAt(Math.floor(row), Math.floor(column));
}

/** How to place ships, by hand or by keys. @param {Draft} draft */
function guidance({ held, commander }) {
  /** @param {Action} action @param {string} meaning */
  const key = (action, meaning) => h("span.key", {}, h("kbd", {}, keyFor(action)), ` ${meaning} `);
  if (held)
    return [
      key(keyFor("rotate") ? "rotate" : "softkey", msg("Rotate")),
      key("confirm", msg("Put it down")),
    ];
  if (!isKeyed())
    return [
      msg("Drag a ship to move it. Tap it to turn it."),
      h("span.unseen", {}, " ", msg("Or tap a ship, and then the square to move it to.")),
    ];
  return [
    key("confirm", msg("Pick up a ship")),
    key("report", msg("Shuffle")),
    commander && key("power", msg("Commander")),
    key("softkey", msg("Ready")),
  ];
}

/**
 * What can be done with a draft, and how it looks.
 * @param {import("../play/game.js").Game} game @param {Draft} draft @returns {Playfield}
 */
export function placing({ state, screen, client }, draft) {
  const [sea] = draft.view.oceans;
  const { columnOf, rowOf, squareAt, steer, whyMistyped } = gridOf(sea);
  const fleet = () => draft.view.oceans[draft.view.seat ?? 0];
  const focus = () =>
    draft.choosing
      ? focusFirst(screen.find(".placing"))
      : screen.find("#placing").focus({ preventScroll: true });

  /** @param {Partial<Draft>} changes */
  function update(changes) {
    Object.assign(draft, changes);
    screen.update();
  }

  const layOut = ({ berths, commander } = draft) =>
    client.ask("POST /games/{game_id}/fleet", { body: { berths, commander } });

  /** Changes the fleet, and has the referee check it. @param {Partial<Draft>} changes */
  async function rearrange(changes) {
    // The game will have the fleet that was sent, so no other may be shown.
    if (waitingMoveIn(state.snapshot.id)) return;
    const { berths, commander } = { ...draft, ...changes };
    const view = withShipsAt(draft.view, berths);
    if (state.draft === draft) keep(draft.storedAs, { berths, commander });
    update({ ...changes, view, move: null });
    const layout = await layOut().catch(ignoreRefusal);
    if (layout && view === draft.view) update({ faults: layout.faults, move: layout.move });
  }

  /** @param {number} square */
  function shipAt(square) {
    const under = draft.berths
      .map((berth, ship) => ({ ship, grip: squaresOf(sea, berth).indexOf(square) }))
      .filter(({ grip }) => grip >= 0);
    return under.find(({ ship }) => ship === draft.picked?.ship) ?? under.at(-1) ?? null;
  }

  /** The blanks that tell where a ship lies. @param {{ship: number}} picked */
  function whereIs({ ship }) {
    const { name, squares } = fleet().ships[ship];
    return { ship: name, bow: squares[0], stern: squares[squares.length - 1] };
  }

  /** @param {{ship: number, grip: number}} picked @param {Berth} berth */
  function moor(picked, berth) {
    const [{ bow, down }, cursor] = [draft.berths[picked.ship], squaresOf(sea, berth)[picked.grip]];
    const berths = draft.berths.map((each, ship) => (ship === picked.ship ? berth : each));
    if (berth.bow !== bow || berth.down !== down) rearrange({ picked, cursor, berths });
  }

  /** Takes the cursor to a square, with the picked ship if there is one. @param {number} square */
  function carry(square) {
    const { picked, berths } = draft;
    if (picked) moor(picked, moved(sea, berths[picked.ship], picked.grip, square));
    else update({ cursor: square });
  }

  function tellWhere() {
    if (draft.picked) announce(msg("{ship} from {bow} to {stern}.", whereIs(draft.picked)));
    else announce(msg("No ship here. Move to a ship to pick it up."));
  }

  function rotate() {
    const picked = (!draft.held && shipAt(draft.cursor)) || draft.picked || { ship: 0, grip: 0 };
    const berth = draft.berths[picked.ship];
    moor(
      picked,
      moved(sea, { ...berth, down: !berth.down }, picked.grip, squaresOf(sea, berth)[picked.grip]),
    );
    sound("tick");
    tellWhere();
  }

  async function shuffle() {
    const { berths, faults } = await client.ask("GET /games/{game_id}/fleet");
    rearrange({ berths, faults, picked: null, held: false });
    sound("splash");
    announce(msg("Shuffled."));
  }

  function liftOrPutDown() {
    const [held, picked] = [!draft.held, draft.held ? draft.picked : shipAt(draft.cursor)];
    update({ held: held && !!picked, picked: held ? picked : null });
    if (!picked) return tellWhere();
    sound("tick");
    if (held) return announce(msg("{ship} picked up.", whereIs(picked)));
    return announce(msg("{ship} placed from {bow} to {stern}.", whereIs(picked)));
  }

  async function ready() {
    const { view } = draft;
    const { faults, move } = draft.move ? draft : await layOut();
    if (view !== draft.view) return;
    if (faults.length) toast(faults[0].message);
    else if (move && state.draft === draft) screen.input?.play(move);
  }

  /** Says whether a ship is there. @param {number} square */
  function grab(square) {
    const picked = shipAt(square);
    if (picked) update({ picked, cursor: square, held: false });
    return !!picked;
  }

  /** @param {number} square @param {boolean} onShip */
  function tap(square, onShip) {
    if (onShip) return rotate();
    carry(square);
    return tellWhere();
  }

  /** Tells a drag across the grid from a tap on it. @type {import("../core/dom.js").Attributes} */
  const dragging = {
    onpointerdown(event) {
      if (event.button !== 0 || !event.isPrimary) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const square = squareUnder(sea, event);
      draft.press = { square, onShip: grab(square), dragged: false };
    },
    onpointermove(event) {
      if (!draft.press?.onShip || !event.isPrimary) return;
      const square = squareUnder(sea, event);
      draft.press.dragged ||= square !== draft.press.square;
      if (draft.press.dragged) carry(square);
    },
    onpointerup({ timeStamp }) {
      if (draft.press && !draft.press.dragged) tap(draft.press.square, draft.press.onShip);
      update({ press: null, liftedAt: timeStamp });
    },
    onpointercancel: () => update({ press: null }),
  };

  /** Some screen readers press with a click alone. @type {import("../board/grid.js").Pointing["press"]} */
  const press = (row, column, _, when) => {
    const square = squareAt(row, column);
    if (when - draft.liftedAt >= SAME_PRESS_MS) tap(square, grab(square));
  };

  function showCommanders() {
    update({ choosing: true });
    focus();
  }

  /** @param {Catalogue["commanders"][number]} commander */
  function commanderCard({ key, name, power, sentence }) {
    function onclick() {
      sound("power");
      rearrange({ commander: key, choosing: false });
      focus();
    }
    const charging = state.snapshot.charging[key];
    const words = [h("b", {}, name), h("em", {}, icon("bolt"), power), h("span", {}, sentence)];
    return h(
      "button.commander",
      { type: "button", "data-commander": key, "data-first": key === draft.commander, onclick },
      face(key),
      h("span.words", {}, words, charging && h("small", {}, charging)),
    );
  }

  /** The picked ship goes last, to lie over the others. @param {SVGElement[]} ships */
  function dressShips(ships) {
    for (const ship of draft.faults.flatMap((fault) => fault.ships))
      ships[ship].classList.add("faulty");
    const picked = draft.picked ? ships.splice(draft.picked.ship, 1) : [];
    picked[0]?.classList.add("picked");
    return [...ships, ...picked];
  }

  /** @type {Playfield["render"]} */
  function render(dock) {
    if (draft.choosing) {
      const cards = h("div.commanders", {}, catalogue.commanders.map(commanderCard));
      const title = h("h2", {}, msg("Choose your commander"));
      return h("div.playfield.placing.choosing", {}, title, cards, dock);
    }
    const [{ cursor, faults }, chief] = [draft, commanderOf(draft.commander)];
    const pointing = { press, attributes: dragging };
    const overlay = { id: "placing", label: msg("Your ocean"), cursor, target: {} };
    const words = h("span", {}, faults[0]?.message ?? guidance(draft));
    const attributes = { disabled: state.moveIsWaiting };
    const side = [
      h("p.guide", { role: "status", "data-fault": faults.length > 0 }, words),
      chief &&
        button(msg("{name}: {power}", { name: chief.name, power: chief.power }), showCommanders, {
          picture: face(chief.key),
          look: "chief",
          attributes,
        }),
      h(
        "div.row",
        {},
        button(msg("Shuffle"), shuffle, { icon: "shuffle", attributes }),
        button(msg("Rotate"), rotate, { icon: "rotate", attributes }),
        button(msg("Ready"), ready, { icon: "check", look: "primary" }),
      ),
    ];
    const ocean = drawOcean(fleet(), { ...overlay, pointing, dressShips });
    return h("div.playfield.placing", {}, ocean, h("div.side", {}, side), dock);
  }

  /** @type {KeyHandler} */
  function act(action, key) {
    if (draft.choosing) return false;
    const mistyped = whyMistyped(state.typed);
    const { square, typed } = steer(draft.cursor, state.typed, action, key);
    state.typed = typed;
    if (square !== null && draft.held) carry(square);
    else if (square !== null) update({ cursor: square });
    else if (action === "confirm" && mistyped) toast(mistyped);
    else if (action === "confirm") liftOrPutDown();
    else if (action === "rotate" || (action === "softkey" && draft.held)) rotate();
    else if (action === "softkey") attempt(ready);
    else if (action === "report") attempt(shuffle);
    else if (action === "power" && draft.commander) showCommanders();
    else return false;
    focus();
    return true;
  }

  const sight = () => ({
    view: draft.view,
    cursor: { ocean: draft.view.seat, row: rowOf(draft.cursor), column: columnOf(draft.cursor) },
  });

  return { render, focus, act, sight };
}
