// The on-screen phone keypad, shown with its key scheme.

import { h, mount, part } from "../core/dom.js";
import { followSettings, settings } from "../core/settings.js";
import { msg } from "../core/words.js";
import { icon } from "./art.js";

/** @param {(key: string) => void} press @returns {() => void} labels it in the page's language */
export function mountKeypad(press) {
  const { el, update } = mount({}, () => render(press));
  part("stage").after(el);
  followSettings(() => update());
  return update;
}

/** @param {(key: string) => void} press */
function render(press) {
  /** @param {string} key @param {string | Element} legend @param {string} [name] */
  function cap(key, legend, name) {
    const own = { "data-key": key, "aria-label": name, "--area": key === "/" ? "soft" : key };
    return h("button", { type: "button", tabindex: -1, onclick: () => press(key), ...own }, legend);
  }
  const ways = { up: msg("Up"), left: msg("Left"), right: msg("Right"), down: msg("Down") };
  const dpad = [
    cap("escape", icon("menu"), msg("Menu key")),
    cap("/", "/", msg("Right softkey /")),
    ...Object.entries(ways).map(([key, name]) => cap(key, icon("next"), name)),
    cap("enter", msg("OK")),
  ];
  const digits = [..."123456789*0#"].map((key) => cap(key, key));
  const attributes = {
    id: "keypad",
    hidden: settings.scheme !== "keypad",
    "aria-label": msg("Phone keypad"),
    // The keys act on what is focused, so they must not take the focus themselves.
    onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
  };
  return h("section", attributes, h("div.dpad", {}, dpad), h("div.digits", {}, digits));
}
