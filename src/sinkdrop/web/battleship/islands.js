// Draws islands. Squares of land that lie side by side become one coast.

import { svg } from "../core/dom.js";
import { use } from "../ui/art.js";
import { centreOf } from "./squares.js";

/** From the water up, each with the size of its patches. */
const LAYERS = { shallows: 1.24, coast: 1.04, sand: 0.96, grass: 0.66 };
const SIGHTS = ["palm", "rocks", "palms", "lighthouse", "palm", "hut", "palms"];
const NEXT_DOOR = [
  [100, 0],
  [0, 100],
];
/** Between four squares of land. */
const INLAND = [50, 100, 150].flatMap((right) => [50, 100, 150].map((down) => [right, down]));

/** The same for a place each time, and unlike its neighbours'. @param {number[]} point */
const whim = ([x, y]) => Math.round(x / 50) * 5 + Math.round(y / 50) * 11;

/** @param {string[]} islands */
export function drawIslands(islands) {
  const centres = islands.map(centreOf);
  /** @param {number} x @param {number} y */
  const isLand = (x, y) => centres.some((centre) => centre[0] === x && centre[1] === y);
  const patches = centres.flatMap(([x, y]) => {
    const joined = NEXT_DOOR.filter(([right, down]) => isLand(x + right, y + down));
    if (joined.length === 2 && isLand(x + 100, y + 100)) joined.push(...INLAND);
    return [[x, y], ...joined.map(([right, down]) => [x + right / 2, y + down / 2])];
  });
  const layers = Object.entries(LAYERS).map(([layer, size]) => {
    /** @param {number[]} point */
    const patch = (point) =>
      use("shore", { transform: `translate(${point}) rotate(${whim(point) * 37}) scale(${size})` });
    return svg(`g.${layer}`, {}, patches.map(patch));
  });
  const sights = centres.map(([x, y]) => use(SIGHTS[whim([x, y]) % SIGHTS.length], { x, y }));
  return svg("g.islands", {}, layers, sights);
}
