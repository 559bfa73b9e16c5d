// Where everything lies on the voyage's map. Each island has a cell, and the route winds through
// the rows of cells, left to right and then back.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{left: number, top: number, mirrored: boolean, stops: Point[]}} Cell */

export const CELL = { width: 320, height: 236 };
/** Above the first row and below the last. */
const MARGIN = 14;
/** In a cell that is sailed left to right: the missions curve under the island to its host. */
const CURVE = { x: 154, y: 92, across: 120, down: 92, from: 180, to: 54 };
const HOST = { x: 262, y: 92 };

/** @param {number} at @param {number} count @returns {Point} */
function onCurve(at, count) {
  const along = count > 1 ? at / (count - 1) : 0.5;
  const angle = ((CURVE.from + (CURVE.to - CURVE.from) * along) * Math.PI) / 180;
  return { x: CURVE.x + CURVE.across * Math.cos(angle), y: CURVE.y + CURVE.down * Math.sin(angle) };
}

/** @param {number[]} missions how many each island has @param {number} columns */
export function chart(missions, columns) {
  const cells = missions.map((count, at) => {
    const row = Math.floor(at / columns);
    const mirrored = row % 2 === 1;
    const left = (mirrored ? columns - 1 - (at % columns) : at % columns) * CELL.width;
    const top = MARGIN + row * CELL.height;
    const stops = [...Array.from({ length: count }, (_, nth) => onCurve(nth, count)), HOST].map(
      ({ x, y }) => ({ x: left + (mirrored ? CELL.width - x : x), y: top + y }),
    );
    return { left, top, mirrored, stops };
  });
  const height = Math.ceil(missions.length / columns) * CELL.height + 2 * MARGIN;
  return { cells, width: columns * CELL.width, height };
}

/** A smooth SVG path through the points. @param {Point[]} points */
export function route(points) {
  /** @param {number} at */
  const point = (at) => points[Math.max(0, Math.min(at, points.length - 1))];
  /** A handle of the curve, which points along the route. @param {number} at @param {number} way */
  function handle(at, way) {
    const [before, here, after, other] = [at - 1, at, at + 1, at + way].map(point);
    const [dx, dy] = [after.x - before.x, after.y - before.y];
    const reach = (way * Math.hypot(other.x - here.x, other.y - here.y)) / 3 / Math.hypot(dx, dy);
    return `${here.x + dx * reach} ${here.y + dy * reach}`;
  }
  const curves = points
    .slice(1)
    .map(({ x, y }, at) => `C${handle(at, 1)} ${handle(at + 1, -1)} ${x} ${y}`);
  return `M${points[0].x} ${points[0].y}${curves.join("")}`;
}
