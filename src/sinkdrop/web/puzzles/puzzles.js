// The puzzles to choose from: today's, each game's at the player's level, lessons, and their own.

import { h } from "../core/dom.js";
import { asPlayer } from "../core/players.js";
import { msg, today } from "../core/words.js";
import { face, icon, scene } from "../ui/art.js";
import { bar, link, preferred } from "../ui/widgets.js";

/** @param {Schemas["Course"]} course @param {Element} [picture] */
const courseLink = ({ key, title, progress, done }, picture) =>
  h(
    "a.listed",
    { href: `#/puzzle/${key}`, "data-done": done },
    picture,
    h("span.words", {}, h("b", {}, title), h("small", {}, progress)),
    icon(done ? "check" : "next"),
  );

/** @param {Schemas["PuzzleShelf"]} shelf */
function lessonsOf({ level, lessons }) {
  const learned = lessons.filter(({ done }) => done).length;
  const count = msg("{solved} of {total}", { solved: learned, total: lessons.length });
  return h(
    "details.lessons",
    { open: learned > 0 && learned < lessons.length },
    h("summary", {}, level.title, h("small", {}, count)),
    h(
      "div",
      {},
      lessons.map((lesson) => courseLink(lesson)),
    ),
  );
}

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
    h("section.card", {}, h("h2", {}, msg("Lessons")), menu.shelves.map(lessonsOf)),
    h(
      "div.row",
      {},
      link(msg("Analysis"), "#/analysis", { icon: "chart" }),
      link(msg("Advice on a real game"), "#/advice", { icon: "hint" }),
    ),
  );
  return { el, title: msg("Puzzles") };
}
