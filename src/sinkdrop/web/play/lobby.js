// The invite, shown until the friend joins.

import { h } from "../core/dom.js";
import { focusFirst } from "../ui/focus.js";
import { toast } from "../ui/notices.js";
import { button, field } from "../ui/widgets.js";

/** A link in a box, with a button that copies it. @param {string} label @param {string} url */
export function copyable(label, url) {
  const { el, input } = field(label, { value: url, readonly: true, onfocus: () => input.select() });
  async function copy() {
    input.select();
    // The clipboard API is missing on plain http, as on a home network.
    const copied = await navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    );
    toast(copied || document.execCommand("copy") ? "Link copied." : "Copy the selected link.");
  }
  return h("div.copyable", {}, el, button("Copy", copy, { icon: "link" }));
}

/** @param {import("./match.js").Match} match @returns {Promise<Table>} */
export async function createLobby(match) {
  const {
    invite,
    link,
    qr,
    watch_link: watch,
    local_only: local,
  } = await match.ask("GET", "share");
  const code = h(
    "div",
    {},
    h("h2", {}, "Invite a friend"),
    h("p", {}, "They can scan this, open the link, or type the code:"),
    h("p.code", {}, invite),
  );
  const el = h(
    "div.table.lobby",
    {},
    h(
      "div.card",
      {},
      h("div.invite", {}, qr && h("img", { src: qr, alt: "QR code of the invite link" }), code),
      local &&
        h(
          "p.local",
          {},
          "These links work only on this computer. For phones in the house, start the game with ",
          h("kbd", {}, "--lan"),
          ".",
        ),
      copyable("Invite link", link ?? ""),
      copyable("Link for watching", watch),
    ),
  );
  return { el, draw() {}, focus: () => focusFirst(el) };
}
