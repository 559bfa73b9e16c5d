// The cards that stand in for the board: the invite, the cover of a shared device, and "Called off".

import { portraitOf } from "../board/player-card.js";
import { h } from "../core/dom.js";
import { msg } from "../core/words.js";
import { face } from "../ui/art.js";
import { askFirst } from "../ui/dialog.js";
import { copyable, onlyHere } from "../ui/invites.js";
import { button, link } from "../ui/widgets.js";

/** @typedef {import("./game.js").Game} Game */

/** @param {string} look @param {Children[]} contents */
const card = (look, ...contents) => h(`div.playfield.${look}`, {}, h("div.card", {}, ...contents));

/** The invite, shown until the friend joins. @param {Game} game @param {Answer<"GET /games/{game_id}/share">} links */
export function lobby({ client }, links) {
  const code = [
    h("h2", {}, msg("Invite a friend")),
    h("p", {}, msg("They can scan this, open the link, or type the code:")),
    h("p.code", {}, links.invite),
  ];
  const qr = links.qr && h("img", { src: links.qr, alt: msg("QR code of the invite link") });
  const withdraw = () =>
    askFirst(
      msg("Take the invite back?"),
      msg("The game is called off, and counts for nobody."),
      msg("Take it back"),
      () => client.send("POST /games/{game_id}/call-off"),
    );
  return card(
    "lobby",
    h("div.invite", {}, qr, h("div", {}, code)),
    links.local_only && onlyHere(),
    copyable(msg("Invite link"), links.link ?? ""),
    h("div.row", {}, button(msg("Take the invite back"), withdraw, { icon: "close" })),
  );
}

/** What shows while a shared device changes hands. @param {Game} game */
export function cover({ state, uncover }) {
  const [seat, { players }] = [state.view.turn ?? 0, state];
  const attributes = { "aria-disabled": state.coverIsLocked || null };
  return card(
    "cover",
    portraitOf(state, seat),
    h("h2", {}, msg("Pass to {name}", { name: players[seat].name })),
    h("p", {}, msg("No peeking, {name}!", { name: players[1 - seat].name })),
    button(msg("I'm ready"), () => uncover(seat), { icon: "eye", look: "primary", attributes }),
  );
}

/** @param {View} view */
export const calledOff = ({ game }) =>
  card(
    "cover",
    face("easy"),
    h("h2", {}, msg("Called off")),
    h("p", {}, msg("This game counts for nobody.")),
    link(msg("New game"), `#/new/${game}`, { icon: "play", look: "primary" }),
  );
