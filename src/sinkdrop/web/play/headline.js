import { fill, h } from "../core/dom.js";

/** Whose turn it is, over a line about the last move. */
export function createHeadline() {
  const status = h("p.status");
  const narration = h("p.narration");
  return {
    el: h("div.headline", {}, status, narration),
    /** @param {string} text @param {string[]} [sentences] */
    say(text, sentences = []) {
      fill(status, text);
      // A power tells of many shots; its hits are the news.
      const news = sentences.length > 2 ? sentences.filter((each) => each.endsWith("!")) : sentences;
      fill(narration, (news.length ? news : sentences).join(" "));
    },
  };
}
