// What a game is being kept waiting by: the connection, or an engine.

import { fill, h } from "../core/dom.js";
import { msg } from "../core/words.js";
import { engineProgress } from "../ui/widgets.js";

export function createStrips() {
  const line = h("p.offline", { role: "status" });
  const engine = h("div");
  const state = { connected: true, moveWaiting: false };
  return {
    el: h("div.strips", {}, line, engine),

    /** @param {Partial<typeof state>} changes */
    tell(changes) {
      Object.assign(state, changes);
      const offline = state.connected ? "" : msg("Reconnecting…");
      const text = state.moveWaiting ? msg("Your move is waiting to be sent…") : offline;
      if (text !== line.textContent) fill(line, !!text && text);
    },

    /** @param {Snapshot} snapshot */
    draw({ view, players }) {
      const thinking = view.turn !== null && players[view.turn].computer && !view.can_move;
      if (thinking !== engine.hasChildNodes()) fill(engine, thinking && engineProgress());
    },
  };
}
