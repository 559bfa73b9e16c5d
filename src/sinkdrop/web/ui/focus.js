// Moves the focus through a menu with direction keys.

const STOPS = "a[href], button, summary, input[type=radio], input[type=range]";

/** @param {Element} root */
function stopsIn(root) {
  const all = /** @type {HTMLElement[]} */ ([...root.querySelectorAll(STOPS)]);
  return all.filter((el) => el.offsetParent && !el.closest("details:not([open]) > :not(summary)"));
}

/** @param {Element} root */
export function focusFirst(root) {
  const stops = stopsIn(root);
  (stops.find((el) => el.hasAttribute("data-first")) ?? stops[0])?.focus({ preventScroll: true });
}

/**
 * Left and right go through every stop in order. Up and down jump to the nearest in that direction.
 * @param {Element} root @param {string} direction
 */
export function moveFocus(root, direction) {
  const stops = stopsIn(root);
  const at = stops.findIndex((el) => el === document.activeElement);
  if (at < 0) return focusFirst(root);
  const step = direction === "left" || direction === "up" ? -1 : 1;
  const onward = step > 0 ? stops.slice(at + 1) : stops.slice(0, at);
  const jump = direction === "up" || direction === "down" ? nearest(stops[at], onward, step) : null;
  (jump ?? stops.at((at + step) % stops.length))?.focus();
}

/** @param {HTMLElement} from @param {HTMLElement[]} stops @param {number} step */
function nearest(from, stops, step) {
  const here = from.getBoundingClientRect();
  const ranked = stops.map((el) => {
    const there = el.getBoundingClientRect();
    const gap = step > 0 ? there.top - here.bottom : here.top - there.bottom;
    return { el, gap, distance: gap * 8 + Math.abs(there.left - here.left) };
  });
  return ranked.filter(({ gap }) => gap > -4).sort((a, b) => a.distance - b.distance)[0]?.el;
}
