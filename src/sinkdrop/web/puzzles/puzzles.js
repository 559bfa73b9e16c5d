// The puzzles to choose from: today's, each game's at the player's level, and their own.
// The lessons are on the voyage's map.

import { h } from "../core/dom.js";
import { asPlayer } from "../core/players.js";
import { msg, today } from "../core/words.js";
import { face, icon, scene } from "../ui/art.js";
import { bar, link, preferred } from "../ui/widgets.js";

/** @param {Schemas["Course"]} course @param {Element} picture */
const courseLink = ({ key, title, progress, done }, picture) =>
  h(
    "a.listed",
    { href: `#/puzzle/${key}`, "data-done": done },
    picture,
    h("span.words", {}, h("b", {}, title), h("small", {}, progress)),
    icon(done ? "check" : "next"),
  );

/** @returns {Promise<Page>} */
export async function open() {
  const menu = await asPlayer("GET /puzzles", { query: { day: today() } });
  const el = h(
    "div.menu.slim.puzzles",
    {},
    bar(msg("Puzzles")),
    preferred(courseLink(menu.daily, scene(menu.daily_game))),
    h(
      "section",
      {},
      h("h2", {}, msg("At my level")),
      menu.shelves.map(({ game, level }) => courseLink(level, scene(game))),
      courseLink(menu.mistakes, face("master")),
    ),
    h(
      "div.row",
      {},
      link(msg("Analysis"), "#/analysis", { icon: "chart" }),
      link(msg("Advice on a real game"), "#/advice", { icon: "hint" }),
    ),
  );
  return { el, title: msg("Puzzles") };
}
