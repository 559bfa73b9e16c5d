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

const SOUND = /^[a-j]?(0?[1-9]|10)?$/;
const BEFORE_A_ZERO = /^([a-z]|[a-z]?0?1)$/;

/** Follows direction keys and typed squares. */
export function createSteering() {
  let typed = "";
  return {
    /** What has just been typed, if that is no square nor a part of one. */
    mistyped: () => (SOUND.test(typed) ? "" : typed),

    /**
     * Where the cursor goes, or null if the key does not steer.
     * @param {number} square @param {string} action @param {string} key
     */
    steer(square, action, key) {
      const [row, column] = [rowOf(square), columnOf(square)];
      if (key === "space" && /^[a-z]$/.test(typed)) return square;
      if (action === "type" || (key === "0" && BEFORE_A_ZERO.test(typed))) {
        typed = /\d/.test(key) ? typed + key : key;
        const lettered = ROWS.indexOf(key.toUpperCase());
        const numbered = Number(/(10|[1-9])$/.exec(typed)?.[0] ?? column + 1) - 1;
        return squareAt(lettered < 0 ? row : lettered, numbered);
      }
      typed = "";
      /** @param {string} way */
      const goes = (way) => Number(action.includes(way));
      const [down, right] = [goes("down") - goes("up"), goes("right") - goes("left")];
      return down || right ? squareAt(row + down, column + right) : null;
    },
  };
}
