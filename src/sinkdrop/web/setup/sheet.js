// A sheet of grids to print, for someone who plays on paper.

import { ROWS } from "../battleship/squares.js";
import { request } from "../core/api.js";
import { h, range } from "../core/dom.js";
import { asked } from "../core/navigation.js";
import { msg } from "../core/words.js";
import { bar, button } from "../ui/widgets.js";

const GAMES_ON_A_SHEET = 2;

/** @param {string} title @param {OceanData} ocean */
function grid(title, { rows, columns, islands, ships }) {
  /** @param {string} row */
  const squares = (row) =>
    range(columns).map((at) => h("td", { class: islands.includes(row + (at + 1)) && "island" }));
  const numbers = range(columns).map((at) => h("th", { scope: "col" }, at + 1));
  const fleet = ships.map(({ name, length }) =>
    h("li", {}, h("span", { "--length": length, "aria-hidden": true }), name),
  );
  return h(
    "div",
    {},
    h(
      "table",
      { "--columns": columns },
      h("caption", {}, title),
      h("tr", {}, h("td"), numbers),
      [...ROWS.slice(0, rows)].map((row) =>
        h("tr", {}, h("th", { scope: "row" }, row), squares(row)),
      ),
    ),
    h("ul", {}, fleet),
  );
}

/** @returns {Promise<Page>} */
export async function open() {
  const body = { game: "battleship", options: Object.fromEntries(asked()) };
  const { brief, ocean } = await request("POST /guide", { body });
  const game = () =>
    ocean &&
    h("section", {}, h("p", {}, brief), grid(msg("My ships"), ocean), grid(msg("My shots"), ocean));
  const title = msg("Grids for paper");
  const press = button(msg("Print"), () => print(), { icon: "download", look: "primary" });
  const sheet = h("div.paper", {}, range(GAMES_ON_A_SHEET).map(game));
  return { title, el: h("div.menu.printed", {}, bar(title), h("div.row", {}, press), sheet) };
}
