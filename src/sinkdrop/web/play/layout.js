// Draws a game's screen from its state: the top bar over a board, or over a card that stands in for it.

import { h, island } from "../core/dom.js";
import { msg } from "../core/words.js";
import { face } from "../ui/art.js";
import { askFirst } from "../ui/dialog.js";
import { copyable, onlyHere } from "../ui/invites.js";
import { button, engineProgress, link } from "../ui/widgets.js";
import { dock } from "./dock.js";
import { cover } from "./hand-over.js";
import { openMenu } from "./menu.js";
import { computerThinks } from "./snapshots.js";

/** @typedef {import("./game.js").Game} Game */

/** @param {string} look @param {Children[]} contents */
const card = (look, ...contents) => h(`div.playfield.${look}`, {}, h("div.card", {}, ...contents));

/** The invite, shown until the friend joins. @param {Game} game @param {Answer<"GET /games/{game_id}/share">} links */
function lobby({ client }, links) {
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

/** @param {View} view */
const calledOff = ({ game }) =>
  card(
    "cover",
    face("easy"),
    h("h2", {}, msg("Called off")),
    h("p", {}, msg("This game counts for nobody.")),
    link(msg("New game"), `#/new/${game}`, { icon: "play", look: "primary" }),
  );

/** @param {Game} game */
function arena(game) {
  const { showing, invite, view } = game.state;
  if (showing === "cover") return card("cover", cover(game));
  if (showing === "called-off") return calledOff(view);
  return invite ? lobby(game, invite) : game.playfield()?.render(dock(game));
}

/** What the game is being kept waiting by: the connection, or an engine. @param {Game} game */
function delays({ state: { connected, moveIsWaiting, snapshot } }) {
  const offline = !connected && msg("Reconnecting…");
  const text = moveIsWaiting ? msg("Your move is waiting to be sent…") : offline;
  const engine = computerThinks(snapshot) && island("engine", engineProgress);
  return h("div.strips", {}, h("p.offline", { role: "status" }, text), engine);
}

/** @param {Schemas["ReactionData"]} reaction @param {Player[]} players */
const bubble = ({ serial, seat, text }, players) =>
  h("p.reaction", { key: serial, "data-seat": seat }, h("b", {}, players[seat].label), ` ${text}`);

/** @param {Game} game @param {string} title @param {HTMLElement} clock */
export function render(game, title, clock) {
  const { snapshot, view, players, showing, reaction, busy } = game.state;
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
    game.screen.bar(title, [island("clock", () => clock), menu]),
    delays(game),
    h("div.arena", {}, arena(game)),
    reaction && bubble(reaction, players),
  );
}
