// Whose turn it is, over what has just happened. What does not fit is one press away.

import { fill, h, island, set } from "../core/dom.js";
import { msg, sentences } from "../core/words.js";
import { openDialog } from "../ui/dialog.js";

/** Past either of these, a status gives way to the narration by taking smaller type. */
const LONG_STATUS = 30;
const LONG_WORD = /\S{14}/;

/** It measures itself, so it is an island that is made anew for each text. @param {BoardState} state */
export function headline({ status, story }) {
  const told = story.filter((sentence) => !status.includes(sentence));
  return island(sentences(status, ...told), () => fitted(status, told));
}

/** @param {string} text @param {string[]} told */
function fitted(text, told) {
  const status = h("p.status", { tabindex: -1 }, text);
  const narration = h("p.narration", {}, sentences(...told));
  const more = h("button.more", { type: "button", hidden: true, onclick: showAll });
  const ruler = h("div.ruler");
  const el = h("div.headline", {}, h("div", {}, status, narration), more, ruler);

  function showAll() {
    const items = told.map((sentence) => h("li", {}, sentence));
    openDialog(msg("What happened"), h("ol.happened", {}, items));
  }

  /** Leaves out the earliest sentences until the rest fit. */
  function fit() {
    const room = parseFloat(getComputedStyle(el).minHeight);
    const overflows = () => el.offsetHeight > room + 1;
    set(more, { hidden: true });
    fill(narration, sentences(...told));
    set(status, { "data-long": LONG_WORD.test(text) });
    if (overflows() && (text.length > LONG_STATUS || !told.length))
      set(status, { "data-long": true });
    for (let count = 1; count <= told.length && overflows(); count += 1) {
      fill(narration, sentences(...told.slice(count)));
      const label = msg("+{count}", { count });
      set(fill(more, label), {
        hidden: false,
        "aria-label": msg("{label} What happened", { label }),
      });
    }
  }

  new ResizeObserver(fit).observe(ruler);
  document.fonts.ready.then(fit);
  return el;
}
