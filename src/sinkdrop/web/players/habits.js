// What the master has learned of the player's Battleship.

import { OPEN_WATER, drawOcean } from "../battleship/ocean.js";
import { gridOf } from "../battleship/squares.js";
import { h } from "../core/dom.js";
import { reopen } from "../core/navigation.js";
import { asPlayer } from "../core/players.js";
import { msg, plural, sentences } from "../core/words.js";
import { askFirst } from "../ui/dialog.js";
import { bar, button, coachSays } from "../ui/widgets.js";

/** @param {OceanData} sea @param {string} id @param {string} title @param {number[]} weights by square */
function map(sea, id, title, weights) {
  const { nameOf } = gridOf(sea);
  const heat = Object.fromEntries(weights.map((weight, square) => [nameOf(square), weight]));
  return h("section", {}, h("h2", {}, title), drawOcean(sea, { id, label: title, heat }));
}

const askToForget = () =>
  askFirst(
    msg("Forget your habits?"),
    msg("Sage starts afresh. Your games stay."),
    msg("Forget"),
    () => asPlayer("DELETE /habits").then(reopen),
  );

/** @param {Answer<"GET /habits">} habits */
function learned({ rows, columns, islands, games, placing, shooting, notes }) {
  if (!games)
    return coachSays(
      msg(
        "I know nothing of your habits yet. Finish a game of Battleship against me, Sage, and I will start to learn.",
      ),
    );
  const studied = plural(
    "I have studied {count} game of yours.",
    "I have studied {count} games of yours.",
    games,
  );
  const sea = { ...OPEN_WATER, rows, columns, islands };
  return [
    coachSays(sentences(studied, ...notes)),
    h(
      "div.maps",
      {},
      map(sea, "placing", msg("Where you hide ships"), placing),
      map(sea, "shooting", msg("Where you fire early"), shooting),
    ),
    h("div.row", {}, button(msg("Make Sage forget"), askToForget, { icon: "bin" })),
  ];
}

/** @returns {Promise<Page>} */
export async function open() {
  const title = msg("My habits");
  return {
    title,
    el: h("div.menu.habits", {}, bar(title), learned(await asPlayer("GET /habits"))),
  };
}
