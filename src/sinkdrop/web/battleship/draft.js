// A fleet being placed. It keeps ships on the grid; whether they may lie there is the referee's word.

import { clamp, range } from "../core/dom.js";
import { keep, recall } from "../core/storage.js";
import { gridOf } from "./squares.js";

/**
 * A fleet that is being placed.
 * @typedef {object} Draft
 * @property {string} storedAs where it is kept until it is played
 * @property {BattleView} view with the ships where they lie for now
 * @property {Berth[]} berths
 * @property {string | null} commander
 * @property {Schemas["Layout"]["faults"]} faults
 * @property {string | null} move null until the referee has seen the latest change
 * @property {boolean} choosing whether the commanders are on show
 * @property {number} cursor
 * @property {{ship: number, grip: number} | null} picked the ship last touched, and by which square
 * @property {boolean} held whether the keys move the picked ship
 * @property {{square: number, onShip: boolean, dragged: boolean} | null} press
 * @property {number} liftedAt when a finger or the mouse last let go
 */
/** @typedef {import("../play/client.js").GameClient} GameClient */
/** @typedef {import("./squares.js").Sea} Sea */

/** @param {Sea} sea @param {Berth} berth */
export const squaresOf = ({ columns }, { bow, down, length }) =>
  range(length).map((along) => bow + along * (down ? columns : 1));

/**
 * The berth moved so that its square number `grip` lies on `square`, or as near as the grid allows.
 * @param {Sea} sea @param {Berth} berth @param {number} grip @param {number} square @returns {Berth}
 */
export function moved(sea, { down, length }, grip, square) {
  const { columnOf, rowOf, squareAt } = gridOf(sea);
  const [row, column] = [rowOf(square), columnOf(square)];
  const start = clamp((down ? row : column) - grip, 0, (down ? sea.rows : sea.columns) - length);
  return { bow: down ? squareAt(start, column) : squareAt(row, start), down, length };
}

/** @param {BattleView} view @param {Berth[]} berths @returns {BattleView} */
export function withShipsAt(view, berths) {
  const [sea] = view.oceans;
  /** @param {ShipData} ship @param {number} at */
  const laid = (ship, at) => ({
    ...ship,
    squares: squaresOf(sea, berths[at]).map(gridOf(sea).nameOf),
  });
  const oceans = view.oceans.map((ocean, seat) =>
    seat === view.seat ? { ...ocean, ships: ocean.ships.map(laid) } : ocean,
  );
  return { ...view, oceans };
}

/**
 * The fleet that was being placed, or a shuffled one.
 * @param {GameClient} client @param {BattleView} view @param {string} storedAs @returns {Promise<Draft>}
 */
export async function openDraft(client, view, storedAs) {
  /** @type {Schemas["Draft"] | null} */
  const saved = recall(storedAs);
  const { berths, faults, move } = await (saved
    ? client.ask("POST /games/{game_id}/fleet", { body: saved })
    : client.ask("GET /games/{game_id}/fleet"));
  const commander = saved?.commander ?? null;
  keep(storedAs, { berths, commander });
  return {
    ...{ storedAs, view: withShipsAt(view, berths), berths, commander, faults, move },
    choosing: view.traits.includes("commanders") && !commander,
    ...{ cursor: berths[0].bow, picked: null, held: false, press: null, liftedAt: -Infinity },
  };
}
