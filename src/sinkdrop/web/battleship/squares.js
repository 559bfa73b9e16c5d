// Names and places of squares. A square's number counts from A1 in reading order.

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
export const numberOf = (name) => ROWS.indexOf(name[0]) * SIZE + Number(name.slice(1)) - 1;

/** The nearest square on the grid. @param {number} row @param {number} column */
export const squareAt = (row, column) =>
  clamp(row, 0, SIZE - 1) * SIZE + clamp(column, 0, SIZE - 1);

/** Where a square's middle is in the drawing. @param {string} name */
export const centreOf = (name) => [
  columnOf(numberOf(name)) * 100 + 50,
  rowOf(numberOf(name)) * 100 + 50,
];

/** Follows direction keys and typed squares. */
export function createSteering() {
  let lastKey = "";
  /**
   * Where the cursor goes, or null if the key does not steer.
   * @param {number} square @param {string} action @param {string} key
   */
  return (square, action, key) => {
    const [row, column] = [rowOf(square), columnOf(square)];
    const completesTen = key === "0" && lastKey === "1";
    lastKey = action === "type" ? key : "";
    if (completesTen) return squareAt(row, SIZE - 1);
    if (action === "type") {
      return /\d/.test(key)
        ? squareAt(row, Number(key) - 1)
        : squareAt(ROWS.indexOf(key.toUpperCase()), column);
    }
    /** @param {string} way */
    const goes = (way) => Number(action.includes(way));
    const [down, right] = [goes("down") - goes("up"), goes("right") - goes("left")];
    return down || right ? squareAt(row + down, column + right) : null;
  };
}
