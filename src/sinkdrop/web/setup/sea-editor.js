// Making a sea of one's own: its size, islands and ships. Whether it works is the referee's word.

import { OPEN_WATER, drawOcean } from "../battleship/ocean.js";
import { gridOf } from "../battleship/squares.js";
import { request } from "../core/api.js";
import { catalogue } from "../core/catalogue.js";
import { h, mount, range } from "../core/dom.js";
import { sound } from "../core/sound.js";
import { msg, series } from "../core/words.js";
import { hull, picture } from "../ui/art.js";
import { openDialog } from "../ui/dialog.js";
import { cautionAbout, copyable, linkTo } from "../ui/invites.js";
import { announce, attempt, toast } from "../ui/notices.js";
import { button } from "../ui/widgets.js";

/**
 * @typedef {Pick<SeaInfo, "rows" | "columns" | "islands" | "lengths">} Drawn
 * @typedef {Drawn & {cursor: number, typed: string, fault: string}} State
 * @typedef {(changes: Partial<State>) => void} Change
 */

/** Islands beyond the edge are kept in the state, so that they come back if the sea grows again. @param {State} state */
function oceanOf({ rows, columns, islands }) {
  const squares = range(rows * columns).map(gridOf({ rows, columns, islands }).nameOf);
  return { ...OPEN_WATER, rows, columns, islands: squares.filter((it) => islands.includes(it)) };
}

/** @param {State} state */
function codeOf(state) {
  const { rows, columns, islands } = oceanOf(state);
  return `rows=${rows}&columns=${columns}&fleet=${state.lengths}&islands=${islands.join("+")}`;
}

/** @param {State} state @param {Change} change @param {number} cursor */
function raiseOrSink(state, change, cursor) {
  const square = gridOf(state).nameOf(cursor);
  const others = state.islands.filter((each) => each !== square);
  const raised = others.length === state.islands.length;
  change({ cursor, islands: raised ? [...others, square] : others });
  sound(raised ? "tick" : "splash");
  announce(series([square, raised ? msg("island") : msg("water")]));
}

/** It stays in reach of the keys when there is no more that it can do. @param {string} label @param {boolean} can @param {() => void} work @param {Children} face */
const step = (label, can, work, face) =>
  button(face, () => can && work(), {
    key: "step",
    attributes: { "aria-label": label, title: label, "aria-disabled": !can || null },
  });

/** @param {State} state @param {Change} change */
function size(state, change) {
  const sides = /** @type {const} */ ([
    ["rows", msg("Rows"), msg("Fewer rows"), msg("More rows")],
    ["columns", msg("Columns"), msg("Fewer columns"), msg("More columns")],
  ]);
  return sides.map(([side, name, fewer, more]) => {
    /** @param {string} label @param {number} to @param {string} sign */
    const resize = (label, to, sign) =>
      step(label, catalogue.seas.sides.includes(to), () => change({ [side]: to, cursor: 0 }), sign);
    const count = h("output", { "aria-label": name }, state[side]);
    const steps = [resize(fewer, state[side] - 1, "–"), count, resize(more, state[side] + 1, "+")];
    return h("div.extent", {}, h("b", {}, name), steps);
  });
}

/** @param {State} state @param {Change} change */
function fleet({ lengths }, change) {
  const { ships, most_ships: most } = catalogue.seas;
  const afloat = lengths.map((length, at) => {
    const ship = ships[length - 1];
    const drawing = picture("hull", `0 0 ${length * 100} 100`, hull(ship));
    const without = () => change({ lengths: lengths.filter((_, other) => other !== at) });
    const label = msg("Take away a ship of length {length}", { length });
    return step(label, lengths.length > 1, without, h("i", { "--length": length }, drawing));
  });
  const more = ships.map(({ length }) => {
    const add = () => change({ lengths: [...lengths, length].sort((a, b) => b - a) });
    const label = msg("Add a ship of length {length}", { length });
    return step(label, lengths.length < most, add, `+${length}`);
  });
  return [
    h("div.shipyard", {}, h("b", {}, msg("Add a ship this long")), more),
    h("div.own-ships", {}, afloat),
  ];
}

/**
 * @param {GameInfo} game @param {Drawn} from @param {boolean} touching whether ships may
 * @param {(sea: SeaInfo) => void} choose
 */
export function openSeaEditor(game, { rows, columns, islands, lengths }, touching, choose) {
  /** @type {State} */
  const state = { rows, columns, islands, lengths, cursor: 0, typed: "", fault: "" };
  const check = () => request("GET /sea", { query: { code: codeOf(state), touching } });

  /** @param {Partial<State>} changes */
  async function change(changes) {
    update(changes);
    const code = codeOf(state);
    let fault = "";
    await attempt(check, ({ message }) => (fault = message));
    if (code === codeOf(state)) update({ fault });
  }

  async function share() {
    const sea = await check();
    const { link, caution } = await linkTo(`#/new/${game.name}?${codeOf(state)}`);
    choose(sea);
    openDialog(msg("Share this sea"), [copyable(msg("Link"), link), cautionAbout({ caution })]);
  }

  function render() {
    /** @param {number} row @param {number} column */
    const press = (row, column) => raiseOrSink(state, change, gridOf(state).squareAt(row, column));
    const label = msg("Tap a square to make an island.");
    const overlay = { id: "drawn", label, cursor: state.cursor, target: {}, pointing: { press } };
    const attributes = { "aria-disabled": !!state.fault || null };
    return h(
      "div.sea-editor",
      {},
      drawOcean(oceanOf(state), overlay),
      h("p.guide", { role: "status", "data-fault": !!state.fault }, state.fault || label),
      h("div.parts", {}, h("div.sides", {}, size(state, change)), fleet(state, change)),
      h(
        "div.row",
        {},
        button(msg("Share"), share, { icon: "link", attributes }),
        button(msg("Use it"), () => check().then(choose), {
          ...{ icon: "check", look: "primary", attributes },
        }),
      ),
    );
  }

  /** A step past the sea's edge is left to move the focus. @type {KeyHandler} */
  function act(action, key) {
    if (!document.activeElement?.matches(".grid")) return false;
    const { steer, whyMistyped } = gridOf(state);
    const mistyped = whyMistyped(state.typed);
    const { square, typed } = steer(state.cursor, state.typed, action, key);
    const stayed = square === null || (square === state.cursor && !typed);
    update({ cursor: square ?? state.cursor, typed });
    if (!stayed || action !== "confirm") return !stayed;
    if (mistyped) toast(mistyped);
    else raiseOrSink(state, change, state.cursor);
    return true;
  }

  const { el, update } = mount(state, render);
  openDialog(msg("Make your own sea"), el, { look: "wide", act });
}
