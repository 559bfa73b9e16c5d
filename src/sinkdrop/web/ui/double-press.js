// The second half of a double press must not land on whatever the first half brought up or laid bare.

const DOUBLE_PRESS_MS = 500;

export function guardAgainstDoublePresses() {
  /** @type {{pressed: Element, at: number} | undefined} */
  let last;

  /** @param {MouseEvent} event */
  function judge(event) {
    const target = /** @type {Element} */ (event.target);
    const isGone = last && (!last.pressed.isConnected || last.pressed.closest("[inert]"));
    if (isGone && event.detail > 1 && event.timeStamp - Number(last?.at) < DOUBLE_PRESS_MS) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { pressed: target.closest("a, button, .grid") ?? target, at: event.timeStamp };
  }

  addEventListener("click", judge, { capture: true });
}
