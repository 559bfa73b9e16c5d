import { fill, h, part, set } from "../core/dom.js";
import { followSettings, settings } from "../core/settings.js";
import { msg } from "../core/words.js";
import { icon } from "./art.js";

/**
 * The on-screen phone keypad, shown with its key scheme.
 * @param {(key: string) => void} press @returns {() => void} labels it in the page's language
 */
export function mountKeypad(press) {
  /** @param {string} key @param {string | Element} legend @param {string} [name] */
  const cap = (key, legend, name) =>
    h(
      "button",
      {
        type: "button",
        tabindex: -1,
        "data-key": key,
        "aria-label": name,
        onclick: () => press(key),
      },
      legend,
    );
  const el = part("keypad");
  // The keys act on what is focused, so they must not take the focus themselves.
  set(el, { onmousedown: (event) => event.preventDefault() });
  followSettings(() => set(el, { hidden: settings.scheme !== "keypad" }));

  let drawnIn = "";
  return () => {
    if (drawnIn === document.documentElement.lang) return;
    drawnIn = document.documentElement.lang;
    const ways = { up: msg("Up"), left: msg("Left"), right: msg("Right"), down: msg("Down") };
    const arrows = Object.entries(ways).map(([key, name]) => cap(key, icon("next"), name));
    fill(
      set(el, { "aria-label": msg("Phone keypad") }),
      h(
        "div.dpad",
        {},
        cap("escape", icon("menu"), msg("Menu key")),
        cap("/", "/", msg("Right softkey /")),
        arrows,
        cap("enter", msg("OK")),
      ),
      h(
        "div.digits",
        {},
        [..."123456789*0#"].map((key) => cap(key, key)),
      ),
    );
  };
}
