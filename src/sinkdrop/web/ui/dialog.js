// Dialogs make the screen inert instead of using <dialog>, which would shut out the keypad too.

import { h, part, set } from "../core/dom.js";
import { msg } from "../core/words.js";
import { focusFirst } from "./focus.js";
import { button, preferred } from "./widgets.js";

/** @type {{el: HTMLElement, close: () => void, act?: KeyHandler} | null} */
let current = null;

export const openedDialog = () => current;

/**
 * @param {string} title @param {import("../core/dom.js").Children} body
 * @param {{look?: string, act?: KeyHandler, lead?: HTMLElement, closed?: () => void}} [extras]
 *   The `lead` is a part of the body that a screen reader reads out at once.
 */
export function openDialog(title, body, { look = "", act, lead, closed } = {}) {
  current?.close();
  const opener = document.activeElement;
  if (lead) lead.id = "dialog-lead";
  const head = h(
    "div.head",
    {},
    h("h2", { id: "dialog-title" }, title),
    button(msg("Close"), close, { icon: "close", look: "round" }),
  );
  const el = h(
    `div.dialog.${look}`,
    { role: "dialog", "aria-labelledby": "dialog-title", "aria-describedby": lead?.id },
    head,
    h("div.body", { tabindex: 0 }, body),
  );
  const shade = h(
    "div.shade",
    { onclick: (event) => event.target === shade && event.detail < 2 && close() },
    el,
  );

  function close() {
    shade.remove();
    current = null;
    set(part("screen"), { inert: false });
    if (opener instanceof HTMLElement) opener.focus();
    closed?.();
  }

  part("dialogs").append(shade);
  set(part("screen"), { inert: true });
  current = { el, close, act };
  focusFirst(el);
}

export const closeDialog = () => current?.close();

/**
 * Asks before something that cannot be undone.
 * @param {string} title @param {string} text @param {string} verb @param {() => unknown} work
 */
export function askFirst(title, text, verb, work) {
  function agree() {
    closeDialog();
    return work();
  }
  const answers = [
    preferred(button(msg("Cancel"), closeDialog)),
    button(verb, agree, { look: "primary" }),
  ];
  openDialog(title, [h("p", {}, text), h("div.row", {}, answers)]);
}
