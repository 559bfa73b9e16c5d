// What a mission adds to the game screen: its goal, and the ways on once it is over.

import { h } from "../core/dom.js";
import { startMission } from "../core/seats.js";
import { msg } from "../core/words.js";
import { button, link } from "../ui/widgets.js";
import { threeStars } from "./stars.js";

/** @typedef {Schemas["MissionStanding"]} Standing */

/** The best stars still in reach, and what they take. @param {Standing} mission */
export const goal = (mission) =>
  h("span.goal", {}, threeStars(mission), mission.text, h("small", {}, mission.so_far));

/** The stars that this try earned. @param {Standing} mission */
export const result = (mission) =>
  h("div.tally.earned", {}, threeStars(mission), h("b", {}, mission.text));

/** The likeliest choice comes first. @param {Standing} mission */
export function afterMission({ key, stars }) {
  const again = button(msg("Try again"), () => startMission(key), {
    icon: "rotate",
    look: stars ? "" : "primary",
  });
  return stars
    ? [link(msg("Sail on"), "#/voyage/next", { icon: "next", look: "primary" }), again]
    : [again, link(msg("Map"), "#/voyage", { icon: "map" })];
}
