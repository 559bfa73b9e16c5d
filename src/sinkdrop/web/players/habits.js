// What the master has learned of the player's Battleship.

import { OPEN_WATER, drawOcean } from "../battleship/ocean.js";
import { gridOf } from "../battleship/squares.js";
import { h } from "../core/dom.js";
import { reopen } from "../core/navigation.js";
import { asPlayer } from "../core/players.js";
import { msg, percent, plural, sentences } from "../core/words.js";
import { askFirst } from "../ui/dialog.js";
import { bar, button, coachSays } from "../ui/widgets.js";

/**
 * @param {OceanData} sea @param {string} id @param {number[]} weights by square
 * @param {string} title @param {string} legend how to read the picture
 */
function map(sea, id, weights, title, legend) {
  const { nameOf } = gridOf(sea);
  const heat = Object.fromEntries(weights.map((weight, square) => [nameOf(square), weight]));
  const picture = drawOcean(sea, { id, label: title, heat, nameHeat: percent });
  return h("section", {}, h("h2", {}, title), h("p", {}, legend), picture);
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
      map(
        sea,
        "placing",
        placing,
        msg("Where you hide ships"),
        msg(
          "Big, light patches are where I expect your ships most. Small, dark ones are where I expect them least. The numbers are chances in 100.",
        ),
      ),
      map(
        sea,
        "shooting",
        shooting,
        msg("Where you fire early"),
        msg(
          "Big, light patches are where you fire first. Small, dark ones are where you fire last. The nearer a number is to 100, the sooner you fire there.",
        ),
      ),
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
