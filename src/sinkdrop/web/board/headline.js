// Whose turn it is, over what has just happened. What does not fit is one press away.

import { fill, h, memo, set } from "../core/dom.js";
import { msg, sentences } from "../core/words.js";
import { openDialog } from "../ui/dialog.js";

/** It measures itself, so it is a memo that is made anew for each text. @param {BoardState} state */
export function headline({ status, story }) {
  const told = story.filter((sentence) => !status.includes(sentence));
  return memo(sentences(status, ...told), () => fitted(status, told));
}

/** @param {string} status @param {string[]} told the most important first */
function fitted(status, told) {
  const [narration, count] = [h("p.narration"), h("span")];
  const words = h("div", {}, h("p.status", { tabindex: -1 }, status), " ", narration);
  const more = h("button.more", { type: "button", hidden: true, onclick: showAll }, count);
  const el = h("div.headline", {}, words, more);

  function showAll() {
    const items = told.map((sentence) => h("li", {}, sentence));
    openDialog(status, h("ol.happened", {}, items));
  }

  /** Shows so many sentences, and says whether they fit. @param {number} shown @param {boolean} tight */
  function fits(shown, tight, whole = shown === told.length) {
    const label = shown < told.length ? msg("+{count}", { count: told.length - shown }) : "…";
    fill(narration, sentences(...told.slice(0, shown)));
    fill(count, label);
    set(more, { hidden: whole, "aria-label": msg("{label} What happened", { label }) });
    set(words, { "data-tight": tight });
    return words.scrollHeight <= el.clientHeight + 2;
  }

  /** Leaves out the last sentences, but never the first. */
  function fit() {
    const least = Math.min(1, told.length);
    for (let shown = told.length; shown >= least; shown -= 1)
      if (fits(shown, false) || fits(shown, true)) return;
    fits(least, true, false);
  }

  new ResizeObserver(fit).observe(el);
  document.fonts.ready.then(fit);
  return el;
}
