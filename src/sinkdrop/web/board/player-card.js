// The two players, as a board shows and names them.

import { h } from "../core/dom.js";
import { msg } from "../core/words.js";
import { avatar, face } from "../ui/art.js";
import { dots } from "../ui/widgets.js";

/** The players of a game that names none. @returns {Player[]} */
export const unnamedPlayers = () =>
  [1, 2].map((number) => {
    const name = msg("Player {number}", { number });
    return { name, label: name };
  });

/** What to call each seat, and the one that is spoken to as "you". @param {Player[]} players */
export function seatsOf(players) {
  const reader = players.findIndex(({ label }) => label === msg("You"));
  const names = players.map(({ name, label, computer }) => (computer ? label : name));
  return { names, reader: reader < 0 ? null : reader };
}

/** @param {Pick<Position, "players" | "opponent">} position @param {number} seat */
export function portraitOf({ players, opponent }, seat) {
  const player = players[seat];
  return player.avatar ? avatar(player.avatar) : face((player.computer && opponent) || seat);
}

/**
 * A player's card beside the board: portrait, name, and whatever the game adds.
 * @param {BoardState} state @param {number} seat
 * @param {{score: Children, detail: Children, commander?: string | null, look?: string}} parts
 */
export function playerCard(state, seat, { score, detail, commander, look }) {
  const { view, players, practice } = state;
  const { label, computer, helper, left, present } = players[seat];
  const toMove = view.turn === seat;
  const absent = left ? msg("left") : present === false && msg("away");
  const tag = absent || (helper ?? (practice && seat === 0 && msg("Practice")));
  return h(
    "div.player",
    {
      class: look,
      "data-seat": seat,
      "data-turn": toMove,
      "data-away": !!absent,
      "data-won": view.outcome?.winner === seat,
    },
    h("div.portrait", {}, commander ? face(commander) : portraitOf(state, seat)),
    h("div.name", {}, h("b", {}, label), toMove && computer && !view.can_move && dots()),
    h("div.score", {}, score),
    h("div.detail", {}, detail),
    tag && h("small.tag", {}, tag),
  );
}
