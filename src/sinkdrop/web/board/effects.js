// Small effects that both boards use. A point is [x, y] on a board whose cells are 100 wide.

import { range, svg } from "../core/dom.js";
import { flash } from "../core/motion.js";
import { use } from "../ui/art.js";

/** A transform for an animation. @param {number[]} point */
export const at = ([x, y], scale = 1, turn = 0) =>
  `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${scale})`;

/** Drops or sparks that fly outward. @param {Element} layer @param {number[]} point @param {string[]} colours */
export function scatter(layer, [x, y], colours, reach = 90) {
  for (const each of range(10)) {
    const angle = (each + Math.random()) * 0.63;
    const far = reach * (0.6 + Math.random() * 0.6);
    const to = [x + Math.cos(angle) * far, y + Math.sin(angle) * far];
    const spark = svg("circle", { r: 12, fill: colours[each % colours.length] });
    flash(layer, spark, { transform: [at([x, y], 1.2), at(to, 0)] }, 600);
  }
}

/** @param {Element} layer @param {number[]} point */
export function ripple(layer, point, { size = 1, delay = 0, colour = "#fff" } = {}) {
  const ring = svg("circle", { r: 80, fill: "none", stroke: colour, "stroke-width": 9 });
  return flash(
    layer,
    ring,
    { transform: [at(point, 0), at(point, size)], opacity: [1, 0.8, 0] },
    650,
    { delay },
  );
}

/** @param {Element} layer @param {number[]} point */
export function explode(layer, point, size = 2) {
  scatter(layer, point, ["#ffc533", "#f0553f", "#17304f"], size * 65);
  const transform = [at(point, 0.2), at(point, size, 15), at(point, size * 1.1, 25)];
  return flash(layer, use("fireball"), { transform, opacity: [1, 1, 0] }, 520);
}

/** Words that rise and fade. @param {Element} layer @param {number[]} point @param {string} text */
export function shout(layer, [x, y], text) {
  const transform = [at([x, y], 0.3), at([x, y - 40], 1.1), at([x, y - 55]), at([x, y - 90])];
  return flash(layer, svg("text.shout", {}, text), { transform, opacity: [0, 1, 1, 0] }, 1300);
}
