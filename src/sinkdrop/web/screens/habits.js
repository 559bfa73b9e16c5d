// What the master has learned of the player's Battleship.

import { createOcean } from "../battleship/ocean.js";
import { nameOf } from "../battleship/squares.js";
import { asVisitor } from "../core/api.js";
import { counted, fill, h } from "../core/dom.js";
import { askFirst } from "../ui/dialog.js";
import { focusFirst } from "../ui/focus.js";
import { bar, button, coachSays } from "../ui/widgets.js";

/** @param {string} id @param {string} title @param {number[]} weights by square */
function map(id, title, weights) {
  const ocean = createOcean(id, {});
  const blank = {
    placed: false,
    ships: [],
    pegs: {},
    last_shot: null,
    aimed: [],
    clear: [],
    scanned: [],
    detected: [],
    mines: [],
    commander: null,
    gauge: 0,
  };
  ocean.draw(blank, title);
  ocean.showHeat(Object.fromEntries(weights.map((weight, square) => [nameOf(square), weight])));
  return h("section", {}, h("h2", {}, title), ocean.el);
}

/** @returns {Promise<Page>} */
export async function open() {
  const el = h("div.menu.habits");
  async function forget() {
    await asVisitor("DELETE", "/habits");
    await load();
    focusFirst(el);
  }
  async function load() {
    const { games, placing, shooting, notes } = await asVisitor("GET", "/habits");
    const reset = () =>
      askFirst(
        "Forget your habits?",
        "The Master starts afresh. Your games stay.",
        "Forget",
        forget,
      );
    const learned = games
      ? [
          coachSays(`I have studied ${counted(games, "game")} of yours. `, notes.join(" ")),
          h(
            "div.maps",
            {},
            map("placing", "Where you hide ships", placing),
            map("shooting", "Where you fire early", shooting),
          ),
          h("div.row", {}, button("Make the Master forget", reset, { icon: "bin" })),
        ]
      : coachSays(
          "I know nothing of your habits yet. Finish a game of Battleship against me, the Master, and I will start to learn.",
        );
    fill(el, bar("My habits"), learned);
  }
  await load();
  return { el, title: "My habits" };
}
