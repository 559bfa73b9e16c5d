// Announces and celebrates what has changed between two snapshots.

import { SAME_DEVICE } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { sound } from "../core/sound.js";
import { banner, confetti } from "../ui/celebrate.js";
import { announce } from "../ui/notices.js";

const REACTION_MS = 4000;

/** @param {Snapshot} snapshot */
function celebrate({ view, seat, opponent, players }) {
  const winner = view.outcome?.winner ?? null;
  const neutral = seat === null || opponent === SAME_DEVICE;
  if (winner === null || (!neutral && winner !== seat)) {
    sound("lost");
    banner(winner === null ? "A draw!" : "Good try!", undefined, 1600);
    return;
  }
  sound("won");
  confetti();
  banner(neutral ? `${players[winner].name} wins!` : "You win!", winner, 1800);
}

/** @param {Snapshot} before @param {Snapshot} now @param {HTMLElement} screen */
export function tellNews(before, now, screen) {
  if (now.version !== before.version) {
    const undone = now.view.moves.length < before.view.moves.length;
    announce([...(undone ? ["Move taken back."] : now.narration), now.status].join(" "));
  }
  if (now.view.outcome && !before.view.outcome) celebrate(now);
  if (before.waiting && !now.waiting) {
    sound("score");
    announce(`${now.players[1].name} joined. ${now.status}`);
  }
  if (now.reaction && now.reaction.serial !== before.reaction?.serial) {
    const { seat, text } = now.reaction;
    const bubble = h(
      "p.reaction",
      { "data-seat": seat },
      h("b", {}, now.players[seat].name),
      " ",
      text,
    );
    screen.querySelector(".reaction")?.remove();
    screen.append(bubble);
    setTimeout(() => bubble.remove(), REACTION_MS);
    sound("tick");
    announce(`${now.players[seat].name} says: ${text}`);
  }
}
