import { set } from "../core/dom.js";
import { SIZE, squareAt } from "./squares.js";

/**
 * Tells a drag across a grid from a tap on it.
 * @param {HTMLElement} grid
 * @param {{grab: (square: number) => boolean, drag: (square: number) => void,
 *   tap: (square: number, onShip: boolean) => void}} hands `grab` says whether a ship is there
 */
export function followDrags(grid, { grab, drag, tap }) {
  /** @type {{square: number, onShip: boolean, dragged: boolean} | null} */
  let press = null;

  /** @param {PointerEvent} event */
  function squareUnder({ clientX, clientY }) {
    const { left, top, width } = grid.getBoundingClientRect();
    return squareAt(
      Math.floor(((clientY - top) / width) * SIZE),
      Math.floor(((clientX - left) / width) * SIZE),
    );
  }

  set(grid, {
    onpointerdown(event) {
      if (event.button !== 0 || !event.isPrimary) return;
      grid.setPointerCapture(event.pointerId);
      press = { square: squareUnder(event), onShip: grab(squareUnder(event)), dragged: false };
    },
    onpointermove(event) {
      if (!press?.onShip || !event.isPrimary) return;
      press.dragged ||= squareUnder(event) !== press.square;
      if (press.dragged) drag(squareUnder(event));
    },
    onpointerup() {
      if (press && !press.dragged) tap(press.square, press.onShip);
      press = null;
    },
    onpointercancel: () => (press = null),
  });
}
