import { SAME_DEVICE } from "../core/catalogue.js";
import { fill, h, set } from "../core/dom.js";
import { face } from "./art.js";
import { dots } from "./widgets.js";

/** @param {Scene} scene @param {number} seat */
export const nameOf = ({ view, players, opponent }, seat) =>
  opponent && opponent !== SAME_DEVICE && view.seat === seat ? "You" : players[seat].name;

/** A player's card beside the board: portrait, name, and whatever the game adds. @param {number} seat */
export function createPlate(seat) {
  const portrait = h("div.portrait");
  const name = h("div.name");
  const score = h("div.score");
  const detail = h("div.detail");
  const el = h("div.plate", { "data-seat": seat }, portrait, name, score, detail);
  return {
    el,
    score,
    detail,
    /** @param {Scene} scene @param {string | null} [commander] */
    draw({ view, players, opponent }, commander) {
      const player = players[seat];
      const toMove = view.turn === seat;
      fill(
        portrait,
        face(commander ?? (player.computer && opponent ? opponent : seat)),
        player.present === false && h("small.away", {}, "away"),
      );
      fill(
        name,
        h("b", {}, nameOf({ view, players, opponent }, seat)),
        toMove && player.computer && !view.can_move && dots(),
      );
      set(el, { "data-turn": toMove, "data-won": view.outcome?.winner === seat });
    },
  };
}
