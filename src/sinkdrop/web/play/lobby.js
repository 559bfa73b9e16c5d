// The invite, shown until the friend joins.

import { h } from "../core/dom.js";
import { msg } from "../core/words.js";
import { askFirst } from "../ui/dialog.js";
import { focusFirst } from "../ui/focus.js";
import { copyable, onlyHere } from "../ui/invites.js";
import { button } from "../ui/widgets.js";

/** @param {import("./client.js").GameClient} client @returns {Promise<Playfield>} */
export async function createLobby(client) {
  const links = await client.ask("GET /games/{game_id}/share");
  const code = h(
    "div",
    {},
    h("h2", {}, msg("Invite a friend")),
    h("p", {}, msg("They can scan this, open the link, or type the code:")),
    h("p.code", {}, links.invite),
  );
  const qr = links.qr && h("img", { src: links.qr, alt: msg("QR code of the invite link") });
  const withdraw = () =>
    askFirst(
      msg("Take the invite back?"),
      msg("The game is called off, and counts for nobody."),
      msg("Take it back"),
      () => client.send("POST /games/{game_id}/call-off"),
    );
  const el = h(
    "div.playfield.lobby",
    {},
    h(
      "div.card",
      {},
      h("div.invite", {}, qr, code),
      links.local_only && onlyHere(),
      copyable(msg("Invite link"), links.link ?? ""),
      h("div.row", {}, button(msg("Take the invite back"), withdraw, { icon: "close" })),
    ),
  );
  return { el, draw() {}, focus: () => focusFirst(el) };
}
