// The part of a board that takes input: an ARIA grid with one tab stop, laid over the drawing.

import { h, range, set } from "../core/dom.js";

/**
 * A mouse aims by hovering and picks by clicking. A finger aims with one tap and picks with a second.
 * @param {{id: string, rows: number, columns: number, spot: (row: number, column: number) => number,
 *   aim?: (spot: number, byTouch: boolean) => void, pick?: (spot: number) => void}} board
 *   `spot` numbers what a cell stands for: a square, or its whole column.
 */
export function createGrid({ id, rows, columns, spot, aim, pick }) {
  let byTouch = false;
  let hovered = -1;
  /** @type {number | null} */
  let tapped = null;

  /** @param {MouseEvent} event @param {number} at */
  function click(event, at) {
    if (!byTouch && event.detail > 1) return;
    const aimOnly = byTouch && event.detail > 0 && tapped !== at;
    tapped = aimOnly ? at : null;
    aim?.(at, aimOnly);
    if (!aimOnly) pick?.(at);
  }

  /** @param {PointerEvent} event @param {number} at */
  function hover(event, at) {
    if (event.pointerType === "mouse" && at !== hovered) aim?.((hovered = at), false);
  }

  const cells = range(rows).map((row) =>
    range(columns).map((column) =>
      h("div", {
        role: "gridcell",
        id: `${id}-${row}-${column}`,
        onclick: (event) => click(event, spot(row, column)),
        onpointermove: (event) => hover(event, spot(row, column)),
      }),
    ),
  );
  const el = h(
    "div.grid",
    {
      role: "grid",
      id,
      tabindex: 0,
      onpointerdown: (event) => (byTouch = event.pointerType !== "mouse"),
    },
    cells.map((row) => h("div", { role: "row" }, row)),
  );

  return {
    el,
    /** @param {(row: number, column: number) => string} describe */
    label(describe) {
      cells.forEach((line, row) =>
        line.forEach((cell, column) => set(cell, { "aria-label": describe(row, column) })),
      );
    },
    /** @param {number} row @param {number} column */
    point: (row, column) => set(el, { "aria-activedescendant": cells[row][column].id }),
    /** Makes the next tap aim again, because what it would do has changed. */
    forgetTap: () => (tapped = null),
    focus: () => el.focus({ preventScroll: true }),
  };
}
