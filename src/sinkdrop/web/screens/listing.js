// How a stored game reads in a list.

import { FRIEND, SAME_DEVICE, gameNamed, opponentName } from "../core/catalogue.js";
import { counted, h } from "../core/dom.js";
import { scene } from "../ui/art.js";

/** @param {Listed} game */
function standing({ over, winner, seat, names, waiting, your_turn: yours, opponent }) {
  if (waiting) return "Invite sent";
  if (!over) return opponent === SAME_DEVICE ? "Play on" : yours ? "Your turn" : "Their turn";
  if (winner === null) return "Draw";
  if (opponent === SAME_DEVICE) return `${names[winner]} won`;
  return winner === seat ? "You won" : "You lost";
}

/** @param {Listed} game */
function against({ opponent, names, seat, waiting }) {
  if (opponent === SAME_DEVICE) return names.join(" and ");
  return `vs ${opponent === FRIEND && !waiting ? names[1 - seat] : opponentName(opponent)}`;
}

/** @param {Listed} game */
export function gameLink(game) {
  const day = new Date(game.updated * 1000).toLocaleDateString(undefined, {
    day: "numeric",
    month: "short",
  });
  const about = `${against(game)} · ${counted(game.moves, "move")} · ${day}`;
  const good = game.over ? game.winner === game.seat : game.your_turn;
  return h(
    "a.listed",
    { href: `#/game/${game.id}` },
    scene(game.game),
    h("span.words", {}, h("b", {}, gameNamed(game.game).title), h("small", {}, about)),
    h("span.badge", { "data-good": good }, standing(game)),
  );
}
