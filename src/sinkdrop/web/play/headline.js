import { fill, h, set } from "../core/dom.js";

const LONG_WAIT_MS = 3000;
/** Past either of these, a status needs smaller type to fit a phone. */
const LONG_STATUS = 44;
const LONG_WORD = /\S{14}/;

/** Whose turn it is, over a line about the last move. */
export function createHeadline() {
  const status = h("p.status");
  const narration = h("p.narration");
  const tip = h("p.tip");
  let later = 0;
  return {
    el: h("div.headline", {}, status, tip, narration),
    /** Advice on what to do next, which stands in for the narration. @param {string} text */
    tip: (text) => void fill(tip, text),
    /** @param {string} text @param {string[]} [sentences] */
    say(text, sentences = []) {
      clearTimeout(later);
      set(fill(status, text), { "data-long": text.length > LONG_STATUS || LONG_WORD.test(text) });
      // A power tells of many shots; its hits are the news.
      const news =
        sentences.length > 2 ? sentences.filter((each) => each.endsWith("!")) : sentences;
      fill(narration, (news.length ? news : sentences).join(" "));
    },
    /** Explains a wait, if nothing else is said soon. @param {string} text */
    sayLater(text) {
      later = setTimeout(() => fill(narration, text), LONG_WAIT_MS);
    },
  };
}
