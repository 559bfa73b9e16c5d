// The screen that says why the app cannot go on in this tab.

import { h, set } from "../core/dom.js";
import { loadWords } from "../core/language.js";
import { ignoreRefusal } from "../core/refusal.js";
import { hush } from "../core/voice.js";
import { msg } from "../core/words.js";
import { button, trouble } from "../ui/widgets.js";

/** A WebAssembly module with one vector instruction, which the engines need. */
const PROBE = "AGFzbQEAAAABBQFgAAF7AwIBAAoIAQYAQQD9Dws=";

export const supported = () =>
  typeof WebAssembly === "object" &&
  WebAssembly.validate(Uint8Array.from(atob(PROBE), (letter) => letter.charCodeAt(0)));

/** @returns {Record<Stoppage, [title: string, text: string, action?: string]>} */
const wording = () => ({
  "too-old": [
    msg("This browser is too old for Sinkdrop"),
    msg("Sinkdrop needs Safari 16.4, Chrome 112 or Firefox 121, or later, with WebAssembly on."),
  ],
  "other-tab": [
    msg("Sinkdrop is open in another tab"),
    msg("It plays in one tab at a time. Your games are safe."),
    msg("Play here"),
  ],
  "no-storage": [
    msg("Sinkdrop cannot open its games"),
    msg(
      "The browser would not open its storage, so nothing has been changed. Close any private window, check that the device is not full, and try again.",
    ),
    msg("Try again"),
  ],
  failed: [
    msg("Sinkdrop could not start"),
    msg("The first visit needs a connection. Your games are safe."),
    msg("Try again"),
  ],
});

/** It takes the place of the whole page, so that no screen or key acts behind it. @param {Stoppage} why @returns {Promise<undefined>} */
export async function stop(why) {
  await loadWords().catch(ignoreRefusal);
  const [title, text, action] = wording()[why];
  const again = action && button(action, () => location.reload(), { look: "primary" });
  const { el } = trouble(title, text, again, null);
  for (const part of document.body.children) part.setAttribute("style", "display: none");
  addEventListener("keydown", (event) => event.stopImmediatePropagation(), { capture: true });
  document.body.append(h("main.stopped", {}, set(el, { role: "alert" })));
  document.title = title;
  hush();
  if (again) again.focus();
}
