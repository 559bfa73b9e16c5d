import { svg } from "../core/dom.js";

const WIDTH = 400;
const LEFT = 30;
const MARGIN = 14;

/**
 * An empty chart, and the scales to draw on it with.
 * @param {{label: string, steps: number, low: number, high: number, height: number}} shape
 */
export function createChart({ label, steps, low, high, height }) {
  /** @param {number} step */
  const x = (step) => LEFT + (step / Math.max(1, steps)) * (WIDTH - LEFT - MARGIN);
  /** @param {number} value */
  const y = (value) => MARGIN + ((high - value) / (high - low)) * (height - 2 * MARGIN);
  const el = svg("svg.chart", {
    viewBox: `0 0 ${WIDTH} ${height}`,
    role: "img",
    "aria-label": label,
  });
  return {
    el,
    x,
    y,
    /** @param {number[]} values */
    path: (values) => `M${values.map((value, step) => `${x(step)} ${y(value)}`).join("L")}`,
    /** @param {number} value */
    rule: (value) => svg("path.rule", { d: `M${x(0)} ${y(value)}H${x(Math.max(1, steps))}` }),
    /** @param {MouseEvent} event */
    stepAt({ clientX, currentTarget }) {
      const box = /** @type {Element} */ (currentTarget).getBoundingClientRect();
      const across = ((clientX - box.left) / box.width) * WIDTH;
      return Math.round(((across - LEFT) / (WIDTH - LEFT - MARGIN)) * steps);
    },
  };
}
