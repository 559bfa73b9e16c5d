// Saving a file to the device, and opening one from it.

import { h } from "../core/dom.js";
import { today } from "../core/words.js";
import { attempt } from "./notices.js";
import { button } from "./widgets.js";

/** @param {Blob} file @param {string} subject @param {string} extension */
export function download(file, subject, extension) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: `sinkdrop-${subject}-${today()}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Blob | string} record @param {string} game */
export const downloadRecord = (record, game) =>
  download(new Blob([record], { type: "text/plain" }), game, "txt");

/** A button that asks for a file. @param {string} label @param {(file: File) => Promise<unknown>} open */
export function fileButton(label, open) {
  const picker = h("input", {
    type: "file",
    hidden: true,
    async onchange({ target }) {
      const [file] = target.files;
      target.value = "";
      if (file) await attempt(() => open(file));
    },
  });
  const onclick = (/** @type {any} */ event) => event.currentTarget.nextElementSibling.click();
  return [button(label, () => {}, { icon: "open", attributes: { onclick } }), picker];
}
