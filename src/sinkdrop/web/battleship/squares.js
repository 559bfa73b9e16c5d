// Names and places of squares. A square's number counts from A1 in its sea's reading order.

import { catalogue } from "../core/catalogue.js";
import { clamp, range } from "../core/dom.js";
import { msg } from "../core/words.js";

/** @typedef {Pick<OceanData, "rows" | "columns" | "islands">} Sea */

export const ROWS = "ABCDEFGHIJ";

/** Where a square's middle is in the drawing. @param {string} name */
export const centreOf = (name) => [
  Number(name.slice(1)) * 100 - 50,
  ROWS.indexOf(name[0]) * 100 + 50,
];

/** The ways to count, name and steer among one sea's squares. @param {Sea} sea */
export function gridOf({ rows, columns, islands }) {
  /** @param {number} square */
  const rowOf = (square) => Math.floor(square / columns);

  /** @param {number} square */
  const columnOf = (square) => square % columns;

  /** @param {number} square */
  const nameOf = (square) => `${ROWS[rowOf(square)]}${columnOf(square) + 1}`;

  /** The nearest square on the grid. @param {number} row @param {number} column */
  const squareAt = (row, column) =>
    clamp(row, 0, rows - 1) * columns + clamp(column, 0, columns - 1);

  /** The water that is nearest the middle. */
  function middle() {
    /** @param {number} at */
    const away = (at) => Math.hypot(2 * rowOf(at) + 1 - rows, 2 * columnOf(at) + 1 - columns);
    const water = range(rows * columns).filter((square) => !islands.includes(nameOf(square)));
    return water.reduce((best, square) => (away(square) < away(best) ? square : best));
  }

  /**
   * Moves a cursor by the key table's steps, and by its rules for typing a square such as "C7".
   * The square is null if the key does not steer.
   * @param {number} square @param {string} typed what the keys before this one have spelled
   * @param {string} action @param {string} key
   */
  function steer(square, typed, action, key) {
    const { steps, typing } = catalogue.controls;
    const [row, column] = [rowOf(square), columnOf(square)];
    const spelled = typed || action === "type" ? typing[typed][key] : undefined;
    if (spelled) {
      const [down, across] = [spelled.row ?? row, spelled.column ?? column];
      if (down >= rows || across >= columns) return { square, typed: "wrong" };
      return { square: squareAt(down, across), typed: spelled.then };
    }
    const step = steps[action];
    return { square: step ? squareAt(row + step[0], column + step[1]) : null, typed: "" };
  }

  /** What to say, if what has been typed is no square. @param {string} typed */
  const whyMistyped = (typed) =>
    catalogue.controls.mistyped.includes(typed) &&
    msg("A square is a letter from A to {row} and a number from 1 to {column}, such as {name}.", {
      row: ROWS[rows - 1],
      column: columns,
      name: nameOf(squareAt(1, 6)),
    });

  return { rowOf, columnOf, nameOf, squareAt, middle, steer, whyMistyped };
}
