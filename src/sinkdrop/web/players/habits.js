// What the master has learned of the player's Battleship.

import { OPEN_WATER, drawOcean } from "../battleship/ocean.js";
import { nameOf } from "../battleship/squares.js";
import { asVisitor } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { msg, plural, sentences } from "../core/words.js";
import { askFirst } from "../ui/dialog.js";
import { focusFirst } from "../ui/focus.js";
import { bar, button, coachSays } from "../ui/widgets.js";

/** @param {string} id @param {string} title @param {number[]} weights by square */
function map(id, title, weights) {
  const heat = Object.fromEntries(weights.map((weight, square) => [nameOf(square), weight]));
  return h("section", {}, h("h2", {}, title), drawOcean(OPEN_WATER, { id, label: title, heat }));
}

/** @returns {Promise<Page>} */
export async function open() {
  const el = h("div.menu.habits");
  async function forget() {
    await asVisitor("DELETE /habits");
    await load();
    focusFirst(el);
  }
  async function load() {
    const { games, placing, shooting, notes } = await asVisitor("GET /habits");
    const reset = () =>
      askFirst(
        msg("Forget your habits?"),
        msg("Sage starts afresh. Your games stay."),
        msg("Forget"),
        forget,
      );
    const learned = games
      ? [
          coachSays(
            sentences(
              plural(
                "I have studied {count} game of yours.",
                "I have studied {count} games of yours.",
                games,
              ),
              ...notes,
            ),
          ),
          h(
            "div.maps",
            {},
            map("placing", msg("Where you hide ships"), placing),
            map("shooting", msg("Where you fire early"), shooting),
          ),
          h("div.row", {}, button(msg("Make Sage forget"), reset, { icon: "bin" })),
        ]
      : coachSays(
          msg(
            "I know nothing of your habits yet. Finish a game of Battleship against me, Sage, and I will start to learn.",
          ),
        );
    fill(el, bar(msg("My habits")), learned);
  }
  await load();
  return { el, title: msg("My habits") };
}
