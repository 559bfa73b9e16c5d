// The card that stands in for a screen that cannot be shown.

import { h } from "../core/dom.js";
import { face } from "./art.js";

/**
 * @param {string} title @param {string} text
 * @param {import("../core/dom.js").Children} actions @param {Element | null} [picture]
 * @returns {Page}
 */
export function trouble(title, text, actions, picture = face("easy")) {
  const parts = [picture, h("h1", {}, title), h("p", {}, text), h("div.row", {}, actions)];
  return { title, el: h("div.cover", {}, h("div.card", {}, parts)) };
}
