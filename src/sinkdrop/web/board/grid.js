// The part of a board that takes input: an ARIA grid with one tab stop, laid over the drawing.

import { h, memo, range } from "../core/dom.js";
import { filled, series } from "../core/words.js";

/**
 * @typedef {object} Pointing
 * @property {(row: number, column: number) => void} [hover]
 * @property {(row: number, column: number, byTouch: boolean, when: number) => void} [press]
 * @property {import("../core/dom.js").Attributes} [attributes] of the grid, such as more handlers
 */

let byTouch = false;
/** A mouse that trembles within one cell must not take the cursor from the keys. @type {unknown} */
let hovered;

/** A cell's row and column. @param {HTMLElement} cell */
function placeOf(cell) {
  const [, row, column] = cell.id.split("-").map(Number);
  return cell.matches("[role=gridcell]") && { row, column };
}

/**
 * Rows count from the top. The cells are named again only when one of `namedFrom` is replaced.
 * @param {{id: string, label: string, rows: number, columns: number, cursor?: number[],
 *   name: (row: number, column: number) => string, namedFrom: unknown[]} & Pointing} board
 */
export function grid({ id, label, rows, columns, cursor, name, namedFrom, ...pointing }) {
  const { hover, press, attributes } = pointing;
  /** @param {number} row */
  const cellsIn = (row) =>
    range(columns).map((column) =>
      h("div", { role: "gridcell", id: `${id}-${row}-${column}`, "aria-label": name(row, column) }),
    );
  return h(
    "div.grid",
    {
      role: "grid",
      id,
      tabindex: 0,
      "aria-label": label,
      "aria-activedescendant": cursor && [id, ...cursor].join("-"),
      onpointerdown: ({ pointerType }) => (byTouch = pointerType !== "mouse"),
      onpointermove({ target, pointerType }) {
        const at = pointerType === "mouse" && target !== hovered && placeOf((hovered = target));
        if (at) hover?.(at.row, at.column);
      },
      onclick({ target, detail: clicks, timeStamp }) {
        const at = placeOf(target);
        // A double click is one press. A screen reader's press counts no clicks, and is not a tap.
        if (at && (byTouch || clicks < 2))
          press?.(at.row, at.column, byTouch && clicks > 0, timeStamp);
      },
      ...attributes,
    },
    range(rows).map((row) =>
      memo(`row ${row}`, () => h("div", { role: "row" }, cellsIn(row)), namedFrom),
    ),
  );
}

/**
 * A cell's name by the referee's legend: from each group, the first phrase whose facts all hold.
 * @param {Schemas["Phrase"][][]} groups @param {Record<string, unknown>} facts
 * @param {import("../core/words.js").Blanks} blanks
 */
export function cellName(groups, facts, blanks) {
  const phrases = groups.map((group) => group.find(({ when }) => when.every((f) => facts[f])));
  return series(phrases.map((phrase) => phrase && filled(phrase.text, blanks)));
}
