// What a stop on the map opens: a mission's orders, or the games against an island's host.

import { catalogue, gameNamed, opponentName } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { startGame, startMission } from "../core/seats.js";
import { msg } from "../core/words.js";
import { openHowTo } from "../setup/howto.js";
import { startingSea } from "../setup/seas.js";
import { face, scene, stars, threeStars } from "../ui/art.js";
import { openDialog } from "../ui/dialog.js";
import { button, link, preferred } from "../ui/widgets.js";

/** @param {string} opponent @param {string} words */
const says = (opponent, words) => h("div.speech", {}, face(opponent), h("p", {}, words));

/** @param {Schemas["MissionData"]} mission @param {() => void} closed */
export function openMission(mission, closed) {
  const { key, title, opponent, line, game, tasks, lesson } = mission;
  const lead = says(opponent, line);
  const marks = tasks.map((task, at) =>
    h(
      "li",
      { "data-won": at < mission.stars },
      h("span.stars", { "aria-hidden": true }, stars(mission.stars > at ? 3 : 0).slice(0, at + 1)),
      task,
    ),
  );
  const start = button(msg("Start"), () => startMission(key), { look: "primary" });
  const ways = [
    button(msg("How to play"), () => openHowTo({ game, options: {} }), {
      icon: "help",
      look: "round",
    }),
    lesson &&
      link(msg("Lesson"), `#/puzzle/${lesson.key}?for=${key}`, {
        picture: threeStars(lesson),
        look: "lesson",
      }),
    preferred(start),
  ];
  const body = [lead, h("ol.marks", {}, marks), h("div.row", {}, ways)];
  openDialog(title, body, { look: "orders", lead, closed });
}

/** @param {Schemas["Island"]} island @param {() => void} closed */
export function openHost({ opponent, games }, closed) {
  const lead = says(opponent, catalogue.opponents.find(({ key }) => key === opponent)?.blurb ?? "");
  /** A battle is on the sea that the player last chose. @param {string} game */
  async function play(game) {
    const sea = await startingSea(gameNamed(game));
    await startGame({ game, opponent, options: sea?.options });
  }
  const buttons = games.map((each) =>
    button([h("b", {}, each.title), threeStars(each)], () => play(each.key), {
      picture: scene(each.key),
    }),
  );
  preferred(buttons[0]);
  const body = [lead, h("p", {}, msg("Win a game for a star.")), h("div.duels", {}, buttons)];
  openDialog(msg("Play {name}", { name: opponentName(opponent) }), body, {
    look: "orders",
    lead,
    closed,
  });
}
