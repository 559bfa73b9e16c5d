// Moves the focus through a menu with direction keys.

const STOPS =
  "a[href], button:enabled:not(.by-ear), summary, input[type=radio], input[type=range], .sea-editor .grid";
/** In pixels: how far a pressed button may sit out of its row, and how far a key scrolls. */
const [SLACK, SCROLL] = [5, 80];

/** @param {Element} root */
export function stopsIn(root) {
  const all = /** @type {HTMLElement[]} */ ([...root.querySelectorAll(STOPS)]);
  return all.filter((el) => el.offsetParent && !el.closest("details:not([open]) > :not(summary)"));
}

/** @param {Element} root */
export function focusFirst(root) {
  const stops = stopsIn(root);
  (stops.find((el) => el.hasAttribute("data-first")) ?? stops[0])?.focus({ preventScroll: true });
}

/**
 * Left and right go through every stop in order. Up and down go to the next row, and
 * past the last one they scroll.
 * @param {Element} root @param {string} direction
 */
export function moveFocus(root, direction) {
  const stops = stopsIn(root);
  const at = stops.findIndex((el) => el === document.activeElement);
  if (at < 0) return void focusFirst(root);
  const step = direction === "left" || direction === "up" ? -1 : 1;
  const onward = step > 0 ? stops.slice(at + 1) : stops.slice(0, at).reverse();
  const upright = direction === "up" || direction === "down";
  const next = upright ? inNextRow(stops[at], onward, step) : null;
  if (upright && !next && scrolled(root, step)) return;
  (next ?? stops.at((at + step) % stops.length))?.focus();
}

/**
 * Rows are taken in the page's order, because a button that sticks to the screen can lie over them.
 * @param {HTMLElement} from @param {HTMLElement[]} onward nearest first @param {number} step
 */
function inNextRow(from, onward, step) {
  const here = from.getBoundingClientRect();
  const boxes = onward.map((el) => ({ el, box: el.getBoundingClientRect() }));
  const first = boxes.find(
    ({ el, box }) =>
      [el, from].some((each) => getComputedStyle(each).position === "sticky") ||
      (step > 0 ? box.top - here.bottom : here.top - box.bottom) > -SLACK,
  );
  if (!first) return null;
  /** @param {DOMRect} box */
  const aside = (box) => Math.abs(box.left - here.left);
  const row = boxes.slice(boxes.indexOf(first));
  const end = row.findIndex(({ box }) => Math.abs(box.top - first.box.top) > SLACK);
  return row.slice(0, end < 0 ? undefined : end).sort((a, b) => aside(a.box) - aside(b.box))[0].el;
}

/** Scrolls a dialog's text, and says whether there was more. @param {Element} root @param {number} step */
function scrolled(root, step) {
  const text = root.querySelector(".body");
  const before = text?.scrollTop;
  text?.scrollBy(0, step * SCROLL);
  return text?.scrollTop !== before;
}
