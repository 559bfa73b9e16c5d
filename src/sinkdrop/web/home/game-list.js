// How a stored game or room reads in a list, on the first screen and in My games.

import { h } from "../core/dom.js";
import { day, msg } from "../core/words.js";
import { waitingMoveIn } from "../play/outbox.js";
import { scene } from "../ui/art.js";

/**
 * @param {string | null} href @param {string} game @param {string} title @param {string[]} facts
 * @param {string} badge @param {boolean} good
 */
function listed(href, game, title, facts, badge, good) {
  const about = facts.filter(Boolean).map((fact) => h("span", {}, fact));
  return h(
    href ? "a.listed" : "div.listed",
    { key: href, href },
    scene(game),
    h("span.words", {}, h("b", {}, title), h("small.facts", {}, about)),
    h("span.badge", { "data-good": good }, badge),
  );
}

/** @param {Schemas["ListedRoom"]} room */
export function roomLink({ id, game, title, is_host: isHost, over }) {
  const about = isHost ? msg("You are the host") : msg("You are in this room");
  return listed(`#/room/${id}`, game, title, [about], over ? msg("Results") : msg("Room"), !over);
}

/** A link to the game; or if it is damaged, only a label. @param {ListedGame} game */
export function gameLink(game) {
  const sending = !game.over && !!waitingMoveIn(game.id);
  return listed(
    game.damaged ? null : `#/game/${game.id}`,
    game.game,
    game.title,
    [game.against, game.progress, day(game.updated)],
    sending ? msg("Sending your move") : game.standing,
    !sending && (!!game.attention || (game.over && game.winner === game.seat)),
  );
}
