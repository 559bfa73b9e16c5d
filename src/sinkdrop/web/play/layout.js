// Draws a game's screen from its state: the top bar over a board, or over a card that stands in for it.

import { h, memo } from "../core/dom.js";
import { msg } from "../core/words.js";
import { face } from "../ui/art.js";
import { askFirst } from "../ui/dialog.js";
import { cautionAbout, copyable } from "../ui/invites.js";
import { button, link } from "../ui/widgets.js";
import { asides, dock } from "./dock.js";
import { cover } from "./hand-over.js";
import { openMenu } from "./menu.js";

/** @typedef {import("./game.js").Game} Game */

/** @param {Game} game @param {string} look @param {Children[]} contents */
const card = (game, look, ...contents) =>
  h(`div.playfield.${look}`, {}, h("div.card", {}, ...contents), asides(game));

/** The invite, shown until the friend joins. @param {Game} game @param {Answer<"GET /games/{game_id}/share">} links */
function lobby(game, links) {
  const code = [
    h("h2", {}, msg("Invite a friend")),
    h("p", {}, msg("They can scan this, open the link, or type the code:")),
    h("p.code", {}, links.invite),
  ];
  const qr = links.qr && h("img", { src: links.qr, alt: msg("QR code of the invite link") });
  const withdraw = () =>
    askFirst(
      msg("Take the invite back?"),
      msg("This game counts for nobody."),
      msg("Take it back"),
      () => game.client.send("POST /games/{game_id}/call-off"),
    );
  return card(
    game,
    "lobby",
    h("div.invite", {}, qr, h("div", {}, code)),
    cautionAbout(links),
    copyable(msg("Invite link"), links.link ?? ""),
    h("div.row", {}, button(msg("Take the invite back"), withdraw, { icon: "close" })),
  );
}

/** @param {Game} game */
const calledOff = (game) =>
  card(
    game,
    "cover",
    face("easy"),
    h("h2", {}, msg("Called off")),
    h("p", {}, msg("This game counts for nobody.")),
    link(msg("New game"), `#/new/${game.state.view.game}`, { icon: "play", look: "primary" }),
  );

/** @param {Game} game */
function arena(game) {
  const { showing, invite } = game.state;
  if (showing === "cover") return card(game, "cover", cover(game));
  if (showing === "called-off") return calledOff(game);
  return invite ? lobby(game, invite) : game.playfield()?.render(dock(game));
}

/** @param {Game} game @param {string} title @param {HTMLElement} clock */
export function render(game, title, clock) {
  const { snapshot, view, showing, busy } = game.state;
  const menu = button(msg("Menu"), () => openMenu(game), { icon: "menu", look: "round" });
  return h(
    "div.game",
    {
      "data-game": snapshot.id,
      "data-showing": showing,
      "data-version": snapshot.version,
      "data-yours": view.can_move,
      "data-over": !!view.outcome,
      "data-busy": busy || game.state.justPassed,
    },
    game.screen.bar(title, [memo("clock", () => clock), menu]),
    h("div.arena", {}, arena(game)),
  );
}
