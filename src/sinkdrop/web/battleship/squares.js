// Names and places of squares. A square's number counts from A1 in reading order.

import { catalogue } from "../core/catalogue.js";
import { clamp } from "../core/dom.js";

export const SIZE = 10;
export const ROWS = "ABCDEFGHIJ";

/** @param {number} square */
export const rowOf = (square) => Math.floor(square / SIZE);

/** @param {number} square */
export const columnOf = (square) => square % SIZE;

/** @param {number} square */
export const nameOf = (square) => `${ROWS[rowOf(square)]}${columnOf(square) + 1}`;

/** @param {string} name */
const numberOf = (name) => ROWS.indexOf(name[0]) * SIZE + Number(name.slice(1)) - 1;

/** The nearest square on the grid. @param {number} row @param {number} column */
export const squareAt = (row, column) =>
  clamp(row, 0, SIZE - 1) * SIZE + clamp(column, 0, SIZE - 1);

/** Where a square's middle is in the drawing. @param {string} name */
export const centreOf = (name) => [
  columnOf(numberOf(name)) * 100 + 50,
  rowOf(numberOf(name)) * 100 + 50,
];

/**
 * Moves a cursor by the key table's steps, and by its rules for typing a square such as "C7".
 * The square is null if the key does not steer.
 * @param {number} square @param {string} typed what the keys before this one have spelled
 * @param {string} action @param {string} key
 */
export function steer(square, typed, action, key) {
  const { steps, typing } = catalogue.controls;
  const [row, column] = [rowOf(square), columnOf(square)];
  const spelled = typed || action === "type" ? typing[typed][key] : undefined;
  if (spelled)
    return { square: squareAt(spelled.row ?? row, spelled.column ?? column), typed: spelled.then };
  const step = steps[action];
  return { square: step ? squareAt(row + step[0], column + step[1]) : null, typed: "" };
}
